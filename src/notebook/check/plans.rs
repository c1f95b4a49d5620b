//! Exercises whose answer is a plan, or a check for plans.

use super::Check;
use crate::notebook::Shown;
use crate::notebook::tuples::{self, Pair, Triple, of_triple};
use crate::puzzle::{Load, Puzzle, Refusal, Solver, State, builtin};
use crate::report::{Text, t};
use crate::teach::bug::Bug;
use crate::teach::reasons;

/// Why a load cannot cross, as a sentence that stands by itself.
pub(super) fn why_refused(puzzle: &Puzzle, load: &Load, refusal: &Refusal) -> Text {
    match refusal {
        Refusal::Unsafe { breaches, .. } => {
            t!("step-unsafe", dangers = reasons::dangers(puzzle, breaches))
        }
        _ => reasons::in_full(puzzle, load, refusal),
    }
}

/// Why one state cannot follow another, if it cannot.
pub(super) fn step_fault(puzzle: &Puzzle, from: &State, to: &State) -> Option<Text> {
    let load = Load::between(from, to);
    let rises = |(before, after): (&u32, &u32)| {
        after != before && (after > before) == (from.boat as u8 == 1)
    };
    if from.boat == to.boat {
        Some(t!("step-boat-stays"))
    } else if from.left.iter().zip(&to.left).any(rises) {
        Some(t!("step-wrong-way"))
    } else {
        puzzle.apply(from, &load).err().map(|refusal| why_refused(puzzle, &load, &refusal))
    }
}

/// The first thing that keeps these states from being a plan.
pub(in crate::notebook) fn plan_fault(puzzle: &Puzzle, triples: &[Triple]) -> Option<Text> {
    let states = match tuples::states(puzzle, triples) {
        Ok(states) => states,
        Err(why) => return Some(why),
    };
    if states.first() != Some(&puzzle.start()) {
        return Some(t!(
            "steps-no-start",
            start = puzzle.start(),
            first = triples.first().copied().map_or(t!("entry-none"), of_triple)
        ));
    }
    let bad_step = (1usize..).zip(states.windows(2)).find_map(|(step, pair)| {
        let why = step_fault(puzzle, &pair[0], &pair[1])?;
        Some(t!("steps-bad", step = step, from = &pair[0], to = &pair[1], why = why))
    });
    let last = states.last().filter(|&last| *last != puzzle.goal());
    bad_step.or_else(|| Some(t!("steps-no-goal", last = last?, goal = puzzle.goal())))
}

fn solved_by(solver: &Solver) -> Vec<Triple> {
    let plan = solver.solve(&|_| true).ok().and_then(|solution| solution.plan.as_ref());
    plan.iter().flat_map(|plan| plan.states()).map(|state| tuples::triple(&state)).collect()
}

impl Check {
    fn shortest(&self, states: &[Triple], also: Option<Text>) -> Shown {
        let fewest = solved_by(&Solver::new(&self.puzzle)).len().saturating_sub(1);
        let crossings = states.len().saturating_sub(1);
        let too_long = t!("steps-too-long", crossings = crossings, fewest = fewest);
        let fault = plan_fault(&self.puzzle, states).or((crossings > fewest).then_some(too_long));
        self.verdict(fault.or(also), t!("praise-plan", crossings = crossings))
    }

    /// A shortest plan, as its states from the start to the goal.
    pub fn plan(&self, states: &[Triple]) -> Shown {
        self.shortest(states, None)
    }

    /// A shortest plan that passes through a state.
    pub fn plan_through(&self, through: Triple, states: &[Triple]) -> Shown {
        let misses = !states.contains(&through);
        self.shortest(states, misses.then(|| t!("steps-not-through", state = of_triple(through))))
    }

    /// A shortest plan, as its loads.
    pub fn crossings(&self, loads: &[Pair]) -> Shown {
        let mut state = self.puzzle.start();
        let mut states = vec![tuples::triple(&state)];
        for (step, &pair) in (1usize..).zip(loads) {
            let cross = |load: Load| {
                let why = |refusal| why_refused(&self.puzzle, &load, &refusal);
                self.puzzle.apply(&state, &load).map_err(why)
            };
            match tuples::load(pair).and_then(cross) {
                Ok(next) => state = next,
                Err(why) => {
                    let load = tuples::of_pair(pair);
                    let fault =
                        t!("steps-refused", step = step, load = load, from = state, why = why);
                    return self.verdict([fault], Text::EMPTY);
                }
            }
            states.push(tuples::triple(&state));
        }
        self.plan(&states)
    }

    /// A function that tells plans of the classic puzzle from lists of states that are not.
    pub fn plan_checker(&self, is_a_plan: impl Fn(&[Triple]) -> bool) -> Shown {
        let classic = builtin::merchants(3, 3, 2);
        let trials = trials(&classic);
        let faults = trials.iter().filter_map(|states| {
            let listed = Text::join(" ", states.iter().copied().map(of_triple));
            match (is_a_plan(states), plan_fault(&classic, states)) {
                (true, Some(why)) => Some(t!("checker-too-lax", states = listed, why = why)),
                (false, None) => Some(t!("checker-too-strict", states = listed)),
                _ => None,
            }
        });
        self.verdict(faults, t!("praise-cases", count = trials.len()))
    }
}

/// Two plans, and then lists that each need one more test to be caught.
fn trials(classic: &Puzzle) -> Vec<Vec<Triple>> {
    let best = solved_by(&Solver::new(classic));
    let spliced = |kept: usize, middle: &[Triple], resumed: usize| {
        [&best[..kept], middle, &best[resumed..]].concat()
    };
    let with_a_detour = spliced(1, &[(2, 2, 0)], 0);
    let boat_stays = spliced(1, &[(3, 1, 1)], 3);
    let against_the_boat = spliced(1, &[(3, 2, 0)], 4);
    let a_fourth_servant = spliced(8, &[(0, 4, 1)], 7);
    vec![
        best.clone(),
        with_a_detour,
        best[..3].to_vec(),
        best[9..].to_vec(),
        solved_by(&Solver::new(&classic.with_seats(3))),
        solved_by(&Bug::EmptyBoat.solver(classic)),
        solved_by(&Bug::Flipped.solver(classic)),
        boat_stays,
        against_the_boat,
        a_fourth_servant,
    ]
}
