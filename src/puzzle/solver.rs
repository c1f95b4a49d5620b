//! The answers about one problem, each searched for once and then remembered.

use super::backward::Backward;
use super::{
    Halt, Heuristic, Limit, Marked, Marking, Model, Node, Plan, Reached, Searched, Space, State,
};
use crate::report::{List, Text};
use crate::search::{
    BestFirst, BestPlans, Bfs, Budget, Cancel, Conventions, Cost, Distances, Problem, Repeats,
    Search,
};
use std::cell::OnceCell;
use std::fmt;
use std::rc::Rc;

/// What searching from the start found.
#[derive(Clone, Debug)]
pub struct Solution {
    /// A best plan, if there is any plan.
    pub plan: Option<Plan>,
    /// How many states the search took up, the goal included.
    pub expanded: usize,
    /// The name of the heuristic that guided it, if one did.
    pub(crate) heuristic: Option<String>,
}

/// The least cost from a node to a goal, if there is a way.
type ToGoal = Box<dyn Fn(Node) -> Option<Cost>>;

/// Searches a problem on demand.
pub struct Solver {
    model: Rc<dyn Model>,
    /// Present for a faulty program, which does not test its start either.
    faulty: Option<Marking>,
    space: OnceCell<Result<Space, Halt>>,
    solution: OnceCell<Solution>,
    reached: OnceCell<Rc<Reached>>,
    to_goal: OnceCell<ToGoal>,
    best_plans: OnceCell<Rc<BestPlans<Space>>>,
}

/// Fills the cell on the first success. An interrupted attempt leaves it empty.
fn remember<T>(cell: &OnceCell<T>, find: impl FnOnce() -> Result<T, Halt>) -> Result<&T, Halt> {
    match cell.get() {
        Some(known) => Ok(known),
        None => find().map(|found| cell.get_or_init(|| found)),
    }
}

impl Solver {
    /// Searches nothing yet.
    pub fn new(model: &(impl Model + Clone)) -> Self {
        Self::of(Rc::new(model.clone()))
    }

    pub(crate) fn of(model: Rc<dyn Model>) -> Self {
        Self {
            model,
            faulty: None,
            space: OnceCell::new(),
            solution: OnceCell::new(),
            reached: OnceCell::new(),
            to_goal: OnceCell::new(),
            best_plans: OnceCell::new(),
        }
    }

    /// Searches as a faulty program would: with this marking, and without testing the start.
    pub(crate) fn faulty(model: Rc<dyn Model>, marking: Marking) -> Self {
        Self { faulty: Some(marking), ..Self::of(model) }
    }

    pub(crate) fn model(&self) -> &Rc<dyn Model> {
        &self.model
    }

    /// Why the start is illegal, if it is. Then nothing is reachable and there is no plan.
    pub(crate) fn lost_at_start(&self) -> Option<Text> {
        self.model.why_illegal(&self.model.start()).filter(|_| self.faulty.is_none())
    }

    pub(crate) fn is_lost_at_start(&self) -> bool {
        self.lost_at_start().is_some()
    }

    /// The numbered states.
    pub(crate) fn space(&self) -> Result<&Space, Halt> {
        let build = || {
            let space = Space::of(self.model.clone())?;
            // A faulty solver lives beside the right one, and both must fit in memory.
            if self.faulty.is_some() {
                Limit::TabledStates.allow(space.count() as u64)?;
            }
            Ok(space)
        };
        self.space.get_or_init(build).as_ref().map_err(|halt| *halt)
    }

    /// The space, if it is small enough to keep a number for each state.
    pub(crate) fn tabled_space(&self) -> Result<&Space, Halt> {
        let space = self.space()?;
        space.numbering().allow_tables().map(|()| space)
    }

    pub(crate) fn marking(&self) -> Marking {
        self.faulty.unwrap_or_default()
    }

    /// Whether its breadth-first searches can queue one state many times.
    pub(crate) fn repeats_states(&self) -> bool {
        self.marking().repeats != Repeats::OnEntry
    }

    /// A breadth-first search of a space, which marks states as this solver does.
    fn breadth_first(&self, space: &Space) -> Bfs<Marked> {
        let Marking { repeats, twin } = self.marking();
        Bfs::with(
            Marked { space: space.clone(), twin },
            Conventions { repeats, ..Conventions::default() },
        )
    }

    /// A breadth-first search that nobody steps through, with this solver's marks.
    fn search_whole(&self, space: &Space, cancel: Cancel) -> Result<Searched, Halt> {
        let budget = Budget::cancellable(cancel);
        Ok(match self.marking().twin {
            None => space.numbering().breadth_first(space, budget)?,
            twin => Searched::over(Marked { space: space.clone(), twin }, budget)?,
        })
    }

    /// Finds a best plan: by breadth-first search, or where moves differ in cost by A* or
    /// uniform-cost search. `cancel` hears how many states have been handled, and stops it with false.
    pub fn solve(&self, cancel: Cancel) -> Result<&Solution, Halt> {
        fn finish(
            mut search: impl Search<State = Node>,
            budget: Budget,
        ) -> Result<(Option<Vec<Node>>, usize), Halt> {
            search.run(budget)?;
            Ok((search.plan(), search.expanded()))
        }
        remember(&self.solution, || {
            if self.is_lost_at_start() {
                return Ok(Solution { plan: None, expanded: 0, heuristic: None });
            }
            let (space, budget) = (self.space()?, Budget::cancellable(cancel));
            // A faulty model may break what a heuristic relies on.
            let heuristic = (self.model.has_costs() && self.faulty.is_none())
                .then(|| self.model.best_heuristic())
                .filter(|heuristic| heuristic.is_admissible && *heuristic != Heuristic::zero());
            let name = heuristic.as_ref().map(|heuristic| heuristic.name.clone());
            let (nodes, expanded) = if let Some(heuristic) = heuristic {
                finish(
                    BestFirst::a_star(self.tabled_space()?.clone(), heuristic.on(space)),
                    budget,
                )?
            } else if self.model.has_costs() {
                finish(BestFirst::uniform(self.tabled_space()?.clone()), budget)?
            } else if self.repeats_states() {
                let limit = Limit::Runaway.most() as usize;
                finish(self.breadth_first(space), Budget { limit, cancel })?
            } else {
                let Searched { plan, expanded, tree } = self.search_whole(space, cancel)?;
                if plan.is_none() {
                    // It has been everywhere, which is the proof that there is no plan.
                    self.reached.get_or_init(|| Rc::new(Reached::by(space, &tree)));
                }
                (plan, expanded)
            };
            let plan = nodes.map(|nodes| Plan::of_nodes(space, nodes));
            Ok(Solution { plan, expanded, heuristic: name })
        })
    }

    /// Every state that a breadth-first search reaches if it ignores the goal. It begins even at
    /// an illegal start.
    pub(crate) fn reached(&self, cancel: Cancel) -> Result<&Rc<Reached>, Halt> {
        remember(&self.reached, || {
            let space = self.space()?;
            Ok(Rc::new(Reached::by(space, &self.search_whole(&space.without_goal(), cancel)?.tree)))
        })
    }

    /// Every state that can be reached from the start, nearest first.
    pub(crate) fn reachable(&self, cancel: Cancel) -> Result<List<State>, Halt> {
        if self.is_lost_at_start() {
            return Ok(List::from_iter([]));
        }
        let reached = self.reached(cancel)?.clone();
        Ok(self.space()?.states(List::new(reached.count(), move |n| reached.node(n))))
    }

    /// The same from another legal state.
    pub(crate) fn reachable_from(
        &self,
        origin: &State,
        cancel: Cancel,
    ) -> Result<List<State>, Halt> {
        let space = self.space()?;
        let Some(node) = space.node(origin).filter(|node| *node != space.start()) else {
            return self.reachable(cancel);
        };
        let mut search = Bfs::new(space.starting_at(node).without_goal());
        search.run(Budget::cancellable(cancel))?;
        Ok(space.states(search.order().into_iter().collect()))
    }

    /// The goal, if searching forwards from it is searching backwards.
    fn mirrored_goal(&self) -> Option<State> {
        self.model.only_goal().filter(|_| self.model.is_reversible())
    }

    /// The problem with its moves turned round.
    pub(crate) fn backward(&self, cancel: Cancel) -> Result<Backward, Halt> {
        let space = self.tabled_space()?;
        match self.mirrored_goal() {
            Some(goal) => Ok(Backward::mirroring(space, space.node(&goal))),
            None => {
                let reached = self.reached(cancel)?;
                Backward::over(space, (0..reached.count()).map(|n| reached.node(n)), cancel)
            }
        }
    }

    /// The least cost from a reachable state to a goal, if there is a way.
    pub(crate) fn cost_to_goal(&self, state: &State, cancel: Cancel) -> Result<Option<Cost>, Halt> {
        let to_goal = remember(&self.to_goal, || self.search_backwards(cancel))?;
        Ok(self.space()?.node(state).and_then(to_goal))
    }

    fn search_backwards(&self, cancel: Cancel) -> Result<ToGoal, Halt> {
        let (space, has_costs) = (self.tabled_space()?, self.model.has_costs());
        let budget = Budget::cancellable(cancel);
        if !has_costs && let Some(goal) = self.mirrored_goal().and_then(|goal| space.node(&goal)) {
            let from_goal = space.starting_at(goal).without_goal();
            let depths = space.numbering().breadth_first(&from_goal, budget)?.depths();
            return Ok(Box::new(move |node| depths(node).map(Cost::from)));
        }
        let measure = if has_costs { Distances::in_cost } else { Distances::in_moves };
        let all = measure(self.backward(cancel)?, budget)?;
        // The backward search begins one move past the goals.
        Ok(Box::new(move |node| Some(all.to(&Some(node))? - 1)))
    }

    pub(crate) fn best_plans(&self, cancel: Cancel) -> Result<&Rc<BestPlans<Space>>, Halt> {
        remember(&self.best_plans, || {
            let (space, budget) = (self.tabled_space()?, Budget::cancellable(cancel));
            let distances = if self.model.has_costs() {
                Distances::in_cost(space.clone(), budget)?
            } else {
                Distances::of_tree(
                    space.clone(),
                    &space.numbering().breadth_first(space, budget)?.tree,
                )
            };
            Ok(Rc::new(BestPlans::new(distances, cancel)?))
        })
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solver").field(&self.model).finish()
    }
}
