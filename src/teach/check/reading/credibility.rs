//! Telling a plan with mistakes in it from a text that has been misread.

use super::spots::{everyone, fits, is_nobody};
use super::{Numbers, Unreadable, items};
use crate::puzzle::{Plan, Puzzle};
use crate::report::t;
use crate::teach::check::judge::Step;

/// So few crossings that are no boatload may be slips, however short the plan.
const SLIPS: usize = 3;

/// Fails if a plan that goes wrong or stops after `walked` is more likely misread than mistaken.
pub fn credible(walked: &Plan, steps: &[Step], is_explained: bool) -> Result<(), Unreadable> {
    let (puzzle, good) = (walked.puzzle(), walked.crossings());
    // States show where they are, but loads cannot tell a second plan from more of the first.
    let are_loads = steps.iter().all(|step| step.arrives.is_none());
    if are_loads && let Some(crossings) = walked.states().position(|state| state == puzzle.goal()) {
        let cause = t!("read-past-goal", crossings = crossings);
        return Err(Unreadable { line: steps[crossings].line, cause });
    } else if good >= 2 || good == steps.len() {
        // Two legal crossings show that the notation was understood.
        return Ok(());
    }
    mostly_boatloads(puzzle, steps, is_explained)?;
    let lines = steps.chunk_by(|a, b| a.line == b.line).count();
    if lines > 2 && steps.len() > lines * 2 && are_loads {
        let cause = t!("read-crowded", lines = lines, all = steps.len());
        return Err(Unreadable { line: steps[0].line, cause });
    }
    Ok(())
}

/// Fails if over a third of the crossings move nobody, or more than the boat holds. Where a
/// modelling mistake explains the plan, fails only if all do.
fn mostly_boatloads(puzzle: &Puzzle, steps: &[Step], is_explained: bool) -> Result<(), Unreadable> {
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
