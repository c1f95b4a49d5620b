//! The travellers whose crossings a plan has to give. A lone rower goes with the boat.

use crate::notation::{Bank, Cast, Numbers};

/// Each list has an entry for each kind of passenger.
pub(super) struct Passengers {
    /// Each one's place in the cast.
    pub kinds: Vec<usize>,
    pub totals: Numbers,
    pub times: Option<Numbers>,
    pub rower: Option<usize>,
    /// Those that the rower leaves free.
    seats: i64,
}

impl Passengers {
    /// For a puzzle in which everyone crosses from left to right.
    pub(super) fn of(cast: &Cast) -> Option<Self> {
        let kinds: Vec<usize> = (0..cast.kinds()).filter(|&it| Some(it) != cast.rower).collect();
        let own = |numbers: &Numbers| kinds.iter().map(|&kind| numbers[kind]).collect();
        let is_usual = cast.home() == Some(Bank::Left)
            && (&cast.goal.left, cast.goal.boat) == (&cast.nobody(), Bank::Right);
        is_usual.then(|| Self {
            totals: own(&cast.totals),
            times: cast.times.as_ref().map(own),
            rower: cast.rower,
            seats: cast.seats - i64::from(cast.rower.is_some()),
            kinds: kinds.clone(),
        })
    }

    pub(super) fn opposite(&self, bank: &[i64]) -> Numbers {
        self.totals.iter().zip(bank).map(|(total, count)| total - count).collect()
    }

    pub(super) fn has(&self, bank: &[i64]) -> bool {
        bank.iter().zip(&self.totals).all(|(count, total)| (0..=*total).contains(count))
    }

    /// Whether they are everyone or nobody.
    pub(super) fn is_endpoint(&self, counts: &[i64]) -> bool {
        *counts == *self.totals || counts.iter().all(|&count| count == 0)
    }

    pub(super) fn is_boatload(&self, load: &[i64]) -> bool {
        let fewest = i64::from(self.rower.is_none());
        load.iter().all(|&count| count >= 0) && (fewest..=self.seats).contains(&load.iter().sum())
    }

    /// Whether a path ends with everyone and the boat across.
    pub(super) fn arrives(&self, path: &[Numbers]) -> bool {
        path.len().is_multiple_of(2) && path[path.len() - 1].iter().all(|&count| count == 0)
    }

    /// How long the crossing between two banks of a path takes.
    pub(super) fn time(&self, crossing: &[Numbers]) -> i64 {
        let times = self.times.iter().flatten().enumerate();
        let aboard = times.filter(|(kind, _)| crossing[0][*kind] != crossing[1][*kind]);
        aboard.map(|(_, time)| *time).max().unwrap_or(0)
    }

    /// The counts of the whole cast, given whether the rower is among them.
    pub(super) fn with_rower(&self, counts: &Numbers, is_there: bool) -> Numbers {
        let mut counts = counts.clone();
        self.rower.into_iter().for_each(|rower| counts.insert(rower, is_there.into()));
        counts
    }
}
