//! Whether anything outside the plans that were found could be another plan, or more of one.

use super::atoms::Class;
use super::chains::{Chain, MOST_TO_A_RECORD};
use super::printout::{Found, Printout};
use super::series::{Entry, Form, Series};
use crate::notation::cast::change;
use std::collections::HashSet;

/// Two entries are written alike if this many atoms from them on are.
const LOOK: usize = 10;

/// Whether an entry begins within any of the plans.
fn is_within(found: &[Found], entry: &Entry) -> bool {
    let after = found.partition_point(|(chain, _)| chain.span().start <= entry.atoms[0]);
    found[..after].last().is_some_and(|(chain, _)| chain.span().contains(&entry.atoms[0]))
}

impl Printout<'_, '_> {
    pub(super) fn has_leftovers(&self, series: &[Series], found: &[Found]) -> bool {
        let first = &found[0].0;
        // A longer chain that is written otherwise may be the order of a depth-first search.
        let is_unlike = |(chain, _): &Found| {
            chain.path.len() != first.path.len()
                && (chain.series.form, chain.has_states) != (first.series.form, first.has_states)
        };
        // Loads that go straight on from the goal may be one plan that overshoots.
        let runs_on = |[(one, _), (next, _)]: &[Found; 2]| {
            let gaps = one.entries.windows(2).map(|pair| pair[1].atoms[0] - pair[0].atoms[0]);
            let last = one.entries[one.entries.len() - 1];
            !one.has_states && gaps.max() >= Some(next.span().start - last.atoms[0])
        };
        let has_more =
            |series| self.has_stray_entry(series, found) || self.has_broken_plan(series, found);
        found.iter().any(is_unlike)
            || found.array_windows().any(runs_on)
            || series.iter().any(has_more)
    }

    /// Whether a series that holds a plan has an entry that looks like that plan's, and is in none.
    fn has_stray_entry(&self, series: &Series, found: &[Found]) -> bool {
        let chains = found.iter().map(|(chain, _)| chain);
        let own: Vec<&Chain> = chains.filter(|chain| std::ptr::eq(chain.series, series)).collect();
        let Some(model) = own.first() else { return false };
        let look = |entry: &Entry| {
            let after = self.atoms[entry.atoms[0]..].iter().map(|atom| atom.class);
            let after = after.take_while(|class| *class != Class::LineEnd).take(LOOK);
            (self.opening(entry), Vec::from_iter(after))
        };
        let looks: HashSet<_> = model.entries.iter().map(|entry| look(entry)).collect();
        let covered: HashSet<usize> = own.iter().flat_map(|chain| chain.covered.clone()).collect();
        let log_end = self.end_of_log(&found[0].0);
        series.entries.iter().enumerate().any(|(at, entry)| {
            self.line(entry) >= log_end
                && !(covered.contains(&at) || is_within(found, entry))
                && looks.contains(&look(entry))
                && !own.iter().any(|chain| self.restates(entry, chain))
        })
    }

    /// The start and the goal may be said again, but not as one more record.
    fn restates(&self, entry: &Entry, chain: &Chain) -> bool {
        let [first, second, third, .., last] = chain.entries[..] else { return false };
        let record = self.line(third) - self.line(second);
        let is_set_apart = chain.first_step == 1 && self.line(entry) + record < self.line(first);
        let text = |entry: &Entry| &self.lexed[self.line(entry)].line.text;
        let shape = |entry: &Entry| self.atoms_of(self.line(entry)).iter().map(|atom| atom.class);
        self.passengers.is_endpoint(&entry.counts)
            && (is_set_apart
                || [first, last].iter().any(|end| text(end) == text(entry))
                || [second, third].iter().all(|own| shape(own).ne(shape(entry))))
    }

    /// The line of a plan's start, if a heading comes just before it: above may be the search's log.
    fn end_of_log(&self, chain: &Chain) -> usize {
        let (first, last) = (self.line(chain.entries[0]), self.atoms[chain.span().end - 1].line);
        let is_heading = |line: usize| {
            let atoms = self.atoms_of(line);
            atoms.iter().any(|atom| atom.class == Class::Word)
                && atoms.iter().all(|atom| atom.class != Class::Number && atom.kind.is_none())
                && (first..last).all(|own| self.lexed[own].line.text != self.lexed[line].line.text)
        };
        let above = (0..first).rfind(|&line| !self.atoms_of(line).is_empty());
        let is_parted = chain.has_states && chain.first_step == 0 && above.is_some_and(is_heading);
        if is_parted { first } else { 0 }
    }

    /// Whether a series has states that would be another plan as long, but for one slip.
    fn has_broken_plan(&self, series: &Series, found: &[Found]) -> bool {
        let states = found[0].0.path.len();
        let mut outside = series.entries.split(|entry| is_within(found, entry));
        let has_one = |entries: &[Entry]| {
            let mut columns = (1..=MOST_TO_A_RECORD).flat_map(|stride| {
                (0..stride)
                    .map(move |phase| Vec::from_iter(entries.iter().skip(phase).step_by(stride)))
            });
            columns.any(|column| column.windows(states).any(|states| self.is_nearly_a_plan(states)))
        };
        series.form != Form::Parties
            && states > 6
            && outside.any(|it| it.len() >= states && has_one(it))
    }

    fn is_nearly_a_plan(&self, states: &[&Entry]) -> bool {
        let fits = |states: &[&Entry], slips: usize| {
            [0, 1].into_iter().any(|first_way: usize| {
                let load = |(n, pair): (usize, &[&Entry])| {
                    change(&pair[n % 2].counts, &pair[1 - n % 2].counts)
                };
                let loads = (first_way..).zip(states.windows(2)).map(load);
                loads.filter(|load| !self.passengers.is_boatload(load)).nth(slips).is_none()
            })
        };
        let last = states.len() - 1;
        // A wrong state spoils the steps before and after it.
        let adds_up = match [0, last].map(|end| self.passengers.is_endpoint(&states[end].counts)) {
            [true, true] => fits(states, 2),
            [true, false] => fits(&states[..last], 0),
            [false, true] => fits(&states[1..], 0),
            [false, false] => false,
        };
        // A search's log goes over the same states again and again.
        let distinct =
            || states.iter().enumerate().map(|(n, it)| (n % 2, &it.counts)).collect::<HashSet<_>>();
        adds_up && distinct().len() >= last
    }
}
