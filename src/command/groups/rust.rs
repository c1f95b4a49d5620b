//! `rust`.

use crate::command::table::{Command, Extent};
use crate::command::{Args, Session};
use crate::report::{Failure, Report, t};

pub const COMMANDS: &[Command] = &[Command {
    usage: "CODE",
    extent: Extent::Everything,
    is_aside: true,
    ..Command::new("rust", &["代码"], rust)
}];

fn rust(session: &mut Session, args: Args) -> Result<Report, Failure> {
    let Some(evaluate) = &mut session.rust else {
        return Err(Failure::unavailable(t!("rust-not-built")));
    };
    if args.rest().is_empty() {
        return Err(args.refuse(t!("rust-no-code")));
    }
    evaluate(args.rest(), &session.origin, session.lang)
}
