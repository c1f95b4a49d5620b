//! States and loads as a student writes them, which may be negative or out of range.

use crate::puzzle::{Load, Puzzle, State};
use crate::report::{Text, t};
use crate::teach::reasons;

/// A state: the merchants and the servants on the left bank, then the boat.
pub type Triple = (i32, i32, i32);

/// A load, or any two counts.
pub type Pair = (i32, i32);

pub fn written(numbers: impl Into<Vec<i32>>) -> Text {
    let numbers: Vec<String> = numbers.into().iter().map(i32::to_string).collect();
    format!("({})", numbers.join(",")).into()
}

pub fn of_triple(triple: Triple) -> Text {
    written(<[i32; 3]>::from(triple))
}

pub fn of_pair(pair: Pair) -> Text {
    written(<[i32; 2]>::from(pair))
}

/// The puzzle's state with these numbers, or a sentence saying why it has none.
pub fn state(puzzle: &Puzzle, (i, j, k): Triple) -> Result<State, Text> {
    let typed = || of_triple((i, j, k));
    let (Ok(i), Ok(j)) = (u32::try_from(i), u32::try_from(j)) else {
        return Err(t!("tuple-negative", tuple = typed()));
    };
    let state = State::from_numbers(&[i, j, k.cast_unsigned()])
        .ok_or_else(|| t!("tuple-boat", tuple = typed()))?;
    if puzzle.contains(&state) { Ok(state) } else { Err(reasons::no_such_state(puzzle, &state)) }
}

pub fn states<'a>(
    puzzle: &Puzzle,
    triples: impl IntoIterator<Item = &'a Triple>,
) -> Result<Vec<State>, Text> {
    triples.into_iter().map(|&triple| state(puzzle, triple)).collect()
}

/// The load with these numbers, or a sentence saying why there is none.
pub fn load((p, q): Pair) -> Result<Load, Text> {
    match (u32::try_from(p), u32::try_from(q)) {
        (Ok(p), Ok(q)) => Ok(Load::new(&[p, q])),
        _ => Err(t!("tuple-negative", tuple = of_pair((p, q)))),
    }
}

pub fn triple(state: &State) -> Triple {
    let (i, j) = pair(&state.left);
    (i, j, state.boat as i32)
}

pub fn pair(counts: &[u32]) -> Pair {
    (counts[0].cast_signed(), counts[1].cast_signed())
}
