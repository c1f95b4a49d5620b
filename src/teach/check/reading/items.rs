//! Loads and states without brackets: cutting a line into them, and reading each.

use super::spots::fits;
use super::words::{Words, sole_rower};
use super::{Form, Numbers, Row, tuples};
use crate::puzzle::Load;
use crate::report::{Text, t};

/// Reads text that should be one load or state. Mere narration is none.
pub(super) fn read(words: &Words, line: usize, text: &str) -> Result<Option<Row>, Text> {
    let stripped = words.strip(text);
    let (form, numbers) = match tuples::numbers(words, &stripped.rest) {
        _ if stripped.is_blank() => return Ok(None),
        _ if !stripped.rest.contains(char::is_alphanumeric) => {
            (Form::Named, Numbers::from_elem(0, words.kinds()))
        }
        Some(numbers) if numbers.is_empty() => return Ok(None),
        Some(numbers) if !are_names(words, &numbers) => (Form::Bare, numbers),
        _ if words.has_numeric_names() || stripped.rest.contains(char::is_alphabetic) => {
            (Form::Named, as_numbers(&words.load(&stripped.rest)?))
        }
        _ if stripped.rest.contains(['(', ')']) => return Err(t!("read-lost-bracket")),
        _ => (Form::Bare, as_numbers(&words.load(&stripped.rest)?)),
    };
    Ok(Some(Row { boat: stripped.bank, leaves: stripped.leaves, ..Row::new(line, form, numbers) }))
}

/// Whether these numbers name travellers, as `1 2` does on the bridge, and do not count them.
pub(super) fn are_names(words: &Words, numbers: &[i64]) -> bool {
    let kinds = &words.puzzle.kinds;
    let are_counts = numbers.len() >= kinds.len()
        && numbers.iter().zip(kinds).all(|(number, kind)| number.abs() <= kind.count.into());
    !are_counts && words.has_numeric_names()
}

/// Whether the line has counts in brackets.
pub(super) fn has_tuples(words: &Words, line: &str) -> bool {
    let found = tuples::in_line(words, line);
    found.is_ok_and(|found| found.iter().any(|tuple| !are_names(words, &tuple.numbers)))
}

pub(super) fn as_numbers(load: &Load) -> Numbers {
    load.0.iter().map(|&count| count.into()).collect()
}

/// Cuts a line at the marks that stand between crossings. `marks` are those that do so in this
/// text, besides the ones that always can.
pub(super) fn split<'a>(words: &Words, line: &'a str, marks: &[char]) -> Vec<&'a str> {
    let mut items = words.clauses(line);
    for mark in [';', '→', '←', ')', ']', '}', ',', ' '] {
        let cut = |item: &'a str| {
            let pieces = pieces(words, item, mark);
            let width =
                |piece: &str| tuples::numbers(words, &words.strip(piece).rest).map(|n| n.len());
            let are_whole = match mark {
                _ if pieces.len() < 2 => false,
                ',' | ' ' if marks.contains(&mark) => true,
                ',' | ' ' => pieces.iter().all(|piece| width(piece) >= Some(words.kinds().max(2))),
                // Single numbers between semicolons are the cells of one row.
                ';' if words.kinds() > 1 && (pieces.len() <= 2 || !words.has_numeric_names()) => {
                    pieces.iter().any(|piece| width(piece) != Some(1))
                }
                _ => true,
            };
            if are_whole { pieces } else { vec![item] }
        };
        items = items.into_iter().flat_map(cut).collect();
    }
    items
}

/// Whether the text is a lone dash, which with one rower says that he carries nothing.
pub(super) fn is_dash(text: &str) -> bool {
    text.trim() == "-"
}

/// The pieces between marks that say who crosses. With one rower, "return" says that too.
fn pieces<'a>(words: &Words, text: &'a str, mark: char) -> Vec<&'a str> {
    if !text.contains(mark) {
        return Vec::new();
    }
    let all: Vec<&str> =
        text.split(mark).map(|piece| piece.trim_start_matches([' ', ','])).collect();
    let is_list = all.len() > 2 && mark != ' ';
    let rows_alone = is_list && sole_rower(words.puzzle).is_some();
    // Dashes between every two words only part them.
    let dashes = all.iter().filter(|piece| is_dash(piece)).count();
    let are_dashes_trips =
        sole_rower(words.puzzle).is_some() && dashes > 1 && dashes * 2 + 1 < all.len();
    let says_who = |piece: &&str| {
        let stripped = words.strip(piece);
        let has_way = stripped.leaves.is_some() && stripped.bank.is_none();
        !stripped.is_blank()
            || (is_list && stripped.is_alone)
            || (rows_alone && (has_way || is_dash(piece)))
            || (are_dashes_trips && is_dash(piece))
    };
    all.into_iter().filter(says_who).collect()
}

/// Whether `mark` must stand between crossings in this item, as the commas do in `1m1c, 1m, 2c`:
/// as one load it would name a kind twice and overfill the boat.
pub(super) fn is_list(words: &Words, item: &str, mark: char) -> bool {
    let named = |piece: &str| match read(words, 0, piece) {
        Ok(Some(row)) if row.form == Form::Named => Some(row.numbers),
        Ok(None) => Some(Numbers::from_elem(0, words.kinds())),
        _ => None,
    };
    let pieces = pieces(words, item, mark);
    let loads: Vec<Numbers> = pieces.iter().copied().filter_map(named).collect();
    // A long list with slips in it is still a list, and is best told which entry is at fault.
    if loads.len() < pieces.len()
        && (mark == ' ' || loads.len() < 3 || loads.len() * 2 < pieces.len())
    {
        return false;
    }
    let is_repeated = |kind: usize| loads.iter().filter(|load| load[kind] > 0).count() > 1;
    loads.iter().flatten().sum::<i64>() > words.puzzle.seats.into()
        && (0..words.kinds()).any(is_repeated)
        && loads.windows(2).any(|pair| pair[0] != pair[1])
}

/// Whether `mark` stands within this item, which as one load fits the boat.
pub(super) fn is_one_load(words: &Words, item: &str, mark: char) -> bool {
    pieces(words, item, mark).len() > 1
        && matches!(read(words, 0, item), Ok(Some(row)) if fits(words.puzzle, &row.numbers))
}
