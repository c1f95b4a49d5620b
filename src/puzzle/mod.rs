//! What a teachable problem is, and the kinds that come with the program.
//!
//! A problem states its [`Rules`], has a [`Notation`], and as a [`Model`] says and draws what a
//! class sees. A [`Space`] numbers its states for the searches, and a [`Solver`] runs them and
//! remembers what they found. A river crossing is a [`Puzzle`].

mod backward;
#[cfg(feature = "page")]
pub(crate) mod board;
pub(crate) mod file;
mod graph;
mod jugs;
pub(crate) mod kinds;
mod limits;
mod log;
mod marking;
mod model;
mod notation;
mod numbering;
mod plan;
mod reached;
pub(crate) mod river;
mod rules;
mod solver;
mod space;
mod state;
mod walk;

pub use file::Document;
pub use graph::Graph;
pub use limits::{Halt, Limit};
pub use model::{Direction, Heuristic, Model};
pub use notation::{Notation, Terms};
pub use numbering::{Node, Numbering, Searched, Visit};
pub use plan::Plan;
pub use river::{Breach, Kind, Load, Place, Puzzle, Refusal, Rule, RuleForm, Side, Spec, builtin};
pub use rules::{Reason, Rules};
pub use solver::{Solution, Solver};
pub use space::Space;
pub use state::{Action, Counts, State, Variable};
pub use walk::Walk;

pub(crate) use backward::FromGoal;
pub(crate) use marking::{Marked, Marking};
pub(crate) use reached::Reached;
pub(crate) use state::Combinations;
