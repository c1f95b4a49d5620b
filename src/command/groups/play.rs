//! Playing by hand.

use crate::command::table::Command;
use crate::command::{Args, Session, syntax};
use crate::puzzle::Walk;
use crate::report::{Failure, Lang, Report, Text, Tone, naming, t};
use crate::teach::{hint, narration, notation, play, reasons};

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
        usage: "[N | puzzle]",
        examples: &["undo", "undo 3", "move 1 1; new 2 2 2; undo puzzle"],
        words: &["puzzle"],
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
        ..Command::new("explain", &["解释", "为什么", "为什么不行", "为啥", "why"], explain)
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
    let (puzzle, boat) = (session.puzzle(), session.walk.state().boat);
    let (load, leaves) = narration::spoken_move(puzzle, args.rest()).map_err(|mut failure| {
        if notation::states(puzzle, args.rest(), None).is_ok() {
            let advice = [failure.message, t!("load-is-state")];
            failure.message = Text::join(t!("sentence-gap"), advice);
        }
        failure
    })?;
    play::require_safe_start(puzzle)?;
    if leaves.is_some_and(|side| side != boat) {
        return Err(Failure::syntax(t!("load-other-way", bank = naming::bank(boat))));
    }
    session.repeat = None;
    Ok(play::cross(&mut session.walk, &load, &session.truth, &*session.watch))
}

fn moves(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    play::require_safe_start(session.puzzle())?;
    Ok(play::options(&session.walk)?)
}

fn undo(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    if !args.take("puzzle") {
        return rewind(session, args, Walk::undo, "undone");
    }
    args.finish()?;
    let (origin, walk) =
        session.set_aside.take().ok_or_else(|| Failure::unavailable(t!("walk-none-aside")))?;
    session.set_aside = Some((session.origin.clone(), session.walk.clone()));
    session.begin(walk.puzzle(), origin);
    session.walk = walk;
    Ok(Report::headed((&session.puzzle().title).into()).and(play::position(&session.walk)))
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
    args.take("not");
    let (names_state, names_move) = (args.take("state"), args.take("move"));
    let is_bare = args.is_empty() && !names_state && !names_move;
    if let Some((command, "")) =
        syntax::head(args.rest()).filter(|_| !is_bare && !names_state && !names_move)
    {
        return Ok(command.help());
    }
    let is_state =
        names_state || (!names_move && notation::states(puzzle, args.rest(), None).is_ok());
    if !is_bare && !is_state {
        let (load, _) = narration::spoken_move(puzzle, args.rest())?;
        return Ok(reasons::explain_move(puzzle, session.walk.state(), &load));
    }
    if is_state {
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
    match session.last_report().and_then(|(_, report)| report.explanation.as_ref()) {
        Some(explanation) => explanation(&*session.watch),
        None => Ok(reasons::explain_state(puzzle, session.walk.state())),
    }
}

fn give_hint(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    if let Some(report) = super::lessons::hint(session) {
        return Ok(report);
    }
    let here = session.walk.state().clone();
    let asked =
        session.hints.as_ref().filter(|(state, _)| *state == here).map_or(0, |(_, asked)| *asked);
    let level = (asked + 1).min(hint::LAST_LEVEL);
    let report = hint::hint(&session.walk, level, &session.truth, &*session.watch)?;
    session.hints = Some((here, level));
    Ok(report)
}
