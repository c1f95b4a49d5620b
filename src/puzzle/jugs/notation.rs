//! How the jugs' moves are written and read, and the words after `load jugs`.

use super::numbering::common_unit;
use super::{Goal, Jugs, MAX_JUGS, MAX_SIZE, Move, file};
use crate::notation::{UNITS, normalise, numerals};
use crate::puzzle::{Action, Document, Notation, Rules, State};
use crate::report::{Failure, FailureKind, Lang, Text, t};

const FILL: &[&str] = &["fill", "装满", "灌满", "加满", "倒满"];
const EMPTY: &[&str] = &["empty", "倒空", "清空", "倒掉"];
const POUR: &[&str] = &["pour", "倒", "倒入", "倒进", "倒到", "->", "→"];
const FILLERS: &[&str] = &[
    "jug", "the", "water", "from", "to", "into", "in", "把", "从", "号", "号壶", "壶", "到", "入",
    "进",
];
const GOAL: &[&str] = &["goal", "目标", "量出", "得到"];

/// The runs of digits, and the runs of other characters between them and the punctuation.
fn words(typed: &str) -> Vec<String> {
    let plain: Vec<char> = normalise(typed).chars().collect();
    let words = plain.split(|c| c.is_whitespace() || ",()[]=:".contains(*c));
    let runs =
        words.flat_map(|word| word.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()));
    runs.map(String::from_iter).collect()
}

/// A number too large to hold is as wrong as the largest that can be held.
fn number(word: &str) -> Option<u32> {
    numerals::digits(word).map(|digits| digits.parse().unwrap_or(u32::MAX))
}

impl Jugs {
    /// The only jug of this size.
    fn jug_of_size(&self, size: u32) -> Option<usize> {
        let jug = self.sizes.iter().position(|&own| own == size)?;
        (!self.sizes[jug + 1..].contains(&size)).then_some(jug)
    }

    /// The jug that a student calls by this number.
    fn jug(&self, number: u32) -> Result<usize, Failure> {
        let jugs = self.sizes.len();
        match self.sizes.iter().position(|&size| size == number) {
            _ if (1..=jugs).contains(&(number as usize)) => Ok(number as usize - 1),
            Some(jug) => Err(Failure::syntax(t!("jugs-by-size", size = number, jug = jug + 1))),
            None => Err(Failure::syntax(t!("jugs-no-such", jugs = jugs))),
        }
    }
}

impl Notation for Jugs {
    fn command(&self, action: &Action) -> String {
        match action.into() {
            Move::Fill(jug) => format!("fill {}", jug + 1),
            Move::Empty(jug) => format!("empty {}", jug + 1),
            Move::Pour(from, to) => format!("pour {} {}", from + 1, to + 1),
        }
    }

    fn describe(&self, action: &Action) -> Text {
        match action.into() {
            Move::Fill(jug) => t!("jugs-fill", jug = jug + 1),
            Move::Empty(jug) => t!("jugs-empty", jug = jug + 1),
            Move::Pour(from, to) => t!("jugs-pour", from = from + 1, to = to + 1),
        }
    }

    fn label(&self, action: &Action) -> Text {
        self.command(action).into()
    }

    fn read_action(&self, typed: &str, _: &State) -> Result<Action, Failure> {
        let unreadable = || Failure::syntax(t!("jugs-unreadable", typed = Text::quoting(typed)));
        let (mut verbs, mut jugs) = (Vec::new(), Vec::new());
        let mut words = words(typed);
        // "Until it is full" is how every pouring ends.
        if words.last().is_some_and(|last| ["full", "empty"].contains(&&last[..]))
            && let Some(until) = words.iter().position(|word| word == "until")
        {
            words.truncate(until);
        }
        let is_unit =
            |word: &String| UNITS.contains(&word.trim_start_matches('-')) || word.starts_with('升');
        for (at, word) in words.iter().enumerate() {
            let word = word.trim_start_matches(['号', '升', '的', '壶']).trim_end_matches('壶');
            let letter = (0..self.sizes.len()).find(|&jug| word.as_bytes() == [b'a' + jug as u8]);
            match number(word) {
                Some(size) if words.get(at + 1).is_some_and(is_unit) => {
                    jugs.push(self.jug_of_size(size).ok_or_else(unreadable)?)
                }
                None if letter.is_some() => jugs.extend(letter),
                None if is_unit(&words[at]) && !words[at].starts_with('升') => {}
                Some(number) => jugs.push(self.jug(number)?),
                None if word.is_empty() || FILLERS.contains(&word) => {}
                None => verbs.push(word),
            }
        }
        let is =
            |known: &[&str]| !verbs.is_empty() && verbs.iter().all(|verb| known.contains(verb));
        // "pour into 2 from 1" names the jugs the other way round.
        let place = |known: &[&str]| words.iter().position(|word| known.contains(&&word[..]));
        let (from, to) =
            (place(&["from", "从"]), place(&["into", "to", "in", "倒入", "倒进", "倒到"]));
        let is_turned = from.zip(to).is_some_and(|(from, to)| to < from);
        match jugs[..] {
            [jug] if is(FILL) => Ok(Move::Fill(jug).into()),
            [jug] if is(EMPTY) => Ok(Move::Empty(jug).into()),
            [to, from] if is(POUR) && is_turned => Ok(Move::Pour(from, to).into()),
            [from, to] if is(POUR) => Ok(Move::Pour(from, to).into()),
            _ => Err(unreadable()),
        }
    }

    /// In whole units, and without an amount that the others imply, so that it fits.
    fn sort_key(&self, state: &State) -> u64 {
        let (unit, free) = (common_unit(self), self.sizes.len() - usize::from(!self.has_tap));
        let digits = self.sizes.iter().zip(&state.0).take(free);
        digits.fold(0, |key: u64, (size, amount)| {
            key.saturating_mul(u64::from(size / unit) + 1).saturating_add((amount / unit).into())
        })
    }

    fn file(&self) -> Option<Document> {
        Some(file::document(self))
    }

    fn words(&self, _: Lang) -> Vec<String> {
        ["fill", "empty", "pour"].map(String::from).into()
    }
}

/// The jugs that `load jugs` makes from the words after it: `5 3 goal 4`.
pub(super) fn from_words(typed: &str) -> Result<Jugs, Failure> {
    let words = words(typed);
    if words.is_empty() {
        return Ok(Jugs::new(vec![5, 3], Goal::InAnyJug(4)));
    }
    let usage = || Failure::syntax(t!("jugs-load-usage"));
    let parts = words.split(|word| GOAL.contains(&word.as_str()));
    let parts = parts.map(|part| part.iter().map(|word| number(word)).collect());
    let parts: Vec<Vec<u32>> = parts.collect::<Option<_>>().ok_or_else(usage)?;
    let [sizes, goal] = <[_; 2]>::try_from(parts).map_err(|_| usage())?;
    if sizes.len() > MAX_JUGS || sizes.iter().any(|&size| size > MAX_SIZE) {
        return Err(FailureKind::Limit.because(t!(
            "jugs-too-large",
            jugs = MAX_JUGS,
            most = MAX_SIZE
        )));
    } else if sizes.is_empty() || sizes.contains(&0) || goal.is_empty() {
        return Err(usage());
    }
    let jugs = match goal[..] {
        [amount] => Jugs::new(sizes, Goal::InAnyJug(amount)),
        _ => Jugs::new(sizes, Goal::Exactly(State::new(&goal))),
    };
    jugs.why_goal_is_illegal().map_or(Ok(jugs), |why| Err(Failure::syntax(why)))
}

impl Jugs {
    /// Why the jugs could not hold the goal, if they could not.
    pub(super) fn why_goal_is_illegal(&self) -> Option<Text> {
        match self.goal {
            Goal::Exactly(ref goal) => self.why_illegal(goal),
            Goal::InAnyJug(amount) => (amount > self.largest())
                .then(|| t!("jugs-goal-too-large", amount = amount, size = self.largest())),
        }
    }
}
