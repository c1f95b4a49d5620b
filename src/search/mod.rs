//! State-space search, with no knowledge of rivers.
//!
//! Describe a puzzle as a [`Problem`], then hand it to [`Bfs`], [`Dfs`] or [`BestFirst`]. Each is a
//! [`Search`]: it can be advanced one state at a time and inspected in between, or run to the end.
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

mod best_first;
mod bfs;
mod count;
mod dfs;
mod distances;
mod marks;
mod problem;
mod stepping;
mod tree;

pub use best_first::BestFirst;
pub use bfs::{Bfs, Marking};
pub use count::{BestPlans, walks};
pub use dfs::{Dfs, Turn};
pub use distances::Distances;
pub use marks::Seen;
pub use problem::{Cost, Problem};
pub use stepping::{Budget, Search, Status, Stopped, Watch};
pub use tree::Tree;
