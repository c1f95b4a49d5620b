//! `lesson`, and the lesson in progress.

use crate::command::Session;
use crate::command::table::Command;
use crate::report::Report;

pub const COMMANDS: &[Command] = &[];

/// The lesson in progress.
#[derive(Default)]
pub struct Course {}

/// Sees each command that was carried out, and may add to its report.
pub fn observe(_session: &mut Session, _command: &Command, _typed: &str, report: Report) -> Report {
    report
}

/// The command that a bare Enter stands for in the lesson, if any.
pub fn on_enter(_session: &mut Session) -> Option<String> {
    None
}
