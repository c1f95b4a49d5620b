//! First lines that read as a load, and are none.

use super::source::Line;
use super::spots::everyone;
use super::words::Words;
use super::{Form, Row};
use crate::puzzle::{Kind, Side};
use crate::teach::notation::normalise;

/// Whether a first line that reads as a row is a title or a setting: "Merchants and servants",
/// `n = 3`.
pub(super) fn is_heading(words: &Words, line: &Line, rows: &[Row]) -> bool {
    let puzzle = words.puzzle;
    let [row] = rows else { return false };
    let sets_one_thing = words.kinds() > 1 && line.text.matches([':', '=']).count() == 1;
    let is_whole_kind = |(kind, count): (&Kind, &i64)| {
        *count > puzzle.seats.into() && *count == i64::from(kind.count)
    };
    let is_setting = match row.form {
        Form::Named => puzzle.kinds.iter().zip(&row.numbers).any(is_whole_kind),
        _ => row.numbers.len() == 1,
    };
    let is_uncounted_plural = |(kind, count): (&Kind, &i64)| {
        *count == 1
            && kind.plural.as_ref().is_some_and(|plural| line.text.contains(&normalise(plural)))
    };
    let has_digits = line.text.contains(|c: char| c.is_ascii_digit());
    (sets_one_thing && is_setting)
        || row.form == Form::Named
            && ([&puzzle.title.en, &puzzle.title.zh]
                .iter()
                .any(|title| normalise(title) == line.text.trim())
                || (!has_digits && puzzle.kinds.iter().zip(&row.numbers).any(is_uncounted_plural)))
}

/// Whether what follows shows the first of these lines to be a title, as `农夫过河` may be: numbered
/// steps, or another crossing outwards.
pub(super) fn is_title(words: &Words, lines: &[Line], rows: &[Row], is_above_steps: bool) -> bool {
    let ([row], [line, next, ..]) = (rows, lines) else { return false };
    let crosses = ["过河", "渡河"];
    let is_short = crosses
        .iter()
        .any(|verb| line.text.strip_suffix(verb).is_some_and(|who| words.is_name(who)));
    let goes_out = match words.strip(&next.text).leaves {
        Some(side) => side == Side::Left,
        None => crosses.iter().any(|verb| next.text.contains(verb)),
    };
    row.form == Form::Named
        && row.numbers != everyone(words.puzzle)
        && (is_above_steps || (is_short && goes_out))
}
