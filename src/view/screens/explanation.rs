//! The screens of `explain`.

use super::search::room_for_trials;
use super::{bugs, heuristics, plans, states, trials};
use crate::course::explanation::Explanation;
use crate::course::solve::{Exits, LargerBoat, Proof};
use crate::course::stepping::{Algorithm, Detail, Stage};
use crate::course::{Finding, Reply};
use crate::puzzle::{Model, Plan, Solution};
use crate::report::{Cell, List, Report, Table, Text, Tone, t};
use crate::search::GoalTest;
use std::rc::Rc;

pub(crate) fn explanation(model: &Rc<dyn Model>, explanation: &Explanation) -> Report {
    match explanation {
        Explanation::State { state, is_disputed } => {
            let believed = if model.is_legal(state) { t!("unsafe") } else { t!("safe") };
            let doubt = is_disputed.then(|| t!("bug-disagrees", verdict = believed));
            model.explain_state(state).lines(Tone::Notice, doubt)
        }
        Explanation::Action(state, action) => model.explain_action(state, action),
        Explanation::IllegalStart => {
            model.explain_state(&model.start()).say(t!(model => "proof-illegal-start"))
        }
        Explanation::Proof(closed) => proof(model, closed),
        Explanation::Diagnosis(diagnosis) => bugs::diagnosis(model, diagnosis),
        Explanation::Missed(missed) => heuristics::missed(model, missed),
        Explanation::Idea(reply) => idea(reply),
    }
}

fn proof(model: &Rc<dyn Model>, proof: &Proof) -> Report {
    let (closed, exits, of) = (proof.closed.clone(), proof.exits.clone(), model.clone());
    let rows = List::new(closed.len(), move |n| {
        let Exits { inside, impossible, blocked } = exits.get(n);
        let ways_out = blocked.iter().map(|(action, reason)| {
            let places = reason.places().into_iter().map(|place| t!("place-short", place = place));
            t!(of => "proof-way-out", action = of.label(action), places = Text::join("+", places))
        });
        let ways_out = Text::abridged(t!("clause-gap"), ways_out.collect(), 6);
        [of.name(&closed.get(n)), inside.into(), impossible.into(), ways_out].map(Cell::from).into()
    });
    let header = [
        t!("column-state"),
        t!("proof-inside"),
        t!("proof-impossible"),
        t!(model => "proof-illegal"),
    ];
    let conclusion = match model.only_goal() {
        Some(goal) => t!("proof-conclusion", goal = model.name(&goal)),
        None => t!("proof-no-goal"),
    };
    let boat = proof.boat.map(|boat| match boat {
        LargerBoat::Enough(seats, moves) => t!("proof-boat", seats = seats, moves = moves),
        LargerBoat::Useless => t!("proof-no-boat"),
        LargerBoat::Unknown => t!("proof-boat-unknown"),
    });
    Report::saying(t!(model => "proof-closed", count = proof.closed.len()))
        .table(Table::new(header, rows).paged(12))
        .say(conclusion)
        .lines(Tone::Notice, boat)
}

fn idea(reply: &Reply) -> Report {
    let model = &reply.model;
    Report::saying(match &*reply.finding {
        Finding::States(table) => return states::explanation(model, table),
        Finding::Search(stage) => return of_stage(stage),
        Finding::Solved(solution) => return why_best(solution),
        Finding::Checked(checked) => return crate::view::check::explanation(checked),
        Finding::Lattice(_) => {
            return Report::saying(t!("lattice-explained")).say(t!("lattice-explained-moves"));
        }
        Finding::Graph(_) => {
            return Report::saying(t!(model => "graph-explained"))
                .say(t!(model => "graph-explained-layers"));
        }
        Finding::Options(_) => t!(model => "options-explained"),
        Finding::History(_) => t!(model => "history-explained"),
        Finding::Hint(_) => t!(model => "hint-explained"),
        Finding::Puzzles => t!("puzzles-explained"),
        Finding::Prediction(guess) => {
            t!(model => "layer-explained", depth = guess.depth, before = guess.depth - 1)
        }
        Finding::Audit(_) => {
            return Report::saying(t!("astar-explained")).say(t!("consistency-explained"));
        }
        Finding::AnswerKey(_) => t!("key-explained"),
        Finding::Tree(_) => t!("tree-explained"),
        Finding::Settings(..) => t!("settings-explained"),
        Finding::Comparison(comparison) if !comparison.judged.is_empty() => {
            t!("dominance-explained")
        }
        Finding::Plans(page) if page.is_simple() => t!(model => "solutions-simple-explained"),
        Finding::Plans(_) => t!("solutions-explained"),
        Finding::Comparison(_) => t!("compare-explained"),
        Finding::Matrix(_) => t!(model => "matrix-explained"),
        Finding::Walks(_) => t!(model => "walks-explained"),
        Finding::Sweep(_) => t!("sweep-explained"),
        Finding::Bug(_) => t!("bug-explained"),
        Finding::Rules
        | Finding::Position(..)
        | Finding::Attempt(_)
        | Finding::NoPlan(_)
        | Finding::Explanation(_) => t!(model => "rules-explained"),
    })
}

/// Why breadth-first search meets the goal by the fewest moves.
fn why_shortest(plan: &Plan) -> Report {
    let (model, moves) = (plan.model(), plan.moves());
    Report::saying(t!(model => "why-shortest-layers"))
        .lines(
            Tone::Plain,
            (moves > 0).then(|| t!("why-shortest-goal", moves = moves, fewer = moves - 1)),
        )
        .say(t!("why-shortest-parents"))
}

/// Why no plan beats the one that `solve` found.
fn why_best(solution: &Solution) -> Report {
    solution.plan.iter().fold(Report::default(), |report, plan| match plan.model() {
        model if let Some(heuristic) = solution.heuristic.clone() => {
            report.say(t!(model => "why-guided", cost = plan.cost(), heuristic = heuristic))
        }
        model if model.has_costs() => report.say(t!(model => "why-cheapest", cost = plan.cost())),
        _ => why_shortest(plan).say(t!("why-shortest-others")),
    })
}

/// What a search is doing, or why its plan is as good as it is.
pub(crate) fn of_stage(stage: &Stage) -> Report {
    let model = stage.solver.model();
    if let Some(plan) = stage.plan.as_ref().filter(|_| stage.algorithm != Algorithm::Dfs) {
        let why = match stage.algorithm {
            Algorithm::Ucs if stage.conventions.goal_test == GoalTest::OnLeaving => {
                Report::saying(t!(model => "why-cheapest", cost = plan.cost()))
            }
            ref other if *other != Algorithm::Bfs => Report::saying(method(stage)),
            _ => why_shortest(plan),
        };
        return why.table(plans::table(plan).paged(12));
    }
    Report::saying(match (&stage.detail, &stage.algorithm) {
        (Detail::Layer(layer), _) if layer.depth > 0 => {
            let meaning =
                t!(model => "layer-explained", depth = layer.depth, before = layer.depth - 1);
            let report = Report::saying(meaning).say(t!(model => "layer-fates"));
            let counted =
                layer.trials.iter().filter(|tried| tried.all().len() > room_for_trials(stage));
            return counted
                .fold(report, |report, tried| report.table(trials::table(model, tried).paged(10)));
        }
        (Detail::Layer(_) | Detail::Layers(..), _) => t!(model => "layer-idea"),

        _ => method(stage),
    })
}

/// The idea of a search.
fn method(stage: &Stage) -> Text {
    let model = stage.solver.model();
    match stage.algorithm {
        Algorithm::Bfs => t!("step-explained"),
        Algorithm::Dfs => t!(model => "dfs-explained"),
        Algorithm::StackDfs | Algorithm::ClosedDfs => t!("stack-explained"),
        Algorithm::Dls(_) => t!("dls-explained"),
        Algorithm::Ids => t!("ids-explained"),
        Algorithm::Ucs => t!(model => "ucs-explained"),
        Algorithm::Greedy(_) => t!("greedy-explained"),
        Algorithm::AStar(_) => t!("astar-explained"),
        Algorithm::Bidirectional => t!("bidirectional-explained"),
    }
}
