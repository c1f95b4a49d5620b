//! What a problem says and draws, so that it can be taught.

use super::{Action, Node, Notation, Space, State};
use crate::report::figure::Figure;
use crate::report::{List, Phrase, Report, Text, Tone, t};
use std::fmt;
use std::rc::Rc;

/// A problem that can be played, searched and explained. Only the first method is needed.
pub trait Model: Notation {
    /// Its name on screen.
    fn title(&self) -> Text;

    /// Its title with any numbers that set it apart, for a figure that is read elsewhere.
    fn heading(&self) -> Text {
        self.title()
    }

    /// The task, in a sentence or two.
    fn story(&self) -> Text {
        t!("task", start = self.name(&self.start()))
    }

    /// How to type a move.
    fn usage(&self) -> Text {
        t!("usage-any")
    }

    /// What the numbers of a state stand for.
    fn legend(&self) -> Text {
        let names = self.variables().into_iter().map(|variable| Text::from(&variable.name));
        t!("legend", names = Text::join(t!("list-comma"), names))
    }

    /// A state, drawn.
    fn scene(&self, state: &State) -> Figure {
        let values = self.variables().into_iter().zip(&state.0);
        Figure::of_lines(values.map(|(it, &n)| Text::join(" = ", [Text::from(&it.name), n.into()])))
    }

    /// A picture to play on in the web page. Without one, it shows the scene and some buttons.
    #[cfg(feature = "page")]
    #[doc(hidden)]
    fn board(&self) -> Option<Box<dyn super::board::Board>> {
        None
    }

    /// The screen of `rules`, with its JSON fields.
    fn rules(&self) -> Report {
        Report::headed(self.title()).say(self.legend()).say(self.story())
    }

    /// What a state means, and whether it is legal.
    fn explain_state(&self, state: &State) -> Report {
        if let Some(why) = self.why_illegal(state) {
            return Report::default().line(Tone::Bad, why);
        }
        let is_goal = if self.is_goal(state) { "yes" } else { "no" };
        Report::saying(self.legend()).figure(self.scene(state)).say(t!(
            "state-examined",
            state = self.name(state),
            goal = is_goal
        ))
    }

    /// What an action does in a state, or why it is refused.
    fn explain_action(&self, state: &State, action: &Action) -> Report {
        let (from, what) = (self.name(state), self.describe(action));
        match self.apply(state, action) {
            Ok(next) => {
                let (to, cost) = (self.name(&next), self.cost(state, action));
                Report::saying(t!("action-leads", from = from, action = what, to = to, cost = cost))
            }
            Err(reason) => Report::saying(t!("action-refused", from = from, action = what))
                .say(reason.in_full()),
        }
    }

    /// A pointer towards a best action that does not name it. The second says more than the first.
    fn clues(&self, _state: &State, _best: &Action) -> [Option<Text>; 2] {
        [None, None]
    }

    /// What to say on reaching a goal.
    fn praise(&self) -> Text {
        t!("goal-reached")
    }

    /// Why no move leads from any of some states to a legal state that a student expected.
    fn why_out_of_reach(&self, _from: &List<State>, _to: &State) -> Text {
        t!("predict-no-move")
    }

    /// What a state implies but does not list, for a column of `states`.
    fn remainder(&self, _state: &State) -> Option<Text> {
        None
    }

    /// Which way any move from this state goes, where moves go to and fro.
    fn direction(&self, _state: &State) -> Option<Direction> {
        None
    }

    /// The heuristic that `astar` calls by this name.
    fn heuristic(&self, name: &str) -> Option<Heuristic> {
        self.heuristics().into_iter().find(|heuristic| heuristic.name == name)
    }

    /// Numbers that a formula may name, besides its variables.
    fn constants(&self) -> Vec<(Phrase, f64)> {
        Vec::new()
    }

    /// Where a state lies on a map, with y upwards, if the problem has a map.
    fn place(&self, _state: &State) -> Option<[f64; 2]> {
        None
    }

    /// The one of its heuristics that A* takes unless another is named.
    fn default_heuristic(&self) -> Heuristic {
        self.heuristics().into_iter().next().unwrap_or_else(Heuristic::zero)
    }

    /// The one that guides `solve`, if it is admissible.
    fn best_heuristic(&self) -> Heuristic {
        self.default_heuristic()
    }

    /// Its own heuristics, in the order that `compare` lists them. Every problem also has `zero`.
    fn heuristics(&self) -> Vec<Heuristic> {
        Vec::new()
    }
}

impl dyn Model {
    /// The problem as its own type, for the commands that need a certain kind.
    pub(crate) fn downcast<M: Model>(&self) -> Option<&M> {
        (self as &dyn std::any::Any).downcast_ref()
    }

    /// What makes a plan best, for messages to choose their words by.
    pub(crate) fn measure(&self) -> &'static str {
        if self.has_costs() { "cost" } else { "moves" }
    }
}

impl fmt::Debug for dyn Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading().say(crate::Lang::En))
    }
}

/// The way that a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From left to right.
    Out,
    /// From right to left.
    Back,
}

/// A guess at the cost from a state to the goal.
#[derive(Clone)]
pub struct Heuristic {
    /// What `astar` calls it.
    pub name: String,
    /// What it counts, in a few words.
    pub meaning: Text,
    /// Whether it is known never to overestimate, without trying it.
    pub is_admissible: bool,
    /// Its value in a state.
    pub value: Rc<dyn Fn(&State) -> f64>,
}

impl Heuristic {
    /// The one that makes A* a uniform-cost search.
    pub(crate) fn zero() -> Self {
        let value = Rc::new(|_: &State| 0.0);
        Self { name: "zero".into(), meaning: t!("heuristic-zero"), is_admissible: true, value }
    }

    /// Its value at the nodes of a space.
    pub(crate) fn on(&self, space: &Space) -> impl Fn(&Node) -> f64 + use<> {
        let (space, value) = (space.clone(), self.value.clone());
        move |node| value(&space.state(*node))
    }
}

impl PartialEq for Heuristic {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Heuristic").field(&self.name).finish()
    }
}
