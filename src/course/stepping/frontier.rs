//! A search that takes one state at a time from a frontier.

use super::engine::Shared;
use crate::puzzle::{Node, Space, State};
use crate::report::List;
use crate::search::{BestFirst, Bfs, Cost, Problem, Search, StackDfs, Tree};
use std::cell::OnceCell;

/// A search with a tree and a frontier. Each number is a node of the tree.
pub(super) trait Frontier: Search<State = Node> {
    fn tree(&self) -> &Tree<Node>;
    /// In the order that they will leave.
    fn waiting(&self) -> Vec<usize>;
    /// The one that left last.
    fn latest(&self) -> Option<usize>;
    /// Those whose successors were generated, in order.
    fn expanded_nodes(&self) -> Vec<usize>;
    fn last_expanded(&self) -> Option<usize>;
    fn goal(&self) -> Option<usize>;

    /// g and h, where the search keeps them.
    fn values(&self, _node: usize) -> (Cost, f64) {
        (0, 0.0)
    }

    /// What a node that the last step added does for a state that had been reached before.
    fn improvement(&self, _node: usize) -> Option<Arrival> {
        None
    }
}

/// Each search has these under the same names.
macro_rules! as_it_has_them {
    ($search:ident) => {
        fn tree(&self) -> &Tree<Node> {
            $search::tree(self)
        }

        fn expanded_nodes(&self) -> Vec<usize> {
            $search::expanded_nodes(self).collect()
        }

        fn last_expanded(&self) -> Option<usize> {
            $search::expanded_nodes(self).next_back()
        }

        fn goal(&self) -> Option<usize> {
            $search::goal(self)
        }
    };
}

impl<P: Problem<State = Node>> Frontier for Bfs<P> {
    as_it_has_them!(Bfs);

    fn waiting(&self) -> Vec<usize> {
        self.queue().collect()
    }

    fn latest(&self) -> Option<usize> {
        self.steps().checked_sub(1)
    }
}

impl Frontier for StackDfs<Space> {
    as_it_has_them!(StackDfs);

    fn waiting(&self) -> Vec<usize> {
        self.frontier()
    }

    fn latest(&self) -> Option<usize> {
        StackDfs::latest(self)
    }
}

impl<P: Problem<State = Node>> Frontier for BestFirst<P> {
    as_it_has_them!(BestFirst);

    fn waiting(&self) -> Vec<usize> {
        self.frontier()
    }

    fn latest(&self) -> Option<usize> {
        BestFirst::latest(self)
    }

    fn values(&self, node: usize) -> (Cost, f64) {
        (self.g(node), self.h(node))
    }

    fn improvement(&self, node: usize) -> Option<Arrival> {
        let (was, was_closed) = self.improved_on(node)?;
        Some(if was_closed { Arrival::Reopened(was) } else { Arrival::Cheaper(was) })
    }
}

/// A state that is or was in the frontier.
#[derive(Clone)]
pub(crate) struct Entry {
    pub state: State,
    pub parent: Option<State>,
    pub g: Cost,
    pub h: f64,
    /// Why it is there, if the last step put it there.
    pub news: Option<Arrival>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrival {
    New,
    /// It was waiting already, with this g.
    Cheaper(Cost),
    /// It had been expanded, with this g.
    Reopened(Cost),
}

impl Entry {
    pub(crate) fn f(&self) -> f64 {
        self.g as f64 + self.h
    }
}

/// What became of the state that a step took.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Handling {
    Expanded,
    /// It was in the closed set.
    Dropped,
    Goal,
    /// One of its successors is the goal, which is tested on entry.
    GeneratedGoal,
    /// It lies at the depth limit.
    CutOff,
}

impl Handling {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Expanded => "expanded",
            Self::Dropped => "dropped",
            Self::Goal => "goal",
            Self::GeneratedGoal => "generated_goal",
            Self::CutOff => "cutoff",
        }
    }
}

/// One state leaving the frontier.
#[derive(Clone)]
pub(crate) struct FrontierStep {
    pub taken: Option<(Entry, Handling)>,
    pub added: usize,
    /// In the order that they will leave.
    pub frontier: List<Entry>,
}

/// An entry whose states are not yet spelt out, which keeps a large frontier small.
type Packed = (Node, Option<Node>, (Cost, f64), Option<Arrival>);

fn pack(search: &dyn Frontier, node: usize, is_new: bool) -> Packed {
    let tree = search.tree();
    let news = is_new.then(|| search.improvement(node).unwrap_or(Arrival::New));
    (
        *tree.state(node),
        tree.parent(node).map(|parent| *tree.state(parent)),
        search.values(node),
        news,
    )
}

fn unpack(space: &Space, (node, parent, (g, h), news): Packed) -> Entry {
    Entry { state: space.state(node), parent: parent.map(|node| space.state(node)), g, h, news }
}

pub(super) fn entries(search: &dyn Frontier, space: &Space, nodes: Vec<usize>) -> Vec<Entry> {
    nodes.into_iter().map(|node| unpack(space, pack(search, node, false))).collect()
}

pub(super) fn outcome(search: &dyn Frontier) -> Option<Handling> {
    Some(match (search.latest()?, search.goal()) {
        (node, Some(goal)) if node == goal => Handling::Goal,
        (_, Some(_)) => Handling::GeneratedGoal,
        (node, None) if search.last_expanded() == Some(node) => Handling::Expanded,
        _ => Handling::Dropped,
    })
}

pub(super) fn step(search: &dyn Frontier, space: &Space) -> FrontierStep {
    let added = search.latest().map_or(0..0, |node| search.tree().newest_children(node));
    let waiting =
        search.waiting().into_iter().map(|node| pack(search, node, added.contains(&node)));
    let (taken, space) =
        (search.latest().map(|node| unpack(space, pack(search, node, false))), space.clone());
    FrontierStep {
        taken: taken.zip(outcome(search)),
        added: added.len(),
        frontier: waiting.collect::<List<_>>().map(move |packed| unpack(&space, packed)),
    }
}

/// The entries of the search's order.
pub(super) fn expansions(search: Shared<dyn Frontier>, space: &Space) -> List<Entry> {
    let (count, space, nodes) = (search.borrow().expanded(), space.clone(), OnceCell::new());
    List::new(count, move |n| {
        let search = search.borrow();
        let nodes: &Vec<usize> = nodes
            .get_or_init(|| search.expanded_nodes().into_iter().chain(search.goal()).collect());
        unpack(&space, pack(&*search, nodes[n], false))
    })
}
