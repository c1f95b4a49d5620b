//! Water jugs with no marks on them: fill one, empty one, or pour one into another.

#[cfg(feature = "page")]
mod board;
mod file;
mod model;
mod notation;
mod numbering;
mod rules;
mod scene;

use super::kinds::{Builtin, ProblemKind};
use super::{Action, State};
use crate::report::{Phrase, t};
use std::rc::Rc;

const MAX_JUGS: usize = 8;
const MAX_SIZE: u32 = 1_000_000_000;

pub(super) static KIND: ProblemKind = ProblemKind {
    section: "jugs",
    read: |top| Ok(Rc::new(file::read(top)?)),
    builtins: &[Builtin {
        name: "jugs",
        aliases: &["倒水", "水壶", "分油", "倒水问题", "jug", "water"],
        story: |_| t!("jugs-listed"),
        make: |_, words| Ok(Rc::new(notation::from_words(words)?)),
    }],
    verbs: &["fill", "empty", "pour", "装满", "倒空", "倒"],
};

#[derive(Clone, Debug)]
struct Jugs {
    title: Option<Phrase>,
    story: Option<Phrase>,
    sizes: Vec<u32>,
    start: State,
    goal: Goal,
    /// Whether a jug can be filled and emptied. If not, the water only goes from jug to jug.
    has_tap: bool,
}

#[derive(Clone, Debug)]
enum Goal {
    InAnyJug(u32),
    Exactly(State),
}

/// An action. Jugs are counted from 0 here, and from 1 on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Fill(usize),
    Empty(usize),
    Pour(usize, usize),
}

impl Jugs {
    /// Empty jugs beside a tap.
    fn new(sizes: Vec<u32>, goal: Goal) -> Self {
        let start = State(sizes.iter().map(|_| 0).collect());
        Self { title: None, story: None, sizes, start, goal, has_tap: true }
    }

    /// Every move, in the order that searches try them.
    fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let (count, at_tap) = (self.sizes.len(), if self.has_tap { self.sizes.len() } else { 0 });
        let pours = (0..count).flat_map(move |from| {
            (0..count).filter(move |&to| to != from).map(move |to| Move::Pour(from, to))
        });
        (0..at_tap).map(Move::Fill).chain((0..at_tap).map(Move::Empty)).chain(pours)
    }

    fn largest(&self) -> u32 {
        self.sizes.iter().copied().max().unwrap_or(0)
    }
}

impl Move {
    /// Makes the move, and returns how much water it moved.
    #[inline(always)]
    fn make(self, amounts: &mut [u32], sizes: &[u32]) -> u32 {
        match self {
            Self::Fill(jug) => sizes[jug] - std::mem::replace(&mut amounts[jug], sizes[jug]),
            Self::Empty(jug) => std::mem::take(&mut amounts[jug]),
            Self::Pour(from, to) => {
                let poured = amounts[from].min(sizes[to] - amounts[to]);
                amounts[from] -= poured;
                amounts[to] += poured;
                poured
            }
        }
    }
}

impl From<Move> for Action {
    fn from(made: Move) -> Self {
        match made {
            Move::Fill(jug) => Self::new(&[0, jug as u32]),
            Move::Empty(jug) => Self::new(&[1, jug as u32]),
            Move::Pour(from, to) => Self::new(&[2, from as u32, to as u32]),
        }
    }
}

impl From<&Action> for Move {
    fn from(action: &Action) -> Self {
        let jug = |position: usize| action.0[position] as usize;
        match action.0[0] {
            0 => Self::Fill(jug(1)),
            1 => Self::Empty(jug(1)),
            _ => Self::Pour(jug(1), jug(2)),
        }
    }
}
