//! The commands: each file declares a few, with their handlers.

pub mod analyse;
pub mod check;
pub mod export;
pub mod general;
pub mod lessons;
pub mod model;
pub mod pictures;
pub mod play;
pub mod puzzles;
pub mod rust;
pub mod scripts;
pub mod search;
