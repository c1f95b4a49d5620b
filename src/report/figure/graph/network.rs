//! The states of a puzzle and the crossings between them, sorted into layers.

use super::layout::Layout;
use crate::puzzle::{Kind, Load, Puzzle, State};
use crate::report::{Text, naming};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

/// States that crossings connect, as ranges of positions: one for each layer.
pub type Part = Vec<Range<usize>>;

/// A crossing, by the positions of its states. It leads from a layer to the next, and can be
/// rowed back with the same load.
pub type Edge = (usize, usize);

/// The graph itself. It is laid out once, however many stages of a search are drawn on it.
pub struct Network {
    pub(super) puzzle: Puzzle,
    pub(super) states: Vec<State>,
    /// The reachable part, which may be empty, and then the others.
    pub(super) parts: Vec<Part>,
    pub(super) edges: Vec<Edge>,
    positions: HashMap<State, usize>,
    /// One for each language.
    pub(super) layouts: [OnceCell<Vec<Layout>>; 2],
}

impl Network {
    /// Takes the states in the order of their parts and layers, and the edges in ascending order
    /// of their first state.
    pub fn new(puzzle: &Puzzle, states: Vec<State>, parts: Vec<Part>, edges: Vec<Edge>) -> Self {
        let positions = states.iter().cloned().zip(0..).collect();
        Self {
            puzzle: puzzle.clone(),
            states,
            parts,
            edges,
            positions,
            layouts: Default::default(),
        }
    }

    /// Every state: the reachable ones, nearest first, and then the others.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// Every crossing, once for both directions.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The layers of the reachable part.
    pub fn layers(&self) -> &[Range<usize>] {
        &self.parts[0]
    }

    /// How many states are reachable.
    pub fn reachable(&self) -> usize {
        self.layers().last().map_or(0, |layer| layer.end)
    }

    /// The layer of the state at a position, if it is reachable.
    pub fn layer_of(&self, state: usize) -> Option<usize> {
        (state < self.reachable()).then(|| self.layers().partition_point(|l| l.end <= state))
    }

    /// A state's position.
    pub fn position(&self, state: &State) -> Option<usize> {
        self.positions.get(state).copied()
    }

    /// The positions of the edges that lead on from these states.
    pub fn edges_from(&self, states: Range<usize>) -> Range<usize> {
        let first = |state| self.edges.partition_point(|edge| edge.0 < state);
        first(states.start)..first(states.end)
    }

    /// Who crosses along an edge.
    pub fn load(&self, edge: usize) -> Load {
        let (from, to) = self.edges[edge];
        Load::between(&self.states[from], &self.states[to])
    }

    /// The same as briefly as is clear: numbers for two kinds, and names for more.
    pub(super) fn label(&self, edge: usize) -> Text {
        let load = self.load(edge);
        if self.puzzle.kinds.len() <= 2 || load.size() == 0 {
            return load.into();
        }
        let aboard = self.puzzle.kinds.iter().zip(load.0).filter(|(_, count)| *count > 0);
        let name = |(kind, count): (&Kind, u32)| match count {
            1 => Text::from(&kind.label),
            _ => naming::several(kind, count),
        };
        Text::join("+", aboard.map(name))
    }
}
