//! `puzzles` and `load`.

use crate::command::table::Command;
use crate::command::{Args, Session, files};
use crate::puzzle::builtin::{self, Builtin};
use crate::puzzle::limits::MAX_COUNT;
use crate::puzzle::{Puzzle, Spec, file};
use crate::report::{Failure, Lang, Report, Text, t};
use crate::teach::{self, notation};
use std::path::Path;

const LOAD: Command = Command {
    usage: "NAME [NUMBERS] | FILE.toml",
    examples: &["load wolf-goat-cabbage", "load bridge 1 3 6 8 12", "load couples 5 3"],
    more_words: puzzle_names,
    takes_file: true,
    ..Command::new("load", &["载入", "加载"], load)
};

pub const COMMANDS: &[Command] = &[Command::new("puzzles", &["题库", "题目"], puzzles), LOAD];

fn puzzle_names(session: &Session) -> Vec<String> {
    let chinese =
        builtin::ALL.iter().filter(|_| session.lang == Lang::Zh).map(|one| one.aliases[0]);
    builtin::ALL.iter().map(|one| one.name).chain(chinese).map(Into::into).collect()
}

fn puzzles(_: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    Ok(teach::puzzles::list())
}

fn load(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    if args.rest().starts_with('{') {
        let spec = file::read_inline(args.rest())
            .map_err(|fault| teach::puzzles::refuse(t!("puzzle-inline"), args.rest(), &fault))?;
        return Ok(begin_written(session, spec));
    }
    if args.is_empty() {
        return Err(args.refuse(t!("puzzle-which")));
    }
    if let Some(builtin) = args.take_as(Builtin::find) {
        return load_builtin(session, builtin, args);
    }
    let path = args.path()?;
    let completed = format!("{path}.toml");
    let Some(path) = [path, &completed].into_iter().find(|path| Path::new(path).is_file()).or(
        // Reading it says what is wrong with a name that can only be a file's.
        path.contains(['.', '/', '\\']).then_some(path),
    ) else {
        return Err(unknown_puzzle(path));
    };
    args.finish()?;
    load_file(session, path)
}

fn unknown_puzzle(typed: &str) -> Failure {
    let (word, typed) = (notation::normalise(typed), Text::quoting(typed));
    let names = || builtin::ALL.iter().flat_map(|one| [one.name, one.aliases[0]]);
    let begun = || names().find(|name| name.starts_with(&word) || word.starts_with(name));
    Failure::syntax(match notation::nearest(&word, names()).or_else(begun) {
        Some(meant) => t!("puzzle-misspelt", typed = typed, meant = meant),
        None => t!("puzzle-unknown", typed = typed),
    })
}

fn load_builtin(
    session: &mut Session,
    builtin: &Builtin,
    mut args: Args,
) -> Result<Report, Failure> {
    let mut numbers = Vec::new();
    while let Some(number) = args.number(0, MAX_COUNT.into())? {
        numbers.push(number as u32);
    }
    if !args.is_empty() {
        return Err(teach::puzzles::misuse(builtin));
    }
    let puzzle = teach::puzzles::with_numbers(builtin, &numbers)?;
    let numbers: String = numbers.iter().map(|number| format!(" {number}")).collect();
    Ok(session.begin(&puzzle, format!("load {}{numbers}", builtin.name)))
}

fn load_file(session: &mut Session, path: &str) -> Result<Report, Failure> {
    let text = files::read(path)?;
    let spec =
        file::read(&text).map_err(|fault| teach::puzzles::refuse(path.into(), &text, &fault))?;
    Ok(begin_written(session, spec))
}

/// The whole puzzle goes into its origin, so that a saved script outlives the file.
fn begin_written(session: &mut Session, spec: Spec) -> Report {
    let origin = format!("load {}", file::write_inline(&spec));
    session.begin(&Puzzle::new(spec), origin)
}

impl Session {
    /// Changes to the puzzle that a command line names: a file, the merchants' three numbers, or
    /// what `load` takes. The words are never run as commands.
    pub fn choose_puzzle(&mut self, words: &str) -> Result<Report, Failure> {
        let first_word = words.split_whitespace().next().unwrap_or_default();
        if Builtin::find(first_word).is_none() && Path::new(words).is_file() {
            load_file(self, words)
        } else if first_word.bytes().all(|b| b.is_ascii_digit() || b == b',') {
            load(self, Args::new(&LOAD, &format!("merchants {words}")))
        } else {
            load(self, Args::new(&LOAD, words))
        }
    }
}
