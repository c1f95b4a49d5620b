//! Advice about the prompt's keys, reworded for a notebook, which has no bare Enter or Ctrl-C.

use super::{Block, Report, Text};

/// Each of these has a counterpart in the catalogues whose id begins `in-cell-`.
const ABOUT_KEYS: [&str; 9] = [
    "dfs-tip",
    "help-footer",
    "help-try-bfs",
    "layer-tip",
    "lesson-astray",
    "lesson-go-on",
    "lesson-list-teacher",
    "lesson-presenting",
    "step-tip",
];

impl Report {
    /// The report as a notebook's cell shows it.
    pub fn in_cell(&self) -> Self {
        let mut report = self.clone();
        let lines = report.blocks.iter_mut().flat_map(|block| match block {
            Block::Line(line) => std::slice::from_mut(line),
            Block::Code(lines) => lines.as_mut_slice(),
            _ => &mut [],
        });
        for line in lines {
            if let Text::Message(id, _) = &mut line.text
                && ABOUT_KEYS.contains(&id.as_ref())
            {
                *id = format!("in-cell-{id}").into();
            }
        }
        report
    }
}
