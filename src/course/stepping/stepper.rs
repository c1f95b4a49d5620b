//! Moving a search forwards and back.

use super::engine::Engine;
use super::{Algorithm, breadth_first, frontier};
use crate::course::marked_graph::Emphasis;
use crate::course::settings::Settings;
use crate::puzzle::{FromGoal, Halt, Limit, Marked, Node, Plan, Solver, Space, State};
use crate::report::{Failure, t};
use crate::search::{Budget, Cancel, Conventions, Problem, Repeats, Search, Status, Stopped};
use std::rc::Rc;

/// How far to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    /// This many steps, stopping at a plan.
    Steps(usize),
    /// This many layers of a breadth-first search, or steps of another.
    Layers(usize),
    ToPlan,
    /// Until nothing is left to do.
    ToEnd,
}

pub(crate) struct Stepper {
    pub(super) solver: Rc<Solver>,
    pub(super) space: Space,
    /// The problem that a bidirectional search's second half solves.
    from_goal: Option<FromGoal>,
    pub(super) engine: Engine,
    pub(super) algorithm: Algorithm,
    pub(super) settings: Settings,
    /// What the algorithm makes of the settings, and of a planted bug.
    pub(super) conventions: Conventions,
    /// The last stride, which decides what a stage holds and what `back` takes back.
    pub(super) stride: Stride,
}

fn from_goal(solver: &Solver, cancel: Cancel) -> Result<FromGoal, Failure> {
    let goal = solver
        .model()
        .only_goal()
        .ok_or_else(|| Failure::unavailable(t!("bidirectional-needs-goal")))?;
    let unreachable =
        || Failure::unavailable(t!("bidirectional-no-way", goal = solver.model().name(&goal)));
    let node = solver.space()?.node(&goal).ok_or_else(unreachable)?;
    Ok(FromGoal(solver.backward(cancel)?, node))
}

impl Stepper {
    /// A search that has `from` in its frontier and has done nothing else.
    pub(crate) fn new(
        solver: &Rc<Solver>,
        algorithm: Algorithm,
        from: &State,
        settings: Settings,
        cancel: Cancel,
    ) -> Result<Self, Failure> {
        let (mut conventions, marking) =
            (algorithm.heeding(settings.conventions), solver.marking());
        let space = match algorithm {
            Algorithm::Bfs => solver.space()?,
            _ => solver.tabled_space()?,
        };
        if algorithm == Algorithm::Bfs
            && (marking.repeats != Repeats::OnEntry || marking.twin.is_some())
        {
            conventions.repeats = marking.repeats;
        }
        let illegal = || Failure::unavailable(t!("search-illegal-here", state = from));
        let space = space.starting_at(space.node(from).ok_or_else(illegal)?);
        let from_goal = (algorithm == Algorithm::Bidirectional)
            .then(|| from_goal(solver, cancel))
            .transpose()?;
        let (engine, stride) = (
            Engine::new(
                &algorithm,
                Marked { space: space.clone(), twin: marking.twin },
                from_goal.as_ref(),
                conventions,
            ),
            Stride::Layers(0),
        );
        Ok(Self {
            solver: solver.clone(),
            space,
            from_goal,
            engine,
            algorithm,
            settings,
            conventions,
            stride,
        })
    }

    /// The same search, back at its beginning.
    pub(super) fn restarted(&self) -> Self {
        self.restarted_with(self.conventions)
    }

    pub(super) fn restarted_with(&self, conventions: Conventions) -> Self {
        let marked = Marked { space: self.space.clone(), twin: self.solver.marking().twin };
        Self {
            solver: self.solver.clone(),
            space: self.space.clone(),
            from_goal: self.from_goal.clone(),
            engine: Engine::new(&self.algorithm, marked, self.from_goal.as_ref(), conventions),
            algorithm: self.algorithm.clone(),
            settings: self.settings,
            conventions,
            stride: Stride::Layers(0),
        }
    }

    pub(crate) fn algorithm(&self) -> &Algorithm {
        &self.algorithm
    }

    /// The state that it began in.
    pub(crate) fn origin(&self) -> State {
        self.space.state(self.space.start())
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&dyn Search<State = Node>) -> T) -> T {
        read(&*self.engine.search().borrow())
    }

    pub(super) fn steps(&self) -> usize {
        self.read(|search| search.steps())
    }

    /// The plan that it stands at, if it does.
    pub(crate) fn plan(&self) -> Option<Plan> {
        self.read(|search| search.plan()).map(|nodes| Plan::of_nodes(&self.space, nodes))
    }

    /// Whether it can go no further. A depth-first search goes on past a plan.
    pub(crate) fn is_over(&self) -> bool {
        match self.read(|search| search.status()) {
            Status::Running => false,
            Status::Found => self.algorithm != Algorithm::Dfs,
            Status::Exhausted => true,
        }
    }

    pub(super) fn is_by_layer(&self) -> bool {
        self.algorithm == Algorithm::Bfs && !matches!(self.stride, Stride::Steps(_))
    }

    /// Goes on. If it meets a limit or is interrupted, it stays where it was.
    pub(crate) fn advance(&mut self, stride: Stride, cancel: Cancel) -> Result<(), Halt> {
        let before = self.steps();
        if let Err(stopped) = self.go(stride, cancel) {
            self.engine = self.replayed(before, &|_| true)?.engine;
            return Err(self.limit().blame()(stopped));
        }
        self.stride = stride;
        Ok(())
    }

    /// The limit on the states that it enters.
    fn limit(&self) -> Limit {
        self.algorithm.limit(self.conventions)
    }

    fn go(&mut self, stride: Stride, cancel: Cancel) -> Result<(), Stopped> {
        let count = match stride {
            Stride::Steps(count) | Stride::Layers(count) => count,
            Stride::ToPlan | Stride::ToEnd => usize::MAX,
        };
        let target = self.steps().saturating_add(count);
        let budget = Budget { limit: self.limit().most() as usize, cancel };
        match (&self.engine, stride) {
            (Engine::Bfs(search), Stride::Layers(_)) => {
                breadth_first::advance(&mut search.borrow_mut(), count, budget)?;
            }
            (Engine::Dfs(search), Stride::ToEnd) => {
                while search.borrow_mut().next_plan(budget)? == Status::Found {}
            }
            (Engine::Dfs(search), _) if count > 0 => {
                search.borrow_mut().step();
                search.borrow_mut().run_to(target, budget)?;
            }
            (engine, _) => _ = engine.search().borrow_mut().run_to(target, budget)?,
        }
        Ok(())
    }

    /// The commands that bring it back, given the word for where it began.
    #[cfg(feature = "page")]
    pub(crate) fn script(&self, from: &str) -> Vec<String> {
        let begin = format!("{} {from}", self.algorithm);
        match (&self.engine, self.steps()) {
            (_, 0) => vec![begin],
            (Engine::Bfs(search), _) if self.is_by_layer() => {
                vec![format!("{begin} {}", search.borrow().depth())]
            }
            (_, steps) => vec![begin, format!("step {steps}")],
        }
    }

    /// The same search after this many steps. Replaying costs less than keeping every stage.
    fn replayed(&self, steps: usize, cancel: Cancel) -> Result<Self, Stopped> {
        let mut again = self.restarted();
        while let left @ 1.. = steps - again.steps() {
            again.go(Stride::Steps(left), cancel)?;
        }
        Ok(Self { stride: Stride::Steps(0), ..again })
    }

    /// Takes back up to `count` layers or steps, whichever it last moved by, and says how many.
    pub(crate) fn back(&mut self, count: usize, cancel: Cancel) -> Result<usize, Halt> {
        let position = match &self.engine {
            Engine::Bfs(search) if self.is_by_layer() => search.borrow().depth(),
            _ => self.steps(),
        };
        let target = position.saturating_sub(count);
        if self.is_by_layer() {
            let mut again = self.restarted();
            again.advance(Stride::Layers(target), cancel)?;
            *self = again;
        } else {
            *self = self.replayed(target, cancel)?;
        }
        Ok(position - target)
    }

    /// What has been expanded and what is waiting, to be picked out on the graph.
    pub(crate) fn emphasis(&self) -> Emphasis {
        let (mut expanded, mut frontier, mut values) = (Vec::new(), Vec::new(), Vec::new());
        let sides = self.engine.sides(|search| {
            let (mut taken, mut waiting) = (search.expanded_nodes(), search.waiting());
            taken.extend(search.goal());
            if let Engine::Bfs(search) = &self.engine
                && self.is_by_layer()
            {
                let layer = search.borrow().layer();
                (taken, waiting) = ((0..layer.start).collect(), layer.collect());
            }
            let [taken, waiting] =
                [taken, waiting].map(|nodes| frontier::entries(search, &self.space, nodes));
            expanded.extend(taken.iter().map(|entry| entry.state.clone()));
            frontier.extend(waiting.iter().map(|entry| entry.state.clone()));
            values.extend(
                waiting.into_iter().chain(taken).filter(|_| self.algorithm.is_best_first()),
            );
        });
        if sides.is_empty() {
            return Emphasis::Stack(
                self.engine.path().into_iter().map(|node| self.space.state(node)).collect(),
            );
        }
        let values = (!values.is_empty()).then(|| Box::new((self.algorithm.clone(), values)));
        Emphasis::Search { expanded, frontier, values, plan: self.plan() }
    }
}
