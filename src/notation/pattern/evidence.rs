//! Whether everything else in a chain's records follows from its path.
//!
//! The words need not be understood. A value that comes at the same place in each record is a
//! column, and a column must be something that the path gives: a bank's count, the boat's side, a
//! load, a step's number. A name must be counted as often as the banks and loads have it.

use super::Passengers;
use super::atoms::{Atom, Class};
use super::chains::Chain;
use super::quantities::{Quantity, quantities};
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
    has_turns: bool,
}

pub(super) struct Records<'a, 't> {
    passengers: &'a Passengers,
    atoms: &'a [Atom<'t>],
    chain: &'a Chain<'a>,
}

/// What lies between one entry and the next: its step, and the places of its atoms.
type Gap = (i64, Vec<usize>);

impl<'a, 't> Records<'a, 't> {
    pub(super) fn of(passengers: &'a Passengers, atoms: &'a [Atom<'t>], chain: &'a Chain) -> Self {
        Self { passengers, atoms, chain }
    }

    /// `None` if anything disagrees or is not accounted for.
    pub(super) fn agree(&self) -> Option<Evidence> {
        let (entries, first) = (&self.chain.entries, self.chain.first_step as i64);
        let gap = |(step, at): (i64, usize)| {
            (
                step,
                (self.chain.cut(at)..self.chain.cut(at + 1))
                    .filter(|&place| self.is_besides(at..=at + 1, place))
                    .collect(),
            )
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
    fn is_besides(&self, entries: RangeInclusive<usize>, place: usize) -> bool {
        self.chain.entries[entries].iter().all(|entry| entry.atoms.binary_search(&place).is_err())
    }

    /// What comes before the first entry and after the last, within a record's lines, for as long as
    /// it keeps to the pattern. Each atom is paired with its like, two records further in.
    fn ends(&self, gaps: &[Gap]) -> [(i64, Vec<(usize, usize)>); 2] {
        let (chain, last) = (self.chain, self.chain.entries.len() - 1);
        let line = |entry: usize| self.atoms[chain.cut(entry)].line;
        let alike = |entry: usize, own: &mut dyn Iterator<Item = (usize, usize)>| {
            let is_alike = |&(at, like): &(usize, usize)| {
                let (atom, like) = (&self.atoms[at], &self.atoms[like]);
                atom.line.abs_diff(line(entry)) < (line(2) - line(1)).max(1)
                    && (atom.class, atom.kind) == (like.class, like.kind)
            };
            own.take_while(is_alike).collect()
        };
        let before = (0..chain.cut(0)).rev().filter(|&place| self.is_besides(0..=0, place));
        let mut head = before.zip(gaps[1].1.iter().rev().copied());
        let after = (chain.cut(last)..self.atoms.len())
            .filter(|&place| self.is_besides(last..=last, place));
        let mut tail = after.zip(gaps[last - 2].1.iter().copied());
        [(gaps[0].0 - 1, alike(0, &mut head)), (gaps[last - 1].0 + 1, alike(last, &mut tail))]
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
    fn passenger(&self, atom: &Atom) -> Option<usize> {
        self.passengers.kinds.iter().position(|&kind| Some(kind) == atom.kind)
    }

    fn columns(&self, gaps: &[Gap], is_in_column: impl Fn(&Atom) -> bool) -> Option<Evidence> {
        let ends = self.ends(gaps);
        let values = |(step, places): &Gap| -> Gap {
            (*step, places.iter().copied().filter(|&at| is_in_column(&self.atoms[at])).collect())
        };
        let rows: Vec<Gap> = gaps.iter().map(values).collect();
        let classes = |row: &Gap| row.1.iter().map(|&at| self.atoms[at].class).collect::<Vec<_>>();
        // The way out and the way back may be written differently.
        let turns = if classes(&rows[0]) == classes(&rows[1]) { 1 } else { 2 };
        let (mut evidence, mut constants) = (Evidence::default(), Vec::new());
        for turn in 0..turns {
            let rows: Vec<&Gap> = rows[turn..].iter().step_by(turns).collect();
            if rows.iter().any(|row| classes(row) != classes(rows[0])) {
                return None;
            }
            for place in 0..rows[0].1.len() {
                let cells = || rows.iter().map(|(step, row)| (*step, row[place]));
                let at_ends = ends.iter().flat_map(|(step, own)| {
                    let is_in_it = |it: &&(usize, usize)| cells().any(|cell| cell.1 == it.1);
                    own.iter().filter(is_in_it).map(|it| (*step, it.0))
                });
                let column: Vec<(i64, i64)> =
                    cells().chain(at_ends).map(|(step, at)| (step, self.atoms[at].value)).collect();
                let (first, is_labelled) = (rows[0].1[place], self.is_labelled(rows[0].1[place]));
                let Atom { class, kind, value, .. } = self.atoms[first];
                let is_bare = class == Class::Number && kind.is_none() && !is_labelled;
                let is_code = |&(_, value): &(i64, i64)| {
                    (-1..=2).contains(&value) || self.passengers.totals.contains(&value)
                };
                match self.explanation(&column, self.passenger(&self.atoms[first])) {
                    Ok(Quantity::Counter(by)) => evidence.counts_down = Some(by < 0),
                    Ok(Quantity::ByTurns) if is_bare && !column.iter().all(is_code) => return None,
                    Ok(Quantity::ByTurns) => {
                        evidence.has_turns |= column.iter().any(|it| it.1 != value)
                    }
                    Ok(_) => {}
                    // A number of the program's own, such as a heuristic's value.
                    Err(misfits)
                        if self.is_past_counting(first, &column) && misfits * 4 > column.len() => {}
                    Err(_) => return None,
                }
                constants.extend(
                    (turns == 1 && is_bare && column.iter().all(|it| it.1 == value))
                        .then_some(value),
                );
            }
        }
        // Numbers that never change could be a load or a bank that is always wrong.
        let is_party = |counts: &[i64]| {
            self.passengers.is_boatload(counts) || self.passengers.is_endpoint(counts)
        };
        (!constants.windows(self.passengers.kinds.len().max(2)).any(is_party)).then_some(evidence)
    }

    /// Whether a column is too large to be anybody's count: somewhere if it has a label of its own,
    /// and otherwise in most records.
    fn is_past_counting(&self, first: usize, column: &[(i64, i64)]) -> bool {
        let most = self.passengers.totals.iter().max().unwrap_or(&0);
        let beyond = column.iter().filter(|cell| cell.1.abs() > *most).count();
        let is_plain = (self.atoms[first].class, self.atoms[first].kind) == (Class::Number, None);
        self.is_labelled(first) && beyond > 1 || is_plain && beyond * 2 > column.len()
    }

    /// Whether a number follows a word that has nothing to do with crossing.
    fn is_labelled(&self, at: usize) -> bool {
        let mut before = self.atoms[..at].iter().rev().map(|atom| atom.token);
        // The label may be `h(n) =`.
        let label = before.find(|it| {
            !matches!(it.lexeme, Lexeme::Colon | Lexeme::Open | Lexeme::Close) && it.text != "n"
        });
        let label =
            label.filter(|_| self.atoms[at - 1].token.lexeme != Lexeme::Open).map(|it| it.lexeme);
        self.atoms[at].class != Class::Side
            && self.atoms[at].kind.is_none()
            && matches!(label, Some(Lexeme::Unknown | Lexeme::Word(Sense::Time)))
    }

    /// What a column of steps and values is, or else the fewest values that any quantity misses.
    fn explanation(
        &self,
        column: &[(i64, i64)],
        passenger: Option<usize>,
    ) -> Result<Quantity, usize> {
        let misfits = |quantity: Quantity| {
            let known = |&(step, value): &(i64, i64)| {
                let known = quantity.at(self.passengers, &self.chain.path, step)?;
                Some((quantity.class_of(step), value - known))
            };
            let mut excesses: Vec<_> = column.iter().filter_map(known).collect();
            excesses.sort_unstable();
            // Some quantities are known only up to where they begin, which most values must agree on.
            let fitting = |class: &[(Option<i64>, i64)]| {
                let alike = class
                    .chunk_by(|one, next| one == next)
                    .filter(|alike| alike[0].0.is_some() || alike[0].1 == 0);
                alike.map(<[_]>::len).max().unwrap_or(0)
            };
            excesses.len()
                - excesses.chunk_by(|one, next| one.0 == next.0).map(fitting).sum::<usize>()
        };
        let is_total = |it: usize| {
            [0, self.passengers.totals[it]]
                .iter()
                .any(|&end| column.iter().all(|cell| cell.1 == end))
        };
        let counts_them = |it: &Quantity| {
            passenger.is_none_or(|own| it.passenger() == passenger || is_total(own))
        };
        let tried = quantities(self.passengers)
            .filter(counts_them)
            .map(|quantity| (misfits(quantity), quantity));
        match tried.min_by_key(|(misfits, _)| *misfits).expect("a quantity") {
            (0, quantity) => Ok(quantity),
            (misfits, _) => Err(misfits),
        }
    }
}
