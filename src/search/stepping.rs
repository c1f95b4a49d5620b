//! What all the searches have in common: one step at a time, until an answer or a limit.

use std::fmt;

/// Where a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is more to try.
    Running,
    /// It has reached a goal.
    Found,
    /// There is nothing left to try.
    Exhausted,
}

/// Why work ended without an answer. Neither says that there is no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    /// It went past this limit.
    Limit(usize),
    /// The [`Watch`] said to stop.
    Interrupted,
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Limit(limit) => write!(f, "stopped at the limit of {limit}"),
            Self::Interrupted => write!(f, "interrupted"),
        }
    }
}

impl std::error::Error for Stopped {}

/// Told now and then how many states have been handled. Returns false to interrupt.
pub type Watch<'a> = &'a dyn Fn(usize) -> bool;

/// How far a search may go.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The most [`Search::effort`] to spend.
    pub limit: usize,
    /// Who can interrupt.
    pub watch: Watch<'a>,
}

impl<'a> Budget<'a> {
    /// A limit, and nobody watching.
    pub fn limited(limit: usize) -> Self {
        Self { limit, watch: &|_| true }
    }

    /// As much as a [`Tree`](super::Tree) can hold, unless `watch` interrupts.
    pub fn watched(watch: Watch<'a>) -> Self {
        Self { limit: i32::MAX as usize, watch }
    }

    /// Fails past the limit. Asks the watch on every 1024th `step`, so that asking costs nothing.
    #[inline]
    pub fn check(&self, step: usize, effort: usize) -> Result<(), Stopped> {
        if effort > self.limit {
            Err(Stopped::Limit(self.limit))
        } else if step % 1024 == 1023 && !(self.watch)(effort) {
            Err(Stopped::Interrupted)
        } else {
            Ok(())
        }
    }
}

/// A search that can be watched.
pub trait Search {
    /// The problem's states.
    type State;

    /// Does the smallest piece of work that is worth showing.
    fn step(&mut self);

    /// Where it stands.
    fn status(&self) -> Status;

    /// How many steps it has made.
    fn steps(&self) -> usize;

    /// How many states it has taken up, the goal included.
    fn expanded(&self) -> usize {
        self.steps()
    }

    /// How many states have entered the frontier.
    fn effort(&self) -> usize;

    /// The most states that ever stood in the frontier together.
    fn largest_frontier(&self) -> usize;

    /// The states from start to goal, once the status is [`Status::Found`].
    fn plan(&self) -> Option<Vec<Self::State>>;

    /// Steps until `steps` steps have been made in all, or the search has an answer.
    fn run_to(&mut self, steps: usize, budget: Budget) -> Result<Status, Stopped> {
        while self.status() == Status::Running && self.steps() < steps {
            budget.check(self.steps(), self.effort())?;
            self.step();
        }
        Ok(self.status())
    }

    /// Steps until the search has an answer.
    fn run(&mut self, budget: Budget) -> Result<Status, Stopped> {
        self.run_to(usize::MAX, budget)
    }
}
