//! Depth-first search with an explicit stack: breadth-first search's loop, last in first out.

use super::stepping::debug_as_search;
use super::visited::Visited;
use super::{Conventions, GoalTest, Problem, Repeats, Search, Status, Tree};

/// Depth-first search with a stack and a closed set.
///
/// With that set it expands each state at most once, so it ends on any finite problem and finds a
/// plan if there is one. The plan need not be short. The last successor pushed is the first to be taken.
///
/// ```
/// # use rivercross::search::*;
/// # include!("roads.rs");
/// # fn main() -> Result<(), Stopped> {
/// let mut search = StackDfs::new(Roads);
/// search.run(Budget::limited(100))?;
/// assert_eq!(search.order(), ['S', 'B', 'G']);
/// # Ok(()) }
/// ```
pub struct StackDfs<P: Problem> {
    problem: P,
    conventions: Conventions,
    tree: Tree<P::State>,
    stack: Vec<u32>,
    visited: Visited<P>,
    goal: Option<usize>,
    latest: Option<usize>,
    expanded: Vec<u32>,
    generated: usize,
    largest_stack: usize,
}

impl<P: Problem> StackDfs<P> {
    /// Takes the state on top of the stack. Drops it if it is a repeat, stops if it is a goal, and expands it if not.
    fn take_top(&mut self) {
        self.latest = self.stack.pop().map(|node| node as usize);
        let Some(node) = self.latest else { return };
        let state = self.tree.state(node).clone();
        if self.visited.drops(&self.problem, &state) {
            return;
        }
        if self.problem.is_goal(&state) {
            self.goal = Some(node);
        } else {
            self.expand(node, &state);
        }
    }

    /// Pushes each successor that passes the visited test.
    fn expand(&mut self, node: usize, state: &P::State) {
        let Self { problem, conventions, tree, stack, visited, goal, generated, .. } = self;
        self.expanded.push(node as u32);
        conventions.for_each_successor(problem, state, |next, _| {
            *generated += usize::from(goal.is_none());
            if goal.is_none() && visited.lets_in(problem, &next, tree, node) {
                let child = tree.add(next, node);
                stack.push(child as u32);
                if conventions.goal_test == GoalTest::OnEntry && problem.is_goal(tree.state(child))
                {
                    *goal = Some(child);
                }
            }
        });
    }

    /// Pushes the start, to search with a closed set that is tested on leaving.
    pub fn new(problem: P) -> Self {
        Self::with(problem, Conventions { repeats: Repeats::OnLeaving, ..Conventions::default() })
    }

    /// Pushes the start, to search by these conventions.
    pub fn with(problem: P, conventions: Conventions) -> Self {
        Self {
            tree: Tree::rooted_at(problem.start()),
            stack: vec![0],
            visited: Visited::new(&problem, conventions.repeats),
            goal: None,
            latest: None,
            expanded: Vec::new(),
            generated: 0,
            largest_stack: 1,
            problem,
            conventions,
        }
    }

    /// Every node found so far.
    pub(crate) fn tree(&self) -> &Tree<P::State> {
        &self.tree
    }

    /// The nodes waiting, in the order they would leave.
    pub(crate) fn frontier(&self) -> Vec<usize> {
        self.stack.iter().rev().map(|&node| node as usize).collect()
    }

    pub(crate) fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The nodes whose successors were generated, in order.
    pub(crate) fn expanded_nodes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.expanded.iter().map(|&node| node as usize)
    }

    /// The node taken by the last step.
    pub(crate) fn latest(&self) -> Option<usize> {
        self.latest
    }
}

impl<P: Problem> Search for StackDfs<P> {
    type State = P::State;

    fn step(&mut self) {
        if self.status() == Status::Running {
            self.take_top();
            self.largest_stack = self.largest_stack.max(self.stack.len());
        }
    }

    fn status(&self) -> Status {
        Status::of(self.goal.is_some(), self.stack.is_empty())
    }

    fn steps(&self) -> usize {
        self.tree.size() - self.stack.len()
    }

    fn order(&self) -> Vec<P::State> {
        self.tree.states(self.expanded_nodes().chain(self.conventions.counted(self.goal)))
    }

    fn expanded(&self) -> usize {
        self.expanded.len() + usize::from(self.conventions.counted(self.goal).is_some())
    }

    fn generated(&self) -> usize {
        self.generated
    }

    fn effort(&self) -> usize {
        self.tree.size()
    }

    fn largest_frontier(&self) -> usize {
        self.largest_stack
    }

    fn plan(&self) -> Option<Vec<P::State>> {
        self.goal.map(|goal| self.tree.path_to(goal))
    }
}

debug_as_search!(StackDfs<P>);
