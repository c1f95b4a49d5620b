help-group = { $group ->
    [play] Play
    [model] Model
    [search] Search
    [analyse] Analyse
    [keep] Take away
   *[other] Other
}
column-command = command
column-does = what it does
help-start = Good places to start:
help-try-move = `moves`     list what can cross now; `move` takes any of them
help-try-explain = `explain`   go deeper into whatever just happened
help-try-states = `states`    the table of legal states
help-try-bfs = `bfs`       breadth-first search, a layer for each Enter
help-try-lesson = `lesson`    a guided course
help-footer = `help bfs` explains one command and `help terms` the terms; `help all` has a line on each. Tab completes, `;` separates commands, Ctrl-C stops a search, Ctrl-D leaves.
help-examples = Examples:
help-aliases = Also called: { $aliases }.
more-nothing = There is no further page to show.
lang-now = The language is English. `lang zh` 切换到中文.
goodbye = Goodbye.

help-show = Draw where your walk stands.
help-show-more = For a river, the state under the picture counts the left bank, then gives the boat's side: 1 left, 0 right. `rules` says what any puzzle's states mean.
help-move = Make a move: ferry a load, pour a jug or follow an edge.
help-move-more = For a river, give a number for each kind, or names with numbers. Jugs take `fill 1`, `empty 2` and `pour 1 2`, and a graph takes the name of a node. The word `move` may be left out. A refused move changes nothing and says why.
help-moves = Give a verdict on every action from here.
help-moves-more = It says which are allowed, not which are good. When they fill more than a page, the allowed ones come first.
help-undo = Take back your last crossing, or the last N.
help-undo-more = `redo` makes them again. `undo puzzle` brings back a walk that `new`, `load` or `lesson` replaced. To rewind a search, use `back`.
help-redo = Make again a crossing that you took back, or N of them.
help-redo-more = A new move forgets what was taken back.
help-reset = Go back to the start.
help-reset-more = The puzzle and any search stay as they are, and `redo` can bring the walk back.
help-history = List the crossings that you have made.
help-history-more = `save` keeps them in a file, and `check` marks them.
help-explain = Go deeper into whatever just happened.
help-explain-more = After a move it fills the numbers into the rules; after a search it says why the result holds. With `state` or `move` it answers about any state or load, and moves nothing.
help-hint = Get a hint, which grows each time you ask.
help-hint-more = First a nudge, then the distance and a clue, then a best move from where you stand.
help-new = Start the merchants' puzzle with any numbers.
help-new-more = This replaces the puzzle and the walk; `undo puzzle` brings them back. `puzzles` lists other crossings.
help-rules = State the model: states, safety and moves.
help-rules-more = The merchants' puzzle is given both as triples (i,j,k) and as the textbooks' pairs (x,y).
help-states = Print the table of legal states.
help-states-more = Each has its index and whether it can be reached from the start, and for a river its right bank. `states all` adds the illegal ones, each with its reason.
help-solve = Give a best plan at once, or prove that there is none.
help-solve-more = Best means fewest moves, or least cost where moves differ in time or cost. It searches from the start, and leaves your walk alone.
help-save = Write a script that restores the puzzle and your walk.
help-save-more = `run FILE` restores them. A file that exists is replaced only if you add `overwrite`. Put a name with spaces in double quotes.
help-run = Run the commands in a file.
help-run-more = `;` or a new line separates commands, and `#` starts a comment. The script stops at the first command that cannot be carried out.
help-more = Show the next page of a long table.
help-more-more = `export FILE.csv` and `--json` give the whole table.
help-lang = Switch between English and Chinese.
help-lang-more = Commands and names are understood in both languages, whichever is shown.
help-help = List the commands, or explain a command or a term.
help-help-more = `help all` has a line on each command, and `help terms` lists the terms.
help-quit = Leave.
help-quit-more = Ctrl-D does the same. Next time, `resume` brings back your walk and your lesson.
help-bfs = Watch breadth-first search, a layer at a time.
help-bfs-more = The first `bfs` shows layer 0, and each further one, or a bare Enter, the next layer. N goes on N layers and `all` to the end. `reset` starts again, and `here` starts from where your walk stands. Your walk is never disturbed.
help-dfs = Watch recursive backtracking, a call at a time.
help-dfs-more = Each step goes one move deeper or one back, and N steps stop early at a plan. `next` runs to the next plan, and `all` goes on through every loop-free plan. `dfs closed` is the other form: a stack and a closed set, which expands no state twice.
help-ucs = Watch uniform-cost search, a state at a time.
help-ucs-more = It always expands the state that was cheapest to reach, so it finds the least time where crossings take time.
help-astar = Watch A*, with g, h and f for each state.
help-astar-more = A heuristic is a name or a formula in quotes. A river has `trips` (the default), a floor under the cost of the rest; `people`, the boatloads on the left bank; `double`, twice `trips`; and with times `slowest` and `returns`, a higher floor than `trips`. Jugs have `wrong`, a graph has its table `h`, and every puzzle has `zero`. A formula may use those, the state's numbers, + - * / ^, min, max, abs, ceil and floor. In a river the numbers are each kind's count on the left, `b` (1 with the boat on the left) and `seats`; in jugs they are `a`, `b` and so on. `check` says whether it is admissible, and whether it is consistent.
help-step = Expand one state, beside the pseudocode.
help-step-more = It shows the queue or stack, the visited marks and the parents. It carries on whichever search is on show, or begins a breadth-first one.
help-back = Rewind the search by a step or a layer.
help-back-more = After `bfs` it takes back layers, and otherwise steps. To take back your own moves, use `undo`.
help-predict = Guess the next layer of breadth-first search.
help-predict-more = It says which states you missed and why each wrong one is wrong. With each state in brackets, the boat's side may be left out. `none` guesses an empty layer. The search does not move.
help-compare = Run every search and compare them in a table.
help-compare-more = For each: the plan's length, the states expanded and generated, and the largest frontier. `here` begins where your walk stands. With heuristics, it runs A* with each and says which dominates.
help-solutions = Count the best plans, and list them.
help-solutions-more = The count is exact, however large. Plans stand side by side, a page at a time, with their differences marked. `simple` lists every plan that repeats no state, short or long.
help-matrix = Print the adjacency matrix, or count walks with its powers.
help-matrix-more = The matrix has a row and a column for each reachable state. `matrix K` gives the start's row of its Kth power: the walks of exactly K crossings, loops included.
help-sweep = Tabulate the answers over ranges of pairs and seats.
help-sweep-more = Each entry is the fewest crossings and the number of best plans. A range is written `4-6`; a single number is the range from 1.
help-bug = Plant a common mistake, and watch what it does.
help-bug-more = `bug` alone lists them. With one planted, `states`, `bfs`, `step` and `solve` show its symptoms, and `explain` gives the difference from the right program. `bug mystery` plants one unnamed; `bug guess NAME` tests your diagnosis.
help-terms-title = Terms that `help` explains, as in `help heuristic`:
term-example = To see it: `{ $commands }`
term = { $term ->
    [state] state
    [legal] legal
    [reachable] reachable
    [action] action
    [transition] transition
    [multistep-decision] multistep decision
    [lattice] lattice
    [expand] expand
    [frontier] frontier
    [closed-set] closed set
    [tree-search] tree search
    [branching-factor] branching factor
    [complete] complete
    [optimal] optimal
    [heuristic] heuristic
    [admissible] admissible
    [consistent] consistent
    [dominates] dominates
   *[relaxed-problem] relaxed problem
}
term-meaning = { $term ->
    [state] A state holds all that decides what can happen next, and nothing about how it came about. The states and the actions between them make the state space, which is a graph.
    [legal] A state is legal, or allowed, if it breaks no rule. These states make the set ⟦S⟧. A legal state need not be reachable.
    [reachable] A state is reachable if some sequence of actions leads to it from the start. A problem has no plan exactly when no goal is reachable.
    [action] An action, or decision, takes one state to another. At a river it is who goes in the boat, and those that fit the boat make the set ⟦D⟧.
    [transition] The transition model, or law, says which state an action leads to. That state is a successor. For the merchants it is ⟦s_(k+1) = s_k + (-1)^k d_k⟧.
    [multistep-decision] A multistep decision problem asks for decisions ⟦d_1, d_2, ..., d_n⟧ that lead by the transition law from the start to the goal, through allowed states only.
    [lattice] The graphical method draws each state as a point ⟦(x,y)⟧ of a lattice, and a plan as a path over the allowed points. It suits a puzzle with two kinds of traveller.
    [expand] To expand a state is to take it from the frontier and work out its successors, each of which is then generated. Books differ on whether the goal counts as expanded.
    [frontier] The frontier, or open list, holds the states that have been generated and not yet expanded. Searches differ chiefly in which of them they take next: the oldest, the newest or the cheapest.
    [closed-set] The closed set, or explored set, holds the states that have been expanded, so that none is expanded twice. A search may instead mark each state as it enters the frontier. Either way it is the test against the set that stops the repeats.
    [tree-search] Tree search keeps no record of the states that it has met, so it treats every path as new and may never end. Graph search drops the repeats, at the price of remembering them.
    [branching-factor] The branching factor ⟦b⟧ is the most successors that a state has. A search tree of depth ⟦d⟧ can have ⟦b^d⟧ leaves.
    [complete] A search is complete if it finds a plan whenever there is one. Breadth-first search is. Depth-first search can follow a cycle for ever, unless it checks for repeats.
    [optimal] A plan's cost is the sum of its actions' costs, and a search is optimal if its plan always has the least. Uniform-cost search is. Breadth-first search is when all actions cost the same.
    [heuristic] A heuristic ⟦h(s)⟧ estimates the least cost from state ⟦s⟧ to a goal. Greedy search expands the state with the least ⟦h⟧. A* expands that with the least ⟦f = g + h⟧, where ⟦g⟧ is the cost so far.
    [admissible] A heuristic is admissible if it never overestimates. That makes A* optimal, provided that it reopens a state on finding a cheaper way there. With a closed set and no reopening, it must be consistent too.
    [consistent] A heuristic is consistent if it is 0 at a goal, and ⟦h(s) <= c + h(t)⟧ for every action of cost ⟦c⟧ from ⟦s⟧ to ⟦t⟧. It is then admissible, ⟦f⟧ never falls along a path, and A* need never reopen a state.
    [dominates] One heuristic dominates another if it is at least as large in every state. If both are consistent, A* expands no more states with the larger, ties aside.
   *[relaxed-problem] A relaxed problem drops some of the rules. It allows every real plan, so its least cost is an admissible heuristic for the real problem, and a consistent one.
}
help-misspelt = There is no help on "{ $typed }". Did you mean `help { $meant }`?
