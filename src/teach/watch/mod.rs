//! A search on show.

/// A search being stepped.
pub struct Demo;
