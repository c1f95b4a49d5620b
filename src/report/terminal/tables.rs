//! One page of a table, fitted to the terminal's width.

use super::{Style, side_by_side, width_of, wrap};
use crate::report::{Lang, Table, Tone, t};
use comfy_table::{CellAlignment, LineStyle, TableStyle};

/// The header and then the rows, each cell as its words and their tone.
type Page = [Vec<(String, Tone)>];

pub(super) fn lines(table: &Table, style: &Style) -> Vec<String> {
    let header = table.header.iter().map(|text| Tone::Heading.of(text)).collect();
    let rows = [header].into_iter().chain(table.shown().map(|n| table.rows.get(n)));
    let mut page: Vec<Vec<_>> = rows
        .map(|row: Vec<_>| row.iter().map(|cell| (cell.text.say(style.lang), cell.tone)).collect())
        .collect();
    let mut notes = Vec::from_iter(table.shortening());
    if table.is_grid {
        let (fitting, columns) = (columns_that_fit(&page, style.width), table.header.len());
        if fitting < columns {
            notes.push(t!("table-hidden-columns", hidden = columns - fitting));
            page.iter_mut().for_each(|row| row.truncate(fitting));
        }
    }
    let padding = (1, u16::from(!table.is_grid));
    let gaps = page[0].len() * usize::from(padding.0 + padding.1);
    let widths = share_out(&page, style.width.saturating_sub(gaps));
    // The crate would break Chinese anywhere, even before a full stop, so cells come wrapped.
    let wrapped = |((words, tone), &width): (&(String, Tone), &usize)| {
        let lines: Vec<_> =
            wrap(words, width).iter().map(|line| style.paint(*tone, line)).collect();
        lines.join("\n")
    };
    let cells: Vec<Vec<String>> =
        page.iter().map(|row| row.iter().zip(&widths).map(wrapped).collect()).collect();
    let (header, rows) = (&cells[0], &cells[1..]);
    let draw = |rows| draw(header, rows, padding, table.is_grid, style);
    let mut lines = draw(rows);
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

/// The most that `measure` gives in each column.
fn widest(page: &Page, measure: impl Fn(&str) -> usize) -> Vec<usize> {
    let cells = |column| page.iter().filter_map(move |row: &Vec<(String, Tone)>| row.get(column));
    let most = |column: usize| {
        cells(column).map(|cell: &(String, Tone)| measure(&cell.0)).fold(1, usize::max)
    };
    (0..page[0].len()).map(most).collect()
}

fn columns_that_fit(page: &Page, width: usize) -> usize {
    let mut used = 0;
    let fitting = widest(page, width_of).into_iter().take_while(|column| {
        used += 1 + column;
        used <= width
    });
    fitting.count().max(2).min(page[0].len())
}

/// A width for each column. The widest give way first, and no state or word is split if it can
/// be helped.
fn share_out(page: &Page, room: usize) -> Vec<usize> {
    let wanted = widest(page, width_of);
    let mut least = widest(page, |words| {
        words.split(|c: char| c == ' ' || !c.is_ascii()).map(str::len).max().unwrap_or(0)
    });
    if least.iter().sum::<usize>() > room {
        least.fill(2);
    }
    let capped =
        |cap: usize| wanted.iter().zip(&least).map(move |(&all, &least)| all.min(cap.max(least)));
    let cap = (2..=room).rev().find(|&cap| capped(cap).sum::<usize>() <= room);
    capped(cap.unwrap_or(2)).collect()
}

fn draw(
    header: &[String],
    rows: &[Vec<String>],
    padding: (u16, u16),
    is_grid: bool,
    style: &Style,
) -> Vec<String> {
    let stroke = if style.ascii || style.lang == Lang::Zh { '-' } else { '─' };
    let rule = LineStyle::none().fill(stroke);
    let mut table = comfy_table::Table::new();
    table.load_style(TableStyle::new().header_separator(rule)).set_header(header).add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding(padding);
        if is_grid {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    let mut lines: Vec<String> = table.lines().collect();
    // The crate's own bottom border leaves gaps where there are no vertical lines.
    lines.push(stroke.to_string().repeat(lines.first().map_or(0, |line| width_of(line))));
    lines
}
