//! Watching, counting and breaking the searches.

mod brute_force;
mod bugs;
mod counting;
mod watching;
