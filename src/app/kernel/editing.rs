//! Help while a cell is typed. Jupyter counts its cursor in code points, and Rust in bytes.

use crate::app::repl;
use crate::command::table::{self, Extent};
use crate::command::{Session, syntax};
use crate::teach::lesson::ipynb;
use serde_json::{Value, json};

fn byte_at(code: &str, cursor: usize) -> usize {
    code.char_indices().nth(cursor).map_or(code.len(), |(at, _)| at)
}

pub fn complete(session: &Session, code: &str, cursor: usize) -> Value {
    let before = &code[..byte_at(code, cursor)];
    let (start, matches) =
        repl::complete(session, before, before.len()).unwrap_or((before.len(), Vec::new()));
    json!({
        "status": "ok",
        "matches": matches,
        "cursor_start": before[..start].chars().count(),
        "cursor_end": before.chars().count(),
        "metadata": {},
    })
}

/// The command that the byte `at` is in, or else the one before it.
fn command_at(code: &str, at: usize) -> &str {
    let (mut found, mut rest) = ("", code);
    while !rest.is_empty() && code.len() - rest.len() <= at {
        let (typed, after) = syntax::split_command(rest, false);
        found = if typed.is_empty() { found } else { typed };
        rest = after;
    }
    found
}

pub fn inspect(session: &Session, code: &str, cursor: usize) -> Value {
    let typed = command_at(code, byte_at(code, cursor));
    let help =
        session.recognise(typed).ok().filter(|_| !typed.is_empty()).map(|(command, rest)| {
            let asked_about = table::find(rest.trim()).filter(|_| command.name == "help");
            ipynb::bundle(&asked_about.unwrap_or(command).help(), session.lang())
        });
    json!({
        "status": "ok",
        "found": help.is_some(),
        "data": help.unwrap_or(json!({})),
        "metadata": {},
    })
}

/// Whether Enter in a console should run the text or begin another line.
pub fn is_complete(session: &Session, code: &str) -> Value {
    let mut is_open = false;
    for typed in Session::split(code) {
        let Ok((command, rest)) = session.recognise(typed) else {
            return json!({ "status": "invalid" });
        };
        is_open = match command.extent {
            Extent::Statement => false,
            Extent::Paste if rest.contains('\n') => true,
            _ => rest.matches(['(', '[', '{']).count() > rest.matches([')', ']', '}']).count(),
        };
    }
    // An empty line ends whatever is open.
    let ends_blank = code.rsplit_once('\n').is_some_and(|(_, last)| last.trim().is_empty());
    match is_open && !ends_blank {
        true => json!({ "status": "incomplete", "indent": "" }),
        false => json!({ "status": "complete" }),
    }
}
