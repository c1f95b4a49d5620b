//! `matrix`, `sweep` and `bug`.

use crate::command::table::Command;

pub const COMMANDS: &[Command] = &[];
