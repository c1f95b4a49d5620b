//! Numbers laid out another way: the kinds in another order, or a state to each column.

use super::source::Line;
use super::words::Words;
use super::{Form, MAX_TITLE_LINES, Row, items};

/// A line such as `(cannibals, missionaries, boat)` that puts the kinds in an order of its own.
pub(super) struct Key {
    pub line: usize,
    /// The kind, if any, that each of its entries names.
    entries: Vec<Option<usize>>,
}

impl Key {
    /// The key above the first row of numbers, if there is one.
    pub fn find(words: &Words, lines: &[Line]) -> Option<Self> {
        let has_numbers = |line: &Line| {
            let is_bare = matches!(items::read(words, 0, &line.text), Ok(Some(row))
                if row.form == Form::Bare && row.numbers.len() >= words.kinds());
            is_bare || items::has_tuples(words, &line.text)
        };
        let first = lines.iter().take(MAX_TITLE_LINES).position(has_numbers)?;
        lines[..first].iter().rev().find_map(|line| Self::on(words, line))
    }

    fn on(words: &Words, line: &Line) -> Option<Self> {
        let bracketed = line.text.rsplit_once(['(', '[']).map(|(_, inside)| inside);
        let list = bracketed.unwrap_or(&line.text).split([')', ']']).next()?;
        let entries: Vec<&str> = list.split(',').map(str::trim).collect();
        // A program's key runs words together, as in `cannibalLeft`.
        let kind_of = |entry: &&str| words.kind_in(entry, |entry, name| entry.contains(name));
        // "Cannibals, missionaries and a boat" is a title.
        let is_list = (bracketed.is_some() || entries.iter().all(|entry| !entry.contains(' ')))
            && !list.contains(char::is_numeric);
        let key = Self { line: line.number, entries: entries.iter().map(kind_of).collect() };
        let mut order = key.order(words.kinds());
        let is_usual = order.is_sorted();
        order.sort_unstable();
        (is_list && !is_usual && order.into_iter().eq(0..words.kinds())).then_some(key)
    }

    fn order(&self, kinds: usize) -> Vec<usize> {
        self.entries.iter().flatten().copied().take(kinds).collect()
    }

    /// Puts a row's counts, and those of a second bank at its end, in the puzzle's order.
    pub fn apply(&self, kinds: usize, row: &mut Row) {
        let width = row.numbers.len();
        let leading = self.entries.iter().take_while(|entry| entry.is_none()).count();
        let first = if width == self.entries.len() { leading } else { 0 };
        let trailing = self.entries.iter().rev().take_while(|entry| entry.is_none()).count();
        let end = if width == self.entries.len() { width - trailing } else { width };
        let second = end.checked_sub(kinds).filter(|&at| at >= first + kinds);
        let written = row.numbers.clone();
        for at in [first].into_iter().chain(second).filter(|at| at + kinds <= width) {
            for (place, kind) in self.order(kinds).into_iter().enumerate() {
                row.numbers[at + kind] = written[at + place];
            }
        }
    }
}

/// Turns a matrix with a row for each kind, and perhaps one for the boat. Says whether it was one.
pub(super) fn transpose(kinds: usize, rows: &mut Vec<Row>) -> bool {
    let width = rows[0].numbers.len();
    let is_turned = (kinds.max(2)..=kinds + 1).contains(&rows.len())
        && width > 2 * kinds + 1
        && rows.iter().all(|row| row.numbers.len() == width);
    if is_turned {
        let column = |at| rows.iter().map(|row| row.numbers[at]).collect();
        *rows = (0..width).map(|at| Row::new(rows[0].line, Form::Bare, column(at))).collect();
    }
    is_turned
}
