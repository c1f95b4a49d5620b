//! A sitting with one puzzle: the walk, the search on show, and the commands still to run.

use super::groups::lessons;
use super::{Args, Outcome, Transcript, syntax};
use crate::puzzle::{Halt, Puzzle, Solver, State, Walk, builtin};
use crate::report::{Failure, FailureKind, Lang, Report, Table, Tone, t};
use crate::teach;
use crate::teach::bug::Planted;
use crate::teach::watch::Demo;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

/// Evaluates Rust for the `rust` command, given the command that loads the current puzzle.
pub type RustEvaluator = Box<dyn FnMut(&str, &str, Lang) -> Result<Report, Failure>>;

/// Text that is being run.
pub(super) struct Source {
    pub text: String,
    /// How many bytes of it have been run.
    pub done: usize,
    /// For a script: its name as typed, and its full path.
    pub file: Option<(String, PathBuf)>,
}

/// Runs commands. The REPL, scripts, the kernel and the notebooks all use this.
pub struct Session {
    pub(super) lang: Lang,
    /// The command that sets up the current puzzle.
    pub(super) origin: String,
    pub(super) walk: Walk,
    /// Answers by the true rules, for play and for checking.
    pub(super) truth: Rc<Solver>,
    pub(super) planted: Option<Planted>,
    pub(super) demo: Option<Demo>,
    /// The state that hints were last asked in, and how many.
    pub(super) hints: Option<(State, usize)>,
    /// What a bare Enter does.
    pub(super) repeat: Option<&'static str>,
    /// Each command's latest report on this puzzle.
    pub(super) reports: HashMap<&'static str, Report>,
    /// The latest command that was not an aside.
    pub(super) last: Option<&'static str>,
    /// Whether something else has been on screen since, so that `explain` must say what it means.
    pub(super) is_last_distant: bool,
    /// The origin and the walk that another puzzle or a lesson last replaced.
    pub(super) set_aside: Option<(String, Walk)>,
    /// The page that `more` shows.
    pub(super) next_page: Option<Table>,
    pub(super) sources: Vec<Source>,
    pub(super) watch: Rc<dyn Fn(usize) -> bool>,
    pub(super) course: lessons::Course,
    pub(super) rust: Option<RustEvaluator>,
    pub(super) seed: u64,
    pub(super) is_over: bool,
}

impl Default for Session {
    fn default() -> Self {
        Self::new(Lang::En)
    }
}

impl Session {
    /// Begins with three merchants, three servants and two seats.
    pub fn new(lang: Lang) -> Self {
        let puzzle = builtin::merchants(3, 3, 2);
        Self {
            lang,
            origin: "new 3 3 2".into(),
            walk: Walk::new(&puzzle),
            truth: Rc::new(Solver::new(&puzzle)),
            planted: None,
            demo: None,
            hints: None,
            repeat: None,
            reports: HashMap::new(),
            last: None,
            is_last_distant: false,
            set_aside: None,
            next_page: None,
            sources: Vec::new(),
            watch: Rc::new(|_| true),
            course: lessons::Course::default(),
            rust: None,
            seed: 0,
            is_over: false,
        }
    }

    /// Sets who hears how many states a long command has handled, and can stop it with `false`.
    pub fn set_watch(&mut self, watch: impl Fn(usize) -> bool + 'static) {
        self.watch = Rc::new(watch);
    }

    /// Sets what evaluates `rust CODE`.
    pub fn set_rust(&mut self, evaluator: RustEvaluator) {
        self.rust = Some(evaluator);
    }

    /// Sets the number from which `bug mystery` chooses. Without it, the choices repeat.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
        self.course.first_seed = seed;
    }

    /// The language of its reports.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// The puzzle, by its true rules.
    pub fn puzzle(&self) -> &Puzzle {
        self.walk.puzzle()
    }

    /// The crossings made by hand.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// What `states` and the searches ask: the true solver, or one with the planted bug.
    pub fn solver(&self) -> &Rc<Solver> {
        self.planted.as_ref().map_or(&self.truth, |planted| &planted.solver)
    }

    /// What every search but the breadth-first asks. A mistake in marking is no concern of theirs.
    pub(super) fn model_solver(&self) -> &Rc<Solver> {
        let planted = self.planted.as_ref().filter(|planted| planted.bug.is_in_model());
        planted.map_or(&self.truth, |planted| &planted.solver)
    }

    /// Marks a result that came from [`model_solver`](Self::model_solver).
    pub(super) fn flagged_by_model(&self, report: Report) -> Report {
        match &self.planted {
            Some(planted) if !planted.bug.is_in_model() && !planted.is_mystery => {
                report.line(Tone::Notice, t!("bug-elsewhere", name = planted.name()))
            }
            _ => self.flagged(report),
        }
    }

    /// Marks a result that came from [`solver`](Self::solver) if a bug had a hand in it.
    pub(super) fn flagged(&self, report: Report) -> Report {
        match &self.planted {
            Some(planted) => planted.flag(&self.truth, report),
            None => report,
        }
    }

    /// The name of the planted bug, for the prompt.
    pub fn bug_name(&self) -> Option<&'static str> {
        self.planted.as_ref().map(Planted::name)
    }

    /// Whether `quit` has been run.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The opening screen.
    pub fn welcome(&self) -> Report {
        teach::play::introduction(self.puzzle()).tip(t!("welcome"))
    }

    /// The command that a bare Enter on a terminal stands for, if any.
    pub fn on_enter(&mut self) -> Option<String> {
        lessons::on_enter(self).or(self.repeat.map(Into::into))
    }

    /// Runs commands, separated by `;` or line breaks, and returns all that came of them.
    pub fn run(&mut self, commands: &str) -> Transcript {
        Transcript(self.stream(commands).collect())
    }

    /// Runs commands one at a time, as the iterator is advanced. Those not reached are dropped.
    pub fn stream(&mut self, commands: &str) -> impl Iterator<Item = Outcome> + use<'_> {
        self.sources = vec![Source { text: commands.into(), done: 0, file: None }];
        self.is_over = false;
        std::iter::from_fn(|| self.run_next())
    }

    pub(super) fn run_next(&mut self) -> Option<Outcome> {
        loop {
            let source = self.sources.last_mut().filter(|_| !self.is_over)?;
            if source.done == source.text.len() {
                self.sources.pop();
                continue;
            }
            let at = source.done;
            let (typed, rest) = syntax::split_command(&source.text[at..], source.file.is_some());
            source.done = source.text.len() - rest.len();
            if typed.is_empty() {
                continue;
            }
            let typed = typed.to_owned();
            let result = self.execute(&typed).map_err(|failure| {
                self.note_failure(&failure);
                self.abandon_scripts(failure, at)
            });
            // `run` has nothing of its own to say: its script's commands speak.
            if !result.as_ref().is_ok_and(|report| report.blocks.is_empty()) {
                return Some(Outcome { typed, result, lang: self.lang });
            }
        }
    }

    /// Under a planted bug, running into a limit is a symptom for `explain` to speak about.
    fn note_failure(&mut self, failure: &Failure) {
        let planted = self.planted.as_ref().filter(|_| failure.kind == FailureKind::Limit);
        self.is_last_distant = planted.is_none();
        if let Some(planted) = planted {
            self.reports.insert("bug", planted.diagnosed(&self.truth, failure.report()));
            self.last = Some("bug");
        }
    }

    /// A script stops at its first failure, since what follows may depend on it. An interrupt
    /// stops everything.
    fn abandon_scripts(&mut self, mut failure: Failure, at: usize) -> Failure {
        if let Some(Source { text, file: Some((name, _)), .. }) = self.sources.last() {
            let before = &text[..at];
            let breaks = before.matches('\n').count().max(before.matches('\r').count());
            failure.message =
                t!("script-stopped", path = name, line = breaks + 1, cause = failure.message);
        }
        self.sources
            .retain(|source| source.file.is_none() && failure.kind != FailureKind::Interrupted);
        failure
    }

    fn execute(&mut self, typed: &str) -> Result<Report, Failure> {
        if !(self.watch)(0) {
            return Err(Halt::Interrupted.into());
        }
        if typed.len() > syntax::MAX_COMMAND_BYTES {
            return Err(syntax::too_long());
        }
        let (command, rest) = self.recognise(typed)?;
        let may_replace_walk =
            matches!(command.name, "new" | "load" | "lesson") && !lessons::is_on(self);
        let earlier = (may_replace_walk && self.walk.crossings() > 0)
            .then(|| (self.origin.clone(), self.walk.clone()));
        let is_plain_explain = command.name == "explain" && Args::new(command, rest).is_empty();
        let topic = self.last_report().filter(|_| is_plain_explain && self.is_last_distant);
        let topic = topic.map(|(name, _)| t!("explain-topic", command = name));
        let report = (command.run)(self, Args::new(command, rest))?;
        let turned = report.tables().find_map(Table::next_page);
        if !command.is_aside || turned.is_some() {
            self.next_page = turned;
        }
        if !command.is_aside {
            self.last = Some(command.name);
            self.is_last_distant = false;
            self.reports.remove("explain");
        }
        if !command.is_aside || command.name == "explain" {
            self.reports.insert(command.name, report.clone());
        }
        let report = lessons::observe(self, command, typed, report);
        let replaced = earlier.filter(|_| command.name != "lesson" || lessons::is_on(self));
        let notice =
            replaced.as_ref().map(|(_, walk)| t!("walk-set-aside", crossings = walk.crossings()));
        self.set_aside = replaced.or(self.set_aside.take());
        Ok(Report::default().lines(Tone::Tip, topic).and(report).lines(Tone::Tip, notice))
    }

    /// The report that `explain` and `export` mean, and the command that made it.
    pub(super) fn last_report(&self) -> Option<(&'static str, &Report)> {
        self.last.and_then(|name| Some((name, self.reports.get(name)?)))
    }

    /// Changes to another puzzle, which the command `origin` sets up, and introduces it.
    pub(super) fn begin(&mut self, puzzle: &Puzzle, origin: String) -> Report {
        self.origin = origin;
        self.walk = Walk::new(puzzle);
        self.truth = Rc::new(Solver::new(puzzle));
        self.hints = None;
        let bug = self.planted.take();
        self.plant(bug.as_ref().and_then(|bug| bug.moved_to(puzzle)));
        let notice = bug.map(|bug| match self.planted {
            Some(_) => t!("bug-still-on", name = bug.name()),
            None => t!("bug-dropped", name = bug.name()),
        });
        teach::play::introduction(puzzle).lines(Tone::Notice, notice)
    }

    /// Plants a bug or removes it, and forgets what was searched under the old model.
    pub(super) fn plant(&mut self, planted: Option<Planted>) {
        self.planted = planted;
        self.demo = None;
        self.repeat = None;
        self.reports.clear();
    }
}
