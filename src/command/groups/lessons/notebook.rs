//! `export FILE.ipynb`: the commands so far, or a lesson, as a notebook for the kernel.
//!
//! The outputs come from running the commands again in a fresh session. So they are what "Run All"
//! will give, and a sitting need not keep its old searches in memory.

use super::opened::{Opened, Reach, in_file, reach};
use super::rehearsal::understudy;
use crate::command::table::Command;
use crate::command::{Args, Session, files};
use crate::report::{Failure, FailureKind, Lang, Report, Text, Tone, t};
use crate::teach::lesson::ipynb::{self, Notebook};
use crate::teach::lesson::{Prose, Task, at_line};

/// The most commands that are kept for a notebook, and the most bytes of them.
const MAX_COMMANDS: usize = 2000;
const MAX_BYTES: usize = 4 << 20;

/// The commands that have been carried out.
#[derive(Default)]
pub struct Journal {
    commands: Vec<String>,
    bytes: usize,
    /// The language that the sitting began in.
    lang: Option<Lang>,
}

impl Journal {
    fn is_overfull(&self) -> bool {
        self.commands.len() > MAX_COMMANDS || self.bytes > MAX_BYTES
    }
}

pub fn record(session: &mut Session, command: &Command, typed: &str, report: &Report) {
    let journal = &mut session.course.journal;
    journal.lang.get_or_insert(session.lang);
    let kept = match command.name {
        _ if journal.is_overfull() => return,
        // A script's commands are recorded one by one.
        "run" | "quit" => return,
        "lesson" if report.get("file").is_some() => return,
        // This spells a file's puzzle out, so that the notebook can travel without the file.
        "load" => &session.origin,
        "lesson" | "rust" => typed,
        _ if reach(typed) != Reach::Inside => return,
        _ => typed,
    };
    journal.bytes += kept.len();
    journal.commands.push(kept.into());
}

/// Writes the notebook that `args` ask for: `[lesson N | lesson FILE] [overwrite]`.
pub fn export_notebook(
    session: &mut Session,
    path: &str,
    mut args: Args,
) -> Result<Report, Failure> {
    let mut overwrite = args.take("overwrite");
    let is_lesson = args.take("lesson") || args.take("课程");
    overwrite |= args.take("overwrite");
    let opened = match &session.course.progress {
        Some(progress) if is_lesson && args.is_empty() => Some(progress.opened.clone()),
        _ => is_lesson.then(|| Opened::named(&mut args)).transpose()?,
    };
    overwrite |= args.take("overwrite");
    args.finish()?;
    let draft = match opened {
        Some(opened) => of_lesson(&opened, session)?,
        None => of_journal(session)?,
    };
    let (cells, not_run) = (draft.notebook.cells(), draft.not_run);
    let notebook = draft.notebook.finish();
    files::write(path, overwrite, |out| ipynb::write(out, &notebook))?;
    Ok(Report::saying(t!("ipynb-written", path = path, cells = cells))
        .lines(Tone::Notice, (not_run > 0).then(|| t!("ipynb-not-run", count = not_run)))
        .tip(t!("ipynb-tip"))
        .field("file", path)
        .field("cells", cells))
}

/// A notebook, and the session that its cells have been run in.
struct Draft {
    notebook: Notebook,
    stage: Session,
    not_run: usize,
}

impl Draft {
    fn new(host: &Session, lang: Lang, seed: u64) -> Self {
        let stage = Session { lang, ..understudy(host, seed) };
        Self { notebook: Notebook::default(), stage, not_run: 0 }
    }

    /// Adds the cell that makes any kernel answer in the language of the outputs.
    fn set_language(&mut self) -> Result<(), Failure> {
        self.run(&format!("lang {}", self.stage.lang.code()))
    }

    fn run(&mut self, source: &str) -> Result<(), Failure> {
        let mut results = Vec::new();
        self.stage.run_cell(source, |outcome, _| results.push(outcome));
        let reports = results.into_iter().map(|outcome| Ok((outcome.result?, outcome.lang)));
        self.notebook.code(source, &reports.collect::<Result<Vec<_>, Failure>>()?);
        Ok(())
    }

    /// Adds text that is folded away until it is clicked.
    fn fold(&mut self, label: Text, markdown: &str, slide: &str) {
        let label = label.say(self.stage.lang);
        let folded = format!("<details><summary>{label}</summary>\n\n{markdown}\n\n</details>");
        self.notebook.markdown(&folded, slide);
    }

    fn add_notes(&mut self, notes: &Prose) {
        if !notes.is_empty() {
            self.fold(t!("ipynb-notes"), &notes.markdown(), "notes");
        }
    }
}

fn of_journal(host: &Session) -> Result<Draft, Failure> {
    let journal = &host.course.journal;
    if journal.is_overfull() {
        let cause = t!("ipynb-too-many", most = MAX_COMMANDS, mib = MAX_BYTES >> 20);
        return Err(FailureKind::Limit.because(cause));
    }
    let lang = journal.lang.filter(|_| !journal.commands.is_empty());
    let lang = lang.ok_or_else(|| Failure::unavailable(t!("ipynb-nothing")))?;
    let mut draft = Draft::new(host, lang, host.course.first_seed);
    draft.set_language()?;
    for typed in &journal.commands {
        // A fresh session has no `rust`, and a file that was read may have gone since.
        match draft.run(typed) {
            Err(failure) if failure.kind == FailureKind::Interrupted => return Err(failure),
            Err(_) => {
                draft.notebook.code(typed, &[]);
                draft.not_run += 1;
            }
            Ok(()) => {}
        }
    }
    Ok(draft)
}

fn of_lesson(opened: &Opened, host: &Session) -> Result<Draft, Failure> {
    let lesson = opened.lesson(host.lang);
    // With a fixed seed the same lesson always gives the same file.
    let mut draft = Draft::new(host, host.lang, 0);
    let title = format!("# {}\n\n{}", literal(&lesson.title), lesson.introduction.markdown());
    draft.notebook.markdown(&title, "slide");
    draft.add_notes(&lesson.notes);
    draft.set_language()?;
    for (step, span) in lesson.steps.iter().zip(&opened.spans) {
        let has_heading = step.opens_section && !step.heading.is_empty();
        let heading = has_heading.then(|| format!("## {}\n\n", literal(&step.heading)));
        draft.notebook.markdown(&(heading.unwrap_or_default() + &step.passage.markdown()), "slide");
        let commands = &opened.commands[span.clone()];
        let afterword = step.afterword.markdown();
        let cells = match &step.task {
            Task::Answer(question) => {
                let answer = format!("**{}**\n\n{afterword}", literal(&question.answers[0]));
                draft.fold(t!("ipynb-answer"), answer.trim_end(), "fragment");
                Vec::new()
            }
            Task::Run { goal, .. } if !goal.is_empty() => vec![commands.join("\n")],
            _ => commands.to_vec(),
        };
        for cell in &cells {
            if Session::split(cell).all(|typed| reach(typed) == Reach::Inside) {
                draft.run(cell).map_err(|failure| match failure.kind {
                    FailureKind::Interrupted => failure,
                    _ => in_file(&opened.call, at_line(step.line, failure.message)),
                })?;
            } else {
                // As text, it cannot write a file or run a program on "Run All".
                let advice = t!("ipynb-type-yourself").say(host.lang);
                let code = cell.replace('\n', "\n    ");
                draft.notebook.markdown(&format!("{advice}\n\n    {code}"), "fragment");
            }
        }
        if !cells.is_empty() {
            draft.notebook.markdown(&afterword, "fragment");
        }
        draft.add_notes(&step.notes);
    }
    Ok(draft)
}

/// Plain text as Markdown that shows just that.
fn literal(text: &str) -> String {
    let escaped = |c: char| match c {
        '<' => "&lt;".into(),
        '&' => "&amp;".into(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '$' => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(escaped).collect()
}
