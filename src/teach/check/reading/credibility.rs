//! Telling a plan with mistakes in it from a text that has been misread.

use super::spots::{everyone, fits, is_nobody};
use super::{Numbers, Unreadable, items};
use crate::puzzle::Puzzle;
use crate::report::t;
use crate::teach::check::judge::Step;

/// So few crossings that are no boatload may be slips, however short the plan.
const SLIPS: usize = 3;

/// Fails if over a third of the crossings move nobody, or more than the boat holds. Where a
/// modelling mistake explains the plan, fails only if all do.
pub fn credible(puzzle: &Puzzle, steps: &[Step], is_explained: bool) -> Result<(), Unreadable> {
    let mut bank = everyone(puzzle);
    let is_odd = |step: &&Step| {
        let moved: Numbers = match &step.arrives {
            Some(arrival) => {
                let before = std::mem::replace(&mut bank, arrival.left.clone());
                before.iter().zip(&bank).map(|(before, after)| before - after).collect()
            }
            None => step.load.iter().flat_map(items::as_numbers).collect(),
        };
        is_nobody(&moved) || !fits(puzzle, &moved)
    };
    let odd: Vec<&Step> = steps.iter().filter(is_odd).collect();
    let tolerated = if is_explained { steps.len() - 1 } else { steps.len() / 3 };
    if odd.len() <= tolerated.max(SLIPS) {
        return Ok(());
    }
    let cause = t!("read-incredible", odd = odd.len(), all = steps.len(), start = puzzle.start());
    Err(Unreadable { line: odd[0].line, cause })
}
