//! What the reader is told of a problem: names and numbers, and no rules.

use super::lexer::Lexicon;
use crate::report::Text;
use smallvec::SmallVec;

/// Numbers as they were written, which may be negative or too large.
pub(crate) type Numbers = SmallVec<[i64; 4]>;

/// `(3,1,0)`.
pub(crate) fn written(numbers: &[i64]) -> String {
    format!("({})", numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bank {
    Left,
    Right,
}

impl Bank {
    pub(crate) fn other(self) -> Self {
        self.flipped_if(true)
    }

    pub(crate) fn flipped_if(self, is_flipped: bool) -> Self {
        if (self == Self::Left) != is_flipped { Self::Left } else { Self::Right }
    }
}

/// Who is on the left bank, and where the boat is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub left: Numbers,
    pub boat: Bank,
}

/// What a state is written as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    /// Who is on a bank, and where the boat is.
    Banks,
    /// A number for each variable. The lexicon has the variables' names, and then the verbs.
    Amounts,
    /// One of the lexicon's names.
    Name,
}

/// A problem's names and numbers. Each list has an entry for each kind of traveller, or else for
/// each variable.
#[derive(Clone, Debug)]
pub(crate) struct Cast {
    pub shape: Shape,
    /// The start, as a refusal shows it.
    pub example: Text,
    pub lexicon: Lexicon,
    /// The puzzle's own names, normalised. One may read like a crossing, as 农夫过河 does.
    pub titles: Vec<String>,
    pub totals: Numbers,
    /// How long each takes to cross, if crossings are timed.
    pub times: Option<Numbers>,
    pub seats: i64,
    /// The only one who can row, whom a plan need not name each time.
    pub rower: Option<usize>,
    pub start: Position,
    pub goal: Position,
}

impl Cast {
    /// For a problem with no river. `most` is each variable's largest value.
    pub(crate) fn plain(
        shape: Shape,
        lexicon: Lexicon,
        most: Numbers,
        [start, goal]: [Numbers; 2],
        example: Text,
    ) -> Self {
        let [start, goal] = [start, goal].map(|left| Position { left, boat: Bank::Left });
        Self {
            shape,
            example,
            lexicon,
            titles: Vec::new(),
            totals: most,
            times: None,
            seats: 0,
            rower: None,
            start,
            goal,
        }
    }

    pub(crate) fn kinds(&self) -> usize {
        self.totals.len()
    }

    pub(crate) fn nobody(&self) -> Numbers {
        Numbers::from_elem(0, self.kinds())
    }

    /// Who is on the other bank.
    pub(crate) fn opposite(&self, bank: &[i64]) -> Numbers {
        self.totals.iter().zip(bank).map(|(total, count)| total - count).collect()
    }

    /// Whether these are the counts of either bank at the start or at the goal.
    pub(crate) fn is_endpoint(&self, counts: &[i64]) -> bool {
        let ends = [&self.start.left, &self.goal.left];
        ends.iter().any(|end| end[..] == *counts || self.opposite(end)[..] == *counts)
    }

    /// Whether there are that many of each kind.
    pub(crate) fn has(&self, counts: &[i64]) -> bool {
        counts.iter().zip(&self.totals).all(|(count, total)| (0..=*total).contains(count))
    }

    /// Whether these could be one boatload, with or without signs.
    pub(crate) fn is_boatload(&self, counts: &[i64]) -> bool {
        let sizes: Numbers = counts.iter().map(|count| count.abs()).collect();
        let has_one_sign = counts.iter().all(|&n| n >= 0) || counts.iter().all(|&n| n <= 0);
        has_one_sign && self.has(&sizes) && (1..=self.seats).contains(&sizes.iter().sum())
    }

    /// The bank that everyone starts on, if they do. Only then may a text swap left and right.
    pub(crate) fn home(&self) -> Option<Bank> {
        let starters = if self.start.boat == Bank::Left {
            self.start.left.clone()
        } else {
            self.opposite(&self.start.left)
        };
        (starters == self.totals).then_some(self.start.boat)
    }

    /// The bank that a crossing "out" leaves, or one "back".
    pub(crate) fn leaves(&self, is_back: bool) -> Bank {
        self.home().unwrap_or(Bank::Left).flipped_if(is_back)
    }

    /// Where the boat is after this many crossings.
    pub(crate) fn boat_after(&self, crossings: usize) -> Bank {
        self.start.boat.flipped_if(crossings % 2 == 1)
    }
}

/// `after - before`, kind by kind.
pub(super) fn change(before: &[i64], after: &[i64]) -> Numbers {
    after.iter().zip(before).map(|(after, before)| after - before).collect()
}

/// Every order of so many kinds, the puzzle's own first. Past four kinds, only its own.
pub(crate) fn orders(kinds: usize) -> Vec<Vec<usize>> {
    if kinds > 4 {
        return vec![(0..kinds).collect()];
    }
    let longer = |order: &Vec<usize>| {
        let unused = (0..kinds).filter(|kind| !order.contains(kind));
        unused.map(|kind| [&order[..], &[kind]].concat()).collect::<Vec<_>>()
    };
    (0..kinds).fold(vec![Vec::new()], |orders, _| orders.iter().flat_map(longer).collect())
}
