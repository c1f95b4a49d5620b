//! A spreadsheet: a header that names a column for each kind, in any order, and rows below it.

use super::source::Line;
use super::words::{self, Words};
use super::{Form, Found, Looks, MAX_TITLE_LINES, Numbers, Row, Stray, Unreadable, tuples};
use crate::puzzle::Side;
use crate::report::{Text, naming, t};

const STEP_HEADINGS: &str = "step no n index id crossing trip # 步 步骤 步数 序号 编号 次数";
const WAY_HEADINGS: &str = "way direction dir 方向";
const BOAT_HEADINGS: &str = "boat side bank 船 位置";
const SAFE_HEADINGS: &str = "safe legal valid allowed 安全 合法 允许";
const TOTALS: &str = "total sum 合计 总计 共";

/// What a header says about the columns.
struct Columns {
    delimiter: u8,
    /// The column of each kind. If the kinds are named twice, their second columns follow.
    counts: Vec<usize>,
    step: Option<usize>,
    way: Option<usize>,
    boat: Option<usize>,
    safe: Option<usize>,
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    if delimiter == b' ' {
        return line.split_whitespace().map(Into::into).collect();
    } else if !line.contains('"') {
        return line.split(char::from(delimiter)).map(|cell| cell.trim().into()).collect();
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter).buffer_capacity(256);
    let record = reader.from_reader(line.as_bytes()).into_records().find_map(Result::ok);
    record.iter().flatten().map(|cell| cell.trim().trim_matches('"').into()).collect()
}

/// Whether a heading has this word: whole in English, anywhere in Chinese.
fn mentions(heading: &str, word: &str) -> bool {
    let is_edge = |c: Option<char>| !c.is_some_and(|c| c.is_ascii_alphanumeric());
    heading.match_indices(word).any(|(at, _)| {
        let (before, after) =
            (heading[..at].chars().next_back(), heading[at + word.len()..].chars().next());
        !word.is_ascii() || (is_edge(before) && is_edge(after))
    })
}

impl Columns {
    fn of(words: &Words, header: &str, delimiter: u8) -> Option<Self> {
        let headings = cells(header, delimiter);
        if headings.len() > 8 * words.kinds() + 50
            || header.starts_with(|c: char| c.is_ascii_digit())
        {
            return None;
        }
        let kinds: Vec<Option<usize>> =
            headings.iter().map(|heading| words.kind_in(heading, mentions)).collect();
        let nth_columns = |n: usize| {
            let of_kind = |kind| (0..kinds.len()).filter(|&at| kinds[at] == Some(kind)).nth(n);
            (0..words.kinds()).map(of_kind).collect::<Option<Vec<usize>>>()
        };
        let headed = |candidates: &str| {
            let is_it = |heading: &str| candidates.split(' ').any(|word| mentions(heading, word));
            (0..kinds.len()).find(|&at| kinds[at].is_none() && is_it(&headings[at]))
        };
        let counts = [nth_columns(0)?, nth_columns(1).unwrap_or_default()].concat();
        let boat = headed(BOAT_HEADINGS).or_else(|| {
            // In front, k is the textbooks' number of the crossing.
            headings.iter().position(|heading| heading == "k").filter(|&at| at > counts[0])
        });
        let step = headed(STEP_HEADINGS);
        Some(Self {
            delimiter,
            counts,
            step,
            way: headed(WAY_HEADINGS),
            boat,
            safe: headed(SAFE_HEADINGS),
        })
    }

    /// The counts in a row, where an empty cell is 0; or the cell that is no number.
    fn numbers<'a>(&self, cells: &'a [String]) -> Result<Option<Numbers>, &'a str> {
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        if self.counts.iter().all(|&column| matches!(cell(column), "" | "-")) {
            return Ok(None);
        }
        let count = |&column: &usize| match cell(column) {
            "" | "-" if column < cells.len() || self.delimiter != b' ' => Ok(0),
            // With semicolons between cells, the comma is the decimal point.
            text => tuples::number(&text.trim_start_matches('\'').replace(',', ".")).ok_or(text),
        };
        self.counts.iter().map(count).collect::<Result<_, _>>().map(Some)
    }

    fn row(&self, words: &Words, line: usize, cells: &[String], mut numbers: Numbers) -> Row {
        let cell = |column: Option<usize>| cells.get(column?).map(String::as_str);
        let said = |column| cell(column).map(|text| words.strip(&words::plain_arrows(text)));
        numbers.extend(cell(self.boat).and_then(tuples::number));
        let signed = cell(self.way).and_then(tuples::number);
        let leaves = signed.map(|sign| if sign > 0 { Side::Left } else { Side::Right });
        Row {
            boat: said(self.boat).and_then(|said| said.bank),
            leaves: leaves.or_else(|| said(self.way.or(self.boat))?.leaves),
            is_denied: cell(self.safe).is_some_and(|text| {
                words::denies(text) || matches!(text, "0" | "false" | "no" | "n" | "否")
            }),
            ..Row::new(line, Form::Bare, numbers)
        }
    }
}

/// The header, if there is one: its place among the lines, and its columns.
fn header(words: &Words, lines: &[Line]) -> Option<(usize, Columns)> {
    lines.windows(2).take(MAX_TITLE_LINES).enumerate().find_map(|(at, pair)| {
        let is_first_row = |columns: &Columns| {
            let rows =
                lines[at + 1..].iter().take(3).map(|line| cells(&line.text, columns.delimiter));
            let mut rows = rows.filter(|row| columns.numbers(row) != Ok(None));
            let width = cells(&pair[0].text, columns.delimiter).len();
            // A title that names the kinds is not a header unless the rows line up with it.
            let lines_up = |row: &[String]| columns.delimiter != b' ' || row.len() == width;
            let is_next = |row: Vec<String>| lines_up(&row) && columns.numbers(&row).is_ok();
            let is_header =
                |line: &Line| Columns::of(words, &line.text, columns.delimiter).is_some();
            rows.any(is_next) && !is_header(&pair[1])
        };
        let delimiters = b"\t;|, ".iter().filter(|&&mark| pair[0].text.as_bytes().contains(&mark));
        let mut readings = delimiters.filter_map(|&mark| Columns::of(words, &pair[0].text, mark));
        readings.find(is_first_row).map(|columns| (at, columns))
    })
}

/// The rows of a sheet, if the lines are one.
pub(super) fn read(words: &Words, lines: &[Line]) -> Result<Option<Found>, Unreadable> {
    let Some((at, columns)) = header(words, lines) else { return Ok(None) };
    let mut is_filled = vec![false; columns.counts.len()];
    let mut found = Found::default();
    let mut steps = Vec::new();
    for (position, line) in lines.iter().enumerate().filter(|(_, line)| line.text != lines[at].text)
    {
        let cells = cells(&line.text, columns.delimiter);
        let step = columns.step.and_then(|column| tuples::number(cells.get(column)?));
        let is_total =
            TOTALS.split(' ').any(|word| cells.iter().take(2).any(|c| c.starts_with(word)));
        let (cause, looks) = match columns.numbers(&cells) {
            _ if position < at || is_total => (t!("read-not-a-row"), Looks::Remark),
            Ok(Some(numbers)) => {
                found.rows.push(columns.row(words, line.number, &cells, numbers));
                steps.push(step);
                for (is_filled, &column) in is_filled.iter_mut().zip(&columns.counts) {
                    *is_filled |= cells.get(column).is_some_and(|cell| !cell.is_empty());
                }
                continue;
            }
            Ok(None) if step == Some(0) => continue,
            Ok(None) => {
                (t!("read-not-a-row"), if step.is_some() { Looks::Garbled } else { Looks::Remark })
            }
            Err(cell) => {
                let is_row =
                    step.is_some() || cells.iter().any(|cell| tuples::number(cell).is_some());
                let looks = if is_row { Looks::Garbled } else { Looks::Remark };
                (t!("read-cell", cell = Text::quoting(cell)), looks)
            }
        };
        found.strays.push(Stray { line: line.number, cause, looks });
    }
    // An empty cell is 0, but a whole column of them is more likely a column lost.
    let mut kinds = words.puzzle.kinds.iter().zip(is_filled);
    if found.rows.len() > words.kinds() * 2
        && let Some((kind, _)) = kinds.find(|(kind, is_filled)| kind.count > 0 && !is_filled)
    {
        return Err(Unreadable::on(
            lines[at].number,
            t!("read-empty-column", kind = naming::kind(kind)),
        ));
    }
    found.notes.push(t!("read-as-sheet", line = lines[at].number));
    found.notes.extend(sort_by_step(&mut found.rows, steps));
    Ok(Some(found))
}

/// Puts the rows in order, if a sort has shuffled a complete run of step numbers.
fn sort_by_step(rows: &mut Vec<Row>, steps: Vec<Option<i64>>) -> Option<Text> {
    let steps = steps.into_iter().collect::<Option<Vec<_>>>().filter(|steps| !steps.is_sorted())?;
    let mut numbered: Vec<(i64, &Row)> = steps.into_iter().zip(&*rows).collect();
    numbered.sort_by_key(|(step, _)| *step);
    let is_run = numbered.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0);
    *rows = is_run.then(|| numbered.into_iter().map(|(_, row)| row.clone()).collect())?;
    Some(t!("read-as-sorted"))
}
