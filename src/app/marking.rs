//! `rivercross check`: marking a class's files.

use super::printer::Printer;
use crate::command::words::TRACE;
use crate::command::{HomeworkCommand, Teaching, inputs};
use crate::course::check::trace::Traced;
use crate::course::check::{Paper, Subject, is_litter};
use crate::report::export::spreadsheet::{Sheet, Spreadsheet, Value};
use crate::report::{Failure, FailureKind, Lang, Report, Text, t};
use crate::session::Session;
use crate::store::DISK;
use crate::view::check::{self, class};
use std::io;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The students' files (text, .docx or .xlsx), or folders or zip archives of them. `trace FILE... [bfs|dfs|ucs|astar|greedy]` marks lists of expanded states
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The puzzle: a name with any numbers ("couples 5 3"), a TOML file, or "MERCHANTS SERVANTS SEATS"
    #[arg(long, default_value = "3 3 2")]
    puzzle: String,
    /// The files are tables of legal states, not plans
    #[arg(long)]
    states: bool,
    /// Other names or another order, for every file: "duck = goat" or "(servants, merchants, boat)"
    #[arg(long, default_value = "", hide_default_value = true)]
    key: String,
    /// The files are answers to the homework in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["puzzle", "states", "key", "csv"])]
    homework: Option<String>,
    /// A list of the students, to see who is missing: text, .csv or .xlsx
    #[arg(long, value_name = "FILE", requires = "homework")]
    roster: Option<String>,
    /// Write a page of feedback for each student into this .zip file
    #[arg(long, value_name = "FILE", requires = "homework")]
    feedback: Option<String>,
    /// Write the marks to this .csv or .xlsx file
    #[arg(long, short, value_name = "FILE", conflicts_with = "csv")]
    output: Option<PathBuf>,
    /// Replace the output file if it exists
    #[arg(long)]
    overwrite: bool,
    /// Print a spreadsheet with a row for each file
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Args {
    /// What the files are, and the files, which may stand between `trace` and a search's name.
    fn work(&self) -> (Subject, &[PathBuf]) {
        let search =
            |word: &PathBuf| word.to_str().and_then(Traced::named).filter(|_| !word.exists());
        match &self.files[..] {
            files if self.states => (Subject::States, files),
            [word, rest @ ..]
                if word.to_str().is_some_and(|it| TRACE.is(it)) && !rest.is_empty() =>
            {
                match rest {
                    [files @ .., last] if !files.is_empty() && search(last).is_some() => {
                        (Subject::Trace(search(last)), files)
                    }
                    [first, files @ ..] if !files.is_empty() && search(first).is_some() => {
                        (Subject::Trace(search(first)), files)
                    }
                    files => (Subject::Trace(None), files),
                }
            }
            files => (Subject::Plan, files),
        }
    }
}

pub(crate) fn run(args: &Args, session: &mut Session, printer: &mut Printer) -> io::Result<()> {
    if let Some(file) = &args.homework {
        let paths = args.files.iter().flat_map(|pattern| matching(pattern));
        let teaching = Teaching {
            file: file.clone(),
            subjects: paths.map(|path| path.display().to_string()).collect(),
            roster: args.roster.clone(),
            output: args.output.as_ref().map(|path| path.display().to_string()),
            feedback: args.feedback.clone(),
            overwrite: args.overwrite,
        };
        return super::homework::print(HomeworkCommand::Mark(teaching), session, printer);
    }
    let (lang, (subject, files)) = (session.lang(), args.work());
    let output = args.output.as_deref().map(|path| Output::new(path, args.overwrite)).transpose();
    let output = match session.choose_puzzle(&args.puzzle).and(output) {
        Ok(output) => output,
        Err(failure) => return printer.print(&Err(failure), lang),
    };
    let marker = session.workspace().marker(subject, &args.key, &|_| true);
    let unit = marker.unit();
    let mut papers = Vec::new();
    for path in files.iter().flat_map(|pattern| matching(pattern)) {
        let unmarked = |failure: Failure| {
            vec![Paper { file: path.display().to_string(), outcome: Err(failure.into()) }]
        };
        let mark = |file: &PathBuf| marker.file(&file.display().to_string(), &DISK.bytes(file));
        let marked =
            inputs::files_under(&path, DISK).and_then(|files| files.iter().map(mark).collect());
        papers.extend(marked.map_or_else(unmarked, |papers: Vec<Vec<Paper>>| papers.concat()));
    }
    // The marks of an earlier run may lie among the files.
    papers.retain(|paper| output.as_ref().is_none_or(|output| !output.is(&paper.file)));
    printer.failed |= papers.iter().any(|paper| paper.outcome.is_err());
    if let Some(output) = output {
        printer.print(&output.write(&papers, unit, lang), lang)
    } else if args.csv {
        sheet(class::columns(unit).map(Text::from), papers.iter().map(class::record))
            .write_csv(io::stdout().lock(), lang)
    } else if printer.json || papers.len() == 1 {
        papers.iter().try_for_each(|paper| {
            printer.print(&paper.checked().map(|checked| check::with_facts(&checked)), lang)
        })
    } else {
        printer.print(&Ok(class::screen(&papers, unit, usize::MAX)), lang)
    }
}

/// The files that a name with wildcards stands for, since Windows' shells leave that to programs.
fn matching(pattern: &Path) -> Vec<PathBuf> {
    let wild = pattern.to_str().filter(|text| text.contains(['*', '?']) && !pattern.exists());
    let options = glob::MatchOptions { case_sensitive: !cfg!(windows), ..Default::default() };
    // Brackets are common in files' names, and are no wildcards in those shells.
    let paths = wild
        .and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok())
        .into_iter()
        .flatten()
        .flatten();
    let is_work =
        |path: &PathBuf| !path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy()));
    let paths: Vec<PathBuf> = paths.filter(is_work).collect();
    if paths.is_empty() { vec![pattern.into()] } else { paths }
}

/// The file that the marks go to.
struct Output<'a> {
    path: &'a Path,
    kind: Spreadsheet,
    overwrite: bool,
}

impl<'a> Output<'a> {
    fn new(path: &'a Path, overwrite: bool) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let kind = Spreadsheet::named(&name)?;
        if path.exists() && !overwrite {
            Err(FailureKind::File.because(t!("check-output-exists", path = name)))
        } else {
            Ok(Self { path, kind, overwrite })
        }
    }

    fn is(&self, file: &str) -> bool {
        self.path
            .canonicalize()
            .is_ok_and(|own| Path::new(file).canonicalize().is_ok_and(|other| own == other))
    }

    fn write(&self, papers: &[Paper], unit: &'static str, lang: Lang) -> Result<Report, Failure> {
        let record = |paper: &Paper| {
            let mut record = class::record(paper);
            record[1] = class::verdict(paper);
            record
        };
        let (marks, path) = (
            sheet(class::headings(unit), papers.iter().map(record)),
            self.path.display().to_string(),
        );
        DISK.save(self.path, &self.kind.bytes(&path, &[marks], lang)?, self.overwrite)?;
        let report =
            Report::saying(class::summary(papers)).say(t!("check-output-written", path = &path));
        Ok(report.field("output", path).field("marked", papers.len()))
    }
}

fn sheet(header: [Text; 9], rows: impl Iterator<Item = [Text; 9]>) -> Sheet {
    let rows = rows.map(|row| row.map(Value::from).into()).collect();
    Sheet { name: t!("homework-sheet-marks"), header: header.into(), rows }
}
