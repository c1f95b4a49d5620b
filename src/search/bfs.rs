//! Breadth-first search: nearest states first, so the first plan found has the fewest moves.

use super::{Budget, Problem, Search, Seen, Status, Stopped, Tree};
use std::ops::Range;

/// When a state gets its visited mark. The first is right; the others are there to be watched.
pub enum Marking<P: Problem> {
    /// On entering the queue, so that no state enters twice.
    OnEntry,
    /// On leaving the queue, by when it may have entered several times.
    OnLeaving,
    /// Never, so that the search goes round every loop.
    Never,
    /// On entering the queue, but the mark goes on the state that this function gives.
    Confusing(fn(&P, &P::State) -> P::State),
}

impl<P: Problem> Copy for Marking<P> {}

impl<P: Problem> Clone for Marking<P> {
    fn clone(&self) -> Self {
        *self
    }
}

/// A breadth-first search.
///
/// Nodes leave the queue in the order they were found, so the queue is just the part of the tree
/// from `head` onwards, and each layer is a range of nodes.
pub struct Bfs<P: Problem> {
    problem: P,
    marking: Marking<P>,
    seen: Seen<P>,
    tree: Tree<P::State>,
    head: usize,
    layer: Range<usize>,
    previous_layer: Range<usize>,
    depth: usize,
    largest_queue: usize,
    status: Status,
}

impl<P: Problem> Bfs<P> {
    /// Puts the start in the queue.
    pub fn new(problem: P) -> Self {
        Self::marking(problem, Marking::OnEntry)
    }

    /// Puts the start in the queue, with a choice of when to mark.
    pub fn marking(problem: P, marking: Marking<P>) -> Self {
        let start = problem.start();
        let mut seen = Seen::new();
        match marking {
            Marking::OnEntry => _ = seen.mark(&problem, &start),
            Marking::Confusing(twin) => _ = seen.mark(&problem, &twin(&problem, &start)),
            Marking::OnLeaving | Marking::Never => {}
        }
        Self {
            problem,
            marking,
            seen,
            tree: Tree::rooted_at(start),
            head: 0,
            layer: 0..1,
            previous_layer: 0..0,
            depth: 0,
            largest_queue: 1,
            status: Status::Running,
        }
    }

    /// Adds the unmarked successors of a node to the back of the queue.
    #[inline]
    fn expand(&mut self, node: usize) {
        let Self { problem, seen, tree, .. } = self;
        let state = tree.state(node).clone();
        if let Marking::OnEntry = self.marking {
            problem.for_each_unseen(&state, seen, |next| tree.add(next, node));
        } else {
            self.expand_with_mistake(&state, node);
        }
    }

    #[cold]
    fn expand_with_mistake(&mut self, state: &P::State, node: usize) {
        let Self { problem, seen, tree, marking, .. } = self;
        if let Marking::OnLeaving = marking {
            seen.mark(problem, state);
        }
        problem.for_each_successor(state, |next, _| {
            let enters = match marking {
                Marking::Confusing(twin) => seen.mark(problem, &twin(problem, &next)),
                _ => !seen.contains(problem, &next),
            };
            if enters {
                tree.add(next, node);
            }
        });
    }

    /// Expands what is left of the current layer, which completes the next one.
    pub fn finish_layer(&mut self, budget: Budget) -> Result<Status, Stopped> {
        self.run_to(self.layer.end, budget)
    }

    /// The problem being searched.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// Every node found so far.
    pub fn tree(&self) -> &Tree<P::State> {
        &self.tree
    }

    /// The nodes waiting, front first.
    pub fn queue(&self) -> Range<usize> {
        self.head..self.tree.size()
    }

    /// The nodes of the deepest layer that is completely known.
    pub fn layer(&self) -> Range<usize> {
        self.layer.clone()
    }

    /// The nodes that were expanded to find that layer.
    pub fn previous_layer(&self) -> Range<usize> {
        self.previous_layer.clone()
    }

    /// How many moves the deepest layer is from the start.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The nodes that were found from this one.
    pub fn children(&self, node: usize) -> Range<usize> {
        self.tree.children_in_order(node)
    }
}

impl<P: Problem> Search for Bfs<P> {
    type State = P::State;

    /// Takes the state at the front of the queue. Stops if it is a goal, and expands it if not.
    #[inline]
    fn step(&mut self) {
        if self.status != Status::Running {
            return;
        }
        let node = self.head;
        self.head += 1;
        if self.problem.is_goal(self.tree.state(node)) {
            self.status = Status::Found;
            return;
        }
        self.expand(node);

        self.largest_queue = self.largest_queue.max(self.queue().len());
        if self.head == self.layer.end {
            self.previous_layer = self.layer();
            self.layer = self.queue();
            self.depth += 1;
        }
        if self.queue().is_empty() {
            self.status = Status::Exhausted;
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn steps(&self) -> usize {
        self.head
    }

    fn effort(&self) -> usize {
        self.tree.size()
    }

    fn largest_frontier(&self) -> usize {
        self.largest_queue
    }

    fn plan(&self) -> Option<Vec<P::State>> {
        (self.status == Status::Found).then(|| self.tree.path_to(self.head - 1))
    }
}
