//! Saving a walk as a script, and running scripts.

use crate::command::session::Source;
use crate::command::table::Command;
use crate::command::{Args, Outcome, Session, files};
use crate::report::{Failure, FailureKind, Report, t};
use std::path::Path;

/// How deep scripts may run other scripts.
const MAX_NESTING: usize = 8;

pub const COMMANDS: &[Command] = &[
    Command {
        usage: "FILE [overwrite]",
        examples: &["save walk.txt", "save walk.txt overwrite"],
        words: &["overwrite"],
        takes_file: true,
        is_aside: true,
        ..Command::new("save", &["保存"], save)
    },
    Command {
        usage: "FILE",
        examples: &["save walk.txt; run walk.txt"],
        takes_file: true,
        is_aside: true,
        ..Command::new("run", &["运行"], run)
    },
];

fn save(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let path = args.path()?;
    let overwrite = args.take("overwrite");
    args.finish()?;
    let plan = session.walk.plan();
    let mut script =
        format!("# A rivercross script. Restore it with: run FILE\n{}\n", session.origin);
    for step in 1..=plan.crossings() {
        script += &format!("move {}\n", plan.crossing(step).load);
    }
    if script.len() as u64 > files::MAX_FILE_BYTES {
        return Err(
            FailureKind::Limit.because(t!("save-too-long", mib = files::MAX_FILE_BYTES >> 20))
        );
    }
    files::write(path, overwrite, |out| out.write_all(script.as_bytes()))?;
    let typed = files::as_typed(path);
    Ok(Report::saying(t!("saved", path = typed, crossings = plan.crossings())).field("file", path))
}

fn run(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let path = args.path()?;
    args.finish()?;
    session.open_script(Path::new(path))?;
    Ok(Report::default())
}

impl Session {
    /// Puts a script's commands next in line.
    fn open_script(&mut self, path: &Path) -> Result<(), Failure> {
        let text = files::read(path)?;
        let (name, full) = (path.display().to_string(), path.canonicalize().unwrap_or_default());
        let open: Vec<_> = self.sources.iter().filter_map(|source| source.file.as_ref()).collect();
        if open.iter().any(|(_, other)| *other == full) {
            return Err(FailureKind::Limit.because(t!("script-runs-itself", path = name)));
        } else if open.len() >= MAX_NESTING {
            return Err(FailureKind::Limit.because(t!("script-too-deep", most = MAX_NESTING)));
        }
        self.sources.push(Source { text, done: 0, file: Some((name, full)) });
        Ok(())
    }

    /// Runs a script, as [`stream`](Self::stream) runs a line. It stops at its first failure.
    pub fn stream_script(
        &mut self,
        path: &Path,
    ) -> Result<impl Iterator<Item = Outcome> + use<'_>, Failure> {
        self.sources.clear();
        self.open_script(path)?;
        Ok(std::iter::from_fn(|| self.run_next()))
    }
}
