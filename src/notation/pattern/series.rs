//! The entries of a text that are written alike, in order. Any such series may be a plan's.

use super::Passengers;
use super::atoms::{Atom, Class};
use super::printout::Printout;
use crate::notation::Numbers;
use crate::notation::lexer::{Lexeme, Sense};
use smallvec::SmallVec;
use std::collections::HashMap;
use std::hash::Hash;

/// A tuple's numbers may have up to this many others between them, as in `m: 3 0, c: 3 0`.
const MOST_BETWEEN: usize = 2;
/// The most atoms from one number of a tuple to the next.
const REACH: usize = 10;

/// A count for each passenger.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub counts: Numbers,
    /// The places of its atoms, in order.
    pub atoms: SmallVec<[usize; 4]>,
    /// Whether it lists everybody together, and so does not say on which bank.
    pub is_everyone: bool,
    /// Whether the rower is listed with these counts, if he is listed.
    pub has_rower: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// Numbers or sides in the order written, each with the kind that a name gives it.
    Tuples,
    /// Who is on one bank, from a list of both.
    Banks,
    /// Who is named together.
    Parties,
}

pub(super) struct Series {
    pub form: Form,
    pub entries: Vec<Entry>,
}

pub(super) fn all(printout: &Printout) -> Vec<Series> {
    let (passengers, atoms, mut all) = (printout.passengers, &printout.atoms[..], Vec::new());
    let mut add = |form, entries: Vec<Entry>| {
        // Entries that open their lines alike, and then all of them.
        let mut alike = grouped(entries.iter().map(|it| (printout.opening(it), it.clone())));
        alike.extend((alike.len() > 1).then_some(entries));
        all.extend(alike.into_iter().map(|entries| Series { form, entries }));
    };
    let is_one_each = passengers.totals.iter().all(|&total| total == 1);
    for class in [Class::Number].into_iter().chain(is_one_each.then_some(Class::Side)) {
        tuples(passengers, atoms, class).into_iter().for_each(|it| add(Form::Tuples, it));
    }
    for is_spaced in [false, true] {
        let parties = parties(passengers, atoms, is_spaced);
        (0..=2).for_each(|apart| add(Form::Banks, banks(passengers, atoms, &parties, apart)));
        add(Form::Parties, parties);
    }
    add(Form::Parties, by_line(passengers, atoms));
    all
}

/// The entries that share each key, in the order of their first.
fn grouped<K: Eq + Hash>(entries: impl Iterator<Item = (K, Entry)>) -> Vec<Vec<Entry>> {
    let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<Entry>>::new());
    for (key, entry) in entries {
        let place = *places.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(entry);
    }
    groups
}

/// Evenly spaced values, one for each passenger, grouped by what stands before and between them.
fn tuples(passengers: &Passengers, atoms: &[Atom], class: Class) -> Vec<Vec<Entry>> {
    let places: Vec<usize> = (0..atoms.len()).filter(|&at| atoms[at].class == class).collect();
    let tuple = |(first, between): (usize, usize)| {
        let own = places[first..].iter().step_by(between + 1).take(passengers.totals.len());
        let own: SmallVec<[usize; 4]> = own.copied().collect();
        let is_close = own.windows(2).all(|pair| pair[1] - pair[0] <= REACH);
        (own.len() == passengers.totals.len() && is_close).then(|| {
            let before = own[0].checked_sub(1).map_or(Class::LineEnd, |at| atoms[at].class);
            let span = atoms[own[0]..=own[own.len() - 1]].iter().map(|it| (it.class, it.kind));
            let counts = own.iter().map(|&at| atoms[at].value).collect();
            let entry = Entry { counts, atoms: own, is_everyone: false, has_rower: None };
            ((between, before, span.collect::<Vec<_>>()), entry)
        })
    };
    let choices = (0..=MOST_BETWEEN).flat_map(|gap| (0..places.len()).map(move |at| (at, gap)));
    grouped(choices.filter_map(tuple))
}

/// Everyone that these atoms count.
fn party(passengers: &Passengers, atoms: &[Atom], places: &[usize]) -> Entry {
    let count = |kind: usize| -> i64 {
        places.iter().filter(|&&at| atoms[at].kind == Some(kind)).map(|&at| atoms[at].value).sum()
    };
    let counts: Numbers = passengers.kinds.iter().map(|&kind| count(kind)).collect();
    let has_rower = passengers.rower.map(|rower| count(rower) > 0);
    Entry { is_everyone: counts == passengers.totals, counts, atoms: places.into(), has_rower }
}

/// The names that stand together. Where `is_spaced`, a wide space parts them.
fn parties(passengers: &Passengers, atoms: &[Atom], is_spaced: bool) -> Vec<Entry> {
    // In `f.g.` the dots are for those who are not there.
    let joins = |atom: &Atom| {
        use {Lexeme::*, Sense::*};
        let is_blank = matches!(atom.token.lexeme, Stop | Dots)
            && atom.token.text.starts_with('.')
            && atom.token.spaces == 0;
        is_blank || matches!(atom.token.lexeme, Comma | Plus | Word(And | Boat))
    };
    let is_joined = |&one: &usize, &next: &usize| {
        atoms[one + 1..next].iter().all(joins) && !(is_spaced && atoms[next].token.spaces > 2)
    };
    let named: Vec<usize> = (0..atoms.len()).filter(|&at| atoms[at].kind.is_some()).collect();
    named.chunk_by(is_joined).map(|places| party(passengers, atoms, places)).collect()
}

/// Two parties, `apart` lines from each other, that make up everyone; or one that does.
fn banks(passengers: &Passengers, atoms: &[Atom], parties: &[Entry], apart: usize) -> Vec<Entry> {
    let (mut entries, mut rest) = (Vec::new(), parties);
    while let [one, others @ ..] = rest {
        let completes = |other: &&Entry| {
            atoms[other.atoms[0]].line == atoms[one.atoms[0]].line + apart
                && !(one.is_everyone || other.is_everyone)
                && passengers.opposite(&one.counts) == other.counts
        };
        rest = others;
        if let Some(other) = others.first().filter(completes) {
            let has_rower = one.has_rower.filter(|&is_here| Some(is_here) != other.has_rower);
            let atoms = one.atoms.iter().chain(&other.atoms).copied().collect();
            entries.push(Entry { atoms, has_rower, ..one.clone() });
            rest = &others[1..];
        } else if one.is_everyone {
            entries.push(Entry { has_rower: None, ..one.clone() });
        }
    }
    entries
}

/// Everyone that each line names, if it names anybody or says that nobody crosses.
fn by_line(passengers: &Passengers, atoms: &[Atom]) -> Vec<Entry> {
    let is_named = |&at: &usize| atoms[at].kind.is_some() || atoms[at].token.is(Sense::Nobody);
    let named: Vec<usize> = (0..atoms.len()).filter(is_named).collect();
    let lines = named.chunk_by(|&one, &next| atoms[one].line == atoms[next].line);
    lines.map(|places| party(passengers, atoms, places)).collect()
}
