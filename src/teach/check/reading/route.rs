//! A text as a plan: whether its rows are loads or states, and which way round they go.

use super::path::{self, Arrows};
use super::spots::{self, Spot, everyone, fits, is_nobody};
use super::{Form, Found, Looks, Row, Stray, Unreadable, loads, order, source};
use crate::puzzle::Puzzle;
use crate::report::{Text, t};
use crate::teach::check::judge::Step;
use std::collections::HashMap;

/// What a text says, and how it was read.
pub struct Reading {
    /// The crossings of each plan in it. There is at least one plan.
    pub plans: Vec<Vec<Step>>,
    /// `loads` or `states`.
    pub form: &'static str,
    /// Sentences on how it was read.
    pub notes: Vec<Text>,
    /// Lines that were passed over but may be crossings, in order. They matter to a plan that fails.
    pub doubts: Vec<Unreadable>,
}

/// Reads a plan.
pub fn read(puzzle: &Puzzle, text: &str) -> Result<Reading, Unreadable> {
    let lines = source::lines(puzzle, text, &["plan", "path", "loads", "moves"])?;
    let points =
        |arrows: [&str; 2]| lines.iter().any(|line| arrows.iter().any(|a| line.text.contains(a)));
    let arrows = Arrows { forwards: points(["->", "→"]), backwards: points(["<-", "←"]) };
    let mut found = Found::in_lines(puzzle, lines, true)?;
    let kinds = puzzle.kinds.len();

    if order::transpose(kinds, &mut found.rows) {
        found.notes.push(t!("read-as-columns"));
    }
    let is_all_words = found.rows.iter().all(|row| row.form == Form::Named);
    settle_opening(puzzle, &mut found, is_all_words);
    found.keep(|row| !(row.is_dash && row.form == Form::Named && is_nobody(&row.numbers)));
    if found.rows.is_empty() {
        return Err(Unreadable::anywhere(t!("read-no-plan", start = puzzle.start())));
    }
    let rows = found.rows.clone();
    let mut others = found.keep(|row| row.form != Form::Named);
    let width = found.state_width(kinds);
    others.extend(found.keep(|row| row.numbers.len() == width));
    let states = spots::of_rows(puzzle, &found.rows).filter(|(spots, _)| {
        found.are_drawn
            || (spots.len() * 3 > others.len() && are_states(puzzle, spots, &found.rows))
    });
    let (plans, form) = match states {
        Some((mut spots, notes)) => {
            found.notes.extend(notes);
            place_others(&mut found, &mut spots, &others);
            (as_states(puzzle, &spots, arrows, &mut found.notes)?, "states")
        }
        None => {
            found.rows = rows;
            (vec![loads::steps(puzzle, &mut found)?], "loads")
        }
    };
    let doubts = doubts(&mut found, form, is_all_words)?;
    let skipped = found.skipped();
    Ok(Reading { plans, form, notes: found.notes.into_iter().chain(skipped).collect(), doubts })
}

/// Decides what a first row with everybody in it is: the first of some states, even if they are in
/// words, or a title above loads. A captioned list above a row to a line is a title too.
fn settle_opening(puzzle: &Puzzle, found: &mut Found, is_worded: bool) {
    let (all, first) = (everyone(puzzle), found.rows[0].clone());
    // A bank that every row names is the one counted, and not the boat's.
    if is_worded && found.rows.iter().all(|row| row.boat == first.boat) {
        found.rows.iter_mut().for_each(|row| row.boat = None);
    }
    let (opening, rest) =
        found.rows.split_at(found.rows.iter().take_while(|row| row.line == first.line).count());
    let is_one_a_line = rest.len() > 2 && rest.windows(2).all(|pair| pair[0].line != pair[1].line);
    if first.has_caption && opening.len() > 2 && is_one_a_line {
        found.pass_over_first_line();
    } else if first.numbers == all && !fits(puzzle, &all) {
        let is_alike = found.rows.iter().all(|row| row.numbers.len() == all.len());
        let spots = is_alike.then(|| spots::of_rows(puzzle, &found.rows)).flatten();
        let is_coherent = spots.is_some_and(|(spots, _)| spots::coherence(puzzle, &spots) > 0.6);
        let oversize = rest.iter().filter(|row| !fits(puzzle, &row.numbers)).count();
        let are_loads = rest.len() > 1 && oversize == 0;
        if is_worded && (is_coherent || oversize * 2 > rest.len()) {
            found.rows.iter_mut().for_each(|row| row.form = Form::Bare);
            found.rows.iter_mut().filter(|row| row.is_dash).for_each(|row| row.numbers.fill(0));
        } else if opening.len() == 1
            && !rest.is_empty()
            && (first.form == Form::Named || (are_loads && !is_coherent))
        {
            found.pass_over_first_line();
        }
    }
}

/// Whether rows that could be either are states and not loads.
fn are_states(puzzle: &Puzzle, spots: &[Spot], rows: &[Row]) -> bool {
    let all = everyone(puzzle);
    let has_boat = rows[0].numbers.len() > all.len();
    let oversize = spots.iter().filter(|spot| !fits(puzzle, &spot.bank)).count();
    let is_coherent = spots::coherence(puzzle, spots) > 0.6;
    match &spots[0].bank {
        first if *first == all => spots.len() > 1 || has_boat || !fits(puzzle, &all),
        first if is_nobody(first) && spots.last().is_some_and(|last| last.bank == all) => true,
        _ if has_boat => is_coherent || oversize > 0 || rows[0].numbers.len() > all.len() + 1,
        first => {
            let is_no_load = is_nobody(first) || !fits(puzzle, first);
            is_no_load && is_coherent && spots.len() > 2 && oversize * 3 >= spots.len()
        }
    }
}

/// The strays that may be crossings. One in the midst of the plan leaves it without a verdict.
fn doubts(
    found: &mut Found,
    form: &str,
    is_all_words: bool,
) -> Result<Vec<Unreadable>, Unreadable> {
    let lines = || found.rows.iter().map(|row| row.line);
    let (first, last) = (lines().min().unwrap_or(0), lines().max().unwrap_or(0));
    found.strays.sort_by_key(|stray| stray.line);
    let is_within = |stray: &&Stray| (first..=last).contains(&stray.line);
    // A printout may say something between every two states. They still have to join up.
    let is_narrated = form == "states" && found.strays.iter().filter(is_within).count() >= 3;
    let is_fatal = |stray: &&Stray| !is_narrated || stray.looks == Looks::Garbled;
    let unreadable = |stray: &Stray| Unreadable::on(stray.line, stray.cause.clone());
    if let Some(stray) = found.strays.iter().filter(is_within).find(is_fatal) {
        return Err(unreadable(stray));
    }
    let is_worded = is_all_words || found.rows.iter().any(|row| row.form == Form::Named);
    let matters = |stray: &&Stray| {
        stray.looks == Looks::Garbled || (is_worded && stray.looks == Looks::Worded)
    };
    let doubts: Vec<Unreadable> = found.strays.iter().filter(matters).map(unreadable).collect();
    // What little was read of such a text says nothing about the plan.
    if doubts.len() > found.rows.len().max(2) {
        return Err(doubts[0].clone());
    }
    Ok(doubts)
}

/// The plans in a list of states. A new one begins where the list jumps from one end to the other.
fn as_states(
    puzzle: &Puzzle,
    spots: &[Spot],
    arrows: Arrows,
    notes: &mut Vec<Text>,
) -> Result<Vec<Vec<Step>>, Unreadable> {
    let (all, first) = (everyone(puzzle), &spots[0].bank);
    let is_other_end =
        |spot: &Spot| spot.bank != *first && (spot.bank == all || is_nobody(&spot.bank));
    let is_jump = |a: &Spot, b: &Spot| !fits(puzzle, &all) && is_other_end(a) && b.bank == *first;
    let common = notes.len();
    let steps = |spots: &[Spot]| {
        notes.truncate(common);
        path::steps(puzzle, spots.to_vec(), arrows, notes)
    };
    spots.chunk_by(|a, b| !is_jump(a, b)).map(steps).collect()
}

/// Sets beside each state the load written on its line, and counts other rows as strays.
fn place_others(found: &mut Found, spots: &mut [Spot], others: &[Row]) {
    let (kinds, width) = (spots[0].bank.len(), found.rows[0].numbers.len());
    let mut on_line: HashMap<usize, Vec<usize>> = HashMap::new();
    spots.iter().enumerate().for_each(|(n, spot)| on_line.entry(spot.line).or_default().push(n));
    let is_habit = others.len() * 3 >= spots.len();
    let (loads, odd): (Vec<&Row>, Vec<&Row>) = (others.iter())
        .partition(|row| row.form == Form::Named || (row.numbers.len() == kinds && is_habit));
    odd.into_iter().for_each(|row| found.reject(row, width));
    let last_line = spots[spots.len() - 1].line;
    if let Some(Row { line, .. }) = loads.iter().find(|row| row.line > last_line) {
        found.strays.push(Stray {
            line: *line,
            cause: t!("read-load-after-states"),
            looks: Looks::Garbled,
        });
    }
    // Where a cell runs on to the next line, what is beside a state is only part of its load.
    let after_start = |line: usize| line > spots[0].line;
    if loads.iter().any(|row| after_start(row.line) && !on_line.contains_key(&row.line)) {
        return;
    }
    for row in loads.iter().rev() {
        if let Some([only] | [_, only]) = on_line.get(&row.line).map(Vec::as_slice) {
            spots[*only].beside = Some(row.numbers.clone());
        }
    }
}
