//! Bidirectional search: one search from the start and one from the goal, until they meet.

use super::stepping::debug_as_search;
use super::{BestFirst, Conventions, Cost, Problem, Search, Status, Tree};

/// Two uniform-cost searches that grow towards each other. Where every move costs 1, each is a
/// breadth-first search.
///
/// It finds the cheapest plan. The first meeting need not be on that plan, so it goes on until the
/// two frontiers together are as far out as the best meeting costs.
///
/// The backward problem starts at the one goal, and its moves are the forward moves reversed. Of
/// the conventions it heeds the order of actions and ties.
///
/// ```
/// # use rivercross::search::*;
/// # include!("roads.rs");
/// struct FromGoal;
///
/// impl Problem for FromGoal {
///     type State = char;
///     fn start(&self) -> char { 'G' }
///     fn is_goal(&self, town: &char) -> bool { *town == 'S' }
///     fn successors(&self, town: &char) -> Vec<char> { Roads.successors(town) }
///     fn cost(&self, from: &char, to: &char) -> Cost { Roads.cost(to, from) }
/// }
///
/// # fn main() -> Result<(), Stopped> {
/// let mut search = Bidirectional::new(Roads, FromGoal);
/// search.run(Budget::limited(100))?;
/// assert_eq!(search.order(), ['S', 'G', 'A']);
/// assert_eq!(search.plan(), Some(vec!['S', 'A', 'B', 'G']));
/// # Ok(()) }
/// ```
pub struct Bidirectional<F: Problem, B: Problem> {
    forward: BestFirst<F>,
    backward: BestFirst<B>,
    best: Option<Meeting>,
    /// For each step, whether the forward search made it.
    turns: Vec<bool>,
    largest_frontier: usize,
}

/// A state that both searches have reached: the cost of the plan through it, and its two nodes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Meeting {
    cost: Cost,
    forward: usize,
    backward: usize,
}

impl<F: Problem, B: Problem<State = F::State>> Bidirectional<F, B> {
    /// Expands a state on the side that has gone less far, and looks for its successors on the other.
    fn expand_nearer_side(&mut self, is_forward: bool) {
        let before = self.tree(is_forward).size();
        if is_forward {
            self.forward.step();
        } else {
            self.backward.step();
        }
        for added in before..self.tree(is_forward).size() {
            self.meet_at(&self.tree(is_forward).state(added).clone());
        }
    }

    fn meet_at(&mut self, state: &F::State) {
        if let Some((forward, backward)) =
            self.forward.node_of(state).zip(self.backward.node_of(state))
        {
            let cost = self.forward.g(forward) + self.backward.g(backward);
            if self.best.is_none_or(|best| cost < best.cost) {
                self.best = Some(Meeting { cost, forward, backward });
            }
        }
    }

    fn tree(&self, is_forward: bool) -> &Tree<F::State> {
        if is_forward { self.forward.tree() } else { self.backward.tree() }
    }

    /// The least g waiting on each side, unless one side has run out.
    fn radii(&self) -> Option<(Cost, Cost)> {
        Some((self.forward.g(self.forward.next()?), self.backward.g(self.backward.next()?)))
    }

    /// Puts the start in one frontier and the goal in the other.
    pub fn new(forward: F, backward: B) -> Self {
        Self::with(forward, backward, Conventions::default())
    }

    /// The same, to search by these conventions.
    pub fn with(forward: F, backward: B, conventions: Conventions) -> Self {
        let Conventions { actions, ties, .. } = conventions;
        let (start, conventions) =
            (forward.start(), Conventions { actions, ties, ..Conventions::default() });
        let mut search = Self {
            forward: BestFirst::uniform_with(forward, conventions),
            backward: BestFirst::uniform_with(backward, conventions),
            best: None,
            turns: Vec::new(),
            largest_frontier: 2,
        };
        search.meet_at(&start);
        search
    }

    /// The search from the start.
    pub(crate) fn forward(&self) -> &BestFirst<F> {
        &self.forward
    }

    /// The search from the goal.
    pub(crate) fn backward(&self) -> &BestFirst<B> {
        &self.backward
    }

    /// Whether the last step was the forward search's.
    pub(crate) fn went_forward(&self) -> Option<bool> {
        self.turns.last().copied()
    }

    /// The state of the best meeting so far, and the cost of the plan through it.
    pub(crate) fn meeting(&self) -> Option<(&F::State, Cost)> {
        self.best.map(|best| (self.forward.tree().state(best.forward), best.cost))
    }
}

impl<F: Problem, B: Problem<State = F::State>> Search for Bidirectional<F, B> {
    type State = F::State;

    fn step(&mut self) {
        if self.status() == Status::Running
            && let Some((forward, backward)) = self.radii()
        {
            self.expand_nearer_side(forward <= backward);
            self.turns.push(forward <= backward);
            let waiting = self.forward.waiting() + self.backward.waiting();
            self.largest_frontier = self.largest_frontier.max(waiting);
        }
    }

    fn status(&self) -> Status {
        match (self.best, self.radii()) {
            (Some(best), Some((forward, backward))) if forward + backward < best.cost => {
                Status::Running
            }
            (Some(_), _) => Status::Found,
            (None, Some(_)) => Status::Running,
            (None, None) => Status::Exhausted,
        }
    }

    fn steps(&self) -> usize {
        self.turns.len()
    }

    fn order(&self) -> Vec<F::State> {
        let mut sides = [self.backward.order(), self.forward.order()].map(Vec::into_iter);
        self.turns.iter().filter_map(|&is_forward| sides[usize::from(is_forward)].next()).collect()
    }

    fn expanded(&self) -> usize {
        self.turns.len()
    }

    fn generated(&self) -> usize {
        self.forward.generated() + self.backward.generated()
    }

    fn effort(&self) -> usize {
        self.forward.effort() + self.backward.effort()
    }

    fn largest_frontier(&self) -> usize {
        self.largest_frontier
    }

    fn plan(&self) -> Option<Vec<F::State>> {
        let meeting = self.best.filter(|_| self.status() == Status::Found)?;
        let mut plan = self.forward.tree().path_to(meeting.forward);
        plan.extend(self.backward.tree().ancestry(meeting.backward).skip(1).cloned());
        Some(plan)
    }
}

debug_as_search!(Bidirectional<F, B>);
