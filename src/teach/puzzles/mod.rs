//! Listing and introducing puzzles.
