//! What lessons put on the screen.

use super::opened::Opened;
use crate::report::terminal::{self, Style};
use crate::report::{Block, Field, Lang, Report, Table, Text, Tone, t};
use crate::teach::lesson::{Question, Step, Task, builtin};

/// The rows of a 24-row terminal that are left between one prompt and the next.
pub const ROWS: usize = 21;

/// A report's words, for comparing it with another.
pub fn text(report: &Report) -> String {
    // What came before a command makes no difference to what it shows.
    let own = report.clone().without(&["walk-set-aside", "explain-topic"]);
    terminal::render(&own, &Style::plain(Lang::En))
}

pub fn fits(report: &Report, lang: Lang) -> bool {
    terminal::render(report, &Style::plain(lang)).lines().count() <= ROWS
}

pub fn list(lang: Lang) -> Report {
    let (mut rows, mut fields) = (Vec::new(), Vec::new());
    for (number, known) in (1usize..).zip(&builtin::COURSE) {
        let lesson = known.lesson(lang);
        let (title, steps) = (Text::from(lesson.title), lesson.steps.len());
        rows.push(vec![number.into(), title.clone().into(), steps.into()]);
        fields.push(Field::Object(vec![
            ("number", number.into()),
            ("name", known.name.into()),
            ("title", title.into()),
            ("steps", steps.into()),
        ]));
    }
    let header = [Text::from("lesson"), t!("lesson-column-title"), t!("lesson-column-steps")];
    Report::default()
        .table(Table::new(header, rows.into_iter().collect()))
        .say(t!("lesson-list-student"))
        .say(t!("lesson-list-teacher", first = builtin::LESSONS + 1))
        .field("lessons", Field::list(fields))
}

fn name(opened: &Opened, lang: Lang) -> Text {
    let title = &opened.lesson(lang).title;
    match opened.number {
        Some(number @ ..=builtin::LESSONS) => t!("lesson-title", number = number, title = title),
        _ => title.into(),
    }
}

pub fn title(opened: &Opened, with_introduction: bool, lang: Lang) -> Report {
    let report = Report::headed(name(opened, lang));
    match with_introduction {
        true => report.and(opened.lesson(lang).introduction.report()),
        false => report,
    }
    .block(Block::Gap)
}

fn heading(opened: &Opened, at: usize, lang: Lang) -> Report {
    let heading = &opened.lesson(lang).steps[at].heading;
    Report::headed(format!("[{}/{}] {heading}", at + 1, opened.spans.len()).into())
}

pub fn passage(opened: &Opened, at: usize, lang: Lang) -> Report {
    heading(opened, at, lang).and(opened.lesson(lang).steps[at].passage.report())
}

pub fn right(given: &str) -> Report {
    let verdict = t!("answer-right", answer = Text::quoting(given));
    Report::default().line(Tone::Good, verdict).field("right", true)
}

pub fn wrong(question: &Question, given: &str) -> Report {
    Report::default()
        .line(Tone::Bad, t!("answer-wrong", answer = Text::quoting(given)))
        .lines(Tone::Plain, question.hint.as_ref().map(Text::from))
        .tip(t!("answer-again"))
        .field("right", false)
}

pub fn ending(opened: &Opened, lang: Lang) -> Report {
    let next = opened.number.filter(|&number| number < builtin::LESSONS);
    Report::default()
        .line(Tone::Good, t!("lesson-finished", title = &opened.lesson(lang).title))
        .lines(Tone::Tip, next.map(|number| t!("lesson-following", number = number + 1)))
}

pub fn notes(step: &Step) -> Report {
    if step.notes.is_empty() { Report::saying(t!("lesson-no-notes")) } else { step.notes.report() }
}

/// Every step with its commands, its answer and its notes: the teacher's sheet.
pub fn running_order(opened: &Opened, lang: Lang) -> Report {
    let lesson = opened.lesson(lang);
    let mut report = Report::headed(name(opened, lang)).and(lesson.notes.report());
    for (at, (step, span)) in lesson.steps.iter().zip(&opened.spans).enumerate() {
        report = report.block(Block::Gap).and(heading(opened, at, lang));
        report = match &step.task {
            Task::Read => report,
            Task::Answer(question) => report.code([format!("answer {}", question.answers[0])]),
            Task::Run { .. } => {
                report.code([opened.commands[span.clone()].join("; ").replace('\n', "; ")])
            }
        }
        .and(step.notes.report());
    }
    report.field("steps", lesson.steps.len())
}
