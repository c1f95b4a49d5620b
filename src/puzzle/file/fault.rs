//! What can be wrong with a puzzle file, and where.

use std::fmt;

/// Why a text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line at fault, from 1, if one line is.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// A part of a puzzle file, with keys of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// Before the first `[[kind]]`.
    Top,
    /// A `[[kind]]`.
    Kind,
    /// A `[[rule]]`.
    Rule,
    /// A text in two languages.
    Phrase,
}

impl Section {
    /// The keys that it may have.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Top => &["title", "story", "seats", "max_weight", "kind", "rule"],
            Self::Kind => &[
                "name", "count", "rows", "weight", "time", "label", "aliases", "plural", "measure",
                "symbol",
            ],
            Self::Rule => {
                &["keep", "away_from", "unless", "not_outnumbered_by", "margin", "in_boat"]
            }
            Self::Phrase => &["en", "zh"],
        }
    }
}

/// The sort of value that a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A whole number.
    Number,
    /// `true` or `false`.
    Flag,
    /// Text in quotes.
    Text,
    /// Text in quotes, or one for each language.
    Phrase,
    /// A list of names.
    Names,
    /// Sections headed `[[key]]`.
    Sections,
}

/// The likely reason why a line is not TOML.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A full-width or typographic character stands where this plain one belongs.
    Lookalike(char, char),
    /// A key is set twice in one section.
    Repeated,
    /// A section is headed with single brackets.
    SingleBrackets,
    /// A word has no quotes around it.
    Unquoted,
    /// A quote or bracket is not closed.
    Unclosed,
    /// A list lacks a comma.
    Comma,
    /// Anything else.
    Other,
}

/// What is wrong with a puzzle file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It is not TOML.
    Syntax(Slip),
    /// This section has no such key.
    UnknownKey(Section, String),
    /// This key is needed and is not there, or is an empty list.
    Missing(&'static str),
    /// This key takes another sort of value.
    WrongShape(&'static str, Shape),
    /// A number is outside its range.
    OutOfRange {
        /// Whose value it is.
        key: &'static str,
        /// The least allowed.
        least: i64,
        /// The most allowed.
        most: i64,
    },
    /// The file has more than this many bytes.
    TooLarge(usize),
    /// This key has more than this many entries.
    TooMany(&'static str, usize),
    /// This key's text has more than this many characters.
    TooLong(&'static str, usize),
    /// This key's text is empty.
    Blank(&'static str),
    /// The line has this control character.
    Control(char),
    /// This name has a character that a move cannot contain.
    Untypeable(String, char),
    /// This name would be read as a number.
    Numeric(String),
    /// This name already means the kind on this line.
    Duplicate(String, usize),
    /// A rule has this name, and the kinds have only those.
    UnknownKind(String, Vec<String>),
    /// A rule has this kind under both of these keys.
    Overlap(String, &'static str, &'static str),
    /// A rule has these two keys, which belong to different forms of rule.
    MixedForms(&'static str, &'static str),
    /// Every count is 0.
    Nobody,
    /// Nobody can row.
    NoRower,
    /// Crossings take time, but this kind, which rows, has none.
    Untimed(String),
}

impl Cause {
    pub(super) fn on(self, line: usize) -> Fault {
        Fault { line: Some(line), cause: self }
    }

    pub(super) fn anywhere(self) -> Fault {
        Fault { line: None, cause: self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{:?}", self.cause)
    }
}

impl std::error::Error for Fault {}
