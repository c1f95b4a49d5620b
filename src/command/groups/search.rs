//! The searches.

use crate::command::table::Command;
use crate::command::{Args, Session};
use crate::report::{Failure, Report};
use crate::teach;

pub const COMMANDS: &[Command] = &[Command::new("solve", &["求解"], solve)];

fn solve(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    teach::solve::solve(session.solver(), &*session.watch)
}
