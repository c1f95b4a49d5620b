//! States in order: turning them to run from the start, and to write the boat as 1 and 0.

use super::spots::{self, Spot, everyone, is_nobody};
use super::{Numbers, Unreadable, counts, written};
use crate::puzzle::{Load, Puzzle, Side};
use crate::report::{Text, t};
use crate::teach::check::judge::{Arrival, Step};

/// Which arrows a text has.
#[derive(Clone, Copy)]
pub(super) struct Arrows {
    pub forwards: bool,
    pub backwards: bool,
}

/// The crossings between the states.
pub(super) fn steps(
    puzzle: &Puzzle,
    mut spots: Vec<Spot>,
    arrows: Arrows,
    notes: &mut Vec<Text>,
) -> Result<Vec<Step>, Unreadable> {
    notes.extend(begin_at_start(puzzle, &mut spots, arrows)?);
    let sides = sides(&spots, notes)?;
    let loads = stated_loads(&spots);
    let step = |(n, spot): (usize, &Spot)| Step {
        line: Some(spot.line),
        load: loads.as_ref().and_then(|(_, loads)| loads[n - 1].clone()),
        leaves: None,
        arrives: Some(Arrival { left: spot.bank.clone(), boat: sides[n] }),
    };
    // A table of states and the loads that leave them may end with a load.
    let last = &spots[spots.len() - 1];
    let onward =
        last.beside.as_ref().filter(|load| matches!(loads, Some((0, _))) && !is_nobody(load));
    let onward =
        onward.map(|load| Step { line: Some(last.line), load: as_load(load), ..Step::default() });
    Ok(spots.iter().enumerate().skip(1).map(step).chain(onward).collect())
}

/// Makes the first state the start, and says what that took.
fn begin_at_start(
    puzzle: &Puzzle,
    spots: &mut Vec<Spot>,
    arrows: Arrows,
) -> Result<Option<Text>, Unreadable> {
    let all = everyone(puzzle);
    let (first, last) = (spots[0].clone(), &spots[spots.len() - 1]);
    if first.bank == all {
        return Ok(None);
    }
    // From (0,0) to (3,3) is a walk back along the parents, or else a count of the far bank.
    let counts_far_bank = match first.boat {
        _ if !is_nobody(&first.bank) || (arrows.backwards && !arrows.forwards) => false,
        _ if last.bank != all => true,
        Some(boat) => boat == 1,
        None => arrows.forwards || all.iter().all(|&count| count == 1),
    };
    if counts_far_bank {
        for spot in spots {
            spot.bank.iter_mut().zip(&all).for_each(|(count, total)| *count = total - *count);
        }
        return Ok(Some(t!("read-as-right-bank")));
    } else if last.bank == all {
        spots.reverse();
        return Ok(Some(t!("read-as-backwards")));
    }
    let is_first_crossing = first.boat != Some(1)
        && first.bank.iter().zip(&all).all(|(count, total)| count <= total)
        && !arrows.backwards;
    spots
        .insert(0, Spot { bank: all, boat: first.boat.map(|_| 1), beside: None, line: first.line });
    if is_first_crossing && spots::coherence(puzzle, &spots[..spots.len().min(3)]) == 1.0 {
        return Ok(Some(t!("read-as-startless")));
    }
    let state: Numbers = first.bank.iter().copied().chain(first.boat).collect();
    let cause = t!("read-other-start", first = written(&state), start = puzzle.start());
    Err(Unreadable::on(first.line, cause))
}

/// The boat's side in each state that gives it. Whatever the start has for it means the left.
fn sides(spots: &[Spot], notes: &mut Vec<Text>) -> Result<Vec<Option<Side>>, Unreadable> {
    let marks = || spots.iter().enumerate().filter_map(|(n, spot)| Some((n, spot.boat?)));
    let Some((position, mark)) = marks().next() else {
        notes.push(t!("read-as-boatless"));
        return Ok(vec![None; spots.len()]);
    };
    let other = marks().map(|(_, other)| other).find(|&other| other != mark).unwrap_or(1 - mark);
    let (left, right) = if position % 2 == 0 { (mark, other) } else { (other, mark) };
    match (left, right) {
        (1, 0) => {}
        (0, 1) => notes.push(t!("read-as-boat-reversed")),
        (1, -1 | 2) | (-1, 1) => notes.push(t!("read-as-boat-marks", left = left, right = right)),
        _ => {
            let odd =
                spots.iter().find(|spot| spot.boat.is_some_and(|boat| boat != 0 && boat != 1));
            return Err(odd_boat(odd.unwrap_or(&spots[0])));
        }
    }
    let side = |spot: &Spot| match spot.boat {
        Some(boat) if boat == left => Ok(Some(Side::Left)),
        Some(boat) if boat == right => Ok(Some(Side::Right)),
        Some(_) => Err(odd_boat(spot)),
        None => Ok(None),
    };
    spots.iter().map(side).collect()
}

fn odd_boat(spot: &Spot) -> Unreadable {
    Unreadable::on(spot.line, t!("read-boat", boat = spot.boat.unwrap_or_default()))
}

/// A load, whatever its signs.
fn as_load(numbers: &[i64]) -> Option<Load> {
    counts(&numbers.iter().map(|count| count.abs()).collect::<Numbers>()).map(Load)
}

/// The load written for each crossing, if what stands beside the states is mostly their loads.
/// With it comes 0 if each stands beside the state that it leaves, and 1 if that it leads to.
fn stated_loads(spots: &[Spot]) -> Option<(usize, Vec<Option<Load>>)> {
    let beside = |end: usize| {
        let stated = |pair: &[Spot]| as_load(pair[end].beside.as_ref()?);
        let loads: Vec<Option<Load>> = spots.windows(2).map(stated).collect();
        let agrees = |(pair, load): &(&[Spot], &Option<Load>)| {
            let changes: Numbers =
                pair[0].bank.iter().zip(&pair[1].bank).map(|(a, b)| a - b).collect();
            load.is_some() && as_load(&changes) == **load
        };
        let agreeing = spots.windows(2).zip(&loads).filter(agrees).count();
        (agreeing > 1 && agreeing * 2 > loads.len()).then_some((agreeing, (end, loads)))
    };
    let best = [beside(0), beside(1)].into_iter().flatten().max_by_key(|(agreeing, _)| *agreeing);
    best.map(|(_, stated)| stated)
}
