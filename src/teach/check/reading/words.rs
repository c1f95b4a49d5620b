//! The words around a load or state: which bank, which way, and mere narration.

use super::Looks;
use crate::puzzle::{Load, Puzzle, Side};
use crate::report::Text;
use crate::teach::notation::{self, nearest, normalise};
use std::cell::RefCell;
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
    Boat,
    Nobody,
    Narration,
}

const SENSES: &[(Sense, &str)] = &[
    (Sense::Bank(Side::Left), "l left near west 左 左岸 左边 此岸 本岸 从左岸 从此岸"),
    (Sense::Bank(Side::Right), "r right far east 右 右岸 右边 彼岸 对岸 从右岸 从对岸 从彼岸"),
    (Sense::From, "from 由"),
    (Sense::To, "to 到 至 向 往 到达"),
    (Sense::Out, "across over out forward forth 去 过去 去程"),
    (Sense::Back, "back return returns returned 回 回来 回去 返回 回到 返程 回程 带回 划回"),
    (Sense::Boat, "boat 船 小船"),
    (Sense::Nobody, "nobody empty none 无人 空船"),
    (
        Sense::Narration,
        "go goes went come comes cross crosses take takes bring brings row rows send ferry move \
         moves walk walks alone together then finally first next river other by himself herself bank side on at in is \
         过河 渡河 过桥 划船 乘船 独自 单独 自己 一起 然后 最后 先 再 把 将 送 运 在 有 人 移动",
    ),
];

/// These mark a title or a summing-up.
const REMARKS: &str = "puzzle problem homework plan solution answer seat total steps crossings name \
                       问题 作业 方案 答案 姓名 学号 座 共";
const DENIALS: &str = "unsafe illegal invalid 不安全 不合法 非法";

/// A text with its narration taken out.
pub(super) struct Stripped {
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
}

impl Stripped {
    pub fn is_blank(&self) -> bool {
        !self.is_nobody && !self.rest.contains(char::is_alphanumeric)
    }
}

/// The puzzle's names, and the loads already read with them.
pub(super) struct Words<'a> {
    pub puzzle: &'a Puzzle,
    /// Every name, with its kind.
    pub names: Vec<(String, usize)>,
    /// What a whole English word, or the start of other text, means. A name means nothing here.
    senses: HashMap<String, Option<Sense>>,
    longest: usize,
    loads: RefCell<HashMap<String, Result<Load, Text>>>,
}

impl<'a> Words<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let names: Vec<(String, usize)> = (puzzle.kinds.iter().enumerate())
            .flat_map(|(n, kind)| notation::names(kind).into_iter().map(move |name| (name, n)))
            .collect();
        let own =
            SENSES.iter().flat_map(|(sense, words)| words.split(' ').map(|w| (w, Some(*sense))));
        let theirs = names.iter().flat_map(|(name, _)| name.split(' ').map(|word| (word, None)));
        let senses: HashMap<String, _> =
            own.chain(theirs).map(|(w, sense)| (w.into(), sense)).collect();
        let wide = senses.keys().filter(|word| !word.is_ascii());
        let longest = wide.map(|word| word.chars().count()).max().unwrap_or(1);
        Self { puzzle, names, senses, longest, loads: RefCell::default() }
    }

    pub fn kinds(&self) -> usize {
        self.puzzle.kinds.len()
    }

    /// Whether travellers go by numbers, as on the bridge.
    pub fn has_numeric_names(&self) -> bool {
        self.names.iter().any(|(name, _)| name.bytes().all(|b| b.is_ascii_digit()))
    }

    /// Reads a load as `move` would.
    pub fn load(&self, text: &str) -> Result<Load, Text> {
        let read = || notation::load(self.puzzle, text).map_err(|failure| failure.message);
        self.loads.borrow_mut().entry(text.trim().into()).or_insert_with(read).clone()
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
            senses.extend(sense.or(arrow).filter(|sense| *sense != Sense::Narration));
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
        }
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
