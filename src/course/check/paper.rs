//! Work as it is handed in: text, or a file's name and bytes. Nothing here touches the disk.

use super::trace::Traced;
use super::{Mark, Unmarked, Verdict, cast, plans, script, states, trace};
use crate::notation::{Cast, Document, Unreadable, decode, plan, table};
use crate::puzzle::{Halt, Solver};
use crate::report::{Failure, FailureKind, t};
use crate::search::Cancel;
use std::fmt;

/// The most bytes in a student's text.
pub(crate) const MAX_BYTES: usize = 4 << 20;

/// What the work is meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// A plan, or the answer that there is none.
    Plan,
    /// A table of the legal states.
    States,
    /// The states that a search expanded: this search, or any.
    Trace(Option<Traced>),
}

/// One file and what came of marking it.
#[derive(Clone, Debug)]
pub(crate) struct Paper {
    /// The file's name, after its archive's if it has one.
    pub file: String,
    /// Its mark, or why it has none.
    pub outcome: Result<Mark, Unmarked>,
}

impl Paper {
    /// The name of its verdict, or `unreadable`.
    pub(crate) fn verdict(&self) -> &'static str {
        self.outcome.as_ref().map_or("unreadable", |mark| mark.verdict.name())
    }

    /// Its mark, or a failure that says why it has none.
    pub(crate) fn checked(&self) -> Result<super::Checked, Failure> {
        let mark = self.outcome.clone().map_err(|why| why.failure(Some(&self.file)))?;
        Ok(super::Checked::File(self.file.clone(), mark))
    }

    /// The line at fault.
    pub(crate) fn line(&self) -> Option<usize> {
        match &self.outcome {
            Ok(mark) => mark.line(),
            Err(Unmarked::Unreadable(unreadable)) => unreadable.line,
            Err(Unmarked::Failed(_)) => None,
        }
    }
}

/// Whether a file or folder with this name is left by a system or an editor, and is nobody's work.
pub(crate) fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with(['.', '~'])
        || name.ends_with('~')
        || ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "__pycache__"]
            .contains(&&name[..])
}

/// Marks any number of pieces of work on one puzzle.
pub(crate) struct Marker<'a> {
    solver: &'a Solver,
    cast: Cast,
    subject: Subject,
    key: &'a str,
    cancel: Cancel<'a>,
}

impl fmt::Debug for Marker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Marker").field("subject", &self.subject).finish_non_exhaustive()
    }
}

impl<'a> Marker<'a> {
    /// `key` is read before each text, as in `duck = goat; (servants, merchants, boat)`.
    pub(crate) fn new(
        solver: &'a Solver,
        subject: Subject,
        key: &'a str,
        cancel: Cancel<'a>,
    ) -> Self {
        Self { solver, cast: cast::cast(&**solver.model()), subject, key, cancel }
    }

    /// What the size of a piece of work counts.
    pub(crate) fn unit(&self) -> &'static str {
        if self.subject == Subject::Plan { self.solver.model().terms().moves } else { "states" }
    }

    /// Marks a text by the solver's rules. It is only ever data.
    pub(crate) fn text(&self, text: &str) -> Result<Mark, Unmarked> {
        if text.len() > MAX_BYTES {
            return Err(too_large().into());
        } else if text.contains('\0')
            || ["PK\u{3}\u{4}", "%PDF", "{\\rtf"].iter().any(|m| text.starts_with(m))
        {
            return Err(Unreadable::anywhere(t!("read-not-text")).into());
        }
        let model = self.solver.model();
        let text = script::without_setup(&**model, text)?;
        let document = |variables| Document::new(&self.cast, &text, self.key, variables);
        match self.subject {
            Subject::Trace(search) => trace::mark(
                model,
                &document(crate::notation::trace::VARIABLES).trace()?,
                search,
                self.cancel,
            ),
            Subject::Plan => {
                let document = document(plan::VARIABLES);
                let mark = plans::mark(self.solver, &document, self.cancel);
                let could_be_a_trace = match &mark {
                    Ok(mark) => mark.verdict == Verdict::Invalid,
                    Err(why) => matches!(why, Unmarked::Unreadable(_)),
                };
                let Some(list) = could_be_a_trace.then(|| document.trace().ok()).flatten() else {
                    return mark;
                };
                let jumps = trace::jumps_back(model, &list);
                let traced = (jumps > 0).then(|| trace::mark(model, &list, None, self.cancel).ok());
                // One slip can make a plan look like a search, and so can a log above a plan.
                match (jumps, traced.flatten().filter(|traced| traced.verdict.passes())) {
                    (2.., Some(traced)) => Ok(traced),
                    (2.., _) | (_, Some(_)) => {
                        Err(Unreadable::anywhere(t!("read-plan-or-trace")).into())
                    }
                    _ => mark,
                }
            }
            Subject::States => states::mark(self.solver, &document(table::VARIABLES), self.cancel),
        }
    }

    /// Marks a file, or each file of a zip archive. Only cancelling fails it.
    pub(crate) fn file(
        &self,
        name: &str,
        bytes: &Result<Vec<u8>, Failure>,
    ) -> Result<Vec<Paper>, Failure> {
        let mut papers = Vec::new();
        let mut mark = |file: String, text: Result<String, Unmarked>| {
            let outcome = text.and_then(|text| self.text(&text));
            let is_stopped =
                matches!(&outcome, Err(Unmarked::Failed(f)) if f.kind == FailureKind::Interrupted);
            papers.push(Paper { file, outcome });
            if is_stopped || !(self.cancel)(0) {
                Err(Failure::from(Halt::Interrupted))
            } else {
                Ok(())
            }
        };
        each_text(name, bytes, &mut mark).map(|()| papers)
    }
}

/// Takes each file's name and text. A failure stops the reading.
pub(crate) type Sink<'s> =
    &'s mut dyn FnMut(String, Result<String, Unmarked>) -> Result<(), Failure>;

/// Reads a file, or each file of a zip archive.
pub(crate) fn each_text(
    name: &str,
    bytes: &Result<Vec<u8>, Failure>,
    sink: Sink,
) -> Result<(), Failure> {
    match bytes {
        #[cfg(feature = "office")]
        Ok(bytes) if super::office::is_zip(bytes) => super::office::unpack(name, bytes, sink),
        Ok(bytes) => sink(name.into(), plain_text(bytes).map_err(Unmarked::from)),
        Err(failure) => sink(name.into(), Err(failure.clone().into())),
    }
}

pub(crate) fn plain_text(bytes: &[u8]) -> Result<String, Failure> {
    // UTF-16 takes twice the room of the same text in UTF-8.
    if bytes.len() > 2 * MAX_BYTES { Err(too_large()) } else { Ok(decode(bytes)) }
}

pub(crate) fn too_large() -> Failure {
    FailureKind::Limit.because(t!("check-too-large", mib = MAX_BYTES >> 20))
}
