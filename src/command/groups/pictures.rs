//! `grid`, `plot` and `graph`.

use crate::command::table::Command;

pub const COMMANDS: &[Command] = &[];
