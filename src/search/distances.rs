//! The least cost from the start to each state: what a search knows when it is over.

use super::marks::Table;
use super::{BestFirst, Bfs, Budget, Cost, Problem, Search, Status, Stopped};

/// The states a search took up, nearest first, with their distances from the start.
///
/// It ends at the first goal. For every reachable state, use a problem that has no goal.
pub struct Distances<P: Problem> {
    problem: P,
    states: Vec<P::State>,
    costs: Vec<Cost>,
    rank: Table<P, u32>,
}

impl<P: Problem + Clone> Distances<P> {
    /// By breadth-first search, for problems in which every move costs 1.
    pub fn in_moves(problem: P, budget: Budget) -> Result<Self, Stopped> {
        let mut distances = Self::empty(problem.clone());
        let mut search = Bfs::new(problem);
        while search.status() == Status::Running {
            budget.check(search.steps(), search.effort())?;
            distances.add(search.tree().state(search.steps()), search.depth() as Cost);
            search.step();
        }
        Ok(distances)
    }

    /// By uniform-cost search, for any costs.
    pub fn in_cost(problem: P, budget: Budget) -> Result<Self, Stopped> {
        let mut distances = Self::empty(problem.clone());
        let mut search = BestFirst::uniform(problem);
        while search.status() == Status::Running {
            budget.check(search.steps(), search.effort())?;
            search.step();
            if let Some(node) = search.latest() {
                distances.add(search.tree().state(node), search.g(node));
            }
        }
        Ok(distances)
    }
}

impl<P: Problem> Distances<P> {
    fn empty(problem: P) -> Self {
        Self { problem, states: Vec::new(), costs: Vec::new(), rank: Table::filled_with(u32::MAX) }
    }

    fn add(&mut self, state: &P::State, cost: Cost) {
        self.rank.set(&self.problem, state, self.states.len() as u32);
        self.states.push(state.clone());
        self.costs.push(cost);
    }

    /// The problem that was searched.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// The states, nearest first.
    pub fn states(&self) -> &[P::State] {
        &self.states
    }

    /// The distance of each of [`states`](Self::states).
    pub fn costs(&self) -> &[Cost] {
        &self.costs
    }

    /// A state's position in [`states`](Self::states), if it was reached.
    pub fn rank(&self, state: &P::State) -> Option<usize> {
        let rank = self.rank.get(&self.problem, state);
        (rank != u32::MAX).then_some(rank as usize)
    }

    /// A state's distance from the start, if it was reached.
    pub fn to(&self, state: &P::State) -> Option<Cost> {
        self.rank(state).map(|rank| self.costs[rank])
    }
}
