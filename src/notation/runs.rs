//! The runs of records that are plans, without the headings, remarks and sets around them.

use super::document::{Read, Role};
use super::items::{Form, Group};
use super::lexer::{Lexeme, Sense};
use super::phrase::Sign;
use super::{Cast, Shape, Unreadable};
use crate::report::t;
use std::ops::Range;

/// Whether the group is a bank of the start or of the goal, with or without the boat.
pub(super) fn is_endpoint(cast: &Cast, group: &Group) -> bool {
    let (numbers, kinds) = (&group.numbers, cast.kinds());
    numbers.len() >= kinds
        && (cast.is_endpoint(&numbers[..kinds])
            || numbers.len() == kinds + 1
                && numbers[0] <= 1
                && numbers[kinds] > 1
                && cast.is_endpoint(&numbers[1..]))
}

fn has_only_endpoints(cast: &Cast, line: &Read) -> bool {
    line.items.groups.iter().all(|group| is_endpoint(cast, group))
}

/// Turns into remarks the records that state the problem: its title, its numbers, the sets S and D.
pub(super) fn pass_over_the_model(cast: &Cast, lines: &mut [Read]) {
    let shape = |line: &Read| line.items.groups.first().map(|group| group.form);
    let names_set =
        |line: &Read| (line.names_set() || line.has(Sense::Legal)) && !line.has(Sense::Plan);
    // Under the heading of a set, the form of its entries once one has come.
    let mut set: Option<Option<Form>> = None;
    let (mut has_begun, mut sorted_until) = (false, 0);
    for at in 0..lines.len() {
        let line = &lines[at];
        if line.role == Role::Heading && !line.tokens.is_empty() {
            let is_counter = line
                .tokens
                .iter()
                .any(|token| matches!(token.lexeme, Lexeme::Number(_) | Lexeme::Label(_)));
            set = (names_set(line) && !is_counter).then_some(None);
        }
        if line.role != Role::Record {
            continue;
        }
        set = set.filter(|form| form.is_none() || *form == shape(line)).map(|_| shape(line));
        let groups = &line.items.groups;
        if at == 0 || lines[at - 1].role != Role::Record && sorted_until <= at {
            let block = lines[at..]
                .iter()
                .take_while(|next| next.role == Role::Record && shape(next) == shape(line));
            sorted_until = if is_sorted(block.clone().flat_map(|line| &line.items.groups)) {
                at + block.count()
            } else {
                0
            };
        }
        let is_sorted =
            cast.shape == Shape::Banks && (at < sorted_until || is_sorted(groups.iter()));
        let is_labelled_set = line.names_set() && !line.has(Sense::Plan)
            || names_set(line) && line.items.ticks.first().is_some_and(|tick| tick.0 == 0);
        let is_opening = !has_begun
            && (cast.shape != Shape::Amounts
                || line.tokens.iter().filter(|it| matches!(it.lexeme, Lexeme::Name(_))).count()
                    < cast.kinds())
            && is_title_or_size(
                cast,
                line,
                lines[at + 1..].iter().find(|next| next.role == Role::Record),
            );
        if set.is_some() || is_sorted || is_labelled_set || is_opening {
            lines[at].role = Role::Heading;
        } else {
            has_begun = true;
        }
    }
}

/// No plan is in ascending order for long, and a program's sets usually are.
fn is_sorted<'g>(groups: impl Iterator<Item = &'g Group> + Clone) -> bool {
    groups.clone().is_sorted_by(|a, b| a.numbers < b.numbers) && groups.count() > 4
}

/// "Merchants and servants", 农夫过河 or `M = 3`, before the first record.
fn is_title_or_size(cast: &Cast, line: &Read, next: Option<&Read>) -> bool {
    let has_numbers =
        |line: &Read| line.tokens.iter().any(|token| matches!(token.lexeme, Lexeme::Number(_)));
    let ([group], Some(next)) = (&line.items.groups[..], next) else { return false };
    let named = || group.numbers.iter().zip(&cast.totals).filter(|(count, _)| **count != 0);
    let is_size = named().count() == 1
        && named().all(|(count, total)| count == total)
        && line.tokens.iter().any(|token| token.lexeme == Lexeme::Colon)
        && has_numbers(line)
        && group.place.is_none()
        && line.items.signs.is_empty();
    let is_answered = next.items.signs.iter().any(|(_, sign)| *sign == Sign::Back);
    let is_title =
        cast.titles.iter().any(|title| line.text.starts_with(title.as_str())) && !is_answered;

    let is_uncounted = !has_numbers(line) && has_numbers(next) && line.text.ends_with('河');
    group.form == Form::Named
        && line.labels().next().is_none()
        && (is_size || is_title || is_uncounted)
}

/// One plan's lines, from its first record to its last.
pub(super) struct Run {
    pub lines: Range<usize>,
    /// Whether only a heading parts it from the next run, which may really be more of it.
    pub may_go_on: bool,
}

/// Cuts the records into plans: where the numbering or the states begin again, and between lists.
pub(super) fn runs(cast: &Cast, lines: &[Read]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let (mut labels, mut has_left, mut has_arrived) = (Vec::new(), false, false);
    let mut is_renumbered = false;
    for (at, line) in lines.iter().enumerate() {
        for label in step_numbers(line) {
            let counts_down = labels.ends_with(&[label + 2, label + 1]);
            if label <= 1 && !counts_down && labels.last().is_some_and(|&last| last > label.max(1))
            {
                is_renumbered = true;
            }
            labels.push(label);
        }
        if line.role != Role::Record {
            continue;
        }
        let group = &line.items.groups[0];
        let Some(run) = runs.last_mut() else {
            runs.push(Run { lines: at..at + 1, may_go_on: false });
            (has_left, is_renumbered) = (!has_only_endpoints(cast, line), false);
            has_arrived = line.is_list() && arrives(cast, group, line);
            continue;
        };
        let (first, previous) =
            (&lines[run.lines.start].items.groups[0], &lines[run.lines.end - 1]);
        let counts_on =
            line.labels().next().is_some_and(|n| n > 2 && labels.ends_with(&[n - 1, n]));
        let starts_again = has_left
            && !counts_on
            && is_endpoint(cast, first)
            && (&first.numbers, first.form) == (&group.numbers, group.form)
            && (has_arrived
                || lines[run.lines.end..at].iter().any(|between| between.has(Sense::Plan))
                || line.is_list());
        let is_new_list = is_whole_list(line) && is_whole_list(previous);
        if starts_again || is_new_list || std::mem::take(&mut is_renumbered) && has_left {
            run.may_go_on = starts_again && !has_arrived && !is_new_list;
            runs.push(Run { lines: at..at + 1, may_go_on: false });
            (has_left, has_arrived, is_renumbered) = (false, false, false);
        }
        let run = runs.last_mut().expect("a run");
        run.lines.end = at + 1;
        let only_endpoints = has_only_endpoints(cast, line);
        has_arrived = arrives(cast, &lines[run.lines.start].items.groups[0], line)
            || has_arrived && only_endpoints;
        has_left |= !only_endpoints;
    }
    let says_something = |run: &Run| {
        lines[run.lines.clone()]
            .iter()
            .any(|l| l.role == Role::Record && !has_only_endpoints(cast, l))
    };
    if runs.iter().any(says_something) {
        runs.retain(says_something);
    }
    runs.iter_mut().for_each(|run| trim(cast, lines, &mut run.lines));
    runs
}

/// Whether the line has the other endpoint than `first`, in the same place.
fn arrives(cast: &Cast, first: &Group, line: &Read) -> bool {
    let kinds = cast.kinds().min(first.numbers.len());
    let is_like = |group: &&Group| {
        group.form == first.form && (group.place == first.place || line.items.groups.len() == 1)
    };
    let is_pair =
        line.items.groups.len() == 2 && line.items.groups.iter().all(|group| is_like(&group));
    let mut like = line.items.groups.iter().filter(is_like);
    let last =
        if is_pair && has_only_endpoints(cast, line) { like.next() } else { like.next_back() };
    last.is_some_and(|last| {
        is_endpoint(cast, last) && last.numbers[..kinds] != first.numbers[..kinds]
    })
}

/// A list that its line holds from end to end: in brackets, or after a label.
fn is_whole_list(line: &Read) -> bool {
    let text = line.text.trim_end_matches([',', ';', '.', ' ']);
    let is_closed = text.ends_with(']') && text.matches('[').count() != line.items.groups.len();
    let is_labelled = line
        .tokens
        .iter()
        .take_while(|t| !matches!(t.lexeme, Lexeme::Number(_) | Lexeme::Name(_)))
        .any(|t| t.lexeme == Lexeme::Colon);
    line.is_list()
        && line.items.groups.len() > 4
        && line.labels().next().is_none()
        && (is_closed || is_labelled)
}

/// The step numbers of a record, or of a line such as "Step 3" that has nothing else.
fn step_numbers<'a>(line: &'a Read) -> impl Iterator<Item = i64> + 'a {
    let is_bare =
        || line.role == Role::Heading && line.unknown().next().is_none() && !line.has(Sense::Plan);
    line.labels().filter(move |_| line.role == Role::Record || is_bare())
}

/// Leaves out the lines at either end that only repeat the start or the goal.
fn trim(cast: &Cast, lines: &[Read], run: &mut Range<usize>) {
    let records: Vec<usize> = run.clone().filter(|&at| lines[at].role == Role::Record).collect();
    let is_plain = |at: &&usize| has_only_endpoints(cast, &lines[**at]);
    let (leading, trailing) = (
        records.iter().take_while(is_plain).count(),
        records.iter().rev().take_while(is_plain).count(),
    );
    let opening = |at: usize| &lines[at].items.groups[0].numbers;
    // Whatever comes before a step 0 is no step.
    let zero = records
        .iter()
        .find(|&&at| lines[at].labels().next().is_some())
        .filter(|&&at| lines[at].labels().next() == Some(0));
    if leading == records.len() {
        return;
    }
    let is_restated = |&&at: &&usize| {
        records[..leading].iter().any(|&earlier| {
            earlier < at
                && opening(earlier) == opening(at)
                && lines[earlier].labels().all(|label| label == 0)
        }) && lines[at].items.groups[0].place == lines[records[0]].items.groups[0].place
            || at > records[0]
                && is_endpoint(cast, &lines[at].items.groups[0])
                && lines[records[0]].has(Sense::Endpoint)
                && opening(at).starts_with(&cast.start.left)
                && !opening(records[0]).starts_with(&cast.start.left)
    };
    run.start = *zero.or(records[..=leading].iter().rfind(is_restated)).unwrap_or(&run.start);
    let tail = &records[records.len() - trailing - 1..];
    let is_repeat = |n: &usize| {
        let said = |group: &Group| {
            tail[..*n].iter().flat_map(|&at| &lines[at].items.groups).any(|g| {
                g.numbers == group.numbers
                    && (g.place == group.place || lines[tail[*n]].has(Sense::Endpoint))
            })
        };
        lines[tail[*n]].items.groups.iter().any(said)
    };
    if let Some(n) = (1..tail.len().min(8)).find(is_repeat) {
        run.end = tail[n - 1] + 1;
    }
}

/// Refuses a run whose step numbers skip, or that leaves part of itself out.
pub(super) fn require_whole(lines: &[Read]) -> Result<(), Unreadable> {
    let is_elided = |line: &&Read| {
        let dots = line.tokens.iter().position(|token| token.lexeme == Lexeme::Dots);
        dots.is_some_and(|at| line.tokens.len() == 1 || line.is_list() && at > 0)
    };
    if let Some(line) = lines.iter().find(is_elided) {
        return Err(Unreadable::on(line.number, t!("read-elided")));
    }
    let numbered =
        lines.iter().flat_map(|line| step_numbers(line).map(|label| (line.number, label)));
    let mut labels: Vec<(usize, i64)> = numbered.collect();
    // A step may have a line for its load and another for its state.
    if labels.chunk_by(|a, b| a.1 == b.1).filter(|same| same.len() > 1).count() * 3 > labels.len() {
        labels.dedup_by_key(|(_, label)| *label);
    }
    let step = if labels.first().map(|l| l.1) > labels.last().map(|l| l.1) { -1 } else { 1 };
    match labels.windows(2).find(|pair| pair[1].1 != pair[0].1 + step) {
        Some(&[(_, after), (line, number)]) => {
            Err(Unreadable::on(line, t!("read-numbering", number = number, after = after)))
        }
        _ => Ok(()),
    }
}

/// The lines that could be a crossing which the run lacks, or that were partly guessed at.
pub(super) fn doubts(cast: &Cast, lines: &[Read], run: &Run) -> Vec<Unreadable> {
    let Range { start, end } = run.lines;
    let is_pattern = |line: &Read| {
        let words = |line: &'_ Read| line.unknown().map(str::to_owned).collect::<Vec<_>>();
        let mut nearby =
            lines[start..end].iter().filter(|other| other.role == Role::Heading).take(12);
        let alike = nearby.by_ref().filter(|other| words(other) == words(line)).count();
        line.items.strays.is_empty() && line.unknown().next().is_none() || alike >= 3
    };
    let could_be_a_step = |line: &Read| {
        let opening = line.tokens.first().map(|token| token.lexeme);
        let is_broken =
            matches!(
                opening,
                Some(Lexeme::Number(..100) | Lexeme::Open | Lexeme::Label(_) | Lexeme::Fraction)
            ) && line.tokens.iter().any(|t| !matches!(t.lexeme, Lexeme::Open | Lexeme::Label(_)))
                && super::claims::totals(0, line.tokens).is_empty();
        let moves = line.tokens.iter().any(|token| token.is(Sense::Carry) && token.text != "with")
            || line.has(Sense::Back)
            || line.has(Sense::Go) && line.text.is_ascii();
        match line.role {
            Role::Remark => {
                !(line.has(Sense::Remark)
                    || line.items.groups.len() > 1 && has_only_endpoints(cast, line))
            }
            _ if line.items.groups.is_empty() => {
                is_broken || moves && line.unknown().next().is_some()
            }
            // It was taken for a set, and is too short to be sure of that.
            _ => line.number > lines[start].number && !line.is_list(),
        }
    };
    // Among bare records, a sentence may be a remark even if all its words are known.
    let words = |line: &Read| {
        line.tokens
            .iter()
            .filter(|token| matches!(token.lexeme, Lexeme::Word(_) | Lexeme::Unknown))
            .count()
    };
    let bare = lines[start..end].iter().filter(|line| words(line) == 0).count();
    let is_sentence = |line: &Read| {
        bare * 4 >= (end - start) * 3 && words(line) > 2 && !line.has(Sense::Endpoint)
    };
    let is_doubtful = |&at: &usize| match &lines[at] {
        line if (start..end).contains(&at) => match line.role {
            Role::Record => {
                line.items.is_unsure || is_sentence(line) || run.may_go_on && at == end - 1
            }
            Role::Heading => !line.items.groups.is_empty() || !is_pattern(line),
            Role::Remark => true,
        },
        line => line.role != Role::Record && could_be_a_step(line),
    };
    (start.saturating_sub(1)..lines.len().min(end + 1))
        .filter(is_doubtful)
        .take(8)
        .map(|at| lines[at].doubt())
        .collect()
}
