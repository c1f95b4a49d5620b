//! Whole results as files: one writer for each format.
