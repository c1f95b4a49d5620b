//! `save` and `run`.

use super::Session;
use super::response::Said;
#[cfg(feature = "cli")]
use super::{Outcome, queue::Queue};
use crate::command::Destination;
use crate::command::syntax::MAX_COMMAND_BYTES;
use crate::report::{Failure, FailureKind, t};
use crate::store::{MAX_FILE_BYTES, require_format};
use std::path::Path;

/// The version of the scripts' format, which their first line gives after `MARK`.
const FORMAT: u64 = 1;
const MARK: &str = "# rivercross script, format ";

/// Whether `save` wrote this, in this release or the first.
#[cfg(feature = "page")]
pub(crate) fn is_saved_script(text: &str) -> bool {
    text.starts_with(MARK) || text.starts_with("# A rivercross script.")
}

impl Session {
    pub(super) fn save(&self, file: &Destination) -> Result<Said, Failure> {
        if self.workspace.origin().is_empty() {
            return Err(Failure::unavailable(t!("export-no-file")));
        }
        let lines = self.workspace.script();
        let script = format!("{MARK}{FORMAT}. Restore it with: run FILE\n{}\n", lines.join("\n"));
        if script.len() > MAX_FILE_BYTES {
            return Err(FailureKind::Limit.because(t!("save-too-long", mib = MAX_FILE_BYTES >> 20)));
        }
        if lines.iter().any(|line| line.len() > MAX_COMMAND_BYTES) {
            return Err(FailureKind::Limit
                .because(t!("save-puzzle-too-long", mib = MAX_COMMAND_BYTES >> 20)));
        }
        self.store.save(&file.path, script.as_bytes(), file.overwrite)?;
        Ok(Said::Saved { path: file.path.clone(), moves: lines.len() - 1 })
    }

    pub(super) fn open_script(&mut self, path: impl AsRef<Path>) -> Result<(), Failure> {
        let (path, text) = (path.as_ref(), self.store.text(&path)?);
        let name = path.display().to_string();
        let format = text
            .strip_prefix(MARK)
            .and_then(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
        require_format(format, FORMAT).map_err(|Failure { kind, message, .. }| {
            kind.because(t!("file-unreadable", path = &name, cause = message))
        })?;
        self.queue.push_script(text, &name, self.store.canonical(path))
    }

    /// Runs a script, as [`stream`](Self::stream) runs a line.
    #[cfg(feature = "cli")]
    pub(crate) fn stream_script(
        &mut self,
        path: &Path,
    ) -> Result<impl Iterator<Item = Outcome> + use<'_>, Failure> {
        (self.queue, self.is_over) = (Queue::default(), false);
        self.open_script(path)?;
        Ok(std::iter::from_fn(|| self.run_next()))
    }
}
