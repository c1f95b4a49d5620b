//! The class guesses the next layer of a breadth-first search.

use super::breadth_first::{SharedBfs, found, states_of};
use super::engine::Engine;
use super::{Found, Stepper, Stride};
use crate::puzzle::State;
use crate::report::{Failure, List, Text, t};
use crate::search::{Cancel, Conventions, GoalTest, Problem};
use std::collections::HashSet;

pub(crate) struct Prediction {
    pub depth: usize,
    pub right: Vec<State>,
    pub wrong: Vec<State>,
    /// Why each wrong one is not in the layer.
    pub why_wrong: List<Miss>,
    pub missed: List<Found>,
}

pub(crate) enum Miss {
    /// It is not a legal state, for this reason.
    Illegal(Text),
    /// It is in this earlier layer.
    Seen(usize),
    /// One move leads there, but a planted bug takes it for a state already seen.
    PassedOver,
    OutOfReach(Text),
}

impl Prediction {
    pub(crate) fn is_correct(&self) -> bool {
        self.wrong.is_empty() && self.missed.is_empty()
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let guess = |it: &Self| it.right.iter().chain(&it.wrong).cloned().collect::<HashSet<_>>();
        (self.depth, guess(self)) == (other.depth, guess(other))
    }
}

impl Stepper {
    /// Marks a guess against a copy of the search, so that this one stays where it is. With no
    /// text, the guess is that the layer is empty.
    pub(crate) fn predict(
        &self,
        typed: Option<&str>,
        cancel: Cancel,
    ) -> Result<Prediction, Failure> {
        let over = || Failure::unavailable(t!("predict-over"));
        let shown = match &self.engine {
            Engine::Bfs(_) if self.is_over() => return Err(over()),
            Engine::Bfs(search) => search,
            _ => return Err(Failure::unavailable(t!("predict-needs-bfs"))),
        };
        let (model, depth) = (self.space.model(), shown.borrow().depth() + 1);
        let known = states_of(shown, shown.borrow().layer()).get(0);
        let mut guess = match typed {
            None => Vec::new(),
            Some(typed) if !typed.contains(char::is_alphanumeric) => {
                return Err(Failure::syntax(t!(
                    "predict-needs-states",
                    example = model.name(&self.origin())
                )));
            }
            Some(typed) => model.read_states(typed, Some(&known))?,
        };
        // The guess is at the whole layer, which a test on entry would cut short.
        let mut ahead =
            self.restarted_with(Conventions { goal_test: GoalTest::OnLeaving, ..self.conventions });
        ahead.advance(Stride::Layers(depth), cancel)?;
        let Engine::Bfs(search) = ahead.engine else { unreachable!("a copy is of the same kind") };
        if search.borrow().depth() < depth {
            return Err(over());
        }
        let layer = found(&search, search.borrow().layer());
        let mut guessed = HashSet::new();
        guess.retain(|state| guessed.insert(state.clone()));
        let truth: HashSet<State> = layer.iter().map(|found| found.state).collect();
        let (right, wrong): (Vec<_>, Vec<_>) = guess.into_iter().partition(|it| truth.contains(it));
        let missed: List<usize> =
            (0..layer.len()).filter(|&n| guessed.insert(layer.get(n).state)).collect();
        let why_wrong = List::from_iter(wrong.clone()).map(move |state| why_not(&search, &state));
        Ok(Prediction { depth, right, wrong, why_wrong, missed: missed.map(move |n| layer.get(n)) })
    }
}

/// Why a state is not in the newest layer of this search.
fn why_not(shared: &SharedBfs, state: &State) -> Miss {
    let search = shared.borrow();
    let (space, tree) = (&search.problem().space, search.tree());
    let (model, node) = (space.model(), space.node(state));
    let leads_there =
        |from| node.is_some_and(|node| space.successors(tree.state(from)).contains(&node));
    if let Some(why) = model.why_illegal(state) {
        Miss::Illegal(if model.contains(state) {
            t!(model => "states-illegal", why = why)
        } else {
            why
        })
    } else if let Some(seen) = (0..search.layer().start).find(|&at| Some(*tree.state(at)) == node) {
        Miss::Seen(tree.path_to(seen).len() - 1)
    } else if search.previous_layer().any(leads_there) {
        Miss::PassedOver
    } else {
        Miss::OutOfReach(model.why_out_of_reach(&states_of(shared, search.previous_layer()), state))
    }
}
