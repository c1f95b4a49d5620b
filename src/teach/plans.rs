//! A plan as a table, as a chain of states and as facts.

use crate::puzzle::{Load, Plan, Puzzle, Side, State};
use crate::report::{Cell, List, Report, Table, Text, naming, t};
use std::cell::RefCell;
use std::collections::HashMap;

/// What makes a plan best, for messages to choose their words by: `time` or `crossings`.
pub fn measure(puzzle: &Puzzle) -> &'static str {
    if puzzle.is_timed() { "time" } else { "crossings" }
}

/// A load in a table: its numbers for two kinds, and its names for more.
pub fn load(puzzle: &Puzzle, load: &Load) -> Text {
    if puzzle.kinds.len() <= 2 { load.into() } else { naming::crowd(puzzle, &load.0) }
}

/// A row for the first state and one for each crossing.
pub fn table(plan: &Plan) -> Table {
    let plan = plan.clone();
    let clock: Option<Vec<_>> =
        plan.puzzle().is_timed().then(|| [0].into_iter().chain(plan.clock()).collect());
    let columns =
        [t!("column-step"), t!("column-aboard"), t!("column-direction"), t!("column-state")];
    let header: Vec<Text> =
        columns.into_iter().chain(clock.is_some().then(|| t!("column-clock"))).collect();
    // A long plan has few different loads, and putting one into words costs more than its row.
    let spoken = RefCell::new(HashMap::new());
    let crowd = move |plan: &Plan, load: Load| {
        let words = || naming::crowd(plan.puzzle(), &load.0);
        if plan.crossings() < 1000 {
            return words();
        }
        spoken.borrow_mut().entry(load.clone()).or_insert_with(|| words().settled()).clone()
    };
    let rows = List::new(plan.crossings() + 1, move |step| {
        let (who, arrow) = match (step > 0).then(|| plan.crossing(step)) {
            None => (Text::EMPTY, ""),
            Some(crossing) => (
                crowd(&plan, crossing.load),
                if crossing.from.boat == Side::Left { "-->" } else { "<--" },
            ),
        };
        let cells: [Cell; 4] = [step.into(), who.into(), arrow.into(), plan.state(step).into()];
        cells.into_iter().chain(clock.as_ref().map(|clock| clock[step].into())).collect()
    });
    Table::new(header, rows).paged(18)
}

/// The states with arrows between them, shortened if there are many.
pub fn chain(plan: &Plan) -> Text {
    Text::abridged(" -> ", List::from(plan), most_states(plan.puzzle(), 3))
}

/// Some states side by side, shortened to about this many lines.
pub fn row_of(puzzle: &Puzzle, states: &List<State>, lines: usize) -> Text {
    if states.is_empty() {
        return t!("none");
    }
    Text::abridged(" ", states.clone(), most_states(puzzle, lines))
}

/// About how many states fit in this many lines of a projector.
pub fn most_states(puzzle: &Puzzle, lines: usize) -> usize {
    (lines * (80 / (puzzle.start().to_string().len() + 4)).max(1)).max(3)
}

/// The fields `crossings`, `cost`, `path` and `loads`.
pub fn facts(plan: &Plan) -> Report {
    let source = plan.clone();
    Report { plan: Some(plan.clone()), ..Report::default() }
        .field("crossings", plan.crossings())
        .field("cost", plan.cost())
        .field("path", plan)
        .field("loads", List::new(plan.crossings(), move |n| source.crossing(n + 1).load))
}
