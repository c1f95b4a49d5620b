//! A search on show. Its screens are read off the same searches that `solve` runs.

mod best_first;
pub mod compare;
mod demo;
mod depth_first;
mod ending;
pub mod estimate;
mod layers;
pub mod predict;
mod pseudocode;
mod queue;
mod trials;

pub use demo::{Demo, Method, Snapshot, Stride};
pub use ending::lost_at_start;
pub use estimate::Estimate;
