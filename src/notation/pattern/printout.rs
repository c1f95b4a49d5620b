//! A text's atoms with what is known of their lines, and the chains in it that are its plans.

use super::atoms::{self, Atom, Class};
use super::chains::Chain;
use super::evidence::{Evidence, Records};
use super::passengers::Passengers;
use super::series::{Entry, Form};
use crate::notation::Cast;
use crate::notation::document::Lexed;
use crate::notation::lexer::{Lexeme, Sense};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

/// How a line opens: with this word, or with some other sort of atom.
pub(super) type Opening<'t> = (Class, &'t str);

/// A chain whose records agree with it.
pub(super) type Found<'s> = (Chain<'s>, Evidence);

pub(super) struct Printout<'a, 't> {
    pub passengers: &'a Passengers,
    pub lexed: &'a [Lexed<'t>],
    pub atoms: Vec<Atom<'t>>,
    /// For each line, the senses of its words.
    senses: Vec<Vec<Sense>>,
    /// For each line, the places of its atoms.
    lines: Vec<Range<usize>>,
}

impl<'a, 't> Printout<'a, 't> {
    pub(super) fn new(
        cast: &Cast,
        passengers: &'a Passengers,
        lexed: &'a [Lexed<'t>],
        unpacks: bool,
    ) -> Self {
        let atoms = atoms::atoms(cast, lexed, unpacks);
        let senses = |line: &Lexed| {
            let mut senses = Vec::new();
            for token in &line.tokens {
                if let Lexeme::Word(sense) = token.lexeme
                    && !senses.contains(&sense)
                {
                    senses.push(sense);
                }
            }
            senses
        };
        let start = |line: usize| atoms.partition_point(|atom| atom.line < line);
        let lines = (0..lexed.len()).map(|line| start(line)..start(line + 1)).collect();
        Self { passengers, lexed, senses: lexed.iter().map(senses).collect(), lines, atoms }
    }

    /// The line that an entry begins on, by its place among the lexed lines.
    pub(super) fn line(&self, entry: &Entry) -> usize {
        self.atoms[entry.atoms[0]].line
    }

    pub(super) fn atoms_of(&self, line: usize) -> &[Atom<'t>] {
        &self.atoms[self.lines[line].clone()]
    }

    pub(super) fn opening(&self, entry: &Entry) -> Opening<'t> {
        match self.atoms_of(self.line(entry))[0] {
            Atom { class: Class::Word, token, .. } => (Class::Word, token.text),
            Atom { class: Class::Name | Class::Label, .. } => (Class::Number, ""),
            Atom { class, .. } => (class, ""),
        }
    }

    fn says(&self, entry: &Entry, senses: &[Sense]) -> bool {
        self.senses[self.line(entry)].iter().any(|sense| senses.contains(sense))
    }

    /// A search's own lists are no plans, and a goal that a remark names does not complete one.
    pub(super) fn as_a_plan<'s>(&self, chain: Chain<'s>) -> Option<Chain<'s>> {
        let count = |senses| chain.entries.iter().filter(|entry| self.says(entry, senses)).count();
        let is_log = count(&[Sense::Expanded, Sense::Frontier]) * 2 >= chain.entries.len();
        let has_remark = (1..3).contains(&count(&[Sense::Remark, Sense::Illegal]));
        let [.., like_last, _, last] = chain.entries[..] else { return None };
        let has_openings = chain.has_states && chain.series.form != Form::Banks;
        if is_log || has_remark {
            None
        } else if has_openings && self.opening(last) != self.opening(like_last) {
            let is_goal = self.says(last, &[Sense::Endpoint]) && chain.entries.len() > 6;
            is_goal.then(|| chain.without_goal())
        } else {
            Some(chain)
        }
    }

    /// One chain for each plan, in the order of the text: most are found several times over.
    /// `None` if a chain that disagrees with its records is not one of those.
    pub(super) fn choose<'s>(&self, mut chains: Vec<Chain<'s>>) -> Option<Vec<Found<'s>>> {
        chains.sort_by_cached_key(|it| {
            (
                it.has_empty_boat(self.passengers),
                !it.has_states,
                Reverse(it.entries.len()),
                it.counts_up,
            )
        });
        let mut chosen = BTreeMap::new();
        let is_new = |chosen: &BTreeMap<usize, Found>, chain: &Chain| {
            let before = chosen.range(..chain.span().end).next_back();
            before.is_none_or(|(_, (other, _))| other.span().end <= chain.span().start)
        };
        for chain in &chains {
            if is_new(&chosen, chain)
                && let Some(evidence) = Records::of(self.passengers, &self.atoms, chain).agree()
            {
                chosen.insert(chain.span().start, (chain.clone(), evidence));
            }
        }
        let is_whole = !chosen.is_empty() && chains.iter().all(|chain| !is_new(&chosen, chain));
        is_whole.then(|| chosen.into_values().collect())
    }
}
