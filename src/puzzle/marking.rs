//! How a faulty program marks the states of a breadth-first search.

use super::{Node, Space, State};
use crate::search::{Cost, Problem, Repeats};

/// When a state is marked, and which mark it gets.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marking {
    pub repeats: Repeats,
    /// The state whose mark it gets, if not its own.
    pub twin: Option<fn(&State) -> State>,
}

/// A space in which twins share a number, and so a visited mark.
pub(crate) struct Marked {
    pub space: Space,
    pub twin: Option<fn(&State) -> State>,
}

impl Problem for Marked {
    type State = Node;

    fn start(&self) -> Node {
        self.space.start()
    }

    fn is_goal(&self, node: &Node) -> bool {
        self.space.is_goal(node)
    }

    fn successors(&self, node: &Node) -> Vec<Node> {
        self.space.successors(node)
    }

    fn for_each_successor(&self, node: &Node, visit: impl FnMut(Node, Cost)) {
        self.space.for_each_successor(node, visit);
    }

    #[inline]
    fn number(&self, node: &Node) -> Option<usize> {
        let twin = self.twin.and_then(|twin| self.space.node(&twin(&self.space.state(*node))));
        self.space.number(&twin.unwrap_or(*node))
    }

    #[inline]
    fn for_each_run(&self, node: &Node, mut visit: impl FnMut(Node, usize)) {
        match self.twin {
            // The marks of a run are then not consecutive.
            Some(_) => self.for_each_successor(node, |next, _| visit(next, 0)),
            None => self.space.for_each_run(node, visit),
        }
    }

    #[inline]
    fn offset(&self, first: &Node, by: usize) -> Node {
        self.space.offset(first, by)
    }
}
