welcome = `help` lists the commands, `lesson` teaches step by step, `lang zh` 切换到中文.
task = Get { $everyone } across{ $by ->
        [time] , at most { $seats } at a time
       *[crossings] {" "}the river in a boat for { $seats }
    }.
unsafe-start = The start is already unsafe ({ $dangers }), so no plan exists and no move can be made. Change the numbers with `new`, or `load` another puzzle.
position = State { $state }{ $crossings ->
    [0] , the start
    [one] , after 1 crossing
   *[other] , after { $crossings } crossings
}.
clock = Clock: { $time }.
crossed = Crossing { $number }: { $who }, { $side ->
    [left] from left to right
   *[right] back from right to left
}.
been-here = You have been here before, { $visit ->
    [0] at the start
   *[other] after crossing { $visit }
}. `undo { $wasted }` removes the loop.
solved = Everyone is across! You did it in { $crossings } { $crossings ->
    [one] crossing
   *[other] crossings
}.
solved-best = That is the best possible: no plan { $by ->
    [time] takes less time than { $best }
   *[crossings] has fewer than { $best }
}.
solved-longer = { $by ->
    [time] You took a time of { $yours }; the best possible is { $best }
   *[crossings] The best possible is { $best }
}. `reset` to try again.
solved-uncompared = The search for the best possible plan did not finish, so there is no comparison.
refused = Refused: { $who } cannot cross now.
refused-empty = Refused: the boat is empty.
refused-unsafe = That would leave { $which ->
        [banks] { $places }
       *[other] the { $places }
    } unsafe, like this:
refused-tip = Nothing has moved. `explain` shows the rule; `moves` lists your options.
why-empty = The boat cannot cross by itself: somebody must row.
why-too-many = That is { $aboard } aboard, and the boat has { $seats } { $seats ->
        [one] seat
       *[other] seats
    }.
why-not-present = The boat is at the { $bank }, which has { $there }.
why-no-rower = Nobody aboard can row. Who can: { $rowers }.
why-too-heavy = The load weighs { $weight }, and the boat bears at most { $most }.
why-unsafe = So the move is refused ({ $dangers }).
danger-at = { $place }: { $danger }
brief-unsafe = unsafe: { $places }
brief-impossible = not possible: { $reason ->
        [empty] nobody aboard
        [too_many] too many
        [no_rower] nobody rows
        [too_heavy] too heavy
       *[not_present] too few on this bank
    }

guarded-by = watched by { $who }
rule-protecting = { $number }: protects { $keep }
no-rules = This puzzle has no rule about who may be with whom, so every state is safe.
state-reading = { $state } means { $left } on the left bank and { $right } on the right, with the boat at the { $boat }.
state-legal = Both banks are safe, so the state is legal.
state-illegal = A state is legal only if both banks are safe, so this one is not.
state-absent = There is no state { $state }: the puzzle has only { $everyone }.
explain-one-state = Give one state at a time.
move-examined = From { $state }, the load { $load } is { $who }.
load-test = { $test ->
    [empty] Somebody aboard{"    "}
    [too_many] Enough seats{"       "}
    [not_present] All on this bank{"   "}
    [no_rower] Somebody rows{"      "}
   *[too_heavy] Light enough{"       "}
}{ $result }
move-arithmetic = The left bank becomes { $before } { $side ->
    [left] -
   *[right] +
} { $load } = { $after }, which gives the state { $state }.
move-allowed = Every test passes, so the move is allowed.
move-time = It takes { $time }, the time of the slowest aboard.

options = From { $state }, with the boat at the { $bank }: { $allowed } of { $total } { $total ->
    [one] load
   *[other] loads
} allowed.
option-allowed = allowed
option-revisits = allowed; { $visit ->
    [0] back to the start
   *[other] as after crossing { $visit }
}
options-explained = A load is allowed if the boat can take it, its travellers are on the boat's bank, and no rule is broken afterwards. The states that the allowed loads lead to are this state's successors: a search finds them in just this way. `explain move LOAD` works through any one.
undone = { $count ->
    [0] There is nothing to undo.
    [one] Took back 1 crossing.
   *[other] Took back { $count } crossings.
}
redone = { $count ->
    [0] There is nothing to redo.
    [one] Made 1 crossing again.
   *[other] Made { $count } crossings again.
}
undo-not-search = `undo` is for your own moves. `back` rewinds the search.
reset-done = Back at the start.{ $count ->
    [0] {""}
   *[other] {" "}`redo { $count }` brings your walk back.
}
history = Your walk: { $crossings } { $crossings ->
    [one] crossing
   *[other] crossings
}.
history-empty = No crossings yet. `moves` lists what you can do.
history-explained = Your walk is a path in the state graph: each row is a state, and each crossing is an edge from the row above. A plan is a path that ends at the goal. `check` marks this one.

hint-solved = Everyone is across already. `reset` starts again.
hint-hopeless = No sequence of moves reaches the goal, from here or from the start. `solve`, then `explain`, shows why.
hint-nudge = The goal can be reached from here. { $allowed ->
        [1] Only one move is allowed.
       *[other] Of the { $allowed } allowed moves, { $good } { $good ->
        [one] is
       *[other] are
    } best.
    } { $side ->
        [last] You are nearly there.
        [left] Think about who stays behind, and who will bring the boat back.
       *[right] Somebody has to row back. Who is needed on the left bank?
    }
hint-size = { $by ->
        [time] The least time from here is { $remaining }
       *[crossings] The fewest crossings from here is { $remaining }
    }. A best move has { $size } in the boat.
hint-move = A best move is { $who }: `move { $typed }`.
hint-again = Type `hint` again for more.
hint-explained = Any crossing can be rowed back, so one search outwards from the goal gives every state's distance to it. A best move is one that lowers that distance by exactly its own cost.
explain-topic = About the last `{ $command }`:
walk-set-aside = Your walk of { $crossings } { $crossings ->
        [one] crossing
       *[other] crossings
    } is set aside. `undo puzzle` brings it back.
walk-none-aside = No walk has been set aside by `new`, `load` or `lesson`.
