//! The words around a load or state: which bank, which way, and mere narration.

use super::notation;
use crate::puzzle::{Load, Puzzle, Side};
use crate::report::{Failure, t};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
enum Sense {
    Bank(Side),
    /// The bank after it is the one left.
    From,
    /// The bank after it is the one reached.
    To,
    Out,
    Back,
    /// A verb that means the way out only beside a way back.
    Go,
    /// What joins two crossings.
    Then,
    Boat,
    Nobody,
    /// Somebody unnamed, with no passenger.
    Alone,
    Narration,
}

const SENSES: &[(Sense, &str)] = &[
    (Sense::Bank(Side::Left), "l left near west 左 左岸 左边 此岸 本岸 从左岸 从此岸"),
    (Sense::Bank(Side::Right), "r right far east 右 右岸 右边 彼岸 对岸 从右岸 从对岸 从彼岸"),
    (Sense::From, "from 由"),
    (Sense::To, "to 到 至 向 往 到达"),
    (Sense::Out, "across over out forward forth 去 过去 去程"),
    (
        Sense::Back,
        "back return returns returned 回 回来 回去 返回 回到 返程 回程 带回 划回 带回来 划回来",
    ),
    (Sense::Go, "go goes went cross crosses 过河 渡河 过桥"),
    (Sense::Then, "and then finally next 然后 最后 再 接着"),
    (Sense::Boat, "boat 船 小船"),
    (Sense::Nobody, "nobody empty none nothing 无人 空船 空 无"),
    (Sense::Alone, "alone himself herself 独自 单独 自己 空手"),
    (
        Sense::Narration,
        "come comes take takes bring brings row rows send ferry move moves walk walks together \
         first river other by bank side on at in is with action torch flashlight \
         答 解 拿 拿着 手电筒 手电 分钟的 划船 乘船 让 一起 先 把 将 送 运 在 有 人 移动",
    ),
];

/// A text with its narration taken out.
pub struct Stripped {
    /// What is left: names and numbers, if the text is a load or state.
    pub rest: String,
    /// The bank that the text says the boat leaves from.
    pub leaves: Option<Side>,
    /// The bank that it names, if it names just one.
    pub bank: Option<Side>,
    /// The bank that it names after the word "boat".
    pub boat: Option<Side>,
    /// Whether it says that nobody is aboard.
    pub is_nobody: bool,
    /// Whether it says that somebody crosses alone.
    pub is_alone: bool,
}

impl Stripped {
    /// Whether it says nothing of who is aboard.
    pub fn is_blank(&self) -> bool {
        !self.is_nobody && !self.rest.contains(char::is_alphanumeric)
    }
}

/// Tells narration from a puzzle's names.
pub struct Narration {
    /// What a whole English word, or the start of other text, means. A name means nothing here.
    senses: HashMap<String, Option<Sense>>,
    longest: usize,
}

impl Narration {
    /// The words that are not this puzzle's own.
    pub fn of(puzzle: &Puzzle) -> Self {
        let names = notation::vocabulary(puzzle);
        let own =
            SENSES.iter().flat_map(|(sense, words)| words.split(' ').map(|w| (w, Some(*sense))));
        let theirs = names.iter().flat_map(|(name, _)| name.split(' ').map(|word| (word, None)));
        let senses: HashMap<String, _> =
            own.chain(theirs).map(|(w, sense)| (w.into(), sense)).collect();
        let wide = senses.keys().filter(|word| !word.is_ascii());
        let longest = wide.map(|word| word.chars().count()).max().unwrap_or(1);
        Self { senses, longest }
    }

    /// The word that the text begins with, and its sense.
    fn first_word<'t>(&self, text: &'t str) -> (&'t str, Option<Sense>) {
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let ends = text.char_indices().map(|(at, c)| at + c.len_utf8());
        let known = |end: usize| Some((&text[..end], *self.senses.get(&text[..end])?));
        match text.chars().next() {
            _ if letters > 0 => known(letters).unwrap_or((&text[..letters], None)),
            Some(c) if c.is_ascii() => (&text[..1], None),
            c => (ends.take(self.longest).filter_map(known).last())
                .unwrap_or((&text[..c.map_or(0, char::len_utf8)], None)),
        }
    }

    /// Cuts normalised text where it turns from one way to the other, as "2 servants go and
    /// 1 servant returns" does.
    pub fn clauses<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let (mut clauses, mut begin, mut at) = (Vec::new(), 0, 0);
        let mut clause = Clause::default();
        while at < text.len() {
            let (word, sense) = self.first_word(&text[at..]);
            if let Some(end) = clause.hear(word, sense, at) {
                clauses.push(&text[begin..end]);
                (begin, at, clause) = (end, end, Clause::default());
            } else {
                at += word.len();
            }
        }
        clauses.push(&text[begin..]);
        clauses
    }

    /// Takes the narration out of normalised text.
    pub fn strip(&self, mut text: &str) -> Stripped {
        let (mut rest, mut senses) = (String::new(), Vec::new());
        while !text.is_empty() {
            let (word, sense) = self.first_word(text);
            let arrow = match word {
                "→" => Some(Sense::Out),
                "←" => Some(Sense::Back),
                _ => None,
            };
            let is_gap = sense.or(arrow).is_some() || "|;\"'!/\t".contains(word);
            rest.push_str(if is_gap { " " } else { word });
            let is_idle =
                |sense: &Sense| matches!(sense, Sense::Narration | Sense::Go | Sense::Then);
            senses.extend(sense.or(arrow).filter(|sense| !is_idle(sense)));
            text = &text[word.len()..];
        }
        let banks = |senses: &[Sense]| -> Vec<Side> {
            let bank =
                |sense: &Sense| if let Sense::Bank(side) = sense { Some(*side) } else { None };
            senses.iter().filter_map(bank).collect()
        };
        let says = |sense| senses.contains(&sense);
        let leaves = match banks(&senses)[..] {
            [first, second] if first != second && names_arrival_first(&senses) => Some(second),
            [first, second] if first != second => Some(first),
            _ if says(Sense::Back) => Some(Side::Right),
            [only] if says(Sense::To) || (says(Sense::Out) && !says(Sense::From)) => {
                Some(only.other())
            }
            [only] => Some(only),
            _ => says(Sense::Out).then_some(Side::Left),
        };
        let after_boat = senses.iter().rposition(|sense| *sense == Sense::Boat);
        Stripped {
            rest: rest.trim_matches([' ', '.', ',', ':']).into(),
            leaves,
            bank: banks(&senses).first().copied().filter(|_| banks(&senses).len() == 1),
            boat: after_boat.and_then(|at| banks(&senses[at..]).first().copied()),
            is_nobody: says(Sense::Nobody),
            is_alone: says(Sense::Alone),
        }
    }
}

/// What has been said so far of one crossing.
#[derive(Default)]
struct Clause {
    /// Whether it goes back, once it has said.
    is_back: Option<bool>,
    has_who: bool,
    /// As in "out 2, back 1", where the next way begins the next clause.
    is_way_first: bool,
    /// Whether a name here would be the next crossing's.
    is_complete: bool,
    /// Where it ends, if the other way follows.
    end: Option<usize>,
}

impl Clause {
    /// Takes in the word at `at`. If that turns the other way, says where the clause ended.
    fn hear(&mut self, word: &str, sense: Option<Sense>, at: usize) -> Option<usize> {
        match sense {
            Some(way @ (Sense::Out | Sense::Go | Sense::Back)) => {
                let end = if self.is_way_first { self.has_who.then_some(at) } else { self.end };
                if self.is_back == Some(way != Sense::Back) && end.is_some() {
                    return end;
                }
                self.is_back = Some(way == Sense::Back);
                self.is_way_first |= !self.has_who;
                self.is_complete = true;
            }
            Some(Sense::Then) => {
                if self.is_back.is_some() && (self.is_complete || self.end.is_none()) {
                    self.end = Some(at);
                }
                self.is_complete = false;
            }
            _ if word == "with" => self.is_complete = false,
            None | Some(Sense::Nobody | Sense::Alone) if word.contains(char::is_alphanumeric) => {
                self.end = self.is_complete.then_some(at).or(self.end);
                (self.has_who, self.is_complete) = (true, false);
            }
            _ => {}
        }
        None
    }
}

/// Whether the first of two banks is the one reached: `left <- right`, `to left from right`.
fn names_arrival_first(senses: &[Sense]) -> bool {
    let is_reversed = |three: &[Sense]| {
        matches!(
            three,
            [Sense::Bank(Side::Left), Sense::Back, Sense::Bank(_)]
                | [Sense::Bank(_), Sense::From, Sense::Bank(_)]
        )
    };
    senses.windows(3).any(is_reversed)
}

/// Reads a move that may be a sentence, such as `1 servant returns`: its load, and the bank that
/// it says the boat leaves from.
pub fn spoken_move(puzzle: &Puzzle, typed: &str) -> Result<(Load, Option<Side>), Failure> {
    notation::load(puzzle, typed).map(|load| (load, None)).or_else(|failure| {
        let text = notation::normalise(typed);
        let narration = Narration::of(puzzle);
        match narration.strip(&text) {
            Stripped { rest, .. } if !rest.contains(char::is_alphanumeric) => Err(failure),
            Stripped { rest, leaves, .. } => {
                let load = notation::load(puzzle, &rest)?;
                match narration.clauses(&text).len() {
                    1 => Ok((load, leaves)),
                    _ => Err(Failure::syntax(t!("load-round-trip"))),
                }
            }
        }
    })
}
