//! Carrying out one command after another.

use super::response::{Response, Said};
use super::{Outcome, Session};
use crate::command::{Command, help, inputs};
use crate::course::Task;
use crate::lesson::Deed;
use crate::puzzle::Halt;
use crate::report::{Failure, Table, t};
use crate::view;
use crate::view::Setting;

/// The most results that one cell shows before its last. A page cannot hold a long script's.
const MAX_CELL_RESULTS: usize = 200;

impl Session {
    pub(super) fn run_next(&mut self) -> Option<Outcome> {
        while !self.is_over {
            let typed = self.queue.pop()?;
            let result = match self.execute(&typed) {
                // A script's commands speak for it.
                Ok(Response { said: Said::ScriptOpened, .. }) => continue,
                Ok(response) => Ok(response),
                Err(failure) => {
                    self.progress.iter_mut().for_each(|progress| progress.note_failure(&typed));
                    Err(self.queue.abandon(failure))
                }
            };
            return Some(Outcome { typed, result, lang: self.lang });
        }
        None
    }

    /// Runs a notebook's cell. `show` gets each outcome as it comes, and whether it is the last.
    pub(crate) fn run_cell(&mut self, code: &str, mut show: impl FnMut(Outcome, bool)) {
        self.run_cell_watched(code, |_, outcome, is_last| show(outcome, is_last));
    }

    /// The same, with the session as each command left it.
    pub(crate) fn run_cell_watched(
        &mut self,
        code: &str,
        mut show: impl FnMut(&Self, Outcome, bool),
    ) {
        let mut next = self.stream(code).next();
        let mut earlier = 0;
        while let Some(outcome) = next {
            let is_last = self.is_over || self.queue.is_empty();
            if is_last && earlier > MAX_CELL_RESULTS {
                let result = Ok(Said::NotShown(earlier - MAX_CELL_RESULTS).into());
                show(self, Outcome { typed: String::new(), result, lang: self.lang }, false);
            }
            if is_last || earlier < MAX_CELL_RESULTS {
                show(self, outcome, is_last);
            }
            earlier += 1;
            next = self.run_next();
        }
    }

    fn execute(&mut self, typed: &str) -> Result<Response, Failure> {
        if !(self.cancel)(0) {
            return Err(Halt::Interrupted.into());
        }
        let mut command = self.recognise(typed).inspect_err(|_| self.workspace.note_detour())?;
        let (mut typed, mut is_homework) = (typed.to_owned(), false);
        if let Command::Answer(given) = &mut command
            && self.desk.has_open_question()
        {
            let rest = self.queue.take_non_commands();
            given.push_str(&rest);
            typed.push_str(&rest);
            is_homework = self.desk.has_homework();
        }
        let response = self.carry_out(&command)?;
        // A script's commands are recorded one by one, and without its homework an answer is a move.
        if !is_homework && !matches!(response.said, Said::ScriptOpened) {
            self.journal.record(&command, &typed, &self.workspace);
        }
        Ok(response)
    }

    pub(crate) fn carry_out(&mut self, command: &Command) -> Result<Response, Failure> {
        let said = match command {
            Command::Lesson(command) => return self.run_lesson_command(command),
            Command::Answer(given) if self.desk.has_open_question() => {
                Said::Questions(self.desk.answer(given)?)
            }
            Command::Answer(given) => return self.answer(given),
            Command::Quiz(command) => self.quiz(command)?,
            Command::Homework(command) => self.homework(command)?,
            Command::Task(Task::Hint) if self.desk.has_open_question() => {
                return Err(Failure::unavailable(t!("quiz-no-hint")));
            }
            Command::Resume => return self.resume(),
            Command::Task(Task::Hint) if self.has_open_question() => return self.give_hint(),
            Command::Task(_) | Command::Load(_) | Command::Check { .. } => {
                return self.run_task(command);
            }
            Command::Export(file, what) => self.export(file, what)?,
            Command::Save(file) => self.save(file)?,
            Command::Run(path) => self.open_script(path).map(|()| Said::ScriptOpened)?,
            Command::Help(topic) => Said::Help(help::Page::on(topic)?),
            Command::Lang(lang) => {
                self.lang = lang.unwrap_or(self.lang);
                Said::Language
            }
            Command::More => {
                let none = || Failure::unavailable(t!("more-nothing"));
                let page = self.next_page.take().ok_or_else(none)?;
                self.next_page = page.next_page();
                Said::Page(page)
            }
            Command::Rust(code) => {
                let none = || Failure::unavailable(t!("rust-not-built"));
                let evaluate = self.rust.as_mut().ok_or_else(none)?;
                Said::Rust(evaluate(code, self.workspace.origin(), self.lang)?)
            }
            Command::Quit => {
                self.is_over = true;
                Said::Goodbye
            }
        };
        Ok(Response { said, news: self.tell_lesson(&Deed { command, done: None }) })
    }

    fn run_task(&mut self, command: &Command) -> Result<Response, Failure> {
        let task = inputs::task_of(command, &*self.store, &*self.cancel)?;
        let task = task.expect("a command about the puzzle");
        let reply = self.workspace.run(&task, &*self.cancel)?;
        let setting = Setting { has_enter_key: true, in_lesson: false };
        let next_page = view::screen(&reply, setting).tables().find_map(Table::next_page);
        // An explanation leaves the table that it explains open.
        if next_page.is_some() || !matches!(task, Task::Explain(_)) {
            self.next_page = next_page;
        }
        let news = self.tell_lesson(&Deed { command, done: Some((&task, &reply)) });
        Ok(Response { said: Said::Reply(reply), news })
    }
}
