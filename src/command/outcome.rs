//! What came of running commands.

use crate::report::terminal::{self, Style};
use crate::report::{Failure, Lang, Report, html, json};
use std::borrow::Cow;
use std::fmt;

/// One command and its result.
#[derive(Clone)]
pub struct Outcome {
    /// The command as it was typed.
    pub typed: String,
    /// Its report, or why it was not carried out.
    pub result: Result<Report, Failure>,
    /// The session's language once it had run.
    pub lang: Lang,
}

impl Outcome {
    /// The report, or the failure as one.
    pub fn report(&self) -> Cow<'_, Report> {
        self.result.as_ref().map_or_else(|failure| Cow::Owned(failure.report()), Cow::Borrowed)
    }

    /// The result as an HTML fragment.
    pub fn html(&self) -> String {
        html::render(&self.report(), self.lang)
    }

    /// The object that `--json` prints.
    pub fn json(&self) -> serde_json::Value {
        let mut line = Vec::new();
        json::write(&mut line, &self.result, self.lang).expect("writing to memory succeeds");
        serde_json::from_slice(&line).expect("the JSON writer writes JSON")
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&terminal::render(&self.report(), &Style::plain(self.lang)))
    }
}

/// The outcomes of some commands, in order.
#[derive(Clone)]
pub struct Transcript(pub Vec<Outcome>);

impl Transcript {
    /// Whether every command was carried out. A refused move counts as carried out.
    pub fn is_ok(&self) -> bool {
        self.0.iter().all(|outcome| outcome.result.is_ok())
    }

    /// The last command's JSON object, or null if there was no command.
    pub fn json(&self) -> serde_json::Value {
        self.0.last().map(Outcome::json).unwrap_or_default()
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Outcome::to_string).collect::<Vec<_>>().join("\n"))
    }
}
