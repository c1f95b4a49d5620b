# Each of these takes the place of the general message with the rest of its name.

river-illegal-start = The start is already unsafe ({ $why }), so no plan exists and no move can be made. Change the numbers with `new`, or `load` another puzzle.
river-position = State { $state }{ $moves ->
    [0] , the start
    [one] , after 1 crossing
   *[other] , after { $moves } crossings
}.
river-paid = Clock: { $cost }{ river-unit }.
river-moved = Crossing { $number }: { $action }, { $way ->
    [out] from left to right
   *[back] back from right to left
}.
river-been-here = You have been here before, { $visit ->
    [0] at the start
   *[other] after crossing { $visit }
}. `undo { $wasted }` removes the loop.
river-solved = You did it in { $moves } { $moves ->
    [one] crossing
   *[other] crossings
}.
river-solved-best = That is the best possible: no plan { $by ->
    [cost] takes less time than { $best }{ river-unit }
   *[moves] has fewer than { $best }
}.
river-solved-longer = { $by ->
    [cost] You took a time of { $yours }{ river-unit }; the best possible is { $best }
   *[moves] The best possible is { $best }
}. `reset` to try again.
river-refused = Refused: { $action } cannot cross now.
river-options = From { $state }, with the boat at the { $way ->
        [out] left bank
       *[back] right bank
    }: { $allowed } of { $total } { $total ->
    [one] load
   *[other] loads
} allowed.
river-option-revisits = allowed; { $visit ->
    [0] back to the start
   *[other] as after crossing { $visit }
}
river-options-explained = A load is allowed if the boat can take it, its travellers are on the boat's bank, and no rule is broken afterwards. The states that the allowed loads lead to are this state's successors: a search finds them in just this way. `explain move LOAD` works through any one.
river-undone = { $count ->
    [0] There is nothing to undo.
    [one] Took back 1 crossing.
   *[other] Took back { $count } crossings.
}
river-redone = { $count ->
    [0] There is nothing to redo.
    [one] Made 1 crossing again.
   *[other] Made { $count } crossings again.
}
river-history = Your walk: { $moves } { $moves ->
    [one] crossing
   *[other] crossings
}.
river-history-empty = No crossings yet. `moves` lists what you can do.
river-history-explained = Your walk is a path in the state graph: each row is a state, and each crossing is an edge from the row above. A plan is a path that ends at the goal. `check` marks this one.
river-hint-remaining = { $by ->
        [cost] The least time from here is { $remaining }{ river-unit }
       *[moves] The fewest crossings from here is { $remaining }
    }.
river-hint-move = A best move is { $action }: `{ $typed }`.
river-hint-explained = Any crossing can be rowed back, so one search outwards from the goal gives every state's distance to it. A best move is one that lowers that distance by exactly its own cost.
river-column-action = { river-cross }
river-column-label = load
river-column-paid = clock
river-column-moves = crossings
river-column-cost = time
river-column-remainder = right bank
river-states-illegal = unsafe, { $why }
river-states-why-total = Each kind can have from none to all of its members on the left bank, and the boat has two sides: { $product } = { $total } states. The right bank follows by subtraction.
river-states-why-legal = Legal means that both banks are safe. Reachable means that some crossings lead there from the start. They differ: with the boat at an empty bank, say, nobody could have rowed it there.
river-states-why-order = The index counts all states in order from 1, with the first kind changing slowest and the boat fastest.
river-rules-explained = A state holds just enough to decide what can happen next. The right bank is left out, because it is everyone who is not on the left. Who is in the boat is left out, because that belongs to a move: whoever arrives counts as being on the bank. The boat's side cannot be left out, because it decides who can cross next. It is the last number of a state. Textbooks that do not write it get it from whether the crossing's number is odd or even.
river-matrix-legend = A 1 means that one crossing leads from the row's state to the column's.
river-matrix-tip = `matrix K` counts the walks of K crossings from the start.
river-matrix-explained = The states are numbered in the order that breadth-first search finds them, so the start is 1 and the ones lie near the diagonal. The matrix is symmetric, because whoever has crossed can row straight back. Its diagonal is 0, because every crossing moves the boat.
river-walks = Walks of exactly { $power } { $power ->
        [one] crossing
       *[other] crossings
    } from the start to the goal: { $count }
river-walks-explained = A walk of K crossings to a state is a walk of K-1 to one of its neighbours and then one more. Adding those up is just what multiplying by A does, so entry (r,c) of A^K counts the walks of K crossings from state r to state c. Walks may go round loops, and even pass through the goal. The least K that gives the goal an entry above 0 is the fewest crossings, and that entry is the number of shortest plans.
river-solve-found = { $by ->
    [cost] A fastest plan takes a time of { $cost }{ river-unit }, in { $moves } { $moves ->
    [one] crossing
   *[other] crossings
}
   *[moves] A shortest plan has { $moves } { $moves ->
    [one] crossing
   *[other] crossings
}
}.
river-why-cheapest = Uniform-cost search always takes the waiting state that was cheapest to reach. It took the goal at a cost of { $cost }, so every other way still open had already cost at least that, and going on could only add to it. Fewest crossings is another question: see `compare`.
river-why-guided = The search always takes the waiting state with the least time spent plus a floor under the time still needed. It took the goal at { $cost }, so every other way still open was bound to take at least that. `astar { $heuristic }` shows it at work, and `ucs` finds the same time with no estimate. Fewest crossings is another question: see `compare`.
river-why-shortest-layers = The queue is first in, first out, so the search finishes each layer before it starts the next. Layer n therefore holds exactly the states whose shortest route has n crossings.
river-no-plan-tip = `explain` shows why each way out fails, and the smallest boat that would do.
river-proof-illegal-start = Every plan begins in this state, so there is none, whatever the size of the boat.
river-proof-closed = This set of { $count } is closed: each load stays in the set, is impossible, or is unsafe.
river-proof-illegal = unsafe loads, and where
river-proof-way-out = { $action } on { $places }
river-search-found = The goal is found. Its parents lead back in { $moves } { $moves ->
        [one] crossing
       *[other] crossings
    }{ $by ->
        [cost] , taking a time of { $cost }{ river-unit }
       *[moves] {""}
    }:
river-found-shortest = Read backwards, that is a plan. None has fewer crossings, or the goal would have been in { $fewer ->
        [0] layer 0
       *[other] one of layers 0 to { $fewer }
    }.{ $by ->
        [cost] {" "}It need not be the fastest: `ucs` goes by time.
       *[moves] {""}
    }
river-search-exhausted-why = Every load has been tried from every state that can be reached from { $from }. None leads anywhere new, and none is the goal.
river-layer-idea = Breadth-first search spreads out from the start one crossing at a time. Layer 0 is the start. Layer 1 is every new state one crossing from it, layer 2 every new state one crossing from those, and so on. A state that was seen before is not added again, so the search must end: at the goal, or with an empty layer.
river-layer = Layer { $depth }: try every load from the { $expanded ->
        [one] state
       *[other] { $expanded } states
    } of layer { $before }.
river-layer-tallied = These are counts of loads. `explain` lists all { $count }, each with its fate.
river-layer-explained = Layer { $depth } holds the states that are one crossing from layer { $before } and in no earlier layer. So each can be reached in { $depth } { $depth ->
        [one] crossing
       *[other] crossings
    }, and none in fewer.
river-layer-fates = A load is not possible if its travellers are not on the boat's bank, have nobody to row or weigh too much. It is unsafe if it breaks a rule. Otherwise it leads to a legal state. One already seen is dropped, since it has a route that is no longer. A new one is marked, remembers its parent, and joins the frontier.
river-dfs-deeper = Step { $step }: deeper, taking { $action } to { $state }.
river-dfs-plan = The path is plan { $number }, with { $moves } { $moves ->
        [one] crossing
       *[other] crossings
    }{ $by ->
        [cost] {" "}and a time of { $cost }{ river-unit }
       *[moves] {""}
    }:
river-dfs-explained = Each call goes one crossing deeper, and the calls still open are the path from the start. Only states on that path are off limits. When a call has nothing left to try it returns, and its state is free for other paths. That is why the search meets every loop-free plan, and why it may visit one state many times. It takes the first load that works, so its first plan need not be the shortest.
river-ucs-explained = Uniform-cost search always takes the waiting state that was cheapest to reach, so when a state is taken no cheaper way to it can remain. A waiting state gets a new parent if a cheaper way turns up. Where every crossing costs 1, it takes states in the same order as breadth-first search.
river-predict-way = from { $from }, with { $action }
river-compare-cost = Fewest crossings is not least time: the { $moves } crossings of `bfs` take { $cost }, and `ucs` finds a plan that takes { $least }.
river-compare-dfs-longer = `dfs` stops at a plan of { $found } crossings, where { $fewest } would do.
river-compare-dfs-lucky = `dfs` also has the fewest crossings here, but does not promise to: try `new 3 3 3`.
river-solutions = There { $count ->
        [one] is
       *[other] are
    } { $count } best { $count ->
        [one] plan
       *[other] plans
    }, { $by ->
        [cost] taking a time of { $cost }{ river-unit }
       *[moves] of { $cost } { $cost ->
        [one] crossing
       *[other] crossings
    }
    }.
river-solutions-many = The number of best plans, { $by ->
        [cost] taking a time of { $cost }{ river-unit }
       *[moves] of { $cost } crossings
    }, has { $digits } digits: { $count }
river-solutions-of-length = { $count } of { $length } { $length ->
        [one] crossing
       *[other] crossings
    }
river-solutions-simple-explained = Any plan can be made longer by rowing there and back, so there are infinitely many. Those that never return to a state are finite in number, and backtracking finds each once, in the order shown. `dfs` shows it at work.
river-plan-size = { $moves } { $moves ->
        [one] crossing
       *[other] crossings
    }{ $by ->
        [cost] , time { $cost }{ river-unit }
       *[moves] {""}
    }
river-graph-summary = { $states } reachable { $states ->
        [one] state
       *[other] states
    } in { $layers } { $layers ->
        [one] layer
       *[other] layers
    }, joined by { $edges } { $edges ->
        [one] crossing
       *[other] crossings
    }.
river-graph-onward = load -> state in the next layer
river-graph-edge-legend = Each line is a crossing, marked with its load, and can be rowed either way.
river-graph-crowded = There is no room for every load. Each is the difference between the two states that its line joins.
river-graph-undrawable = It is too large to read as a picture, which holds at most { $states } reachable states and { $edges } crossings. `export FILE.dot graph` or `export FILE.csv graph` writes it whole.
river-graph-too-large = The graph is too large to list: the limit is { $states } legal states and { $edges } crossings. `bfs all` gives the size of each layer, and `states` counts the states.
river-graph-explained = Each legal state is a node, and each allowed crossing is an edge. The same load can always row back, so the edges have no direction. A plan is a path from the start to the goal. No path leads to the states set apart, though they break no rule.
river-graph-explained-layers = Layer n holds the states that need exactly n crossings, in the order that breadth-first search finds them. Every crossing moves the boat, so an edge always joins two neighbouring layers.
river-export-route = { $source ->
        [walk] your walk
        [history] your walk
       *[other] the plan from `{ $source }`
    }, with { $moves } { $moves ->
        [one] crossing
       *[other] crossings
    }
river-export-plan-heading = { $moves } { $moves ->
        [one] crossing
       *[other] crossings
    }{ $by ->
        [cost] , taking time { $cost }{ river-unit }
       *[other] {""}
    }.
river-matlab-edges = The pairs of rows of states that one crossing joins.
river-matlab-matrix = The adjacency matrix: A(i,j) is 1 if one crossing leads from states(i,:) to states(j,:).
river-matlab-power = A number of crossings.
river-matlab-raised = Ak(i,j) counts the walks of exactly k crossings. Matlab rounds counts past flintmax.
river-matlab-walks = The walks of exactly k crossings from start to goal.
river-replay-too-long = This search is too long to replay: the limit is { $frames } frames and { $tries } loads tried. Use smaller numbers, or export the table of `bfs all` as .csv.

# The river's own messages.

task-between = There are { $everyone }, and a boat for { $seats }. Begin at { $start }, and reach the goal: { $goal }
everyone-across = Everyone is across!
clue-side = { $side ->
        [last] You are nearly there.
        [left] Think about who stays behind, and who will bring the boat back.
       *[right] Somebody has to row back. Who is needed on the left bank?
    }
clue-size = A best move has { $size } in the boat.
river-column-illegal = unsafe
river-column-edge = in the boat
fault-end-unsafe = `{ $key }` is not a legal state ({ $why }). Choose one in which both banks are safe.
fault-end-shape = `{ $key }` takes the count of each kind on the left bank, then 1 or 0 for the boat's side. The largest is `{ $key } = { $most }`.
river-cross = { $telling ->
    [bridge] on the bridge
   *[river] in the boat
}
river-unit = { $telling ->
    [bridge] {" "}minutes
   *[river] {""}
}
