//! The program: it alone touches a terminal, a socket or a process, but for what evcxr needs printed.

mod homework;
mod interrupt;
mod kernel;
mod marking;
mod notebook;
mod options;
mod pager;
mod piped;
mod printer;
mod remembered;
mod repl;
mod window;

use crate::report::Lang;
use crate::session::Session;
use clap::{CommandFactory, Parser};
use options::{Action, Options, system_lang};
use printer::Printer;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, IsTerminal};
use std::panic;
use std::process::ExitCode;

/// The exit statuses that clap and Rust itself would give.
const MISUSED: u8 = 2;
const PANICKED: u8 = 101;

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    notebook::runtime_hook();
    let (status, lang) = match Options::try_parse() {
        Ok(options) => {
            (panic::catch_unwind(|| status_of(&options)).unwrap_or(PANICKED.into()), options.lang())
        }
        Err(usage) => {
            let _ = usage.print();
            (if usage.use_stderr() { MISUSED.into() } else { ExitCode::SUCCESS }, system_lang())
        }
    };
    if status != ExitCode::SUCCESS {
        window::hold_open(lang);
    }
    status
}

fn status_of(options: &Options) -> ExitCode {
    let mut printer = Printer::new(options);
    match run(options, &mut printer) {
        // Whoever was reading has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => printer.status(),
        Err(error) => {
            printer.complain(&error);
            ExitCode::FAILURE
        }
        Ok(()) => printer.status(),
    }
}

/// A session as the program's users get it.
fn new_session(lang: Lang) -> Session {
    let mut session = Session::new(lang);
    session.set_seed(RandomState::new().hash_one(0));
    notebook::offer_rust(&mut session);
    session
}

fn run(options: &Options, printer: &mut Printer) -> io::Result<()> {
    let mut session = new_session(options.lang());
    match (&options.action, &options.commands[..]) {
        (Some(_), [_, ..]) => Options::command()
            .error(clap::error::ErrorKind::ArgumentConflict, "-c cannot be used with a subcommand")
            .exit(),
        (Some(Action::Run { file }), _) => match session.stream_script(file) {
            Ok(outcomes) => printer.print_all(outcomes),
            Err(failure) => printer.print(&Err(failure), options.lang()),
        },
        (Some(Action::Check(args)), _) => marking::run(args, &mut session, printer),
        (Some(Action::Homework(action)), _) => homework::run(action, &mut session, printer),
        (Some(Action::Kernel(args)), _) => kernel::run(args, options.lang(), printer),
        (Some(Action::Notebook(args)), _) => notebook::run(args, options.lang(), printer),
        (Some(Action::Completions { shell }), _) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Options::command(), "rivercross", &mut script);
            printer.write(&script)
        }
        (None, []) if io::stdin().is_terminal() => repl::run(&mut session, printer),
        (None, []) => piped::run(&mut session, printer),
        (None, commands) => printer.print_all(session.stream(&commands.join("\n"))),
    }
}
