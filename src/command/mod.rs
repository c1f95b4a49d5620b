//! From text to a typed command. Nothing here knows the current puzzle, or changes anything.

mod args;
mod entry;
pub(crate) mod glossary;
mod groups;
pub(crate) mod help;
pub(crate) mod inputs;
mod parse;
pub(crate) mod syntax;
pub mod table;
mod typed;
pub(crate) mod words;

pub(crate) use args::{QUOTES, as_typed};
pub use entry::Entry;
pub(crate) use entry::Names;
pub(crate) use groups::lessons::{bare_lesson_word, unknown_lesson_word};
#[cfg(feature = "cli")]
pub(crate) use groups::model::puzzle_named;
pub(crate) use parse::{bare_move, meant_command, parse, unknown_command};
#[cfg(feature = "office")]
pub(crate) use typed::Teaching;
pub(crate) use typed::{
    Command, Destination, Export, HomeworkCommand, LessonCommand, LessonName, QuizCommand, Reach,
};
#[cfg(feature = "cli")]
pub(crate) use {entry::Extent, typed::HelpTopic};
