//! The commands that have been carried out, kept for `export FILE.ipynb`.

use crate::command::{Command, Reach};
use crate::course::Workspace;
use crate::report::{Failure, FailureKind, Lang, t};

/// The most commands that are kept, and the most bytes of them.
const MAX_COMMANDS: usize = 2000;
const MAX_BYTES: usize = 4 << 20;

pub(super) struct Journal {
    commands: Vec<String>,
    bytes: usize,
    /// The language that the sitting began in.
    pub lang: Lang,
}

impl Journal {
    pub(crate) fn new(lang: Lang) -> Self {
        Self { commands: Vec::new(), bytes: 0, lang }
    }

    fn is_overfull(&self) -> bool {
        self.commands.len() > MAX_COMMANDS || self.bytes > MAX_BYTES
    }

    /// Keeps a command, which has left the workspace as it now is.
    pub(crate) fn record(&mut self, command: &Command, typed: &str, workspace: &Workspace) {
        let kept = match command {
            _ if self.is_overfull() => return,
            Command::Quit => return,
            // These are spelt out, so that the notebook can travel without their files.
            Command::Load(_) => workspace.origin().into(),
            Command::Resume => workspace.script().join("\n"),
            Command::Rust(_) => typed.into(),
            // "Run All" must write no file.
            _ if command.reach() != Reach::Inside => return,
            _ => typed.into(),
        };
        self.commands.push(kept);
        self.bytes += self.commands.last().map_or(0, String::len);
    }

    /// Every command, if there are some and not too many.
    pub(crate) fn commands(&self) -> Result<&[String], Failure> {
        if self.is_overfull() {
            let cause = t!("ipynb-too-many", most = MAX_COMMANDS, mib = MAX_BYTES >> 20);
            Err(FailureKind::Limit.because(cause))
        } else if self.commands.is_empty() {
            Err(Failure::unavailable(t!("ipynb-nothing")))
        } else {
            Ok(&self.commands)
        }
    }
}
