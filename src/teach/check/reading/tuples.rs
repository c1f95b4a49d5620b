//! Lists of numbers, bare or in brackets.

use super::Numbers;
use super::words::Words;
use crate::puzzle::Side;
use crate::puzzle::limits::MAX_COUNT;
use std::ops::Range;

/// A whole number, as a spreadsheet or a program may print it: `-1`, `2.0`, `2.0e+00`, `true`.
pub(super) fn number(word: &str) -> Option<i64> {
    match word.trim_start_matches(['-', '+']).as_bytes() {
        b"true" => Some(1),
        b"false" => Some(0),
        // `02` may be two numbers run together.
        [b'0', b'0'..=b'9', ..] => None,
        _ => {
            let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() <= MAX_COUNT.into();
            word.parse().ok().filter(is_whole).map(|number| number as i64)
        }
    }
}

/// The numbers of a text that has nothing else but separators, and labels such as `i=`.
/// Labels that name kinds put their numbers in the puzzle's order.
pub(super) fn numbers(words: &Words, text: &str) -> Option<Numbers> {
    let text = with_tight_labels(text);
    let pieces = text.split([' ', ',', '[', ']']).map(|word| {
        word.rsplit_once('=')
            .filter(|(label, _)| !label.starts_with(char::is_numeric))
            .unwrap_or(("", word))
    });
    let read = |(label, value): (&str, &str)| {
        let kind = words.names.iter().find(|(name, _)| name == label).map(|(_, kind)| *kind);
        Some((kind.unwrap_or(usize::MAX), number(value)?))
    };
    let pieces = pieces.filter(|(label, value)| {
        !value.is_empty() || words.names.iter().any(|(name, _)| name == label)
    });
    let mut labelled: Vec<(usize, i64)> = pieces.map(read).collect::<Option<_>>()?;
    labelled.sort_by_key(|(kind, _)| *kind);
    let kinds = || labelled.iter().map(|(kind, _)| *kind).filter(|&kind| kind != usize::MAX);
    (kinds().count() == 0 || kinds().eq(0..words.kinds()))
        .then(|| labelled.iter().map(|(_, number)| *number).collect())
}

/// The text with `m : 3` written `m=3`.
fn with_tight_labels(text: &str) -> String {
    let mut parts = text.split([':', '=']);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |mut tight, part| {
        if tight.trim_end().ends_with(char::is_alphabetic) {
            tight.truncate(tight.trim_end().len());
        }
        tight + "=" + part.trim_start()
    })
}

/// Numbers in brackets.
pub(super) struct Tuple {
    pub numbers: Numbers,
    /// The bank named among them.
    pub bank: Option<Side>,
    /// Where its brackets are in the line.
    pub span: Range<usize>,
}

/// Every innermost pair of brackets that holds only numbers. `[3 3 1; 3 1 0]` is two.
///
/// Fails with the text of one that begins as a tuple and is not.
pub(super) fn in_line(words: &Words, line: &str) -> Result<Vec<Tuple>, String> {
    let (mut tuples, mut open, mut broken) = (Vec::new(), None, None);
    let opens_with_number =
        |text: &str| text.trim_start_matches([' ', '-']).starts_with(|c: char| c.is_ascii_digit());
    let is_attempt = |text: &str| opens_with_number(text) && text.contains(',');
    let mut last = 0;
    for (at, bracket) in line.match_indices(['(', '[', '{', ')', ']', '}']) {
        let inside = &line[last..at];
        last = at + 1;
        let is_opening = "([{".contains(bracket);
        let Some(start) =
            std::mem::replace(&mut open, is_opening.then_some(at)).filter(|_| !is_opening)
        else {
            // Numbers between two tuples have lost a bracket.
            let stranded = inside.trim_matches([' ', ',', '→', '←']);
            if (bracket == ")" || !tuples.is_empty())
                && is_attempt(stranded)
                && numbers(words, stranded).is_some()
            {
                broken.get_or_insert(stranded);
            }
            continue;
        };
        // Semicolons part a matrix's rows, unless they are all that parts the numbers.
        let is_matrix = inside.split(';').any(|row| row.trim().contains([' ', ',', '\t']));
        let rows = inside
            .split(|c| c == ';' && is_matrix)
            .filter(|row| !row.trim().is_empty())
            .map(|row| {
                let stripped = words.strip(row);
                let numbers =
                    numbers(words, &stripped.rest).filter(|numbers| !numbers.is_empty())?;
                Some(Tuple { numbers, bank: stripped.bank, span: start..at + 1 })
            });
        let is_lone = |tuple: &Tuple| {
            tuple.numbers.len() == 1 && words.kinds() > 1 && !words.has_numeric_names()
        };
        match rows.collect::<Option<Vec<_>>>() {
            Some(rows) => tuples.extend(rows.into_iter().filter(|tuple| !is_lone(tuple))),
            None if inside.contains(|c: char| c.is_ascii_digit())
                && inside.contains(',')
                && words.load(inside).is_err()
                && inside.len() < 8 * words.kinds() =>
            {
                broken.get_or_insert(&line[start..=at]);
            }
            None => {}
        }
    }
    if let Some(start) =
        open.filter(|&at| line[at..].starts_with('(') && is_attempt(&line[at + 1..]))
    {
        broken.get_or_insert(&line[start..]);
    }
    broken.map_or(Ok(tuples), |text| Err(text.into()))
}
