//! Choosing a puzzle: the list of built-in ones, and what is wrong with a teacher's file.

mod faults;

pub use faults::refuse;

use crate::puzzle::Phrase;
use crate::puzzle::builtin::{self, Builtin, Parameters};
use crate::report::{Field, Report, Table, Text, t};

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

/// Which numbers a built-in puzzle takes, with an example.
pub fn usage(builtin: &Builtin) -> Text {
    let name = builtin.name;
    match builtin.parameters {
        Parameters::None => t!("puzzle-takes-nothing", name = name),
        Parameters::Counts => t!("puzzle-takes-counts", name = name),
        Parameters::Couples => t!("puzzle-takes-couples"),
        Parameters::Times => t!("puzzle-takes-times", most = builtin::MAX_WALKERS),
    }
}
