# `check trace`: a list of the states that a search expanded.

trace-how = To find where a search goes wrong, print each state as it is expanded, and give that list to `check trace FILE bfs` (or `dfs`, `ucs`, `astar`, `greedy`). Add this where the state has left the frontier:
trace-explained = The list is followed through the search, which may take any waiting state that ties for first. So every order of actions and every tie rule is accepted, as is each right way of dropping repeats and testing for the goal. If it departs from them all, it is followed again through programs with one common bug each, and a bug is named only if that program could print this very list.
read-as-trace = Read as a trace: { $count } { $count ->
        [one] state
       *[other] states
    } in the order of expansion.
read-no-trace = No states were found. Print each as it is expanded, like { $start }, one to a line.
read-unlike-trace = "{ $text }" is not one expanded state like the lines around it. Print only the state being expanded, and the whole of it.
read-plan-or-trace = It jumps from state to state, as a search does. If it is a trace, use `check trace`; if it is a plan, hand that in alone, with every state.
trace-too-long = Following this trace generates more than { $most } states, which is the limit. Try your program on a smaller puzzle.
trace-which-search = Each state follows from an earlier one, but in the order of none of the usual searches. Name the search that is meant, as in `check trace FILE bfs`.
trace-own-heuristic = Each state follows from an earlier one, but the order depends on your heuristic, which is none of the built-in ones. To test the rest of the program, let h be 0 and use `check trace FILE ucs`.

trace-search = { $search ->
        [bfs] breadth-first search
        [dfs] depth-first search
        [ucs] uniform-cost search
        [astar] A* search
        [greedy] greedy search
       *[any] a search
    }
trace-correct = It is a whole run of { $search }{ $repeats ->
        [printed] , printed before repeats are dropped
        [path] , which drops only the repeats on its own path
        [tree] , as a tree search that expands states again
       *[marked] {""}
    }.
trace-wrong = No right search could have entry { $step }, on line { $line }.
trace-short = All { $count } entries are right, but the search stops too soon.
trace-stops-early = It has not found the goal, and { $waiting } could be expanded next.
trace-illegal = { $state } is not a legal state. { $why }
trace-repeated = { $state } was expanded already, as entry { $earlier }.
trace-past-goal = The entry before { $state } is a goal, so the search should have stopped there. If it goes on by design, cut the list at that goal.
trace-out-of-order = { $state } has been found, but { $search } must take { $waiting } first.
trace-unreached = No legal move leads to { $state } from any state before it.
trace-causes = This very list would be printed by a program where { $causes }.
trace-missing-action = `{ $action }` is never tried{ $way ->
        [out] {" "}from left to right
        [back] {" "}from right to left
       *[any] {""}
    }
trace-cause = { $name ->
        [stack-for-queue] the newest state is taken, as from a stack, and not the oldest
        [queue-for-stack] the oldest state is taken, as from a queue, and not the newest
        [costs-ignored] states are taken by their number of moves, and not by their cost
        [h-ignored] states are taken by g alone, without h
        [g-ignored] states are taken by h alone, without g
        [no-update] a state that is waiting is not updated when a cheaper way is found
        [early-goal] the goal is tested as it is generated, before a cheaper way may be found
        [goal-test] the goal is never recognised
        [two-seats] the loads are those of a boat with two seats
        [no-upper-bound] a count may be more than the total
        [no-lower-bound] a count may be negative
        [no-bounds] the counts are not kept between none and all
       *[hard-coded-3] 3 is written where the total is meant
    }
