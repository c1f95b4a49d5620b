//! The prompt.

use super::interrupt::Monitor;
use super::printer::Printer;
use crate::command::Session;
use crate::report::{Lang, Report, Text, Tone, t};
use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor};
use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::rc::Rc;

struct Helper<'a>(&'a RefCell<&'a mut Session>);

impl Completer for Helper<'_> {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        complete(&self.0.borrow(), line, at)
    }
}

/// Where the word before the cursor starts, and the words and file names that could replace it.
pub(super) fn complete(
    session: &Session,
    line: &str,
    at: usize,
) -> rustyline::Result<(usize, Vec<String>)> {
    let mut completion = session.complete(&line[..at]);
    if completion.takes_file {
        let (start, files) = FilenameCompleter::new().complete_path(line, at)?;
        if start != completion.start {
            (completion.start, completion.candidates) = (start, Vec::new());
        }
        completion.candidates.extend(files.into_iter().map(|file| file.replacement));
    }
    Ok((completion.start, completion.candidates))
}

impl rustyline::hint::Hinter for Helper<'_> {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Helper<'_> {}
impl rustyline::validate::Validator for Helper<'_> {}
impl rustyline::Helper for Helper<'_> {}

fn history_file() -> Option<PathBuf> {
    let folder = dirs::state_dir().or_else(dirs::data_local_dir)?.join("rivercross");
    std::fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}

/// `In [3]: `, naming any planted bug, both plain and in colour.
fn prompt(number: usize, session: &Session, printer: &Printer) -> (String, String) {
    let style = printer.style(session.lang());
    let input = format!("In [{number}]");
    let bug = session.bug_name().map(|name| format!(" (bug {name})")).unwrap_or_default();
    (
        format!("{input}{bug}: "),
        format!("{}{}: ", style.paint(Tone::Good, &input), style.paint(Tone::Bad, &bug)),
    )
}

pub fn run(session: &mut Session, printer: &mut Printer) -> io::Result<()> {
    let monitor = Rc::new(Monitor::install()?);
    let watcher = monitor.clone();
    session.set_watch(move |states| watcher.keep_going(states));
    if !printer.json {
        printer.print(&Ok(session.welcome()), session.lang())?;
    }
    let session = RefCell::new(session);
    let config = Config::builder().completion_type(CompletionType::List).max_history_size(1000);
    let mut editor: Editor<Helper, FileHistory> =
        config.and_then(|config| Editor::with_config(config.build())).map_err(io::Error::other)?;
    editor.set_helper(Some(Helper(&session)));
    // History is a convenience: a class goes on without it.
    let history = history_file();
    let _ = history.as_ref().map(|file| editor.load_history(file));

    let mut number = 1;
    while !session.borrow().is_over() {
        if std::mem::take(&mut printer.needs_gap) {
            printer.write(b"\n")?;
        }
        let prompt = prompt(number, &session.borrow(), printer);
        let read = editor.readline(&prompt);
        let mut session = session.borrow_mut();
        let line = match read {
            Ok(line) if line.trim().is_empty() => {
                let Some(line) = session.on_enter() else { continue };
                show_as_typed(&prompt.1, &line, printer)?;
                line
            }
            Ok(line) => {
                let _ = editor.add_history_entry(&line);
                let _ = history.as_ref().map(|file| editor.append_history(file));
                line
            }
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                printer.print(&Ok(Report::saying(t!("not-utf8"))), session.lang())?;
                continue;
            }
            Err(error) => return Err(io::Error::other(error)),
        };
        monitor.begin(session.lang());
        printer.print_all(session.stream(&line).inspect(|_| monitor.clear()))?;
        printer.needs_gap = !printer.json && !session.is_over();
        number += 1;
    }
    // A slip at the prompt has been seen and dealt with; it does not fail the sitting.
    printer.failed = false;
    Ok(())
}

/// Shows the room which command a bare Enter stood for.
fn show_as_typed(prompt: &str, line: &str, printer: &Printer) -> io::Result<()> {
    if printer.json {
        return Ok(());
    }
    let style = printer.style(Lang::En);
    let over_the_empty_prompt = if style.color { "\x1b[A" } else { "" };
    let line = Text::from(line).say(style.lang);
    printer.write(format!("{over_the_empty_prompt}{prompt}{line}\n").as_bytes())
}
