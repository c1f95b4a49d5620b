//! One page of a table, fitted to the terminal's width.

use super::{Style, side_by_side, width_of};
use crate::report::{Lang, Table, Tone, t};
use comfy_table::{CellAlignment, ContentArrangement, LineStyle, TableStyle};

pub(super) fn lines(table: &Table, style: &Style) -> Vec<String> {
    let paint = |tone, text: &crate::report::Text| style.paint(tone, &text.say(style.lang));
    let mut header: Vec<String> =
        table.header.iter().map(|text| paint(Tone::Heading, text)).collect();
    let mut rows: Vec<Vec<String>> = (table.shown())
        .map(|n| table.rows.get(n).iter().map(|cell| paint(cell.tone, &cell.text)).collect())
        .collect();
    let mut notes = Vec::from_iter(table.shortening());
    if table.is_grid {
        let fitting = columns_that_fit(&header, &rows, style.width);
        if fitting < header.len() {
            notes.push(t!("table-hidden-columns", hidden = header.len() - fitting));
            header.truncate(fitting);
            rows.iter_mut().for_each(|row| row.truncate(fitting));
        }
    }
    let draw = |rows: &[Vec<String>]| draw(&header, rows, table.is_grid, style);
    let mut lines = draw(&rows);
    let width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
    if table.folds && rows.len() > 12 && 2 * width + 2 <= style.width {
        let (first, second) = rows.split_at(rows.len().div_ceil(2));
        lines = side_by_side(&draw(first), &draw(second), width + 2);
    }
    lines.extend(
        notes.into_iter().flat_map(|note| style.paragraph(&Tone::Tip.of(note), style.width)),
    );
    lines
}

fn columns_that_fit(header: &[String], rows: &[Vec<String>], width: usize) -> usize {
    let mut used = 0;
    let fits = |&column: &usize| {
        let cells = rows.iter().map(|row| &row[column]).chain([&header[column]]);
        used += 1 + cells.map(|cell| width_of(cell)).max().unwrap_or(0);
        used <= width
    };
    (0..header.len()).take_while(fits).count().max(2).min(header.len())
}

fn draw(header: &[String], rows: &[Vec<String>], is_grid: bool, style: &Style) -> Vec<String> {
    let stroke = if style.ascii || style.lang == Lang::Zh { '-' } else { '─' };
    let rule = LineStyle::none().fill(stroke);
    let mut table = comfy_table::Table::new();
    table
        .load_style(TableStyle::new().header_separator(rule))
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(style.width.try_into().unwrap_or(u16::MAX))
        .set_header(header)
        .add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding(if is_grid { (1, 0) } else { (1, 1) });
        if is_grid {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    let mut lines: Vec<String> = table.lines().collect();
    // The crate's own bottom border leaves gaps where there are no vertical lines.
    lines.push(stroke.to_string().repeat(lines.first().map_or(0, |line| width_of(line))));
    lines
}
