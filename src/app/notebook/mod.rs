//! `rivercross notebook`.

use super::printer::Printer;
use crate::report::Lang;
use std::io;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, _lang: Lang, _printer: &mut Printer) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Lets evcxr run this executable as its worker. It must come first in `main`.
pub fn runtime_hook() {}

/// Gives the session its `rust` command, in a build that has one.
pub fn offer_rust(_session: &mut crate::command::Session) {}
