//! A problem with every move turned round, to be searched from its goals.

use super::{Halt, Limit, Node, Space};
use crate::search::{Budget, Cancel, Cost, Problem};
use std::rc::Rc;

/// The moves that arrive at each node, all in one array: where each begins, and its cost.
struct Arrivals {
    /// Where each node's moves begin, and where the last node's end.
    starts: Vec<u32>,
    moves: Vec<(Node, u32)>,
}

impl Arrivals {
    fn at(&self, node: &Node) -> &[(Node, u32)] {
        let number = node.number as usize;
        self.starts
            .get(number..number + 2)
            .map_or(&[], |ends| &self.moves[ends[0] as usize..ends[1] as usize])
    }
}

/// It begins at `None`, which is one move past every goal, and has no goal of its own.
#[derive(Clone)]
pub(crate) struct Backward {
    space: Space,
    goals: Rc<[Node]>,
    /// A reversible problem needs none: its own moves serve.
    moves: Option<Rc<Arrivals>>,
}

impl Backward {
    /// For a reversible problem with one goal, or none that is legal.
    pub(crate) fn mirroring(space: &Space, goal: Option<Node>) -> Self {
        Self { space: space.clone(), goals: goal.into_iter().collect(), moves: None }
    }

    /// For any problem, over the moves from these nodes.
    pub(crate) fn over(
        space: &Space,
        nodes: impl DoubleEndedIterator<Item = Node> + Clone,
        cancel: Cancel,
    ) -> Result<Self, Halt> {
        // A counting sort: first how many moves arrive at each node, and then the moves themselves.
        let (budget, mut starts, mut total) = (Budget::cancellable(cancel), Vec::<u32>::new(), 0);
        for (done, node) in nodes.clone().enumerate() {
            budget.check(done, done)?;
            space.for_each_successor(&node, |to, _| {
                let to = to.number as usize;
                starts.resize(starts.len().max(to + 2), 0);
                starts[to] += 1;
                total += 1;
            });
            Limit::KeptMoves.allow(total)?;
        }
        (1..starts.len()).for_each(|number| starts[number] += starts[number - 1]);
        let mut moves = vec![(space.start(), 0); total as usize];
        for (done, node) in nodes.clone().rev().enumerate() {
            budget.check(done, done)?;
            space.for_each_successor(&node, |to, cost| {
                let start = &mut starts[to.number as usize];
                *start -= 1;
                moves[*start as usize] = (node, cost as u32);
            });
        }
        let goals = nodes.filter(|node| space.is_goal(node)).collect();
        Ok(Self { space: space.clone(), goals, moves: Some(Rc::new(Arrivals { starts, moves })) })
    }
}

impl Problem for Backward {
    type State = Option<Node>;

    fn start(&self) -> Option<Node> {
        None
    }

    fn is_goal(&self, _: &Option<Node>) -> bool {
        false
    }

    fn successors(&self, node: &Option<Node>) -> Vec<Option<Node>> {
        let mut successors = Vec::new();
        self.for_each_successor(node, |next, _| successors.push(next));
        successors
    }

    fn for_each_successor(&self, node: &Option<Node>, mut visit: impl FnMut(Option<Node>, Cost)) {
        match (node, &self.moves) {
            (None, _) => self.goals.iter().for_each(|&goal| visit(Some(goal), 1)),
            (Some(node), None) => {
                self.space.for_each_successor(node, |n, cost| visit(Some(n), cost))
            }
            (Some(node), Some(moves)) => {
                moves.at(node).iter().for_each(|&(from, cost)| visit(Some(from), cost.into()));
            }
        }
    }

    fn number(&self, node: &Option<Node>) -> Option<usize> {
        Some(node.map_or(0, |node| node.number as usize + 1))
    }

    fn for_each_run(&self, node: &Option<Node>, mut visit: impl FnMut(Option<Node>, usize)) {
        match (node, &self.moves) {
            (Some(node), None) => self.space.for_each_run(node, |n, more| visit(Some(n), more)),
            _ => self.for_each_successor(node, |next, _| visit(next, 0)),
        }
    }

    fn offset(&self, first: &Option<Node>, by: usize) -> Option<Node> {
        first.map(|first| self.space.offset(&first, by))
    }
}

/// The same for a problem with one goal, which is where it begins.
#[derive(Clone)]
pub(crate) struct FromGoal(pub Backward, pub Node);

impl Problem for FromGoal {
    type State = Node;

    fn start(&self) -> Node {
        self.1
    }

    fn is_goal(&self, _: &Node) -> bool {
        false
    }

    fn successors(&self, node: &Node) -> Vec<Node> {
        self.0.successors(&Some(*node)).into_iter().flatten().collect()
    }

    fn for_each_successor(&self, node: &Node, mut visit: impl FnMut(Node, Cost)) {
        self.0.for_each_successor(&Some(*node), |next, cost| {
            next.into_iter().for_each(|next| visit(next, cost))
        });
    }

    fn sort_key(&self, node: &Node) -> u64 {
        self.0.space.sort_key(node)
    }

    fn number(&self, node: &Node) -> Option<usize> {
        Some(node.number as usize)
    }
}
