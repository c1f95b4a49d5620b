//! A lesson with its commands looked up, and what each of them may be trusted to do.

use crate::command::recognition::unknown_command;
use crate::command::{Args, Session, files, syntax};
use crate::report::{Failure, FailureKind, Lang, t};
use crate::teach::lesson::{self, Lesson, Task, at_line, builtin};
use crate::teach::notation::normalise;
use crate::teach::numerals;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

/// The most commands in a lesson, those of its facts included.
const MAX_COMMANDS: usize = 2000;

/// What a command touches outside the session. A lesson may come from a stranger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// It changes nothing outside, so it may be run unseen.
    Inside,
    /// It makes a new file in the current folder. Enter runs it once it has been shown.
    NewFile,
    /// It may replace a file, write elsewhere or run a program. It has to be typed.
    Anything,
}

/// The name of the command that a line of a lesson is. A load by itself is a move.
pub fn name_of(typed: &str) -> &'static str {
    syntax::head(typed).map_or("move", |(command, _)| command.name)
}

pub fn reach(typed: &str) -> Reach {
    let Some((command, rest)) = syntax::head(typed) else { return Reach::Inside };
    let rest = rest.trim();
    let is_plain_name =
        !rest.starts_with('.') && rest.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    match command.name {
        "load" | "check" => Reach::Inside,
        "save" | "export" if is_plain_name => Reach::NewFile,
        "rust" => Reach::Anything,
        _ if command.takes_file && !rest.is_empty() => Reach::Anything,
        _ => Reach::Inside,
    }
}

pub struct Opened {
    /// The lesson in each language, or only as its file has it.
    editions: Vec<Lesson>,
    /// Its number, if it is built in.
    pub number: Option<usize>,
    /// What follows `lesson` to start it.
    pub call: String,
    /// Every step's commands, in order.
    pub commands: Vec<String>,
    /// Which of them are each step's.
    pub spans: Vec<Range<usize>>,
}

impl Opened {
    /// Takes a built-in lesson's number or name, if one is next.
    pub fn builtin_index(args: &mut Args) -> Result<Option<usize>, Failure> {
        let course = &builtin::COURSE;
        let Some(number) = args.take_as(|word| Some(numerals::digits(word)?.parse().unwrap_or(0)))
        else {
            return Ok(args.take_as(|word| course.iter().position(|known| known.name == word)));
        };
        match (1..=course.len()).contains(&number) {
            true => Ok(Some(number - 1)),
            false => Err(Failure::syntax(t!("lesson-no-such", count = course.len()))),
        }
    }

    /// Takes a lesson's number, name or file, and opens it.
    pub fn named(args: &mut Args) -> Result<Rc<Self>, Failure> {
        if let Some(index) = Self::builtin_index(args)? {
            let editions = [Lang::En, Lang::Zh].map(|lang| builtin::COURSE[index].lesson(lang));
            return Self::new(editions.into(), Some(index + 1), (index + 1).to_string());
        }
        // A bare word that is no file is more likely one of the command's own, misspelt.
        if args.rest().chars().all(char::is_alphabetic) && !Path::new(args.rest()).exists() {
            args.finish()?;
        }
        let path = args.path()?;
        let text = files::read(path)?;
        let open = |mut lesson: Lesson| {
            if lesson.title.is_empty() {
                lesson.title = path.into();
            }
            Self::new(vec![lesson], None, files::as_typed(path))
        };
        lesson::parse(&text).and_then(open).map_err(|failure| in_file(path, failure))
    }

    fn new(
        editions: Vec<Lesson>,
        number: Option<usize>,
        call: String,
    ) -> Result<Rc<Self>, Failure> {
        let (mut commands, mut spans, mut in_facts) = (Vec::new(), Vec::new(), 0);
        for step in &editions[0].steps {
            let first = commands.len();
            if let Task::Run { script, .. } = &step.task {
                commands.extend(vetted(script, step.line + 1)?.into_iter().map(String::from));
                if commands.len() == first {
                    return Err(at_line(step.line, t!("lesson-no-command")));
                }
            }
            for fact in &step.facts {
                let script = vetted(&fact.script, fact.line)?;
                if script.iter().any(|typed| reach(typed) != Reach::Inside) {
                    return Err(at_line(fact.line, t!("lesson-fact-writes")));
                }
                in_facts += script.len();
            }
            if commands.len() + in_facts > MAX_COMMANDS {
                let cause = t!("lesson-too-many-commands", most = MAX_COMMANDS);
                return Err(FailureKind::Limit.because(cause));
            }
            spans.push(first..commands.len());
        }
        Ok(Rc::new(Self { editions, number, call, commands, spans }))
    }

    pub fn lesson(&self, lang: Lang) -> &Lesson {
        self.editions.get(lang as usize).unwrap_or(&self.editions[0])
    }
}

/// Says which file a failure is about.
pub fn in_file(path: &str, failure: Failure) -> Failure {
    failure.kind.because(t!("lesson-in-file", path = path, cause = failure.message))
}

/// A script's commands, if each exists and has a place in a lesson.
fn vetted(script: &str, first_line: usize) -> Result<Vec<&str>, Failure> {
    let vet = |typed| {
        let text = normalise(typed);
        let cause = match syntax::head(typed).map(|(command, _)| command.name) {
            Some(name @ ("lesson" | "answer" | "run" | "quit")) => {
                t!("lesson-forbidden", name = name)
            }
            None if !text.starts_with(|c: char| c.is_ascii_digit() || c == '(') => {
                unknown_command(&text).message
            }
            _ => return Ok(typed),
        };
        let offset = typed.as_ptr().addr() - script.as_ptr().addr();
        Err(at_line(first_line + script[..offset].matches('\n').count(), cause))
    };
    Session::split(script).map(vet).collect()
}
