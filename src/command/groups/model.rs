//! Setting the numbers and looking at the model.

use crate::command::table::Command;
use crate::command::{Args, Session};
use crate::puzzle::builtin;
use crate::puzzle::limits::MAX_COUNT;
use crate::report::{Failure, Report, t};
use crate::teach;

pub const COMMANDS: &[Command] = &[
    Command {
        usage: "MERCHANTS SERVANTS SEATS",
        examples: &["new 2 2 2", "new 5 5 3"],
        ..Command::new("new", &["新建", "新题"], new)
    },
    Command::new("rules", &["规则", "模型"], rules),
    Command {
        usage: "[all]",
        examples: &["states", "states all"],
        words: &["all"],
        ..Command::new("states", &["状态表", "状态"], states)
    },
];

fn new(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let mut next = |least| args.number(least, MAX_COUNT.into());
    let numbers = (next(0)?, next(0)?, next(1)?);
    args.finish()?;
    let (Some(merchants), Some(servants), Some(seats)) = numbers else {
        return Err(args.refuse(t!("new-needs-three")));
    };
    if merchants + servants == 0 {
        return Err(args.refuse(t!("new-needs-somebody")));
    }
    let puzzle = builtin::merchants(merchants as u32, servants as u32, seats as u32);
    Ok(session.begin(&puzzle, format!("new {merchants} {servants} {seats}")))
}

fn rules(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    Ok(teach::states::rules(session.puzzle()))
}

fn states(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let all = args.take("all");
    args.finish()?;
    Ok(session.flagged(teach::states::table(session.solver(), all, &*session.watch)?))
}
