//! Lessons, their files, their notebooks, and installing the kernel.

mod answering;
mod course;
mod files;
mod guidance;
mod install;
mod notebooks;

use rivercross::{Lang, Session};
use serde_json::Value;
use std::path::Path;
use tempfile::TempDir;

/// A path as a command takes it.
fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.display())
}

/// A folder with a lesson in it, and the lesson's name as a command takes it.
fn lesson_file(text: impl AsRef<[u8]>) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my lesson.md");
    std::fs::write(&path, text).unwrap();
    (folder, quoted(&path))
}

/// A session in which these commands have been carried out.
#[track_caller]
fn after(commands: &str) -> Session {
    let mut session = Session::new(Lang::En);
    let transcript = session.run(commands);
    assert!(transcript.is_ok(), "{transcript}");
    session
}

/// The step and the status that these commands leave the lesson in.
#[track_caller]
fn standing(session: &mut Session, commands: &str) -> (u64, String) {
    let result: Value = session.run(commands).json();
    let lesson = &result["lesson"];
    assert!(lesson.is_object(), "{result}");
    (lesson["step"].as_u64().unwrap(), lesson["status"].as_str().unwrap().into())
}
