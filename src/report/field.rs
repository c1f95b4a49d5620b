//! The facts of a report, for programs.

use super::Text;
use crate::puzzle::{Load, Plan, State};
use std::rc::Rc;

/// A list whose items are made only when asked for, so that a long one costs nothing unread.
pub struct List<T> {
    len: usize,
    item: Rc<dyn Fn(usize) -> T>,
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        Self { len: self.len, item: self.item.clone() }
    }
}

impl<T> std::fmt::Debug for List<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "List of {}", self.len)
    }
}

impl<T: PartialEq + 'static> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.iter().eq(other.iter())
    }
}

impl From<&Plan> for List<State> {
    fn from(plan: &Plan) -> Self {
        let plan = plan.clone();
        Self::new(plan.crossings() + 1, move |n| plan.state(n))
    }
}

impl<T: 'static> List<T> {
    /// The list of `item(0)` to `item(len - 1)`.
    pub fn new(len: usize, item: impl Fn(usize) -> T + 'static) -> Self {
        Self { len, item: Rc::new(item) }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The nth item, from 0.
    pub fn get(&self, n: usize) -> T {
        (self.item)(n)
    }

    /// Every item.
    pub fn iter(&self) -> impl Iterator<Item = T> + '_ {
        (0..self.len).map(|n| self.get(n))
    }

    /// The list from its last item to its first.
    pub fn reversed(self) -> Self {
        Self::new(self.len, move |n| self.get(self.len - 1 - n))
    }

    /// The list with each item changed.
    pub fn map<U: 'static>(&self, change: impl Fn(T) -> U + 'static) -> List<U> {
        let item = self.item.clone();
        List::new(self.len, move |n| change(item(n)))
    }
}

impl<T: Clone + 'static> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let items: Vec<T> = items.into_iter().collect();
        Self::new(items.len(), move |n| items[n].clone())
    }
}

/// A value in a command's JSON.
#[derive(Clone)]
pub enum Field {
    /// `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number below 2^53. Larger counts are strings.
    Number(u64),
    /// A string that is the same in both languages.
    Name(String),
    /// A string in the session's language.
    Prose(Text),
    /// An array of numbers.
    State(State),
    /// An array of numbers.
    Load(Load),
    /// An array.
    List(List<Field>),
    /// An object.
    Object(Vec<(&'static str, Field)>),
}

impl Field {
    /// An array of these.
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! fields_from {
    ($($($source:ty),+ => |$value:ident| $field:expr;)*) => {$($(
        impl From<$source> for Field {
            fn from($value: $source) -> Self {
                $field
            }
        }
    )+)*};
}

fields_from! {
    bool => |flag| Self::Bool(flag);
    u32 => |number| Self::Number(number.into());
    u64 => |number| Self::Number(number);
    usize => |number| Self::Number(number as u64);
    &str => |name| Self::Name(name.into());
    String => |name| Self::Name(name);
    Text => |text| Self::Prose(text);
    State => |state| Self::State(state);
    &State => |state| Self::State(state.clone());
    Load => |load| Self::Load(load);
    &Load => |load| Self::Load(load.clone());
    &Plan => |plan| List::from(plan).into();
}

impl<T: Into<Field> + 'static> From<List<T>> for Field {
    fn from(list: List<T>) -> Self {
        Self::List(list.map(Into::into))
    }
}

impl<T: Into<Field>> From<Option<T>> for Field {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
