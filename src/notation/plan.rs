//! A text as plans, in the reading that fits it best.

use super::document::{self, Lexed, Read};
use super::items::{Grain, Style};
use super::lexer::{Lexeme, Sense};
use super::{Bank, Cast, Document, Numbers, Shape, Total, Unreadable, crossings, pattern, runs};
use crate::report::{Phrase, Text, t};

/// The variables of JSON or Matlab that hold a plan.
pub(crate) const VARIABLES: &[&str] = &["path", "plan", "loads", "moves", "actions"];

/// What a plan says about one crossing: its load, its result, or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Step {
    pub line: Option<usize>,
    pub load: Option<Numbers>,
    /// The bank that it leaves from.
    pub leaves: Option<Bank>,
    /// Who is on the left bank after it.
    pub left: Option<Numbers>,
    /// Where the boat is after it.
    pub boat: Option<Bank>,
    /// The action in words, in a problem with no river.
    pub action: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub steps: Vec<Step>,
    pub has_states: bool,
    /// Whether nothing but their order says which number counts which kind.
    pub is_unnamed: bool,
    /// What was assumed, as sentences.
    pub notes: Vec<Text>,
    /// The first thing beside the crossings that contradicts them, and its line.
    pub conflict: Option<(usize, Text)>,
    /// Lines that may hold a crossing. The plan cannot be failed at or after one.
    pub doubts: Vec<Unreadable>,
    /// Why it has no verdict if its very first move fails.
    pub other_start: Option<Unreadable>,
    /// The numbers beside a graph's nodes, each with its line.
    pub costs: Vec<(usize, i64)>,
}

#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub plans: Vec<Plan>,
    pub totals: Vec<Total>,
    /// The line that says there is no plan.
    pub denial: Option<usize>,
    /// The lines that were passed over.
    pub skipped: Vec<usize>,
    /// The plans of other readings that fit. None of them may pass where these fail.
    pub rivals: Vec<Vec<Plan>>,
    /// How many entries are not what their columns say.
    pub(super) misfits: usize,
    pub(super) style: Option<Style>,
}

impl Reading {
    /// Whether each plan is boatloads that reach the goal, with nothing said against them.
    fn adds_up(&self, cast: &Cast) -> bool {
        let arrives = |plan: &Plan| {
            plan.conflict.is_none()
                && plan.wrong_way(cast).is_none()
                && plan.path(cast).last() == Some(cast.goal.left.clone())
        };
        self.misfits == 0 && self.denial.is_none() && self.plans.iter().all(arrives)
    }

    /// Steps picked out of a longer text are no ground for failing it, if they are few or fit ill.
    fn doubted_if_thin(mut self) -> Self {
        let (steps, skipped) =
            (self.plans.iter().map(|plan| plan.steps.len()).sum(), self.skipped.len());
        let is_thin = skipped > 2 * usize::max(steps, 3) || skipped > 0 && self.misfits > 2;
        for plan in self.plans.iter_mut().filter(|_| is_thin) {
            let line = plan.steps.first().and_then(|step| step.line);
            plan.doubts
                .extend(line.map(|line| Unreadable::on(line, t!("read-thin", skipped = skipped))));
        }
        self
    }

    fn agrees_with(&self, other: &Self, cast: &Cast) -> bool {
        let agree = |(one, other): (&Plan, &Plan)| {
            one.path(cast).zip(other.path(cast)).all(|(one, other)| one == other)
        };
        self.plans.len() == other.plans.len() && self.plans.iter().zip(&other.plans).all(agree)
    }
}

impl Plan {
    /// The first step that has the boat on the wrong bank, before it or after.
    fn wrong_way(&self, cast: &Cast) -> Option<&Step> {
        let is_wrong = |(n, step): &(usize, &Step)| {
            step.leaves.is_some_and(|bank| bank != cast.boat_after(*n))
                || step.boat.is_some_and(|bank| bank != cast.boat_after(n + 1))
        };
        self.steps.iter().enumerate().find(is_wrong).map(|(_, step)| step)
    }

    /// The left bank after each crossing.
    fn path(&self, cast: &Cast) -> impl Iterator<Item = Numbers> {
        self.steps.iter().enumerate().scan(cast.start.left.clone(), |bank, (n, step)| {
            let sign = if cast.boat_after(n) == Bank::Left { -1 } else { 1 };
            let moved = bank
                .iter()
                .zip(step.load.iter().flatten())
                .map(|(count, aboard)| count + sign * aboard);
            *bank = step.left.clone().unwrap_or_else(|| moved.collect());
            Some(bank.clone())
        })
    }
}

const STOP_WORDS: &[Sense] = &[Sense::Remark, Sense::Illegal];

impl Document<'_> {
    /// The plans in the text. It has at least one, or else says that there is none.
    pub(crate) fn plans(&self) -> Result<Reading, Unreadable> {
        let lexed = self.lex()?;
        let by_lines = self.by_lines(&lexed);
        if self.cast.shape != Shape::Banks
            || by_lines.as_ref().is_ok_and(|it| it.adds_up(&self.cast))
        {
            return by_lines;
        }
        match (by_lines, self.by_pattern(&lexed)) {
            // Where the two agree as far as they go, the lines have more to say of what is wrong.
            (Ok(mut lines), Some(found)) if lines.agrees_with(&found, &self.cast) => {
                // But directions that keep to a pattern were likelier misread than miswritten.
                for plan in &mut lines.plans {
                    let line = plan.wrong_way(&self.cast).and_then(|step| step.line);
                    plan.doubts.extend(line.map(|line| Unreadable::on(line, t!("read-unplaced"))));
                }
                Ok(lines)
            }
            (_, Some(found)) => Ok(found),
            (by_lines, None) => by_lines.map(Reading::doubted_if_thin),
        }
    }

    /// The reading that comes of the text's pattern, if need be with one of its words for a name.
    fn by_pattern(&self, lexed: &[Lexed]) -> Option<Reading> {
        let with_name = |(word, kind): (String, usize)| {
            let mut cast = self.cast.clone();
            let names =
                || self.cast.lexicon.listed.iter().filter(|it| it.1 == kind).map(|it| &it.0);
            let first = names().next()?;
            let known = Phrase::new(first, names().find(|name| !name.is_ascii()).unwrap_or(first));
            cast.to_mut().lexicon.add(&word, kind);
            let renamed = Document { cast, lines: self.lines.clone() };
            let mut reading = pattern::read(&renamed.cast, &renamed.lex().ok()?)?;
            let note = t!("read-as-alias", word = word, known = &known);
            reading.plans.iter_mut().for_each(|plan| plan.notes.push(note.clone()));
            Some(reading)
        };
        pattern::read(&self.cast, lexed).or_else(|| {
            pattern::aliases::candidates(&self.cast, lexed).into_iter().find_map(with_name)
        })
    }

    /// The reading that comes of understanding each line, in the style that fits best.
    fn by_lines(&self, lexed: &[Lexed]) -> Result<Reading, Unreadable> {
        let (mut readings, mut refusal) = (Vec::new(), None);
        for style in
            if self.cast.shape == Shape::Banks { styles(lexed) } else { vec![Style::PLAIN] }
        {
            let lines = lines(&self.cast, lexed, style);
            match crossings::read(&self.cast, lexed, &lines) {
                Ok(reading) => readings.push(Reading { style: Some(style), ..reading }),
                Err(why) => {
                    _ = refusal.get_or_insert_with(|| document::explained(&self.cast, why, &lines))
                }
            }
            if readings.last().is_some_and(|reading| reading.misfits == 0) {
                break;
            }
        }
        // Among several lines, one overfull boat is no reason to cut the lines finer.
        let is_close = |reading: &Reading| {
            lexed.len() > 1
                && reading.misfits * 3 <= reading.plans.iter().map(|plan| plan.steps.len()).sum()
        };
        readings.sort_by_key(|reading| {
            if is_close(reading) && reading.style.is_some_and(|style| !style.has_river) {
                0
            } else {
                reading.misfits
            }
        });
        let mut readings = readings.into_iter();
        let mut best = readings.next().ok_or_else(|| refusal.expect("a style"))?;
        // Cut finely enough, any list of banks is a list of loads, several to a line.
        let is_fine = best.style.is_some_and(|style| style.grain != Grain::Line);
        for plan in best.plans.iter_mut().filter(|plan| is_fine && !plan.has_states) {
            let lines = plan.steps.chunk_by(|one, next| one.line == next.line).count();
            if lines > 2 && plan.steps.len() > 2 * lines {
                let first = plan.steps[0].line.unwrap_or(1);
                plan.doubts.push(Unreadable::on(first, t!("read-several-to-a-line")));
            }
        }

        Ok(Reading { rivals: readings.map(|rival| rival.plans).collect(), ..best })
    }

    /// A doubt that has come to matter, with what the lines around it were taken for.
    pub(crate) fn explained(&self, reading: &Reading, doubt: Unreadable) -> Unreadable {
        let lexed = self.lex().unwrap_or_default();
        document::explained(
            &self.cast,
            doubt,
            &lines(&self.cast, &lexed, reading.style.unwrap_or(Style::PLAIN)),
        )
    }
}

pub(super) fn lines<'t>(cast: &Cast, lexed: &'t [Lexed<'t>], style: Style) -> Vec<Read<'t>> {
    let mut lines = document::read(cast, lexed, style, STOP_WORDS);
    runs::pass_over_the_model(cast, &mut lines);
    // A sheet may be sorted by another column than its steps.
    let from = lexed
        .iter()
        .position(|line| line.is_key && cast.shape == Shape::Banks)
        .map_or(lines.len(), |at| at + 1);
    let mut labels: Vec<_> = lines[from..].iter().map(|line| line.labels().next()).collect();
    labels.sort_unstable();
    if labels.windows(2).all(|pair| pair[0].is_some() && pair[0] != pair[1]) {
        lines[from..].sort_by_key(|line| line.labels().next());
    }
    lines
}

/// The styles worth trying, the likeliest first.
fn styles(lexed: &[Lexed]) -> Vec<Style> {
    let count = |wanted: fn(Lexeme) -> bool| {
        lexed.iter().filter(|line| line.tokens.iter().any(|t| wanted(t.lexeme))).count()
    };
    let named = count(|lexeme| matches!(lexeme, Lexeme::Name(_)));
    let has_marks =
        count(|lexeme| matches!(lexeme, Lexeme::Stop | Lexeme::Comma | Lexeme::Arrow(_))) > 0;
    let grains: &[Grain] = match named {
        0 => &[Grain::Line],
        1 if count(|lexeme| matches!(lexeme, Lexeme::Number(_))) > 2 => {
            &[Grain::Line, Grain::OuterCommas]
        }
        1 if has_marks => &[Grain::OuterCommas, Grain::Commas],
        1 => &[Grain::Line, Grain::Spaces],
        _ => &[Grain::Line, Grain::OuterCommas, Grain::Commas],
    };
    // A line with a bar at each end is a row of a table.
    let has_river = |line: &Lexed| {
        line.tokens.iter().any(|token| token.lexeme == Lexeme::Bar)
            && !(line.line.text.starts_with('|') && line.line.text.ends_with('|'))
    };
    let rivers = if lexed.iter().any(has_river) { &[true, false][..] } else { &[false] };
    rivers
        .iter()
        .flat_map(|&has_river| grains.iter().map(move |&grain| Style { grain, has_river }))
        .collect()
}
