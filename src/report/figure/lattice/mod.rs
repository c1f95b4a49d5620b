//! The textbook lattice: a point for each left bank, and the crossings as numbered arcs.

mod picture;
mod routing;
mod text;

use crate::puzzle::{Plan, Puzzle, Side, State};
use crate::report::{Failure, FailureKind, Text, naming, t};

/// How many of the first kind and of the second are on the left bank.
type Spot = (u32, u32);

/// The lattice of a puzzle with one or two kinds, and a plan across it.
#[derive(Clone)]
pub struct Lattice {
    puzzle: Puzzle,
    plan: Plan,
    title: Text,
    pub(super) caveat: Option<Text>,
}

fn spot(state: &State) -> Spot {
    (state.left[0], state.left.get(1).copied().unwrap_or(0))
}

impl Lattice {
    /// The most travellers of a kind: as many columns as a terminal has room for.
    pub const MOST: u32 = 24;
    /// The most different crossings that are drawn as arcs.
    pub const MOST_ARCS: usize = 120;

    /// Fails for a puzzle that has no lattice, or none that can be read.
    pub fn allow(puzzle: &Puzzle) -> Result<(), Failure> {
        let largest = puzzle.kinds.iter().map(|kind| kind.count).max().unwrap_or(0);
        if puzzle.kinds.len() > 2 {
            Err(Failure::unavailable(t!("lattice-kinds", kinds = puzzle.kinds.len())))
        } else if largest > Self::MOST {
            let why = t!("lattice-too-large", count = largest, most = Self::MOST);
            Err(FailureKind::Limit.because(why))
        } else {
            Ok(())
        }
    }

    /// The puzzle's allowed points with a plan across them, under a title.
    pub fn new(puzzle: &Puzzle, plan: &Plan, title: Text) -> Result<Self, Failure> {
        Self::allow(puzzle)?;
        if let Some(stray) = plan.states().find(|state| !puzzle.contains(state)) {
            return Err(Failure::unavailable(t!("lattice-stray", state = stray)));
        }
        Ok(Self { puzzle: puzzle.clone(), plan: plan.clone(), title, caveat: None })
    }

    /// The plan that it shows.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Every point as a state with the boat on the left, and whether it is allowed.
    pub fn points(&self) -> impl Iterator<Item = (State, bool)> + '_ {
        let (right, top) = self.corner();
        (0..=right).flat_map(move |x| (0..=top).map(move |y| (x, y))).map(|(x, y)| {
            let state = State::new(&[x, y][..self.puzzle.kinds.len()], Side::Left);
            let is_allowed = self.puzzle.is_legal(&state);
            (state, is_allowed)
        })
    }

    /// The start, which is the point furthest from the origin.
    fn corner(&self) -> Spot {
        spot(&self.puzzle.start())
    }

    /// What the numbers along an axis count. With one kind, there is no second axis.
    fn axis(&self, kind: usize) -> Option<Text> {
        let who = naming::kind(self.puzzle.kinds.get(kind)?);
        Some(t!("lattice-axis", letter = ["x", "y"][kind], who = who))
    }

    pub(super) fn description(&self) -> Text {
        t!("lattice-description", title = &self.title)
    }
}
