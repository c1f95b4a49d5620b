//! From the plans that a text was read as to its verdict, or to none.

use super::judge::{Judgement, arrives};
use super::mark::Grounds;
use super::{Mark, Unmarked, Verdict};
use crate::course::bug::Bug;
use crate::notation::plan::{Plan, Reading, Step};
use crate::notation::{Document, Numbers, Total, Unit, Unreadable, orders};
use crate::puzzle::river::words::{counts, numbers};
use crate::puzzle::river::{Banks, Load, Puzzle, naming};
use crate::puzzle::{Action, Halt, Model, Solver, State};
use crate::report::{Failure, Text, t};
use crate::search::Cancel;

pub(super) fn mark(solver: &Solver, document: &Document, cancel: Cancel) -> Result<Mark, Unmarked> {
    let (model, mut reading) = (&**solver.model(), document.plans()?);
    if let Some(line) = reading.denial {
        return no_plan(solver, line, cancel);
    }
    let known = reading
        .plans
        .iter_mut()
        .flat_map(|plan| &mut plan.steps)
        .try_for_each(|step| read_action(model, step));
    let refuse = |doubt: Unreadable| Unmarked::from(document.explained(&reading, doubt));
    known.map_err(refuse)?;
    let mut judged = Vec::new();
    for plan in &reading.plans {
        if !cancel(0) {
            return Err(Halt::Interrupted.into());
        }
        let mut judgement = Judgement::of(solver, &plan.steps, cancel)?;
        if let Some(doubt) = doubt(model, &reading, plan, &judgement) {
            return Err(refuse(doubt));
        } else if judgement.verdict().passes() {
            (judgement.line, judgement.conflict) = plan.conflict.clone().unzip();
        }
        judged.push(judgement);
    }
    let worst = (0..judged.len()).rev().max_by_key(|&n| judged[n].verdict()).unwrap_or(0);
    let is_false = |total: &&Total| {
        !judged.iter().zip(&reading.plans).any(|(judged, plan)| bears_out(judged, plan, total))
    };
    let false_total = reading.totals.iter().find(is_false);
    let mut judgement = judged.swap_remove(worst);
    if let Some(&Total { line, unit, value }) = false_total.filter(|_| judgement.verdict().passes())
    {
        if unit == Unit::Steps && value > judgement.moves as i64 {
            return Err(refuse(Unreadable::on(
                line,
                t!("read-whose-steps", said = value, moves = judgement.moves),
            )));
        }
        let by = if unit == Unit::Time { "cost" } else { "moves" };
        (judgement.line, judgement.conflict) =
            (Some(line), Some(t!(model => "conflict-total", by = by, said = value)));
    }
    let reading = Some(in_words(model, &reading, worst));
    Ok(Mark { verdict: judgement.verdict(), grounds: Grounds::Plan(judgement.into()), reading })
}

/// Has the problem read a step's action, which the reader left in words.
fn read_action(model: &dyn Model, step: &mut Step) -> Result<(), Unreadable> {
    if let Some(words) = step.action.take() {
        let action = model.read_action(&words, &model.start());
        step.load = Some(numbers(
            &action
                .map_err(|why| Unreadable { line: step.line, ..Unreadable::anywhere(why.message) })?
                .0,
        ));
    }
    Ok(())
}

/// Why the plan may have been misread.
fn doubt(
    model: &dyn Model,
    reading: &Reading,
    plan: &Plan,
    judgement: &Judgement,
) -> Option<Unreadable> {
    let walked = &judgement.walked;
    let here = |cause| Unreadable {
        line: judgement.line.or(plan.steps.last().and_then(|step| step.line)),
        ..Unreadable::anywhere(cause)
    };
    if judgement.verdict().passes() {
        if let Some((line, _)) = plan.conflict.as_ref().filter(|_| is_faster_reversed(model, plan))
        {
            return Some(Unreadable::on(*line, t!("read-other-walkers")));
        }
        let paid: Vec<i64> =
            [0].into_iter().chain(walked.running_costs().map(|cost| cost as i64)).collect();
        let costs: std::collections::HashSet<i64> =
            paid.windows(2).map(|pair| pair[1] - pair[0]).chain(paid.iter().copied()).collect();
        let &(line, number) = plan.costs.iter().find(|(_, number)| !costs.contains(number))?;
        return Some(Unreadable::on(line, t!("read-no-cost", number = number)));
    }
    let could_matter =
        |doubt: &&Unreadable| judgement.line.is_none() || doubt.line <= judgement.line;
    let is_right = |plans: &Vec<Plan>| plans.iter().all(|plan| arrives(model, &plan.steps));
    let past_goal = walked.states().position(|state| model.is_goal(&state));
    let other_order = || {
        let order = right_order(model, &plan.steps).filter(|_| plan.is_unnamed)?;
        let name = |&n: &usize| match model.downcast::<Puzzle>() {
            Some(puzzle) => naming::kind(&puzzle.kinds[n]),
            None => Text::from(&model.variables()[n].name),
        };
        Some(Unreadable::on(
            plan.steps[0].line?,
            t!("read-other-order", order = Text::join(", ", order.iter().map(name))),
        ))
    };
    (plan.doubts.iter().filter(could_matter).min_by_key(|doubt| doubt.line).cloned())
        .or_else(other_order)
        .or_else(|| plan.other_start.clone().filter(|_| walked.moves() == 0))
        .or_else(|| past_goal.map(|moves| here(t!("read-past-goal", moves = moves))))
        .or_else(|| reading.rivals.iter().any(is_right).then(|| here(t!("read-two-ways"))))
}

/// Whether the plan takes less time if its letters run from the slowest walker to the fastest.
fn is_faster_reversed(model: &dyn Model, plan: &Plan) -> bool {
    let time = |is_reversed: bool| -> Option<u64> {
        let cost = |step: &Step| {
            let mut load = counts(step.load.as_ref()?)?;
            if is_reversed {
                load.reverse();
            }
            Some(model.cost(&model.start(), &Action(load)))
        };
        plan.steps.iter().map(cost).sum()
    };
    model.downcast::<Puzzle>().is_some() && time(true) < time(false)
}

/// Another order of a tuple's numbers in which these steps are a whole plan.
fn right_order(model: &dyn Model, steps: &[Step]) -> Option<Vec<usize>> {
    let river = model.downcast::<Puzzle>();
    let width = river.map_or(model.start().0.len(), |puzzle| puzzle.kinds.len());
    orders(width).into_iter().skip(1).find(|order| {
        let moved = |written: &Numbers| {
            let mut counts = written.clone();
            order.iter().zip(written).for_each(|(&n, &count)| counts[n] = count);
            counts
        };
        let step = |step: &Step| {
            let load = step.load.as_ref().filter(|_| river.is_some()).map(moved);
            Step { load, left: step.left.as_ref().map(moved), line: step.line, ..Step::default() }
        };
        arrives(model, &steps.iter().map(step).collect::<Vec<_>>())
    })
}

/// Whether a stated total is this plan's, or the best plan's.
fn bears_out(judgement: &Judgement, plan: &Plan, total: &Total) -> bool {
    let (crossings, is_timed) = (judgement.moves as u64, judgement.walked.model().has_costs());
    let said = u64::try_from(total.value).ok();
    let is_best = judgement.best == said;
    // A step may be a state, or a line that holds a round trip.
    let lines = plan.steps.chunk_by(|one, next| one.line == next.line).count() as u64;
    match total.unit {
        Unit::Time => !is_timed || is_best || said == Some(judgement.walked.cost()),
        _ if said == Some(crossings) || is_best && !is_timed => true,
        Unit::Crossings => false,
        Unit::Trips => said == Some(crossings.div_ceil(2)),
        Unit::Moves | Unit::Steps => {
            plan.has_states && said == Some(crossings + 1) || lines > 1 && said == Some(lines)
        }
    }
}

fn in_words(model: &dyn Model, reading: &Reading, shown: usize) -> Text {
    let (plan, count) = (&reading.plans[shown], reading.plans.len());
    let form = if plan.has_states { "states" } else { "actions" };
    let opening = t!(model => "read-as", form = form, moves = plan.steps.len());
    let several = (count > 1).then(|| t!("read-as-several", count = count, shown = shown + 1));
    let lines = Text::abridged(t!("list-comma"), reading.skipped.iter().copied().collect(), 6);
    let skipped = (!reading.skipped.is_empty())
        .then(|| t!("read-skipped", count = reading.skipped.len(), lines = lines));
    Text::join(
        t!("sentence-gap"),
        [opening].into_iter().chain(several).chain(plan.notes.clone()).chain(skipped),
    )
}

/// Marks the answer "there is no plan".
fn no_plan(solver: &Solver, line: usize, cancel: Cancel) -> Result<Mark, Unmarked> {
    let has_plan = solver.solve(cancel)?.plan.is_some();
    let mut bugs = Vec::new();
    let could_hide_it =
        |bug: &Bug| has_plan && bug.applies_to(&**solver.model()) && bug.needs_river();
    for bug in Bug::ALL.into_iter().filter(could_hide_it) {
        match bug.solver(solver.model()).solve(cancel) {
            Ok(solution) if solution.plan.is_none() => bugs.push((bug, solution.expanded)),
            Ok(_) | Err(Halt::Limit(_)) => {}
            Err(halt) => return Err(halt.into()),
        }
    }
    Ok(Mark {
        verdict: if has_plan { Verdict::Wrong } else { Verdict::Correct },
        grounds: Grounds::NoPlan(bugs),
        reading: Some(t!("read-as-no-plan", line = line)),
    })
}

/// Marks a plan given as its loads.
pub(crate) fn loads(solver: &Solver, loads: &[Load], cancel: Cancel) -> Result<Mark, Failure> {
    let step = |load: &Load| Step { load: Some(numbers(&load.0)), ..Step::default() };
    mark_steps(solver, loads.iter().map(step).collect(), cancel)
}

/// Marks a plan given as its states, from the start on.
pub(crate) fn path(solver: &Solver, states: &[State], cancel: Cancel) -> Result<Mark, Failure> {
    let (start, is_river) = (solver.model().start(), solver.model().downcast::<Puzzle>().is_some());
    let is_odd = |state: &&State| state.0.len() != start.0.len();
    let step = |state: &State| match is_river {
        true => Step {
            left: Some(numbers(state.left())),
            boat: Some(state.boat().into()),
            ..Step::default()
        },
        false => Step { left: Some(numbers(&state.0)), ..Step::default() },
    };
    match (states.first(), states.iter().find(is_odd)) {
        (_, Some(odd)) => Err(Failure::syntax(t!("read-state-width", row = odd, start = start))),
        (Some(first), _) if *first != start => {
            Err(Failure::syntax(t!("read-other-start", first = first, start = start)))
        }
        _ => mark_steps(solver, states.iter().skip(1).map(step).collect(), cancel),
    }
}

fn mark_steps(solver: &Solver, steps: Vec<Step>, cancel: Cancel) -> Result<Mark, Failure> {
    let judgement = Judgement::of(solver, &steps, cancel)?;
    Ok(Mark {
        verdict: judgement.verdict(),
        grounds: Grounds::Plan(judgement.into()),
        reading: None,
    })
}
