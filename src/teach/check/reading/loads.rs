//! Rows taken as loads.

use super::words::sole_rower;
use super::{Form, Found, Row, Unreadable, counts, written};
use crate::puzzle::{Load, Puzzle, Side};
use crate::report::{naming, t};
use crate::teach::check::judge::Step;

/// The rows as loads, with any direction that signs, a last number or words give them.
pub(super) fn steps(puzzle: &Puzzle, found: &mut Found) -> Result<Vec<Step>, Unreadable> {
    let kinds = puzzle.kinds.len();
    found.strays.append(&mut found.gaps);
    drop_restatements(&mut found.rows)?;
    let width = found.usual_width(|width| width == kinds);
    let ways =
        || found.rows.iter().filter(|row| row.numbers.len() == width).map(|row| row.numbers.last());
    let has_ways =
        width == kinds + 1 && ways().count() > 1 && ways().all(|way| matches!(way, Some(-1..=1)));
    if width != kinds && !has_ways {
        let row =
            found.rows.iter().find(|row| row.numbers.len() == width).unwrap_or(&found.rows[0]);
        let cause =
            t!("read-width", row = written(&row.numbers), kinds = kinds, start = puzzle.start());
        return Err(Unreadable::on(row.line, cause));
    }
    for row in found.keep(|row| row.numbers.len() == width) {
        found.reject(&row, width);
    }
    let rows = &mut found.rows;
    rows.iter().try_for_each(|row| within_totals(puzzle, row))?;
    if has_ways {
        for row in rows.iter_mut() {
            row.leaves =
                row.numbers.pop().map(|way| if way == 1 { Side::Left } else { Side::Right });
        }
        found.notes.push(t!("read-as-ways"));
    }
    if rows.iter().flat_map(|row| &row.numbers).any(|&number| number < 0) {
        rows.iter_mut().try_for_each(sign_as_way)?;
        found.notes.push(t!("read-as-signed"));
    }
    if let Some(rower) = sole_rower(puzzle) {
        // "Take the goat; return" never names him, though "return" has been read as him already.
        let is_unsaid = |row: &Row| {
            row.form == Form::Named
                && (row.numbers[rower] == 0 || row.numbers.iter().sum::<i64>() == 1)
        };
        if rows.len() > 2 && rows.iter().all(is_unsaid) && rows[0].numbers[rower] == 0 {
            rows.iter_mut().for_each(|row| row.numbers[rower] = 1);
            found.notes.push(t!("read-as-rowed", rower = &puzzle.kinds[rower].label));
        }
    }
    // Marks that all point one way are punctuation. The first crossing shows which way is out.
    let says_ways = rows.windows(2).any(|pair| pair[0].leaves != pair[1].leaves)
        && (rows.iter().any(|row| row.leaves == Some(Side::Right)));
    let is_mirrored = rows[0].leaves == Some(Side::Right);
    if says_ways && is_mirrored {
        found.notes.push(t!("read-as-mirrored"));
    } else if !says_ways && is_mirrored {
        found.notes.push(t!("read-as-wayless"));
    }
    let step = |row: &Row| Step {
        line: Some(row.line),
        load: counts(&row.numbers).map(Load),
        leaves: row
            .leaves
            .filter(|_| says_ways)
            .map(|side| if is_mirrored { side.other() } else { side }),
        arrives: None,
    };
    Ok(rows.iter().map(step).collect())
}

/// Fails for words that add up to more of a kind than there are: some other number, such as a time
/// or a weight, or a second crossing, has been counted in.
fn within_totals(puzzle: &Puzzle, row: &Row) -> Result<(), Unreadable> {
    let mut aboard = puzzle.kinds.iter().zip(&row.numbers).filter(|_| row.form == Form::Named);
    aboard.find(|(kind, count)| **count > kind.count.into()).map_or(Ok(()), |(kind, &count)| {
        let cause =
            t!("read-too-many", kind = naming::kind(kind), count = count, most = kind.count);
        Err(Unreadable::on(row.line, cause))
    })
}

/// Takes `(-1,-1)` as a load that leaves the left bank, and `(1,0)` as one that comes back.
fn sign_as_way(row: &mut Row) -> Result<(), Unreadable> {
    let has = |sign| row.numbers.iter().any(|number| number.signum() == sign);
    row.leaves = match (has(-1), has(1)) {
        (true, true) => {
            return Err(Unreadable::on(
                row.line,
                t!("read-mixed-signs", row = written(&row.numbers)),
            ));
        }
        (true, false) => Some(Side::Left),
        (false, true) => Some(Side::Right),
        (false, false) => None,
    };
    row.numbers.iter_mut().for_each(|number| *number = number.abs());
    Ok(())
}

/// Keeps one of the two in `2 servants (0,2)`, where most lines say a load twice like that.
fn drop_restatements(rows: &mut Vec<Row>) -> Result<(), Unreadable> {
    let lines: Vec<&[Row]> = rows.chunk_by(|a, b| a.line == b.line).collect();
    let is_twofold =
        |line: &[Row]| matches!(line, [a, b] if (a.form == Form::Named) != (b.form == Form::Named));
    if lines.iter().filter(|line| is_twofold(line)).count() * 2 <= lines.len() {
        return Ok(());
    }
    let sizes = |row: &Row| row.numbers.iter().map(|number| number.abs()).collect::<Vec<_>>();
    let mut kept = Vec::new();
    for line in lines {
        match line {
            [a, b] if is_twofold(line) && sizes(a) != sizes(b) => {
                let cause =
                    t!("read-two-loads", one = written(&a.numbers), other = written(&b.numbers));
                return Err(Unreadable::on(a.line, cause));
            }
            _ if is_twofold(line) => {
                kept.extend(line.iter().find(|row| row.form != Form::Named).cloned())
            }
            _ => kept.extend_from_slice(line),
        }
    }
    *rows = kept;
    Ok(())
}
