//! The crossings that a player has made, and those taken back.

use super::{Load, Plan, Puzzle, Refusal, State};
use crate::search::Cost;
use std::collections::HashMap;

/// A walk from the start. Every crossing in it is legal.
#[derive(Clone)]
pub struct Walk {
    puzzle: Puzzle,
    /// Each state with the cost paid on arrival. Those after `position` have been undone.
    stops: Vec<(State, Cost)>,
    position: usize,
    first_visits: HashMap<State, usize>,
}

impl Walk {
    /// Stands at the start.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            stops: vec![(puzzle.start(), 0)],
            position: 0,
            first_visits: HashMap::from([(puzzle.start(), 0)]),
        }
    }

    /// The puzzle being walked.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where it stands.
    pub fn state(&self) -> &State {
        &self.stops[self.position].0
    }

    /// How many crossings have been made.
    pub fn crossings(&self) -> usize {
        self.position
    }

    /// What they cost.
    pub fn cost(&self) -> Cost {
        self.stops[self.position].1
    }

    /// Whether it stands at the goal.
    pub fn is_solved(&self) -> bool {
        *self.state() == self.puzzle.goal()
    }

    /// After how many crossings the walk first stood in this state.
    pub fn first_visit(&self, state: &State) -> Option<usize> {
        self.first_visits.get(state).copied().filter(|&visit| visit <= self.position)
    }

    /// Makes a crossing, and forgets what was undone. A refused load changes nothing.
    pub fn cross(&mut self, load: &Load) -> Result<(), Refusal> {
        let next = self.puzzle.apply(self.state(), load)?;
        let paid = self.cost() + self.puzzle.cost(load);
        self.position += 1;
        for (undone, _) in self.stops.drain(self.position..) {
            if self.first_visits.get(&undone).is_some_and(|&visit| visit >= self.position) {
                self.first_visits.remove(&undone);
            }
        }
        self.first_visits.entry(next.clone()).or_insert(self.position);
        self.stops.push((next, paid));
        Ok(())
    }

    /// Takes back up to `count` crossings, and says how many that was.
    pub fn undo(&mut self, count: usize) -> usize {
        let count = count.min(self.position);
        self.position -= count;
        count
    }

    /// Makes again up to `count` crossings that were taken back, and says how many that was.
    pub fn redo(&mut self, count: usize) -> usize {
        let count = count.min(self.stops.len() - 1 - self.position);
        self.position += count;
        count
    }

    /// The crossings made, as a plan.
    pub fn plan(&self) -> Plan {
        let states = self.stops[..=self.position].iter().map(|(state, _)| state.clone());
        Plan::of_states(&self.puzzle, states.collect())
    }
}
