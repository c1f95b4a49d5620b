//! A river's heuristics, for A*.

use super::relaxed::Relaxed;
use super::{Load, Puzzle};
use crate::puzzle::{Heuristic, Model, State};
use crate::report::t;
use crate::search::Cost;
use std::rc::Rc;

pub(super) fn of(puzzle: &Puzzle) -> [Heuristic; 5] {
    let by = <dyn Model>::measure(puzzle);
    let relaxed = Rc::new(Relaxed::new(puzzle));
    let heuristic = |name: &str, meaning, value: fn(&Puzzle, &Relaxed, &State) -> Cost| {
        let (puzzle, relaxed) = (puzzle.clone(), relaxed.clone());
        let value = Rc::new(move |state: &State| value(&puzzle, &relaxed, state) as f64);
        Heuristic { name: name.into(), meaning, is_admissible: true, value }
    };
    let double = heuristic("double", t!("heuristic-double"), |_, all, at| 2 * all.least_cost(at));
    let people = heuristic("people", t!("heuristic-people"), |puzzle, _, at| {
        Load::between(at, &puzzle.goal()).size().div_ceil(puzzle.seats.into())
    });
    let trips = heuristic("trips", t!("heuristic-trips", by = by), |_, all, at| all.least_cost(at));
    let slowest = heuristic("slowest", t!("heuristic-slowest"), |puzzle, _, at| {
        let misplaced = Load::between(at, &puzzle.goal());
        if misplaced.size() == 0 { 0 } else { puzzle.cost(&misplaced) }
    });
    let returns = heuristic("returns", t!("heuristic-returns"), |_, all, at| {
        all.least_cost(at) + all.slower_returns(at)
    });
    [people, trips, slowest, returns, Heuristic { is_admissible: false, ..double }]
}
