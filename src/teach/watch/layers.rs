//! Breadth-first search, a layer at a time.

use super::Demo;
use super::demo::{SharedBfs, states_of};
use super::ending::ending;
use super::trials::Trials;
use crate::puzzle::{Space, State};
use crate::report::figure::Scene;
use crate::report::{List, Report, Table, Text, Tone, t};
use crate::search::{Bfs, Budget, Problem, Search, Status, Stopped};
use crate::teach::plans;
use std::cell::RefCell;
use std::ops::Range;

/// The most loads whose fates fit on a projector with the frontier under them.
const MOST_TRIALS: usize = 15;

/// Completes `count` more layers. A layer that holds the goal is the last.
pub(super) fn advance(
    search: &mut Bfs<Space>,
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

/// The parent of each of these nodes. The start has none.
pub(super) fn parents_of(search: &SharedBfs, nodes: Range<usize>) -> List<Option<State>> {
    let search = search.clone();
    List::new(nodes.len(), move |n| {
        let search = search.borrow();
        let parent = search.tree().parent(nodes.start + n)?;
        Some(search.problem().state(*search.tree().state(parent)))
    })
}

/// `child <- parent` for at most `most` of these nodes.
pub(super) fn lineage(search: &SharedBfs, nodes: Range<usize>, most: usize) -> Text {
    let (states, parents) = (states_of(search, nodes.clone()), parents_of(search, nodes));
    let pairs = List::new(states.len(), move |n| {
        // Spaces that do not break keep each pair on one line.
        Text::join("\u{a0}<-\u{a0}", [states.get(n)].into_iter().chain(parents.get(n)))
    });
    Text::abridged(t!("list-comma"), pairs, most)
}

fn facts(shared: &SharedBfs) -> Report {
    let search = shared.borrow();
    Report::default()
        .field("depth", search.depth())
        .field("frontier", states_of(shared, search.layer()))
        .field("parents", parents_of(shared, search.layer()))
}

/// The newest layer, and how each load from the layer before it fared.
pub(super) fn screen(demo: &Demo, shared: &SharedBfs) -> Report {
    let search = shared.borrow();
    let (depth, layer, previous) = (search.depth(), search.layer(), search.previous_layer());
    if depth == 0 {
        let origin = demo.origin();
        return Report::headed(t!("layer-first", state = &origin))
            .figure(Scene::of(demo.puzzle(), &origin))
            .say(t!("layer-first-frontier"))
            .explained_as(t!("layer-idea"))
            .and(facts(shared))
            .and(ending(demo, t!("layer-tip")));
    }
    let headline = t!("layer", depth = depth, before = depth - 1, expanded = previous.len());
    let trials = Trials::of_expanded(demo, shared, previous);
    let room = if demo.is_over() { MOST_TRIALS - 5 } else { MOST_TRIALS };
    let mut report = Report::headed(headline);
    let mut details = None;
    if let Some(trials) = trials {
        report = report.field("tried", trials.field());
        if trials.count() <= room {
            report = report.table(trials.table());
        } else {
            let tip = (!demo.is_over()).then(|| t!("layer-tallied", count = trials.count()));
            report = report.table(trials.tally().paged(room - 5)).lines(Tone::Tip, tip);
            details = Some(trials);
        }
    }
    if !layer.is_empty() {
        let most = (plans::most_states(demo.puzzle(), 2) / 2).max(3);
        let states = lineage(shared, layer.clone(), most);
        report = report.say(t!("layer-frontier", count = layer.len(), states = states));
    }
    let meaning = t!("layer-explained", depth = depth, before = depth - 1);
    report
        .explained_by(move |_| {
            let report = Report::saying(meaning.clone()).say(t!("layer-fates"));
            Ok(details.iter().fold(report, |report, trials| report.table(trials.table().paged(10))))
        })
        .and(facts(shared))
        .and(ending(demo, t!("layer-tip")))
}

/// The nodes of each layer. The boundaries are found only as far as they are asked for.
pub(super) fn all_layers(shared: &SharedBfs) -> List<Range<usize>> {
    let (count, search) = (shared.borrow().depth() + 1, shared.clone());
    let starts = RefCell::new(vec![0, 1]);
    List::new(count, move |depth| {
        let mut starts = starts.borrow_mut();
        while starts.len() < depth + 2 {
            let next = search.borrow().children(starts[starts.len() - 1] - 1).end;
            starts.push(next);
        }
        starts[depth]..starts[depth + 1]
    })
}

/// Every layer of a finished search.
pub(super) fn overview(demo: &Demo, shared: &SharedBfs) -> Report {
    let (layers, search, puzzle) = (all_layers(shared), shared.clone(), demo.puzzle().clone());
    let sizes = layers.map(|layer| layer.len());
    let rows = List::new(layers.len(), move |depth| {
        let states = states_of(&search, layers.get(depth));
        // Beside the other columns, a shortened row must still be one line.
        let most = plans::most_states(&puzzle, 1);
        let most = if states.len() > most { (most - 2).max(3) } else { most };
        let row =
            if states.is_empty() { t!("none") } else { Text::abridged(" ", states.clone(), most) };
        vec![depth.into(), states.len().into(), row.into()]
    });
    let header = [t!("column-layer"), t!("column-size"), t!("column-states")];
    let expanded = shared.borrow().steps();
    Report::headed(t!("layers-all", expanded = expanded))
        .table(Table::new(header, rows).paged(12))
        .field("layers", sizes)
        .and(facts(shared))
        .and(ending(demo, t!("layer-tip")))
}
