//! The stretches of a series that take everyone across by arithmetic: a boatload one way, a
//! boatload back, and so on. Whether they are safe is not asked.

use super::Passengers;
use super::atoms::Atom;
use super::series::{Entry, Form, Series};
use crate::notation::Numbers;
use crate::notation::cast::{change, orders};
use std::ops::Range;

/// A record may have this many entries of one series, such as a state, a load and the next state.
pub(super) const MOST_TO_A_RECORD: usize = 4;
/// Fewer crossings than this could be there by chance.
const FEWEST_CROSSINGS: usize = 5;
const MOST_CROSSINGS: usize = 1_000;

#[derive(Clone)]
pub(super) struct Chain<'s> {
    pub series: &'s Series,
    /// The part of the series that its records cover.
    pub covered: Range<usize>,
    /// One entry of each record.
    pub entries: Vec<&'s Entry>,
    /// How many crossings have been made by the first entry.
    pub first_step: usize,
    pub has_states: bool,
    /// Who is still on the first bank, at the start and after each crossing.
    pub path: Vec<Numbers>,
    /// Whether its states count up from nobody: they are of the far bank, or go backwards.
    pub counts_up: bool,
}

impl Chain<'_> {
    pub(super) fn has_empty_boat(&self, passengers: &Passengers) -> bool {
        passengers.rower.is_none() && self.path.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// The same without its last entry, for a goal that has a line of another sort.
    pub(super) fn without_goal(&self) -> Self {
        Self { entries: self.entries[..self.entries.len() - 1].into(), ..self.clone() }
    }

    /// The atom at which an entry's record is cut from the last. Of two banks it is in the one that
    /// everyone ends on, since an empty bank has no atom.
    pub(super) fn cut(&self, entry: usize) -> usize {
        let atoms = &self.entries[entry].atoms;
        if self.series.form == Form::Banks && !self.counts_up {
            atoms[atoms.len() - 1]
        } else {
            atoms[0]
        }
    }

    /// From its first atom to its last.
    pub(super) fn span(&self) -> Range<usize> {
        let last = self.entries[self.entries.len() - 1];
        self.entries[0].atoms[0]..last.atoms[last.atoms.len() - 1] + 1
    }
}

/// Every chain in a series. Those that take its numbers in the puzzle's order come first.
pub(super) fn all<'s>(
    passengers: &Passengers,
    atoms: &[Atom],
    series: &'s Series,
) -> Vec<Chain<'s>> {
    let mut chains = Vec::new();
    if series.entries.len() < FEWEST_CROSSINGS {
        return chains;
    }
    for order in kind_orders(passengers, atoms, series) {
        for stride in 1..=MOST_TO_A_RECORD {
            for phase in 0..stride {
                let column = Column { passengers, series, order: &order, stride, phase };
                if series.form != Form::Parties {
                    chains.extend([false, true].into_iter().flat_map(|up| column.of_states(up)));
                }
                if series.form != Form::Banks {
                    chains.extend(column.of_loads());
                }
            }
        }
    }
    chains
}

/// For each passenger, the place of his count in an entry, in each way that the names allow.
fn kind_orders(passengers: &Passengers, atoms: &[Atom], series: &Series) -> Vec<Vec<usize>> {
    let (width, entry) = (passengers.kinds.len(), &series.entries[0]);
    let place = |&kind: &usize| entry.atoms.iter().position(|&at| atoms[at].kind == Some(kind));
    match passengers.kinds.iter().map(place).collect::<Option<Vec<_>>>() {
        _ if series.form != Form::Tuples => vec![(0..width).collect()],
        Some(named) => vec![named],
        None if entry.atoms.iter().any(|&at| atoms[at].kind.is_some()) => Vec::new(),
        None => orders(width),
    }
}

/// Every `stride`th entry of a series.
#[derive(Clone, Copy)]
struct Column<'a, 's> {
    passengers: &'a Passengers,
    series: &'s Series,
    order: &'a [usize],
    stride: usize,
    phase: usize,
}

impl<'s> Column<'_, 's> {
    fn entry(&self, row: usize) -> Option<&'s Entry> {
        self.series.entries.get(self.phase + row * self.stride)
    }

    fn counts(&self, entry: &Entry) -> Numbers {
        self.order.iter().map(|&place| entry.counts[place]).collect()
    }

    /// Follows the rows from `first`, which `next` turns into the bank after each crossing, for as
    /// long as each is a boatload from the last. Returns the path, and the row that it stopped at.
    fn follow(
        &self,
        first: usize,
        may_be_empty: bool,
        next: impl Fn(&Entry, &Numbers, bool) -> Numbers,
    ) -> (Vec<Numbers>, usize) {
        let (mut path, mut row) = (vec![self.passengers.totals.clone()], first);
        while let Some(entry) = self.entry(row).filter(|_| !self.passengers.arrives(&path)) {
            let (here, is_out) = (&path[path.len() - 1], path.len() % 2 == 1);
            let after = next(entry, here, is_out);
            let load = if is_out { change(&after, here) } else { change(here, &after) };
            if !(self.passengers.is_boatload(&load)
                || may_be_empty && after == *here && path.len() > 1)
            {
                break;
            }
            path.push(after);
            row += 1;
        }
        (path, row)
    }

    fn chain(&self, rows: Range<usize>, path: Vec<Numbers>) -> Option<Chain<'s>> {
        let [first, last] =
            [rows.start, rows.end.max(1) - 1].map(|row| self.phase + row * self.stride);
        (self.passengers.arrives(&path)
            && (FEWEST_CROSSINGS..=MOST_CROSSINGS).contains(&(path.len() - 1)))
        .then(|| Chain {
            series: self.series,
            covered: (first + 1).saturating_sub(self.stride)..last + self.stride,
            first_step: path.len() - rows.len(),
            entries: rows.filter_map(|row| self.entry(row)).collect(),
            has_states: false,
            path,
            counts_up: false,
        })
    }

    /// Each chain is given from its start if that is written, and also without it: the start often
    /// has a line of another sort.
    fn of_states(&self, counts_up: bool) -> Vec<Chain<'s>> {
        let passengers = self.passengers;
        let bank = |entry: &Entry, is_out: bool| match (entry.is_everyone, counts_up) {
            (true, _) if is_out => passengers.opposite(&passengers.totals),
            (true, _) => passengers.totals.clone(),
            (_, true) => passengers.opposite(&self.counts(entry)),
            _ => self.counts(entry),
        };
        let (mut chains, mut row) = (Vec::new(), 0);
        while self.entry(row).is_some() {
            let (path, end) = self.follow(row, true, |entry, _, is_out| bank(entry, is_out));
            let start = row.checked_sub(1).filter(|&before| {
                self.entry(before).is_some_and(|entry| bank(entry, false) == passengers.totals)
            });
            for first in start.into_iter().chain([row]) {
                let chain = self.chain(first..end, path.clone());
                chains.extend(chain.map(|it| Chain { has_states: true, counts_up, ..it }));
            }
            row = end.max(row + 1);
        }
        chains
    }

    /// A list of loads must be whole plans from its beginning: two crossings that were passed
    /// over could leave a better plan than was written.
    fn of_loads(&self) -> Vec<Chain<'s>> {
        let after = |entry: &Entry, here: &Numbers, is_out: bool| {
            let moved = here.iter().zip(self.counts(entry));
            moved.map(|(count, n)| if is_out { count - n.abs() } else { count + n.abs() }).collect()
        };
        let (mut chains, mut row) = (Vec::new(), 0);
        loop {
            while self.entry(row).is_some_and(|it| self.passengers.is_endpoint(&self.counts(it))) {
                row += 1;
            }
            let (path, end) = self.follow(row, false, after);
            let is_possible = path.iter().all(|bank| self.passengers.has(bank));
            let Some(chain) = self.chain(row..end, path).filter(|_| is_possible) else {
                return chains;
            };
            chains.push(chain);
            row = end;
        }
    }
}
