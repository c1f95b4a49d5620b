//! `grid`, `plot` and `graph`.

use crate::command::table::Command;
use crate::command::{Args, Session};
use crate::report::figure::Lattice;
use crate::report::figure::graph::Mark;
use crate::report::{Failure, Report, Text, Tone, t};
use crate::teach::pictures::{self, Emphasis};
use crate::teach::{plans, play};
use std::rc::Rc;

pub const COMMANDS: &[Command] = &[
    Command {
        usage: "[best]",
        examples: &["grid", "move 0 2; move 0 1; grid"],
        words: &["best"],
        ..Command::new("grid", &["格点", "网格"], |session, args| {
            Ok(lattice(session, args)?.tip(t!("grid-tip")))
        })
    },
    Command {
        usage: "[best | walk]",
        examples: &["plot", "plot best", "plot best; export lattice.svg"],
        words: &["best", "walk"],
        ..Command::new("plot", &["画图", "格点图", "绘图"], |session, args| {
            Ok(lattice(session, args)?.tip(t!("plot-tip")))
        })
    },
    Command {
        usage: "[best | walk | none]",
        examples: &["graph", "bfs 2; graph", "new 4 4 2; graph; export graph.svg"],
        words: &["best", "none", "walk"],
        ..Command::new("graph", &["状态图", "转移图"], graph)
    },
];

/// A figure outlives its session, so it must say itself that a bug shaped it.
pub(super) fn caveat(session: &Session) -> Option<Text> {
    session.bug_name().map(|name| t!("picture-bug", name = name))
}

/// Takes `walk`, in either language.
pub(super) fn take_walk(args: &mut Args) -> bool {
    args.take("walk") || args.take("走法")
}

fn lattice(session: &Session, mut args: Args) -> Result<Report, Failure> {
    let is_best = !take_walk(&mut args) && args.take("best");
    args.finish()?;
    let puzzle = session.solver().puzzle();
    Lattice::allow(puzzle)?;
    let plan = match is_best {
        true => session.solver().solve(&*session.watch)?.plan.clone(),
        false => Some(session.walk.plan()),
    };
    let shown = match &plan {
        Some(plan) if is_best => {
            t!("lattice-best", by = plans::measure(puzzle), cost = plan.cost())
        }
        Some(plan) => t!("lattice-walk", crossings = plan.crossings()),
        None => t!("lattice-no-plan"),
    };
    let lattice = pictures::lattice(puzzle, plan.as_ref())?;
    let notes = Vec::from_iter(
        plan.is_none().then(|| t!("picture-no-plan")).into_iter().chain(caveat(session)),
    );
    let note = (!notes.is_empty()).then(|| Text::join(t!("sentence-gap"), notes));
    let report = pictures::lattice_report(lattice, shown, note);
    Ok(session.flagged(report).field("shows", if is_best { "best" } else { "walk" }))
}

fn graph(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let (solver, watch) = (session.solver(), &*session.watch);
    let mut origin = session.puzzle().start();
    let (shows, emphasis) = if take_walk(&mut args) {
        ("walk", Emphasis::Plan(session.walk.plan()))
    } else if args.take("none") {
        ("none", Emphasis::Nothing)
    } else if let (false, Some(demo)) = (args.take("best"), &session.demo) {
        origin = demo.origin();
        // Before the snapshot, which could be as large as the graph that is refused.
        pictures::allow_network(solver)?;
        ("search", Emphasis::of_search(demo))
    } else {
        ("best", Emphasis::BestPlans)
    };
    args.finish()?;
    let graph = emphasis.on(&Rc::new(pictures::network(solver, &origin, watch)?), solver, watch)?;
    let tip = graph.allow_picture().is_ok().then(|| t!("graph-tip", shows = shows));
    let is_stuck = shows == "best" && !graph.marks().contains(&Mark::Chosen);
    let lost = play::unsafe_start(solver.puzzle()).filter(|_| solver.is_lost_at_start());
    Ok(session
        .flagged(pictures::graph_report(graph, caveat(session)))
        .lines(Tone::Notice, lost.or(is_stuck.then(|| t!("graph-no-plan"))))
        .lines(Tone::Tip, tip)
        .field("shows", shows))
}
