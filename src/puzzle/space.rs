//! Any [`Model`] as a search [`Problem`].

use super::numbering::Explored;
use super::state::Combinations;
use super::{Halt, Limit, Model, Node, Numbering, State};
use crate::report::List;
use crate::search::{Cost, Problem, prefetch};
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

/// A problem's numbered states and the moves between them. Cloning it is cheap.
#[derive(Clone)]
pub struct Space<N = Rc<dyn Numbering>> {
    model: Rc<dyn Model>,
    numbering: N,
    start: Node,
    has_goal: bool,
}

impl Space {
    /// Numbers the states, or names the limit that the problem is past.
    pub fn new(model: &(impl Model + Clone)) -> Result<Self, Halt> {
        Self::of(Rc::new(model.clone()))
    }

    pub(crate) fn of(model: Rc<dyn Model>) -> Result<Self, Halt> {
        let numbering =
            model.numbering().unwrap_or_else(|| Ok(Rc::new(Explored::new(&*model)?)))?;
        let start = numbering.node(&model.start()).expect("a numbering includes the start");
        Ok(Self { model, numbering, start, has_goal: true })
    }

    /// How many legal states there are. Where they are too many to list, those that have a number.
    pub fn legal_states(&self) -> usize {
        self.legal().map_or(self.count(), |states| states.len())
    }

    /// Every legal state, in ascending order.
    pub(crate) fn legal(&self) -> Result<List<State>, Halt> {
        if let Some(states) = self.numbering.clone().legal() {
            return Ok(states);
        }
        let all = Combinations::of(&self.model.variables());
        let count = all.count().unwrap_or(u64::MAX);
        Limit::Listed.allow(count)?;
        let legal = (0..count).filter(|&n| self.model.is_legal(&all.nth(n)));
        Ok(legal.collect::<List<u64>>().map(move |n| all.nth(n)))
    }

    pub(crate) fn model(&self) -> &Rc<dyn Model> {
        &self.model
    }

    pub(crate) fn numbering(&self) -> &dyn Numbering {
        &*self.numbering
    }

    /// How many states have a number.
    pub(crate) fn count(&self) -> usize {
        self.numbering.count()
    }

    /// The node of a state. Every reachable state has one.
    pub fn node(&self, state: &State) -> Option<Node> {
        self.model.contains(state).then(|| self.numbering.node(state))?
    }

    /// The state that a node stands for.
    pub fn state(&self, node: Node) -> State {
        self.numbering.state(node)
    }

    /// The states of some nodes.
    pub(crate) fn states(&self, nodes: List<Node>) -> List<State> {
        let space = self.clone();
        nodes.map(move |node| space.state(node))
    }

    /// The same space, searched from another state.
    pub(crate) fn starting_at(&self, start: Node) -> Self {
        Self { start, ..self.clone() }
    }

    /// The same space with no goal, so that a search goes on to every reachable state.
    pub(crate) fn without_goal(&self) -> Self {
        Self { has_goal: false, ..self.clone() }
    }

    /// The same space, with the type of its numbering known.
    pub(super) fn numbered_by<N>(&self, numbering: N) -> Space<N> {
        let Self { start, has_goal, .. } = *self;
        Space { model: self.model.clone(), numbering, start, has_goal }
    }
}

impl<N: Deref<Target: Numbering>> Space<N> {
    /// Where the numbering's type is known, `visit` is compiled into its loop.
    #[inline(always)]
    fn visit_runs(&self, from: Node, mut visit: impl FnMut(Node, u32, u32)) {
        self.numbering.for_each_run(from, &mut visit);
    }
}

impl<N: Deref<Target: Numbering>> Problem for Space<N> {
    type State = Node;

    fn start(&self) -> Node {
        self.start
    }

    #[inline]
    fn is_goal(&self, node: &Node) -> bool {
        self.numbering.is_goal(*node) && self.has_goal
    }

    fn successors(&self, node: &Node) -> Vec<Node> {
        let mut successors = Vec::new();
        self.for_each_successor(node, |next, _| successors.push(next));
        successors
    }

    fn sort_key(&self, node: &Node) -> u64 {
        self.model.sort_key(&self.numbering.state(*node))
    }

    fn cost(&self, from: &Node, to: &Node) -> Cost {
        let (from, to) = (self.numbering.state(*from), self.numbering.state(*to));
        self.model.cost(&from, &self.model.action_between(&from, &to))
    }

    #[inline]
    fn for_each_successor(&self, node: &Node, mut visit: impl FnMut(Node, Cost)) {
        if let Some(moves) = self.numbering.stored_moves(*node) {
            return moves.iter().for_each(|&(next, cost)| visit(next, cost.into()));
        }
        self.visit_runs(*node, |first, more, cost| {
            for by in 0..more as usize + 1 {
                visit(self.offset(&first, by), cost.into());
            }
        });
    }

    #[inline(always)]
    fn number(&self, node: &Node) -> Option<usize> {
        Some(node.number as usize)
    }

    #[inline]
    fn prefetch(&self, node: &Node) {
        if let Some(moves @ [.., last]) = self.numbering.stored_moves(*node) {
            prefetch(&moves[0]);
            prefetch(last);
        }
    }

    #[inline(always)]
    fn for_each_run(&self, node: &Node, mut visit: impl FnMut(Node, usize)) {
        self.visit_runs(
            *node,
            #[inline(always)]
            |first, more, _| visit(first, more as usize),
        );
    }

    #[inline(always)]
    fn offset(&self, first: &Node, by: usize) -> Node {
        Node { number: first.number + by as u32, ..*first }
    }
}

impl<N> fmt::Debug for Space<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Space").field(&self.model).finish()
    }
}
