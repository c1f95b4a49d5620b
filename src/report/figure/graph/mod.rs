//! The state graph, by BFS layer, with plans or the progress of a search marked on it.

mod dot;
mod layout;
mod network;
mod picture;
mod text;

pub use network::{Edge, Network, Part};

use crate::report::{Failure, FailureKind, Table, Text, t};
use std::cell::OnceCell;
use std::collections::HashSet;
use std::rc::Rc;

/// What a state is marked as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Legal, but not reachable.
    Unreachable,
    /// Reachable, and nothing more.
    Plain,
    /// Not yet found by the search.
    Unseen,
    /// Taken up by the search.
    Visited,
    /// Found, and waiting its turn.
    Frontier,
    /// On a plan that is picked out.
    Chosen,
}

impl Mark {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::Plain => "reachable",
            Self::Unseen => "unseen",
            Self::Visited => "visited",
            Self::Frontier => "frontier",
            Self::Chosen => "plan",
        }
    }
}

/// What the marks are about, which decides the legend's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Every best plan.
    BestPlans,
    /// One plan or walk.
    Plan,
    /// A search with a frontier.
    Search,
    /// A depth-first search, which remembers only its stack.
    Stack,
}

/// A [`Network`] with marks on it.
#[derive(Clone)]
pub struct Graph {
    network: Rc<Network>,
    subject: Subject,
    marks: Rc<[Mark]>,
    /// The crossings picked out, each in the direction that it is made.
    arrows: Rc<HashSet<Edge>>,
    table: OnceCell<Table>,
    pub(super) caveat: Option<Text>,
}

impl Graph {
    /// The most reachable states in a picture.
    pub const MOST_DRAWN: usize = 100;
    /// The most crossings in a picture.
    pub const MOST_LINES: usize = 400;

    /// A mark for each state, and the crossings to draw as arrows.
    pub fn new(
        network: &Rc<Network>,
        subject: Subject,
        marks: Vec<Mark>,
        arrows: HashSet<Edge>,
    ) -> Self {
        Self {
            network: network.clone(),
            subject,
            marks: marks.into(),
            arrows: arrows.into(),
            table: OnceCell::new(),
            caveat: None,
        }
    }

    /// The states and crossings.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The mark on each state.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Whether an edge is picked out, in either direction.
    pub fn is_chosen(&self, edge: usize) -> bool {
        let (from, to) = self.network.edges[edge];
        self.arrows.contains(&(from, to)) || self.arrows.contains(&(to, from))
    }

    /// Fails for a graph too large to be read as a picture.
    pub fn allow_picture(&self) -> Result<(), Failure> {
        let states = self.network.reachable();
        let edges = self.network.edges_from(0..states).len();
        if states <= Self::MOST_DRAWN && edges <= Self::MOST_LINES {
            return Ok(());
        }
        Err(FailureKind::Limit.because(t!(
            "graph-undrawable",
            states = Self::MOST_DRAWN,
            edges = Self::MOST_LINES
        )))
    }

    /// What a mark means here.
    fn meaning(&self, mark: Mark) -> Text {
        match (mark, self.subject) {
            (Mark::Unreachable, _) => t!("graph-unreachable"),
            (Mark::Plain, _) => t!("graph-reachable"),
            (Mark::Chosen, Subject::BestPlans) => t!("graph-on-best"),
            (Mark::Chosen, _) => t!("graph-on-plan"),
            (_, Subject::Stack) => t!("graph-stack", mark = mark.name()),
            _ => t!("graph-search", mark = mark.name()),
        }
    }

    fn title(&self) -> Text {
        t!("graph-title", puzzle = crate::report::figure::heading(&self.network.puzzle))
    }

    pub(super) fn description(&self) -> Text {
        let (states, layers) = (self.network.reachable(), self.network.layers().len());
        t!("graph-description", title = self.title(), states = states, layers = layers)
    }
}
