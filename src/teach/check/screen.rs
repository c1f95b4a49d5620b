//! A judged plan in words.

use super::judge::{self, Fault, Judgement, Step};
use super::reading::written;
use super::{Mark, Verdict, mistakes};
use crate::puzzle::{Load, Plan, Puzzle, Refusal, State};
use crate::report::figure::Scene;
use crate::report::{Field, Report, Text, Tone, naming, t};
use crate::teach::{plans, reasons};
use std::collections::HashMap;

/// The mark for a plan. `reading` says how its text was read, if it had one.
pub fn mark(judgement: &Judgement, steps: &[Step], reading: Option<Text>) -> Mark {
    let Judgement { verdict, walked, fault, best } = judgement;
    let mut mark = Mark {
        verdict: *verdict,
        size: steps.len(),
        cost: fault.is_none().then(|| walked.cost()),
        step: None,
        line: None,
        reason: Text::EMPTY,
        mistakes: Vec::new(),
        reading: reading.clone().unwrap_or(Text::EMPTY),
        report: Report::default(),
    };
    let report = match fault {
        Some(fault) => invalid(&mut mark, walked, steps, fault),
        None => legal(&mut mark, walked, *best),
    };
    mark.report = Report::default()
        .field("verdict", verdict.name())
        .and(plans::facts(walked))
        .field("crossings", steps.len())
        .field("cost", mark.cost)
        .lines(Tone::Plain, reading.clone())
        .and(report)
        .field("reading", reading);
    mark
}

fn legal(mark: &mut Mark, plan: &Plan, best: Option<u64>) -> Report {
    let (puzzle, crossings) = (plan.puzzle(), plan.crossings());
    let (by, last) = (plans::measure(puzzle), plan.state(crossings));
    let size = t!("check-size", by = by, crossings = crossings, cost = plan.cost());
    let (tone, reason) = match (mark.verdict, best) {
        (Verdict::Optimal, _) => (Tone::Good, t!("check-optimal", by = by, size = size)),
        (Verdict::Valid, Some(best)) => {
            (Tone::Good, t!("check-valid", by = by, size = size, best = best))
        }
        (Verdict::Valid, None) => (Tone::Good, t!("check-uncompared", size = size)),
        _ => {
            let who = naming::crowd(puzzle, &last.left);
            (Tone::Notice, t!("check-incomplete", crossings = crossings, state = &last, who = who))
        }
    };
    mark.reason = reason.clone();
    let report = Report::default()
        .line(tone, t!("check-headline", verdict = mark.verdict.name(), reason = reason))
        .lines(Tone::Plain, (crossings > 0).then(|| plans::chain(plan)))
        .lines(Tone::Notice, first_loop(plan));
    let report = match mark.verdict {
        Verdict::Incomplete => report.figure(Scene::of(puzzle, &last)),
        _ => report.field("best", best),
    };
    let plan = plan.clone();
    report
        .explained_by(move |_| Ok(Report::saying(t!("check-explained")).table(plans::table(&plan))))
}

/// Points out the first crossings that lead back to an earlier state.
fn first_loop(plan: &Plan) -> Option<Text> {
    let mut visits = HashMap::new();
    let mut states = plan.states().enumerate();
    states.find_map(|(step, state)| {
        let earlier = visits.insert(state.clone(), step)?;
        Some(t!("check-loop", first = earlier + 1, last = step, state = state))
    })
}

fn invalid(mark: &mut Mark, walked: &Plan, steps: &[Step], fault: &Fault) -> Report {
    let (puzzle, good) = (walked.puzzle().clone(), walked.crossings());
    let from = walked.state(good);
    let mistakes = mistakes::explaining(&puzzle, |model| judge::replay(model, steps).1.is_none());
    (mark.step, mark.line) = (Some(good + 1), steps[good].line);
    mark.reason = reason(&puzzle, &from, fault);
    mark.mistakes = mistakes.iter().map(|mistake| mistake.name()).collect();
    let line = mark.line.filter(|_| steps[0].line != steps[steps.len() - 1].line);
    let headline = t!("check-invalid", step = good + 1, line = line.unwrap_or(0));
    let (scene, refusal) = match fault {
        Fault::Refused(_, refusal @ Refusal::Unsafe { would_be, breaches }) => {
            (Scene::marking(&puzzle, would_be, breaches), reasons::as_field(refusal))
        }
        Fault::Refused(_, refusal) => (Scene::of(&puzzle, &from), reasons::as_field(refusal)),
        _ => (Scene::of(&puzzle, &from), Field::Object(vec![("reason", fault.name().into())])),
    };
    let diagnosis =
        mistakes::in_words(&mistakes).map(|words| t!("check-mistakes", mistakes = words));
    let report = Report::default()
        .line(Tone::Bad, t!("check-headline", verdict = mark.verdict.name(), reason = headline))
        .lines(Tone::Plain, (good > 0).then(|| t!("check-so-far", chain = plans::chain(walked))))
        .say(mark.reason.clone())
        .figure(scene)
        .lines(Tone::Notice, diagnosis)
        .tip(t!("check-tip"))
        .field("step", mark.step)
        .field("line", mark.line)
        .field("state", &from)
        .field("refusal", refusal)
        .field("mistakes", Field::list(mark.mistakes.clone()));
    match fault.clone() {
        Fault::Refused(load, _) => report
            .field("load", &load)
            .explained_by(move |_| Ok(reasons::explain_move(&puzzle, &from, &load))),
        _ => report.explained_as(t!("check-crossing-explained")),
    }
}

fn reason(puzzle: &Puzzle, from: &State, fault: &Fault) -> Text {
    let bank = naming::bank(from.boat);
    match fault {
        Fault::Refused(_, Refusal::Empty) => t!("check-empty", from = from),
        Fault::Refused(load, refusal) => {
            let why = match refusal {
                Refusal::Unsafe { would_be, breaches } => {
                    t!("check-unsafe", to = would_be, dangers = reasons::dangers(puzzle, breaches))
                }
                _ => reasons::in_full(puzzle, load, refusal),
            };
            t!("check-refused", from = from, who = naming::crowd(puzzle, &load.0), why = why)
        }
        Fault::BoatElsewhere => {
            t!(
                "check-boat-elsewhere",
                from = from,
                bank = bank,
                other = naming::bank(from.boat.other())
            )
        }
        Fault::NoSuchState(numbers) => {
            t!(
                "check-no-such-state",
                to = written(numbers),
                everyone = naming::crowd(puzzle, &puzzle.totals())
            )
        }
        Fault::BoatStays(to) => t!("check-boat-stays", from = from, to = to, bank = bank),
        Fault::AgainstBoat(to) => {
            let (before, after) = (puzzle.bank(from, from.boat), puzzle.bank(to, from.boat));
            let gained: Vec<u32> =
                after.iter().zip(&before).map(|(a, b)| a.saturating_sub(*b)).collect();
            t!(
                "check-against-boat",
                from = from,
                to = to,
                bank = bank,
                who = naming::crowd(puzzle, &gained)
            )
        }
        Fault::Mismatch(stated, to) => t!(
            "check-mismatch",
            from = from,
            to = to,
            stated = naming::crowd(puzzle, &stated.0),
            moved = naming::crowd(puzzle, &Load::between(from, to).0)
        ),
    }
}
