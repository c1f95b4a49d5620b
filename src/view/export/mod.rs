//! What `export` writes: a reply or a plan, in one of the formats.

mod format;
mod matlab;
mod paper;
mod replay;
mod subject;

pub(crate) use format::Format;
pub(crate) use subject::Subject;

use super::screens::caveat;
use super::{GraphFigure, LatticeFigure, Setting, plans, report, screen};
use crate::course::lattice::Lattice;
use crate::course::marked_graph::{Emphasis, MarkedGraph};
use crate::course::{Finding, Reply, Task, Workspace};
use crate::puzzle::Plan;
use crate::report::export::{self, csv, latex, markdown, page};
use crate::report::figure::Figure;
use crate::report::{Block, Failure, Lang, Report, Table, Text, Tone, json, t};
use crate::search::Cancel;
use std::io::{self, Write};
use subject::Chosen;

type Writer = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()>>;

/// A file that is known to be possible, and is yet to be written.
pub(crate) struct Content {
    /// What is in it.
    pub what: Text,
    /// What is not.
    pub notice: Option<Text>,
    pub write: Writer,
}

impl Content {
    fn new(what: Text, write: impl FnOnce(&mut dyn Write) -> io::Result<()> + 'static) -> Self {
        Self { what, notice: None, write: Box::new(write) }
    }

    fn text(what: Text, text: String) -> Self {
        Self::new(what, move |out| writeln!(out, "{}", text.trim_end()))
    }
}

/// One export in the making.
struct Export<'a> {
    workspace: &'a Workspace,
    subject: &'a Subject,
    format: Format,
    lang: Lang,
    cancel: Cancel<'a>,
}

pub(crate) fn content(
    workspace: &Workspace,
    format: Format,
    subject: &Subject,
    lang: Lang,
    cancel: Cancel,
) -> Result<Content, Failure> {
    let export = Export { workspace, subject, format, lang, cancel };
    match (format, subject) {
        (Format::Html, _) if export.is_of_search() => export.replay(),
        (_, Subject::Replay) => Err(Failure::unavailable(t!("export-replay-format"))),
        (Format::Html | Format::Latex | Format::Markdown | Format::Csv, Subject::Paper) => {
            export.written(export.paper()?, t!("export-paper"))
        }
        (_, Subject::Paper) => Err(Failure::unavailable(t!("export-paper-format"))),
        (Format::Puzzle, Subject::Last) => match workspace.model().file() {
            Some(file) => Ok(Content::text(t!("export-puzzle"), file.to_string())),
            None => Err(Failure::unavailable(t!("export-no-file"))),
        },
        (Format::Puzzle, _) => Err(Failure::unavailable(t!("export-puzzle-only"))),
        (Format::Svg | Format::Dot, _) => export.picture(),
        (Format::Matlab, _) => export.variables(),
        _ => export.document(),
    }
}

fn figure_in(report: &Report) -> Option<&Figure> {
    report.blocks.iter().find_map(|block| match block {
        Block::Figure(figure) => Some(figure),
        _ => None,
    })
}

fn report_of(reply: &Reply) -> Report {
    report(reply, Setting::PAGE)
}

impl Export<'_> {
    /// The warning for a file that a planted bug has shaped.
    fn caveat(&self) -> Option<Text> {
        self.workspace.bug_name().map(|name| t!("picture-bug", name = name))
    }

    /// The subject, or the explanation that came after it if that `suits` the format.
    fn chosen(&self, suits: impl Fn(&Report) -> bool) -> Result<(Chosen, Text), Failure> {
        let explanation = self.workspace.explanation().filter(|_| *self.subject == Subject::Last);
        match explanation.filter(|reply| suits(&report_of(reply))) {
            Some(reply) => {
                Ok((Chosen::Reply(reply.clone()), t!("export-result", command = "explain")))
            }
            None => self.resolve(),
        }
    }

    fn plan_report(&self, plan: &Plan) -> Report {
        let model = plan.model();
        Report::headed(t!(model => "export-plan-heading", by = model.measure(), moves = plan.moves(), cost = plan.cost()))
            .and(match self.format {
            Format::Latex | Format::Html if Lattice::suits(&**model) && !model.has_costs() => {
                Report::default().table(plans::decisions(plan)).say(t!("export-decisions"))
            }
            _ => Report::default().table(plans::table(plan)).say(model.legend()),
        })
        .lines(Tone::Notice, self.caveat())
            .fields(plans::facts(plan))
    }

    fn document(&self) -> Result<Content, Failure> {
        let format = self.format;
        let (chosen, what) = self.chosen(|report| match format {
            Format::Csv => report.tables().next().is_some(),
            Format::Json => !report.fields.is_empty(),
            _ => true,
        })?;
        let report = match &chosen {
            Chosen::Plan(plan) => self.plan_report(plan),
            Chosen::Reply(reply) => match (&*reply.finding, format) {
                // On the screen, the numbers on the lattice stand in for this table.
                (Finding::Lattice(lattice), _) => {
                    report_of(reply).table(plans::table(&lattice.route()))
                }
                (Finding::Graph(graph), Format::Csv) => {
                    Report::default().table(GraphFigure::new(graph.clone(), None).edge_list())
                }
                _ => report_of(reply),
            },
        };
        self.written(report, what)
    }

    fn written(&self, mut report: Report, what: Text) -> Result<Content, Failure> {
        let (format, lang, title) = (self.format, self.lang, self.workspace.model().heading());
        if format == Format::Json {
            format.allow(export::values(&report))?;
            // The message would be the screen, which is shortened.
            report.blocks.retain(|block| matches!(block, Block::Line(_)));
            let report = export::whole(&report);
            return Ok(Content::new(what, move |out| json::write(out, &Ok(report), lang)));
        }
        format.allow(export::entries(&report))?;
        let report = export::whole(&report);
        // A figure's table is not among the blocks that were made whole.
        let tables: Vec<Table> = report.tables().map(export::whole_table).collect();
        Ok(match format {
            Format::Csv if tables.is_empty() => {
                return Err(Failure::unavailable(t!("export-no-table", what = what)));
            }
            Format::Csv => Content::new(what, move |out| csv::write(out, &tables, lang)),
            Format::Latex => Content::text(what, latex::document(&title, &report, lang)),
            Format::Markdown => {
                Content::new(what, move |out| markdown::write(out, &title, &report, lang))
            }
            _ if *self.subject == Subject::Paper => {
                Content::new(what, move |out| page::write_for_pasting(out, &title, &report, lang))
            }
            _ => Content::new(what, move |out| page::write(out, &title, &report, lang)),
        })
    }

    fn picture(&self) -> Result<Content, Failure> {
        let is_svg = self.format == Format::Svg;
        let (chosen, what) = self.chosen(|report| is_svg && figure_in(report).is_some())?;
        let reply = match chosen {
            Chosen::Plan(plan) => return self.plan_picture(plan, what),
            Chosen::Reply(reply) => reply,
        };
        let figure = figure_in(&screen(&reply, Setting::PAGE)).filter(|_| is_svg).cloned();
        match (&*reply.finding, figure, reply.plan()) {
            (Finding::Graph(graph), ..) => {
                self.graph(GraphFigure::new(graph.clone(), caveat(&reply.influence)), what)
            }
            (Finding::Search(_) | Finding::Matrix(_) | Finding::Walks(_), ..) => {
                self.current_graph()
            }
            (_, Some(figure), _) => Ok(Content::text(what, figure.svg(self.lang)?)),
            (_, _, Some(plan)) => self.plan_picture(plan.clone(), what),
            _ if !is_svg && *self.subject == Subject::Last => self.current_graph(),
            _ => Err(Failure::unavailable(t!(
                "export-no-picture",
                what = what,
                ending = self.format.ending()
            ))),
        }
    }

    /// A plan on the lattice where there is one, and otherwise on the graph.
    fn plan_picture(&self, plan: Plan, what: Text) -> Result<Content, Failure> {
        let solver = self.workspace.solver();
        if self.format == Format::Svg && Lattice::suits(&**solver.model()) {
            let lattice = Lattice { plan: Some(plan), ..Lattice::of(&**solver.model())? };
            let figure =
                Figure::from(LatticeFigure::new(lattice, self.caveat().into_iter().collect()));
            return Ok(Content::text(what, figure.svg(self.lang)?));
        }
        let graph = MarkedGraph::of(solver, Emphasis::Plan(plan), self.cancel)?;
        self.graph(GraphFigure::new(graph, self.caveat()), what)
    }

    fn current_graph(&self) -> Result<Content, Failure> {
        let graph = self.workspace.graph(None, self.cancel)?;
        self.graph(
            GraphFigure::new(graph, self.caveat()),
            t!("export-result", command = Task::Graph(None).name()),
        )
    }

    fn graph(&self, figure: GraphFigure, what: Text) -> Result<Content, Failure> {
        let lang = self.lang;
        Ok(match self.format {
            Format::Dot => Content::new(what, move |out| figure.write_dot(out, lang)),
            _ => Content::text(what, Figure::from(figure).svg(lang)?),
        })
    }
}
