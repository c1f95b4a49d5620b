//! The puzzles that come with the program. Each is a puzzle file in this folder.
//!
//! ```
//! use rivercross::puzzle::builtin;
//!
//! assert_eq!(builtin::named("wolf-goat-cabbage").unwrap().start().to_string(), "(1,1,1,1,1)");
//! assert_eq!(builtin::couples(5, 3).kinds.len(), 10);
//! assert!(builtin::bridge(&[1, 3, 6, 8, 12]).is_timed());
//! ```

use super::limits::MAX_KINDS;
use super::{Kind, Phrase, Puzzle, Rule, RuleForm, Spec, file};
use std::sync::OnceLock;

/// The most people on the bridge: one for each letter.
pub const MAX_WALKERS: usize = 26;
/// The most couples.
pub const MAX_COUPLES: u32 = MAX_KINDS as u32 / 2;

/// The numbers that may follow a built-in puzzle's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameters {
    /// There are none.
    None,
    /// A count for each of its two kinds, then the seats.
    Counts,
    /// The couples, then the seats.
    Couples,
    /// A time for each person.
    Times,
}

/// A puzzle file that is part of the program.
pub struct Builtin {
    /// What `load` calls it.
    pub name: &'static str,
    /// What else `load` accepts, the usual Chinese name first.
    pub aliases: &'static [&'static str],
    /// The numbers that may be set.
    pub parameters: Parameters,
    /// The file.
    pub source: &'static str,
    spec: OnceLock<Spec>,
}

macro_rules! builtin {
    ($name:literal, $parameters:ident, $aliases:expr) => {
        Builtin {
            name: $name,
            aliases: &$aliases,
            parameters: Parameters::$parameters,
            source: include_str!(concat!($name, ".toml")),
            spec: OnceLock::new(),
        }
    };
}

/// Every built-in puzzle.
pub static ALL: [Builtin; 8] = [
    builtin!("merchants", Counts, ["商人", "商人过河"]),
    builtin!("missionaries", Counts, ["传教士", "传教士与野人", "野人", "cannibals"]),
    builtin!("wolf-goat-cabbage", None, ["狼羊菜", "农夫过河", "农夫", "wolf", "farmer", "wgc"]),
    builtin!("bridge", Times, ["过桥", "夜过独木桥", "桥", "torch"]),
    builtin!("couples", Couples, ["夫妻", "夫妻过河", "husbands"]),
    builtin!("family", None, ["一家人", "一家人和小偷", "家庭"]),
    builtin!("monkeys", None, ["猴子", "人猴过河"]),
    builtin!("weight", None, ["载重", "小船载重"]),
];

impl Builtin {
    /// The one with this name or alias, in lower case.
    pub fn find(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|builtin| builtin.name == name || builtin.aliases.contains(&name))
    }

    /// What its file says. The file is read once.
    pub fn spec(&self) -> &Spec {
        self.spec.get_or_init(|| file::read(self.source).expect("a valid built-in puzzle"))
    }

    /// The puzzle with these counts for its kinds, and this many seats.
    pub fn with_counts(&self, counts: &[u32], seats: u32) -> Puzzle {
        let mut spec = Spec { seats, ..self.spec().clone() };
        spec.kinds.iter_mut().zip(counts).for_each(|(kind, &count)| kind.count = count);
        Puzzle::new(spec)
    }
}

fn known(name: &str) -> &'static Builtin {
    Builtin::find(name).expect("a built-in puzzle's name")
}

/// The puzzle with this name, as its file has it.
pub fn named(name: &str) -> Option<Puzzle> {
    Builtin::find(name).map(|builtin| Puzzle::new(builtin.spec().clone()))
}

/// The merchants' puzzle with these numbers.
pub fn merchants(merchants: u32, servants: u32, seats: u32) -> Puzzle {
    known("merchants").with_counts(&[merchants, servants], seats)
}

/// The bridge, with a person for each time.
///
/// # Panics
///
/// Unless there are from 1 to [`MAX_WALKERS`] times.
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
    Puzzle::new(Spec { kinds, ..known("bridge").spec().clone() })
}

/// The jealous couples, in the order h1, w1, h2, w2 and so on.
///
/// # Panics
///
/// Unless there are from 1 to [`MAX_COUPLES`] couples.
pub fn couples(couples: u32, seats: u32) -> Puzzle {
    assert!((1..=MAX_COUPLES).contains(&couples), "1 to {MAX_COUPLES} couples");
    let pattern = known("couples").spec();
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
