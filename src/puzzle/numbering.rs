//! States as small numbers, which lets a search use arrays and bits in place of hash maps.

use super::{Halt, Limit, Model, Space, State};
use crate::report::List;
use crate::search::{Bfs, Budget, Problem, Search, Stopped, Tree};
use std::collections::HashMap;
use std::rc::Rc;

/// A state as the searches hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// A number that no other state has.
    pub(crate) number: u32,
    /// Anything that saves the numbering work. It follows from the number.
    pub(crate) row: u32,
}

/// Takes a run of successors with consecutive numbers and one row: the first, how many follow it,
/// and the cost of each. As a struct they would pass through memory, which stalls a search.
pub type Visit<'a> = &'a mut dyn FnMut(Node, u32, u32);

/// A numbering of a problem's states, and the moves between the numbers. It agrees with the rules.
pub trait Numbering {
    /// How many states have a number, or a bound on that.
    fn count(&self) -> usize;

    /// A state's node. Every reachable state has one.
    fn node(&self, state: &State) -> Option<Node>;

    /// The state that a node stands for.
    fn state(&self, node: Node) -> State;

    /// Whether a node is a goal.
    fn is_goal(&self, node: Node) -> bool;

    /// Visits each successor once, in the order of the actions.
    fn for_each_run(&self, from: Node, visit: Visit);

    /// The same successors with their costs, if they are kept in a list and not worked out.
    fn stored_moves(&self, _from: Node) -> Option<&[(Node, u32)]> {
        None
    }

    /// The node that has this number.
    fn numbered(&self, number: u32) -> Node {
        Node { number, row: 0 }
    }

    /// Fails if it is too large to keep a number for each state and to follow each move.
    fn allow_tables(&self) -> Result<(), Halt> {
        Limit::TabledStates.allow(self.count() as u64)
    }

    /// Every legal state in ascending order, if that is known without testing each.
    fn legal(self: Rc<Self>) -> Option<List<State>> {
        None
    }

    /// Searches breadth-first to the end. Being compiled anew for each numbering, it makes no
    /// dynamic calls.
    fn breadth_first(&self, space: &Space, budget: Budget) -> Result<Searched, Stopped> {
        Searched::over(space.numbered_by(self), budget)
    }
}

/// What a breadth-first search leaves behind.
#[derive(Debug)]
pub struct Searched {
    pub(super) plan: Option<Vec<Node>>,
    pub(super) expanded: usize,
    pub(super) tree: Tree<Node>,
}

impl Searched {
    pub(super) fn over(space: impl Problem<State = Node>, budget: Budget) -> Result<Self, Stopped> {
        let mut search = Bfs::new(space);
        search.run(budget)?;
        Ok(Self { plan: search.plan(), expanded: search.expanded(), tree: search.into_tree() })
    }

    /// How many moves from the start each node was found, if it was.
    pub(super) fn depths(&self) -> impl Fn(Node) -> Option<u32> + use<> {
        let numbers = (0..self.tree.size()).map(|node| self.tree.state(node).number as usize);
        let mut depths = vec![u32::MAX; numbers.clone().max().unwrap_or(0) + 1];
        numbers.zip(self.tree.depths()).for_each(|(number, depth)| depths[number] = depth);
        move |node| depths.get(node.number as usize).copied().filter(|&depth| depth != u32::MAX)
    }
}

/// The numbering of any problem: its reachable states in the order found, with their moves.
pub(super) struct Explored {
    states: Vec<State>,
    numbers: HashMap<State, u32>,
    is_goal: Vec<bool>,
    /// By state: each successor's number, and the cost.
    moves: Vec<Vec<(u32, u32)>>,
}

impl Explored {
    pub(crate) fn new(model: &dyn Model) -> Result<Self, Halt> {
        let (mut states, mut moves, mut kept) = (vec![model.start()], Vec::new(), 0);
        let mut numbers = HashMap::from([(model.start(), 0)]);
        while let Some(state) = states.get(moves.len()).cloned() {
            let mut onward: Vec<(u32, u32)> = Vec::new();
            for action in model.searched_actions(&state)?.iter() {
                let Ok(next) = model.apply(&state, action) else { continue };
                let number = *numbers.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    states.len() as u32 - 1
                });
                let cost = u32::try_from(model.cost(&state, action).max(1)).unwrap_or(u32::MAX);
                match onward.iter_mut().find(|(known, _)| *known == number) {
                    Some((_, cheapest)) => *cheapest = cost.min(*cheapest),
                    None => onward.push((number, cost)),
                }
            }
            kept += onward.len() as u64;
            Limit::Explored.allow(states.len() as u64)?;
            Limit::KeptMoves.allow(kept)?;
            moves.push(onward);
        }
        let is_goal = states.iter().map(|state| model.is_goal(state)).collect();
        Ok(Self { states, numbers, is_goal, moves })
    }
}

impl Numbering for Explored {
    fn count(&self) -> usize {
        self.states.len()
    }

    fn node(&self, state: &State) -> Option<Node> {
        self.numbers.get(state).map(|&number| self.numbered(number))
    }

    fn state(&self, node: Node) -> State {
        self.states[node.number as usize].clone()
    }

    fn is_goal(&self, node: Node) -> bool {
        self.is_goal[node.number as usize]
    }

    fn for_each_run(&self, from: Node, visit: Visit) {
        for &(number, cost) in &self.moves[from.number as usize] {
            visit(self.numbered(number), 0, cost);
        }
    }
}
