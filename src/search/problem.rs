//! What a search needs to know about a puzzle.

use super::Seen;
use std::hash::Hash;

/// The price of one move, or of a plan. Every move costs at least 1.
pub type Cost = u64;

/// A start, a goal, and the moves in between.
///
/// Write the first three methods, and [`cost`](Self::cost) if moves differ in price. The others
/// only make searching faster, and must agree with those four.
pub trait Problem {
    /// Everything that decides which moves are possible next, and nothing else.
    type State: Clone + Eq + Hash;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Whether the search may stop here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// The states one legal move away, each once, in the order to try them.
    fn successors(&self, state: &Self::State) -> Vec<Self::State>;

    /// The price of moving between two neighbouring states.
    fn cost(&self, _from: &Self::State, _to: &Self::State) -> Cost {
        1
    }

    /// Visits each successor with its cost. Override it to avoid building a list.
    fn for_each_successor(&self, state: &Self::State, mut visit: impl FnMut(Self::State, Cost)) {
        for next in self.successors(state) {
            let cost = self.cost(state, &next);
            visit(next, cost);
        }
    }

    /// A small number that is this state's alone. With one, searches use arrays and not hash maps.
    fn number(&self, _state: &Self::State) -> Option<usize> {
        None
    }

    /// Marks and visits the successors that are not yet marked. Override it to skip many at once.
    fn for_each_unseen(
        &self,
        state: &Self::State,
        seen: &mut Seen<Self>,
        mut visit: impl FnMut(Self::State),
    ) {
        self.for_each_successor(state, |next, _| {
            if seen.mark(self, &next) {
                visit(next);
            }
        });
    }
}
