//! A text as one stream of values and what parts them, with each count tied to its name.

use crate::notation::document::Lexed;
use crate::notation::lexer::{Lexeme, Sense, Token};
use crate::notation::{Bank, Cast};
use std::mem::{Discriminant, discriminant};
use unicode_normalization::UnicodeNormalization;

/// A misspelt or foreign name is known by this many of its first letters.
const STEM: usize = 6;

/// What an atom is, whatever its value or wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Class {
    Number,
    /// A step's number or a time, which counts nobody.
    Label,
    /// A word for a bank: 1 for the left and 0 for the right.
    Side,
    /// An arrow, or a word for the way out or back.
    Way,
    /// A name with no number beside it.
    Name,
    Word,
    Mark(Discriminant<Lexeme>),
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Atom<'t> {
    pub class: Class,
    pub value: i64,
    /// Whom it counts, if a name says so.
    pub kind: Option<usize>,
    /// Its place among the lexed lines.
    pub line: usize,
    pub token: Token<'t>,
}

impl Atom<'_> {
    /// Whether it says something that the plan must bear out.
    pub(super) fn is_value(&self) -> bool {
        matches!(self.class, Class::Number | Class::Label | Class::Side | Class::Way)
    }
}

/// The atoms of every line that is no comment. Where it `unpacks`, `331` is three numbers.
pub(super) fn atoms<'t>(cast: &Cast, lexed: &[Lexed<'t>], unpacks: bool) -> Vec<Atom<'t>> {
    let mut all = Vec::new();
    for (line, lexed) in lexed.iter().enumerate() {
        if lexed.line.is_comment || lexed.tokens.is_empty() {
            continue;
        }
        let mut own = Vec::new();
        for &token in lexed.tokens.iter().filter(|token| !token.is(Sense::Filler)) {
            let atom = atom(cast, token, line);
            if unpacks && is_packed(cast, &token) {
                own.extend(
                    token.text.bytes().map(|digit| Atom { value: (digit - b'0').into(), ..atom }),
                );
            } else if token.text == "each"
                && let Some(count) = own.pop_if(|it: &mut Atom| it.class == Class::Number)
            {
                own.extend((0..cast.kinds()).map(|kind| Atom { kind: Some(kind), ..count }));
            } else {
                own.push(atom);
            }
        }
        all.extend(tied(cast, own));
        let token = Token::implied(Lexeme::Stop);
        all.push(Atom { class: Class::LineEnd, value: 0, kind: None, line, token });
    }
    all
}

/// `331`, with a digit for each kind and perhaps one for the boat.
fn is_packed(cast: &Cast, token: &Token) -> bool {
    let most = cast.totals.iter().copied().max().unwrap_or(0);
    (cast.kinds().max(2)..=cast.kinds() + 1).contains(&token.text.len())
        && token.text.bytes().all(|digit| digit.is_ascii_digit() && i64::from(digit - b'0') <= most)
        && most < 10
}

fn atom<'t>(cast: &Cast, token: Token<'t>, line: usize) -> Atom<'t> {
    let by_stem = || {
        let stem: String = token.text.nfd().filter(char::is_ascii).take(STEM).collect();
        let mut kinds = cast
            .lexicon
            .listed
            .iter()
            .filter(|(name, _)| stem.len() == STEM && name.starts_with(&stem));
        kinds.next().map(|it| it.1).filter(|&kind| kinds.all(|other| other.1 == kind))
    };
    let (class, value, kind) = match token.lexeme {
        Lexeme::Number(number) => (Class::Number, number, None),
        Lexeme::Label(number) | Lexeme::Time(number) => (Class::Label, number, None),
        Lexeme::Word(Sense::Bank(bank)) => (Class::Side, (bank == Bank::Left).into(), None),
        Lexeme::Arrow(tail) => (Class::Way, (tail == Bank::Left).into(), None),
        Lexeme::Word(Sense::Back) => (Class::Way, 0, None),
        Lexeme::Name(kind) => (Class::Name, 1, Some(kind)),
        Lexeme::Unknown if let Some(kind) = by_stem() => (Class::Name, 1, Some(kind)),
        // It counts nobody, so its value need only differ from any count.
        Lexeme::Fraction => (Class::Number, i64::from(i32::MIN), None),
        Lexeme::Unknown | Lexeme::Word(_) => (Class::Word, 0, None),
        mark => (Class::Mark(discriminant(&mark)), 0, None),
    };
    Atom { class, value, kind, line, token }
}

/// A line in which each name has been taken into the value that counts it, if one does.
fn tied<'t>(cast: &Cast, mut line: Vec<Atom<'t>>) -> Vec<Atom<'t>> {
    let mut is_taken = vec![false; line.len()];
    for at in 0..line.len() {
        let Atom { class: Class::Name, kind: Some(kind), .. } = line[at] else { continue };
        let is_free = |at: &usize| {
            line.get(*at).is_some_and(|it| it.class == Class::Number && it.kind.is_none())
        };
        let lexeme = |at: usize| line.get(at).map(|atom| atom.token.lexeme);
        // `merchants on the left: 3`, or `goat: left`.
        let words = line[at + 1..].iter().take(3);
        let end = at
            + 1
            + words
                .take_while(|it| {
                    matches!(it.class, Class::Word | Class::Side)
                        || it.token.lexeme == Lexeme::Minus
                })
                .count();
        let is_placed = cast.totals[kind] == 1
            && matches!(lexeme(at + 1), Some(Lexeme::Colon | Lexeme::Word(Sense::At)))
            && line.get(at + 2).is_some_and(|next| next.class == Class::Side);
        let labelled = (lexeme(end) == Some(Lexeme::Colon)).then_some(end + 1).filter(is_free);
        let places = [
            is_placed.then_some(at + 2),
            labelled.filter(|_| end == at + 1),
            at.checked_sub(1).filter(is_free),
            labelled,
            Some(at + 1).filter(is_free),
        ];
        if let Some(place) = places.into_iter().flatten().next() {
            (line[place].kind, is_taken[at]) = (Some(kind), true);
        }
    }
    // "A" and "one" are numbers only before a name.
    for atom in line.iter_mut().filter(|it| it.class == Class::Number && it.kind.is_none()) {
        if crate::notation::numerals::is_word(atom.token.text) {
            atom.class = Class::Word;
        }
    }
    let mut line: Vec<Atom> =
        line.into_iter().zip(is_taken).filter(|it| !it.1).map(|it| it.0).collect();
    // Between two counts, "e" is "and" and not "east".
    for at in 2..line.len() {
        if line[at - 1].token.text == "e" && line[at - 2].kind.is_some() && line[at].kind.is_some()
        {
            line[at - 1].class = Class::Word;
        }
    }
    line
}
