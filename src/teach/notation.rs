//! Loads and states as students type them.

use super::numerals;
use crate::puzzle::limits::MAX_COUNT;
use crate::puzzle::{Counts, Kind, Load, Puzzle, Refusal, State};
use crate::report::{Failure, Text, naming, t};
use unicode_normalization::UnicodeNormalization;

const FILLERS: &[&str] = &[
    "and", "with", "the", "x", "和", "与", "跟", "带着", "带", "加", "个", "名", "位", "只", "过河",
];

/// Lower case, with full-width forms and Chinese punctuation made plain.
pub fn normalise(typed: &str) -> String {
    if typed.is_ascii() {
        return typed.trim().to_ascii_lowercase();
    }
    let plain = |c| match c {
        '、' | '。' => ',',
        '【' | '〔' | '「' => '[',
        '】' | '〕' | '」' => ']',
        '−' | '–' | '—' => '-',
        '×' => '*',
        '\u{feff}' | '\u{200b}' => ' ',
        _ => c,
    };
    typed.nfkc().flat_map(char::to_lowercase).map(plain).collect::<String>().trim().into()
}

/// The candidate that a misspelt word most likely meant, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let length = typed.chars().count();
    let tolerance =
        if length > 40 { None } else { Some(length.div_ceil(4).min(length.saturating_sub(1))) }?;
    let distances = candidates.into_iter().map(|name| (strsim::osa_distance(typed, name), name));
    distances
        .filter(|(distance, _)| *distance <= tolerance)
        .min_by_key(|pair| pair.0)
        .map(|pair| pair.1)
}

/// Everything that a move may call a kind, normalised.
pub fn names(kind: &Kind) -> Vec<String> {
    let names = [&kind.name, &kind.label.en, &kind.label.zh].into_iter();
    names.chain(&kind.plural).chain(&kind.aliases).map(|name| normalise(name)).collect()
}

/// Every name in a puzzle, with the position of its kind. A symbol that the scene shows for one
/// kind alone is a name too.
pub fn vocabulary(puzzle: &Puzzle) -> Vec<(String, usize)> {
    let named = |(index, kind)| names(kind).into_iter().map(move |name| (name, index));
    let drawn = |(index, kind): (usize, &Kind)| {
        let symbols = kind.symbol.iter().flat_map(|symbol| [&symbol.en, &symbol.zh]);
        symbols.map(|symbol| (normalise(symbol), index)).collect::<Vec<_>>()
    };
    let mut vocabulary: Vec<_> = puzzle.kinds.iter().enumerate().flat_map(named).collect();
    let symbols: Vec<_> = puzzle.kinds.iter().enumerate().flat_map(drawn).collect();
    for (symbol, kind) in &symbols {
        let is_taken = vocabulary.iter().any(|(name, _)| name == symbol)
            || symbols.iter().any(|(same, other)| same == symbol && other != kind);
        if symbol.starts_with(char::is_alphabetic) && !is_taken {
            vocabulary.push((symbol.clone(), *kind));
        }
    }
    vocabulary
}

/// The words after `move` that ask for this load: numbers for two kinds, names for more.
pub fn spell(puzzle: &Puzzle, load: &Load) -> Text {
    if puzzle.kinds.len() <= 2 {
        return Text::join(" ", load.0.iter().copied());
    }
    let aboard = puzzle.kinds.iter().zip(&load.0).filter(|(_, count)| **count > 0);
    Text::join(
        " ",
        aboard.map(|(kind, &count)| match count {
            1 => Text::from(&kind.label),
            _ => Text::join(" ", [Text::from(count), (&kind.label).into()]),
        }),
    )
}

/// A load that the boat can take from the start. Whether it is safe is for the student to find out.
fn example(puzzle: &Puzzle) -> Load {
    let kinds = puzzle.kinds.len();
    let alone = |kind| Load((0..kinds).map(|other| u32::from(other == kind)).collect());
    let one_of_each = (kinds == 2).then(|| Load::new(&[1, 1]));
    let mut loads = one_of_each.into_iter().chain((0..kinds).map(alone));
    let is_possible = |load: &Load| {
        matches!(puzzle.apply(&puzzle.start(), load), Ok(_) | Err(Refusal::Unsafe { .. }))
    };
    loads.find(is_possible).unwrap_or_else(|| alone(0))
}

/// How to type a move in this puzzle.
pub fn usage(puzzle: &Puzzle) -> Text {
    let load = example(puzzle);
    t!(
        "usage-move",
        kinds_are = if puzzle.kinds.len() > 4 { "many" } else { "few" },
        numbers = Text::join(" ", load.0.iter().copied()),
        kinds =
            Text::abridged(t!("list-comma"), puzzle.kinds.iter().map(naming::kind).collect(), 6),
        names = Text::join(
            " ",
            (puzzle.kinds.iter().zip(&load.0)).filter(|(_, n)| **n > 0).map(|(k, _)| &k.label)
        ),
    )
}

#[derive(Clone, Copy)]
enum Token {
    Number(u32),
    Kind(usize),
}

/// Reads `0 2`, `(0,2)`, `1m1c`, `2 servants`, `两个随从`, `farmer goat` and their like.
pub fn load(puzzle: &Puzzle, typed: &str) -> Result<Load, Failure> {
    let text = normalise(typed);
    let vocabulary = vocabulary(puzzle);
    let read = tokens(puzzle, &vocabulary, &text).and_then(|tokens| {
        let numbers = tokens.iter().map(|token| match token {
            Token::Number(number) => Some(*number),
            Token::Kind(_) => None,
        });
        match numbers.collect::<Option<Counts>>() {
            Some(numbers) => by_numbers(puzzle, &vocabulary, numbers, &text),
            None => by_names(puzzle, &with_numbers_as_names(puzzle, &vocabulary, tokens))
                .ok_or_else(|| t!("load-unpaired", typed = Text::quoting(&text))),
        }
    });
    read.map_err(|cause| Failure::syntax(Text::join(t!("sentence-gap"), [cause, usage(puzzle)])))
}

fn tokens(puzzle: &Puzzle, vocabulary: &[(String, usize)], text: &str) -> Result<Vec<Token>, Text> {
    let measures = puzzle.kinds.iter().filter_map(|kind| kind.measure.as_deref());
    // Most lines have no Chinese tens, and a file may have a million lines.
    let numerals = numerals::all().take_while(|(_, n)| *n <= 10 || text.contains('十'));
    let numerals: Vec<_> = numerals.collect();
    // Of equally long matches the last wins, so that a puzzle's own names come first.
    let words: Vec<(&str, Option<Token>)> =
        (FILLERS.iter().copied().chain(measures).map(|word| (word, None)))
            .chain(numerals.iter().map(|(word, n)| (word.as_str(), Some(Token::Number(*n)))))
            .chain(vocabulary.iter().map(|(name, kind)| (name.as_str(), Some(Token::Kind(*kind)))))
            .filter(|(word, _)| !word.chars().all(|c| c.is_ascii_digit()))
            .collect();
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let matching = words.iter().filter(|(word, token)| {
            starts_with_word(rest, word, matches!(token, Some(Token::Kind(_))))
        });
        // Before a name in full, `a` is the article even where somebody is called A.
        let is_article = rest.strip_prefix("a ").is_some_and(|next| {
            let is_word = |name: &str| name.len() > 2 && !name.ends_with(char::is_numeric);
            let is_next = |name: &str| is_word(name) && starts_with_word(next, name, false);
            vocabulary.iter().any(|(name, _)| name.is_ascii() && is_next(name))
        });
        let matching =
            matching.filter(|(_, token)| !is_article || !matches!(token, Some(Token::Kind(_))));
        let length = if let Some((word, token)) = matching.max_by_key(|(word, _)| word.len()) {
            tokens.extend(*token);
            word.len()
        } else if first.is_ascii_digit() {
            let length = rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len());
            tokens.push(Token::Number(number(rest[..length].trim_end_matches('.'))?));
            length
        } else if first == '-' && rest[1..].starts_with(|c: char| c.is_ascii_digit()) {
            return Err(t!("load-negative"));
        } else if first.is_whitespace() || ",()[]{}+&=:*!?".contains(first) {
            first.len_utf8()
        } else {
            let end = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
            let word = &rest[..end.max(first.len_utf8())];
            return Err(match nearest(word, vocabulary.iter().map(|(name, _)| name.as_str())) {
                Some(meant) => t!("load-misspelt", typed = Text::quoting(word), meant = meant),
                None => t!("load-unknown", typed = Text::quoting(word)),
            });
        };
        rest = &rest[length..];
    }
    Ok(tokens)
}

/// Whether `text` begins with `word` and not merely with a longer word or number.
fn starts_with_word(text: &str, word: &str, is_name: bool) -> bool {
    let continues = |class: fn(&char) -> bool, rest: &str| {
        word.chars().next_back().is_some_and(|c| class(&c)) && rest.starts_with(|c| class(&c))
    };
    text.strip_prefix(word).is_some_and(|rest| {
        // Single letters run together, as in `mc`, but only in twos and threes.
        let letters = rest.chars().take_while(char::is_ascii_alphabetic).count();
        let run_together = word.len() == 1 && letters <= 2 && is_name;
        !continues(char::is_ascii_digit, rest)
            && (run_together || !continues(char::is_ascii_alphabetic, rest))
    })
}

fn number(digits: &str) -> Result<u32, Text> {
    let typed = Text::quoting(digits);
    if digits.contains('.') {
        Err(t!("load-fraction", typed = typed))
    } else if digits.len() > 1 && digits.starts_with('0') {
        Err(t!("load-run-together", typed = typed))
    } else {
        let number = digits.parse().ok().filter(|&number| number <= MAX_COUNT);
        number.ok_or_else(|| t!("number-too-large", typed = typed, most = MAX_COUNT))
    }
}

/// One number for each kind; or, where kinds are called by numbers, as on the bridge, their names.
fn by_numbers(
    puzzle: &Puzzle,
    vocabulary: &[(String, usize)],
    numbers: Counts,
    text: &str,
) -> Result<Load, Text> {
    let as_names: Option<Vec<Token>> = numbers.iter().map(|&n| called(vocabulary, n)).collect();
    let as_names =
        as_names.filter(|_| !numbers.is_empty()).and_then(|tokens| by_names(puzzle, &tokens));
    let one_each = numbers.len() == puzzle.kinds.len();
    let possible = numbers.iter().zip(&puzzle.kinds).all(|(&number, kind)| number <= kind.count);
    match as_names {
        Some(load) if !(one_each && possible) => Ok(load),
        _ if one_each => Ok(Load(numbers)),
        _ if numbers.is_empty() => Err(t!("load-missing")),
        _ => Err(t!(
            "load-wrong-count",
            typed = Text::quoting(text),
            given = numbers.len(),
            needed = puzzle.kinds.len()
        )),
    }
}

/// Where there is only one of each kind, a number that names somebody counts nobody: `A 10`.
fn with_numbers_as_names(
    puzzle: &Puzzle,
    vocabulary: &[(String, usize)],
    mut tokens: Vec<Token>,
) -> Vec<Token> {
    if puzzle.kinds.iter().all(|kind| kind.count == 1) {
        for token in &mut tokens {
            if let Token::Number(number) = *token {
                *token = called(vocabulary, number).unwrap_or(*token);
            }
        }
    }
    tokens
}

/// The kind that has this number for a name.
fn called(vocabulary: &[(String, usize)], number: u32) -> Option<Token> {
    let digits = number.to_string();
    vocabulary.iter().find(|(name, _)| *name == digits).map(|(_, kind)| Token::Kind(*kind))
}

/// Names, with their numbers all before them or all after.
fn by_names(puzzle: &Puzzle, tokens: &[Token]) -> Option<Load> {
    let mut tokens = tokens.to_vec();
    if matches!(tokens.last(), Some(Token::Number(_))) {
        tokens.reverse();
    }
    let mut counts = puzzle.goal().left;
    let mut pending = None;
    for token in tokens {
        match token {
            Token::Number(_) if pending.is_some() => return None,
            Token::Number(number) => pending = Some(number),
            Token::Kind(kind) => {
                counts[kind] = counts[kind].saturating_add(pending.take().unwrap_or(1))
            }
        }
    }
    pending.is_none().then_some(Load(counts))
}

/// Reads states such as `(3,2,0) (3,1,R)` or `2 1 0`. With `boat`, that number may be left out.
pub fn states(puzzle: &Puzzle, typed: &str, boat: Option<u32>) -> Result<Vec<State>, Failure> {
    let text = normalise(typed);
    let kinds = puzzle.kinds.len();
    let unreadable = |part: &str| {
        Failure::syntax(t!(
            "state-unreadable",
            typed = Text::quoting(part.trim()),
            example = puzzle.start()
        ))
    };
    let mut states = Vec::new();
    for group in text.split(['(', ')', '[', ']', ';']) {
        let words = group.split([',', ' ', '\t']).filter(|word| !word.is_empty());
        // With no count above 9, `320` can only be (3,2,0).
        let has_digits_only = puzzle.kinds.iter().all(|kind| kind.count < 10);
        let words = words.flat_map(|word| {
            let is_run = has_digits_only && word.len() == kinds + 1 && word.parse::<u64>().is_ok();
            let size = if is_run { 1 } else { word.len() };
            (0..word.len()).step_by(size).map(move |at| &word[at..at + size])
        });
        let numbers = words.map(|word| match word {
            "l" | "left" | "左" | "左岸" => Some(1),
            "r" | "right" | "右" | "右岸" => Some(0),
            _ => number(word).ok(),
        });
        let mut numbers: Vec<u32> =
            numbers.collect::<Option<_>>().ok_or_else(|| unreadable(group))?;
        if numbers.len() == kinds {
            numbers.extend(boat);
        }
        for numbers in numbers.chunks(kinds + 1) {
            let state = State::from_numbers(numbers).filter(|state| state.left.len() == kinds);
            states.push(state.ok_or_else(|| unreadable(group))?);
        }
    }
    if states.is_empty() { Err(unreadable(&text)) } else { Ok(states) }
}
