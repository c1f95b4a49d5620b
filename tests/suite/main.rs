//! The tests that need only Rust, as one program so that they link once.

mod check;
mod common;
mod exports;
mod lessons;
mod notebooks;
mod puzzles;
