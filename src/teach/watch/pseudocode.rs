//! A few lines of pseudocode, with the one just run marked.

use crate::report::{Block, Cell, Text, Tone, t};

/// Lines by their depth of indentation and their name in the message `code`.
pub(super) type Listing = [(usize, &'static str)];

/// The listing with the line named `current` marked, and notes beside it.
pub(super) fn beside(
    listing: &Listing,
    current: &str,
    notes: impl IntoIterator<Item = Text>,
) -> Block {
    let line = |&(depth, name): &(usize, &str)| {
        let (tone, mark) = if name == current { (Tone::Good, ">") } else { (Tone::Plain, " ") };
        let margin = format!("{mark} {}", "  ".repeat(depth));
        tone.of(Text::join("", [margin.into(), t!("code", line = name)]))
    };
    Block::Beside(listing.iter().map(line).collect(), notes.into_iter().map(Cell::from).collect())
}
