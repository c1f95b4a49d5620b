//! Playing by hand.

use crate::command::table::Command;
use crate::command::{Args, Session};
use crate::puzzle::Walk;
use crate::report::{Failure, Lang, Report, Tone, t};
use crate::teach::{hint, notation, play, reasons};

pub const MOVE: Command = Command {
    usage: "LOAD",
    examples: &["move 1 1", "move 2 servants", "move 1m1c", "move 两个随从", "1 1"],
    more_words: traveller_names,
    ..Command::new("move", &["移动", "过河", "渡河", "走"], cross)
};

pub const COMMANDS: &[Command] = &[
    Command::new("show", &["显示", "查看", "局面"], show),
    MOVE,
    Command::new("moves", &["走法", "选项"], moves),
    Command {
        usage: "[N]",
        examples: &["undo", "undo 3"],
        ..Command::new("undo", &["撤销", "撤消", "悔棋"], undo)
    },
    Command {
        usage: "[N]", examples: &["redo"], ..Command::new("redo", &["重做", "恢复"], redo)
    },
    Command::new("reset", &["重置", "重来", "重新开始", "restart"], reset),
    Command::new("history", &["历史", "记录"], history),
    Command {
        usage: "[state STATE | move LOAD]",
        examples: &["explain", "explain state 2 1 0", "explain move 2 0"],
        words: &["state", "move"],
        more_words: traveller_names,
        is_aside: true,
        ..Command::new("explain", &["解释", "为什么", "why"], explain)
    },
    Command::new("hint", &["提示"], give_hint),
];

fn traveller_names(session: &Session) -> Vec<String> {
    let names = session.puzzle().kinds.iter().flat_map(|kind| match session.lang {
        Lang::En => [&kind.name, &kind.name],
        Lang::Zh => [&kind.name, &kind.label.zh],
    });
    names.map(|name| notation::normalise(name)).collect()
}

fn show(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    Ok(play::position(&session.walk))
}

fn cross(session: &mut Session, args: Args) -> Result<Report, Failure> {
    let load = notation::load(session.puzzle(), args.rest())?;
    play::require_safe_start(session.puzzle())?;
    session.repeat = None;
    Ok(play::cross(&mut session.walk, &load, &session.truth, &*session.watch))
}

fn moves(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    play::require_safe_start(session.puzzle())?;
    Ok(play::options(&session.walk)?)
}

fn undo(session: &mut Session, args: Args) -> Result<Report, Failure> {
    rewind(session, args, Walk::undo, "undone")
}

fn redo(session: &mut Session, args: Args) -> Result<Report, Failure> {
    rewind(session, args, Walk::redo, "redone")
}

fn rewind(
    session: &mut Session,
    mut args: Args,
    shift: fn(&mut Walk, usize) -> usize,
    name: &'static str,
) -> Result<Report, Failure> {
    let wanted = args.repeats()?;
    args.finish()?;
    let count = shift(&mut session.walk, wanted);
    let searching = count == 0 && name == "undone" && session.demo.is_some();
    let report = Report::headed(t!(name, count = count))
        .field(name, count)
        .and(play::position(&session.walk));
    Ok(if searching { report.tip(t!("undo-not-search")) } else { report })
}

fn reset(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    let count = session.walk.undo(usize::MAX);
    Ok(Report::headed(t!("reset-done", count = count)).and(play::position(&session.walk)))
}

fn history(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    Ok(play::history(&session.walk))
}

fn explain(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let puzzle = session.puzzle();
    if args.take("move") {
        let load = notation::load(puzzle, args.rest())?;
        return Ok(reasons::explain_move(puzzle, session.walk.state(), &load));
    }
    if args.take("state") {
        return match &notation::states(puzzle, args.rest(), None)?[..] {
            [state] => {
                let believed = session.solver().puzzle().is_legal(state);
                let doubt = (believed != puzzle.is_legal(state))
                    .then(|| t!("bug-disagrees", verdict = reasons::verdict(believed).text));
                Ok(reasons::explain_state(puzzle, state).lines(Tone::Notice, doubt))
            }
            _ => Err(args.refuse(t!("explain-one-state"))),
        };
    }
    args.finish()?;
    match session.last_report().and_then(|(_, report)| report.explanation.as_ref()) {
        Some(explanation) => explanation(&*session.watch),
        None => Ok(reasons::explain_state(puzzle, session.walk.state())),
    }
}

fn give_hint(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    let here = session.walk.state().clone();
    let asked =
        session.hints.as_ref().filter(|(state, _)| *state == here).map_or(0, |(_, asked)| *asked);
    let level = (asked + 1).min(hint::LAST_LEVEL);
    let report = hint::hint(&session.walk, level, &session.truth, &*session.watch)?;
    session.hints = Some((here, level));
    Ok(report)
}
