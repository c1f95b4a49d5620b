//! What is kept of a sitting, so that the next can take it up.

use super::Session;
use super::response::{Response, Said};
use crate::command::{self, Command, LessonName};
use crate::course::{Task, Workspace};
use crate::homework::Answers;
use crate::lesson::{Bookmark, Opened};
use crate::report::{Failure, FailureKind, Text, t};
use crate::search::Cancel;
use crate::store::require_format;
use serde_json::{Value, json};

const FORMAT: u64 = 1;

/// The command that sets a puzzle up, then one for each move.
type Script = Vec<String>;

/// The puzzle, the walks, the place in a lesson, and the answers to homework.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    walk: Script,
    /// Oldest first.
    set_aside: Vec<Script>,
    lesson: Option<(LessonName, Bookmark)>,
    answers: Vec<Answers>,
}

impl Snapshot {
    /// Whether there is nothing in it to come back to.
    pub fn is_empty(&self) -> bool {
        self.has_nothing_to_resume() && self.answers.is_empty()
    }

    pub(crate) fn has_nothing_to_resume(&self) -> bool {
        self.lesson.is_none() && self.set_aside.iter().chain([&self.walk]).all(|it| it.len() < 2)
    }

    /// It as a JSON object, which states its format.
    pub fn to_json(&self) -> String {
        let lesson = self.lesson.as_ref().map(|(name, place)| {
            let name = match name {
                LessonName::Number(number) => json!(number),
                LessonName::Word(path) | LessonName::File(path) => json!(path),
            };
            json!({
                "name": name,
                "step": place.step + 1,
                "commands_done": place.commands_done,
                "presenting": place.is_presenting,
            })
        });
        let (walk, set_aside) = (&self.walk, &self.set_aside);
        let answers: String = self.answers.iter().map(Answers::to_string).collect();
        json!({ "format": FORMAT, "walk": walk, "set_aside": set_aside, "lesson": lesson, "answers": answers })
            .to_string()
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    pub fn from_json(text: &str) -> Result<Self, Failure> {
        let all: Value = serde_json::from_str(text).map_err(|_| damaged())?;
        require_format(all["format"].as_u64(), FORMAT)?;
        Self::from_value(&all).ok_or_else(damaged)
    }

    fn from_value(all: &Value) -> Option<Self> {
        let count = |value: &Value| usize::try_from(value.as_u64()?).ok();
        let lesson = match &all["lesson"] {
            Value::Null => None,
            lesson => {
                let file = lesson["name"].as_str().map(|path| LessonName::File(path.into()));
                let place = Bookmark {
                    step: count(&lesson["step"])?.checked_sub(1)?,
                    commands_done: count(&lesson["commands_done"])?,
                    is_presenting: lesson["presenting"].as_bool()?,
                };
                Some((file.or(count(&lesson["name"]).map(LessonName::Number))?, place))
            }
        };
        let walk = serde_json::from_value(all["walk"].clone()).ok()?;
        let set_aside = serde_json::from_value(all["set_aside"].clone()).ok()?;
        let answers =
            Answers::all_in(all["answers"].as_str().unwrap_or_default()).flatten().collect();
        Some(Self { walk, set_aside, lesson, answers })
    }

    /// Says what `resume` would bring back.
    pub(super) fn offer(&self) -> Text {
        match &self.lesson {
            Some((name, place)) => {
                let name: Text = match name {
                    LessonName::Number(number) => (*number).into(),
                    LessonName::Word(path) | LessonName::File(path) => path.into(),
                };
                t!("resume-lesson", name = name, step = place.step + 1)
            }
            None => t!("resume-walk", moves = self.walk.len().saturating_sub(1)),
        }
    }
}

fn damaged() -> Failure {
    FailureKind::File.because(t!("resume-damaged"))
}

/// The workspace that a script leaves. Nothing in it can touch a file.
fn replayed(script: &Script, seed: u64, cancel: Cancel) -> Result<Workspace, Failure> {
    let mut workspace = Workspace::new(seed);
    for line in script {
        let command = command::parse(line)?.or_else(|| command::bare_move(line));
        let Some(Command::Task(task)) = command else { return Err(damaged()) };
        workspace.run(&task, cancel)?;
    }
    Ok(workspace)
}

impl Session {
    /// What there is to keep of this sitting.
    pub fn snapshot(&self) -> Snapshot {
        let lesson = self.progress.as_ref().and_then(|progress| {
            // The next sitting may begin in another folder.
            let name = match &progress.lesson.name {
                LessonName::File(path) => {
                    LessonName::File(self.store.canonical(path.as_ref()).display().to_string())
                }
                name => name.clone(),
            };
            Some((name, progress.bookmark().filter(|_| !progress.is_over())?))
        });
        let set_aside = self.workspace.scripts_set_aside();
        let answers = self.desk.kept.clone();
        let own = Snapshot { walk: self.workspace.script(), set_aside, lesson, answers };
        // Homework alone does not take the earlier sitting off offer.
        match self.offered.clone().filter(|_| own.has_nothing_to_resume() && !own.is_empty()) {
            Some(earlier) => Snapshot { answers: own.answers, ..earlier },
            None => own,
        }
    }

    /// Lets `resume` bring an earlier sitting back, as the opening screen then says.
    ///
    /// Its answers to homework need no `resume`: beginning the same homework finds them.
    pub fn offer(&mut self, mut earlier: Snapshot) {
        earlier.answers.drain(..).for_each(|answers| self.desk.keep(answers));
        self.offered = Some(earlier).filter(|earlier| !earlier.is_empty());
    }

    /// Any walk of this sitting is set aside, and none is lost.
    pub(super) fn resume(&mut self) -> Result<Response, Failure> {
        let none = || Failure::unavailable(t!("resume-nothing"));
        let earlier = self.offered.clone().ok_or_else(none)?;
        let cancel = self.cancel.clone();
        let replay = |script| replayed(script, self.seed, &*cancel);
        // A walk that is past a limit must not cost the others.
        let is_lost = |replayed: &Result<_, Failure>| {
            replayed.as_ref().is_err_and(|why| why.kind == FailureKind::Limit)
        };
        let set_aside = earlier.set_aside.iter().map(replay).filter(|replayed| !is_lost(replayed));
        let set_aside = set_aside.collect::<Result<Vec<_>, _>>()?;
        let latest = replay(&earlier.walk)?;
        // A lesson whose file has gone must not cost the walk.
        let lesson = earlier.lesson.map(|(name, place)| (Opened::open(&name, &self.store), place));

        self.offered = None;
        for workspace in set_aside {
            self.workspace.replace(workspace);
        }
        let started = lesson.map(|(lesson, place)| self.start_lesson(lesson?, place));
        let (news, problem) = match started.transpose() {
            Ok(response) => (response.and_then(|response| response.news), None),
            Err(failure) => (None, Some(failure.message)),
        };
        if news.is_none() {
            self.progress = None;
        }
        // The lesson's own search and planted bug are kept, if the puzzle is still its own.
        if news.is_some() && self.workspace.origin() == latest.origin() {
            self.workspace.adopt_walk(latest.walk().clone());
        } else {
            self.workspace.replace(latest);
        }
        let position = self.workspace.run(&Task::Show, &*cancel)?;
        Ok(Response { said: Said::Resumed(position, problem), news })
    }
}
