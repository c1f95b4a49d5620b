//! Pictures, each with a form for the terminal.

pub(super) mod canvas;
pub mod graph;
mod lattice;
mod scene;
mod svg;

pub use graph::Graph;
pub use lattice::Lattice;
pub use scene::Scene;

use super::terminal::Style;
use super::{Failure, Lang, Report, Table, Text, t};
use crate::puzzle::Puzzle;
use canvas::Canvas;

/// A picture in a report.
#[derive(Clone)]
pub enum Figure {
    /// The banks and the boat.
    Scene(Scene),
    /// The textbook lattice.
    Lattice(Lattice),
    /// The state graph.
    Graph(Graph),
}

impl From<Scene> for Figure {
    fn from(scene: Scene) -> Self {
        Self::Scene(scene)
    }
}

impl From<Lattice> for Figure {
    fn from(lattice: Lattice) -> Self {
        Self::Lattice(lattice)
    }
}

impl From<Graph> for Figure {
    fn from(graph: Graph) -> Self {
        Self::Graph(graph)
    }
}

/// A puzzle's title with its numbers, since a figure is read far from the session that drew it.
pub fn heading(puzzle: &Puzzle) -> Text {
    if puzzle.kinds.len() != 2 {
        return (&puzzle.title).into();
    }
    let counts = Text::join("+", puzzle.totals());
    t!("picture-heading", title = &puzzle.title, counts = counts, seats = puzzle.seats)
}

impl Figure {
    /// The picture as lines of text.
    pub fn lines(&self, style: &Style) -> Vec<String> {
        match self {
            Self::Scene(scene) => scene.lines(style),
            Self::Lattice(lattice) => lattice.lines(style),
            Self::Graph(graph) => graph.lines(style),
        }
    }

    /// The table in its text version, if there is one.
    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::Graph(graph) => Some(graph.table()),
            _ => None,
        }
    }

    /// Its text version as blocks, for a page that cannot hold the picture.
    pub fn as_text(&self, lang: Lang) -> Report {
        match self {
            Self::Graph(graph) => graph.text(),
            _ => Report::default().code(self.lines(&Style::plain(lang))),
        }
    }

    /// The same figure with a warning printed on it. A scene always shows the true rules.
    pub fn with_caveat(mut self, text: Option<Text>) -> Self {
        match &mut self {
            Self::Scene(_) => {}
            Self::Lattice(Lattice { caveat, .. }) | Self::Graph(Graph { caveat, .. }) => {
                *caveat = text
            }
        }
        self
    }

    /// What it shows, for somebody who cannot see it.
    pub fn description(&self) -> Text {
        match self {
            Self::Scene(scene) => scene.description(),
            Self::Lattice(lattice) => lattice.description(),
            Self::Graph(graph) => graph.description(),
        }
    }

    pub(super) fn canvas(&self, lang: Lang) -> Result<Canvas, Failure> {
        match self {
            Self::Scene(scene) => Ok(scene.canvas(lang)),
            Self::Lattice(lattice) => lattice.canvas(lang),
            Self::Graph(graph) => graph.canvas(lang),
        }
    }

    /// The picture as SVG, or why it is too large to be read. The same figure gives the same bytes.
    pub fn svg(&self, lang: Lang) -> Result<String, Failure> {
        Ok(svg::render(&self.canvas(lang)?, &self.description().say(lang), lang))
    }
}
