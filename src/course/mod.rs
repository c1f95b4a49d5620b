//! The teaching: what each command finds out, as data. It asks a problem only what [`Model`]
//! offers, but for the commands that need a river, and what `check` and a proof add for one.
//!
//! A [`Workspace`] carries out a [`Task`] and gives a [`Reply`].
//!
//! [`Model`]: crate::puzzle::Model

pub(crate) mod bug;
pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod explanation;
pub(crate) mod heuristics;
pub(crate) mod hint;
pub(crate) mod lattice;
pub(crate) mod marked_graph;
pub(crate) mod matrix;
pub(crate) mod network;
pub(crate) mod play;
mod reply;
pub(crate) mod settings;
pub(crate) mod solutions;
pub(crate) mod solve;
pub(crate) mod source;
pub(crate) mod states;
pub(crate) mod stepping;
pub(crate) mod sweep;
mod task;
mod workspace;

pub(crate) use reply::{Finding, Remark, Reply};
pub(crate) use task::{BugTask, Method, Origin, Shows, Task, Topic};
pub(crate) use workspace::Workspace;
