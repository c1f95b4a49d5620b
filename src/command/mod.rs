//! From a line of text to a report: reading commands, the command table, and the [`Session`].

mod args;
mod completion;
pub mod files;
mod groups;
mod outcome;
mod recognition;
mod session;
pub mod syntax;
pub mod table;

pub use args::Args;
pub use completion::Completion;
pub use outcome::{Outcome, Transcript};
pub use session::{RustEvaluator, Session};
