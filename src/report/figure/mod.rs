//! Pictures, each with a form for the terminal.

pub(super) mod canvas;
mod scene;
mod svg;

pub use scene::Scene;

use super::terminal::Style;
use super::{Failure, Lang, Table, Text};
use canvas::Canvas;

/// A picture in a report.
#[derive(Clone)]
pub enum Figure {
    /// The banks and the boat.
    Scene(Scene),
}

impl From<Scene> for Figure {
    fn from(scene: Scene) -> Self {
        Self::Scene(scene)
    }
}

impl Figure {
    /// The picture as lines of text.
    pub fn lines(&self, style: &Style) -> Vec<String> {
        match self {
            Self::Scene(scene) => scene.lines(style),
        }
    }

    /// The table in its text version, if there is one.
    pub fn table(&self) -> Option<&Table> {
        None
    }

    /// What it shows, for somebody who cannot see it.
    pub fn description(&self) -> Text {
        match self {
            Self::Scene(scene) => scene.description(),
        }
    }

    pub(super) fn canvas(&self, lang: Lang) -> Result<Canvas, Failure> {
        match self {
            Self::Scene(scene) => Ok(scene.canvas(lang)),
        }
    }

    /// The picture as SVG, or why it is too large to be read. The same figure gives the same bytes.
    pub fn svg(&self, lang: Lang) -> Result<String, Failure> {
        Ok(svg::render(&self.canvas(lang)?, &self.description().say(lang), lang))
    }
}
