//! A value that comes at the same place in each record is a column, and a column must be something
//! that the path gives: a bank's count, the boat's side, a load, a step's number.

use super::atoms::{Atom, Class};
use super::evidence::{Evidence, Gap, Records};
use super::quantities::{Quantity, quantities};
use crate::notation::lexer::{Lexeme, Sense};

impl Records<'_, '_> {
    /// `None` unless every column is accounted for.
    pub(super) fn columns(
        &self,
        gaps: &[Gap],
        is_in_column: impl Fn(&Atom) -> bool,
    ) -> Option<Evidence> {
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
}
