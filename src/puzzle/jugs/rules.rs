//! What can be done with jugs, and why a move is refused.

use super::numbering::NumberedJugs;
use super::{Goal, Jugs, Move};
use crate::notation::UNITS;
use crate::puzzle::{Action, Halt, Numbering, Reason, Rules, State, Variable};
use crate::report::{Cell, Phrase, Text, t};
use std::rc::Rc;

impl Rules for Jugs {
    fn variables(&self) -> Vec<Variable> {
        let variable = |((number, letter), &most): ((u32, char), &u32)| {
            let mut aliases = vec![letter.into(), format!("j{number}"), format!("jug {letter}")];
            aliases.extend(["x", "y", "z"].get(number as usize - 1).map(|&name| name.into()));
            if self.sizes.iter().filter(|&&size| size == most).count() == 1 {
                let by_size = |unit| ["", " ", "-"].map(|gap| format!("{most}{gap}{unit} jug"));
                aliases.extend(UNITS.iter().flat_map(by_size).chain([format!("{most}升壶")]));
            }
            Variable {
                name: Phrase::new(&format!("jug{number}"), &format!("壶{number}")),
                aliases,
                most,
            }
        };
        (1..).zip('a'..).zip(&self.sizes).map(variable).collect()
    }

    fn start(&self) -> State {
        self.start.clone()
    }

    fn is_goal(&self, state: &State) -> bool {
        match &self.goal {
            Goal::InAnyJug(amount) => state.0.contains(amount),
            Goal::Exactly(goal) => state == goal,
        }
    }

    fn actions(&self, _: &State) -> Result<Rc<[Action]>, Halt> {
        Ok(self.moves().map(Action::from).collect())
    }

    fn apply(&self, state: &State, action: &Action) -> Result<State, Box<dyn Reason>> {
        let (made, mut next) = (Move::from(action), state.clone());
        let (name, jug) = match made {
            Move::Fill(jug) | Move::Empty(jug) if !self.has_tap => ("no_tap", jug),
            Move::Pour(from, to) if from == to => ("same_jug", from),
            _ if made.make(&mut next.0, &self.sizes) > 0 => return Ok(next),
            Move::Fill(jug) => ("already_full", jug),
            Move::Empty(jug) => ("already_empty", jug),
            Move::Pour(from, _) if state.0[from] == 0 => ("nothing_to_pour", from),
            Move::Pour(_, to) => ("no_room", to),
        };
        Err(Box::new(Refusal { name, jug, size: self.sizes[jug] }))
    }

    fn why_illegal(&self, state: &State) -> Option<Text> {
        if state.0.len() != self.sizes.len() {
            return Some(t!("jugs-wrong-width", jugs = self.sizes.len(), example = &self.start));
        }
        let jug = (0..self.sizes.len()).find(|&jug| state.0[jug] > self.sizes[jug])?;
        Some(t!("jugs-overfull", jug = jug + 1, size = self.sizes[jug], amount = state.0[jug]))
    }

    fn contains(&self, state: &State) -> bool {
        state.0.len() == self.sizes.len()
            && state.0.iter().zip(&self.sizes).all(|(n, size)| n <= size)
    }

    fn only_goal(&self) -> Option<State> {
        match &self.goal {
            Goal::Exactly(goal) => Some(goal.clone()),
            Goal::InAnyJug(_) => None,
        }
    }

    fn numbering(&self) -> Option<Result<Rc<dyn Numbering>, Halt>> {
        Some(NumberedJugs::new(self).map(|numbering| Rc::new(numbering) as _))
    }
}

struct Refusal {
    name: &'static str,
    /// The jug at fault, and its size.
    jug: usize,
    size: u32,
}

impl Reason for Refusal {
    fn name(&self) -> &'static str {
        self.name
    }

    fn in_full(&self) -> Text {
        t!("jugs-refusal", reason = self.name, jug = self.jug + 1, size = self.size)
    }

    fn in_brief(&self) -> Cell {
        t!("jugs-refusal-brief", reason = self.name, jug = self.jug + 1).into()
    }
}
