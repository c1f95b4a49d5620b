//! What could be typed next.

use super::{Session, syntax, table};
use crate::teach::notation;

/// Ways to finish the word before the cursor.
#[derive(Debug, PartialEq, Eq)]
pub struct Completion {
    /// The byte at which that word starts.
    pub start: usize,
    /// Whole words to put in its place.
    pub candidates: Vec<String>,
    /// Whether a file's name would do as well.
    pub takes_file: bool,
}

impl Session {
    /// Completes the text before the cursor.
    pub fn complete(&self, before: &str) -> Completion {
        let statement = before.rsplit([';', '；', '\n']).next().unwrap_or_default().trim_start();
        let word = statement.rsplit([' ', '\u{3000}', ',', '，']).next().unwrap_or_default();
        let command = syntax::head(statement).filter(|_| word.len() < statement.len());
        let mut candidates: Vec<String> = match command {
            Some((command, _)) => command
                .words
                .iter()
                .map(|&word| word.into())
                .chain((command.more_words)(self))
                .collect(),
            None if word.is_ascii() => {
                table::commands().map(|command| command.name.into()).collect()
            }
            None => table::names().map(|(name, _)| name.into()).collect(),
        };
        let typed = notation::normalise(word);
        candidates.retain(|candidate| candidate.starts_with(&typed));
        candidates.sort();
        candidates.dedup();
        let takes_file = command.is_some_and(|(command, _)| command.takes_file);
        Completion { start: before.len() - word.len(), candidates, takes_file }
    }
}
