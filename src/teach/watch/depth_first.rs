//! Recursive backtracking, a call or a return at a time.

use super::trials::{Fate, Trials};
use super::{Demo, pseudocode};
use crate::puzzle::{Load, Plan, Space};
use crate::report::{Field, List, Report, Tone, t};
use crate::search::{Dfs, Problem, Search, Status, Turn};
use crate::teach::{plans, solve};
use std::collections::HashMap;

const LISTING: &pseudocode::Listing = &[
    (0, "visit"),
    (1, "push"),
    (1, "record"),
    (1, "else-each"),
    (2, "off-path"),
    (3, "recurse"),
    (1, "pop"),
];

/// The last call or return, the stack, and what is left to try from its top.
pub(super) fn screen(demo: &Demo, search: &Dfs<Space>) -> Report {
    let (space, step, found) = (&demo.space, search.steps(), search.plans_found());
    if search.status() == Status::Exhausted {
        return finished(demo, search);
    }
    let path = Plan::of_nodes(space, search.path().to_vec());
    let (depth, at_goal) = (path.crossings(), search.status() == Status::Found);
    let top = path.state(depth);
    let (headline, current, turn) = match search.turn() {
        Turn::Deeper if depth == 0 => (t!("dfs-first", state = &top), "push", "deeper"),
        Turn::Deeper => {
            let load = plans::load(demo.puzzle(), &Load::between(&path.state(depth - 1), &top));
            let current = if at_goal { "record" } else { "push" };
            (t!("dfs-deeper", step = step, load = load, state = &top), current, "deeper")
        }
        Turn::DeadEnd(left) => (
            t!("dfs-dead-end", step = step, left = space.state(*left), state = &top),
            "pop",
            "dead_end",
        ),
        Turn::Back(left) => {
            let id = if space.is_goal(left) { "dfs-past-goal" } else { "dfs-back" };
            (t!(id, step = step, left = space.state(*left), state = &top), "pop", "back")
        }
    };
    let stack = plans::row_of(demo.puzzle(), &List::from(&path), 2);
    let notes =
        [t!("dfs-stack", count = depth + 1, states = stack), t!("dfs-so-far", count = found)];
    let report = Report::headed(headline)
        .block(pseudocode::beside(LISTING, current, notes))
        .field("state", &top)
        .field("turn", turn)
        .field("depth", depth)
        .field("stack", &path)
        .field("plans_found", found)
        .explained_as(t!("dfs-explained"));
    if at_goal {
        let by = plans::measure(demo.puzzle());
        return report
            .line(
                Tone::Good,
                t!("dfs-plan", by = by, number = found, crossings = depth, cost = path.cost()),
            )
            .code([plans::chain(&path)])
            .say(t!("dfs-no-promise"))
            .tip(t!("dfs-tip"))
            .field("solvable", true)
            .and(plans::facts(&path));
    }
    let successors = search.path().last().map(|top| space.successors(top)).unwrap_or_default();
    let fate = |(position, next)| match position < search.tried() {
        _ if search.is_on_path(&next) => (space.state(next), Fate::OnPath),
        true => (space.state(next), Fate::Followed),
        false => (space.state(next), Fate::Open),
    };
    let fates: HashMap<_, _> = successors.into_iter().enumerate().map(fate).collect();
    match Trials::new(demo, List::from_iter([top]), move |_, next| fates[next]) {
        Some(trials) => report.table(trials.table().paged(8)).field("tried", trials.field()),
        None => report,
    }
    .tip(t!("dfs-tip"))
}

fn finished(demo: &Demo, search: &Dfs<Space>) -> Report {
    let found = search.plans_found();
    let report =
        Report::headed(t!("dfs-finished", step = search.steps(), calls = search.expanded()))
            .field("stack", Field::list::<Field>([]))
            .field("plans_found", found)
            .field("solvable", found > 0);
    if found > 0 {
        return report
            .line(Tone::Good, t!("dfs-all", count = found))
            .tip(t!("dfs-all-tip"))
            .explained_as(t!("dfs-explained"));
    }
    let solver = demo.solver.clone();
    report
        .line(Tone::Bad, t!("no-plan"))
        .say(t!("dfs-none"))
        .tip(t!("no-plan-tip"))
        .explained_by(move |watch| solve::proof(&solver, watch))
}
