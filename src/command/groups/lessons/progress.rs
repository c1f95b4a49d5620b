//! Where the student stands in a lesson, and what moves them on.

use super::opened::{Opened, Reach, name_of, reach};
use super::rehearsal::Rehearsal;
use super::screens;
use crate::command::table::Command;
use crate::command::{Session, syntax};
use crate::report::{Block, Failure, Field, Lang, Report, Text, Tone, t};
use crate::teach::lesson::{Step, Task};
use crate::teach::notation::normalise;
use std::rc::Rc;

/// These say what comes next, and what Enter does, where the lesson says otherwise.
const SEARCH_TIPS: &[&str] = &["layer-tip", "step-tip", "dfs-tip"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The task is still to be done.
    Open,
    /// Other commands have changed what the task's would show.
    Astray,
    /// The task is done, and the next step has not been shown.
    Done,
    /// The same, and neither has the afterword.
    Unread,
    Finished,
    Left,
}

pub struct Progress {
    pub opened: Rc<Opened>,
    /// Whether Enter does the tasks.
    pub is_presenting: bool,
    /// The step, from 0.
    at: usize,
    /// The index of the command that is due.
    due: usize,
    stage: Stage,
    /// Whether Enter has run that command and nothing has come of it.
    has_failed: bool,
    rehearsal: Rehearsal,
}

impl Progress {
    pub fn new(opened: Rc<Opened>, is_presenting: bool, seed: u64) -> Self {
        let rehearsal = Rehearsal::new(seed);
        Self {
            opened,
            is_presenting,
            at: 0,
            due: 0,
            stage: Stage::Open,
            has_failed: false,
            rehearsal,
        }
    }

    pub fn step(&self, lang: Lang) -> &Step {
        &self.opened.lesson(lang).steps[self.at]
    }

    /// The task, while it is still to be done.
    pub fn open_task(&self, lang: Lang) -> Option<&Task> {
        matches!(self.stage, Stage::Open | Stage::Astray).then(|| &self.step(lang).task)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Finished | Stage::Left)
    }

    /// Where it stands, for programs.
    pub fn status(&self, lang: Lang) -> Field {
        let (status, command) = match (self.stage, &self.step(lang).task) {
            (Stage::Open, Task::Read) => ("read", None),
            (Stage::Open, Task::Answer(_)) => ("question", None),
            (Stage::Open, Task::Run { goal, .. }) if goal.is_empty() => {
                ("command", Some(self.command()))
            }
            (Stage::Open, Task::Run { .. }) => ("goal", None),
            (Stage::Astray, _) => ("astray", None),
            (Stage::Done | Stage::Unread, _) => ("done", None),
            (Stage::Finished, _) => ("finished", None),
            (Stage::Left, _) => ("left", None),
        };
        Field::Object(vec![
            ("title", Text::from(&self.opened.lesson(lang).title).into()),
            ("step", (self.at + 1).into()),
            ("steps", self.opened.spans.len().into()),
            ("status", status.into()),
            ("command", command.into()),
        ])
    }

    fn command(&self) -> &str {
        &self.opened.commands[self.due]
    }

    /// The step as a screen.
    pub fn screen(&self, lang: Lang) -> Report {
        screens::passage(&self.opened, self.at, lang).lines(Tone::Notice, self.instruction(lang))
    }

    /// The same as the first screen of a sitting.
    pub fn opening(&self, lang: Lang) -> Report {
        let ways = if self.is_presenting { t!("lesson-presenting") } else { t!("lesson-ways") };
        screens::title(&self.opened, self.at == 0, lang).and(self.screen(lang)).tip(ways)
    }

    /// What to do now. A room is told only what the teacher must see before it happens.
    fn instruction(&self, lang: Lang) -> Option<Text> {
        let Some(Task::Run { goal, .. }) = self.open_task(lang) else {
            let is_question = matches!(self.open_task(lang), Some(Task::Answer(_)));
            let instruction = if is_question { t!("lesson-ask") } else { t!("lesson-go-on") };
            return (!self.is_presenting).then_some(instruction);
        };
        let command = self.command().replace('\n', "; ");
        match (reach(self.command()), self.is_presenting) {
            (Reach::Inside, true) => None,
            (_, false) if !goal.is_empty() => Some(t!("lesson-goal")),
            (Reach::NewFile, true) => Some(t!("lesson-will-write", command = command)),
            (Reach::Anything, _) => Some(t!("lesson-needs-trust", command = command)),
            (_, false) => Some(t!("lesson-type", command = command)),
        }
    }

    pub fn on_enter(&mut self, lang: Lang) -> Option<String> {
        let has_failed = std::mem::take(&mut self.has_failed);
        Some(match self.open_task(lang) {
            _ if self.stage == Stage::Astray => "lesson again".into(),
            None | Some(Task::Read) => "lesson next".into(),
            _ if !self.is_presenting => return None,
            _ if has_failed => "lesson skip".into(),
            Some(Task::Answer(question)) => {
                // Anything after the first command in a stranger's answer must not be run.
                let line = format!("answer {}", question.answers[0]);
                let is_whole = Session::split(&line).eq([line.as_str()]);
                if is_whole { line } else { "lesson skip".into() }
            }
            Some(Task::Run { .. }) if reach(self.command()) == Reach::Anything => "lesson".into(),
            Some(Task::Run { .. }) => {
                self.has_failed = true;
                self.command().into()
            }
        })
    }

    /// Judges a command that was carried out, and adds what the lesson has to say to its report.
    pub fn observe(
        &mut self,
        session: &mut Session,
        command: &Command,
        typed: &str,
        report: Report,
    ) -> Report {
        self.has_failed = false;
        let opened = self.opened.clone();
        let Some(Task::Run { goal, .. }) = self.open_task(session.lang) else { return report };
        let (has_goal, end) = (!goal.is_empty(), opened.spans[self.at].end);
        if has_goal && goal.iter().all(|condition| condition.holds(&report)) {
            return match self.rehearsal.adopt(&opened, end, session) {
                true => self.complete(session, report),
                false => self.stray(report),
            };
        }
        // A search that has moved on has passed the layer that was to be guessed.
        if name_of(self.command()) == "predict" && report.get("search").is_some() {
            return self.stray(report);
        }
        if command.name != name_of(self.command()) || (has_goal && !self.is_presenting) {
            return report;
        }
        // Any spelling will do, so it is the screens that are compared.
        let is_as_asked = arguments(typed) == arguments(self.command());
        let expected = self.rehearsal.report(&opened, self.due, session);
        if expected.is_some_and(|expected| screens::text(expected) != screens::text(&report)) {
            return match (is_as_asked, self.is_presenting) {
                (true, _) => self.stray(report),
                (false, true) => report,
                (false, false) => {
                    report.tip(t!("lesson-waiting", command = self.command().replace('\n', "; ")))
                }
            };
        }
        if self.due + 1 == end {
            return self.complete(session, report);
        }
        (self.due, self.stage) = (self.due + 1, Stage::Open);
        report.without(SEARCH_TIPS).lines(Tone::Notice, self.instruction(session.lang))
    }

    fn stray(&mut self, report: Report) -> Report {
        self.stage = Stage::Astray;
        report.without(SEARCH_TIPS).line(Tone::Notice, t!("lesson-astray"))
    }

    /// Ends the task, and shows as much of what follows as leaves its result on the screen.
    pub fn complete(&mut self, session: &mut Session, result: Report) -> Report {
        let (lang, result) = (session.lang, result.without(SEARCH_TIPS));
        let afterword = &self.step(lang).afterword;
        let with_afterword = result.clone().block(Block::Gap).and(afterword.report());
        let is_unread = !afterword.is_empty();
        let done = (self.at, self.due);
        if !self.is_presenting {
            let whole = with_afterword.clone().and(self.advance(session));
            if screens::fits(&whole, lang) {
                return whole;
            }
        }
        (self.at, self.due, self.stage) = (done.0, done.1, Stage::Done);
        let paused = with_afterword.lines(Tone::Notice, self.instruction(lang));
        if is_unread && screens::fits(&paused, lang) {
            return paused;
        }
        self.stage = if is_unread { Stage::Unread } else { Stage::Done };
        result.lines(Tone::Notice, self.instruction(lang))
    }

    /// Goes on to the next step, or the end, with the session as it is.
    fn advance(&mut self, session: &Session) -> Report {
        if self.at + 1 == self.opened.spans.len() {
            self.stage = Stage::Finished;
            return screens::ending(&self.opened, session.lang);
        }
        self.at += 1;
        (self.due, self.stage) = (self.opened.spans[self.at].start, Stage::Open);
        self.screen(session.lang)
    }

    /// Goes to a step with the session set as the steps before it would leave it.
    pub fn go_to(&mut self, session: &mut Session, step: usize) -> Result<(), Failure> {
        self.resume(session, step, self.opened.spans[step].start)
    }

    fn resume(&mut self, session: &mut Session, step: usize, due: usize) -> Result<(), Failure> {
        self.rehearsal.set_stage(&self.opened, due, session)?;
        (self.at, self.due, self.stage, self.has_failed) = (step, due, Stage::Open, false);
        Ok(())
    }

    /// Goes on, skipping the task if it is not done.
    pub fn next(&mut self, session: &mut Session) -> Result<Report, Failure> {
        let afterword = self.step(session.lang).afterword.report();
        let behind = match self.open_task(session.lang) {
            Some(Task::Answer(question)) => {
                Report::saying(t!("answer-is", answer = &question.answers[0]))
                    .block(Block::Gap)
                    .and(afterword)
            }
            Some(Task::Run { .. }) => {
                let end = self.opened.spans[self.at].end;
                self.rehearsal.set_stage(&self.opened, end, session)?;
                Report::saying(t!("lesson-skipped")).block(Block::Gap)
            }
            None if self.stage == Stage::Unread => afterword,
            _ => Report::default(),
        };
        self.has_failed = false;
        Ok(behind.and(self.advance(session)))
    }

    /// Undoes what other commands have changed. A step that is done begins again.
    pub fn again(&mut self, session: &mut Session) -> Result<Report, Failure> {
        match self.open_task(session.lang) {
            Some(_) => self.resume(session, self.at, self.due)?,
            None => self.go_to(session, self.at)?,
        }
        Ok(self.screen(session.lang))
    }

    pub fn back(&mut self, session: &mut Session) -> Result<Report, Failure> {
        let is_done = self.open_task(session.lang).is_none();
        self.go_to(session, if is_done { self.at } else { self.at.saturating_sub(1) })?;
        Ok(self.screen(session.lang))
    }

    pub fn leave(&mut self) -> Report {
        self.stage = Stage::Left;
        let mode = if self.is_presenting { "present " } else { "" };
        let command = format!("lesson {mode}{} {}", self.opened.call, self.at + 1);
        Report::saying(t!("lesson-left", command = command))
    }
}

/// What follows a command's name, without its spacing and punctuation.
fn arguments(typed: &str) -> Vec<String> {
    let rest = normalise(syntax::head(typed).map_or(typed, |(_, rest)| rest));
    rest.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).map(Into::into).collect()
}
