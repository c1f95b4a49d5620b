//! Whole results as files: one writer for each format.

pub mod csv;
pub(super) mod prose;
