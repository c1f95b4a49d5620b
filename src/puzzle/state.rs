//! States and actions. In every problem each is a short list of numbers.

use crate::report::{Field, Phrase, Text};
use smallvec::SmallVec;
use std::fmt;

/// A short list of numbers.
pub type Counts = SmallVec<[u32; 16]>;

/// A value for each of a problem's [`Variable`]s. Written `(3,3,1)`.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct State(pub Counts);

/// Something that can be tried in a state. What its numbers mean is up to the problem.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Action(pub Counts);

/// Gives a list of numbers its constructor and its written form.
macro_rules! written_as_tuple {
    ($($name:ident),*) => {$(
        impl $name {
            /// The one with these numbers.
            pub fn new(numbers: &[u32]) -> Self {
                Self(numbers.into())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                for (position, number) in self.0.iter().enumerate() {
                    write!(f, "{}{number}", if position == 0 { '(' } else { ',' })?;
                }
                f.write_str(")")
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl From<&$name> for Text {
            fn from(numbers: &$name) -> Self {
                numbers.to_string().into()
            }
        }

        impl From<$name> for Text {
            fn from(numbers: $name) -> Self {
                Self::from(&numbers)
            }
        }

        impl From<&$name> for Field {
            fn from(numbers: &$name) -> Self {
                Self::Numbers(numbers.0.clone())
            }
        }

        impl From<$name> for Field {
            fn from(numbers: $name) -> Self {
                Self::Numbers(numbers.0)
            }
        }
    )*};
}
pub(super) use written_as_tuple;

written_as_tuple!(State, Action);

/// One of the numbers of a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// What screens and formulas call it.
    pub name: Phrase,
    /// What else a formula may call it.
    pub aliases: Vec<String>,
    /// Its largest value. The least is 0.
    pub most: u32,
}

impl Variable {
    /// A variable that runs from 0 to `most`.
    pub fn new(name: &str, most: u32) -> Self {
        Self { name: Phrase::new(name, name), aliases: Vec::new(), most }
    }
}

/// Every combination of some variables' values, in order, with the last changing fastest.
#[derive(Clone)]
pub(crate) struct Combinations(Counts);

impl Combinations {
    pub(crate) fn of(variables: &[Variable]) -> Self {
        Self(variables.iter().map(|variable| variable.most).collect())
    }

    /// How many values each variable has.
    pub(crate) fn choices(&self) -> impl DoubleEndedIterator<Item = u64> + '_ {
        self.0.iter().map(|&most| u64::from(most) + 1)
    }

    /// How many there are, if that fits in a `u64`.
    pub(crate) fn count(&self) -> Option<u64> {
        self.choices().try_fold(1u64, u64::checked_mul)
    }

    /// A state's place among them, from 0.
    pub(crate) fn index(&self, state: &State) -> u64 {
        self.choices()
            .zip(&state.0)
            .fold(0, |index: u64, (base, &n)| index.saturating_mul(base).saturating_add(n.into()))
    }

    pub(crate) fn nth(&self, mut index: u64) -> State {
        let mut state = State(self.0.clone());
        for (n, base) in state.0.iter_mut().rev().zip(self.choices().rev()) {
            (index, *n) = (index / base, (index % base) as u32);
        }
        state
    }
}
