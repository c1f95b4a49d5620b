//! Running a notebook's cell.

use crate::command::{Outcome, Session, syntax};
use crate::report::{Report, Tone, t};

/// The most results that one cell shows before its last. A page cannot hold a long script's.
const MAX_RESULTS: usize = 200;

impl Session {
    /// The commands in some text, in order.
    pub fn split(mut text: &str) -> impl Iterator<Item = &str> {
        let next = move || {
            let (typed, rest) = (!text.is_empty()).then(|| syntax::split_command(text, false))?;
            text = rest;
            Some(typed)
        };
        std::iter::from_fn(next).filter(|typed| !typed.is_empty())
    }

    /// Runs a cell as the kernel does: up to its first failure, since the rest may depend on it.
    /// `show` gets each outcome as it comes, and whether it is the last.
    pub fn run_cell(&mut self, code: &str, mut show: impl FnMut(Outcome, bool)) {
        let mut next = self.stream(code).next();
        let mut earlier = 0;
        while let Some(outcome) = next {
            let mut waiting = self.sources.iter().flat_map(|it| Self::split(&it.text[it.done..]));
            let is_last = outcome.result.is_err() || self.is_over || waiting.next().is_none();
            drop(waiting);
            if is_last && earlier > MAX_RESULTS {
                let notice = t!("cell-shortened", count = earlier - MAX_RESULTS);
                let result = Ok(Report::default().line(Tone::Notice, notice));
                show(Outcome { typed: String::new(), result, lang: self.lang }, false);
            }
            if is_last || earlier < MAX_RESULTS {
                show(outcome, is_last);
            }
            earlier += 1;
            next = if is_last { None } else { self.run_next() };
        }
    }
}
