//! The searches.

use crate::command::table::Command;
use crate::command::{Args, Session};
use crate::puzzle::State;
use crate::report::{Failure, Report, Tone, t};
use crate::teach::watch::{self, Demo, Estimate, Method, Stride, compare, predict};
use crate::teach::{play, solutions, solve};

pub const COMMANDS: &[Command] = &[
    Command {
        usage: "[here | reset] [N | all]",
        examples: &["bfs", "bfs 3", "bfs all", "bfs reset", "bfs here"],
        words: &["all", "here", "reset"],
        ..Command::new("bfs", &["广搜", "广度优先搜索", "广度优先"], |session, args| {
            show(session, args, Method::Bfs)
        })
    },
    Command {
        usage: "[here | reset] [N | next | all]",
        examples: &["dfs", "dfs 5", "dfs next", "dfs all"],
        words: &["all", "here", "next", "reset"],
        ..Command::new(
            "dfs",
            &["深搜", "深度优先搜索", "深度优先", "回溯"],
            |session, args| show(session, args, Method::Dfs),
        )
    },
    Command {
        usage: "[here | reset] [N | all]",
        examples: &["ucs", "ucs 3", "load bridge; ucs all"],
        words: &["all", "here", "reset"],
        ..Command::new(
            "ucs",
            &["一致代价", "一致代价搜索", "dijkstra"],
            |session, args| show(session, args, Method::Ucs),
        )
    },
    Command {
        usage: "[ESTIMATE] [here | reset] [N | all | check]",
        examples: &["astar", "astar people all", "astar double check"],
        words: &["all", "check", "here", "reset", "zero", "people", "trips", "slowest", "double"],
        ..Command::new("astar", &["启发式", "启发式搜索", "a*", "A*"], a_star)
    },
    Command {
        usage: "[N]",
        examples: &["step", "step 5"],
        ..Command::new("step", &["单步", "下一步"], step)
    },
    Command {
        usage: "[N]",
        examples: &["bfs 3; back", "step 5; back 2"],
        ..Command::new("back", &["后退", "上一步", "回退"], back)
    },
    Command {
        usage: "STATES | none",
        examples: &["bfs reset; predict (3,2,0) (2,2,0)", "bfs reset; predict (3,2) (3,1) (2,2)"],
        words: &["none"],
        ..Command::new("predict", &["预测"], guess)
    },
    Command::new("solve", &["求解"], |session, args| {
        args.finish()?;
        Ok(session.flagged(solve::solve(session.solver(), &*session.watch)?))
    }),
    Command {
        usage: "[simple] [page N]",
        examples: &["solutions", "solutions simple", "new 5 5 3; solutions page 2"],
        words: &["page", "simple"],
        ..Command::new("solutions", &["全部方案", "所有方案", "方案", "plans"], list_plans)
    },
    Command::new("compare", &["比较", "对比"], |session, args| {
        args.finish()?;
        Ok(session.flagged(compare::compare(session.solver(), &*session.watch)?))
    }),
];

/// Begins a search of this method, or goes on with the one on show.
fn show(session: &mut Session, mut args: Args, method: Method) -> Result<Report, Failure> {
    let here = args.take("here");
    let afresh =
        here || args.take("reset") || session.demo.as_ref().map(Demo::method) != Some(method);
    let stride = if args.take("all") {
        Stride::ToEnd
    } else if method == Method::Dfs && args.take("next") {
        Stride::ToPlan
    } else {
        let count = args.number(0, u32::MAX.into())?;
        Stride::Layers(count.map_or(usize::from(!afresh), |count| count as usize))
    };
    args.finish()?;
    let from = if here { session.walk.state().clone() } else { session.puzzle().start() };
    advance(session, afresh.then_some((method, from)), stride)
}

fn advance(
    session: &mut Session,
    afresh: Option<(Method, State)>,
    stride: Stride,
) -> Result<Report, Failure> {
    if session.solver().is_lost_at_start() {
        return watch::lost_at_start(session.solver(), &*session.watch);
    }
    let mut was_over = false;
    if let Some((method, from)) = afresh {
        let solver = if method == Method::Bfs { session.solver() } else { session.model_solver() };
        let mut demo = Demo::new(solver, method, &from)?;
        demo.advance(stride, &*session.watch)?;
        session.demo = Some(demo);
    } else if let Some(demo) = &mut session.demo {
        was_over = demo.is_over();
        demo.advance(stride, &*session.watch)?;
    }
    let notice = session.demo.iter().filter(|_| was_over).map(|demo| demo.method().name());
    let notice = notice.map(|name| t!("search-over", search = name)).next();
    Ok(on_show(session)?.lines(Tone::Notice, notice))
}

/// The screen of the search on show. A bare Enter then carries it on.
fn on_show(session: &mut Session) -> Result<Report, Failure> {
    let demo = session.demo.as_ref().ok_or_else(no_search)?;
    let by_steps = demo.method() == Method::Bfs && !demo.is_by_layer();
    let again = if by_steps { "step" } else { demo.method().name() };
    session.repeat = (!demo.is_over()).then_some(again);
    let flag =
        if demo.method() == Method::Bfs { Session::flagged } else { Session::flagged_by_model };
    Ok(flag(session, demo.report()))
}

fn no_search() -> Failure {
    Failure::unavailable(t!("search-none"))
}

fn a_star(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let audits = args.take("check");
    let estimate = match (args.take_as(Estimate::named), session.demo.as_ref().map(Demo::method)) {
        (Some(estimate), _) | (None, Some(Method::AStar(estimate))) => estimate,
        _ => Estimate::default(),
    };
    if audits || args.take("check") {
        args.finish()?;
        return Ok(
            session.flagged_by_model(estimate.audit(session.model_solver(), &*session.watch)?)
        );
    }
    show(session, args, Method::AStar(estimate))
}

fn step(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let count = args.repeats()?;
    args.finish()?;
    let afresh = session.demo.is_none().then(|| (Method::Bfs, session.puzzle().start()));
    advance(session, afresh, Stride::Steps(count))
}

fn back(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let count = args.repeats()?;
    args.finish()?;
    let rewound = session.demo.as_mut().ok_or_else(no_search)?.back(count, &*session.watch)?;
    let notice = (rewound == 0).then(|| t!("search-at-beginning"));
    Ok(on_show(session)?.lines(Tone::Notice, notice).field("rewound", rewound))
}

fn guess(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    play::require_safe_start(session.puzzle())?;
    let demo = match &session.demo {
        Some(demo) => demo,
        None => &Demo::new(session.solver(), Method::Bfs, &session.puzzle().start())?,
    };
    let states = if args.take("none") {
        args.finish().map(|()| Vec::new())?
    } else if args.is_empty() {
        return Err(args.refuse(t!("predict-needs-states", example = demo.origin())));
    } else {
        predict::read(demo, args.rest())?
    };
    Ok(session.flagged(predict::mark(demo, states, &*session.watch)?))
}

fn list_plans(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let simple = args.take("simple");
    args.take("page");
    let page = solutions::Page::Number(args.number(1, solutions::LAST_PAGE)?.unwrap_or(1));
    args.finish()?;
    let list = if simple { solutions::loop_free } else { solutions::best };
    Ok(session.flagged_by_model(list(session.model_solver(), page, &*session.watch)?))
}
