//! Depth-first backtracking: go on from the newest state, and step back when stuck.
//!
//! Only the states on the current path are off limits. So the search can be stepped past a plan,
//! and in the end meets every plan that repeats no state. The first need not be the shortest.

use super::marks::Table;
use super::{Budget, Problem, Search, Status, Stopped};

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

/// A depth-first search, with the recursion's call stack made visible.
pub struct Dfs<P: Problem> {
    problem: P,
    path: Vec<P::State>,
    /// For each state on the path, how many of its successors have been tried.
    tried: Vec<usize>,
    on_path: Table<P, bool>,
    turn: Turn<P::State>,
    steps: usize,
    calls: usize,
    deepest: usize,
    plans: usize,
}

impl<P: Problem> Dfs<P> {
    /// Puts the start on the stack.
    pub fn new(problem: P) -> Self {
        let start = problem.start();
        let mut search = Self {
            problem,
            path: Vec::new(),
            tried: Vec::new(),
            on_path: Table::filled_with(false),
            turn: Turn::Deeper,
            steps: 0,
            calls: 0,
            deepest: 0,
            plans: 0,
        };
        search.enter(start);
        search
    }

    fn enter(&mut self, state: P::State) {
        self.on_path.set(&self.problem, &state, true);
        self.plans += usize::from(self.problem.is_goal(&state));
        self.path.push(state);
        self.tried.push(0);
        self.calls += 1;
        self.deepest = self.deepest.max(self.path.len());
        self.turn = Turn::Deeper;
    }

    /// The next successor of the top state that is neither tried nor on the path.
    fn next_move(&mut self) -> Option<P::State> {
        let (state, tried) = self.path.last().zip(self.tried.last_mut())?;
        let untried = self.problem.successors(state).into_iter().skip(*tried);
        untried.inspect(|_| *tried += 1).find(|next| !self.on_path.get(&self.problem, next))
    }

    /// The problem being searched.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// The stack, from the start to the newest state.
    pub fn path(&self) -> &[P::State] {
        &self.path
    }

    /// Whether a state is on the stack, and so off limits.
    pub fn is_on_path(&self, state: &P::State) -> bool {
        self.on_path.get(&self.problem, state)
    }

    /// How many successors of the newest state have been tried.
    pub fn tried(&self) -> usize {
        self.tried.last().copied().unwrap_or(0)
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
    pub fn plans_found(&self) -> usize {
        self.plans
    }
}

impl<P: Problem> Search for Dfs<P> {
    type State = P::State;

    /// Goes one move deeper if it can, and one move back if not.
    fn step(&mut self) {
        let at_goal = self.status() == Status::Found;
        if !at_goal && let Some(next) = self.next_move() {
            self.enter(next);
        } else if let Some(state) = self.path.pop() {
            self.tried.pop();
            self.on_path.set(&self.problem, &state, false);
            let stuck_at_once = !at_goal && self.turn == Turn::Deeper;
            self.turn = if stuck_at_once { Turn::DeadEnd(state) } else { Turn::Back(state) };
        } else {
            return;
        }
        self.steps += 1;
    }

    fn status(&self) -> Status {
        match self.path.last() {
            None => Status::Exhausted,
            Some(state) if self.problem.is_goal(state) => Status::Found,
            Some(_) => Status::Running,
        }
    }

    fn steps(&self) -> usize {
        self.steps
    }

    fn expanded(&self) -> usize {
        self.calls
    }

    fn effort(&self) -> usize {
        self.calls
    }

    fn largest_frontier(&self) -> usize {
        self.deepest
    }

    fn plan(&self) -> Option<Vec<P::State>> {
        (self.status() == Status::Found).then(|| self.path.clone())
    }
}
