//! The program: the only code that touches a terminal, a socket or a process.

mod interrupt;
mod kernel;
mod marking;
mod notebook;
mod options;
mod printer;
mod repl;

use crate::command::{Session, files, syntax};
use crate::report::Lang;
use clap::{CommandFactory, Parser};
use encoding_rs_io::DecodeReaderBytesBuilder;
use options::{Action, Options};
use printer::Printer;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Read};
use std::process::ExitCode;

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    notebook::runtime_hook();
    let options = Options::parse();
    let mut printer = Printer::new(&options);
    match run(&options, &mut printer) {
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
        (Some(Action::Kernel(args)), _) => kernel::run(args, options.lang(), printer),
        (Some(Action::Notebook(args)), _) => notebook::run(args, options.lang(), printer),
        (Some(Action::Completions { shell }), _) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Options::command(), "rivercross", &mut script);
            printer.write(&script)
        }
        (None, []) if io::stdin().is_terminal() => repl::run(&mut session, printer),
        (None, []) => run_piped(&mut session, printer),
        (None, commands) => printer.print_all(session.stream(&commands.join("\n"))),
    }
}

/// Runs each line as it arrives, and goes on after a failure.
fn run_piped(session: &mut Session, printer: &mut Printer) -> io::Result<()> {
    // UTF-16 has to be decoded before it can be cut into lines. Other bytes pass as they are.
    let mut input =
        BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(io::stdin()));
    let mut bytes = Vec::new();
    while !session.is_over() {
        bytes.clear();
        let longest = syntax::MAX_COMMAND_BYTES + 2;
        if input.by_ref().take(longest as u64).read_until(b'\n', &mut bytes)? == longest {
            printer.print(&Err(syntax::too_long()), session.lang())?;
            if !bytes.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            continue;
        }
        if bytes.is_empty() {
            break;
        }
        printer.print_all(session.stream(&files::decode(&bytes)))?;
    }
    Ok(())
}
