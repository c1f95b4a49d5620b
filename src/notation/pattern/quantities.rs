//! What a program may print beside each step of a path.

use super::Passengers;
use crate::notation::Numbers;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Quantity {
    /// One value on the way out and one on the way back, which may be the same.
    ByTurns,
    /// It changes by this much with each crossing.
    Counter(i64),
    /// A measure of a state or of the crossing that led to it, this many steps on.
    Of(Measure, i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    /// How many of one passenger, or of them all, are on the first bank or the far one.
    Bank { passenger: Option<usize>, is_far: bool },
    /// The same while the boat is on its way there.
    Waiting { passenger: Option<usize>, is_far: bool },
    /// How many are aboard, with a sign for the way out and another for the way back.
    Load { passenger: Option<usize>, signs: [i64; 2] },
    /// How long the crossing took.
    Time,
    /// How long they have all taken so far.
    Clock,
}

/// The simplest come first.
pub(super) fn quantities(passengers: &Passengers) -> impl Iterator<Item = Quantity> {
    let measures = (0..passengers.kinds.len()).map(Some).chain([None]).flat_map(|passenger| {
        let banks = [false, true].into_iter().flat_map(move |is_far| {
            [Measure::Bank { passenger, is_far }, Measure::Waiting { passenger, is_far }]
        });
        banks.chain([[1, 1], [-1, 1], [1, -1]].map(|signs| Measure::Load { passenger, signs }))
    });
    let times = [Measure::Time, Measure::Clock].into_iter().filter(|_| passengers.times.is_some());
    let measured = measures.chain(times).flat_map(|it| [0, 1].map(|on| Quantity::Of(it, on)));
    [Quantity::ByTurns, Quantity::Counter(1), Quantity::Counter(-1)].into_iter().chain(measured)
}

impl Quantity {
    /// Whom it counts, if it counts one passenger.
    pub(super) fn passenger(self) -> Option<usize> {
        match self {
            Self::Of(
                Measure::Bank { passenger, .. }
                | Measure::Waiting { passenger, .. }
                | Measure::Load { passenger, .. },
                _,
            ) => passenger,
            _ => None,
        }
    }

    /// For a quantity that may begin anywhere: which steps must differ from it by the same amount.
    pub(super) fn class_of(self, step: i64) -> Option<i64> {
        match self {
            Self::ByTurns => Some(step.rem_euclid(2)),
            Self::Counter(_) => Some(0),
            Self::Of(..) => None,
        }
    }

    /// Its value after this many crossings, if the path has one there.
    pub(super) fn at(self, passengers: &Passengers, path: &[Numbers], step: i64) -> Option<i64> {
        let (measure, step) = match self {
            Self::ByTurns => return Some(0),
            Self::Counter(by) => return Some(by * step),
            Self::Of(measure, on) => (measure, usize::try_from(step + on).ok()?),
        };
        let count = |counts: &Numbers, passenger: Option<usize>| {
            passenger.map_or(counts.iter().sum(), |passenger| counts[passenger])
        };
        let crossing = || path.get(step.checked_sub(1)?..=step);
        let bank = |near: &Numbers, passenger, is_far| {
            if is_far {
                count(&passengers.opposite(near), passenger)
            } else {
                count(near, passenger)
            }
        };
        Some(match measure {
            Measure::Bank { passenger, is_far } => bank(path.get(step)?, passenger, is_far),
            Measure::Waiting { passenger, is_far } => {
                crossing()?.iter().map(|it| bank(it, passenger, is_far)).min()?
            }
            Measure::Load { passenger, signs } => {
                let [before, after] =
                    crossing()?.as_array()?.each_ref().map(|it| count(it, passenger));
                (after - before).abs() * signs[1 - step % 2]
            }
            Measure::Time => passengers.time(crossing()?),
            Measure::Clock => path.get(..=step)?.windows(2).map(|it| passengers.time(it)).sum(),
        })
    }
}
