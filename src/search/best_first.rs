//! Uniform-cost search, A* and greedy search: one loop, and three ways to rank the frontier.

use super::marks::{StateMap, StateSet, prefetch};
use super::priority::PriorityQueue;
use super::ranking::Ranking;
use super::stepping::debug_as_search;
use super::{Conventions, Cost, GoalTest, Problem, Repeats, Search, Status, Tree};

/// Best-first search: always expands the waiting state with the least f.
///
/// g is the cost paid to reach a state, and the heuristic h estimates the cost still to pay.
///
/// | Search | f | Its plan is the cheapest |
/// |---|---|---|
/// | [`uniform`](Self::uniform) | g | Always |
/// | [`a_star`](Self::a_star) | g + h | If h is admissible, and 0 at the goals. Without reopening, h must also be consistent |
/// | [`greedy`](Self::greedy) | h | Only by luck |
///
/// ```
/// # use rivercross::search::*;
/// # include!("roads.rs");
/// # fn main() -> Result<(), Stopped> {
/// let h = |town: &char| if *town == 'G' { 0.0 } else { 2.5 };
/// let mut search = BestFirst::a_star(Roads, h);
/// search.run(Budget::limited(100))?;
/// assert_eq!(search.plan(), Some(vec!['S', 'A', 'B', 'G']));
/// # Ok(()) }
/// ```
pub struct BestFirst<P: Problem> {
    problem: P,
    ranking: Ranking<P::State>,
    conventions: Conventions,
    tree: Tree<P::State>,
    /// g, for each node of the tree.
    paid: Vec<Cost>,
    frontier: PriorityQueue<P::State>,
    /// The node at the front, which is out of the queue already.
    next: Option<(usize, P::State)>,
    /// The node of the best way to each state. It is recorded as the state enters the frontier if
    /// repeats are dropped on entry, and otherwise as the state is expanded.
    best: StateMap<P, u32>,
    closed: StateSet<P>,
    goal: Option<usize>,
    /// Room for one state's successors, each with its g.
    successors: Vec<(P::State, Cost)>,
    record: Record,
}

const NO_NODE: u32 = u32::MAX;

/// What is kept only to be shown.
#[derive(Default)]
struct Record {
    latest: Option<usize>,
    expanded: Vec<u32>,
    /// The nodes that the last expansion added in place of others: see `improved_on`.
    improved: Vec<(usize, (Cost, bool))>,
    steps: usize,
    generated: usize,
    waiting: usize,
    most_waiting: usize,
}

impl<P: Problem> BestFirst<P> {
    /// Takes the state with the least f. Stops if it is a goal, and expands it if not.
    fn take_least(&mut self, node: usize, state: P::State) {
        let g = self.paid[node];
        if self.conventions.repeats == Repeats::OnLeaving && !self.improves(&state, g) {
            return;
        }
        self.best.set(&self.problem, &state, node as u32);
        self.closed.insert(&self.problem, &state);
        if self.problem.is_goal(&state) {
            self.goal = Some(node);
        } else {
            self.expand(node, &state);
        }
    }

    /// Adds each successor that is not a repeat to the frontier.
    fn expand(&mut self, node: usize, state: &P::State) {
        self.record.expanded.push(node as u32);
        self.record.improved.clear();
        let (g_here, mut successors) = (self.paid[node], std::mem::take(&mut self.successors));
        self.conventions.for_each_successor(&self.problem, state, |next, cost| {
            self.best.prefetch(&self.problem, &next);
            successors.push((next, g_here + cost));
        });
        for (next, g) in successors.drain(..) {
            self.record.generated += 1;
            if self.lets_in(&next, g, node) {
                self.enter(next, g, node);
                if self.goal.is_some() {
                    break;
                }
            }
        }
        self.successors = successors;
    }

    /// The test for repeats, as a successor is generated.
    #[inline]
    fn lets_in(&self, state: &P::State, g: Cost, parent: usize) -> bool {
        match self.conventions.repeats {
            Repeats::OnEntry | Repeats::IfExpanded => self.improves(state, g),
            Repeats::OnPath => {
                let is_closed = self.closed.contains(&self.problem, state);
                !is_closed || self.tree.ancestry(parent).all(|on_path| on_path != state)
            }
            Repeats::OnLeaving | Repeats::Never => true,
        }
    }

    /// Puts a state in the frontier, in place of any dearer way to it.
    #[inline]
    fn enter(&mut self, state: P::State, g: Cost, parent: usize) {
        let node = self.tree.add(state.clone(), parent);
        self.paid.push(g);
        self.record.waiting += 1;
        if self.conventions.repeats == Repeats::OnEntry {
            if let Some(dearer) = self.node_of(&state) {
                let was_closed = self.closed.remove(&self.problem, &state);
                self.record.waiting -= usize::from(!was_closed);
                self.record.improved.push((node, (self.paid[dearer], was_closed)));
            }
            self.best.set(&self.problem, &state, node as u32);
        }
        if self.conventions.goal_test == GoalTest::OnEntry && self.problem.is_goal(&state) {
            self.goal = Some(node);
        }
        let h = self.ranking.h(&state);
        let tie = self.conventions.ties.key(&self.problem, &state, node, h);
        self.frontier.push(node, state, self.ranking.f(g, h), tie);
    }

    /// Takes the next node out of the queue.
    fn pop(&mut self) -> Option<(usize, P::State)> {
        loop {
            // Asking for many states at once makes their waits for memory overlap.
            for (node, state) in self.frontier.refill() {
                prefetch(&self.paid[node]);
                self.best.prefetch(&self.problem, state);
                self.problem.prefetch(state);
            }
            let (node, state) = self.frontier.pop()?;
            if !self.is_replaced(node, &state) {
                return Some((node, state));
            }
        }
    }

    /// Whether a cheaper way to its state has taken a node's place. The queue cannot remove such a
    /// node, so it is skipped when it comes to the front.
    fn is_replaced(&self, node: usize, state: &P::State) -> bool {
        self.conventions.repeats == Repeats::OnEntry && self.node_of(state) != Some(node)
    }

    /// Whether this g beats the best on record, and may take its place.
    #[inline]
    fn improves(&self, state: &P::State, g: Cost) -> bool {
        self.node_of(state).is_none_or(|best| {
            g < self.paid[best]
                && (self.conventions.reopens || !self.closed.contains(&self.problem, state))
        })
    }
}

impl<P: Problem> BestFirst<P> {
    /// Uniform-cost search.
    pub fn uniform(problem: P) -> Self {
        Self::uniform_with(problem, Conventions::default())
    }

    /// A* with this heuristic.
    pub fn a_star(problem: P, h: impl Fn(&P::State) -> f64 + 'static) -> Self {
        Self::a_star_with(problem, h, Conventions::default())
    }

    /// Greedy best-first search with this heuristic.
    pub fn greedy(problem: P, h: impl Fn(&P::State) -> f64 + 'static) -> Self {
        Self::greedy_with(problem, h, Conventions::default())
    }

    /// Uniform-cost search by these conventions.
    pub fn uniform_with(problem: P, conventions: Conventions) -> Self {
        Self::ranked(problem, Ranking::Uniform, conventions)
    }

    /// A* by these conventions.
    pub fn a_star_with(
        problem: P,
        h: impl Fn(&P::State) -> f64 + 'static,
        conventions: Conventions,
    ) -> Self {
        Self::ranked(problem, Ranking::AStar(Box::new(h)), conventions)
    }

    /// Greedy best-first search by these conventions.
    pub fn greedy_with(
        problem: P,
        h: impl Fn(&P::State) -> f64 + 'static,
        conventions: Conventions,
    ) -> Self {
        Self::ranked(problem, Ranking::Greedy(Box::new(h)), conventions)
    }

    fn ranked(problem: P, ranking: Ranking<P::State>, conventions: Conventions) -> Self {
        let start = problem.start();
        let mut best = StateMap::filled_with(NO_NODE);
        if conventions.repeats == Repeats::OnEntry {
            best.set(&problem, &start, 0);
        }
        let frontier = PriorityQueue::new();
        let (tree, record) =
            (Tree::rooted_at(start), Record { waiting: 1, most_waiting: 1, ..Record::default() });
        Self {
            ranking,
            conventions,
            tree,
            paid: vec![0],
            next: Some((0, problem.start())),
            frontier,
            best,
            closed: StateSet::new(),
            goal: None,
            successors: Vec::new(),
            record,
            problem,
        }
    }

    /// The problem being searched.
    pub(crate) fn problem(&self) -> &P {
        &self.problem
    }

    /// Every node found so far.
    pub fn tree(&self) -> &Tree<P::State> {
        &self.tree
    }

    /// The node taken by the last step.
    pub(crate) fn latest(&self) -> Option<usize> {
        self.record.latest
    }

    /// The nodes waiting, in the order they would leave.
    pub fn frontier(&self) -> Vec<usize> {
        let stands = |&node: &usize| !self.is_replaced(node, self.tree.state(node));
        let behind = self.frontier.in_order().filter(stands);
        self.next().into_iter().chain(behind).collect()
    }

    pub(crate) fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The nodes whose successors were generated, in order.
    pub(crate) fn expanded_nodes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.record.expanded.iter().map(|&node| node as usize)
    }

    /// For a node that the last expansion added: the g that it improved on, and whether that was closed.
    pub(crate) fn improved_on(&self, node: usize) -> Option<(Cost, bool)> {
        let improved = &self.record.improved;
        Some(improved[improved.binary_search_by_key(&node, |it| it.0).ok()?].1)
    }

    /// How many nodes are waiting.
    pub(super) fn waiting(&self) -> usize {
        self.record.waiting
    }

    /// The node that the next step will take.
    pub(super) fn next(&self) -> Option<usize> {
        self.next.as_ref().map(|next| next.0)
    }

    /// The node of the best way to a state that is on record.
    #[inline]
    pub(super) fn node_of(&self, state: &P::State) -> Option<usize> {
        let node = self.best.get(&self.problem, state);
        (node != NO_NODE).then_some(node as usize)
    }

    /// The cost paid to reach a node.
    pub fn g(&self, node: usize) -> Cost {
        self.paid[node]
    }

    /// The estimate of what is left to pay from a node.
    pub fn h(&self, node: usize) -> f64 {
        self.ranking.h(self.tree.state(node))
    }
}

impl<P: Problem> Search for BestFirst<P> {
    type State = P::State;

    fn step(&mut self) {
        if self.goal.is_none()
            && let Some((node, state)) = self.next.take()
        {
            self.record.latest = Some(node);
            self.record.steps += 1;
            self.record.waiting -= 1;
            self.take_least(node, state);
            self.record.most_waiting = self.record.most_waiting.max(self.record.waiting);
            self.next = self.pop();
        }
    }

    fn status(&self) -> Status {
        Status::of(self.goal.is_some(), self.record.waiting == 0)
    }

    fn steps(&self) -> usize {
        self.record.steps
    }

    fn order(&self) -> Vec<P::State> {
        self.tree.states(self.expanded_nodes().chain(self.conventions.counted(self.goal)))
    }

    fn expanded(&self) -> usize {
        self.record.expanded.len() + usize::from(self.conventions.counted(self.goal).is_some())
    }

    fn generated(&self) -> usize {
        self.record.generated
    }

    fn effort(&self) -> usize {
        self.tree.size()
    }

    fn largest_frontier(&self) -> usize {
        self.record.most_waiting
    }

    fn plan(&self) -> Option<Vec<P::State>> {
        self.goal.map(|goal| self.tree.path_to(goal))
    }
}

debug_as_search!(BestFirst<P>);
