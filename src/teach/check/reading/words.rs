//! The words of a student's text: the puzzle's names, and what marks a remark.

use super::Looks;
use crate::puzzle::{Load, Puzzle};
use crate::report::Text;
use crate::teach::narration::{Narration, Stripped};
use crate::teach::notation::{self, nearest, normalise};
use std::cell::RefCell;
use std::collections::HashMap;

/// These mark a title or a summing-up.
const REMARKS: &str = "puzzle problem homework plan solution answer seat total steps crossings name \
                       问题 作业 方案 答案 姓名 学号 座 共";
const DENIALS: &str = "unsafe illegal invalid 不安全 不合法 非法";

/// The puzzle's names, and the loads already read with them.
pub(super) struct Words<'a> {
    pub puzzle: &'a Puzzle,
    /// Every name, with its kind.
    pub names: Vec<(String, usize)>,
    narration: Narration,
    loads: RefCell<HashMap<String, Result<Load, Text>>>,
}

impl<'a> Words<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let names = notation::vocabulary(puzzle);
        Self { puzzle, names, narration: Narration::of(puzzle), loads: RefCell::default() }
    }

    pub fn kinds(&self) -> usize {
        self.puzzle.kinds.len()
    }

    /// Whether travellers go by numbers, as on the bridge.
    pub fn has_numeric_names(&self) -> bool {
        self.names.iter().any(|(name, _)| name.bytes().all(|b| b.is_ascii_digit()))
    }

    pub fn is_name(&self, word: &str) -> bool {
        self.names.iter().any(|(name, _)| name == word)
    }

    /// The kind with the longest name that a heading `has`. One letter must be the whole heading.
    pub fn kind_in(&self, heading: &str, has: fn(&str, &str) -> bool) -> Option<usize> {
        let named = self.names.iter().filter(|(name, _)| has(heading, name));
        let named = named.filter(|(name, _)| name.len() > 1 || name == heading);
        named.max_by_key(|(name, _)| name.len()).map(|(_, kind)| *kind)
    }

    /// A run of one-letter names such as `mmmc`, with spaces between them.
    pub fn letters(&self, word: &str) -> Option<String> {
        let letters: Vec<String> = word.chars().map(String::from).collect();
        (!self.is_name(word) && letters.iter().all(|letter| self.is_name(letter)))
            .then(|| letters.join(" "))
    }

    /// Reads a load as `move` would, or a bank as a longer run of letters.
    pub fn load(&self, text: &str) -> Result<Load, Text> {
        // With more letters than these, an ordinary word could be such a run.
        let run = || {
            self.letters(text.trim())
                .filter(|_| self.kinds() <= 5 && !text.contains(char::is_numeric))
        };
        let read = || {
            notation::load(self.puzzle, &run().unwrap_or(text.into()))
                .map_err(|failure| failure.message)
        };
        self.loads.borrow_mut().entry(text.trim().into()).or_insert_with(read).clone()
    }

    pub fn strip(&self, text: &str) -> Stripped {
        self.narration.strip(text)
    }

    pub fn clauses<'t>(&self, text: &'t str) -> Vec<&'t str> {
        self.narration.clauses(text)
    }

    /// Whether a line that is no load or state may have been meant as one.
    pub fn looks(&self, line: &str) -> Looks {
        let titles = [&self.puzzle.title.en, &self.puzzle.title.zh].map(|title| normalise(title));
        if titles.iter().map(String::as_str).chain(REMARKS.split(' ')).any(|w| line.contains(w)) {
            return Looks::Remark;
        }
        let rest = self.strip(line).rest;
        let words = || rest.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let names = || self.names.iter().map(|(name, _)| name.as_str());
        let is_name = |word: &str| match word.is_ascii() {
            true => {
                names().any(|name| name == word)
                    || (word.len() > 3 && nearest(word, names()).is_some())
            }
            false => names().any(|name| word.contains(name)),
        };
        let mut numbers = rest.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let opens_with_number =
            rest.trim_start_matches(['(', '[', '-']).starts_with(char::is_numeric);
        if opens_with_number
            && numbers.all(|run| run.len() < 4)
            && words().all(|word| word.len() < 3)
        {
            Looks::Garbled
        } else if words().take(20).any(is_name) {
            Looks::Worded
        } else {
            Looks::Remark
        }
    }
}

/// Whether the text calls a state unsafe.
pub(super) fn denies(text: &str) -> bool {
    DENIALS.split(' ').any(|word| text.contains(word))
}

/// The text with every way of typing an arrow made `→` or `←`.
pub(super) fn plain_arrows(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '>' | '⇒' | '⟶' | '➔' | '➡' => {
                plain.truncate(plain.trim_end_matches(['-', '=']).len());
                plain.push('→');
            }
            '<' | '⇐' | '⟵' | '⬅' => {
                while chars.next_if(|c| matches!(c, '-' | '=')).is_some() {}
                plain.push('←');
            }
            _ => plain.push(c),
        }
    }
    plain
}

/// The one traveller who is in every load, if only one can row.
pub(super) fn sole_rower(puzzle: &Puzzle) -> Option<usize> {
    let mut rowers = (0..puzzle.kinds.len()).filter(|&kind| puzzle.kinds[kind].rows);
    rowers.next().filter(|&kind| puzzle.kinds[kind].count == 1 && rowers.next().is_none())
}
