//! From a student's text to crossings or states, with a note of every choice made on the way.
//!
//! [`source`] unwraps the text into lines. [`sheet`] or [`rows`] finds rows of numbers in them.
//! [`route`] decides whether those are loads or states, and [`listing`] takes them as a set.

mod banks;
mod credibility;
mod headings;
mod items;
pub mod listing;
mod loads;
mod numbering;
mod order;
mod path;
mod rewriting;
pub mod route;
mod rows;
mod script;
mod sheet;
mod source;
mod spots;
mod times;
mod tuples;
mod words;

pub use credibility::credible;

use crate::puzzle::{Counts, Puzzle, Side};
use crate::report::{Text, t};
use smallvec::SmallVec;
use source::Line;

/// How far down a header or a key may be.
const MAX_TITLE_LINES: usize = 30;
/// A list's marks, or times beside its loads, show themselves within this many lines.
const SAMPLE_LINES: usize = 100;

/// Numbers as they were written, which may be negative or too large.
pub type Numbers = SmallVec<[i64; 4]>;

/// The numbers as counts, if none is negative.
pub fn counts(numbers: &[i64]) -> Option<Counts> {
    numbers.iter().map(|&number| u32::try_from(number).ok()).collect()
}

/// The numbers in brackets: `(3,-1,0)`.
fn tuple(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    format!("({})", Vec::from_iter(numbers.into_iter().map(|n| n.to_string())).join(","))
}

/// The same for a message, cut short if it is long.
pub fn written(numbers: &[i64]) -> Text {
    Text::quoting(&tuple(numbers))
}

/// Why a text has no verdict.
#[derive(Clone, Debug)]
pub struct Unreadable {
    /// The line at fault, from 1, if one line is.
    pub line: Option<usize>,
    /// What is wrong and what to do.
    pub cause: Text,
}

impl Unreadable {
    fn on(line: usize, cause: Text) -> Self {
        Self { line: Some(line), cause }
    }

    fn anywhere(cause: Text) -> Self {
        Self { line: None, cause }
    }
}

/// How a row was written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `(3,1,0)`.
    Bracketed,
    /// `3 1 0`.
    Bare,
    /// `2 servants`, which can only be a load.
    Named,
}

/// One load or state, before it is known which.
#[derive(Clone)]
struct Row {
    line: usize,
    form: Form,
    numbers: Numbers,
    /// The bank that a word gives for the boat, if the row is a state.
    boat: Option<Side>,
    /// The bank that words or arrows say it leaves from, if the row is a load.
    leaves: Option<Side>,
    /// Whether its line calls it unsafe.
    is_denied: bool,
    /// Whether its line begins with words that were not understood.
    has_caption: bool,
    /// Whether it is a lone dash: no passenger, an empty bank, or only a rule across the page.
    is_dash: bool,
}

impl Row {
    fn new(line: usize, form: Form, numbers: Numbers) -> Self {
        Self {
            line,
            form,
            numbers,
            boat: None,
            leaves: None,
            is_denied: false,
            has_caption: false,
            is_dash: false,
        }
    }
}

/// A line that gave no row, or gave rows unlike the rest.
struct Stray {
    line: usize,
    cause: Text,
    looks: Looks,
}

/// What a stray line looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Looks {
    /// A title, a name or a comment.
    Remark,
    /// Words that may be a load in a plan written with names.
    Worded,
    /// A load or state with a slip in it.
    Garbled,
}

/// What the lines of a text hold.
#[derive(Default)]
struct Found {
    rows: Vec<Row>,
    strays: Vec<Stray>,
    /// Words between two tuples that are no load. Between loads they may be a lost crossing.
    gaps: Vec<Stray>,
    /// Whether the rows were drawn as both banks, so that they can be no loads.
    are_drawn: bool,
    /// What was assumed in reading them.
    notes: Vec<Text>,
}

impl Found {
    fn in_lines(puzzle: &Puzzle, lines: Vec<Line>, is_plan: bool) -> Result<Self, Unreadable> {
        let words = words::Words::of(puzzle);
        let found = match sheet::read(&words, &lines)? {
            Some(found) => found,
            None => rows::read(&words, lines, is_plan)?,
        };
        if !found.rows.is_empty() {
            return Ok(found);
        }
        Err(match found.strays.into_iter().find(|stray| stray.looks != Looks::Remark) {
            Some(stray) => Unreadable::on(stray.line, stray.cause),
            None if is_plan => Unreadable::anywhere(t!("read-no-plan", start = puzzle.start())),
            None => Unreadable::anywhere(t!("read-no-states", start = puzzle.start())),
        })
    }

    /// The most common number of numbers in a row. Of equals, one that `fits` is preferred.
    fn usual_width(&self, fits: impl Fn(usize) -> bool) -> usize {
        let mut widths: Vec<usize> = self.rows.iter().map(|row| row.numbers.len()).collect();
        widths.sort_unstable();
        let runs = widths.chunk_by(|a, b| a == b);
        runs.max_by_key(|run| (run.len(), fits(run[0]))).map_or(0, |run| run[0])
    }

    /// The width of the rows that may be states. Loads and right banks may be written beside them.
    fn state_width(&self, kinds: usize) -> usize {
        let with_boat = self.rows.iter().filter(|row| row.numbers.len() == kinds + 1).count();
        match self.usual_width(|width| width == kinds || width == kinds + 1) {
            width if width == kinds && with_boat > 1 && with_boat * 3 >= self.rows.len() => {
                kinds + 1
            }
            width => width,
        }
    }

    /// Keeps the rows that `keep` accepts and returns the others.
    fn keep(&mut self, keep: impl Fn(&Row) -> bool) -> Vec<Row> {
        self.rows.extract_if(.., |row| !keep(row)).collect()
    }

    /// Counts a row as stray because the others have `width` numbers.
    fn reject(&mut self, row: &Row, width: usize) {
        let cause = t!("read-other-width", row = written(&row.numbers), width = width);
        // A date or a student's number is no attempt at a row.
        let is_large = row.numbers.iter().any(|number| number.abs() >= 1000);
        let looks = if is_large { Looks::Remark } else { Looks::Garbled };
        self.strays.push(Stray { line: row.line, cause, looks });
    }

    /// Counts the first line's rows as a remark.
    fn pass_over_first_line(&mut self) {
        let line = self.rows[0].line;
        self.keep(|row| row.line != line);
        self.strays.push(Stray { line, cause: Text::EMPTY, looks: Looks::Remark });
    }

    /// Says which lines were passed over, if any were.
    fn skipped(&self) -> Option<Text> {
        let mut lines: Vec<usize> = self.strays.iter().map(|stray| stray.line).collect();
        lines.sort_unstable();
        lines.dedup();
        let count = lines.len();
        let lines = Text::abridged(t!("list-comma"), lines.into_iter().collect(), 6);
        (count > 0).then(|| t!("read-skipped", lines = lines, count = count))
    }
}
