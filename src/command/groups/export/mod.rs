//! `export`.

mod content;
mod format;
mod meter;
mod subject;

use super::lessons;
use crate::command::table::Command;
use crate::command::{Args, Session};
use crate::report::{Failure, Report, Text, Tone, t};
use format::Format;
use subject::Subject;

pub const COMMANDS: &[Command] = &[Command {
    usage: "FILE [WHAT] [overwrite]",
    examples: &[
        "export lattice.svg plot best",
        "states; export states.csv",
        "export plan.tex plan",
        "export model.m",
        "export bfs.html replay",
    ],
    words: &[
        "best",
        "graph",
        "lesson",
        "matrix",
        "overwrite",
        "plan",
        "plot",
        "replay",
        "scene",
        "states",
        "sweep",
        "walk",
    ],
    takes_file: true,
    is_aside: true,
    ..Command::new("export", &["导出"], export)
}];

fn export(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let path = args.path()?;
    let format = Format::of(path).ok_or_else(|| args.refuse(Format::unknown(path)))?;
    if format == Format::Notebook {
        return lessons::export_notebook(session, path, args);
    }
    let overwrite = args.take("overwrite");
    let subject = Subject::take(&mut args)?;
    let overwrite = args.take("overwrite") || overwrite;
    args.finish()?;

    let content = content::of(session, format, subject)?;
    let bytes = meter::write(path, overwrite, &*session.watch, content.write)?;
    let done = t!("exported", what = content.what, path = Text::from(path));
    Ok(Report::saying(done)
        .lines(Tone::Notice, content.notice.into_iter().chain(format.warning(path)))
        .lines(Tone::Notice, session.bug_name().map(|name| t!("export-under-bug", name = name)))
        .field("file", path)
        .field("format", format.ending())
        .field("bytes", bytes))
}
