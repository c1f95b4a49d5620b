//! The graph as a drawing.

use super::layout::{self, LOAD, Layout, STATE};
use super::{Graph, Mark, Subject};
use crate::report::figure::canvas::{Canvas, Curve, Font, Ink, Paint, Point, Rect, Shape, at};
use crate::report::{Failure, Lang, Text, naming, t};

const RING: Paint = Paint::pen(Ink::Text, 1.2);
const NOTE: Font = Font::sized(13).inked(Ink::Muted);

/// How a state's box and its numbers look.
pub(super) fn look(mark: Mark) -> (Paint, Font) {
    let muted = STATE.inked(Ink::Muted);
    match mark {
        Mark::Unreachable => (Paint::pen(Ink::Muted, 1.0).filled(Ink::Paper), muted),
        Mark::Plain => (Paint::pen(Ink::Text, 1.0).filled(Ink::Paper), STATE),
        Mark::Unseen => (Paint::pen(Ink::Muted, 1.0).filled(Ink::Paper).dashed(), muted),
        Mark::Visited => (Paint::pen(Ink::Text, 1.0).filled(Ink::Mist), STATE),
        Mark::Frontier => (Paint::pen(Ink::Text, 3.0).filled(Ink::Gold), STATE.bold()),
        Mark::Chosen => (Paint::solid(Ink::Blue), STATE.bold().inked(Ink::Paper)),
    }
}

impl Graph {
    /// Whether the unreachable states are few enough to draw too.
    fn draws_unreachable(&self) -> bool {
        let apart = self.network.reachable()..self.network.states.len();
        apart.len() <= Self::MOST_DRAWN / 2
            && self.network.edges_from(apart).len() <= Self::MOST_DRAWN
    }

    /// Whether a search has yet to try an edge.
    fn is_untried(&self, edge: usize) -> bool {
        let (from, to) = self.network.edges[edge];
        let ends = [self.marks[from], self.marks[to]];
        ends.contains(&Mark::Unseen) || ends == [Mark::Frontier; 2]
    }

    fn draw_edges(&self, layout: &Layout, canvas: &mut Canvas) {
        let network = &self.network;
        let mut arrows = Vec::new();
        // Where there are too many edges to label, heavy ones would run together.
        let (width, heavy) = if layout.labels.is_some() { (1.2, 2.5) } else { (0.5, 1.3) };
        for (is_untried, ink) in [(true, Ink::Faint), (false, Ink::Muted)] {
            for edge in layout.edges.clone().filter(|&edge| self.is_untried(edge) == is_untried) {
                let ((from, to), (start, end)) = (network.edges[edge], layout.ends(network, edge));
                for (way, start, end) in [((from, to), start, end), ((to, from), end, start)] {
                    arrows.extend(self.arrows.contains(&way).then(|| Curve::bent(start, end, 0.0)));
                }
                if !self.is_chosen(edge) {
                    canvas.draw(Shape::Line(start, end), Paint::pen(ink, width));
                }
            }
        }
        canvas.arcs(arrows, Paint::pen(Ink::Blue, heavy));
    }

    /// Every load, or in a crowded graph as many as fit of those on the arrows.
    fn draw_loads(&self, layout: &Layout, canvas: &mut Canvas, lang: Lang) {
        let network = &self.network;
        let places: Vec<(usize, Rect)> = match &layout.labels {
            Some(places) => layout.edges.clone().zip(places.iter().copied()).collect(),
            None => {
                let chosen = || layout.edges.clone().filter(|&edge| self.is_chosen(edge));
                let wanted: Vec<_> =
                    chosen().map(|edge| (edge, layout::label_size(network, edge, lang))).collect();
                let places = chosen().zip(layout.places(network, &wanted, chosen()));
                places.filter_map(|(edge, place)| Some((edge, place?))).collect()
            }
        };
        for (edge, place) in places {
            let ink = if self.is_chosen(edge) { Ink::Blue } else { Ink::Muted };
            canvas.draw(Shape::Box(place, 4.0), Paint::solid(Ink::Paper));
            canvas.write(place.centre(), network.label(edge).say(lang), LOAD.inked(ink));
        }
    }

    fn part(&self, layout: &Layout, lang: Lang) -> Canvas {
        let (network, mut canvas) = (&self.network, Canvas::default());
        let mut states: Vec<(usize, &Rect)> = layout.states.clone().zip(&layout.boxes).collect();
        let goal = network.position(&network.puzzle.goal());
        if let Some((_, place)) = states.iter().find(|(state, _)| Some(*state) == goal) {
            canvas.draw(Shape::Box(place.grown(4.0), 9.0), RING);
        }
        self.draw_edges(layout, &mut canvas);
        self.draw_loads(layout, &mut canvas, lang);
        states.sort_by_key(|(state, _)| self.marks[*state]);
        for (state, place) in states {
            let (paint, font) = look(self.marks[state]);
            canvas.draw(Shape::Box(*place, 6.0), paint);
            canvas.write(place.centre(), network.states[state].to_string(), font);
        }
        canvas
    }

    /// The reachable part, with its layers numbered.
    fn reachable_part(&self, layout: &Layout, lang: Lang) -> Canvas {
        let mut canvas = self.part(layout, lang);
        let (bounds, margin) = (canvas.bounds(), if layout.is_across { 18.0 } else { 48.0 });
        for (depth, layer) in self.network.layers().iter().enumerate() {
            let along = layout.turned(layout.boxes[layer.start].centre()).x;
            let is_below = layout.fold.is_some_and(|fold| layer.start >= fold);
            let edge =
                if is_below { bounds.max.y + margin } else { layout.turned(bounds.min).y - margin };
            let name = t!("graph-layer-number", depth = depth).say(lang);
            canvas.write(layout.turned(at(along, edge)), name, NOTE);
        }
        canvas
    }

    /// The states that cannot be reached, fenced off.
    fn fenced(&self, layouts: &[Layout], width: f64, lang: Lang) -> Canvas {
        let count = self.network.states.len() - self.network.reachable();
        let heading = t!("graph-fenced", count = count, drawn = layouts.len()).say(lang);
        let mut inside = Canvas::paragraph(&heading, NOTE.bold().flush_left(), width - 24.0);
        let parts = layouts.iter().map(|layout| self.part(layout, lang));
        inside.stack(Canvas::flow(parts, width - 24.0, at(16.0, 12.0)), 10.0);
        let fence = Shape::Box(inside.bounds().grown(12.0), 8.0);
        let mut canvas = Canvas::of(fence, Paint::pen(Ink::Muted, 1.0).dashed());
        canvas.overlay(inside, Point::default());
        canvas
    }

    fn legend(&self, width: f64, lang: Lang) -> Vec<Canvas> {
        let swatch = Rect::new(Point::default(), at(26.0, 14.0));
        let marks: &[Mark] = match self.subject {
            Subject::Search | Subject::Stack => {
                &[Mark::Visited, Mark::Frontier, Mark::Unseen, Mark::Chosen]
            }
            Subject::BestPlans | Subject::Plan => &[Mark::Chosen, Mark::Plain],
        };
        // A search keeps its whole legend, so that the picture holds still from step to step.
        let shown = marks.iter().filter(|&mark| {
            !matches!(mark, Mark::Chosen | Mark::Plain) || self.marks.contains(mark)
        });
        let mut entries: Vec<(Canvas, Text)> = shown
            .map(|&mark| (Canvas::of(Shape::Box(swatch, 4.0), look(mark).0), self.meaning(mark)))
            .collect();
        let mut goal = Canvas::of(Shape::Box(swatch, 5.0), RING);
        goal.draw(Shape::Box(swatch.grown(-3.0), 3.0), RING);
        entries.push((goal, t!("picture-goal")));
        entries.into_iter().map(|(sample, words)| sample.meaning(&words.say(lang), width)).collect()
    }

    pub(in crate::report::figure) fn canvas(&self, lang: Lang) -> Result<Canvas, Failure> {
        self.allow_picture()?;
        let network = &self.network;
        let parts = if self.draws_unreachable() { &network.parts } else { &network.parts[..1] };
        let layouts =
            network.layouts[lang as usize].get_or_init(|| layout::arrange(network, parts, lang));
        let mut canvas = self.reachable_part(&layouts[0], lang);
        if network.reachable() < network.states.len() {
            let width = canvas.bounds().size().x.max(480.0);
            canvas.stack(self.fenced(&layouts[1..], width, lang), 22.0);
        }
        let kinds = Text::join(t!("list-comma"), network.puzzle.kinds.iter().map(naming::kind));
        let reading = [t!("state-legend", kinds = kinds), t!("graph-edge-legend")];
        let is_crowded = layouts.iter().any(|layout| layout.labels.is_none());
        let notes = [Text::join(t!("sentence-gap"), reading)]
            .into_iter()
            .chain(is_crowded.then(|| t!("graph-crowded")))
            .chain(self.caveat.clone());
        let notes: Vec<String> = notes.map(|note| note.say(lang)).collect();
        let width = canvas.bounds().size().x.max(480.0);
        Ok(canvas.captioned(&self.title().say(lang), self.legend(width, lang), &notes, width))
    }
}
