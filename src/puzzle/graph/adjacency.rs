//! The edges that leave each node, all in one array, which is also how the searches see a graph.

use super::state;
use crate::puzzle::{Node, Numbering, State, Visit};
use crate::report::List;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub cost: u32,
}

pub(super) struct Adjacency {
    /// Where each node's edges begin, and where the last node's end.
    starts: Vec<u32>,
    /// Where each edge leads, and its cost. A node's row is where its own edges begin, which saves
    /// a search one wait for memory.
    edges: Vec<(Node, u32)>,
    is_goal: Vec<bool>,
}

impl Adjacency {
    /// Keeps the edges' order. Of several with the same ends, it keeps the first at the least cost.
    pub(crate) fn new(nodes: usize, listed: &[Edge], is_directed: bool, goals: &[u32]) -> Self {
        let back =
            |edge: &Edge| (!is_directed).then_some(Edge { from: edge.to, to: edge.from, ..*edge });
        let mut arcs: Vec<Edge> =
            listed.iter().flat_map(|edge| [Some(*edge), back(edge)]).flatten().collect();
        arcs.sort_by_key(|edge| edge.from);

        let (mut starts, mut edges) = (vec![0], Vec::<(u32, u32)>::new());
        let (mut arcs, mut last_edge_to) = (arcs.into_iter().peekable(), vec![None; nodes]);
        for node in 0..nodes {
            while let Some(Edge { to, cost, .. }) = arcs.next_if(|edge| edge.from as usize == node)
            {
                match last_edge_to[to as usize].filter(|&edge| edge >= starts[node]) {
                    Some(edge) => edges[edge as usize].1 = cost.min(edges[edge as usize].1),
                    None => {
                        last_edge_to[to as usize] = Some(edges.len() as u32);
                        edges.push((to, cost));
                    }
                }
            }
            starts.push(edges.len() as u32);
        }
        let mut is_goal = vec![false; nodes];
        goals.iter().for_each(|&goal| is_goal[goal as usize] = true);
        let node = |number: u32| Node { number, row: starts[number as usize] };
        let edges = edges.into_iter().map(|(to, cost)| (node(to), cost)).collect();
        Self { starts, edges, is_goal }
    }

    #[inline(always)]
    fn leaving(&self, node: Node) -> &[(Node, u32)] {
        &self.edges[node.row as usize..self.starts[node.number as usize + 1] as usize]
    }

    /// Where each of a node's edges leads, and its cost.
    pub(crate) fn from(&self, node: u32) -> impl ExactSizeIterator<Item = (u32, u32)> + Clone {
        self.leaving(self.numbered(node)).iter().map(|&(to, cost)| (to.number, cost))
    }

    pub(crate) fn cost(&self, from: u32, to: u32) -> Option<u32> {
        self.from(from).find(|edge| edge.0 == to).map(|edge| edge.1)
    }
}

impl Numbering for Adjacency {
    fn count(&self) -> usize {
        self.is_goal.len()
    }

    fn node(&self, state: &State) -> Option<Node> {
        Some(self.numbered(state.0[0]))
    }

    fn state(&self, node: Node) -> State {
        state(node.number)
    }

    #[inline]
    fn is_goal(&self, node: Node) -> bool {
        self.is_goal[node.number as usize]
    }

    #[inline(always)]
    fn for_each_run(&self, from: Node, visit: Visit) {
        for &(first, cost) in self.leaving(from) {
            visit(first, 0, cost);
        }
    }

    fn stored_moves(&self, from: Node) -> Option<&[(Node, u32)]> {
        Some(self.leaving(from))
    }

    fn numbered(&self, number: u32) -> Node {
        Node { number, row: self.starts[number as usize] }
    }

    fn legal(self: Rc<Self>) -> Option<List<State>> {
        Some(List::new(self.count(), |node| state(node as u32)))
    }
}
