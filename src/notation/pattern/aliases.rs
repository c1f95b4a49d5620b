//! Words that may be a text's own name for the one kind that it never names as the puzzle does.

use crate::notation::Cast;
use crate::notation::document::Lexed;
use crate::notation::lexer::{Lexeme, Token};
use std::collections::BTreeMap;

/// A kind or a word on fewer lines than this is only in a title or a prompt.
const FEWEST_LINES: usize = 3;
const MOST_TRIED: usize = 4;

/// Each with that kind, the commonest first.
pub(in crate::notation) fn candidates(cast: &Cast, lexed: &[Lexed]) -> Vec<(String, usize)> {
    let is_missing = |&kind: &usize| {
        let names = |line: &&Lexed| line.tokens.iter().any(|it| it.lexeme == Lexeme::Name(kind));
        lexed.iter().filter(names).count() < FEWEST_LINES
    };
    let mut missing: Vec<usize> = (0..cast.kinds()).filter(is_missing).collect();
    // A lone rower often goes without saying.
    if missing.len() > 1 {
        missing.retain(|&kind| Some(kind) != cast.rower);
    }
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    for token in lexed.iter().flat_map(|line| &line.tokens) {
        if token.lexeme == Lexeme::Unknown {
            *uses.entry(name_in(cast, token)).or_default() += 1;
        }
    }
    let mut words: Vec<_> = uses.into_iter().filter(|(_, uses)| *uses >= FEWEST_LINES).collect();
    words.sort_by_key(|(_, uses)| std::cmp::Reverse(*uses));
    match missing[..] {
        [kind] => words.into_iter().take(MOST_TRIED).map(|(word, _)| (word, kind)).collect(),
        _ => Vec::new(),
    }
}

/// The word, or its one new letter if it is initials run together, as `ppcc` is.
fn name_in(cast: &Cast, token: &Token) -> String {
    let is_initial = |letter: char| cast.lexicon.listed.iter().any(|it| it.0.chars().eq([letter]));
    let mut others = token.text.chars().filter(|&letter| !is_initial(letter));
    match others.next() {
        Some(letter) if others.all(|other| other == letter) => letter.into(),
        _ => token.text.into(),
    }
}
