solve-found = { $by ->
        [cost] A cheapest plan costs { $cost }, in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
       *[moves] A shortest plan has { $moves } { $moves ->
        [one] move
       *[other] moves
    }
    }.
solve-effort = { $search ->
        [astar] A* search with the heuristic `{ $heuristic }`
        [ucs] Uniform-cost search
       *[bfs] Breadth-first search
    } took { $expanded } { $expanded ->
        [one] state
       *[other] states
    } from its queue.
why-cheapest = Uniform-cost search always takes the waiting state that was cheapest to reach. It took the goal at a cost of { $cost }, so every other way still open had already cost at least that, and going on could only add to it. Fewest moves is another question: see `compare`.
why-shortest-layers = The queue is first in, first out, so the search finishes each layer before it starts the next. Layer n therefore holds exactly the states whose shortest route has n moves.
why-shortest-goal = The goal first appears in layer { $moves }. A shorter plan would have put it in { $fewer ->
        [0] layer 0, which is only the start
       *[other] one of layers 0 to { $fewer }, and it is in none of them
    }.
why-shortest-parents = Each state remembers its parent, in the layer before. Following the parents back from the goal and reversing the list gives the plan.
no-plan = There is no plan.
no-plan-closed = The search went to { $count ->
    [one] the one state
   *[other] all { $count } states
} that can be reached, and the goal is not among them.
no-plan-tip = `explain` shows why no move leads anywhere else.
proof-illegal-start = Every plan begins in this state, so there is none.
proof-closed = This set of { $count } is closed: each action stays in the set or is refused.
proof-inside = stay in
proof-impossible = impossible
proof-illegal = against a rule
proof-conclusion = The start is inside and the goal { $goal } is not, so no plan of any length exists.
proof-boat = The smallest boat that would do has { $seats } seats, and takes { $moves } { $moves ->
    [one] crossing
   *[other] crossings
}.
proof-no-boat = More seats would not help, even one for everybody.
proof-boat-unknown = Larger boats are past the limits of the search, so the smallest that would do is not known.

# Any search on show

search-none = No search is being stepped. Begin one, as with `bfs`, `dfs`, `ucs` or `astar`; `undo` takes back your own moves.
search-over = This search had already ended. `{ $search } reset` starts it again, and `back` rewinds it.
search-at-beginning = The search is at its beginning: there is nothing to rewind.
search-illegal-here = With the planted bug, { $state } counts as illegal, so no search can begin there. `bug off` removes the bug.
search-began-at-goal = The search began at the goal, so there is no move to make.
search-found = The goal is found. Its parents lead back in { $moves } { $moves ->
        [one] move
       *[other] moves
    }{ $by ->
        [cost] , at a cost of { $cost }
       *[moves] {""}
    }:
found-shortest = Read backwards, that is a plan. None has fewer moves, or a goal would have been in { $fewer ->
        [0] layer 0
       *[other] one of layers 0 to { $fewer }
    }.{ $by ->
        [cost] {" "}It need not be the cheapest: `ucs` goes by cost.
       *[moves] {""}
    }
found-cheapest = Read backwards, that is a best plan: every state still waiting has already cost at least as much.
found-admissible = Read backwards, that is a best plan: `{ $name }` never overestimates, so no state still waiting can lead to a cheaper one.
found-inadmissible = Read backwards, that is a plan, but whether it is a best one depends on `{ $name }`. `astar check` and `explain` tell.
search-exhausted = The frontier is empty, so there is no plan.
search-exhausted-why = Every action has been tried from every state that can be reached from { $from }. None leads anywhere new, and none is a goal.
fate = { $fate ->
        [new] new
        [queued] enters the queue
        [seen] already seen
        [untried] not tried
        [on_path] on the path
        [followed] already followed
       *[open] still to try
    }
code = { $line ->
        [begin] queue = start; mark start
        [begin-unmarked] queue = start
        [while] while the queue is not empty:
        [take] s = the front of the queue
        [goal] if s is the goal: stop
        [each] for each t one move from s:
        [unmarked] if t is not marked:
        [people-unmarked] if t's banks are unmarked:
        [mark] mark t
        [mark-people] mark t's banks
        [mark-late] mark s
        [add] parent(t) = s; queue t
        [visit] visit(s):
        [push] put s on the path
        [record] if s is the goal: a plan
        [else-each] else for each t one move on:
        [off-path] if t is not on the path:
        [recurse] visit(t)
        [pop] take s off the path
        [begin-cost] frontier = start, with g = 0
        [while-frontier] while there is a frontier:
        [take-least] s = the one with least f
        [cheaper] if g(s) + cost < g(t):
        [relax] g(t) = g(s) + cost
        [add-frontier] parent(t) = s; add t
        [take-least-g] s = the one with least g
        [take-least-h] s = the one with least h
        [begin-stack] stack = start
        [begin-stack-marked] stack = start; mark start
        [while-stack] while the stack is not empty:
        [take-top] s = the top of the stack
        [add-stack] parent(t) = s; push t
        [close] close s
        [open-cheaper] if cheaper, and t not closed:
        [skip] if s is closed: drop it
        [skip-unless-cheaper] if closed as cheaply: drop it
        [goal-early] if t is the goal: stop
        [each-limit] for limit = 0, 1, 2, ...:
        [visit-start] visit(start)
        [stop-uncut] if nothing was cut off: stop
        [cut-off] if at the limit: cut off
        [begin-both] frontiers = start; goal
        [while-apart] until no meeting can be cheaper:
        [take-nearer] s = least g, on either side
        [each-either] for each t one move on:
        [note-meeting] note t if both have it
        [join] join at the best meeting
       *[fail] there is no plan
    }

# Breadth-first search by layers

layer-first = Layer 0: the search begins at { $state }.
layer-first-frontier = It is marked as seen, and is the whole frontier: the states waiting to be expanded.
layer-idea = Breadth-first search spreads out from the start one move at a time. Layer 0 is the start. Layer 1 is every new state one move from it, layer 2 every new state one move from those, and so on. A state that was seen before is not added again, so the search must end: at a goal, or with an empty layer.
layer = Layer { $depth }: try every action from the { $expanded ->
        [one] state
       *[other] { $expanded } states
    } of layer { $before }.
layer-tallied = These are counts of actions. `explain` lists all { $count }, each with its fate.
layer-frontier = Frontier ({ $count }), each with its parent: { $states }
layer-tip = `bfs`{ $keys ->
        [enter] {" "}or Enter
       *[none] {""}
    } shows the next layer; `predict STATES` guesses it first.
layer-explained = Layer { $depth } holds the states that are one move from layer { $before } and in no earlier layer. So each can be reached in { $depth } { $depth ->
        [one] move
       *[other] moves
    }, and none in fewer.
layer-fates = An action that is not refused leads to a state. One already seen is dropped, since it has a route with no more moves. A new one is marked, remembers its parent, and joins the frontier.
layers-all-skipping = Breadth-first search, to the end: { $taken } left the queue, { $skipped } only to be skipped.
layers-all = Breadth-first search, to the end: { $expanded } { $expanded ->
        [one] state
       *[other] states
    } left the queue.

# Breadth-first search by steps

step-none = Step 0: the queue holds { $state }.
step-goal = Step { $step }: { $state } leaves the queue, and it is the goal.
step-expanded = Step { $step }: { $state } leaves the queue, and { $added ->
        [0] nothing enters
        [one] 1 state enters
       *[other] { $added } states enter
    }.
step-queue = Queue ({ $count }): { $states }
step-marked = Marked ({ $count }): { $states }
step-parents = Newest parents: { $states }
step-tip = `{ $search }`{ $keys ->
        [enter] {" "}or Enter
       *[none] {""}
    } takes the next step; `back` rewinds.
step-explained = The search keeps three things. The queue holds the states found but not yet expanded, oldest first, so nearer states go before farther ones. The marks say which states have ever entered the queue, so that none enters twice. The parents say which state each was found from, so that a plan can be read back from the goal.

# Depth-first search

dfs-first = Depth-first search begins at { $state }.
dfs-deeper = Step { $step }: deeper, to { $state }.
dfs-dead-end = Step { $step }: { $left } is a dead end. Back to { $state }.
dfs-back = Step { $step }: nothing is left to try from { $left }. Back to { $state }.
dfs-past-goal = Step { $step }: back from the goal { $left } to { $state }, to look for another plan.
dfs-stack = Path, the stack ({ $count }): { $states }
dfs-so-far = Plans found: { $count }
dfs-plan = The path is plan { $number }, with { $moves } { $moves ->
        [one] move
       *[other] moves
    }{ $by ->
        [cost] {" "}and a cost of { $cost }
       *[moves] {""}
    }:
dfs-no-promise = Depth-first search does not promise that it is a best one.
dfs-tip = `dfs`{ $keys ->
        [enter] {" "}or Enter
       *[none] {""}
    } takes a step; `dfs next` runs to the next plan; `back` rewinds.
dfs-finished = Step { $step }: the stack is empty, after { $calls } { $calls ->
        [one] call
       *[other] calls
    } in all.
dfs-all = Every path that repeats no state has been followed: { $count } { $count ->
        [one] reaches
       *[other] reach
    } the goal.
dfs-all-tip = `solutions simple` lists the loop-free plans from the start.
dfs-none = Every path that repeats no state has been followed, and none reaches the goal. A plan with a loop would still be a plan with the loop cut out, so there is none of those either.
dfs-explained = Each call goes one move deeper, and the calls still open are the path from the start. Only states on that path are off limits. When a call has nothing left to try it returns, and its state is free for other paths. That is why the search meets every loop-free plan, and why it may visit one state many times. It takes the first action that works, so its first plan need not be the shortest.

# Uniform-cost search and A*

best-first-g = g: the cost paid so far
best-first-h = h, a guess at the rest: { $meaning }
best-first-taken = Just taken: f = { $g } + { $h } = { $f }
ucs-explained = Uniform-cost search always takes the waiting state that was cheapest to reach, so when a state is taken no cheaper way to it can remain. A waiting state gets a new parent if a cheaper way turns up. Where every move costs 1, it takes states in the same order as breadth-first search.
astar-explained = A* takes the state with the least f = g + h: the cost paid plus an estimate of the rest. If h never exceeds the true cost, it is called admissible, and f never exceeds the cost of the best plan through that state. The goal is then taken only when no cheaper plan can remain. An estimate that overshoots may hold back a state on the best plan until a worse plan has finished.
heuristic-zero = always 0, so that only g counts
heuristic-people = the boatloads still on the left bank
heuristic-trips = { $by ->
        [cost] the time needed if the slowest shared boats and the fastest made all the other crossings
       *[moves] a floor under the crossings still needed, counting only the seats
    }
heuristic-slowest = the time of the slowest still on the left bank
heuristic-returns = `trips`, plus the time lost because the fastest cannot row back from a crossing that it had no part in
heuristic-double = twice the heuristic `trips`
audit = The heuristic `{ $name }` is { $meaning }.
audit-no-plan = The goal cannot be reached from any reachable state, so there is no true cost to overshoot.
audit-passed = It exceeds the true cost in none of the { $count } reachable states, so on this puzzle it is admissible.
audit-failed = It overshoots in { $count } of the { $total } reachable states, so it is not admissible.
audit-consequence = A* with it may still find a best plan, but cannot promise to.

# Predicting a layer

predict-needs-bfs = `predict` guesses a layer of breadth-first search. Begin one with `bfs`.
predict-over = The search has no next layer. `back` rewinds it, and `bfs reset` starts again.
predict-needs-states = List the states that you expect in the next layer, each written like { $example }.
predict-correct = Exactly right: layer { $depth } { $count ->
        [0] is empty
        [one] is that one state
       *[other] is those { $count } states
    }.
predict-score = Your guess at layer { $depth }: { $right } right, { $wrong } wrong, { $missed } missed.
predict-right = right
predict-wrong = wrong
predict-missed = missed
predict-way = from { $from }: { $action }
predict-seen = already seen, in layer { $depth }
predict-boat = one more crossing puts the boat at the { $bank }
predict-against-boat = the boat is at the { $bank }, and somebody would have to cross the other way
predict-passed-over = one move leads there, but this search takes it for a state already seen
predict-out-of-reach = from { $from }, the nearest, the load would be { $load }. { $why }
predict-tip = The search has not moved. `bfs` carries it on.
predict-again = The search has not moved: `predict` again, or `bfs` to see the layer.

# Comparing

compare = Each search from { $state }, run to its first plan:
compare-best = best
compare-worse = not best
compare-none = none exists
compare-limit = past a limit
compare-cost = Fewest moves is not least cost: the { $moves } moves of `bfs` cost { $cost }, and `ucs` finds a plan that costs { $least }.
compare-dfs-longer = `dfs` stops at a plan of { $found } moves, where { $fewest } would do.
compare-dfs-lucky = `dfs` also has the fewest moves here, but does not promise to.
compare-astar = With the heuristic `{ $name }`, A* expands { $guided } states; with none, it expands { $blind }.
compare-stopped = A search that is past a limit says nothing about whether a plan exists. Run it by itself to see which limit.
compare-explained = Expanded counts the states that a search took up, and stands for its running time. Generated counts the successors that it produced, dropped repeats too. The largest frontier is the most that waited at once; for `dfs`, `dls` and `ids`, which keep only their path, it is the longest path. `bfs` and `ids` promise the fewest moves. `ucs` and `bidirectional` promise the least cost, and so does `astar` if its heuristic never overestimates. The others promise only some plan. `set` changes the conventions, and with them the counts.

# All the plans

column-plan-number = plan { $number }
solutions = There { $count ->
        [one] is 1 best plan
       *[other] are { $count } best plans
    }, { $by ->
        [cost] at a cost of { $cost }
       *[moves] of { $cost } { $cost ->
        [one] move
       *[other] moves
    }
    }.
solutions-many = The number of best plans, { $by ->
        [cost] at a cost of { $cost }
       *[moves] of { $cost } moves
    }, has { $digits } digits: { $count }
solutions-star = A star marks where a plan differs from plan { $number }.
solutions-next = These are plans { $first } to { $last }. `{ $command } page { $page }` shows the next.
solutions-no-page = There is no page { $page }: the last is page { $last }.
solutions-explained = The plans are counted without being listed. The goal has 1 way to finish. Any other state has the sum of the ways of those successors that a best plan can go on to. Adding up like this from the goal back to the start takes one pass over the states, however many plans there are.
solutions-simple = { $count } { $count ->
        [one] plan repeats
       *[other] plans repeat
    } no state: { $lengths }.
solutions-of-length = { $count } of { $length } { $length ->
        [one] move
       *[other] moves
    }
solutions-too-many = There are too many paths to follow: backtracking stopped at the limit of { $most } calls. `solutions` counts the best plans without listing them, and `dfs next` finds loop-free ones one at a time.
solutions-simple-explained = A plan that can go round a loop can do so any number of times. Those that never return to a state are finite in number, and backtracking finds each once, in the order shown. `dfs` shows it at work.
why-guided = The search always takes the waiting state with the least cost so far plus a floor under the cost still to pay. It took the goal at { $cost }, so every other way still open was bound to cost at least that. `astar { $heuristic }` shows it at work, and `ucs` finds the same cost with no heuristic.
solutions-too-many-to-list = There are too many plans to write out: the limit is { $plans } plans, with { $states } states among them. `export FILE plan` after `solve` writes one.
why-shortest-others = Other plans may be as short: `solutions` counts them.
proof-way-out = { $action }

proof-no-goal = The start is inside and no goal is, so no plan of any length exists.
predict-no-move = no move leads there from the layer before
