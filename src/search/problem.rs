//! What a search needs to know about a puzzle.

use std::hash::Hash;

/// The price of one move, or of a plan. Every move costs at least 1.
pub type Cost = u64;

/// A start, a goal, and the moves in between.
///
/// Write the first three methods, and [`cost`](Self::cost) if moves differ in price. The others
/// break ties or make searching faster, and must agree with those four.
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

    /// Where the state comes when names are sorted, for [`Ties::ByName`](super::Ties::ByName).
    fn sort_key(&self, _state: &Self::State) -> u64 {
        0
    }

    /// A small number for the state. With one, searches use arrays and not hash maps.
    ///
    /// States that share a number share their visited mark.
    fn number(&self, _state: &Self::State) -> Option<usize> {
        None
    }

    /// A hint that the state will be expanded soon: a chance to fetch its successors from memory.
    fn prefetch(&self, _state: &Self::State) {}

    /// Visits the successors in runs: a first successor, and how many more follow it with
    /// consecutive numbers. Breadth-first search tests the marks of a run 64 at a time.
    ///
    /// A problem that overrides this also overrides [`offset`](Self::offset).
    #[inline]
    fn for_each_run(&self, state: &Self::State, mut visit: impl FnMut(Self::State, usize)) {
        self.for_each_successor(state, |next, _| visit(next, 0));
    }

    /// The state `by` places along the run that begins with `first`.
    #[inline]
    fn offset(&self, first: &Self::State, by: usize) -> Self::State {
        assert_eq!(by, 0, "a problem that overrides `for_each_run` must override `offset`");
        first.clone()
    }
}

/// A search can borrow its problem.
impl<P: Problem> Problem for &P {
    type State = P::State;

    fn start(&self) -> P::State {
        P::start(self)
    }

    fn is_goal(&self, state: &P::State) -> bool {
        P::is_goal(self, state)
    }

    fn successors(&self, state: &P::State) -> Vec<P::State> {
        P::successors(self, state)
    }

    fn cost(&self, from: &P::State, to: &P::State) -> Cost {
        P::cost(self, from, to)
    }

    fn for_each_successor(&self, state: &P::State, visit: impl FnMut(P::State, Cost)) {
        P::for_each_successor(self, state, visit);
    }

    fn sort_key(&self, state: &P::State) -> u64 {
        P::sort_key(self, state)
    }

    fn number(&self, state: &P::State) -> Option<usize> {
        P::number(self, state)
    }

    fn prefetch(&self, state: &P::State) {
        P::prefetch(self, state);
    }

    fn for_each_run(&self, state: &P::State, visit: impl FnMut(P::State, usize)) {
        P::for_each_run(self, state, visit);
    }

    fn offset(&self, first: &P::State, by: usize) -> P::State {
        P::offset(self, first, by)
    }
}
