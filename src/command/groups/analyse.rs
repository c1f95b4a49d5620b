//! `matrix`, `sweep` and `bug`.

use crate::command::table::Command;
use crate::command::{Args, Session};
use crate::report::{Failure, Report, Text, Tone, t};
use crate::teach::bug::{self, Bug, Planted};
use crate::teach::{matrix, notation, play, solve, sweep};
use std::ops::RangeInclusive;

pub const COMMANDS: &[Command] = &[
    Command {
        usage: "[K]",
        examples: &["matrix", "matrix 11", "matrix 13"],
        ..Command::new("matrix", &["矩阵", "邻接矩阵"], show_matrix)
    },
    Command {
        usage: "[PAIRS] [SEATS]",
        examples: &["sweep", "sweep 12 4", "sweep 5-20 4-6"],
        ..Command::new("sweep", &["扫描", "参数扫描"], show_sweep)
    },
    Command {
        usage: "[NAME | off | mystery | guess NAME | reveal]",
        examples: &[
            "bug",
            "bug flipped; solve; explain",
            "bug mystery; states; bug reveal",
            "bug off",
        ],
        words: &["guess", "mystery", "off", "reveal"],
        more_words: |_| Bug::ALL.map(|bug| bug.name().into()).into(),
        ..Command::new("bug", &["错误", "植入错误", "bugs"], bug)
    },
];

fn show_matrix(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let power = args.number(0, matrix::MAX_POWER)?;
    args.finish()?;
    let (solver, watch) = (session.model_solver(), &*session.watch);
    Ok(session.flagged_by_model(match power {
        _ if solver.is_lost_at_start() => {
            solve::no_plan(solver, watch)?.field("walks", power.map(|_| "0"))
        }
        Some(power) => matrix::walks(solver, power as usize, watch)?,
        None => matrix::table(solver, watch)?,
    }))
}

fn show_sweep(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let mut range = |most, default| -> Result<RangeInclusive<u32>, Failure> {
        let range = args.range(1, most)?;
        Ok(range.map_or(default, |range| *range.start() as u32..=*range.end() as u32))
    };
    let (pairs, seats) = (range(sweep::MAX_PAIRS, 1..=10)?, range(sweep::MAX_SEATS, 2..=5)?);
    args.finish()?;
    sweep::sweep(session.puzzle(), pairs, seats, &*session.watch)
}

fn bug(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    if args.is_empty() {
        Ok(bug::catalogue(session.planted.as_ref()))
    } else if args.take("off") {
        args.finish()?;
        let said = session
            .planted
            .as_ref()
            .map_or(t!("bug-none"), |planted| t!("bug-removed", name = planted.bug.name()));
        if session.planted.is_some() {
            session.plant(None);
        }
        Ok(Report::saying(said).field("bug", None::<&str>))
    } else if args.take("mystery") {
        args.finish()?;
        let bug = mystery(session)?;
        plant(session, bug, true)
    } else if args.take("guess") {
        let guess = named(&args)?;
        unveil(session, Some(guess))
    } else if args.take("reveal") {
        args.finish()?;
        unveil(session, None)
    } else {
        plant(session, named(&args)?, false)
    }
}

/// A bug chosen by chance from those that have a symptom to diagnose.
fn mystery(session: &mut Session) -> Result<Bug, Failure> {
    play::require_safe_start(session.puzzle())?;
    let mut choices: Vec<Bug> =
        Bug::ALL.into_iter().filter(|bug| bug.applies_to(session.puzzle())).collect();
    while !choices.is_empty() {
        // Knuth's linear congruential step: its high bits are random enough for a quiz.
        session.seed =
            session.seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let bug = choices.remove((session.seed >> 33) as usize % choices.len());
        if !bug::is_silent(bug, &session.truth, &*session.watch)? {
            return Ok(bug);
        }
    }
    Err(Failure::unavailable(t!("bug-none-shows")))
}

/// The bug that the remaining words name, however they are joined.
fn named(args: &Args) -> Result<Bug, Failure> {
    let typed = notation::normalise(args.rest()).replace([' ', '_'], "-");
    let is_meant = |bug: &Bug| bug.name().replace('-', "") == typed.replace('-', "");
    Bug::ALL.into_iter().find(is_meant).ok_or_else(|| {
        let names = Bug::ALL.map(Bug::name);
        let typed_text = Text::quoting(&typed);
        Failure::syntax(
            match notation::nearest(&typed, names.into_iter().chain(["off", "mystery", "reveal"])) {
                Some(meant) => t!("bug-misspelt", typed = typed_text, meant = meant),
                None => t!("bug-unknown", names = Text::join(t!("list-comma"), names)),
            },
        )
    })
}

fn plant(session: &mut Session, bug: Bug, is_mystery: bool) -> Result<Report, Failure> {
    play::require_safe_start(session.puzzle())?;
    let spoils = if bug.is_in_model() { "rule" } else { "search" };
    let planted = Planted::new(bug, is_mystery, session.puzzle()).ok_or_else(|| {
        Failure::unavailable(t!("bug-inapplicable", name = bug.name(), spoils = spoils))
    })?;
    let report = match is_mystery {
        true => Report::headed(t!("bug-mystery-planted")).tip(t!("bug-guess-tip")),
        false => Report::headed(t!("bug-planted", name = bug.name(), mistake = bug.mistake())),
    };
    let report = planted.diagnosed(&session.truth, report.say(t!("bug-scope")));
    session.plant(Some(planted));
    Ok(report)
}

/// Ends the mystery, unless the guess is wrong.
fn unveil(session: &mut Session, guess: Option<Bug>) -> Result<Report, Failure> {
    let planted = session.planted.as_mut().filter(|planted| planted.is_mystery);
    let planted = planted.ok_or_else(|| Failure::unavailable(t!("bug-no-mystery")))?;
    let (bug, report) = (planted.bug, Report::default());
    planted.is_mystery = guess.is_some_and(|guess| guess != bug);
    let report = match guess {
        Some(guess) if guess != bug => report
            .line(Tone::Bad, t!("bug-guessed-wrong", name = guess.name()))
            .tip(t!("bug-guess-tip")),
        _ => report
            .lines(Tone::Good, guess.map(|_| t!("bug-guessed-right")))
            .say(t!("diagnosis", name = bug.name(), mistake = bug.mistake()))
            .say(bug.lesson())
            .tip(t!("bug-still-on", name = bug.name())),
    };
    Ok(planted.diagnosed(&session.truth, report.field("correct", guess.map(|guess| guess == bug))))
}
