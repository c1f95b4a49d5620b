//! Depth-first backtracking: the recursion, with its call stack made visible.

use super::marks::StateMap;
use super::stepping::debug_as_search;
use super::{Budget, Conventions, Problem, Repeats, Search, Status, Stopped};

/// What a step did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn<S> {
    /// Went on to the state now on top of the stack: a recursive call.
    Deeper,
    /// Left this state, from which every move led back onto the path.
    DeadEnd(S),
    /// Left this state, which is a goal or has had all its moves followed: a return.
    Back(S),
}

/// Depth-first backtracking: goes on from the newest state, and steps back when stuck.
///
/// Only the states on the current path are off limits, and only they are kept. So it can be stepped
/// past a plan, and in the end meets every plan that repeats no state, which may take exponential
/// time. The first plan need not be the shortest.
///
/// Of the conventions it heeds the order of actions, whether the goal counts, and
/// [`Repeats::Never`]. For a closed set, see [`StackDfs`](super::StackDfs).
///
/// ```
/// # use rivercross::search::*;
/// # include!("roads.rs");
/// # fn main() -> Result<(), Stopped> {
/// let mut search = Dfs::new(Roads);
/// search.run(Budget::limited(100))?;
/// assert_eq!(search.plan(), Some(vec!['S', 'A', 'B', 'G']));
/// search.next_plan(Budget::limited(100))?;
/// assert_eq!(search.plan(), Some(vec!['S', 'B', 'G']));
/// # Ok(()) }
/// ```
pub struct Dfs<P: Problem> {
    problem: P,
    conventions: Conventions,
    path: Vec<P::State>,
    /// One for each state on the path.
    calls: Vec<Call<P::State>>,
    on_path: StateMap<P, bool>,
    /// The most moves that a path may have.
    limit: usize,
    turn: Turn<P::State>,
    is_at_goal: bool,
    /// The lists of calls that have returned, to be filled again.
    spare: Vec<Vec<P::State>>,
    record: Record,
}

struct Call<S> {
    /// How many successors have been tried.
    tried: usize,
    successors: Option<Vec<S>>,
}

/// Only this many calls at the top of the stack keep their successors. A deep path with many moves
/// at each state would not fit in memory, so the others work theirs out again.
const CALLS_WITH_SUCCESSORS: usize = 64;

/// What is kept only to be shown.
#[derive(Default)]
struct Record {
    steps: usize,
    calls: usize,
    generated: usize,
    deepest: usize,
    plans: usize,
}

impl<P: Problem> Dfs<P> {
    /// Goes one move deeper if it can, and one move back if not.
    fn call_or_return(&mut self) {
        let may_go_on = self.status() == Status::Running && self.path.len() <= self.limit;
        if may_go_on && let Some(next) = self.next_move() {
            self.enter(next);
        } else if let Some(state) = self.path.pop() {
            self.spare.extend(self.calls.pop().and_then(|call| call.successors));
            self.is_at_goal = false;
            self.on_path.set(&self.problem, &state, false);
            let stuck_at_once = may_go_on && self.turn == Turn::Deeper;
            self.turn = if stuck_at_once { Turn::DeadEnd(state) } else { Turn::Back(state) };
        }
    }

    /// The next successor of the top state that is neither tried nor on the path.
    fn next_move(&mut self) -> Option<P::State> {
        let (state, call) = self.path.last().zip(self.calls.last_mut())?;
        let successors = call.successors.get_or_insert_with(|| {
            let mut list = self.spare.pop().unwrap_or_default();
            list.clear();
            self.conventions.for_each_successor(&self.problem, state, |next, _| list.push(next));
            list
        });
        let next = successors[call.tried..].iter().find(|next| {
            call.tried += 1;
            self.record.generated += 1;
            self.conventions.repeats == Repeats::Never || !self.on_path.get(&self.problem, next)
        });
        next.cloned()
    }

    fn enter(&mut self, state: P::State) {
        self.on_path.set(&self.problem, &state, true);
        self.is_at_goal = self.problem.is_goal(&state);
        self.record.plans += usize::from(self.is_at_goal);
        self.path.push(state);
        self.calls.push(Call { tried: 0, successors: None });
        if let Some(deep) = self.calls.iter_mut().nth_back(CALLS_WITH_SUCCESSORS) {
            self.spare.extend(deep.successors.take());
        }
        self.turn = Turn::Deeper;
        self.record.calls += 1;
        self.record.deepest = self.record.deepest.max(self.path.len());
    }

    /// Puts the start on the stack.
    pub fn new(problem: P) -> Self {
        Self::with(problem, Conventions::default())
    }

    /// Puts the start on the stack, to search by these conventions.
    pub fn with(problem: P, conventions: Conventions) -> Self {
        let mut search = Self {
            problem,
            conventions,
            path: Vec::new(),
            calls: Vec::new(),
            on_path: StateMap::filled_with(false),
            limit: usize::MAX,
            turn: Turn::Deeper,
            is_at_goal: false,
            spare: Vec::new(),
            record: Record::default(),
        };
        search.begin(usize::MAX);
        search
    }

    /// Puts the start on the stack if that is empty, and sets the depth limit. The counts go on.
    pub(super) fn begin(&mut self, limit: usize) {
        self.limit = limit;
        if self.path.is_empty() {
            self.enter(self.problem.start());
        }
    }

    /// The problem being searched.
    pub(crate) fn problem(&self) -> &P {
        &self.problem
    }

    /// The stack, from the start to the newest state.
    pub fn path(&self) -> &[P::State] {
        &self.path
    }

    /// Whether a state is on the stack, and so off limits.
    pub(crate) fn is_on_path(&self, state: &P::State) -> bool {
        self.on_path.get(&self.problem, state)
    }

    /// How many successors of the newest state have been tried.
    pub(crate) fn tried(&self) -> usize {
        self.calls.last().map_or(0, |call| call.tried)
    }

    /// Steps on from any plan that it stands at, to the next plan or the end.
    pub fn next_plan(&mut self, budget: Budget) -> Result<Status, Stopped> {
        self.step();
        self.run(budget)
    }

    /// What the last step did.
    pub fn turn(&self) -> &Turn<P::State> {
        &self.turn
    }

    /// How many plans it has met so far.
    pub(crate) fn plans_found(&self) -> usize {
        self.record.plans
    }

    /// The state that the last step entered, if it did and that state counts as expanded.
    pub(super) fn just_expanded(&self) -> Option<&P::State> {
        let counts = self.conventions.counts_goal || self.status() != Status::Found;
        self.path.last().filter(|_| self.turn == Turn::Deeper && counts)
    }
}

impl<P: Problem> Search for Dfs<P> {
    type State = P::State;

    fn step(&mut self) {
        if !self.path.is_empty() {
            self.call_or_return();
            self.record.steps += 1;
        }
    }

    fn status(&self) -> Status {
        Status::of(self.is_at_goal, self.path.is_empty())
    }

    fn steps(&self) -> usize {
        self.record.steps
    }

    /// It keeps only its path, so this runs the search again.
    fn order(&self) -> Vec<P::State> {
        let mut again = Dfs::with(&self.problem, self.conventions);
        let mut order = Vec::from_iter(again.just_expanded().cloned());
        for _ in 0..self.steps() {
            again.step();
            order.extend(again.just_expanded().cloned());
        }
        order
    }

    fn expanded(&self) -> usize {
        self.record.calls - if self.conventions.counts_goal { 0 } else { self.record.plans }
    }

    fn generated(&self) -> usize {
        self.record.generated
    }

    fn effort(&self) -> usize {
        self.record.calls
    }

    fn largest_frontier(&self) -> usize {
        self.record.deepest
    }

    fn plan(&self) -> Option<Vec<P::State>> {
        (self.status() == Status::Found).then(|| self.path.clone())
    }
}

debug_as_search!(Dfs<P>);
