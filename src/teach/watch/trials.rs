//! The fate of every load that a search tries from some states.

use super::Demo;
use super::demo::{SharedBfs, states_of};
use crate::puzzle::{Load, Puzzle, Refusal, State};
use crate::report::{Cell, Field, List, Table, Text, Tone, t};
use crate::teach::{plans, play, reasons};
use std::ops::Range;
use std::rc::Rc;

/// What a search makes of a legal move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    New,
    /// It enters the queue of a search that may have queued it before.
    Queued,
    Seen,
    OnPath,
    Followed,
    Open,
}

impl Fate {
    fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Queued => "queued",
            Self::Seen => "seen",
            Self::OnPath => "on_path",
            Self::Followed => "followed",
            Self::Open => "open",
        }
    }

    fn goes_on(self) -> bool {
        matches!(self, Self::New | Self::Queued | Self::Open)
    }
}

/// Given the position of a state in the list and one of its successors, that successor's fate.
type Judge = Rc<dyn Fn(usize, &State) -> Fate>;

/// Every load from each of some states. Nothing is worked out until it is shown.
#[derive(Clone)]
pub(super) struct Trials {
    puzzle: Puzzle,
    loads: Rc<[Load]>,
    from: List<State>,
    judge: Judge,
}

struct Trial {
    from: State,
    load: Load,
    outcome: Result<State, Refusal>,
    fate: Option<Fate>,
}

impl Trials {
    /// None if the puzzle has too many loads to list.
    pub fn new(
        demo: &Demo,
        from: List<State>,
        judge: impl Fn(usize, &State) -> Fate + 'static,
    ) -> Option<Self> {
        let (puzzle, loads) = (demo.puzzle().clone(), demo.loads.clone()?);
        Some(Self { puzzle, loads, from, judge: Rc::new(judge) })
    }

    /// What happened when a breadth-first search expanded these nodes.
    pub fn of_expanded(demo: &Demo, shared: &SharedBfs, nodes: Range<usize>) -> Option<Self> {
        let entered = if demo.solver.repeats_states() { Fate::Queued } else { Fate::New };
        let search = shared.clone();
        Self::new(demo, states_of(shared, nodes.clone()), move |n, next| {
            let search = search.borrow();
            let next = search.problem().node(next);
            let mut children = search.children(nodes.start + n);
            let is_child = children.any(|child| Some(*search.tree().state(child)) == next);
            if is_child { entered } else { Fate::Seen }
        })
    }

    pub fn count(&self) -> usize {
        self.from.len() * self.loads.len()
    }

    fn get(&self, n: usize) -> Trial {
        let (position, load) = (n / self.loads.len(), self.loads[n % self.loads.len()].clone());
        let from = self.from.get(position);
        let outcome = self.puzzle.apply(&from, &load);
        let fate = outcome.as_ref().ok().map(|next| (self.judge)(position, next));
        Trial { from, load, outcome, fate }
    }

    /// A row for each load from each state.
    pub fn table(&self) -> Table {
        let trials = self.clone();
        // With many kinds the states are wide, and few of the loads are on the boat's bank.
        let is_compact = self.from.len() == 1 && self.puzzle.kinds.len() > 2;
        let order = std::cell::OnceCell::new();
        let rows = List::new(self.count(), move |n| {
            let n = if is_compact { order.get_or_init(|| trials.possible_first())[n] } else { n };
            let Trial { from, load, outcome, fate } = trials.get(n);
            let verdict = match (fate, &outcome) {
                (Some(fate), _) if fate.goes_on() => Tone::Good.of(t!("fate", fate = fate.name())),
                (Some(fate), _) => Tone::Notice.of(t!("fate", fate = fate.name())),
                (None, outcome) => outcome.as_ref().map_or_else(reasons::in_brief, Cell::from),
            };
            let load = plans::load(&trials.puzzle, &load);
            let cells = [from.into(), load.into(), play::destination(&outcome).into(), verdict];
            cells.into_iter().skip(is_compact.into()).collect()
        });
        let header =
            [t!("column-from"), t!("column-load"), t!("column-leads-to"), t!("column-fate")];
        Table::new(header.into_iter().skip(is_compact.into()), rows)
    }

    /// The trials in order, but with the loads that cannot even set out at the end.
    fn possible_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.count()).collect();
        order.sort_by_cached_key(|&n| {
            !matches!(self.get(n).outcome, Ok(_) | Err(Refusal::Unsafe { .. }))
        });
        order
    }

    /// A row for each state, counting its loads by their fate.
    pub fn tally(&self) -> Table {
        let trials = self.clone();
        let rows = List::new(self.from.len(), move |position| {
            let first = position * trials.loads.len();
            let mut counts = [0usize; 4];
            for trial in (first..first + trials.loads.len()).map(|n| trials.get(n)) {
                counts[match (trial.fate, trial.outcome) {
                    (Some(fate), _) => usize::from(!fate.goes_on()),
                    (None, Err(Refusal::Unsafe { .. })) => 2,
                    (None, _) => 3,
                }] += 1;
            }
            [trials.from.get(position).into()].into_iter().chain(counts.map(Cell::from)).collect()
        });
        let fate = |fate: Fate| t!("fate", fate = fate.name());
        let header: [Text; 5] = [
            t!("column-from"),
            fate(Fate::New),
            fate(Fate::Seen),
            t!("unsafe"),
            t!("not-possible"),
        ];
        Table::new(header, rows)
    }

    /// The same as [`table`](Self::table), for JSON.
    pub fn field(&self) -> Field {
        let trials = self.clone();
        Field::List(List::new(self.count(), move |n| {
            let Trial { from, load, outcome, fate } = trials.get(n);
            let fate = outcome.as_ref().err().map(Refusal::reason).or(fate.map(Fate::name));
            Field::Object(vec![
                ("from", from.into()),
                ("load", load.into()),
                ("to", outcome.ok().into()),
                ("fate", fate.into()),
            ])
        }))
    }
}
