//! The graph in Graphviz's language: whole, however large.

use super::picture::look;
use super::{Graph, Mark};
use crate::report::figure::canvas::Ink;
use crate::report::{Lang, Text, t};
use std::io::{self, Write};
use std::ops::Range;

/// A string in which no escape or entity is live.
fn quoted(text: &Text, lang: Lang) -> String {
    let words = text.say(lang).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{words}\"")
}

impl Graph {
    fn write_nodes(&self, out: &mut dyn Write, states: Range<usize>) -> io::Result<()> {
        let goal = self.network.puzzle.goal();
        for (state, mark) in self.network.states[states.clone()].iter().zip(&self.marks[states]) {
            let (paint, font) = look(*mark);
            writeln!(
                out,
                "    \"{state}\" [style=\"rounded,filled{}\", fillcolor=\"#{}\", \
                 fontcolor=\"#{}\", penwidth={}{}];",
                if paint.is_dashed { ",dashed" } else { "" },
                paint.fill.unwrap_or(Ink::Paper).hex(),
                font.ink.hex(),
                paint.width.max(1.0),
                if *state == goal { ", peripheries=2" } else { "" },
            )?;
        }
        Ok(())
    }

    /// Writes it as DOT, with a rank for each layer.
    pub fn write_dot(&self, out: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let network = &self.network;
        let title = Text::join(" ", [self.title()].into_iter().chain(self.caveat.clone()));
        writeln!(out, "graph states {{")?;
        writeln!(out, "  label={}; labelloc=t; rankdir=LR;", quoted(&title, lang))?;
        writeln!(out, "  fontname=\"sans-serif\";")?;
        writeln!(out, "  node [shape=box, fontname=\"sans-serif\"];")?;
        writeln!(out, "  edge [fontname=\"sans-serif\", fontsize=11];")?;
        for (depth, layer) in network.layers().iter().enumerate() {
            writeln!(out, "  subgraph layer_{depth} {{\n    rank=same;")?;
            self.write_nodes(out, layer.clone())?;
            writeln!(out, "  }}")?;
        }
        if self.marks.contains(&Mark::Unreachable) {
            let apart = network.reachable()..network.states.len();
            let label = t!("graph-fenced", count = apart.len(), drawn = apart.len());
            writeln!(out, "  subgraph cluster_unreachable {{")?;
            writeln!(out, "    label={}; style=dashed;", quoted(&label, lang))?;
            self.write_nodes(out, apart)?;
            writeln!(out, "  }}")?;
        }
        for (edge, &(from, to)) in network.edges.iter().enumerate() {
            let arrow = match [(from, to), (to, from)].map(|way| self.arrows.contains(&way)) {
                [false, false] => None,
                [true, false] => Some("forward"),
                [false, true] => Some("back"),
                [true, true] => Some("both"),
            };
            let emphasis = arrow
                .map(|dir| format!(", dir={dir}, penwidth=2.5, color=\"#{}\"", Ink::Blue.hex()));
            writeln!(
                out,
                "  \"{}\" -- \"{}\" [label={}{}];",
                network.states[from],
                network.states[to],
                quoted(&network.label(edge), lang),
                emphasis.unwrap_or_default()
            )?;
        }
        writeln!(out, "}}")
    }
}
