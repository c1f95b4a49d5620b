//! Whether everything else in a chain's records follows from its path.
//!
//! The words need not be understood. Its columns must be explained, its directions must go by turns,
//! and a name must be counted as often as the banks and loads have it.

use super::Passengers;
use super::atoms::{Atom, Class};
use super::chains::Chain;
use crate::notation::cast::change;
use crate::notation::lexer::{Lexeme, Sense};
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

/// What the records showed besides agreeing.
#[derive(Default)]
pub(super) struct Evidence {
    /// Whether the steps are numbered downwards, if they are numbered.
    pub counts_down: Option<bool>,
    /// Whether anything in them goes by turns, as the boat's side does.
    pub has_turns: bool,
}

pub(super) struct Records<'a, 't> {
    pub passengers: &'a Passengers,
    pub atoms: &'a [Atom<'t>],
    pub chain: &'a Chain<'a>,
}

/// What lies between one entry and the next: its step, and the places of its atoms.
pub(super) type Gap = (i64, Vec<usize>);

impl<'a, 't> Records<'a, 't> {
    pub(super) fn of(passengers: &'a Passengers, atoms: &'a [Atom<'t>], chain: &'a Chain) -> Self {
        Self { passengers, atoms, chain }
    }

    /// `None` if anything disagrees or is not accounted for.
    pub(super) fn agree(&self) -> Option<Evidence> {
        let (entries, first) = (&self.chain.entries, self.chain.first_step as i64);
        let gap = |(step, at): (i64, usize)| {
            let places = self.chain.cut(at)..self.chain.cut(at + 1);
            (step, places.filter(|&place| self.is_besides(at..=at + 1, place)).collect())
        };
        let gaps: Vec<Gap> = (first..).zip(0..entries.len() - 1).map(gap).collect();
        let counted = |(_, places): &Gap| -> Vec<Option<usize>> {
            let values = places.iter().map(|&at| &self.atoms[at]).filter(|atom| atom.is_value());
            values.map(|atom| atom.kind).filter(Option::is_some).collect()
        };
        // Counts stand in columns too, unless the records leave out those that are 0.
        let is_regular = gaps.iter().all(|gap| counted(gap) == counted(&gaps[0]));
        let is_in_column =
            |atom: &Atom| atom.is_value() && (is_regular || self.passenger(atom).is_none());
        let is_sound = self.has_even_records(&gaps)
            && self.has_rower_with_boat()
            && self.has_ways_by_turns(&gaps)
            && self.has_steady_wording(&gaps)
            && (0..self.passengers.kinds.len())
                .all(|kind| self.counts_add_up(kind, &gaps, is_regular));
        let evidence = is_sound.then(|| self.columns(&gaps, is_in_column))??;
        // Only the boat's side can tell an empty crossing from a state that is printed twice.
        (evidence.has_turns || !self.chain.has_empty_boat(self.passengers)).then_some(evidence)
    }

    /// Whether an atom belongs to none of these entries.
    pub(super) fn is_besides(&self, entries: RangeInclusive<usize>, place: usize) -> bool {
        self.chain.entries[entries].iter().all(|entry| entry.atoms.binary_search(&place).is_err())
    }

    /// Whether each record takes as many lines as the last of its direction, or all are one list.
    fn has_even_records(&self, gaps: &[Gap]) -> bool {
        let lines = |(_, places): &Gap| {
            places.iter().filter(|&&at| self.atoms[at].class == Class::LineEnd).count()
        };
        let lines: Vec<usize> = gaps.iter().map(lines).collect();
        lines.iter().all(|&count| count <= 1)
            || lines.iter().zip(&lines[2..]).all(|(one, like)| one == like)
    }

    fn has_rower_with_boat(&self) -> bool {
        let Chain { has_states, counts_up, entries, .. } = self.chain;
        let is_right = |(step, entry): (usize, &&super::series::Entry)| {
            entry.has_rower.is_none_or(|is_here| is_here == ((step % 2 == 0) != *counts_up))
        };
        !has_states || (self.chain.first_step..).zip(entries).all(is_right)
    }

    /// "To the right" and "boat: left" cannot be said of two crossings running.
    fn has_ways_by_turns(&self, gaps: &[Gap]) -> bool {
        let ways = |(_, places): &Gap| -> Option<i64> {
            // In `boat  right: 0 0` the side heads what follows.
            let is_heading = |at: usize| {
                self.atoms[at].class == Class::Side
                    && matches!(self.atoms[at + 1].token.lexeme, Lexeme::Colon | Lexeme::Open)
            };
            let words = places.iter().filter(|&&at| !is_heading(at)).map(|&at| &self.atoms[at]);
            let words = words.filter(|atom| {
                !matches!(atom.token.lexeme, Lexeme::Colon | Lexeme::Word(Sense::At))
            });
            let way = |(before, atom): (&Atom, &Atom)| match before.token.lexeme {
                _ if atom.class != Class::Side => None,
                Lexeme::Word(Sense::To | Sense::Boat) => Some(atom.value),
                Lexeme::Word(Sense::From) => Some(1 - atom.value),
                _ => None,
            };
            words.clone().zip(words.skip(1)).filter_map(way).next()
        };
        let ways: Vec<_> = gaps.iter().map(ways).collect();
        ways.array_windows().all(|[one, next]| one.is_none() || one != next)
    }

    /// A word that is not understood may be a direction too. So a crossing that is made twice may
    /// not be worded once as the opposite crossings are, and once otherwise.
    fn has_steady_wording(&self, gaps: &[Gap]) -> bool {
        let bank = |step: i64| &self.chain.path[step.max(0) as usize];
        let words = |places: &[usize]| -> Vec<&'t str> {
            let tokens =
                places.iter().map(|&at| &self.atoms[at]).filter(|it| it.class == Class::Word);
            tokens.filter(|it| it.token.lexeme == Lexeme::Unknown).map(|it| it.token.text).collect()
        };
        let worded: HashSet<_> =
            gaps.iter().map(|(step, places)| (step % 2, words(places))).collect();
        let mut first_wordings = HashMap::new();
        gaps.iter().all(|(step, places)| {
            let loads = [*step, step + 1].map(|step| change(bank(step - 1), bank(step)));
            let own = words(places);
            let first = first_wordings.entry((step % 2, loads)).or_insert_with(|| own.clone());
            let is_opposite =
                |words: &Vec<&'t str>| worded.contains(&(1 - step % 2, words.clone()));
            *first == own || !(is_opposite(first) || is_opposite(&own))
        })
    }

    /// Whether one sum of loads and banks gives how many of a kind each gap names, outside columns.
    fn counts_add_up(&self, passenger: usize, gaps: &[Gap], is_regular: bool) -> bool {
        let (kind, total) = (self.passengers.kinds[passenger], self.passengers.totals[passenger]);
        let named = |(_, places): &'_ Gap, class: Option<Class>| -> i64 {
            let atoms = places.iter().map(|&at| &self.atoms[at]);
            let own =
                atoms.filter(|it| it.kind == Some(kind) && class.is_none_or(|c| it.class == c));
            own.map(|atom| atom.value.abs()).sum()
        };
        let counts: Vec<i64> =
            gaps.iter().map(|gap| named(gap, is_regular.then_some(Class::Name))).collect();
        // A name that every record has may only be a label.
        let labels = gaps.iter().map(|gap| named(gap, Some(Class::Name))).min().unwrap_or(0);
        let bank = |step: i64| self.chain.path[step.max(0) as usize][passenger];
        let fits = |[load, next_load, here, next]: [i64; 4]| {
            let rest = |((step, _), count): (&Gap, &i64)| {
                let [before, now, after] = [step - 1, *step, step + 1].map(bank);
                let far = |weight: i64, near: i64| {
                    weight.max(0) * near + (-weight).max(0) * (total - near)
                };
                count
                    - load * (now - before).abs()
                    - next_load * (after - now).abs()
                    - far(here, now)
                    - far(next, after)
            };
            let mut rests = gaps.iter().zip(&counts).map(rest);
            let first = rests.next().unwrap_or(0);
            first >= 0 && first % total.max(1) <= labels && rests.all(|rest| rest == first)
        };
        (0..3 * 3 * 5 * 5).any(|n| fits([n % 3, n / 3 % 3, n / 9 % 5 - 2, n / 45 - 2]))
    }

    /// Which passenger an atom counts, if it counts one.
    pub(super) fn passenger(&self, atom: &Atom) -> Option<usize> {
        self.passengers.kinds.iter().position(|&kind| Some(kind) == atom.kind)
    }
}
