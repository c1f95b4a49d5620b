//! The frontier of a best-first search: a priority queue with a rule for ties.
//!
//! One binary heap would give the same order. But a search mostly adds priorities above those it
//! is taking, and these can wait unsorted in buckets until their turn is near: a radix heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The bits of a priority that choose among the 64 buckets of one level.
const DIGIT: u32 = 6;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT) as usize;
/// A bucket no larger than this is sorted whole, and not split further.
const SMALL: usize = 16;

#[derive(Clone)]
struct Entry<S> {
    priority: u64,
    tie: u64,
    node: u32,
    /// The tree has it too, but reading it there would mean a wait for memory.
    state: S,
}

impl<S> Entry<S> {
    fn key(&self) -> (u64, u64, u32) {
        (self.priority, self.tie, self.node)
    }
}
impl<S> Ord for Entry<S> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.key().cmp(&other.key())
    }
}
impl<S> PartialOrd for Entry<S> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
impl<S> PartialEq for Entry<S> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}
impl<S> Eq for Entry<S> {}

/// Nodes of a search tree, least priority first.
pub(super) struct PriorityQueue<S> {
    /// Priorities above this are in the buckets.
    boundary: u64,
    /// By the highest digit in which a priority differs from the boundary, then by that digit.
    buckets: Vec<Vec<Entry<S>>>,
    /// For each level, a bit for each bucket that has entries.
    occupied: [u64; LEVELS],
    /// For each level, the room of buckets that were emptied, which the processor still has at hand.
    spare: [Vec<Vec<Entry<S>>>; LEVELS],
    /// What came out of the last bucket, least last.
    sorted: Vec<Entry<S>>,
    /// What has been added since, at or below the boundary.
    late: BinaryHeap<Reverse<Entry<S>>>,
}

/// An integer that sorts as the number does.
pub(super) fn sortable(number: f64) -> u64 {
    // Adding zero turns -0 into 0, which it must tie with.
    let bits = (number + 0.0).to_bits();
    if bits >> 63 == 0 { bits | 1 << 63 } else { !bits }
}

impl<S: Clone> PriorityQueue<S> {
    pub(crate) fn new() -> Self {
        let (buckets, occupied) = (vec![Vec::new(); LEVELS << DIGIT], [0; LEVELS]);
        Self {
            boundary: 0,
            buckets,
            occupied,
            spare: Default::default(),
            sorted: Vec::new(),
            late: BinaryHeap::new(),
        }
    }

    /// Among equal priorities the lower `tie` goes first, and then the lower node.
    #[inline]
    pub(crate) fn push(&mut self, node: usize, state: S, priority: f64, tie: u64) {
        let entry = Entry { priority: sortable(priority), tie, node: node as u32, state };
        if entry.priority > self.boundary {
            self.put_in_bucket(entry);
        } else {
            self.late.push(Reverse(entry));
        }
    }

    #[inline]
    fn put_in_bucket(&mut self, entry: Entry<S>) {
        let level = (entry.priority ^ self.boundary).ilog2() / DIGIT;
        let digit = (entry.priority >> (level * DIGIT)) % (1 << DIGIT);
        self.occupied[level as usize] |= 1 << digit;
        let bucket = &mut self.buckets[(level << DIGIT) as usize + digit as usize];
        if bucket.capacity() == 0 {
            *bucket = self.spare[level as usize].pop().unwrap_or_default();
        }
        bucket.push(entry);
    }

    /// Raises the boundary into the lowest bucket, and sorts what then lies at or below it.
    fn open_bucket(&mut self) {
        let Some(level) = self.occupied.iter().position(|&bits| bits != 0) else { return };
        let index = (level << DIGIT) + self.occupied[level].trailing_zeros() as usize;
        self.occupied[level] &= self.occupied[level] - 1;
        let mut bucket = std::mem::take(&mut self.buckets[index]);
        let priorities = bucket.iter().map(|entry| entry.priority);
        let (least, most) = priorities.fold((u64::MAX, 0), |(a, b), it| (a.min(it), b.max(it)));
        self.boundary = if bucket.len() <= SMALL { most } else { least };
        for entry in bucket.drain(..) {
            if entry.priority > self.boundary {
                self.put_in_bucket(entry);
            } else {
                self.sorted.push(entry);
            }
        }
        self.spare[level].push(bucket);
        self.sorted.sort_unstable();
        self.sorted.reverse();
    }

    /// Sorts more nodes if none is ready to leave, and lists those. Call it before each `pop`.
    #[inline]
    pub(crate) fn refill(&mut self) -> impl Iterator<Item = (usize, &S)> {
        let ready = self.sorted.len();
        if ready == 0 && self.late.is_empty() {
            self.open_bucket();
        }
        self.sorted[ready..].iter().map(|entry| (entry.node as usize, &entry.state))
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(usize, S)> {
        let is_late = |late: &Entry<S>| self.sorted.last().is_none_or(|entry| late < entry);
        let entry = match self.late.peek() {
            Some(Reverse(late)) if is_late(late) => self.late.pop()?.0,
            _ => self.sorted.pop()?,
        };
        Some((entry.node as usize, entry.state))
    }

    /// The nodes in the order that they would leave.
    pub(crate) fn in_order(&self) -> impl Iterator<Item = usize> {
        let late = self.late.iter().map(|entry| &entry.0);
        let mut entries: Vec<_> =
            self.buckets.iter().flatten().chain(&self.sorted).chain(late).collect();
        entries.sort_unstable();
        entries.into_iter().map(|entry| entry.node as usize)
    }
}
