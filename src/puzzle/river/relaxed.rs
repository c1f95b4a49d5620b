//! The puzzle with its rules taken away, whose cost is a floor under the true one.

use super::{Banks, Kind, Puzzle, Side, State};
use crate::search::Cost;
use std::cmp::Reverse;

/// A puzzle in which every load that fits the seats is safe.
pub(crate) struct Relaxed {
    seats: u64,
    /// The least that any crossing costs: somebody has to row.
    cheapest: Cost,
    /// The least that a crossing costs with two aboard.
    cheapest_pair: Cost,
    /// Each kind with the least that a crossing costs with it aboard, slowest first.
    kinds: Vec<(usize, Cost)>,
    /// The goal, unless it is everyone on the right.
    goal: Option<State>,
}

impl Relaxed {
    /// Takes the rules away.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let time = |kind: &Kind| Cost::from(kind.time.unwrap_or(1).max(1));
        let cheapest = puzzle.kinds.iter().filter(|kind| kind.rows).map(time).min().unwrap_or(1);
        let mut kinds: Vec<_> =
            puzzle.kinds.iter().map(|kind| time(kind).max(cheapest)).enumerate().collect();
        kinds.sort_by_key(|&(_, time)| Reverse(time));
        let mut fastest_first = (kinds.iter().rev())
            .flat_map(|&(kind, time)| std::iter::repeat_n(time, puzzle.kinds[kind].count as usize));
        let cheapest_pair = fastest_first.nth(1).unwrap_or(cheapest);
        Self {
            seats: puzzle.seats.into(),
            cheapest,
            cheapest_pair,
            kinds,
            goal: puzzle.goal.clone(),
        }
    }

    /// The fewest crossings from a state to the goal.
    fn crossings(&self, state: &State) -> u64 {
        // A round trip moves one fewer than the seats, since somebody rows back.
        let from_left = |people: u64| 2 * (people - 1).div_ceil((self.seats - 1).max(1)).max(1) - 1;
        match state.left().iter().map(|&n| u64::from(n)).sum() {
            0 => 0,
            people if state.boat() == Side::Left => from_left(people),
            people => 1 + from_left(people + 1),
        }
    }

    /// The fewest crossings to any other goal: enough boatloads each way, by turns.
    fn crossings_between(&self, state: &State, goal: &State) -> u64 {
        let boatloads = |from: &State, to: &State| {
            let surplus =
                from.left().iter().zip(to.left()).map(|(a, b)| u64::from(a.saturating_sub(*b)));
            surplus.sum::<u64>().div_ceil(self.seats)
        };
        let (out, back) = (boatloads(state, goal), boatloads(goal, state));
        let (first, second) = if state.boat() == Side::Left { (out, back) } else { (back, out) };
        let least = (2 * first).saturating_sub(1).max(2 * second);
        least + u64::from((least % 2 == 0) != (state.boat() == goal.boat()))
    }

    /// No plan from this state costs less. At best the slowest share boats, and the fastest make
    /// all the other crossings: alone coming back, but in pairs going out, or nothing is gained.
    pub(crate) fn least_cost(&self, state: &State) -> Cost {
        if let Some(goal) = &self.goal {
            return self.crossings_between(state, goal) * self.cheapest;
        }
        let crossings = self.crossings(state);
        let outward = if crossings > 1 { self.cheapest_pair } else { self.cheapest };
        let outings = crossings.div_ceil(2);
        let mut cost = outings * outward + (crossings - outings) * self.cheapest;
        let mut free_seats = 0;
        for &(kind, time) in self.kinds.iter().take_while(|(_, time)| *time > outward) {
            let count = u64::from(state.left()[kind]);
            let boats = match count.saturating_sub(free_seats) {
                standing @ (0 | 1) => standing,
                standing => standing.div_ceil(self.seats),
            };
            cost += boats * (time - outward);
            free_seats = free_seats + boats * self.seats - count;
        }
        cost
    }

    /// What `least_cost` leaves out for a boat for two: the fastest cannot row back after a
    /// crossing that it had no part in. So two slow ones who share a boat cost a slower return, and
    /// if that is dearer than it saves, they cross apart.
    pub(crate) fn slower_returns(&self, state: &State) -> Cost {
        let (extra, count) =
            (self.cheapest_pair - self.cheapest, |kind: usize| u64::from(state.left()[kind]));
        if self.seats != 2 || self.goal.is_some() || self.crossings(state) <= 1 {
            return 0;
        }
        let is_fastest_left =
            self.kinds.iter().any(|&(kind, time)| time == self.cheapest && count(kind) > 0);
        let (mut cost, mut free_pairs): (Cost, u64) = match (is_fastest_left, state.boat()) {
            (true, Side::Right) => (extra, 0),
            (false, Side::Left) => (0, 1),
            _ => (0, 0),
        };
        let mut slower = 0;
        for &(kind, time) in self.kinds.iter().take_while(|(_, time)| *time > self.cheapest_pair) {
            let pairs = (slower + count(kind)) / 2 - slower / 2;
            cost += pairs.saturating_sub(free_pairs) * extra.min(time - self.cheapest_pair);
            free_pairs = free_pairs.saturating_sub(pairs);
            slower += count(kind);
        }
        cost
    }
}
