//! Puzzle files: a [`Spec`](super::Spec) as TOML.
//!
//! [`read`] accepts only what the engine can play: at least one traveller who rows, numbers within
//! the [`limits`](super::limits), names that can be typed and told apart, and rules whose groups
//! do not overlap.
//!
//! ```
//! use rivercross::puzzle::{Puzzle, file};
//!
//! let spec = file::read("seats = 2\n[[kind]]\nname = \"walker\"\ncount = 3")?;
//! assert_eq!(file::read(&file::write(&spec))?, spec);
//! assert_eq!(Puzzle::new(spec).start().to_string(), "(3,1)");
//! # Ok::<(), file::Fault>(())
//! ```

mod entries;
mod fault;
mod names;
mod reader;
mod writer;

pub use fault::{Cause, Fault, Section, Shape, Slip};
pub use reader::{read, read_inline};
pub use writer::{write, write_inline};

/// The most bytes in a puzzle file.
pub const MAX_BYTES: usize = 1 << 20;
/// The most rules in a puzzle file.
pub const MAX_RULES: usize = 100;
/// The most aliases of one kind.
pub const MAX_ALIASES: usize = 12;
/// The most characters in a name, label or alias.
pub const MAX_NAME_CHARS: usize = 32;
/// The most characters in a title or story.
pub const MAX_PROSE_CHARS: usize = 1000;
