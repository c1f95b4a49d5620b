//! Rows taken as states: which numbers are the bank, which the boat, and which rows are the path.
//!
//! Where a text can be laid out in more than one way, the way is chosen in which most neighbours
//! differ by a boatload. Safety plays no part in that, so a reading never hides a broken rule.

use super::{Numbers, Row};
use crate::puzzle::{Puzzle, Side};
use crate::report::{Text, t};

/// The most states that a heading names before the plan begins.
const MAX_HEADING: usize = 3;

/// A state as it was written.
#[derive(Clone)]
pub(super) struct Spot {
    pub line: usize,
    pub bank: Numbers,
    /// What stands for the boat's side, if anything does. Words count as 1 left and 0 right.
    pub boat: Option<i64>,
    /// Other counts written with it, which may be the load.
    pub beside: Option<Numbers>,
}

/// Where a row has its counts, its boat, and any second set of counts.
#[derive(Clone, Copy)]
struct Layout {
    bank: usize,
    boat: Option<usize>,
    beside: Option<usize>,
}

fn layouts(kinds: usize, width: usize) -> Vec<Layout> {
    let layout = |bank, boat, beside| Layout { bank, boat, beside };
    let (k, both) = (kinds, 2 * kinds);
    match width {
        _ if width == k => vec![layout(0, None, None)],
        _ if width == k + 1 => vec![layout(0, Some(k), None), layout(1, Some(0), None)],
        _ if width == both => vec![layout(0, None, Some(k)), layout(k, None, Some(0))],
        _ if width == both + 1 => vec![
            layout(0, Some(both), Some(k)),
            layout(0, Some(k), Some(k + 1)),
            layout(k, Some(both), Some(0)),
            layout(1, Some(0), Some(k + 1)),
        ],
        _ => Vec::new(),
    }
}

pub(super) fn everyone(puzzle: &Puzzle) -> Numbers {
    puzzle.kinds.iter().map(|kind| kind.count.into()).collect()
}

pub(super) fn are_everyone(puzzle: &Puzzle, left: &[i64], right: &[i64]) -> bool {
    left.iter().zip(right).map(|(left, right)| left + right).eq(everyone(puzzle))
}

pub(super) fn is_nobody(counts: &[i64]) -> bool {
    counts.iter().all(|&count| count == 0)
}

/// Whether the boat has seats for this many.
pub(super) fn fits(puzzle: &Puzzle, counts: &[i64]) -> bool {
    counts.iter().map(|count| count.abs()).sum::<i64>() <= puzzle.seats.into()
}

/// The share of neighbours that differ as a crossing would make them differ, from 0 to 1.
pub(super) fn coherence(puzzle: &Puzzle, spots: &[Spot]) -> f64 {
    let mut last_sign = 0;
    let is_crossing = |pair: &&[Spot]| {
        let changes = || pair[0].bank.iter().zip(&pair[1].bank).map(|(a, b)| b - a);
        let (net, size) = (changes().sum::<i64>(), changes().map(i64::abs).sum::<i64>());
        let turned = std::mem::replace(&mut last_sign, net.signum()) != net.signum();
        let boat_moved = pair[0].boat.is_none() || pair[0].boat != pair[1].boat;
        turned && boat_moved && net.abs() == size && (1..=puzzle.seats.into()).contains(&size)
    };
    spots.windows(2).filter(is_crossing).count() as f64
        / spots.len().saturating_sub(1).max(1) as f64
}

/// The first of the best readings, with its note.
fn best<T>(
    puzzle: &Puzzle,
    readings: impl Iterator<Item = (Vec<Spot>, T)>,
) -> Option<(Vec<Spot>, T)> {
    let all = everyone(puzzle);
    let merit = |spots: &[Spot]| {
        let head_start = match spots.first() {
            Some(first) if first.bank == all => 0.3,
            Some(first) if is_nobody(&first.bank) => 0.2,
            _ => 0.0,
        };
        coherence(puzzle, spots) + head_start
    };
    let scored = readings.map(|reading| (merit(&reading.0), reading));
    scored
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, reading)| reading)
}

/// The rows, all of one width, as states, with what was assumed. Some widths can be no state.
pub(super) fn of_rows(puzzle: &Puzzle, rows: &[Row]) -> Option<(Vec<Spot>, Vec<Text>)> {
    let kinds = puzzle.kinds.len();
    let laid_out = layouts(kinds, rows.first()?.numbers.len()).into_iter().map(|layout| {
        let spot = |row: &Row| Spot {
            line: row.line,
            bank: row.numbers[layout.bank..][..kinds].into(),
            boat: layout.boat.map(|at| row.numbers[at]).or(row.boat.map(|side: Side| side as i64)),
            beside: layout.beside.map(|at| row.numbers[at..][..kinds].into()),
        };
        let (spots, note) =
            path_among(puzzle, without_echoes(puzzle, rows.iter().map(spot).collect()));
        let boat_first = (layout.boat == Some(0)).then(|| t!("read-as-boat-first"));
        (spots, boat_first.into_iter().chain(note).collect())
    });
    best(puzzle, laid_out)
}

/// Drops a heading that names the start and the goal, and a last line that repeats the goal.
fn without_echoes(puzzle: &Puzzle, mut spots: Vec<Spot>) -> Vec<Spot> {
    let all = everyone(puzzle);
    let is_end = |spot: &Spot| spot.bank == all || is_nobody(&spot.bank);
    // A boat for everybody goes from end to end in one crossing.
    let takes_turns = !fits(puzzle, &all);
    let repeats = |a: &Spot, b: &Spot| a.bank == b.bank && (a.boat == b.boat || a.boat.is_none());
    let heading = spots.iter().take_while(|spot| is_end(spot)).count().saturating_sub(1);
    if (1..=MAX_HEADING).contains(&heading)
        && takes_turns
        && spots[heading - 1].line != spots[heading].line
    {
        let is_empty_crossing =
            |pair: &[Spot]| pair[0].bank == pair[1].bank && !repeats(&pair[0], &pair[1]);
        if !spots[..=heading].windows(2).any(is_empty_crossing) {
            spots.drain(..heading);
        }
    }
    if let [.., before, last] = &spots[..]
        && is_end(last)
        && repeats(before, last)
        && before.line != last.line
    {
        spots.pop();
    }
    spots
}

/// The path, where a line may hold a state and a load, both banks, or a crossing's two ends.
fn path_among(puzzle: &Puzzle, spots: Vec<Spot>) -> (Vec<Spot>, Option<Text>) {
    let lines: Vec<&[Spot]> = spots.chunk_by(|a, b| a.line == b.line).collect();
    let mut readings = vec![(spots.clone(), None)];
    if lines.len() > 1 && lines.len() < spots.len() && lines.iter().all(|line| line.len() <= 3) {
        let column = |pick: fn(&[Spot]) -> (usize, usize)| {
            let spot = |line: &&[Spot]| {
                let (state, other) = pick(line);
                let beside =
                    line.get(other).filter(|_| other != state).map(|spot| spot.bank.clone());
                Spot { beside, ..line[state].clone() }
            };
            let mut column: Vec<Spot> = lines.iter().map(spot).collect();
            // Of two banks, an empty one leaves no mark on the last line.
            if let [.., [left, right], [only]] = lines[..]
                && only.bank == everyone(puzzle)
                && are_everyone(puzzle, &left.bank, &right.bank)
            {
                column[lines.len() - 1].bank.fill(0);
            }
            column
        };
        let mut ends: Vec<Spot> = Vec::new();
        for line in &lines {
            let (from, to) = (&line[0], &line[line.len() - 1]);
            let joins =
                ends.last().is_some_and(|last| (&last.bank, last.boat) == (&from.bank, from.boat));
            ends.extend((!joins && line.len() > 1).then(|| from.clone()));
            ends.push(Spot {
                beside: (line.len() == 3).then(|| line[1].bank.clone()),
                ..to.clone()
            });
        }
        readings.push((ends, Some(t!("read-as-from-to"))));
        readings.push((column(|_| (0, 1)), Some(t!("read-as-first-column"))));
        readings.push((column(|line| (line.len() - 1, 0)), Some(t!("read-as-last-column"))));
    }
    readings
        .extend(interleaved(puzzle, &spots).map(|spots| (spots, Some(t!("read-as-two-lists")))));
    readings.extend(apart(puzzle, &spots).map(|spots| (spots, Some(t!("read-as-loads-apart")))));
    readings.extend(by_turns(puzzle, &spots).map(|spots| (spots, Some(t!("read-as-by-turns")))));
    best(puzzle, readings.into_iter()).unwrap_or_default()
}

/// The states, where each is followed by the load that leaves it. The start may be left out.
fn by_turns(puzzle: &Puzzle, spots: &[Spot]) -> Option<Vec<Spot>> {
    let (all, first) = (everyone(puzzle), spots.first()?);
    let start = (first.bank != all).then(|| Spot { bank: all, ..first.clone() });
    let has_start = start.is_none();
    let spots: Vec<&Spot> = start.iter().chain(spots).collect();
    let leads_on = |three: &&[&Spot]| {
        let changes = three[0].bank.iter().zip(&three[2].bank).map(|(a, b)| (a - b).abs());
        three[1].boat.is_none() && changes.eq(three[1].bank.iter().map(|count| count.abs()))
    };
    // Loads alone may agree like this by chance, but they all fit the boat.
    let has_no_state = || spots[1..].iter().all(|spot| fits(puzzle, &spot.bank));
    if !has_start && (has_no_state() || !leads_on(&spots.get(..3)?)) {
        return None;
    }
    let agreeing = spots.windows(3).step_by(2).filter(leads_on).count();
    let with_load = |pair: &[&Spot]| Spot {
        beside: pair.get(1).map(|load| load.bank.clone()),
        ..pair[0].clone()
    };
    (agreeing * 2 > (spots.len() - 1) / 2).then(|| spots.chunks(2).map(with_load).collect())
}

/// The states, where their loads are listed all after them or all before.
fn apart(puzzle: &Puzzle, spots: &[Spot]) -> Option<Vec<Spot>> {
    let crossings = spots.len() / 2;
    let ((states, after), (before, later)) =
        (spots.split_at_checked(crossings + 1)?, spots.split_at(crossings));
    let (states, loads) =
        if spots[0].bank == everyone(puzzle) { (states, after) } else { (later, before) };
    let is_apart = crossings > 1
        && loads.len() + 1 == states.len()
        && states[0].bank == everyone(puzzle)
        && is_nobody(&states[crossings].bank)
        && loads.iter().all(|load| load.boat.is_none() && fits(puzzle, &load.bank));
    let besides = [None].into_iter().chain(loads.iter().map(|load| Some(load.bank.clone())));
    let with_load = |(state, beside): (&Spot, _)| Spot { beside, ..state.clone() };
    is_apart.then(|| states.iter().zip(besides).map(with_load).collect())
}

/// A list of the states with the boat on the left, then a list of those with it on the right, as
/// one path. A program that keeps two such lists stops on seeing the goal, and leaves it out.
fn interleaved(puzzle: &Puzzle, spots: &[Spot]) -> Option<Vec<Spot>> {
    let all = everyone(puzzle);
    let lines: Vec<&[Spot]> = spots.chunk_by(|a, b| a.line == b.line).collect();
    let mut path = Vec::new();
    for pair in lines.chunks(2) {
        let [left, right] = pair else { return None };
        let is_pair = left[0].bank == all && left[0].boat.is_none() && right.len() > 1;
        let lacking = left.len().checked_sub(right.len()).filter(|&n| n <= 1 && is_pair)?;
        let goal = Spot { bank: Numbers::from_elem(0, all.len()), ..right[0].clone() };
        let right = right.iter().chain((lacking == 1).then_some(&goal));
        path.extend(left.iter().zip(right).flat_map(|(out, back)| [out.clone(), back.clone()]));
    }
    Some(path)
}
