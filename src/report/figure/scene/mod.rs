//! The river scene: both banks, the boat, and any danger.

mod picture;
mod text;

use crate::puzzle::{Breach, Puzzle, Side, State};
use crate::report::{Text, naming, t};

/// The most travellers of one kind that are drawn one by one.
const MOST_DRAWN: u32 = 8;

/// A state, drawn.
#[derive(Clone)]
pub struct Scene {
    puzzle: Puzzle,
    state: State,
    breaches: Vec<Breach>,
}

impl Scene {
    /// A state, with any rule that it breaks marked.
    pub fn of(puzzle: &Puzzle, state: &State) -> Self {
        Self::marking(puzzle, state, &puzzle.breaches(state))
    }

    /// A state with these breaches marked, which may include the boat's.
    pub fn marking(puzzle: &Puzzle, state: &State, breaches: &[Breach]) -> Self {
        Self { puzzle: puzzle.clone(), state: state.clone(), breaches: breaches.to_vec() }
    }

    pub(super) fn description(&self) -> Text {
        let on = |side| naming::crowd(&self.puzzle, &self.puzzle.bank(&self.state, side));
        t!(
            "scene-description",
            left = on(Side::Left),
            right = on(Side::Right),
            boat = naming::bank(self.state.boat)
        )
    }
}
