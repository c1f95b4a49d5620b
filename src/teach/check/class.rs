//! The marks of a whole class: a row for each file.

use super::{Mark, Unmarked, Verdict};
use crate::report::{Cell, Failure, Field, Report, Table, Text, Tone, t};
use std::collections::BTreeMap;

/// One file and what came of marking it.
#[derive(Clone)]
pub struct Paper {
    /// The file's name.
    pub file: String,
    /// Its mark, or why it has none.
    pub outcome: Result<Mark, Unmarked>,
}

/// The names of the columns of [`Paper::record`], the same in both languages.
pub fn columns(of_states: bool) -> [&'static str; 9] {
    let size = if of_states { "states" } else { "crossings" };
    ["file", "verdict", size, "cost", "step", "line", "mistakes", "reason", "reading"]
}

impl Paper {
    /// Its full report, which names the file.
    pub fn report(self) -> Result<Report, Failure> {
        match self.outcome {
            Ok(mark) => Ok(mark.report.field("file", self.file)),
            Err(unmarked) => Err(unmarked.failure(Some(&self.file))),
        }
    }

    fn verdict(&self) -> &'static str {
        self.outcome.as_ref().map_or("unreadable", |mark| mark.verdict.name())
    }

    fn line(&self) -> Option<usize> {
        match &self.outcome {
            Ok(mark) => mark.line,
            Err(Unmarked::Unreadable(unreadable)) => unreadable.line,
            Err(Unmarked::Failed(_)) => None,
        }
    }

    fn reason(&self) -> Text {
        match &self.outcome {
            Ok(mark) => mark.reason.clone(),
            Err(Unmarked::Unreadable(unreadable)) => unreadable.cause.clone(),
            Err(Unmarked::Failed(failure)) => failure.message.clone(),
        }
    }

    /// Its row of a spreadsheet.
    pub fn record(&self) -> [Text; 9] {
        let mark = self.outcome.as_ref().ok();
        let number = |number: Option<usize>| number.map_or(Text::EMPTY, Text::from);
        [
            (&self.file).into(),
            self.verdict().into(),
            number(mark.map(|mark| mark.size)),
            mark.and_then(|mark| mark.cost).map_or(Text::EMPTY, Text::from),
            number(mark.and_then(|mark| mark.step)),
            number(self.line()),
            mark.map_or(Text::EMPTY, |mark| mark.mistakes.join(" ").into()),
            self.reason(),
            mark.map_or(Text::EMPTY, |mark| mark.reading.clone()),
        ]
    }

    fn row(&self) -> Vec<Cell> {
        let (tone, note) = match (&self.outcome, self.line()) {
            (Ok(mark @ Mark { step: Some(step), .. }), _) => {
                (Tone::Bad, t!("class-step", step = *step, reason = &mark.reason))
            }
            (Ok(Mark { verdict: Verdict::Wrong, reason, .. }), _) => (Tone::Bad, reason.clone()),
            (Ok(Mark { verdict: Verdict::Incomplete, .. }), _) => (Tone::Notice, Text::EMPTY),
            (Ok(_), _) => (Tone::Good, Text::EMPTY),
            (Err(_), Some(line)) => {
                (Tone::Notice, t!("class-line", line = line, reason = self.reason()))
            }
            (Err(_), None) => (Tone::Notice, self.reason()),
        };
        let [file, _, size, ..] = self.record();
        vec![
            file.into(),
            tone.of(t!("check-verdict", verdict = self.verdict())),
            size.into(),
            note.into(),
        ]
    }

    fn field(&self) -> Field {
        let facts = match &self.outcome {
            Ok(mark) => mark.report.fields.clone(),
            Err(_) => vec![("verdict", self.verdict().into()), ("line", self.line().into())],
        };
        let own = [("file", self.file.as_str().into()), ("reason", self.reason().into())];
        Field::Object(own.into_iter().chain(facts).collect())
    }
}

/// A table of the marks, with `page` rows to a page, and how many got each verdict.
pub fn report(papers: &[Paper], of_states: bool, page: usize) -> Report {
    let mut tally = BTreeMap::new();
    for paper in papers {
        let order = paper.outcome.as_ref().map(|mark| mark.verdict).map_err(|_| ());
        tally.entry(order).or_insert((paper.verdict(), 0usize)).1 += 1;
    }
    let share = |&(verdict, count): &(&str, usize)| {
        t!("class-share", verdict = t!("check-verdict", verdict = verdict), count = count)
    };
    let shares = Text::join(t!("list-comma"), tally.values().map(share));
    let size = if of_states { t!("class-states") } else { t!("class-crossings") };
    let header = [t!("class-file"), t!("column-verdict"), size, t!("class-note")];
    Report::default()
        .table(Table::new(header, papers.iter().map(Paper::row).collect()).paged(page))
        .say(t!("class-summary", files = papers.len(), shares = shares))
        .field("files", Field::list(papers.iter().map(Paper::field)))
        .explained_as(t!("class-explained"))
}
