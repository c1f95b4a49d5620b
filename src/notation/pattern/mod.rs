//! Reads what a program printed by its pattern, in any language and whatever else it printed.
//!
//! A program writes every step alike. So its plan is a series of entries that takes everyone across
//! by arithmetic, and all else in those records follows from it. A plan with a slip in its
//! arithmetic is not found here: only reading its lines can say where the slip is.
//!
//! | Module | Makes |
//! |---|---|
//! | `atoms` | One stream of values, each count tied to its name |
//! | `series` | The entries that are written alike |
//! | `chains` | The stretches of a series that take everyone across |
//! | `evidence`, `columns` | Whether the rest of a chain's records agrees with it |
//! | `printout`, `leftovers` | One chain for each plan, if nothing else in the text could be one |

pub(super) mod aliases;
mod atoms;
mod chains;
mod columns;
mod evidence;
mod leftovers;
mod passengers;
mod printout;
mod quantities;
mod series;

use super::cast::change;
use super::document::Lexed;
use super::plan::{Plan, Reading, Step};
use super::{Cast, Unreadable, claims};
use crate::report::t;
use passengers::Passengers;
use printout::{Found, Printout};

/// Past these, a text or a puzzle has too many series to try.
const MAX_TOKENS: usize = 50_000;
const MAX_KINDS: usize = 8;

/// The plans in a text, unless any part of it could be another plan or could contradict these.
pub(super) fn read(cast: &Cast, lexed: &[Lexed]) -> Option<Reading> {
    let tokens: usize = lexed.iter().map(|line| line.tokens.len()).sum();
    let passengers =
        Passengers::of(cast).filter(|_| tokens <= MAX_TOKENS && cast.kinds() <= MAX_KINDS)?;
    [false, true].into_iter().find_map(|unpacks| {
        let printout = Printout::new(cast, &passengers, lexed, unpacks);
        let series = series::all(&printout);
        let chains = series.iter().flat_map(|it| chains::all(&passengers, &printout.atoms, it));
        let found = printout.choose(chains.filter_map(|it| printout.as_a_plan(it)).collect())?;
        (!printout.has_leftovers(&series, &found)).then(|| printout.reading(&found))?
    })
}

impl Printout<'_, '_> {
    fn reading(&self, found: &[Found]) -> Option<Reading> {
        let line = |at: usize| self.atoms[at].line;
        let spans: Vec<_> =
            found.iter().map(|(it, _)| line(it.span().start)..=line(it.span().end - 1)).collect();
        let others = || {
            let lines = self.lexed.iter().enumerate().filter(|(_, it)| !it.tokens.is_empty());
            lines.filter(|(at, _)| spans.iter().all(|span| !span.contains(at)))
        };
        // Before the first plan, "no solution" may be said of a depth limit or in the task.
        let is_denied = others()
            .any(|(at, it)| at > *spans[0].start() && claims::denies_any_plan(&it.line.text));
        (!is_denied).then(|| Reading {
            plans: found.iter().map(|it| self.plan(it)).collect(),
            totals: others()
                .flat_map(|(_, it)| claims::totals(it.line.number, &it.tokens))
                .collect(),
            skipped: others().map(|(_, it)| it.line.number).filter(|&number| number > 0).collect(),
            ..Reading::default()
        })
    }

    fn plan(&self, (chain, evidence): &Found) -> Plan {
        let (passengers, crossings) = (self.passengers, chain.path.len() - 1);
        let line = |step: usize| {
            let entry = step.saturating_sub(chain.first_step).min(chain.entries.len() - 1);
            self.lexed[self.line(chain.entries[entry])].line.number
        };
        // Read backwards, a plan for the far bank is a plan too, and is as safe. Only the steps'
        // numbers can tell which was meant.
        let is_backwards = evidence.counts_down == Some(true) && chain.counts_up;
        let step = |step: usize| {
            let (at, bank) = match is_backwards {
                true => (crossings - step, passengers.opposite(&chain.path[crossings - step])),
                false => (step, chain.path[step].clone()),
            };
            let load = change(&chain.path[step - 1], &bank).iter().map(|n| n.abs()).collect();
            Step {
                line: Some(line(at)),
                left: chain
                    .has_states
                    .then(|| passengers.with_rower(&bank, step.is_multiple_of(2))),
                load: (!chain.has_states).then(|| passengers.with_rower(&load, true)),
                ..Step::default()
            }
        };
        let counted = match is_backwards {
            true => Some(t!("read-as-backwards")),
            false => chain.counts_up.then(|| t!("read-as-right-bank")),
        };
        let is_either_way = chain.counts_up && evidence.counts_down.is_none();
        Plan {
            steps: (1..=crossings).map(step).collect(),
            has_states: chain.has_states,
            is_unnamed: chain.entries[1].atoms.iter().any(|&at| self.atoms[at].kind.is_none()),
            notes: [t!("read-as-pattern")].into_iter().chain(counted).collect(),
            doubts: Vec::from_iter(
                is_either_way.then(|| Unreadable::on(line(0), t!("read-either-way"))),
            ),
            ..Plan::default()
        }
    }
}
