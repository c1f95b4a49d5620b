//! Whole results as files: one writer for each format.

pub(crate) mod csv;
pub(crate) mod latex;
pub mod markdown;
pub(crate) mod matlab;
pub(crate) mod page;
pub(super) mod prose;
#[cfg(feature = "office")]
pub(crate) mod spreadsheet;
mod tikz;
#[cfg(feature = "office")]
mod xlsx;

use super::{Block, Cell, Field, Report, Table, Text, Tone};

/// The report with nothing shortened, and without its tips on what to type next.
pub(crate) fn whole(report: &Report) -> Report {
    let cells = |cells: &[Cell]| cells.iter().map(whole_cell).collect::<Vec<_>>();
    let blocks = report.blocks.iter().filter_map(|block| {
        Some(match block {
            Block::Line(Cell { tone: Tone::Tip, .. }) => return None,
            Block::Line(line) => Block::Line(whole_cell(line)),
            Block::Table(table) => Block::Table(whole_table(table)),
            Block::Code(lines) => Block::Code(cells(lines)),
            Block::Beside(lines, notes) => Block::Beside(cells(lines), cells(notes)),
            Block::Figure(_) | Block::Gap => block.clone(),
        })
    });
    Report { blocks: blocks.collect(), ..report.clone() }
}

/// Every row, and every item of each cell.
pub(crate) fn whole_table(table: &Table) -> Table {
    let rows = table.rows.map(|row| row.iter().map(whole_cell).collect());
    Table { rows, first: 0, page: usize::MAX, ..table.clone() }
}

fn whole_cell(cell: &Cell) -> Cell {
    cell.tone.of(cell.text.whole())
}

/// How many entries a report's tables have, those of its figures included.
///
/// One cell can hold a shortened list of many, so tables that are quick to read are read.
pub(crate) fn entries(report: &Report) -> usize {
    let in_cell = |cell: &Cell| match &cell.text {
        Text::Abridged(_, items, _) => items.len(),
        _ => 1,
    };
    let in_table = |table: &Table| match table.rows.len().saturating_mul(table.header.len()) {
        cells if cells > 100_000 => cells,
        _ => table.rows.iter().map(|row| row.iter().map(in_cell).sum::<usize>()).sum(),
    };
    report.tables().map(in_table).fold(0, usize::saturating_add)
}

/// About how many values a report's JSON has. A list's first item is taken as typical.
pub(crate) fn values(report: &Report) -> usize {
    fn count(field: &Field) -> usize {
        match field {
            Field::List(list) if !list.is_empty() => list.len().saturating_mul(count(&list.get(0))),
            Field::Object(fields) => total(fields),
            _ => 1,
        }
    }
    fn total(fields: &[(&str, Field)]) -> usize {
        fields.iter().map(|(_, field)| count(field)).fold(0, usize::saturating_add)
    }
    total(&report.fields)
}
