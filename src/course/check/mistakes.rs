//! The modelling mistakes that could have produced a piece of work.
//!
//! Each is a real change to the puzzle's tests. It explains the work if the work is right by them.

use crate::course::bug::Bug;
use crate::puzzle::river::{Danger, Place, Puzzle, Side};

/// A wrong model of the puzzle.
#[derive(Clone, Copy)]
pub(crate) enum Mistake {
    /// One that `bug` can plant.
    Bug(Bug),
    /// Leaving out some tests: its name, and which.
    Untested(&'static str, fn(Danger) -> bool),
}

const UNTESTED: [Mistake; 5] = [
    Mistake::Untested("left-bank", |danger| {
        matches!(danger, Danger::Rule(_, Place::Bank(Side::Left)))
    }),
    Mistake::Untested("boat-rule", |danger| matches!(danger, Danger::Rule(_, Place::Boat))),
    Mistake::Untested("seats", |danger| danger == Danger::TooMany),
    Mistake::Untested("rower", |danger| danger == Danger::NoRower),
    Mistake::Untested("weight", |danger| danger == Danger::TooHeavy),
];

impl Mistake {
    /// Its name in JSON and CSV.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Bug(bug) => bug.name(),
            Self::Untested(name, _) => name,
        }
    }

    pub(super) fn spoil(self, puzzle: &Puzzle) -> Puzzle {
        match self {
            Self::Bug(bug) => bug.spoil(puzzle),
            Self::Untested(_, is_left_out) => {
                puzzle.with_guards(|guards| guards.retain(|guard| !is_left_out(guard.danger)))
            }
        }
    }
}

/// Every mistake that can be made in this puzzle.
pub(super) fn all(puzzle: &Puzzle) -> impl Iterator<Item = Mistake> {
    let is_in_rules = |bug: &Bug| bug.is_in_model() && bug.applies_to(puzzle);
    Bug::ALL.into_iter().filter(is_in_rules).map(Mistake::Bug).chain(UNTESTED)
}

/// The mistakes for whose model `is_right` holds.
pub(super) fn explaining(
    puzzle: &Puzzle,
    mut is_right: impl FnMut(&Puzzle) -> bool,
) -> Vec<Mistake> {
    all(puzzle).filter(|mistake| is_right(&mistake.spoil(puzzle))).collect()
}
