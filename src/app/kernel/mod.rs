//! `rivercross kernel`.

use super::printer::Printer;
use crate::report::Lang;
use std::io;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, _lang: Lang, _printer: &mut Printer) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
