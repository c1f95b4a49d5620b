//! A sequence of crossings, from a search or from a walk.

use super::{Load, Node, Puzzle, Space, State};
use crate::search::Cost;
use std::rc::Rc;

/// One trip of the boat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// The state before.
    pub from: State,
    /// Who is aboard.
    pub load: Load,
    /// The state after.
    pub to: State,
}

/// A first state and the crossings from it. States are spelt out only when asked for.
#[derive(Clone)]
pub struct Plan {
    puzzle: Puzzle,
    crossings: usize,
    state: Rc<dyn Fn(usize) -> State>,
}

impl Plan {
    /// The plan through these states, of which there is at least one.
    pub fn of_states(puzzle: &Puzzle, states: Vec<State>) -> Self {
        let crossings = states.len() - 1;
        Self { puzzle: puzzle.clone(), crossings, state: Rc::new(move |n| states[n].clone()) }
    }

    /// The plan through these nodes, of which there is at least one.
    pub fn of_nodes(space: &Space, nodes: Vec<Node>) -> Self {
        let (puzzle, crossings, space) = (space.puzzle().clone(), nodes.len() - 1, space.clone());
        Self { puzzle, crossings, state: Rc::new(move |n| space.state(nodes[n])) }
    }

    /// The puzzle that it is a plan for.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How many crossings it has.
    pub fn crossings(&self) -> usize {
        self.crossings
    }

    /// The state after `n` crossings.
    pub fn state(&self, n: usize) -> State {
        (self.state)(n)
    }

    /// Every state, the first included.
    pub fn states(&self) -> impl Iterator<Item = State> + '_ {
        (0..=self.crossings).map(|n| self.state(n))
    }

    /// Crossing number `n`, counted from 1.
    pub fn crossing(&self, n: usize) -> Crossing {
        let (from, to) = (self.state(n - 1), self.state(n));
        Crossing { load: Load::between(&from, &to), from, to }
    }

    /// The cost paid after each crossing.
    pub fn clock(&self) -> impl Iterator<Item = Cost> + '_ {
        (1..=self.crossings).scan(0, |paid, n| {
            *paid += self.puzzle.cost(&self.crossing(n).load);
            Some(*paid)
        })
    }

    /// What the whole plan costs.
    pub fn cost(&self) -> Cost {
        if self.puzzle.is_timed() {
            self.clock().last().unwrap_or(0)
        } else {
            self.crossings as Cost
        }
    }
}
