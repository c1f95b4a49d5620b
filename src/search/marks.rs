//! What a search remembers about states: flat arrays for numbered states, hashing for the rest.

use super::Problem;
use std::collections::{HashMap, HashSet};

/// Has the processor fetch a value that will be read soon. It changes nothing but the time.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    const NEAREST_CACHE: i32 = 0;
    branches::prefetch_read_data::<T, NEAREST_CACHE>(value);
}

/// A set of states.
pub(crate) struct StateSet<P: Problem> {
    bits: Vec<u64>,
    unnumbered: HashSet<P::State>,
}

impl<P: Problem> StateSet<P> {
    pub(crate) fn new() -> Self {
        Self { bits: Vec::new(), unnumbered: HashSet::new() }
    }

    #[inline]
    pub(crate) fn contains(&self, problem: &P, state: &P::State) -> bool {
        match problem.number(state) {
            Some(n) => self.bits.get(n / 64).is_some_and(|word| word >> (n % 64) & 1 == 1),
            None => self.unnumbered.contains(state),
        }
    }

    /// Adds the state, and says whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, problem: &P, state: &P::State) -> bool {
        let Some(number) = problem.number(state) else {
            return self.unnumbered.insert(state.clone());
        };
        let mut new = false;
        self.insert_numbers(number, number, |_| new = true);
        new
    }

    /// Takes the state out, and says whether it was there.
    #[inline]
    pub(crate) fn remove(&mut self, problem: &P, state: &P::State) -> bool {
        match problem.number(state) {
            Some(n) => {
                let was_there = self.contains(problem, state);
                if was_there {
                    self.bits[n / 64] ^= 1 << (n % 64);
                }
                was_there
            }
            None => self.unnumbered.remove(state),
        }
    }

    /// Adds a run of successors, as [`Problem::for_each_run`] gives it, and visits the new ones.
    #[inline(always)]
    pub(crate) fn insert_run(
        &mut self,
        problem: &P,
        first: P::State,
        more: usize,
        mut visit: impl FnMut(P::State),
    ) {
        match problem.number(&first) {
            Some(number) => self.insert_numbers(number, number + more, |new| {
                visit(problem.offset(&first, new - number));
            }),
            None if self.unnumbered.insert(first.clone()) => visit(first),
            None => {}
        }
    }

    /// The first and the last of a run of successors that are in the set.
    #[inline(always)]
    pub(crate) fn ends_of_run(
        &self,
        problem: &P,
        first: P::State,
        more: usize,
    ) -> Option<[P::State; 2]> {
        let Some(low) = problem.number(&first) else {
            return self.unnumbered.contains(&first).then(|| [first.clone(), first]);
        };
        let (high, mut ends) = (low + more, None::<[usize; 2]>);
        for (word, marks) in (low / 64..=high / 64).zip(self.bits.iter().skip(low / 64)) {
            let from_low = u64::MAX << low.saturating_sub(word * 64);
            let to_high = u64::MAX >> (word * 64 + 63).saturating_sub(high);
            let bits = marks & from_low & to_high;
            if bits != 0 {
                let least = word * 64 + bits.trailing_zeros() as usize;
                ends = Some([ends.map_or(least, |[it, _]| it), word * 64 + bits.ilog2() as usize]);
            }
        }
        ends.map(|ends| ends.map(|number| problem.offset(&first, number - low)))
    }

    /// Adds the numbers `first..=last`, 64 at a time, and visits the new ones.
    #[inline(always)]
    fn insert_numbers(&mut self, first: usize, last: usize, mut visit: impl FnMut(usize)) {
        if last / 64 >= self.bits.len() {
            self.bits.resize(last / 64 + 1, 0);
        }
        let mut word = first / 64;
        let mut wanted = u64::MAX << (first % 64);
        loop {
            let is_last = word == last / 64;
            if is_last {
                wanted &= u64::MAX >> (63 - last % 64);
            }
            let mut new = wanted & !self.bits[word];
            while new != 0 {
                self.bits[word] |= new;
                visit(word * 64 + new.trailing_zeros() as usize);
                new &= new - 1;
            }
            if is_last {
                return;
            }
            (word, wanted) = (word + 1, u64::MAX);
        }
    }
}

/// A value for every state; `blank` until it is set.
pub(crate) struct StateMap<P: Problem, V> {
    blank: V,
    numbered: Vec<V>,
    unnumbered: HashMap<P::State, V>,
}

impl<P: Problem, V: Copy> StateMap<P, V> {
    pub(crate) fn filled_with(blank: V) -> Self {
        Self { blank, numbered: Vec::new(), unnumbered: HashMap::new() }
    }

    #[inline]
    pub(crate) fn get(&self, problem: &P, state: &P::State) -> V {
        let value = match problem.number(state) {
            Some(number) => self.numbered.get(number),
            None => self.unnumbered.get(state),
        };
        value.copied().unwrap_or(self.blank)
    }

    #[inline]
    pub(crate) fn prefetch(&self, problem: &P, state: &P::State) {
        if let Some(value) = problem.number(state).and_then(|number| self.numbered.get(number)) {
            prefetch(value);
        }
    }

    #[inline]
    pub(crate) fn set(&mut self, problem: &P, state: &P::State, value: V) {
        if let Some(number) = problem.number(state) {
            if number >= self.numbered.len() {
                self.numbered.resize((number + 1).next_multiple_of(256), self.blank);
            }
            self.numbered[number] = value;
        } else {
            self.unnumbered.insert(state.clone(), value);
        }
    }
}
