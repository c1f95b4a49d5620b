//! The one lexer: normalised text to numbers, names, words and marks.

use super::vocabulary::{PHRASES, SENSES, TRUTHS};
use super::{Bank, numerals};
use std::collections::HashMap;
use std::sync::LazyLock;

pub(crate) use super::vocabulary::Sense;

/// Larger numbers are held at this, so that sums of them cannot overflow.
pub(super) const HUGE: f64 = 1e12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lexeme {
    Number(i64),
    /// A number that is not whole.
    Fraction,
    /// One of the lexicon's names.
    Name(usize),
    Word(Sense),
    Unknown,
    Open,
    Close,
    Comma,
    /// `;` or `.`
    Stop,
    /// `:` or `=`
    Colon,
    /// An arrow, by the side of its tail.
    Arrow(Bank),
    /// A bar, slash or long rule, which may be the river.
    Bar,
    Tab,
    Minus,
    Plus,
    Star,
    Dots,
    /// A step's number. The lexer makes none: `numbering` and `sheet` do.
    Label(i64),
    /// A time. The lexer makes none: `walkers` does.
    Time(i64),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'t> {
    pub lexeme: Lexeme,
    pub text: &'t str,
    /// How many spaces come before it.
    pub spaces: u8,
    /// Whether it is between double quotes, where a comma does not end a cell.
    pub is_quoted: bool,
}

impl Token<'_> {
    /// A token that stands for what a heading says.
    pub(crate) fn implied(lexeme: Lexeme) -> Self {
        Self { lexeme, text: "", spaces: 1, is_quoted: false }
    }

    pub(crate) fn is(&self, sense: Sense) -> bool {
        self.lexeme == Lexeme::Word(sense)
    }
}

/// Words by their first character, longest first.
#[derive(Clone, Debug, Default)]
struct Words(HashMap<char, Vec<(String, Lexeme)>>);

impl Words {
    /// A word keeps its first meaning.
    fn add(&mut self, word: &str, lexeme: Lexeme) {
        let Some(first) = word.chars().next() else { return };
        let words = self.0.entry(first).or_default();
        let at = words.partition_point(|(known, _)| known.len() >= word.len());
        words.insert(at, (word.into(), lexeme));
    }

    /// Those that the text begins with.
    fn opening<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (usize, Lexeme)> + 'a {
        let words = text.chars().next().and_then(|first| self.0.get(&first)).into_iter().flatten();
        words.filter(move |(word, _)| text.starts_with(word)).map(|(word, to)| (word.len(), *to))
    }

    /// The longest that the text begins with, unless it is only part of a word or number there.
    fn whole(&self, text: &str) -> Option<(usize, Lexeme)> {
        self.opening(text).find(|&(end, _)| {
            let (word, rest) = text.split_at(end);
            let runs_on =
                |is_part: fn(char) -> bool| word.ends_with(is_part) && rest.starts_with(is_part);
            !(runs_on(is_latin) || runs_on(|c| c.is_ascii_digit()))
        })
    }
}

static COMMON: LazyLock<Words> = LazyLock::new(|| {
    let mut words = Words::default();
    for (sense, list) in SENSES {
        list.split(' ').for_each(|word| words.add(word, Lexeme::Word(*sense)));
    }
    PHRASES.iter().for_each(|(phrase, sense)| words.add(phrase, Lexeme::Word(*sense)));
    numerals::all().for_each(|(word, n)| words.add(&word, Lexeme::Number(n.into())));
    TRUTHS.iter().for_each(|(word, n)| words.add(word, Lexeme::Number(*n)));
    words
});

/// A problem's own names, each with the number that [`Lexeme::Name`] gives it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lexicon {
    names: Words,
    /// Every name, in the order given.
    pub listed: Vec<(String, usize)>,
}

impl Lexicon {
    /// Adds a normalised name, unless it is taken. Digits stay numbers: see [`Self::numbered`].
    pub(crate) fn add(&mut self, name: &str, index: usize) {
        if !name.bytes().all(|byte| byte.is_ascii_digit()) {
            self.names.add(name, Lexeme::Name(index));
        }
        self.listed.push((name.into(), index));
    }

    /// Adds a word that means nothing, such as a measure word.
    pub(crate) fn add_filler(&mut self, word: &str) {
        self.names.add(word, Lexeme::Word(Sense::Filler));
    }

    /// Whoever has this number for a name.
    pub(crate) fn numbered(&self, number: i64) -> Option<usize> {
        self.listed.iter().find(|(name, _)| name.parse() == Ok(number)).map(|(_, index)| *index)
    }

    /// The tokens of a normalised line. Quotes and other decoration make none.
    pub(crate) fn lex<'t>(&self, line: &'t str) -> Vec<Token<'t>> {
        let (mut tokens, mut at, mut spaces) = (Vec::new(), 0, 0u8);
        let mut is_quoted = false;
        while let Some(first) = line[at..].chars().next() {
            let (before, rest) = line.split_at(at);
            let (length, lexeme) = match self.word(before, rest) {
                Some((length, lexeme)) => (length, Some(lexeme)),
                None if is_latin(first) => {
                    let word = leading(rest, is_latin);
                    for (text, lexeme) in self.compound(word) {
                        tokens.push(Token {
                            lexeme,
                            text,
                            spaces: std::mem::take(&mut spaces),
                            is_quoted,
                        });
                    }
                    (word.len(), None)
                }
                None => number(before, rest).unwrap_or_else(|| mark(before, rest, first)),
            };
            if let Some(lexeme) = lexeme {
                let spaces = std::mem::take(&mut spaces);
                tokens.push(Token { lexeme, text: &rest[..length], spaces, is_quoted });
            }
            let parts_words = first == '_' && before.ends_with(char::is_alphanumeric);
            spaces = spaces.saturating_add(u8::from(first == ' ' || parts_words));
            is_quoted ^= first == '"';
            at += length;
        }
        tokens
    }

    /// The name or common word that `rest` begins with. A name wins, except where its place shows
    /// that it is none.
    fn word(&self, before: &str, rest: &str) -> Option<(usize, Lexeme)> {
        if let Some(variable) = variable(rest) {
            return Some(variable);
        }
        let common = COMMON.whole(rest);
        let Some((length, name)) = self.names.whole(rest) else { return common };
        let after = &rest[length..];
        let is_no_name = match &rest[..length] {
            "a" => after.strip_prefix(' ').and_then(|next| self.names.whole(next)).is_some_and(
                |(end, _)| end > 2 && after[1..=end].bytes().all(|b| b.is_ascii_lowercase()),
            ),
            "s" => before.strip_suffix('\'').is_some_and(|b| b.ends_with(char::is_alphabetic)),
            "从" => {
                after.trim_start().starts_with(['(', '['])
                    || matches!(COMMON.whole(after), Some((_, Lexeme::Word(Sense::Bank(_)))))
            }
            _ => false,
        };
        common.filter(|(longer, _)| *longer > length || is_no_name).or(Some((length, name)))
    }

    /// An unknown word as names run together (`mmc`), or as a name and a bank (`cannibalsleft`).
    fn compound<'t>(&self, word: &'t str) -> Vec<(&'t str, Lexeme)> {
        if !word.is_ascii() {
            return vec![(word, Lexeme::Unknown)];
        }
        let meaning = |part: &'t str| {
            let known = self.names.opening(part).chain(COMMON.opening(part));
            known.into_iter().find(|(end, _)| *end == part.len()).map(|(_, lexeme)| (part, lexeme))
        };
        let letters = (0..word.len()).map(|at| {
            meaning(&word[at..=at])
                .filter(|(_, lexeme)| matches!(lexeme, Lexeme::Name(_) | Lexeme::Word(Sense::Boat)))
        });
        let halves = (1..word.len().min(20)).find_map(|at| {
            let halves = [meaning(&word[..at])?, meaning(&word[at..])?];
            let is_pair = |one: usize| {
                matches!(halves[one].1, Lexeme::Name(_) | Lexeme::Word(Sense::Boat))
                    && matches!(halves[1 - one], (text, Lexeme::Word(Sense::Bank(_)))
                        if !["e", "w"].contains(&text))
            };
            (is_pair(0) || is_pair(1)).then(|| halves.to_vec())
        });
        letters.collect::<Option<_>>().or(halves).unwrap_or_else(|| vec![(word, Lexeme::Unknown)])
    }
}

/// A letter of a word that spaces part from the next, with or without an accent.
fn is_latin(letter: char) -> bool {
    letter.is_alphabetic() && letter < 'ɐ'
}

fn leading(text: &str, is_part: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !is_part(c)).unwrap_or(text.len())]
}

/// The textbook's `s1 = (` and `d1(`, whose letters may also be travellers' names.
fn variable(text: &str) -> Option<(usize, Lexeme)> {
    let sense = match text.as_bytes()[0] {
        b's' => Sense::State,
        b'd' => Sense::Load,
        _ => return None,
    };
    let length = 1 + leading(&text[1..], |c| c.is_ascii_digit() || "_k()".contains(c)).len();
    let index = leading(&text[1..], |c| c.is_ascii_digit()).len();
    if index > 0 && text[1 + index..].starts_with('(') {
        return Some((1 + index, Lexeme::Word(sense)));
    }
    let value = text[length..].trim_start().strip_prefix(['=', ':'])?;
    value.trim_start().starts_with(['(', '[', '{']).then_some((length, Lexeme::Word(sense)))
}

/// `2`, `-2`, `2.0` or `2.000e+00`.
fn number(before: &str, text: &str) -> Option<(usize, Option<Lexeme>)> {
    let digits_after = |at: usize, marks: &[&str]| {
        let mark = marks.iter().find(|mark| text[at..].starts_with(**mark))?;
        let digits = leading(&text[at + mark.len()..], |c| c.is_ascii_digit()).len();
        (digits > 0).then_some(at + mark.len() + digits)
    };
    let is_joined = before.ends_with(|c: char| c.is_ascii_alphanumeric() || ")]-".contains(c));
    let whole = digits_after(0, if is_joined { &[""] } else { &["-", ""] })?;
    let date = digits_after(whole, &["-", "/", "."])
        .and_then(|month| digits_after(month, &["-", "/", "."]));
    if let Some(end) = date.filter(|_| whole == 4) {
        return Some((end, Some(Lexeme::Unknown)));
    }
    let end = digits_after(whole, &["."]).unwrap_or(whole);
    let end = digits_after(end, &["e+", "e-"]).unwrap_or(end);
    let value = text[..end].parse::<f64>().ok()?.clamp(-HUGE, HUGE);
    Some((
        end,
        Some(if value.fract() == 0.0 { Lexeme::Number(value as i64) } else { Lexeme::Fraction }),
    ))
}

fn mark(before: &str, text: &str, first: char) -> (usize, Option<Lexeme>) {
    let is_in_angles = || {
        let inside = before.trim_end_matches(|c: char| c.is_alphanumeric() || ", ".contains(c));
        inside.ends_with('<') && inside.len() < before.len()
    };
    let shaft = leading(text, |c| "-=<>".contains(c));
    let lexeme = match first {
        '(' if before.ends_with(char::is_alphabetic)
            && ["(s)", "(es)", "(ies)"].iter().any(|ending| text.starts_with(ending)) =>
        {
            return (leading(text, |c| c != ')').len() + 1, None);
        }
        // A terminal's colour code.
        '\u{1b}' if text[1..].starts_with('[') => {
            return (text.find('m').map_or(1, |end| end + 1), None);
        }
        '>' if is_in_angles() => Lexeme::Close,
        '<' if shaft.len() == 1 => Lexeme::Open,
        '>' if before.is_empty() || shaft.len() == 1 => return (shaft.len(), None),
        _ if shaft.len() > 1 => {
            // In `-><3,1,0>` the last mark opens a state.
            let shaft = shaft.strip_suffix('<').filter(|s| s.len() > 1).unwrap_or(shaft);
            let arrow = match (shaft.starts_with('<'), shaft.ends_with('>')) {
                (false, true) => Lexeme::Arrow(Bank::Left),
                (true, false) => Lexeme::Arrow(Bank::Right),
                _ if shaft == "=-" => return (1, Some(Lexeme::Colon)),
                _ => Lexeme::Bar,
            };
            return (shaft.len(), Some(arrow));
        }
        '.' if text.starts_with("...") => {
            return (leading(text, |c| c == '.').len(), Some(Lexeme::Dots));
        }
        '→' | '⇒' | '⟶' | '➔' | '➡' | '↓' => Lexeme::Arrow(Bank::Left),
        '←' | '⇐' | '⟵' | '⬅' => Lexeme::Arrow(Bank::Right),
        '(' | '[' | '{' => Lexeme::Open,
        ')' | ']' | '}' => Lexeme::Close,
        ',' => Lexeme::Comma,
        ';' | '.' => Lexeme::Stop,
        ':' | '=' => Lexeme::Colon,
        '|' | '│' | '/' | '~' | '≈' => Lexeme::Bar,
        '\t' => Lexeme::Tab,
        '-' => Lexeme::Minus,
        '+' | '&' => Lexeme::Plus,
        '*' => Lexeme::Star,
        _ if first.is_alphanumeric() => Lexeme::Unknown,
        _ => return (first.len_utf8(), None),
    };
    (first.len_utf8(), Some(lexeme))
}
