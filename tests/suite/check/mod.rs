//! Checking students' plans and tables.

mod agreement;
mod entries;
mod files;
mod kinds;
mod marking;
mod notations;
mod other_puzzles;
mod printouts;
mod properties;
mod random;
mod round_trips;
mod tables;
mod traces;
mod unreadable;
mod verdicts;
mod writing;

use rivercross::{Lang, Session};
use serde_json::Value;

/// A best plan for the classic puzzle that is not the one `solve` prints.
const LOADS: [[i32; 2]; 11] =
    [[0, 2], [0, 1], [0, 2], [0, 1], [2, 0], [1, 1], [2, 0], [0, 1], [0, 2], [1, 0], [1, 1]];

/// The JSON of `COMMAND FILE` after `setup`, for a file with these bytes.
fn run_on(setup: &str, command: &str, content: impl AsRef<[u8]>) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("work.txt");
    std::fs::write(&path, content).unwrap();
    Session::new(Lang::En).run(&format!("{setup}\n{command} \"{}\"", path.display())).json()
}

fn moves(result: &Value) -> &Value {
    result.get("crossings").unwrap_or(&result["moves"])
}

/// `optimal 11`, `invalid at 3`, or `line 4` for a file that cannot be read.
fn gist(result: &Value) -> String {
    match result["verdict"].as_str() {
        Some("invalid") => format!("invalid at {}", result["step"]),
        Some(verdict) => format!("{verdict} {}", moves(result)),
        None => match said(result).split_once(", line ") {
            Some((_, rest)) => format!("line {}", rest.split(':').next().unwrap()),
            None => "unreadable".into(),
        },
    }
}

/// The screen or the error, with single spaces.
fn said(result: &Value) -> String {
    let message = result["message"].as_str().or(result["error"]["message"].as_str());
    message.unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Asserts the gist of each text's verdict, and reports every one that differs.
#[track_caller]
fn assert_gists<T: AsRef<str>>(setup: &str, cases: impl IntoIterator<Item = (T, &'static str)>) {
    let mut wrong = String::new();
    for (text, expected) in cases {
        let result = run_on(setup, "check", text.as_ref());
        if gist(&result) != expected {
            wrong += &format!("\n{}\nshould be {expected}: {}\n", text.as_ref(), said(&result));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
