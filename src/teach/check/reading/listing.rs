//! A text as a table of legal states.

use super::{Form, Found, Looks, Numbers, Row, Unreadable, source, written};
use crate::puzzle::Puzzle;
use crate::report::{Text, t};
use std::collections::HashSet;

/// The states that a text calls legal, and how it was read.
pub struct Listing {
    /// Each entry as written: the left bank, then the boat unless the table leaves it out.
    pub entries: Vec<Numbers>,
    /// Whether its entries have the boat.
    pub has_boat: bool,
    /// Sentences on how it was read.
    pub notes: Vec<Text>,
    /// A line that was passed over but may be a state. It matters to a table that lacks one.
    pub doubt: Option<Unreadable>,
}

/// Reads a table of states.
pub fn read(puzzle: &Puzzle, text: &str) -> Result<Listing, Unreadable> {
    let lines = source::lines(puzzle, text, &["states", "legal", "valid"])?;
    let mut found = Found::in_lines(puzzle, lines, false)?;
    let kinds = puzzle.kinds.len();
    let first_line = found.rows[0].line;
    found.keep(|row| row.form != Form::Named);
    let width = found.state_width(kinds);
    let others = found.keep(|row| row.numbers.len() == width);
    let lines: HashSet<usize> = found.rows.iter().map(|row| row.line).collect();
    let is_habit = others.len() * 2 >= found.rows.len();
    for row in others.iter().filter(|row| !(is_habit && lines.contains(&row.line))) {
        found.reject(row, width);
    }
    let Some(Row { line, numbers: first, .. }) = found.rows.first().cloned() else {
        return Err(Unreadable::on(first_line, t!("read-no-states", start = puzzle.start())));
    };
    let rows = &mut found.rows;
    let notes = [
        as_grid(puzzle, rows),
        drop_index(puzzle, rows),
        take_flags(puzzle, rows),
        boat_last(puzzle, rows),
    ];
    found.notes.extend(notes.into_iter().flatten());
    if !found.keep(|row| !row.is_denied).is_empty() {
        found.notes.push(t!("read-as-flagged"));
    }
    let entry = |row: &Row| -> Numbers {
        let side = row.boat.filter(|_| row.numbers.len() == kinds).map(|side| side as i64);
        row.numbers.iter().copied().chain(side).collect()
    };
    let entries: Vec<Numbers> = found.rows.iter().map(entry).collect();
    let width = entries.first().map_or(kinds + 1, Numbers::len);
    if width != kinds && width != kinds + 1 {
        let cause = t!("read-state-width", row = written(&first), start = puzzle.start());
        return Err(Unreadable::on(line, cause));
    }
    for (row, entry) in found.rows.iter().zip(&entries) {
        if entry.len() != width {
            let cause = t!("read-other-width", row = written(entry), width = width);
            return Err(Unreadable::on(row.line, cause));
        } else if let Some(&boat) = entry.get(kinds).filter(|&&boat| boat != 0 && boat != 1) {
            return Err(Unreadable::on(row.line, t!("read-boat", boat = boat)));
        }
    }
    let garbled = found.strays.iter().filter(|stray| stray.looks == Looks::Garbled);
    let doubt =
        garbled.min_by_key(|stray| stray.line).map(|s| Unreadable::on(s.line, s.cause.clone()));
    let skipped = found.skipped();
    let notes = found.notes.into_iter().chain(skipped).collect();
    Ok(Listing { entries, has_boat: width > kinds, notes, doubt })
}

fn is_flag(number: &i64) -> bool {
    matches!(number, 0 | 1)
}

/// Takes a matrix of 0 and 1, with a row for each count of the first kind, as the points marked 1.
/// Two such matrices are for the boat on the right and on the left.
fn as_grid(puzzle: &Puzzle, rows: &mut Vec<Row>) -> Option<Text> {
    let [first, second] = &puzzle.kinds[..] else { return None };
    let height = first.count as usize + 1;
    let is_grid = rows[0].numbers.len() == second.count as usize + 1
        && second.count > 1
        && (rows.len() == height || rows.len() == 2 * height)
        && rows.iter().all(|row| row.form == Form::Bare && row.numbers.iter().all(is_flag));
    if !is_grid {
        return None;
    }
    let has_boat = rows.len() > height;
    let points = rows.iter().enumerate().flat_map(|(n, row)| {
        (0..).zip(&row.numbers).filter(|(_, flag)| **flag == 1).map(move |(j, _)| {
            let boat = has_boat.then_some((n / height) as i64);
            Row::new(
                row.line,
                Form::Bare,
                [(n % height) as i64, j].into_iter().chain(boat).collect(),
            )
        })
    });
    *rows = points.collect();
    Some(t!("read-as-grid"))
}

/// Drops a first column that rises all the way down, past any count.
fn drop_index(puzzle: &Puzzle, rows: &mut [Row]) -> Option<Text> {
    let last = rows.last()?;
    let is_index = last.numbers.len() > puzzle.kinds.len()
        && last.numbers[0] > puzzle.kinds[0].count.into()
        && rows.len() > 1
        && rows.windows(2).all(|pair| pair[0].numbers[0] < pair[1].numbers[0]);
    is_index.then(|| {
        for row in rows {
            row.numbers.remove(0);
        }
        t!("read-as-indexed")
    })
}

/// Takes a last column of 0 and 1 as "legal or not", if every state comes once before it.
fn take_flags(puzzle: &Puzzle, rows: &mut [Row]) -> Option<Text> {
    let before_flag = rows.first()?.numbers.len() - 1;
    let every = match before_flag.checked_sub(puzzle.kinds.len())? {
        0 => puzzle.total_states()? / 2,
        1 => puzzle.total_states()?,
        _ => return None,
    };
    let distinct: HashSet<&[i64]> = rows.iter().map(|row| &row.numbers[..before_flag]).collect();
    let flags = || rows.iter().map(|row| &row.numbers[before_flag]);
    let is_flagged = [distinct.len(), rows.len()] == [every as usize; 2]
        && flags().all(is_flag)
        && flags().any(|flag| *flag == 1);
    is_flagged.then(|| {
        rows.iter_mut().for_each(|row| row.is_denied = row.numbers.pop() == Some(0));
        t!("read-as-flag-column")
    })
}

/// Moves the boat to the end, if only the first column can be the boat's.
fn boat_last(puzzle: &Puzzle, rows: &mut [Row]) -> Option<Text> {
    let kinds = puzzle.kinds.len();
    let others = |column: usize| rows.iter().filter(|row| !is_flag(&row.numbers[column])).count();
    let is_first = rows.first()?.numbers.len() == kinds + 1 && others(0) == 0 && others(kinds) > 1;
    is_first.then(|| {
        rows.iter_mut().for_each(|row| row.numbers.rotate_left(1));
        t!("read-as-boat-first")
    })
}
