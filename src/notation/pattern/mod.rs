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
//! | `evidence` | Whether the rest of a chain's records agrees with it |

pub(super) mod aliases;
mod atoms;
mod chains;
mod evidence;
mod passengers;
mod quantities;
mod series;

use super::cast::change;
use super::document::Lexed;
use super::lexer::Sense;
use super::plan::{Plan, Reading, Step};
use super::{Cast, Unreadable, claims};
use crate::report::t;
use atoms::{Atom, Class};
use chains::Chain;
use evidence::{Evidence, Records};
use passengers::Passengers;
use series::{Form, Opening};
use std::collections::HashSet;

/// Past these, a text or a puzzle has too many series to try.
const MAX_TOKENS: usize = 50_000;
const MAX_KINDS: usize = 8;
/// Two entries are written alike if this many atoms from them on are.
const LOOK: usize = 10;

/// The plans in a text, unless any part of it could be another plan or could contradict these.
pub(super) fn read(cast: &Cast, lexed: &[Lexed]) -> Option<Reading> {
    let tokens: usize = lexed.iter().map(|line| line.tokens.len()).sum();
    let passengers =
        &Passengers::of(cast).filter(|_| tokens <= MAX_TOKENS && cast.kinds() <= MAX_KINDS)?;
    [false, true].into_iter().find_map(|unpacks| {
        let atoms = atoms::atoms(cast, lexed, unpacks);
        let printout = Printout { openings: series::openings(&atoms), passengers, lexed, atoms };
        let series = series::all(passengers, &printout.atoms, &printout.openings);
        let chains = series.iter().flat_map(|it| chains::all(passengers, &printout.atoms, it));
        let found =
            printout.choose(chains.filter_map(|chain| printout.as_a_plan(chain)).collect())?;
        (!series.iter().any(|series| printout.has_broken_plan(series, &found)))
            .then(|| printout.reading(&found))?
    })
}

struct Printout<'a, 't> {
    passengers: &'a Passengers,
    lexed: &'a [Lexed<'t>],
    atoms: Vec<Atom<'t>>,
    /// For each atom, how its line opens.
    openings: Vec<Opening<'t>>,
}

fn overlap(one: &Chain, other: &Chain) -> bool {
    one.span().start < other.span().end && other.span().start < one.span().end
}

impl Printout<'_, '_> {
    fn line_of(&self, entry: &series::Entry) -> &Lexed<'_> {
        &self.lexed[self.atoms[entry.atoms[0]].line]
    }

    /// The atoms of the line that has this one.
    fn line_at(&self, at: usize) -> &[Atom<'_>] {
        let line = self.atoms[at].line;
        &self.atoms[self.atoms.partition_point(|it| it.line < line)
            ..self.atoms.partition_point(|it| it.line <= line)]
    }

    /// A search's own lists are no plans, and a goal that a remark names does not complete one.
    fn as_a_plan<'s>(&self, chain: Chain<'s>) -> Option<Chain<'s>> {
        let says = |senses: [Sense; 2]| {
            let lines = chain
                .entries
                .chunk_by(|a, b| self.atoms[a.atoms[0]].line == self.atoms[b.atoms[0]].line);
            let has = |line: &Lexed| line.tokens.iter().any(|it| senses.iter().any(|&s| it.is(s)));
            lines.filter(|own| has(self.line_of(own[0]))).map(<[_]>::len).sum::<usize>()
        };
        let opening =
            |back: usize| self.openings[chain.entries[chain.entries.len() - back].atoms[0]];
        let is_said = says([Sense::Expanded, Sense::Frontier]) * 2 < chain.entries.len()
            && !(1..3).contains(&says([Sense::Remark, Sense::Illegal]));
        let last = self.line_of(chain.entries[chain.entries.len() - 1]);
        if opening(1) == opening(3) || !chain.has_states || chain.series.form == Form::Banks {
            return is_said.then_some(chain);
        }
        let is_goal =
            last.tokens.iter().any(|token| token.is(Sense::Endpoint)) && chain.entries.len() > 6;
        (is_said && is_goal).then(|| chain.without_goal())
    }

    /// One chain for each plan, in the order of the text. Most plans are found several times over.
    fn choose<'s>(&self, mut chains: Vec<Chain<'s>>) -> Option<Vec<(Chain<'s>, Evidence)>> {
        chains.sort_by_key(|it| {
            (
                it.has_empty_boat(self.passengers),
                !it.has_states,
                std::cmp::Reverse(it.entries.len()),
                it.counts_up,
            )
        });
        let mut chosen: Vec<(Chain, Evidence)> = Vec::new();
        let is_new = |chosen: &[(Chain, Evidence)], chain: &Chain| {
            chosen.iter().all(|(other, _)| !overlap(chain, other))
        };
        for chain in &chains {
            if is_new(&chosen, chain)
                && let Some(evidence) = Records::of(self.passengers, &self.atoms, chain).agree()
            {
                chosen.push((chain.clone(), evidence));
            }
        }
        chosen.sort_by_key(|(chain, _)| chain.span().start);

        let first = &chosen.first()?.0;
        // A longer chain that is written otherwise may be the order of a depth-first search.
        let is_like_first = |chain: &Chain| {
            chain.path.len() == first.path.len()
                || (chain.series.form, chain.has_states) == (first.series.form, first.has_states)
        };
        // Loads that go straight on from the goal may be one plan that overshoots.
        let runs_on = |[(one, _), (next, _)]: &[(Chain, Evidence); 2]| {
            let gaps = one.entries.windows(2).map(|pair| pair[1].atoms[0] - pair[0].atoms[0]);
            let last = one.entries[one.entries.len() - 1];
            !one.has_states && gaps.max() >= Some(next.span().start - last.atoms[0])
        };
        let is_whole = !chosen.array_windows().any(runs_on)
            && chains.iter().all(|chain| !is_new(&chosen, chain))
            && chosen
                .iter()
                .all(|(chain, _)| is_like_first(chain) && !self.has_leftovers(chain, &chosen));
        is_whole.then_some(chosen)
    }

    /// Whether a series has, outside the plans found, another plan with a slip in it.
    fn has_broken_plan(&self, series: &series::Series, found: &[(Chain, Evidence)]) -> bool {
        let is_found =
            |entry: &series::Entry| found.iter().any(|(it, _)| it.span().contains(&entry.atoms[0]));
        let (entries, crossings) = (Vec::from_iter(&series.entries), found[0].0.path.len() - 1);
        series.form != Form::Parties
            && crossings > 5
            && entries
                .split(|entry| is_found(entry))
                .any(|outside| chains::has_broken_one(self.passengers, outside, crossings))
    }

    /// Whether anything written as its entries are is in no plan: a broken one, or more of this one.
    fn has_leftovers(&self, chain: &Chain, chosen: &[(Chain, Evidence)]) -> bool {
        let look = |entry: &series::Entry| {
            let after = self.atoms[entry.atoms[0]..].iter().map(|atom| atom.class);
            let after = after.take_while(|class| *class != Class::LineEnd).take(LOOK);
            (self.openings[entry.atoms[0]], after.collect::<Vec<_>>())
        };
        let looks: HashSet<_> = chain.entries.iter().map(|entry| look(entry)).collect();
        let log_end = self.heading_before(&chosen[0].0);
        // The start and the goal may be said again, but not as another record.
        let shape =
            |entry: &series::Entry| self.line_at(entry.atoms[0]).iter().map(|atom| atom.class);
        let is_restated = |entry: &series::Entry| {
            let ends = [chain.entries[0], chain.entries[chain.entries.len() - 1]];
            let line = |entry: &series::Entry| self.atoms[entry.atoms[0]].line;
            let is_set_apart = line(entry) + (line(chain.entries[2]) - line(chain.entries[1]))
                < line(ends[0])
                && chain.first_step == 1;
            self.passengers.is_endpoint(&entry.counts)
                && (is_set_apart
                    || ends
                        .iter()
                        .any(|end| self.line_of(end).line.text == self.line_of(entry).line.text)
                    || chain.entries[1..3].iter().all(|own| shape(own).ne(shape(entry))))
        };
        let is_left_over = |(at, entry): (usize, &series::Entry)| {
            let is_covered = |(other, _): &(Chain, Evidence)| {
                other.span().contains(&entry.atoms[0])
                    || std::ptr::eq(other.series, chain.series) && other.covered.contains(&at)
            };
            entry.atoms[0] >= log_end
                && looks.contains(&look(entry))
                && !is_restated(entry)
                && !chosen.iter().any(is_covered)
        };
        chain.series.entries.iter().enumerate().any(is_left_over)
    }

    /// Where a line of words comes just before a chain's start. Above it may be the search's log.
    fn heading_before(&self, chain: &Chain) -> usize {
        let first = self.atoms[chain.span().start].line;
        let above = &self.atoms[..self.atoms.partition_point(|atom| atom.line < first)];
        let line =
            above.chunk_by(|one, next| one.line == next.line).next_back().unwrap_or_default();
        let is_heading = line.iter().any(|atom| atom.class == Class::Word)
            && line.iter().all(|atom| atom.class != Class::Number && atom.kind.is_none());
        let is_in_records = |text: &str| {
            (first..self.atoms[chain.span().end - 1].line)
                .any(|at| self.lexed[at].line.text == text)
        };
        let is_heading = is_heading && !is_in_records(&self.lexed[line[0].line].line.text);
        if is_heading && chain.has_states && chain.first_step == 0 { above.len() } else { 0 }
    }

    fn reading(&self, found: &[(Chain, Evidence)]) -> Option<Reading> {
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
            plans: found.iter().map(|(chain, evidence)| self.plan(chain, evidence)).collect(),
            totals: others()
                .flat_map(|(_, it)| claims::totals(it.line.number, &it.tokens))
                .collect(),
            skipped: others().map(|(_, it)| it.line.number).filter(|&number| number > 0).collect(),
            ..Reading::default()
        })
    }

    fn plan(&self, chain: &Chain, evidence: &Evidence) -> Plan {
        let (passengers, crossings) = (self.passengers, chain.path.len() - 1);
        let line = |step: usize| {
            self.line_of(
                chain.entries[step.saturating_sub(chain.first_step).min(chain.entries.len() - 1)],
            )
            .line
            .number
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
