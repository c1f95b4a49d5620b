//! States and loads: how many of each kind.

use smallvec::SmallVec;
use std::fmt;

/// A number for each kind, in the puzzle's order.
pub type Counts = SmallVec<[u32; 16]>;

/// A bank of the river.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Where everyone must end. Written 0.
    Right = 0,
    /// Where everyone starts. Written 1.
    Left = 1,
}

impl Side {
    /// The bank across the river.
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `left` or `right`, as in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// Who is on the left bank, and where the boat is. Written `(3,3,1)`.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct State {
    /// How many of each kind are on the left bank.
    pub left: Counts,
    /// The bank at which the boat lies.
    pub boat: Side,
}

impl State {
    /// The state with these on the left bank.
    pub fn new(left: &[u32], boat: Side) -> Self {
        Self { left: left.into(), boat }
    }

    /// Reads the written form: the counts, then 1 or 0 for the boat.
    pub fn from_numbers(numbers: &[u32]) -> Option<Self> {
        match numbers.split_last()? {
            (0, left) => Some(Self::new(left, Side::Right)),
            (1, left) => Some(Self::new(left, Side::Left)),
            _ => None,
        }
    }

    /// How many travellers are on the left bank.
    pub fn on_left(&self) -> u64 {
        self.left.iter().map(|&n| u64::from(n)).sum()
    }

    /// The written form: the counts, then 1 or 0 for the boat.
    pub fn numbers(&self) -> impl Iterator<Item = u32> + '_ {
        self.left.iter().copied().chain([self.boat as u32])
    }
}

/// Who is in the boat. Written `(0,2)`.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Load(pub Counts);

impl Load {
    /// The load with this many of each kind.
    pub fn new(counts: &[u32]) -> Self {
        Self(counts.into())
    }

    /// The load that accounts for the difference between two states.
    pub fn between(from: &State, to: &State) -> Self {
        Self(from.left.iter().zip(&to.left).map(|(a, b)| a.abs_diff(*b)).collect())
    }

    /// How many seats it takes.
    pub fn size(&self) -> u64 {
        self.0.iter().map(|&n| u64::from(n)).sum()
    }
}

fn write_tuple(f: &mut fmt::Formatter<'_>, numbers: impl Iterator<Item = u32>) -> fmt::Result {
    for (position, number) in numbers.enumerate() {
        write!(f, "{}{number}", if position == 0 { '(' } else { ',' })?;
    }
    f.write_str(")")
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tuple(f, self.numbers())
    }
}

impl fmt::Display for Load {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tuple(f, self.0.iter().copied())
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Load {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
