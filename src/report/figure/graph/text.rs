//! The graph as tables.

use super::{Graph, Mark, Subject};
use crate::report::terminal::{self, Style};
use crate::report::{Cell, List, Report, Table, Text, Tone, naming, t};

impl Graph {
    /// A row for each reachable state, with the crossings from it into the next layer.
    pub(in crate::report::figure) fn table(&self) -> &Table {
        self.table.get_or_init(|| {
            let is_search = matches!(self.subject, Subject::Search | Subject::Stack);
            let header = [t!("graph-layer"), t!("column-state"), t!("graph-onward")];
            let header = header.into_iter().chain(is_search.then(|| t!("graph-progress")));
            let graph = self.clone();
            Table::new(
                header,
                List::new(self.network.reachable(), move |n| graph.row(n, is_search)),
            )
        })
    }

    fn row(&self, state: usize, is_search: bool) -> Vec<Cell> {
        let (network, mark) = (&self.network, self.marks[state]);
        let layer = network.layer_of(state).filter(|&layer| network.layers()[layer].start == state);
        let (graph, edges) = (self.clone(), network.edges_from(state..state + 1));
        let onward = List::new(edges.len(), move |n| {
            let edge = edges.start + n;
            let (from, to) = graph.network.edges[edge];
            // Spaces that do not break keep each crossing on one line.
            let arrow = match graph.is_chosen(edge) {
                true if graph.arrows.contains(&(from, to)) => "\u{a0}=>\u{a0}",
                true => "\u{a0}<=\u{a0}",
                false => "\u{a0}->\u{a0}",
            };
            Text::join(arrow, [graph.network.label(edge), (&graph.network.states[to]).into()])
        });
        let onward = Text::abridged("; ", onward, 6);
        let tone = match mark {
            Mark::Chosen => Tone::Good,
            Mark::Frontier => Tone::Notice,
            _ => Tone::Plain,
        };
        let star = if mark == Mark::Chosen { "*" } else { "" };
        let name = tone.of(format!("{}{star}", network.states[state]));
        let cells = [layer.map_or(Text::EMPTY, Text::from).into(), name, onward.into()];
        cells.into_iter().chain(is_search.then(|| tone.of(self.meaning(mark)))).collect()
    }

    pub(in crate::report::figure) fn text(&self) -> Report {
        let (network, reachable) = (self.network.clone(), self.network.reachable());
        let count = network.states.len() - reachable;
        let most = (60 / (network.puzzle.start().to_string().len() + 1)).max(3);
        let states = Text::abridged(
            " ",
            List::new(count, move |n| network.states[reachable + n].clone()),
            most,
        );
        let key = match self.subject {
            _ if self.arrows.is_empty() => None,
            Subject::BestPlans => Some(t!("graph-key-best")),
            _ => Some(t!("graph-key-path")),
        };
        let apart = (count > 0).then(|| t!("graph-apart", states = states));
        let notes = Text::join(t!("sentence-gap"), key.into_iter().chain(apart));
        let table = (reachable > 0).then(|| self.table().clone());
        table.into_iter().fold(Report::default(), Report::table).say(notes)
    }

    pub(in crate::report::figure) fn lines(&self, style: &Style) -> Vec<String> {
        terminal::render(&self.text(), style).lines().map(Into::into).collect()
    }

    /// A row for each crossing, and one for each state that has none.
    pub fn edge_list(&self) -> Table {
        let network = &self.network;
        let alone = network.parts.iter().filter(|part| part.len() == 1);
        let alone: Vec<usize> = alone.map(|part| part[0].start).collect();
        let graph = self.clone();
        let rows = List::new(network.edges.len() + alone.len(), move |n| {
            let network = &graph.network;
            let from = network.edges.get(n).map_or_else(|| alone[n - network.edges.len()], |e| e.0);
            let layer = network.layer_of(from).map_or(graph.meaning(Mark::Unreachable), Text::from);
            let crossing = match network.edges.get(n) {
                Some(&(_, to)) => [
                    network.label(n),
                    (&network.states[to]).into(),
                    naming::yes_or_no(graph.is_chosen(n)),
                ],
                None => [Text::EMPTY; 3],
            };
            let cells = [layer, (&network.states[from]).into()].into_iter().chain(crossing);
            cells.map(Cell::from).collect()
        });
        let header =
            [t!("graph-layer"), t!("column-state"), t!("column-aboard"), t!("column-leads-to")];
        Table::new(header.into_iter().chain([self.meaning(Mark::Chosen)]), rows)
    }
}
