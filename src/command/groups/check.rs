//! `check`.

use crate::command::table::{Command, Extent};
use crate::command::{Args, Session, files};
use crate::puzzle::{Halt, State};
use crate::report::{Failure, FailureKind, Report, Table, t};
use crate::teach::check::class::{self, Paper};
use crate::teach::check::{self, Mark, Unmarked};
use std::fs;
use std::path::{Path, PathBuf};

/// How far into a folder's folders files are looked for.
const MAX_FOLDER_DEPTH: usize = 4;

pub const COMMANDS: &[Command] = &[Command {
    usage: "[states] [PLAN | FILE | FOLDER]",
    examples: &[
        "check",
        "check 1m1c, 1m, 2c, 1c",
        "check (3,3,1) -> (3,1,0) -> (3,2,1) -> (2,1,0)",
        "check states (0,0) (0,3) (1,1) (2,1) (3,3)",
    ],
    words: &["states"],
    takes_file: true,
    extent: Extent::Paste,
    ..Command::new("check", &["检查", "批改"], run)
}];

fn run(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let of_states =
        args.take_as(|word| ["states", "状态表"].contains(&word).then_some(())).is_some();
    let rest = args.rest();
    if rest.is_empty() && of_states {
        return Err(args.refuse(t!("check-which-states")));
    } else if rest.is_empty() {
        let states: Vec<State> = session.walk.plan().states().collect();
        let report = check::path(&session.truth, &states, &*session.watch)?.report;
        return Ok(if states.len() == 1 { report.tip(t!("check-nothing-yet")) } else { report });
    }
    let path = match rest {
        _ if Path::new(rest).exists() => rest,
        _ if names_file(rest) => args.path().and_then(|path| args.finish().map(|()| path))?,
        _ => {
            let mark = session.mark_text(rest, of_states);
            return mark.map(|mark| mark.report).map_err(|unmarked| unmarked.failure(None));
        }
    };
    if !Path::new(path).is_dir() {
        return session.mark_file(Path::new(path), of_states).report();
    }
    let mut papers = Vec::new();
    for file in Session::files_to_mark(Path::new(path))? {
        if !(session.watch)(0) {
            return Err(Halt::Interrupted.into());
        }
        papers.push(session.mark_file(&file, of_states));
    }
    Ok(class::report(&papers, of_states, Table::PAGE))
}

/// Whether one line that is no existing file was meant as a file's name, and not as a plan.
fn names_file(text: &str) -> bool {
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_extension = (1..=4).contains(&extension.len())
        && extension.starts_with(|c: char| c.is_ascii_alphabetic())
        && extension.bytes().all(|b| b.is_ascii_alphanumeric());
    let is_quoted = text.starts_with(['"', '“']) && text.matches(['"', '“', '”']).count() == 2;
    let is_path = text.contains(['/', '\\']) && !text.contains([' ', ',']);
    !text.contains(['\n', '\r']) && (is_extension || is_quoted || is_path)
}

impl Session {
    fn mark_text(&self, text: &str, of_states: bool) -> Result<Mark, Unmarked> {
        let mark = if of_states { check::states } else { check::plan };
        mark(&self.truth, text, &*self.watch)
    }

    /// Marks a student's plan, or table of states, by the true rules. The file is only ever data.
    pub fn mark_file(&self, path: &Path, of_states: bool) -> Paper {
        let text = files::read(path).map_err(Unmarked::from);
        let outcome = text.and_then(|text| self.mark_text(&text, of_states));
        Paper { file: path.display().to_string(), outcome }
    }

    /// The files in a folder and its folders, by name and without hidden ones; or the file itself.
    pub fn files_to_mark(path: &Path) -> Result<Vec<PathBuf>, Failure> {
        let mut files = Vec::new();
        gather(path.into(), MAX_FOLDER_DEPTH, &mut files);
        if files.is_empty() {
            let folder = path.display().to_string();
            return Err(FailureKind::File.because(t!("check-empty-folder", folder = folder)));
        }
        Ok(files)
    }
}

fn gather(path: PathBuf, depth: usize, files: &mut Vec<PathBuf>) {
    // A folder that is too deep or cannot be listed gets a row that says it is no ordinary file.
    let Some(entries) = fs::read_dir(&path).ok().filter(|_| depth > 0) else {
        return files.push(path);
    };
    let is_shown = |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut entries: Vec<PathBuf> =
        entries.flatten().filter(is_shown).map(|entry| entry.path()).collect();
    // Reading a pipe or a device might never end.
    entries.retain(|entry| entry.is_file() || entry.is_dir() || !entry.exists());
    entries.sort();
    entries.into_iter().for_each(|entry| gather(entry, depth - 1, files));
}
