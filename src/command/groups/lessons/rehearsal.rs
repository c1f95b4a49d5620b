//! A lesson's own commands, run out of sight. They say what the student should be seeing, and they
//! set the stage for any step.

use super::opened::{Opened, Reach, reach};
use crate::command::Session;
use crate::puzzle::Walk;
use crate::report::{Failure, FailureKind, Report};
use std::collections::HashMap;

/// A fresh session that speaks and is interrupted as `host` is.
pub fn understudy(host: &Session, seed: u64) -> Session {
    Session { watch: host.watch.clone(), seed, ..Session::new(host.lang) }
}

/// The result of the last of some commands, or of the first that fails.
pub fn perform(session: &mut Session, commands: &str) -> Result<Report, Failure> {
    session.stream(commands).try_fold(Report::default(), |_, outcome| outcome.result)
}

pub struct Rehearsal {
    seed: u64,
    /// A session that has run the first `played` commands.
    stage: Option<Box<Session>>,
    played: usize,
    /// The last one's report, if it could be run.
    latest: Option<Report>,
    /// The student's own way to each goal, by the number of commands that it stands in for.
    walks: HashMap<usize, Walk>,
}

impl Rehearsal {
    pub fn new(seed: u64) -> Self {
        Self { seed, stage: None, played: 0, latest: None, walks: HashMap::new() }
    }

    /// The session after the first `count` commands. Only an interrupt makes this fail.
    fn after(
        &mut self,
        opened: &Opened,
        count: usize,
        host: &Session,
    ) -> Result<&mut Box<Session>, Failure> {
        let mut stage = match self.stage.take() {
            Some(stage) if self.played <= count => stage,
            _ => {
                self.played = 0;
                Box::new(understudy(host, self.seed))
            }
        };
        for typed in &opened.commands[self.played..count] {
            (stage.lang, stage.watch) = (host.lang, host.watch.clone());
            let result = (reach(typed) == Reach::Inside).then(|| perform(&mut stage, typed));
            self.latest = match result {
                Some(Err(failure)) if failure.kind == FailureKind::Interrupted => {
                    return Err(failure);
                }
                result => result.and_then(Result::ok),
            };
            self.played += 1;
            if let Some(walk) = self.walks.get(&self.played) {
                stage.walk = walk.clone();
            }
        }
        Ok(self.stage.insert(stage))
    }

    /// What the lesson's command of this index shows, if it can be run out of sight.
    pub fn report(&mut self, opened: &Opened, index: usize, host: &Session) -> Option<&Report> {
        self.after(opened, index + 1, host).ok()?;
        self.latest.as_ref()
    }

    /// Takes the host's walk in place of the first `count` commands', if it is of the same puzzle.
    pub fn adopt(&mut self, opened: &Opened, count: usize, host: &Session) -> bool {
        let Ok(stage) = self.after(opened, count, host) else { return false };
        let is_same = stage.origin == host.origin && stage.bug_name() == host.bug_name();
        if is_same {
            stage.walk = host.walk.clone();
            self.walks.insert(count, host.walk.clone());
        }
        is_same
    }

    /// Leaves `host` as the first `count` commands would, or on failure as it was.
    pub fn set_stage(
        &mut self,
        opened: &Opened,
        count: usize,
        host: &mut Session,
    ) -> Result<(), Failure> {
        self.after(opened, count, host)?;
        let stage = *self.stage.take().expect("the stage has just been set");
        *host = Session {
            lang: host.lang,
            watch: host.watch.clone(),
            sources: std::mem::take(&mut host.sources),
            course: std::mem::take(&mut host.course),
            rust: host.rust.take(),
            set_aside: host.set_aside.take(),
            is_last_distant: true,
            ..stage
        };
        Ok(())
    }
}
