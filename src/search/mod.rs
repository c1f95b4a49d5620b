//! State-space search, with no knowledge of any puzzle.
//!
//! Describe a puzzle as a [`Problem`], then hand it to a [`Search`], which can be advanced one
//! state at a time and inspected in between, or run to the end.
//!
//! ```
//! use rivercross::search::{Bfs, Budget, Problem, Search};
//!
//! /// Reach 10 from 1 by adding one or doubling.
//! struct Ten;
//!
//! impl Problem for Ten {
//!     type State = u32;
//!     fn start(&self) -> u32 { 1 }
//!     fn is_goal(&self, n: &u32) -> bool { *n == 10 }
//!     fn successors(&self, n: &u32) -> Vec<u32> { vec![n + 1, n * 2] }
//! }
//!
//! let mut search = Bfs::new(Ten);
//! search.run(Budget::limited(1000))?;
//! assert_eq!(search.plan(), Some(vec![1, 2, 4, 5, 10]));
//! # Ok::<(), rivercross::search::Stopped>(())
//! ```
//!
//! | Search | Takes next | Its plan |
//! |---|---|---|
//! | [`Bfs`] | The oldest state | Has the fewest moves |
//! | [`Dfs`], [`StackDfs`] | The newest | May be any |
//! | [`Deepening`] | The newest, within a depth limit | Has the fewest moves, if the limit grows |
//! | [`BestFirst::uniform`] | The least g | Is the cheapest |
//! | [`BestFirst::a_star`] | The least g + h | Is the cheapest, if h never overestimates |
//! | [`BestFirst::greedy`] | The least h | May be any |
//! | [`Bidirectional`] | The least g from either end | Is the cheapest |
//!
//! Courses differ in the details, such as when the goal is tested. Those are [`Conventions`].
//!
//! The examples on the other pages search `Roads`, from S to G on this map:
//!
//! ```text
//! S --1-- A --7-- C
//!  \      |
//!   4     1
//!    \    |
//!     `-- B --3-- G
//! ```

mod best_first;
mod bfs;
mod bidirectional;
mod conventions;
mod count;
mod deepening;
mod dfs;
mod distances;
mod marks;
mod onward;
mod priority;
mod problem;
mod ranking;
mod stack_dfs;
mod stepping;
mod tree;
mod visited;

pub use best_first::BestFirst;
pub use bfs::Bfs;
pub use bidirectional::Bidirectional;
pub use conventions::{ActionOrder, Conventions, GoalTest, Repeats, Ties};
pub use count::{BestPlans, walks};
pub use deepening::Deepening;
pub use dfs::{Dfs, Turn};
pub use distances::Distances;
pub(crate) use marks::{StateSet, prefetch};
pub use problem::{Cost, Problem};
pub use stack_dfs::StackDfs;
pub use stepping::{Budget, Cancel, Search, Status, Stopped};
pub use tree::Tree;
