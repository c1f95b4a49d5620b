solve-found = { $by ->
    [time] A fastest plan takes a time of { $cost }, in { $crossings } { $crossings ->
    [one] crossing
   *[other] crossings
}
   *[crossings] A shortest plan has { $crossings } { $crossings ->
    [one] crossing
   *[other] crossings
}
}.
solve-effort = { $by ->
    [time] Uniform-cost
   *[crossings] Breadth-first
} search took { $expanded } { $expanded ->
    [one] state
   *[other] states
} from its queue.
why-cheapest = Uniform-cost search always takes the waiting state that was cheapest to reach. It took the goal at a cost of { $cost }, so every other way still open had already cost at least that, and going on could only add to it. Fewest crossings is another question: see `compare`.
why-shortest-layers = The queue is first in, first out, so the search finishes each layer before it starts the next. Layer n therefore holds exactly the states whose shortest route has n crossings.
why-shortest-goal = The goal first appears in layer { $crossings }. A shorter plan would have put it in one of layers 0 to { $fewer }, and it is in none of them.
why-shortest-parents = Each state remembers its parent, in the layer before. Following the parents back from the goal and reversing the list gives the plan. Others may be as short: `solutions` counts them.
no-plan = There is no plan.
no-plan-closed = The search went to all { $count } { $count ->
    [one] state
   *[other] states
} that can be reached, and the goal is not among them.
no-plan-tip = `explain` shows why each way out fails, and the smallest boat that would do.
proof-unsafe-start = Every plan begins in this state, so there is none, whatever the size of the boat.
proof-closed = These { $count } states are closed: every load from one of them stays inside or fails.
proof-inside = stay
proof-impossible = can't
proof-unsafe = ways out, and where each is unsafe
proof-conclusion = The start is inside and the goal { $goal } is not, so no plan of any length exists.
proof-boat = The smallest boat that would do has { $seats } seats, and takes { $crossings } { $crossings ->
    [one] crossing
   *[other] crossings
}.
proof-no-boat = More seats would not help, even one for everybody.
proof-boat-unknown = Larger boats are past the limits of the search, so the smallest that would do is not known.
