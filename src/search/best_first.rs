//! Uniform-cost search and A*: always expand the state with the least f = g + h.
//!
//! g is the cost paid so far and h an estimate of the cost still to pay. With h = 0 this is
//! uniform-cost search. The plan found is cheapest provided that h never overestimates.

use super::marks::Table;
use super::{Cost, Problem, Search, Status, Tree};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

type Estimate<S> = Box<dyn Fn(&S) -> Cost>;

/// A best-first search. Among equal f, the state found first goes first.
pub struct BestFirst<P: Problem> {
    problem: P,
    estimate: Estimate<P::State>,
    tree: Tree<P::State>,
    /// g, for each node of the tree.
    paid: Vec<Cost>,
    /// The least g found for each state, and whether the state is waiting with it.
    cheapest: Table<P, (Cost, bool)>,
    /// (f, node). A node overtaken by a cheaper way to its state stays here until it surfaces.
    heap: BinaryHeap<Reverse<(Cost, usize)>>,
    waiting: usize,
    most_waiting: usize,
    latest: Option<usize>,
    steps: usize,
    status: Status,
}

impl<P: Problem> BestFirst<P> {
    /// Uniform-cost search.
    pub fn uniform(problem: P) -> Self {
        Self::a_star(problem, |_| 0)
    }

    /// A* with this estimate of the cost from a state to the goal.
    pub fn a_star(problem: P, estimate: impl Fn(&P::State) -> Cost + 'static) -> Self {
        let start = problem.start();
        let mut cheapest = Table::filled_with((Cost::MAX, false));
        cheapest.set(&problem, &start, (0, true));
        Self {
            heap: BinaryHeap::from([Reverse((estimate(&start), 0))]),
            problem,
            estimate: Box::new(estimate),
            tree: Tree::rooted_at(start),
            paid: vec![0],
            cheapest,
            waiting: 1,
            most_waiting: 1,
            latest: None,
            steps: 0,
            status: Status::Running,
        }
    }

    /// Queues each successor to which this node is the cheapest way yet.
    fn expand(&mut self, node: usize, state: &P::State) {
        let paid = self.paid[node];
        self.problem.for_each_successor(state, |next, cost| {
            let g = paid + cost;
            let (known, was_waiting) = self.cheapest.get(&self.problem, &next);
            if g < known {
                self.cheapest.set(&self.problem, &next, (g, true));
                self.waiting += usize::from(!was_waiting);
                self.heap.push(Reverse((g + (self.estimate)(&next), self.tree.size())));
                self.paid.push(g);
                self.tree.add(next, node);
            }
        });
    }

    fn is_overtaken(&self, node: usize) -> bool {
        self.paid[node] > self.cheapest.get(&self.problem, self.tree.state(node)).0
    }

    /// The problem being searched.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// Every node found so far.
    pub fn tree(&self) -> &Tree<P::State> {
        &self.tree
    }

    /// The node taken by the last step.
    pub fn latest(&self) -> Option<usize> {
        self.latest
    }

    /// The nodes that have been taken, one for each state, in the order they were found.
    pub fn taken(&self) -> Vec<usize> {
        let is_taken = |&node: &usize| {
            self.cheapest.get(&self.problem, self.tree.state(node)) == (self.paid[node], false)
        };
        (0..self.tree.size()).filter(is_taken).collect()
    }

    /// The nodes waiting, in the order they would leave.
    pub fn frontier(&self) -> Vec<usize> {
        let mut entries: Vec<_> = self.heap.iter().map(|entry| entry.0).collect();
        entries.retain(|&(_, node)| !self.is_overtaken(node));
        entries.sort_unstable();
        entries.into_iter().map(|(_, node)| node).collect()
    }

    /// The cost paid to reach a node.
    pub fn g(&self, node: usize) -> Cost {
        self.paid[node]
    }

    /// The estimate of what is left to pay from a node.
    pub fn h(&self, node: usize) -> Cost {
        (self.estimate)(self.tree.state(node))
    }
}

impl<P: Problem> Search for BestFirst<P> {
    type State = P::State;

    /// Takes the state with the least f. Stops if it is a goal, and expands it if not.
    fn step(&mut self) {
        while self.status == Status::Running
            && let Some(Reverse((_, node))) = self.heap.pop()
        {
            if self.is_overtaken(node) {
                continue;
            }
            let state = self.tree.state(node).clone();
            self.cheapest.set(&self.problem, &state, (self.paid[node], false));
            self.waiting -= 1;
            self.steps += 1;
            self.latest = Some(node);
            if self.problem.is_goal(&state) {
                self.status = Status::Found;
                return;
            }
            self.expand(node, &state);

            self.most_waiting = self.most_waiting.max(self.waiting);
            if self.waiting == 0 {
                self.status = Status::Exhausted;
            }
            return;
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn steps(&self) -> usize {
        self.steps
    }

    fn effort(&self) -> usize {
        self.tree.size()
    }

    fn largest_frontier(&self) -> usize {
        self.most_waiting
    }

    fn plan(&self) -> Option<Vec<P::State>> {
        let goal = self.latest.filter(|_| self.status == Status::Found)?;
        Some(self.tree.path_to(goal))
    }
}
