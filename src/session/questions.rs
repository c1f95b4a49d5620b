//! `quiz`, and a student's side of `homework`.

use super::Session;
use super::response::Said;
use crate::command::{Destination, HomeworkCommand, QuizCommand};
use crate::homework::screens::QuizNews;
use crate::homework::{Answers, Assignment, Homework, Question, StudentId, Topic};
use crate::report::{Failure, FailureKind, t};
use std::rc::Rc;

/// The most sets of answers that are kept between sittings.
const MAX_KEPT: usize = 50;

/// The questions that a sitting is working on.
#[derive(Default)]
pub(super) struct Desk {
    activity: Activity,
    /// How many practice questions have been asked.
    asked: u64,
    /// The latest answers to each homework that has been begun, oldest first.
    pub kept: Vec<Answers>,
}

#[derive(Default)]
enum Activity {
    #[default]
    None,
    /// `topic` is the one that was asked for, if any was.
    Practice {
        question: Question,
        topic: Option<Topic>,
        is_open: bool,
    },
    Homework(Assignment),
}

impl Desk {
    pub(super) fn has_open_question(&self) -> bool {
        match &self.activity {
            Activity::None => false,
            Activity::Practice { is_open, .. } => *is_open,
            Activity::Homework(attempt) => attempt.open.is_some(),
        }
    }

    pub(super) fn has_homework(&self) -> bool {
        matches!(self.activity, Activity::Homework(_))
    }

    /// Puts the question away. A homework's answers stay.
    pub(super) fn close(&mut self) {
        match &mut self.activity {
            Activity::Homework(attempt) => attempt.open = None,
            activity => *activity = Activity::None,
        }
    }

    pub(super) fn keep(&mut self, answers: Answers) {
        self.kept.retain(|kept| !kept.is_version_of(&answers));
        self.kept.push(answers);
        self.kept.drain(..self.kept.len().saturating_sub(MAX_KEPT));
    }

    fn attempt(&mut self) -> Result<&mut Assignment, Failure> {
        match &mut self.activity {
            Activity::Homework(attempt) => Ok(attempt),
            _ => Err(Failure::unavailable(t!("homework-none"))),
        }
    }

    /// Changes the attempt, and keeps its answers.
    fn work(
        &mut self,
        change: impl FnOnce(&mut Assignment) -> Result<Option<usize>, Failure>,
    ) -> Result<QuizNews, Failure> {
        let attempt = self.attempt()?;
        let (kept, attempt) = (change(attempt)?, attempt.clone());
        self.keep(attempt.answers.clone());
        Ok(QuizNews::Working { attempt, kept })
    }

    pub(super) fn answer(&mut self, given: &str) -> Result<QuizNews, Failure> {
        if let Activity::Practice { question, is_open, .. } = &mut self.activity {
            let grade = question.grade(given)?;
            *is_open = false;
            return Ok(QuizNews::Answered(question.clone(), Some(grade)));
        }
        self.work(|attempt| attempt.answer(given).map(Some))
    }
}

impl Session {
    /// The homework that is being answered.
    #[cfg(feature = "page")]
    pub(crate) fn attempt(&self) -> Option<&Assignment> {
        match &self.desk.activity {
            Activity::Homework(attempt) => Some(attempt),
            _ => None,
        }
    }

    #[cfg(feature = "page")]
    pub(crate) fn awaits_answer(&self) -> bool {
        self.desk.has_open_question()
    }

    pub(super) fn quiz(&mut self, command: &QuizCommand) -> Result<Said, Failure> {
        let news = match (command, &mut self.desk.activity) {
            (QuizCommand::List, _) => QuizNews::Topics,
            (QuizCommand::Ask(name), _) => {
                self.ask(name.as_deref().map(Topic::named).transpose().map_err(Failure::syntax)?)
            }
            (QuizCommand::Next, &mut Activity::Practice { topic, .. }) => self.ask(topic),
            (QuizCommand::Next, _) => self.ask(None),
            (QuizCommand::Leave, _) => {
                self.desk.close();
                QuizNews::Left
            }
            (QuizCommand::Skip, Activity::Practice { question, is_open, .. }) => {
                *is_open = false;
                QuizNews::Answered(question.clone(), None)
            }
            (QuizCommand::Watch, Activity::Practice { question, is_open, .. }) => {
                *is_open = false;
                self.queue.push(question.watch());
                return Ok(Said::ScriptOpened);
            }
            _ => return Err(Failure::unavailable(t!("quiz-none"))),
        };
        Ok(Said::Questions(news))
    }

    fn ask(&mut self, topic: Option<Topic>) -> QuizNews {
        self.desk.asked += 1;
        let seed = format!("practice {} {}", self.seed, self.desk.asked);
        let question = Question::new(topic.unwrap_or_else(|| Topic::any(&seed)), 1, &seed);
        self.desk.activity =
            Activity::Practice { question: question.clone(), topic, is_open: true };
        QuizNews::Asked(question)
    }

    pub(super) fn homework(&mut self, command: &HomeworkCommand) -> Result<Said, Failure> {
        use HomeworkCommand::*;
        Ok(Said::Questions(match command {
            Begin { file, id, name } => self.begin(file, id, name)?,
            Overview => QuizNews::Overview(self.desk.attempt()?.clone()),
            &Question(number) => self.desk.work(|attempt| attempt.go_to(number).map(|()| None))?,
            Next => self.desk.work(|attempt| {
                attempt.go_on();
                Ok(None)
            })?,
            Name(name) => self.desk.work(|attempt| {
                attempt.answers.set_name(name);
                Ok(None)
            })?,
            Text => QuizNews::HandIn(self.desk.attempt()?.clone(), None),
            Save(file) => self.save_answers(file)?,
            Open(path) => self.open_answers(path)?,
            Leave => {
                self.desk.close();
                QuizNews::Left
            }
            #[cfg(not(feature = "office"))]
            Key(_) | Sheets(_) | Mark(_) => {
                return Err(Failure::unavailable(t!("homework-not-built")));
            }
            #[cfg(feature = "office")]
            Key(teaching) => self.print_sheets(teaching, true)?,
            #[cfg(feature = "office")]
            Sheets(teaching) => self.print_sheets(teaching, false)?,
            #[cfg(feature = "office")]
            Mark(teaching) => self.mark_class(teaching)?,
        }))
    }

    fn begin(&mut self, file: &str, id: &str, name: &str) -> Result<QuizNews, Failure> {
        let homework = Homework::open(file, &*self.store)?;
        let blank = Answers::blank(&homework, StudentId::new(id)?, self.lang);
        let earlier = self.desk.kept.iter().find(|kept| kept.is_version_of(&blank));
        let mut answers = earlier.cloned().unwrap_or(blank);
        if !name.is_empty() {
            answers.set_name(name);
        }
        self.desk.activity = Activity::Homework(Assignment::new(Rc::new(homework), answers));
        self.desk.work(|_| Ok(None))
    }

    /// The answers in a file, if they are a version of these.
    fn saved_version(&self, path: &str, own: &Answers) -> Result<Answers, Failure> {
        let text = self.store.text(path)?;
        let found = Answers::all_in(&text).flatten().find(|saved| saved.is_version_of(own));
        found.ok_or_else(|| {
            FailureKind::File.because(t!(
                "homework-not-yours",
                path = path,
                id = own.id.to_string()
            ))
        })
    }

    fn save_answers(&mut self, file: &Destination) -> Result<QuizNews, Failure> {
        let attempt = self.desk.attempt()?.clone();
        self.store.save(&file.path, attempt.answers.to_string().as_bytes(), file.overwrite)?;
        Ok(QuizNews::HandIn(attempt, Some(file.path.clone())))
    }

    /// Takes the file's answers for the questions that have none yet.
    fn open_answers(&mut self, path: &str) -> Result<QuizNews, Failure> {
        let own = self.desk.attempt()?.answers.clone();
        let mut answers = self.saved_version(path, &own)?;
        answers.given.extend(own.given);
        answers.revision = answers.revision.saturating_add(own.revision);
        if !own.name.is_empty() {
            answers.name = own.name;
        }
        self.desk.work(|attempt| {
            (attempt.answers, attempt.open) = (answers, None);
            attempt.go_on();
            Ok(None)
        })
    }
}
