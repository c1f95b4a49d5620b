//! The screens of `grid` and `plot`.

use crate::puzzle::{Load, Plan, Puzzle};
use crate::report::figure::{self, Figure, Lattice};
use crate::report::{Failure, Field, Report, Text, t};
use crate::teach::plans;

/// A puzzle's lattice, with a plan or a walk across it if one is given.
pub fn lattice(puzzle: &Puzzle, plan: Option<&Plan>) -> Result<Lattice, Failure> {
    let at_start = Plan::of_states(puzzle, vec![puzzle.start()]);
    let plan = plan.unwrap_or(&at_start);
    let title = t!("lattice-title", puzzle = figure::heading(puzzle), crossings = plan.crossings());
    Lattice::new(puzzle, plan, title)
}

/// The lattice under a line that says what is drawn on it, with its facts.
pub fn lattice_report(lattice: Lattice, shown: Text, caveat: Option<Text>) -> Report {
    let points = lattice.points().count();
    let allowed = lattice.points().filter(|(_, is_allowed)| *is_allowed);
    let allowed: Vec<Load> = allowed.map(|(state, _)| Load(state.left)).collect();
    let headline = t!("lattice-summary", allowed = allowed.len(), points = points);
    Report::headed(Text::join(t!("sentence-gap"), [headline, shown]))
        .field("points", points)
        .field("allowed", Field::list(allowed))
        .and(plans::facts(lattice.plan()))
        .figure(Figure::from(lattice).with_caveat(caveat))
        .explained_by(|_| {
            Ok(Report::saying(t!("lattice-explained")).say(t!("lattice-explained-moves")))
        })
}
