//! A best plan, all the plans, or the news that there is none.

use super::plans;
use crate::course::solutions::{Plans, Sort};
use crate::course::solve::NoPlan;
use crate::puzzle::{Direction, Model, Plan, Solution};
use crate::report::{Cell, List, Report, Table, Text, Tone, t};
use std::rc::Rc;

pub(crate) fn solved(solution: &Solution) -> Report {
    let Some(plan) = &solution.plan else { return Report::default() };
    let model = plan.model();
    let search = match model.has_costs() {
        _ if solution.heuristic.is_some() => "astar",
        true => "ucs",
        false => "bfs",
    };
    let found =
        t!(model => "solve-found", by = model.measure(), moves = plan.moves(), cost = plan.cost());
    Report::default().line(Tone::Good, found).table(plans::table(plan)).say(t!(
        "solve-effort",
        search = search,
        heuristic = solution.heuristic.clone().unwrap_or_default(),
        expanded = solution.expanded
    ))
}

pub(crate) fn no_plan(none: &NoPlan, explains: bool) -> Report {
    let (model, report) = (none.solver.model(), Report::default().line(Tone::Bad, t!("no-plan")));
    match none.solver.lost_at_start() {
        Some(why) => report.say(t!(model => "illegal-start", why = why)),
        None => report
            .say(t!("no-plan-closed", count = none.closed.len()))
            .lines(Tone::Tip, explains.then(|| t!(model => "no-plan-tip"))),
    }
}

pub(crate) fn page(model: &Rc<dyn Model>, page: &Plans) -> Report {
    let (by, count) = (model.measure(), &page.count);
    let (headline, command) = match (&page.sort, count.parse::<u32>()) {
        (&Sort::Best(cost), Ok(count)) => {
            (t!(model => "solutions", by = by, count = count, cost = cost), "solutions")
        }
        (&Sort::Best(cost), Err(_)) => (
            t!(model => "solutions-many", by = by, count = count, digits = count.len(), cost = cost),
            "solutions",
        ),
        (Sort::Simple { lengths, .. }, count) => {
            let each = |(&length, &count): (&usize, &usize)| t!(model => "solutions-of-length", count = count, length = length);
            let lengths = Text::abridged(t!("list-comma"), lengths.iter().map(each).collect(), 6);
            (
                t!("solutions-simple", count = count.unwrap_or(u32::MAX), lengths = lengths),
                "solutions simple",
            )
        }
    };
    let (first, last) = (page.first, page.first + page.listed.len() as u64 - 1);
    let next =
        t!("solutions-next", first = first, last = last, command = command, page = page.page + 1);
    let header = (first..=last).map(|number| t!("column-plan-number", number = number));
    Report::headed(headline)
        .table(side_by_side(header, page.listed.clone(), page.parting))
        .lines(Tone::Plain, (first < last).then(|| t!("solutions-star", number = first)))
        .lines(Tone::Tip, page.has_more.then_some(next))
}

/// What stands for a plan's step: its state, or where states are long, who crosses.
fn entry(plan: &Plan, step: usize) -> Option<Text> {
    let model = plan.model();
    let state = (step <= plan.moves()).then(|| plan.state(step))?;
    let arrow = match step.checked_sub(1).and_then(|before| model.direction(&plan.state(before))) {
        Some(Direction::Out) if state.0.len() > 3 => ">",
        Some(Direction::Back) if state.0.len() > 3 => "<",
        _ => return Some(model.name(&state)),
    };
    Some(Text::join(" ", [arrow.into(), model.describe(&plan.action(step))]))
}

/// A column for each plan, with a star wherever it departs from the first.
fn side_by_side(
    header: impl Iterator<Item = Text>,
    listed: Vec<Plan>,
    parting: Option<usize>,
) -> Table {
    let steps = listed.iter().map(|plan| plan.moves() + 1).max().unwrap_or(0);
    // A long table opens where there is something to see.
    let opening = parting.filter(|&step| step >= Table::PAGE);
    let opening = opening.map_or(0, |step| (step - 1).min(steps - Table::PAGE));
    let rows = List::new(steps, move |step| {
        let first = entry(&listed[0], step);
        let cell = |plan: &Plan| match entry(plan, step) {
            None => Text::EMPTY.into(),
            Some(own) if Some(&own) == first.as_ref() => own.into(),
            Some(own) => Tone::Notice.of(Text::join("", [own, "*".into()])),
        };
        [Cell::from(step)].into_iter().chain(listed.iter().map(cell)).collect()
    });
    Table { first: opening, ..Table::new([t!("column-step")].into_iter().chain(header), rows) }
}
