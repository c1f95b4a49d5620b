help-check-more = A plan may be loads or states, in most notations; it says how it read them. Any valid plan is accepted. For a bad one it names the first bad crossing, and the modelling mistake that would explain it. `check states` compares a table with the true set of legal states. `check trace` finds the first state that a search should not have expanded. A folder gets a row for each file. It always uses the true rules, and leaves your walk alone.
check-which-states = Give the table: a file's name, or the states themselves.
check-nothing-yet = `check` alone marks your walk. `check FILE` marks a file, and a plan can be pasted after `check`.
check-empty-folder = There are no files in { $folder }. Check the name.
check-too-large = This is larger than the limit of { $mib } MiB for a plan or table. Check that it is the right file.
check-pasted = The text
check-unreadable = { $source } has no verdict. { $cause }
check-unreadable-line = { $source }, line { $line }: no verdict. { $cause }

# Verdicts.

check-verdict = { $verdict ->
        [optimal] optimal
        [valid] valid
        [inconsistent] inconsistent
        [incomplete] incomplete
        [invalid] invalid
        [correct] correct
        [wrong] wrong
       *[unreadable] unreadable
    }
check-headline = { $verdict ->
        [optimal] Optimal
        [valid] Valid
        [inconsistent] Inconsistent
        [incomplete] Incomplete
        [invalid] Invalid
        [correct] Correct
       *[wrong] Wrong
    }. { $reason }
check-all-across = Everyone gets across in { $crossings } { $crossings ->
        [one] crossing
       *[other] crossings
    }{ $by ->
        [cost] , taking a time of { $cost }
       *[moves] {""}
    }
river-check-optimal = { $size }, and no plan { $by ->
        [cost] is faster
       *[moves] is shorter
    }.
river-check-valid = { $size }, but the { $by ->
        [cost] least time
       *[moves] best
    } possible is { $best }.
check-uncompared = { $size }. The puzzle is too large to search, so it is not known whether that is the best.
check-left-behind = { $crossings ->
        [0] There is no crossing yet:
        [one] The one crossing is legal, but
       *[other] All { $crossings } crossings are legal, but
    } it stops at { $state }, with { $who } still to cross.
river-check-loop = Crossings { $first } to { $last } only lead back to { $state }, and can be left out.
river-check-invalid = The first bad crossing is number { $step }{ $line ->
        [0] .
       *[other] , on line { $line }.
    }
check-so-far = Legal so far: { $chain }
check-empty = From { $from } the boat crosses with nobody in it, and somebody must row.
check-takes = From { $from } it takes { $who }. { $why }
check-unsafe = That gives { $to }, and is unsafe ({ $dangers }).
check-boat-elsewhere = It leaves from the { $other }, but in { $from } the boat is at the { $bank }. Is a crossing missing?
check-boat-stays = From { $from } to { $to } the boat stays at the { $bank }, but every crossing takes it over. Is a state missing?
check-against-boat = From { $from } to { $to } the boat leaves the { $bank }, yet that bank gains { $who }. Nobody can cross against the boat.
check-mismatch = The load is given as { $stated }, but going from { $from } to { $to } moves { $moved }.
check-mistakes = Every crossing here would pass in a program where { $mistakes }.
mistake-with-bug = { $mistake } (`bug { $name }`)
mistake-untested = { $name ->
        [left-bank] the left bank is never tested
        [boat-rule] the rules are not tested in the boat
        [seats] the load is not held to the number of seats
        [rower] anybody may row
       *[weight] the load is never weighed
    }
mistake-or = , or where{" "}
river-check-tip = `explain` goes through that crossing.
river-check-move-explained = Two safe states are not enough to make a crossing. The boat must change sides; the bank that it leaves can only lose travellers, and the other gains the same ones; and that difference is the load, which must fit the boat. A program that tests only the states misses all of this.

# Tables of states.

table-correct = These are exactly the { $count } that are legal.
table-wrong = It lists { $listed }, and { $expected } are legal: { $extra } should not be there, and { $missing } { $missing ->
        [one] is
       *[other] are
    } missing.
table-missing = legal, but missing
table-same-count = The count is right and the set is not, so counting would not have caught this.
table-mistakes = This is exactly the table of a program where { $mistakes }.
table-explained = The table is compared with the legal states as a set, so order and repeats do not matter. If it differs, each common mistake is made in the real model in turn, and one is named only if it gives exactly this table. `explain state STATE` tests any one state.

# A class's files.

class-note = note
class-line = Line { $line }. { $reason }
class-share = { $count } { $verdict }
class-summary = { $files } { $files ->
        [one] file
       *[other] files
    }: { $shares }.
class-explained = Each file was read by itself, as data, and replayed by the true rules. `check FILE` gives one in full. From a shell, `rivercross check FOLDER --output marks.xlsx` writes a spreadsheet with more columns.

# How a text was read.

river-read-as = Read as { $form ->
        [actions] { $moves } { $moves ->
        [one] load
       *[other] loads
    }
       *[states] the states of { $moves } { $moves ->
        [one] crossing
       *[other] crossings
    }
    }.
read-as-table = Read as { $count } { $boat ->
        [with] { $count ->
        [one] state
       *[other] states
    }
       *[without] { $count ->
        [one] point
       *[other] points
    }, with the boat left out
    }.
read-as-several = There are { $count } plans, and this is number { $shown }; none of the others is worse.
read-as-sheet = The columns are as headed on line { $line }.
read-as-pattern = They were found by the pattern of the lines.
read-thin = What could be read of it fails, but it fits ill, and { $skipped } of its lines were passed over. Hand in the plan alone, and say whose any other names are.
read-as-alias = "{ $word }" was taken for "{ $known }", who has no other name there.
read-either-way = These states count up from nobody, so they are either of the far bank or listed backwards. The plan fails both ways, but not at the same crossing. Number the steps.
read-as-backwards = They are listed backwards, from the goal to the start.
read-as-right-bank = They count the right bank, and are shown here for the left.
read-as-startless = The start was left out.
read-as-boatless = The boat is not given, so it changes sides each time.
read-as-boat-first = The boat comes first in each.
read-as-boat-reversed = The boat is written the other way round: there, 0 is the starting bank.
read-as-two-lists = One list has the boat on the left and the next on the right; they were merged, with the goal added if left out.
read-as-columns = There is one to each column.
read-as-mirrored = The first crossing is written as a way back, so left and right are swapped throughout.
read-as-grid = They are the 1s of a matrix whose rows and columns count from 0.
read-as-flagged = Those marked as unsafe are not counted.
read-repeats = { $count } { $count ->
        [one] is a repeat
       *[other] are repeats
    }.
read-skipped = { $count ->
        [one] Line
       *[other] Lines
    } { $lines } { $count ->
        [one] was
       *[other] were
    } passed over.

# Why a text cannot be read.

read-no-states = No states were found. Write each like { $start }.
read-width = { $row } is neither a load, which has { $kinds } { $kinds ->
        [one] number
       *[other] numbers
    }, nor a state like { $start }. Put each in brackets or on its own line, and check that the right puzzle is loaded.
read-state-width = { $row } is not a state like { $start }. Put each state in brackets or on its own line, and check that the right puzzle is loaded.
read-mixed-signs = { $row } has both signs, so it has no direction. Everyone in a load goes the same way.
read-boat = The boat's side is given as { $boat }. Write 1 for the left bank and 0 for the right.
read-elided = The dots leave out part of the plan. Give all of it.
read-other-start = The states begin at { $first }, but this puzzle starts at { $start }. If the plan is for another puzzle, choose that first with `new`, `load` or `--puzzle`.
read-other-puzzle = "{ $command }" sets up another puzzle than the one being marked. Choose that one first with `new`, `load` or `--puzzle`.
read-takes-back = `{ $command }` is a command, and a plan is never run as commands. Hand in what `save` writes, which has only the crossings that stand.
read-not-text = This kind of file cannot be read. Save it as .txt, .csv, .docx or .xlsx.
read-no-plan = No crossings were found. Write a load to a line, or the states from { $start } on.
read-unread = "{ $text }" could be part of the work, but cannot be read as the rest is. Write it like the other lines.
read-unknown-word = "{ $text }" could be part of the work, but "{ $word }" is not understood. Write it like the other lines.
read-unlike = "{ $text }" is not written like the crossings around it. Write them all the same way.
read-other-width = { $row } is unlike the rest, which have { $width } { $width ->
        [one] number
       *[other] numbers
    } each. Correct it.
read-incredible = As it was read, { $odd } of its { $all } entries are neither a boatload nor a state one crossing after the last, from { $start } on. If it is for another puzzle, choose that first with `new`, `load` or `--puzzle`.
read-unplaced = A bank, a direction or a column here does not line up with the crossings. Give it for every crossing or for none.
read-ragged = This ends a column of { $these } entries, beside { $crossings } crossings. Give every crossing the same parts.
read-stray = In "{ $text }" it is not clear what { $number } counts. Put its name beside it.
read-numbering = Step { $number } follows step { $after }. Put in the missing line, or correct the number.
read-too-long = It has more than { $most } words and numbers, which is the limit for this puzzle. Check that it is the right file.
read-plan-and-none = The text says that there is no plan, but this line has crossings or another puzzle's numbers. Hand in the answer alone, and check that the right puzzle is loaded.
read-two-ways = It can be read in two ways, and is right in only one. Give each crossing a line of its own.
read-which-way = This reads as a crossing out, but the boat is on the far bank. Put in the missing crossing, or write "back".
read-both-ways = { $row } is given both as legal and as not legal. Keep one.
read-set-builder = This set cannot be read. Write it like {"{"}(x,y) | x=0, y=0,1,2; x=y=1,2{"}"}, or list its states.
read-as-no-plan = Line { $line } was read as "there is no plan".

# What each line was taken for, where there is no verdict.

taken-break = {"\u000A"}
taken-line = Line { $line }, "{ $text }": { $taken }
taken-heading = passed over
taken-remark = a remark
taken-advice = A line above the work can say what is meant: `(servants, merchants, boat)` gives the order, and `duck = goat` another name. `rivercross check --key` says it for every file.

# What contradicts a legal plan.

check-inconsistent = { $size }, but line { $line } does not agree. { $conflict }
conflict-bank = After crossing { $step } that bank has { $truth }, not { $said }.
conflict-load = The load of crossing { $step } is given as { $truth } and as { $said }.
conflict-boat = The boat starts on the other side.
conflict-time = Crossing { $step } takes { $truth } and brings the clock to { $clock }, not { $said }.
river-conflict-total = It gives { $by ->
        [cost] the time
       *[moves] the number of crossings
    } as { $said }.

# The answer "there is no plan".

denial-causes = Print how many states your search expands before it stops. These bugs end in "no plan", after this many:
denial-count = states
denial-cause = bug
denial-explained = The puzzle was searched by the true rules. If it has a plan, each common bug was then planted in turn, and those that hide the plan are listed.

# Files.

check-damaged = It is damaged, or locked with a password ({ $cause }). Ask for it again.
check-archive-limits = An archive may hold { $files } files, { $depth } archives deep, of { $each } MiB each and { $all } MiB in all. Unpack it, and mark the folder.
check-output-kind = The marks are written as .csv or .xlsx, and { $path } is neither.
check-output-exists = { $path } exists already. Choose another name, or add `--overwrite` to replace it.
check-output-written = Wrote { $path }.
class-column = { $column ->
        [file] file
        [verdict] verdict
        [crossings] crossings
        [moves] moves
        [states] states
        [cost] cost
        [step] step
        [line] line
        [mistakes] mistakes
        [reason] reason
       *[reading] reading
    }

# Any kind of problem.

help-check = Mark a plan, a table of states or a search's trace: your walk, pasted text, or a file.
check-size = It reaches the goal in { $moves } { $moves ->
        [one] move
       *[other] moves
    }{ $by ->
        [cost] , at a cost of { $cost }
       *[moves] {""}
    }
check-optimal = { $size }, and no plan is { $by ->
        [cost] cheaper
       *[moves] shorter
    }.
check-valid = { $size }, but the { $by ->
        [cost] least cost
       *[moves] best
    } possible is { $best }.
check-incomplete = { $moves ->
        [0] There is no move yet:
        [one] The one move is legal, but
       *[other] All { $moves } moves are legal, but
    } it stops at { $state }, which is not the goal.
check-loop = Moves { $first } to { $last } only lead back to { $state }, and can be left out.
check-invalid = The first bad move is number { $step }{ $line ->
        [0] .
       *[other] , on line { $line }.
    }
check-refused = From { $from } the move is: { $action }. { $why }
check-no-move = No single move leads from { $from } to { $to }. Is a state missing?
check-leads-elsewhere = From { $from }, "{ $action }" leads to { $next }, not to { $said }.
check-no-such-state = There is no state { $to }. { $why }
check-past-totals = The puzzle has { $everyone }, and each count lies between none and all.
check-is-unsafe = It is unsafe ({ $dangers }).
check-negative = No number of a state is negative.
check-tip = `explain` goes through that move.
check-explained = The plan was replayed from the start, and each step passed the same tests as a `move`. A plan that ends at the goal is then compared with the best by its cost alone, so it need not be the one that `solve` prints.
check-move-explained = Two legal states are not enough to make a move: one action must lead from the first to the second. `moves` lists the actions where you stand.
table-extra = listed, but not legal. { $why }
table-subset = { $subset ->
        [reachable] These are exactly the states that can be reached from the start. A state is legal if it breaks no rule, whether or not any moves lead to it.
       *[one-side] These are exactly the legal states with the boat on one side. Each is legal with the boat on the other side too.
    }
conflict-total = It gives { $by ->
        [cost] the cost
       *[moves] the number of moves
    } as { $said }.
class-step = Step { $step }. { $reason }
read-as = Read as { $form ->
        [actions] {""}
       *[states] the states of{" "}
    }{ $moves } { $moves ->
        [one] move
       *[other] moves
    }.
read-no-moves = No moves were found. Write one to a line, or the states from { $start } on.
read-begins-elsewhere = The states do not begin at { $start }, where this puzzle starts. If they are for another puzzle, choose that first with `load` or `--puzzle`.
read-uneven = It has { $actions } actions, and { $states } states after the start. Give one of each for every move, or only one kind.
read-no-cost = { $number } is neither the cost of a move nor the cost so far. Correct it, or leave it out.
read-past-goal = The goal is reached after { $moves } moves, but more follows. If it is another plan, put a heading such as "Plan 2" above it.
read-whose-steps = The plan has { $moves } moves, and these { $said } steps may be the plan's or the search's. Write "moves" or "states expanded".
read-other-walkers = Its times do not fit these names, which may be meant for other people. Name each person by their time, as in `1+2`.
read-several-to-a-line = These lines may list the banks, or several loads each. Write one load or one state to a line.
read-other-order = It fails with its numbers in the puzzle's order, and is right in the order ({ $order }). Put the order that is meant above it, as a key.
denial = { $verdict ->
        [correct] There is no plan: no legal moves lead from the start to the goal.
       *[wrong] There is a plan, so the search has missed it.
    }
