//! Everything that people write: moves, states, plans and tables of states.
//!
//! It knows no rules. It is handed a [`Cast`] and returns numbers, so it cannot prefer a reading
//! because the plan comes out safe. A text goes through these steps:
//!
//! | Module | Makes |
//! |---|---|
//! | `source` | Lines, out of plain text, JSON, HTML, LaTeX or Matlab |
//! | `lexer` | Tokens |
//! | `numbering`, `sheet`, `walkers` | Tokens with step numbers, headings and times resolved |
//! | `phrase`, `items` | What each line says: counts, directions, the boat's side |
//! | `runs` | The records of each plan, without headings and remarks |
//! | `columns` | Sequences of states or of loads, told apart by arithmetic |
//! | `crossings`, `testimony` | A river's crossings, with whatever contradicts them |
//! | `routes`, `table`, `trace` | Another problem's moves, a table's entries, a search's states |
//!
//! Where that gives no whole plan, `pattern` looks for one by how a program's output repeats, and
//! `plan` chooses between the two.

mod cast;
mod claims;
mod columns;
pub(crate) mod commands;
mod crossings;
mod document;
pub(crate) mod encoding;
pub(crate) mod formula;
mod groups;
mod items;
pub(crate) mod lexer;
mod numbering;
pub(crate) mod numerals;
mod pattern;
mod phrase;
pub(crate) mod plan;
mod roll;
mod routes;
mod runs;
mod sheet;
mod source;
pub(crate) mod table;
mod testimony;
pub(crate) mod trace;
pub(crate) mod typed;
mod unreadable;
mod vocabulary;
mod walkers;

pub(crate) use cast::{Bank, Cast, Numbers, Position, Shape, orders, written};
pub(crate) use claims::{Total, Unit};
pub(crate) use document::Document;
pub(crate) use encoding::decode;
pub(crate) use unreadable::Taken;
pub(crate) use unreadable::Unreadable;
pub(crate) use vocabulary::{UNITS, retellings};

use unicode_normalization::UnicodeNormalization;

/// Lower case, with full-width forms and Chinese punctuation made plain.
pub(crate) fn normalise(typed: &str) -> String {
    if typed.is_ascii() {
        return typed.trim().to_ascii_lowercase();
    }
    let plain = |c| match c {
        '、' | '。' => ',',
        '【' | '〔' | '「' | '⟨' | '〈' => '[',
        '】' | '〕' | '」' | '⟩' | '〉' => ']',
        '−' | '–' | '—' => '-',
        '×' => '*',
        '\u{feff}' | '\u{200b}' => ' ',
        _ => c,
    };
    typed.nfkc().flat_map(char::to_lowercase).map(plain).collect::<String>().trim().into()
}

/// The candidate that a misspelt word most likely meant, if any is close.
pub(crate) fn nearest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let length = typed.chars().count();
    let tolerance =
        if length > 40 { None } else { Some(length.div_ceil(4).min(length.saturating_sub(1))) }?;
    let distances = candidates.into_iter().map(|name| (strsim::osa_distance(typed, name), name));
    distances
        .filter(|(distance, _)| *distance <= tolerance)
        .min_by_key(|pair| pair.0)
        .map(|pair| pair.1)
}
