//! What a river crossing says and draws.

use super::{
    Banks, Load, Puzzle, Refusal, Scene, Side, heuristics, naming, reasons, statement, words,
};
use crate::puzzle::{Action, Direction, Heuristic, Model, Notation, Rules, State};
use crate::report::figure::Figure;
use crate::report::{List, Phrase, Report, Text, t};

const CLASSROOM_KINDS: usize = 8;

impl Model for Puzzle {
    fn title(&self) -> Text {
        (&self.title).into()
    }

    fn heading(&self) -> Text {
        if self.kinds.len() != 2 {
            return self.title();
        }
        let counts = Text::join("+", self.totals());
        t!("picture-heading", title = &self.title, counts = counts, seats = self.seats)
    }

    fn story(&self) -> Text {
        let (everyone, seats) = (naming::crowd(self, &self.totals()), self.seats);
        let task = match self.has_usual_ends() {
            true => t!(
                "task-across",
                everyone = everyone,
                seats = seats,
                by = <dyn Model>::measure(self)
            ),
            false => {
                let (start, goal) = (self.start(), reasons::reading(self, &self.goal()));
                t!("task-between", everyone = everyone, seats = seats, start = start, goal = goal)
            }
        };
        let story = match &self.story {
            Some(story) => vec![story.into()],
            None => self.rules.iter().take(4).map(|rule| naming::rule(self, rule)).collect(),
        };
        Text::join(t!("sentence-gap"), [task].into_iter().chain(story))
    }

    fn usage(&self) -> Text {
        words::usage(self)
    }

    fn legend(&self) -> Text {
        if self.is_named() {
            return t!("state-legend-named");
        }
        naming::numbered_legend(self)
    }

    fn scene(&self, state: &State) -> Figure {
        Scene::of(self, state).into()
    }

    #[cfg(feature = "page")]
    fn board(&self) -> Option<Box<dyn crate::puzzle::board::Board>> {
        Some(Box::new(super::board::RiverBoard::new(self)))
    }

    fn rules(&self) -> Report {
        statement::rules(self)
    }

    fn explain_state(&self, state: &State) -> Report {
        reasons::explain_state(self, state)
    }

    fn explain_action(&self, state: &State, action: &Action) -> Report {
        reasons::explain_move(self, state, &action.into())
    }

    fn clues(&self, state: &State, best: &Action) -> [Option<Text>; 2] {
        let load = Load::from(best);
        let is_last = self.apply(state, &load) == Ok(self.goal());
        let side = if is_last { "last" } else { state.boat().name() };
        [Some(t!("clue-side", side = side)), Some(t!("clue-size", size = load.size()))]
    }

    fn praise(&self) -> Text {
        if self.goal.is_none() { t!("everyone-across") } else { t!("goal-reached") }
    }

    fn why_out_of_reach(&self, frontier: &List<State>, to: &State) -> Text {
        let boat = frontier.get(0).boat();
        if to.boat() == boat {
            return t!("predict-boat", bank = naming::bank(boat.other()));
        }
        let leads_there = |from: &State| {
            let mut counts = from.left().iter().zip(to.left());
            counts.all(|(from, to)| if boat == Side::Left { to <= from } else { to >= from })
        };
        let ways = frontier.iter().filter(leads_there).map(|from| (Load::between(&from, to), from));
        let Some((load, from)) = ways.min_by_key(|(load, _)| (load.size() == 0, load.size()))
        else {
            return t!("predict-against-boat", bank = naming::bank(boat));
        };
        let why = match self.apply(&from, &load) {
            Ok(_) => Text::EMPTY,
            Err(Refusal::Unsafe { breaches, .. }) => reasons::dangers(self, &breaches),
            Err(refusal) => reasons::in_full(self, &load, &refusal),
        };
        t!(
            "predict-out-of-reach",
            from = self.name(&from),
            load = self.label(&load.into()),
            why = why
        )
    }

    fn remainder(&self, state: &State) -> Option<Text> {
        self.contains(state).then(|| match self.bank(state, Side::Right) {
            right if right.len() <= 2 => Load(right).into(),
            right => naming::crowd(self, &right),
        })
    }

    fn direction(&self, state: &State) -> Option<Direction> {
        Some(if state.boat() == Side::Left { Direction::Out } else { Direction::Back })
    }

    fn default_heuristic(&self) -> Heuristic {
        let [_, trips, ..] = heuristics::of(self);
        trips
    }

    fn best_heuristic(&self) -> Heuristic {
        // At a classroom's size, `solve` gives the plan that the class has watched `astar` find.
        let [_, trips, _, returns, _] = heuristics::of(self);
        if self.kinds.len() > CLASSROOM_KINDS { returns } else { trips }
    }

    fn constants(&self) -> Vec<(Phrase, f64)> {
        vec![(Phrase::new("seats", "座位"), self.seats.into())]
    }

    fn heuristics(&self) -> Vec<Heuristic> {
        // Where crossings take no time, `slowest` says next to nothing.
        let [people, trips, slowest, _, double] = heuristics::of(self);
        [people, trips]
            .into_iter()
            .chain(self.is_timed().then_some(slowest))
            .chain([double])
            .collect()
    }

    fn heuristic(&self, name: &str) -> Option<Heuristic> {
        heuristics::of(self).into_iter().find(|heuristic| heuristic.name == name)
    }
}
