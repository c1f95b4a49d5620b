//! Breadth-first search, by layers and by steps.

use super::engine::Shared;
use super::{Fate, Handling, Stepper, Trials, frontier};
use crate::puzzle::{Marked, State};
use crate::report::List;
use crate::search::{Bfs, Budget, Problem, Repeats, Search, Status, Stopped};
use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::Range;

pub(super) type SharedBfs = Shared<Bfs<Marked>>;

/// A state that has entered the queue, and the state that it was found from.
pub(crate) struct Found {
    pub state: State,
    pub parent: Option<State>,
}

/// The newest layer that is completely known.
pub(crate) struct Layer {
    pub depth: usize,
    pub states: List<Found>,
    /// How many states the layer before it has.
    pub before: usize,
    /// What was tried from those, unless it is too much to list.
    pub trials: Option<Trials>,
}

/// One state leaving the queue, and what that left in memory.
pub(crate) struct QueueStep {
    pub taken: Option<(State, Handling)>,
    pub added: usize,
    pub depth: usize,
    pub queue: List<Found>,
    pub marked: List<State>,
    /// Whether the marks leave out a state's last number, as one planted bug's do.
    pub are_marks_cut: bool,
    /// Every state that has entered, in order.
    pub entered: List<Found>,
    pub trials: Option<Trials>,
}

/// Completes `count` more layers. A layer that holds a goal is the last.
pub(super) fn advance(
    search: &mut Bfs<Marked>,
    count: usize,
    budget: Budget,
) -> Result<(), Stopped> {
    let depth = search.depth().saturating_add(count);
    while search.depth() < depth && search.finish_layer(budget)? == Status::Running {}
    // The class can see the goal, so the search goes on to take it from the queue.
    if search.layer().any(|node| search.problem().is_goal(search.tree().state(node))) {
        search.finish_layer(budget)?;
    }
    Ok(())
}

pub(super) fn states_of(search: &SharedBfs, nodes: Range<usize>) -> List<State> {
    let search = search.clone();
    List::new(nodes.len(), move |n| {
        let search = search.borrow();
        search.problem().space.state(*search.tree().state(nodes.start + n))
    })
}

pub(super) fn found(search: &SharedBfs, nodes: Range<usize>) -> List<Found> {
    let search = search.clone();
    List::new(nodes.len(), move |n| {
        let (search, node) = (search.borrow(), nodes.start + n);
        let state = |node| search.problem().space.state(*search.tree().state(node));
        Found { state: state(node), parent: search.tree().parent(node).map(state) }
    })
}

/// What happened when these nodes were expanded.
fn trials(stepper: &Stepper, shared: &SharedBfs, nodes: Range<usize>) -> Option<Trials> {
    let (search, rules) = (shared.clone(), stepper.conventions);
    let (entered, barred) = match rules.repeats {
        Repeats::OnEntry => (Fate::New, Fate::Seen),
        Repeats::OnPath => (Fate::Queued, Fate::OnPath),
        _ => (Fate::Queued, Fate::Seen),
    };
    let nodes = expanded_among(stepper, shared, nodes);
    let states = states_of(shared, 0..shared.borrow().tree().size());
    Trials::new(
        stepper.space.model(),
        rules.actions,
        nodes.map(move |node| states.get(node)),
        move |n, next| {
            let (search, node) = (search.borrow(), nodes.get(n));
            let (space, tree) = (&search.problem().space, search.tree());
            let next = space.node(next);
            let comes_after = |goal: usize| {
                let successors = rules.successors(space, tree.state(node)).into_iter();
                successors.skip_while(|it| it != tree.state(goal)).any(|it| Some(it) == next)
            };
            match search
                .goal()
                .filter(|&goal| goal >= search.steps() && tree.parent(goal) == Some(node))
            {
                _ if search.children(node).any(|child| Some(*tree.state(child)) == next) => entered,
                Some(goal) if comes_after(goal) => Fate::Untried,
                _ => barred,
            }
        },
    )
}

/// Those of some nodes that were not dropped as they left the queue.
fn expanded_among(stepper: &Stepper, search: &SharedBfs, nodes: Range<usize>) -> List<usize> {
    match stepper.conventions.repeats {
        Repeats::OnLeaving => nodes.filter(|&node| search.borrow().was_expanded(node)).collect(),
        _ => List::new(nodes.len(), move |n| nodes.start + n),
    }
}

pub(super) fn layer(stepper: &Stepper, shared: &SharedBfs) -> Layer {
    let search = shared.borrow();
    let (depth, previous) = (search.depth(), search.previous_layer());
    let (states, before) =
        (found(shared, search.layer()), expanded_among(stepper, shared, previous.clone()).len());
    Layer { depth, states, before, trials: trials(stepper, shared, previous).filter(|_| depth > 0) }
}

/// The states of each layer. The boundaries are found only as far as they are asked for.
pub(super) fn all_layers(shared: &SharedBfs) -> List<List<State>> {
    let (count, search) = (shared.borrow().depth() + 1, shared.clone());
    let starts = RefCell::new(vec![0, 1]);
    List::new(count, move |depth| {
        let mut starts = starts.borrow_mut();
        while starts.len() < depth + 2 {
            let next = search.borrow().children(starts[starts.len() - 1] - 1).end;
            starts.push(next);
        }
        states_of(&search, starts[depth]..starts[depth + 1])
    })
}

fn marked(shared: &SharedBfs, repeats: Repeats) -> List<State> {
    let search = shared.borrow();
    match repeats {
        Repeats::Never | Repeats::OnPath => List::from_iter([]),
        Repeats::IfExpanded | Repeats::OnLeaving => {
            let mut once = HashSet::new();
            let nodes = search.expanded_nodes().map(|node| *search.tree().state(node));
            search.problem().space.states(nodes.filter(|node| once.insert(*node)).collect())
        }
        _ => states_of(shared, 0..search.tree().size()),
    }
}

pub(super) fn step(stepper: &Stepper, shared: &SharedBfs) -> QueueStep {
    let (search, marking) = (shared.borrow(), stepper.solver.marking());
    let (steps, outcome) = (search.steps(), frontier::outcome(&*search));
    let taken = steps.saturating_sub(1)..steps;
    let added = if steps == 0 { 0 } else { search.children(taken.start).len() };
    let has_expanded = matches!(outcome, Some(Handling::Expanded | Handling::GeneratedGoal));
    QueueStep {
        taken: states_of(shared, taken.clone()).iter().next().zip(outcome),
        added,
        depth: search.depth(),
        queue: found(shared, search.queue()),
        marked: marked(shared, stepper.conventions.repeats),
        are_marks_cut: marking.twin.is_some(),
        entered: found(shared, 0..search.tree().size()),
        trials: trials(stepper, shared, taken).filter(|_| has_expanded),
    }
}
