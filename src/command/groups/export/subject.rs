//! What is to be exported: the last result, or the one named.

use crate::command::groups::pictures;
use crate::command::{Args, Session, table};
use crate::puzzle::Plan;
use crate::report::{Failure, Field, Report, Text, Tone, t};
use crate::teach::solutions::{self, Page};
use crate::teach::{notation, plans, states};

/// The commands after which the last result is the search on show.
const SEARCHES: [&str; 6] = ["bfs", "dfs", "ucs", "astar", "step", "back"];

#[derive(Clone, PartialEq, Eq)]
pub enum Subject {
    /// Nothing was named.
    Last,
    /// A command's result, and the words that were given for it.
    Command(&'static str, String),
    Plan,
    Best,
    Walk,
    Replay,
}

/// A plan, and what to call it.
pub struct Route {
    pub plan: Plan,
    pub what: Text,
}

impl Subject {
    /// Takes the name of a result, if one is next. Commands go by any of their names.
    pub fn take(args: &mut Args) -> Result<Self, Failure> {
        if pictures::take_walk(args) {
            return Ok(Self::Walk);
        }
        let named =
            args.take_as(|word| match (word, table::find(word).map(|command| command.name)) {
                ("plan" | "方案", _) => Some(Self::Plan),
                ("best", _) => Some(Self::Best),
                ("replay" | "回放", _) => Some(Self::Replay),
                ("scene" | "场景", _) => Some(Self::Command("show", String::new())),
                ("lattice", _) => Some(Self::Command("plot", String::new())),
                (_, Some("solve")) => Some(Self::Best),
                (_, Some("history")) => Some(Self::Walk),
                (
                    _,
                    Some(
                        name @ ("plot" | "grid" | "graph" | "states" | "matrix" | "sweep" | "show"),
                    ),
                ) => Some(Self::Command(name, String::new())),
                _ => None,
            });
        if named == Some(Self::Plan) && args.take("best") {
            return Ok(Self::Best);
        }
        let Some(Self::Command(name, _)) = named else { return Ok(named.unwrap_or(Self::Last)) };
        let mut words = Vec::new();
        while let Some(word) = args.take_as(|word| (word != "overwrite").then(|| word.to_owned())) {
            words.push(word);
        }
        Ok(Self::Command(name, notation::normalise(&words.join(" "))))
    }

    /// The command whose result is meant, if it is a command's.
    pub fn command(&self, session: &Session) -> Option<&'static str> {
        match self {
            Self::Last => Some(session.last_report().map_or("show", |(name, _)| name)),
            Self::Command(name, _) => Some(name),
            _ => None,
        }
    }

    /// Whether it is the search on show.
    pub fn is_search(&self, session: &Session) -> bool {
        let follows_search = self.command(session).is_some_and(|name| SEARCHES.contains(&name));
        *self == Self::Replay || (follows_search && session.demo.is_some())
    }

    /// The result, and what to call it.
    pub fn report(&self, session: &mut Session) -> Result<(Report, Text), Failure> {
        let Some(name) = self.command(session) else {
            let route =
                self.route(session)?.ok_or_else(|| Failure::unavailable(t!("export-no-plan")))?;
            return Ok((route.report(session), route.what));
        };
        let report = match (self, session.reports.get(name)) {
            (Self::Command(_, words), _) if !words.is_empty() => run(session, name, words)?,
            // The walk or the search may have moved on since these were drawn.
            (Self::Command("plot" | "grid" | "graph" | "show", _), earlier) => {
                let is_current = name != "graph" || session.last == Some("graph");
                let shows = match earlier.and_then(|report| report.get("shows")) {
                    Some(Field::Name(shows)) if is_current && shows != "search" => shows.clone(),
                    _ => String::new(),
                };
                run(session, name, &shows)?
            }
            // Not one row of a power of it.
            (Self::Command("matrix", _), _) => run(session, name, "")?,
            // The screen holds one page of the plans.
            (_, Some(page)) if name == "solutions" => {
                let is_simple = page.get("lengths").is_some();
                let list = if is_simple { solutions::loop_free } else { solutions::best };
                session.flagged_by_model(list(session.model_solver(), Page::All, &*session.watch)?)
            }
            (_, Some(report)) => report.clone(),
            (_, None) => run(session, name, "")?,
        };
        Ok((report, t!("export-result", command = name)))
    }

    /// The plan meant: the one last shown, or else a finished walk, or else a best plan.
    pub fn route(&self, session: &Session) -> Result<Option<Route>, Failure> {
        let best = || {
            let solution = session.solver().solve(&*session.watch);
            solution.map(|found| found.plan.clone().map(|plan| Route::new(plan, "solve")))
        };
        let walked = || Route::new(session.walk.plan(), "walk");
        let shown = session.last_report().filter(|(name, _)| *name != "check").and_then(
            |(name, report)| {
                let plan = report.plan.clone()?;
                let is_whole = plan.state(0) == session.puzzle().start()
                    && plan.state(plan.crossings()) == session.puzzle().goal();
                let is_walk =
                    matches!(report.get("shows"), Some(Field::Name(shows)) if shows == "walk");
                let is_meant = is_whole || (*self == Self::Last && plan.crossings() > 0);
                is_meant.then(|| Route::new(plan, if is_walk { "walk" } else { name }))
            },
        );
        Ok(match (self, shown) {
            (Self::Walk, _) => Some(walked()),
            (Self::Best, _) => best()?,
            (_, Some(shown)) => Some(shown),
            (_, None) if session.walk.is_solved() => Some(walked()),
            (_, None) => best()?,
        })
    }
}

/// Runs a command for its report alone: it does not become the last result.
pub fn run(session: &mut Session, name: &str, words: &str) -> Result<Report, Failure> {
    let command = table::find(name).expect("export names only commands that exist");
    (command.run)(session, Args::new(command, words))
}

impl Route {
    pub fn new(plan: Plan, source: &str) -> Self {
        let what = t!("export-route", source = source, crossings = plan.crossings());
        Self { plan, what }
    }

    fn report(&self, session: &Session) -> Report {
        let by = plans::measure(session.puzzle());
        let headline = t!(
            "export-plan-heading",
            by = by,
            crossings = self.plan.crossings(),
            cost = self.plan.cost()
        );
        Report::headed(headline)
            .table(plans::table(&self.plan))
            .say(states::legend(session.puzzle()))
            .lines(Tone::Notice, pictures::caveat(session))
            .and(plans::facts(&self.plan))
    }
}
