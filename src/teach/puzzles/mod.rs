//! Choosing a puzzle: the list of built-in ones, and what is wrong with a teacher's file.

mod faults;

pub use faults::refuse;

use crate::puzzle::builtin::{self, Builtin, Parameters};
use crate::puzzle::limits::MAX_MEASURE;
use crate::puzzle::{Phrase, Puzzle};
use crate::report::{Failure, FailureKind, Field, Report, Table, Text, t};

/// The built-in puzzles, each with its story.
pub fn list() -> Report {
    let story = |builtin: &Builtin| builtin.spec().story.as_ref().map_or(Text::EMPTY, Text::from);
    let rows = builtin::ALL.iter().map(|builtin| {
        let name = Phrase::new(builtin.name, &format!("{} {}", builtin.name, builtin.aliases[0]));
        vec![(&name).into(), story(builtin).into()]
    });
    let fields = builtin::ALL.iter().map(|builtin| {
        Field::Object(vec![
            ("name", builtin.name.into()),
            ("title", Text::from(&builtin.spec().title).into()),
            ("story", story(builtin).into()),
        ])
    });
    Report::default()
        .table(Table::new([t!("column-puzzle"), t!("column-story")], rows.collect()))
        .tip(t!("puzzles-tip"))
        .field("puzzles", Field::list(fields))
        .explained_as(t!("puzzles-explained"))
}

/// A built-in puzzle with the numbers that follow its name, if any do.
pub fn with_numbers(builtin: &Builtin, numbers: &[u32]) -> Result<Puzzle, Failure> {
    let within = |asked: usize, most: usize| {
        let refusal = || t!("number-too-large", typed = asked, most = most);
        if asked > most { Err(FailureKind::Limit.because(refusal())) } else { Ok(()) }
    };
    match (builtin.parameters, numbers) {
        (_, []) => Ok(Puzzle::new(builtin.spec().clone())),
        (Parameters::Counts, &[first, second, seats]) if first.max(second) > 0 && seats > 0 => {
            Ok(builtin.with_counts(&[first, second], seats))
        }
        _ if numbers.contains(&0) => Err(misuse(builtin)),
        (Parameters::Couples, &[couples] | &[couples, _]) => {
            within(couples as usize, builtin::MAX_COUPLES as usize)?;
            Ok(builtin::couples(couples, *numbers.get(1).unwrap_or(&builtin.spec().seats)))
        }
        (Parameters::Times, times) => {
            within(times.len(), builtin::MAX_WALKERS)?;
            times.iter().try_for_each(|&time| within(time as usize, MAX_MEASURE as usize))?;
            Ok(builtin::bridge(times))
        }
        _ => Err(misuse(builtin)),
    }
}

/// Says which numbers a built-in puzzle takes, with an example.
pub fn misuse(builtin: &Builtin) -> Failure {
    let name = builtin.name;
    Failure::syntax(match builtin.parameters {
        Parameters::None => t!("puzzle-takes-nothing", name = name),
        Parameters::Counts => t!("puzzle-takes-counts", name = name),
        Parameters::Couples => t!("puzzle-takes-couples"),
        Parameters::Times => t!("puzzle-takes-times", most = builtin::MAX_WALKERS),
    })
}
