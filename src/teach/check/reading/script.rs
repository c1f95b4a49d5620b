//! The commands that a saved script or a pasted session has around its moves. None is ever run.

use crate::puzzle::builtin::Builtin;
use crate::puzzle::{Kind, Puzzle, Spec, file};
use crate::report::{Text, t};
use crate::teach::notation::normalise;
use crate::teach::puzzles;

/// Whether the line is a command that makes no crossing and can be passed over.
///
/// Fails if it sets up another puzzle, or takes crossings back.
pub(super) fn is_preamble(puzzle: &Puzzle, line: &str) -> Result<bool, Text> {
    let line = line.trim();
    let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let named = match command.to_lowercase().as_str() {
        "undo" | "redo" | "reset" | "撤销" | "重做" | "重置" => {
            return Err(t!("read-takes-back", command = command));
        }
        "show" | "explain" | "history" | "check" | "hint" | "moves" | "solve"
            if rest.is_empty() =>
        {
            return Ok(true);
        }
        "load" | "载入" if rest.starts_with('{') => file::read_inline(rest).ok().map(Puzzle::new),
        "load" | "载入" => builtin(&normalise(rest)),
        "new" | "新建" => builtin(&format!("merchants {}", normalise(rest))),
        _ => None,
    };
    match named {
        Some(named) if !plays_alike(&named, puzzle) => {
            Err(t!("read-other-puzzle", command = Text::quoting(line)))
        }
        named => Ok(named.is_some()),
    }
}

fn builtin(words: &str) -> Option<Puzzle> {
    let mut words = words.split_whitespace();
    let builtin = Builtin::find(words.next()?)?;
    let numbers: Vec<u32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    puzzles::with_numbers(builtin, &numbers).ok()
}

/// Whether two puzzles differ in nothing but their words.
fn plays_alike(one: &Spec, other: &Spec) -> bool {
    let numbers = |kind: &Kind| (kind.count, kind.rows, kind.weight, kind.time);
    (one.seats, one.max_weight, &one.rules) == (other.seats, other.max_weight, &other.rules)
        && one.kinds.iter().map(numbers).eq(other.kinds.iter().map(numbers))
}
