//! Pictures, each with a form for the terminal.

mod scene;

pub use scene::Scene;

use super::terminal::Style;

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
}
