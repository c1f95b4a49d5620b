//! `lesson check`: runs a lesson out of sight, and holds its claims against the results.

use super::opened::{Opened, Reach, in_file, reach};
use super::rehearsal::{perform, understudy};
use super::screens;
use crate::command::Session;
use crate::report::{Failure, FailureKind, List, Report, Text, Tone, t};
use crate::teach::lesson::{Condition, Step, Task, at_line};

#[derive(Default)]
struct Tally {
    facts: usize,
    questions: usize,
    /// Steps whose answer no fact bears out, from 1.
    unproved: Vec<usize>,
    /// Steps that do not fit a screen, from 1.
    tall: Vec<usize>,
    /// Commands that reach outside the session, and were not run.
    outside: Vec<String>,
}

pub fn audit(opened: &Opened, host: &Session) -> Result<Report, Failure> {
    let tally = replay(opened, host).map_err(|failure| match failure.kind {
        FailureKind::Interrupted => failure,
        _ => in_file(&opened.call, failure),
    })?;
    let listed = |steps: &[usize]| {
        (!steps.is_empty())
            .then(|| Text::abridged(t!("list-comma"), List::from_iter(steps.to_vec()), 20))
    };
    let (steps, commands) = (opened.spans.len(), opened.commands.len() - tally.outside.len());
    let verdict = t!("lesson-checked", steps = steps, commands = commands, facts = tally.facts);
    Ok(Report::default()
        .line(Tone::Good, verdict)
        .lines(Tone::Notice, listed(&tally.unproved).map(|at| t!("lesson-unproved", steps = at)))
        .lines(Tone::Notice, listed(&tally.tall).map(|at| t!("lesson-tall", steps = at)))
        .lines(Tone::Notice, tally.outside.iter().map(|it| t!("lesson-not-run", command = it)))
        .field("steps", steps)
        .field("commands", commands)
        .field("questions", tally.questions)
        .field("facts", tally.facts)
        .field("unproved", tally.unproved.len())
        .field("too_tall", tally.tall.len())
        .field("not_run", tally.outside.len()))
}

fn replay(opened: &Opened, host: &Session) -> Result<Tally, Failure> {
    let mut stage = understudy(host, host.seed);
    let (mut tally, mut latest) = (Tally::default(), Report::default());
    for (at, step) in opened.lesson(host.lang).steps.iter().enumerate() {
        for typed in &opened.commands[opened.spans[at].clone()] {
            match reach(typed) {
                Reach::Inside => latest = run(&mut stage, typed, step.line)?,
                _ => tally.outside.push(typed.clone()),
            }
        }
        if let Task::Run { goal, .. } = &step.task {
            goal.iter().try_for_each(|condition| require(condition, &latest, step.line))?;
        }
        let is_proved = check_facts(step, &latest, host)?;
        tally.facts += step.facts.iter().map(|fact| fact.conditions.len()).sum::<usize>();
        if matches!(step.task, Task::Answer(_)) {
            tally.questions += 1;
            tally.unproved.extend((!is_proved).then_some(at + 1));
        }
        let screen = screens::passage(opened, at, host.lang).say(t!("lesson-go-on"));
        tally.tall.extend((!screens::fits(&screen, host.lang)).then_some(at + 1));
    }
    Ok(tally)
}

/// Checks a step's facts, and says whether one of them bears out its answer.
fn check_facts(step: &Step, latest: &Report, host: &Session) -> Result<bool, Failure> {
    let mut is_proved = false;
    for fact in &step.facts {
        let report = match fact.script.as_str() {
            "" => latest.clone(),
            script => run(&mut understudy(host, host.seed), script, fact.line)?,
        };
        for mut condition in fact.conditions.iter().cloned() {
            if let Task::Answer(question) = &step.task {
                is_proved |= condition.fill_in(&question.answers[0]);
            }
            require(&condition, &report, fact.line)?;
        }
    }
    Ok(is_proved)
}

fn run(stage: &mut Session, commands: &str, line: usize) -> Result<Report, Failure> {
    perform(stage, commands).map_err(|Failure { kind, message }| match kind {
        FailureKind::Interrupted => kind.because(message),
        _ => at_line(line, t!("lesson-fails", command = Text::quoting(commands), cause = message)),
    })
}

fn require(condition: &Condition, report: &Report, line: usize) -> Result<(), Failure> {
    let (path, value) = (Text::quoting(&condition.path), Text::quoting(&condition.value));
    let cause = match condition.found_in(report) {
        _ if condition.holds(report) => return Ok(()),
        Some(found) => {
            t!("lesson-untrue", path = path, value = value, found = Text::quoting(&found))
        }
        None => {
            let names = Text::join(t!("list-comma"), report.fields.iter().map(|(name, _)| *name));
            t!("lesson-no-field", path = path, names = names)
        }
    };
    Err(at_line(line, cause))
}
