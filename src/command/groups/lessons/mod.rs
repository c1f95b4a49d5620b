//! `lesson` and `answer`, the lesson in progress, and notebooks made of commands.

mod audit;
mod cell;
mod notebook;
mod opened;
mod progress;
mod rehearsal;
mod screens;

pub use notebook::export_notebook;

use crate::command::recognition::meant_command;
use crate::command::table::Command;
use crate::command::{Args, Session, files};
use crate::report::{Failure, Report, Text, t};
use crate::teach::lesson::{Question, Task, builtin};
use crate::teach::{narration, notation, numerals};
use opened::Opened;
use progress::Progress;
use std::rc::Rc;

const ANSWER: Command = Command {
    usage: "ANSWER",
    examples: &["lesson 2 2; answer 32"],
    is_aside: true,
    ..Command::new("answer", &["回答", "答案", "答"], answer)
};

pub const COMMANDS: &[Command] = &[
    Command {
        usage: "[present | notes | check] [N | FILE] [STEP]",
        examples: &[
            "lesson",
            "lesson 2",
            "lesson 2; lesson skip",
            "lesson present 7",
            "lesson notes 7",
            "lesson copy 7 mine.md; lesson check mine.md",
        ],
        words: &[
            "again", "back", "check", "copy", "leave", "list", "next", "notes", "present", "skip",
        ],
        more_words: |_| builtin::COURSE.iter().map(|lesson| lesson.name.into()).collect(),
        takes_file: true,
        is_aside: true,
        ..Command::new("lesson", &["课程", "教程", "上课", "lessons"], lesson)
    },
    ANSWER,
];

/// The lesson in progress, and the commands so far.
#[derive(Default)]
pub struct Course {
    progress: Option<Progress>,
    journal: notebook::Journal,
    /// The seed that the sitting began with, so that a notebook shows the same mystery bugs.
    pub first_seed: u64,
}

/// Sees each command that was carried out, and may add to its report.
pub fn observe(session: &mut Session, command: &Command, typed: &str, report: Report) -> Report {
    notebook::record(session, command, typed, &report);
    if session.course.progress.is_none() || matches!(command.name, "lesson" | "answer" | "run") {
        return report;
    }
    guide(session, |progress, session| Ok(progress.observe(session, command, typed, report)))
        .expect("a lesson is in progress")
}

/// The command that a bare Enter stands for in the lesson, if any.
pub fn on_enter(session: &mut Session) -> Option<String> {
    let line = session.course.progress.as_mut()?.on_enter(session.lang);
    // With no search to carry on either, it brings the step back after a detour.
    line.or_else(|| session.repeat.is_none().then(|| "lesson".into()))
}

/// What a line that names no command means to the course: `第一课`, a bare `skip`, or an answer.
pub fn unnamed_command(session: &Session, typed: &str) -> Option<&'static Command> {
    let text = notation::normalise(typed);
    let is_title = text.ends_with('课') && numerals::digits(&text).is_some();
    if is_title || (session.course.progress.is_some() && verb(&text).is_some()) {
        return Some(&COMMANDS[0]);
    }
    let question = question(session)?;
    let is_move = narration::spoken_move(session.puzzle(), typed).is_ok();
    let is_slip = text.is_ascii() && meant_command(&text).is_some();
    (question.is_attempt(typed) || question.accepts(typed) && !is_move || !(is_move || is_slip))
        .then_some(&ANSWER)
}

/// The open question's own hint, since one about moves would mislead.
pub fn hint(session: &Session) -> Option<Report> {
    let hint = question(session)?.hint.as_ref().map_or(t!("answer-no-hint"), Text::from);
    Some(Report::saying(hint).tip(t!("answer-again")))
}

/// Whether a lesson is in progress.
pub fn is_on(session: &Session) -> bool {
    session.course.progress.is_some()
}

/// Leaves the lesson.
pub fn leave(session: &mut Session) -> Result<Report, Failure> {
    guide(session, |progress, _| Ok(progress.leave()))
}

fn question(session: &Session) -> Option<&Question> {
    match session.course.progress.as_ref()?.open_task(session.lang)? {
        Task::Answer(question) => Some(question),
        _ => None,
    }
}

/// Lets the lesson in progress act on the session, and forgets the lesson if that ends it.
fn guide(
    session: &mut Session,
    act: impl FnOnce(&mut Progress, &mut Session) -> Result<Report, Failure>,
) -> Result<Report, Failure> {
    let none = || Failure::unavailable(t!("lesson-none"));
    let mut progress = session.course.progress.take().ok_or_else(none)?;
    let result = act(&mut progress, session);
    let status = progress.status(session.lang);
    session.course.progress = (!progress.is_over()).then_some(progress);
    Ok(result?.field("lesson", status))
}

fn answer(session: &mut Session, args: Args) -> Result<Report, Failure> {
    let question = question(session).ok_or_else(|| Failure::unavailable(t!("answer-nothing")))?;
    let given = args.rest().trim_start_matches([':', '：']).trim();
    // 是 is "yes", but also the "is" of "the answer is".
    let given = given.strip_prefix('是').filter(|rest| question.accepts(rest)).unwrap_or(given);
    if given.is_empty() {
        return Err(args.refuse(t!("answer-missing")));
    }
    if let Some(form) = question.form_lacking(given) {
        return Err(Failure::syntax(t!("answer-form", answer = Text::quoting(given), form = form)));
    }
    let wrong = (!question.accepts(given)).then(|| screens::wrong(question, given));
    guide(session, |progress, session| {
        Ok(wrong.unwrap_or_else(|| progress.complete(session, screens::right(given))))
    })
}

/// The word that says what `lesson` is to do, in English.
fn verb(word: &str) -> Option<&'static str> {
    Some(match word {
        "again" | "reset" | "重做" => "again",
        "back" | "后退" | "返回" | "上一步" => "back",
        "check" => "check",
        "copy" | "复制" => "copy",
        "leave" | "quit" | "exit" | "stop" | "off" | "退出" | "离开" => "leave",
        "list" | "all" | "列表" | "目录" => "list",
        "next" | "继续" | "下一步" => "next",
        "notes" | "备注" | "教案" => "notes",
        "present" | "演示" | "讲课" => "present",
        "skip" | "跳过" => "skip",
        _ => return None,
    })
}

fn lesson(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let verb = args.take_as(verb);
    let is_bare = args.is_empty();
    let current = session.course.progress.as_ref().map(|progress| progress.opened.clone());
    match verb {
        None if is_bare && current.is_none() => Ok(screens::list(session.lang)),
        None if is_bare => guide(session, |progress, session| {
            Ok(progress.screen(session.lang).tip(t!("lesson-ways")))
        }),
        Some("present") if is_bare => guide(session, |progress, session| {
            progress.is_presenting ^= true;
            let mode =
                if progress.is_presenting { "lesson-presenting" } else { "lesson-not-presenting" };
            Ok(progress.screen(session.lang).tip(t!(mode)))
        }),
        None | Some("present") => start(session, args, verb.is_some()),
        Some("notes") if is_bare => {
            guide(session, |progress, session| Ok(screens::notes(progress.step(session.lang))))
        }
        Some("copy") => copy(session, args),
        Some(verb @ ("notes" | "check")) => {
            let opened = match current {
                Some(opened) if is_bare => opened,
                _ => Opened::named(&mut args)?,
            };
            args.finish()?;
            match verb {
                "notes" => Ok(screens::running_order(&opened, session.lang)),
                _ => audit::audit(&opened, session),
            }
        }
        Some(verb) => {
            args.finish()?;
            match verb {
                "list" => Ok(screens::list(session.lang)),
                "again" => guide(session, Progress::again),
                "back" => guide(session, Progress::back),
                "leave" => leave(session),
                _ => guide(session, Progress::next),
            }
        }
    }
}

fn start(session: &mut Session, mut args: Args, is_presenting: bool) -> Result<Report, Failure> {
    let opened: Rc<Opened> = Opened::named(&mut args)?;
    let step = args.number(1, opened.spans.len() as u64)?.unwrap_or(1) as usize;
    args.finish()?;
    let mut progress = Progress::new(opened, is_presenting, session.seed);
    progress.go_to(session, step - 1)?;
    session.course.progress = Some(progress);
    guide(session, |progress, session| Ok(progress.opening(session.lang)))
}

fn copy(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let index = Opened::builtin_index(&mut args)?;
    let index = index.ok_or_else(|| args.refuse(t!("lesson-copy-what")))?;
    let path = args.path()?;
    let overwrite = args.take("overwrite");
    args.finish()?;
    let source = builtin::COURSE[index].source(session.lang);
    files::write(path, overwrite, |out| out.write_all(source.as_bytes()))?;
    let typed = Text::from(files::as_typed(path));
    Ok(Report::saying(t!("lesson-copied", path = typed)).field("file", path))
}
