//! `puzzles` and `load`.

use crate::command::table::Command;

pub const COMMANDS: &[Command] = &[];
