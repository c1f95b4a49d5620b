//! Which command a line means, even if it names none.

use super::groups::{lessons, play};
use super::table::{self, Command};
use super::{Session, syntax};
use crate::report::{Failure, Lang, Text, t};
use crate::teach::{narration, notation};

impl Session {
    /// The command meant, and its arguments. A load by itself is a move.
    pub fn recognise<'a>(&self, typed: &'a str) -> Result<(&'static Command, &'a str), Failure> {
        let by_name = |name| table::find(name).expect("a command of the table");
        match syntax::head(typed) {
            // As in Jupyter, `bfs?` asks about `bfs`. But `why?` is a question already.
            Some((command, "?" | "？")) if command.name != "explain" => {
                return Ok((by_name("help"), command.name));
            }
            Some(named) => return Ok(named),
            None if Lang::named(typed).is_some() => return Ok((by_name("lang"), typed)),
            None => {}
        }
        if let Some(command) = lessons::unnamed_command(self, typed) {
            return Ok((command, typed));
        }
        let text = notation::normalise(typed);
        let opens_like_a_load = text.starts_with(|c: char| c.is_ascii_digit() || "([-".contains(c));
        // A stray letter or two is more likely a slip than a passenger.
        let is_stray = text.len() < 3 && text.chars().all(|c| c.is_ascii_alphabetic());
        if opens_like_a_load || (!is_stray && narration::spoken_move(self.puzzle(), &text).is_ok())
        {
            return Ok((&play::MOVE, typed));
        }
        Err(unknown_command(&text))
    }
}

fn first_word(text: &str) -> &str {
    let word = text.split(|c: char| !c.is_alphabetic()).next().filter(|word| !word.is_empty());
    word.unwrap_or(text)
}

/// The command that a misspelt line most likely meant.
pub(super) fn meant_command(text: &str) -> Option<&'static str> {
    let (word, names) = (first_word(text), || table::names().map(|(name, _)| name));
    notation::nearest(word, names())
        .or_else(|| names().find(|name| word.len() > 1 && name.starts_with(word)))
}

/// Says that a word is no command, and which it may have meant.
pub(super) fn unknown_command(text: &str) -> Failure {
    if matches!(first_word(text), "clear" | "clc" | "cls" | "清屏") {
        return Failure::syntax(t!("command-clear"));
    }
    let typed = Text::quoting(first_word(text));
    Failure::syntax(match meant_command(text) {
        Some(meant) => t!("command-misspelt", typed = typed, meant = meant),
        None => t!("command-unknown", typed = typed),
    })
}
