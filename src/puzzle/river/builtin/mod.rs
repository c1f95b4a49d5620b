//! The puzzles that come with the program. Each is a puzzle file in this folder.
//!
//! ```
//! use rivercross::puzzle::builtin;
//!
//! assert_eq!(builtin::named("wolf-goat-cabbage").unwrap().start().to_string(), "(1,1,1,1,1)");
//! assert_eq!(builtin::bridge(&[1, 3, 6]).goal().to_string(), "(0,0,0,0)");
//! ```

use super::{Kind, MAX_COUNT, MAX_KINDS, MAX_MEASURE, Puzzle, Rule, RuleForm, Spec};
use crate::notation::{normalise, numerals};
use crate::puzzle::Model;
use crate::puzzle::file::{self, Layout};
use crate::puzzle::kinds::Builtin;
use crate::report::{Failure, FailureKind, Phrase, Text, t};
use std::rc::Rc;

/// The most people on the bridge: one for each letter.
const MAX_WALKERS: usize = 26;
const MAX_COUPLES: u32 = MAX_KINDS as u32 / 2;

/// Each puzzle's name, which is also its file's; what its numbers mean; and its aliases.
macro_rules! puzzles {
    ($($name:literal $make:ident $aliases:expr;)*) => {
        pub(super) const ALL: &[Builtin] = &[$(Builtin {
            name: $name,
            aliases: &$aliases,
            story: |builtin| spec(builtin.name).story.as_ref().map_or(Text::EMPTY, Text::from),
            make: |builtin, words| make(builtin.name, words, $make),
        }),*];
        const FILES: &[(&str, &str)] = &[$(($name, include_str!(concat!($name, ".toml")))),*];
    };
}

puzzles! {
    "merchants" with_counts ["商人", "商人过河"];
    "missionaries" with_counts ["传教士", "传教士与野人", "野人", "cannibals"];
    "wolf-goat-cabbage" with_nothing ["狼羊菜", "农夫过河", "农夫", "wolf", "farmer", "wgc"];
    "cat-chicken-rice" with_nothing ["人猫鸡米", "猫鸡米"];
    "bridge" with_times ["过桥", "夜过独木桥", "桥", "torch"];
    "couples" with_couples ["夫妻", "夫妻过河", "husbands"];
    "husbands-wives" with_counts ["夫妻人数"];
    "family" with_nothing ["一家人", "一家人和小偷", "家庭"];
    "monkeys" with_nothing ["猴子", "人猴过河"];
    "weight" with_nothing ["载重", "小船载重"];
}

fn spec(name: &str) -> Spec {
    let (_, text) = FILES.iter().find(|(known, _)| *known == name).expect("a built-in's name");
    file::parse(text, Layout::File, super::file::read).expect("a valid built-in puzzle")
}

/// Makes the puzzle of this name from its numbers, which are none if any word was not a number.
type Maker = fn(&str, &[u32]) -> Result<Puzzle, Failure>;

fn make(name: &str, words: &str, with_numbers: Maker) -> Result<Rc<dyn Model>, Failure> {
    let words = normalise(words);
    let words = words.split(|c: char| c.is_whitespace() || ",()?!".contains(c));
    let digits: Option<Vec<String>> =
        words.filter(|w| !w.is_empty()).map(numerals::digits).collect();
    let number = |digits: &String| {
        digits
            .parse()
            .ok()
            .filter(|&n| n <= MAX_COUNT)
            .ok_or_else(|| too_large(Text::quoting(digits), MAX_COUNT))
    };
    Ok(Rc::new(match digits {
        Some(digits) if digits.is_empty() => Puzzle::new(spec(name)),
        Some(digits) => {
            with_numbers(name, &digits.iter().map(number).collect::<Result<Vec<_>, _>>()?)?
        }
        None => with_numbers(name, &[])?,
    }))
}

fn too_large(typed: impl Into<Text>, most: u32) -> Failure {
    FailureKind::Limit.because(t!("number-too-large", typed = typed.into(), most = most))
}

fn with_nothing(name: &str, _: &[u32]) -> Result<Puzzle, Failure> {
    Err(Failure::syntax(t!("puzzle-takes-nothing", name = name)))
}

fn with_counts(name: &str, numbers: &[u32]) -> Result<Puzzle, Failure> {
    match *numbers {
        [first, second, seats @ (1..)] if first.max(second) > 0 => {
            Ok(counted(name, [first, second], seats))
        }
        _ => Err(Failure::syntax(t!("puzzle-takes-counts", name = name))),
    }
}

fn with_couples(name: &str, numbers: &[u32]) -> Result<Puzzle, Failure> {
    match *numbers {
        [count, ..] if count > MAX_COUPLES => Err(too_large(count, MAX_COUPLES)),
        [count @ (1..)] => Ok(couples(count, spec(name).seats)),
        [count @ (1..), seats @ (1..)] => Ok(couples(count, seats)),
        _ => Err(Failure::syntax(t!("puzzle-takes-couples"))),
    }
}

fn with_times(_: &str, times: &[u32]) -> Result<Puzzle, Failure> {
    match times.iter().max().filter(|_| !times.contains(&0)) {
        None => Err(Failure::syntax(t!("puzzle-takes-times", most = MAX_WALKERS))),
        _ if times.len() > MAX_WALKERS => Err(too_large(times.len(), MAX_WALKERS as u32)),
        Some(&slowest) if slowest > MAX_MEASURE => Err(too_large(slowest, MAX_MEASURE)),
        Some(_) => Ok(bridge(times)),
    }
}

fn counted(name: &str, counts: [u32; 2], seats: u32) -> Puzzle {
    let mut spec = Spec { seats, ..spec(name) };
    spec.kinds.iter_mut().zip(counts).for_each(|(kind, count)| kind.count = count);
    Puzzle::new(spec)
}

/// The river puzzle with this name or alias, as its file has it.
pub fn named(name: &str) -> Option<Puzzle> {
    let builtin = ALL.iter().find(|one| one.name == name || one.aliases.contains(&name))?;
    Some(Puzzle::new(spec(builtin.name)))
}

/// The merchants' puzzle with these numbers.
pub fn merchants(merchants: u32, servants: u32, seats: u32) -> Puzzle {
    counted("merchants", [merchants, servants], seats)
}

/// The bridge, with a person for each time.
///
/// # Panics
///
/// Unless there are from 1 to 26 times.
pub fn bridge(times: &[u32]) -> Puzzle {
    assert!((1..=MAX_WALKERS).contains(&times.len()), "1 to {MAX_WALKERS} people");
    let person = |(letter, &time): (char, &u32)| {
        let label = format!("{letter}{time}");
        let is_unique = times.iter().filter(|&&other| other == time).count() == 1;
        Kind {
            label: Phrase::new(&label, &label),
            aliases: Vec::from_iter(is_unique.then(|| time.to_string())),
            time: Some(time),
            ..Kind::named(&letter.to_string())
        }
    };
    let kinds = ('A'..='Z').zip(times).map(person).collect();
    Puzzle::new(Spec { kinds, ..spec("bridge") })
}

/// The jealous couples, in the order h1, w1, h2, w2 and so on.
///
/// # Panics
///
/// Unless there are from 1 to 32 couples.
pub fn couples(couples: u32, seats: u32) -> Puzzle {
    assert!((1..=MAX_COUPLES).contains(&couples), "1 to {MAX_COUPLES} couples");
    let pattern = &spec("couples");
    let renumbered = |kind: &Kind, couple: u32| {
        let word = |word: &String| word.replace('1', &couple.to_string());
        Kind {
            name: word(&kind.name),
            label: Phrase { en: word(&kind.label.en), zh: word(&kind.label.zh) },
            aliases: kind.aliases.iter().map(word).collect(),
            ..kind.clone()
        }
    };
    let kinds =
        (1..=couples).flat_map(|n| pattern.kinds[..2].iter().map(move |k| renumbered(k, n)));
    let husbands = || (0..2 * couples as usize).step_by(2);
    let rules = husbands().filter(|_| couples > 1).map(|husband| Rule {
        keep: vec![husband + 1],
        from: husbands().filter(|&other| other != husband).collect(),
        form: RuleForm::Apart { unless: vec![husband] },
        ..pattern.rules[0].clone()
    });
    Puzzle::new(Spec { seats, kinds: kinds.collect(), rules: rules.collect(), ..pattern.clone() })
}
