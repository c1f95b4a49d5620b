//! The search itself, of whichever type.

use super::Algorithm;
use super::frontier::Frontier;
use crate::puzzle::{FromGoal, Marked, Node, Space};
use crate::search::{BestFirst, Bfs, Bidirectional, Conventions, Deepening, Dfs, Search, StackDfs};
use std::cell::RefCell;
use std::rc::Rc;

/// A search only ever adds to its tree and its order, so a stage can read them long afterwards.
pub(super) type Shared<S> = Rc<RefCell<S>>;

pub(super) type BothWays = Bidirectional<Space, FromGoal>;

pub(super) enum Engine {
    Bfs(Shared<Bfs<Marked>>),
    Dfs(Shared<Dfs<Space>>),
    Deepening(Shared<Deepening<Space>>),
    /// A stack or a priority queue.
    Frontier(Shared<dyn Frontier>),
    Bidirectional(Shared<BothWays>),
}

fn shared<S>(search: S) -> Shared<S> {
    Rc::new(RefCell::new(search))
}

impl Engine {
    /// Only breadth-first search heeds the marks' twins. `from_goal` is there if the algorithm is bidirectional.
    pub(super) fn new(
        algorithm: &Algorithm,
        marked: Marked,
        from_goal: Option<&FromGoal>,
        rules: Conventions,
    ) -> Self {
        let (problem, space) = (marked.space.clone(), &marked.space);
        match algorithm {
            Algorithm::Bfs => Self::Bfs(shared(Bfs::with(marked, rules))),
            Algorithm::Dfs => Self::Dfs(shared(Dfs::with(problem, rules))),
            Algorithm::StackDfs | Algorithm::ClosedDfs => {
                Self::Frontier(shared(StackDfs::with(problem, rules)))
            }
            &Algorithm::Dls(limit) => {
                Self::Deepening(shared(Deepening::with(problem, limit..=limit, rules)))
            }
            Algorithm::Ids => {
                Self::Deepening(shared(Deepening::with(problem, 0..=usize::MAX, rules)))
            }
            Algorithm::Ucs => Self::Frontier(shared(BestFirst::uniform_with(problem, rules))),
            Algorithm::Greedy(h) => {
                Self::Frontier(shared(BestFirst::greedy_with(problem, h.on(space), rules)))
            }
            Algorithm::AStar(h) => {
                Self::Frontier(shared(BestFirst::a_star_with(problem, h.on(space), rules)))
            }
            Algorithm::Bidirectional => {
                let backward = from_goal.expect("a bidirectional search has its goal").clone();
                Self::Bidirectional(shared(Bidirectional::with(problem, backward, rules)))
            }
        }
    }

    /// What all the searches have in common.
    pub(super) fn search(&self) -> Shared<dyn Search<State = Node>> {
        match self {
            Self::Bfs(search) => search.clone(),
            Self::Dfs(search) => search.clone(),
            Self::Deepening(search) => search.clone(),
            Self::Frontier(search) => search.clone(),
            Self::Bidirectional(search) => search.clone(),
        }
    }

    /// What those have in common that keep one tree and one frontier.
    pub(super) fn frontier(&self) -> Option<Shared<dyn Frontier>> {
        match self {
            Self::Bfs(search) => Some(search.clone()),
            Self::Frontier(search) => Some(search.clone()),
            _ => None,
        }
    }

    /// The path that a backtracking search stands on.
    pub(super) fn path(&self) -> Vec<Node> {
        match self {
            Self::Dfs(search) => search.borrow().path().to_vec(),
            Self::Deepening(search) => search.borrow().path().to_vec(),
            _ => Vec::new(),
        }
    }

    /// Reads each tree with its frontier: none, one, or the forward and then the backward one.
    pub(super) fn sides<T>(&self, mut read: impl FnMut(&dyn Frontier) -> T) -> Vec<T> {
        match self {
            Self::Bidirectional(search) => {
                vec![read(search.borrow().forward()), read(search.borrow().backward())]
            }
            _ => self.frontier().iter().map(|search| read(&*search.borrow())).collect(),
        }
    }
}
