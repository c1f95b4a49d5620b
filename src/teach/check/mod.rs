//! Checking a student's own plan or table of states.
