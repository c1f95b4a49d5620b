//! `rivercross check`: marking a class's files.

use super::printer::Printer;
use crate::command::Session;
use std::io;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, _session: &mut Session, _printer: &mut Printer) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
