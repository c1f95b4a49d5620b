//! What is to be exported: the last reply, or the one named.

use super::Export;
use crate::course::Shows;
use crate::course::solutions::Page;
use crate::course::{Finding, Reply, Task};
use crate::puzzle::Plan;
use crate::report::{Failure, Text, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// Nothing was named.
    Last,
    /// This task's reply.
    Of(Task),
    /// A command named without its words: as it was last asked for, or else as this task.
    Latest(Task),
    /// The plan last shown, or else a finished walk, or else a best plan.
    Plan,
    Best,
    Walk,
    Replay,
    /// The model, a best plan and a figure.
    Paper,
}

pub(super) enum Chosen {
    Reply(Reply),
    Plan(Plan),
}

impl Export<'_> {
    /// Whether the subject is the search that is being stepped.
    pub(super) fn is_of_search(&self) -> bool {
        match self.subject {
            Subject::Last => {
                self.workspace.last().is_some_and(|(_, reply)| reply.advances_search())
            }
            subject => *subject == Subject::Replay,
        }
    }

    /// The subject, and what to call it.
    pub(super) fn resolve(&self) -> Result<(Chosen, Text), Failure> {
        let (workspace, cancel) = (self.workspace, self.cancel);
        let task = match (self.subject, workspace.last()) {
            (Subject::Last, Some((task, reply))) => {
                let whole = match &*reply.finding {
                    // The screen holds one page of the plans.
                    Finding::Plans(page) => workspace.plans(page.is_simple(), Page::All, cancel)?,
                    _ => reply.clone(),
                };
                return Ok((Chosen::Reply(whole), t!("export-result", command = task.name())));
            }
            (Subject::Last, None) => &Task::Show,
            (Subject::Latest(Task::Graph(_)), Some((last @ Task::Graph(_), _))) => last,
            // A search may have begun since a graph was drawn, and a matrix is not one row of a power.
            (Subject::Of(task) | Subject::Latest(task @ (Task::Graph(_) | Task::Matrix(_))), _) => {
                task
            }
            (Subject::Latest(task), _) => workspace.latest_like(task).unwrap_or(task),
            _ => {
                let (plan, what) =
                    self.route()?.ok_or_else(|| Failure::unavailable(t!("export-no-plan")))?;
                return Ok((Chosen::Plan(plan), what));
            }
        };
        Ok((
            Chosen::Reply(workspace.ask(task, cancel)?),
            t!("export-result", command = task.name()),
        ))
    }

    /// The plan that goes with the subject, if there is one, and what to call it.
    pub(super) fn route(&self) -> Result<Option<(Plan, Text)>, Failure> {
        let (workspace, model) = (self.workspace, self.workspace.model());
        let best = || {
            let solution = workspace.solver().solve(self.cancel);
            solution.map(|found| found.plan.clone().map(|plan| (plan, "solve")))
        };
        let shown = workspace.last().and_then(|(task, reply)| {
            let plan = reply.plan()?;
            let is_whole =
                plan.state(0) == model.start() && model.is_goal(&plan.state(plan.moves()));
            let is_walk = matches!(task, Task::History | Task::Lattice { is_best: false, .. });
            let is_meant = is_whole || (*self.subject == Subject::Last && plan.moves() > 0);
            is_meant.then(|| (plan.clone(), if is_walk { "walk" } else { task.name() }))
        });
        let route = match (self.subject, shown) {
            (
                Subject::Best
                | Subject::Of(Task::Graph(Some(Shows::Best)) | Task::Lattice { is_best: true, .. }),
                _,
            ) => best()?,
            (Subject::Walk | Subject::Of(Task::Graph(Some(Shows::Walk))), _) => {
                Some((workspace.walk().plan(), "walk"))
            }
            (_, Some(shown)) => Some(shown),
            (_, None) if workspace.walk().is_solved() => Some((workspace.walk().plan(), "walk")),
            (_, None) => best()?,
        };
        Ok(route.map(|(plan, source)| {
            let what = t!(model => "export-route", source = source, moves = plan.moves());
            (plan, what)
        }))
    }
}
