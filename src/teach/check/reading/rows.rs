//! The rows in free text, line by line.

use super::headings::{is_heading, is_title};
use super::order::Key;
use super::source::Line;
use super::tuples::{self, Tuple};
use super::words::{self, Words};
use super::{
    Form, Found, Looks, Numbers, Row, SAMPLE_LINES, Stray, Unreadable, banks, items, numbering,
    rewriting, times,
};
use crate::report::{Text, t};
use crate::teach::narration::Stripped;

/// How many lines may be passed over before the text is taken to be something else.
const MAX_STRAYS: usize = 2000;

pub(super) fn read(
    words: &Words,
    mut lines: Vec<Line>,
    is_plan: bool,
) -> Result<Found, Unreadable> {
    let mut found = Found::default();
    for line in &mut lines {
        rewriting::plain_brackets(line);
        banks::spell_out_sides(words, line);
    }
    found.are_drawn = banks::spell_out_drawings(words, &mut lines)?;
    found.notes.extend(found.are_drawn.then(|| t!("read-as-banks")));
    if rewriting::spell_out_digits(words, &mut lines) {
        found.notes.push(t!("read-as-digits"));
    }
    let labelled = numbering::strip(words, &mut lines, is_plan);
    let mut has_remainders = false;
    for line in &mut lines {
        line.text = words::plain_arrows(&line.text);
        has_remainders |= rewriting::drop_remainder(line);
        banks::spell_out_named(words, line);
        rewriting::joints_as_commas(line);
    }
    found.notes.extend(has_remainders.then(|| t!("read-as-no-remainders")));
    if is_plan && times::drop_times(words, &mut lines) {
        found.notes.push(t!("read-as-untimed"));
    }
    let (marks, key) = (list_marks(words, &lines), Key::find(words, &lines));
    for (at, (line, &is_labelled)) in lines.iter().zip(&labelled).enumerate() {
        if key.as_ref().is_some_and(|key| key.line == line.number) {
            continue;
        }
        let is_above_steps = !is_labelled && labelled.get(at + 1..at + 3) == Some(&[true; 2]);
        let follows_words = found.rows.last().is_some_and(|row| row.form == Form::Named);
        let rows = match tuples::in_line(words, &line.text) {
            Ok(tuples) if tuples.is_empty() => unbracketed(words, line, &marks, follows_words),
            Ok(tuples) => Ok(bracketed(words, line, &tuples, &mut found.gaps)?),
            Err(broken) => {
                let cause = t!("read-broken", text = Text::quoting(&broken));
                found.strays.push(Stray { line: line.number, cause, looks: Looks::Garbled });
                continue;
            }
        };
        let has_digits = line.text.contains(|c: char| c.is_ascii_digit());
        let stray = |cause, looks| Stray { line: line.number, cause, looks };
        match rows {
            Ok(rows)
                if found.rows.is_empty()
                    && (is_heading(words, line, &rows)
                        || is_title(words, &lines[at..], &rows, is_above_steps)) =>
            {
                found.strays.push(stray(unread(&line.text, Text::EMPTY), Looks::Remark));
            }
            Ok(rows) => found.rows.extend(rows),
            Err((item, why)) => {
                let looks = match words.looks(&line.text) {
                    Looks::Remark if !(is_labelled && has_digits) => Looks::Remark,
                    // One entry of several may be a crossing, whatever the rest of the plan is like.
                    _ if is_labelled || has_any_row(words, line, &marks) => Looks::Garbled,
                    looks => looks,
                };
                found.strays.push(stray(unread(item, why), looks));
            }
        }
        if found.strays.len() > MAX_STRAYS {
            return Err(Unreadable::on(line.number, t!("read-too-many-strays", most = MAX_STRAYS)));
        }
    }
    if let Some(key) = key {
        let counted = found.rows.iter_mut().filter(|row| row.form != Form::Named);
        counted.for_each(|row| key.apply(words.kinds(), row));
        found.notes.push(t!("read-as-sheet", line = key.line));
    }
    Ok(found)
}

/// Which of commas and spaces stand between crossings in these lines, and not within them.
fn list_marks(words: &Words, lines: &[Line]) -> Vec<char> {
    let mut marks = Vec::new();
    for mark in [',', ' '] {
        let lines = lines.iter().take(SAMPLE_LINES).filter(|line| !line.text.contains('('));
        let items: Vec<&str> =
            lines.flat_map(|line| items::split(words, &line.text, &marks)).collect();
        let lists = items.iter().filter(|item| items::is_list(words, item, mark)).count();
        // One overfull load among good ones is a slip, and no reason to cut them all up.
        let loads = || items.iter().filter(|item| items::is_one_load(words, item, mark)).count();
        if lists > 0 && lists >= loads() {
            marks.push(mark);
        }
    }
    marks
}

fn has_any_row(words: &Words, line: &Line, marks: &[char]) -> bool {
    let mut entries = items::split(words, &line.text, marks).into_iter();
    entries.any(|item| matches!(items::read(words, line.number, item), Ok(Some(_))))
}

/// The rows of a line, or the entry that cannot be read and why.
fn unbracketed<'a>(
    words: &Words,
    line: &'a Line,
    marks: &[char],
    follows_words: bool,
) -> Result<Vec<Row>, (&'a str, Text)> {
    let mut rows = Vec::new();
    for item in items::split(words, &line.text, marks) {
        if let Some(row) = items::read(words, line.number, item).map_err(|why| (item, why))? {
            rows.push(row);
            continue;
        }
        let Stripped { leaves, is_alone, .. } = words.strip(item);
        let is_dash = items::is_dash(item);
        match words::sole_rower(words.puzzle) {
            // "Return" or "alone", said of the only rower.
            Some(rower) if leaves.is_some() || is_alone || is_dash => {
                let numbers = (0..words.kinds()).map(|kind| i64::from(kind == rower)).collect();
                rows.push(Row { leaves, is_dash, ..Row::new(line.number, Form::Named, numbers) });
            }
            None if is_dash && follows_words => {
                let nobody = Numbers::from_elem(0, words.kinds());
                rows.push(Row { is_dash, ..Row::new(line.number, Form::Named, nobody) });
            }
            None if is_alone => return Err((item, t!("load-missing"))),
            _ => {}
        }
    }
    Ok(rows)
}

/// The tuples of a line and any loads in words among them, with what the text around them says.
fn bracketed(
    words: &Words,
    line: &Line,
    tuples: &[Tuple],
    gaps: &mut Vec<Stray>,
) -> Result<Vec<Row>, Unreadable> {
    // The text before tuple `n`, or after the last.
    let gap = |n: usize| {
        let from = n.checked_sub(1).map_or(0, |before| tuples[before].span.end);
        let to = tuples.get(n).map_or(line.text.len(), |tuple| tuple.span.start);
        line.text.get(from..to).unwrap_or_default()
    };
    let (is_alone, mut has_caption) = (tuples.len() == 1, false);
    let mut rows = Vec::new();
    for n in 0..=tuples.len() {
        let is_between = 0 < n && n < tuples.len();
        if is_between && ["...", "略去"].iter().any(|mark| gap(n).contains(mark)) {
            return Err(Unreadable::on(line.number, t!("read-elided")));
        }
        let has_words = gap(n).contains(char::is_alphanumeric) && gaps.len() <= MAX_STRAYS;
        match has_words.then(|| items::read(words, line.number, gap(n))) {
            Some(Err(_)) if n == 0 => has_caption = true,
            Some(Ok(Some(row)))
                if row.form == Form::Named && gap(n).contains(char::is_alphabetic) =>
            {
                rows.push(row)
            }
            Some(Err(why)) if is_between && !gap(n).trim_end().ends_with([':', '=', '.', ')']) => {
                gaps.push(Stray {
                    line: line.number,
                    cause: unread(gap(n), why),
                    looks: Looks::Garbled,
                });
            }
            _ => {}
        }
        let Some(tuple) = tuples.get(n) else { break };
        let mut row = Row::new(line.number, Form::Bracketed, tuple.numbers.clone());
        if items::are_names(words, &row.numbers)
            && let Ok(load) = words.load(&line.text[tuple.span.clone()])
        {
            (row.form, row.numbers) = (Form::Named, items::as_numbers(&load));
        }
        let after = words.strip(gap(n + 1));
        row.boat =
            tuple.bank.or(after.boat).or(after.bank.filter(|_| is_alone && after.is_blank()));
        row.leaves = tuple.bank.or_else(|| is_alone.then(|| words.strip(&line.text).leaves)?);
        row.has_caption = has_caption;
        row.is_denied = tuples.len() <= 2 && words::denies(&line.text);
        rows.push(row);
    }
    Ok(rows)
}

fn unread(text: &str, why: Text) -> Text {
    t!("read-unread", text = Text::quoting(text.trim()), why = why)
}
