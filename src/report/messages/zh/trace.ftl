# `check trace`: a list of the states that a search expanded.

trace-how = 要找出搜索错在哪里，请让程序每扩展一个状态就把它输出，再用 `check trace 文件名 bfs`（或 `dfs`、`ucs`、`astar`、`greedy`）检查。在取出状态的地方加上这一行：
trace-explained = 评判时顺着列表把搜索走一遍，并列最靠前的待扩展状态取哪个都行。所以动作的先后、并列的处理都不受限制，各种正确的判重方式和目标测试时机也都接受。如果哪一种都对不上，再换成各含一个常见错误的程序逐个去试，只有能输出这份列表的，才会指出那个错误。
read-as-trace = 按搜索过程读入：依次扩展了 { $count } 个状态。
read-no-trace = 没有找到状态。请每扩展一个状态就输出一行，写成 { $start } 的样子。
read-unlike-trace = “{ $text }”不像前后各行那样是一个被扩展的状态。请只输出正在扩展的状态，并且写完整。
read-plan-or-trace = 其中的状态有跳跃，像是搜索过程。如果是搜索过程，请用 `check trace`；如果是方案，请只交方案，并写全每个状态。
trace-too-long = 这个搜索过程生成的状态超过了 { $most } 个的上限。请换一道规模小些的题再试。
trace-which-search = 每个状态都能由前面的某个状态得到，但顺序和常见的几种搜索都不符。请写明是哪种搜索，如 `check trace 文件名 bfs`。
trace-own-heuristic = 每个状态都能由前面的某个状态得到，但顺序取决于你的启发函数，而它和内置的都不同。要检查程序的其余部分，可以令 h 恒为 0，再用 `check trace 文件名 ucs`。

trace-search = { $search ->
        [bfs] 广度优先搜索
        [dfs] 深度优先搜索
        [ucs] 一致代价搜索
        [astar] A* 搜索
        [greedy] 贪心搜索
       *[any] 搜索
    }
trace-correct = 这是一次完整的{ $search }{ $repeats ->
        [printed] ，只是先输出、后判重
        [path] ，它只避开当前路径上的状态
        [tree] ，属于树搜索，会重复扩展状态
       *[marked] {""}
    }。
trace-wrong = 第 { $step } 项（第 { $line } 行）不对。
trace-short = 这 { $count } 项都没有错，但搜索停得太早。
trace-stops-early = 目标还没有找到，接下来还可以扩展 { $waiting }。
trace-illegal = { $state } 不是允许状态。{ $why }
trace-repeated = { $state } 在第 { $earlier } 项已经扩展过了。
trace-past-goal = { $state } 的前一项已经是目标，搜索本该到此为止。如果是有意继续搜索，请把列表截到目标为止。
trace-out-of-order = { $state } 虽已生成，但{ $search }必须先取出 { $waiting }。
trace-unreached = 从它前面的任何状态，都不能合法地一步到达 { $state }。
trace-causes = 可能的错误：{ $causes }。有这种错误的程序，输出恰好与此相同。
trace-missing-action = { $way ->
        [out] 从左往右时
        [back] 从右往左时
       *[any] {""}
    }漏掉了 `{ $action }`
trace-cause = { $name ->
        [stack-for-queue] 把队列用成了栈，取出的是最新的状态
        [queue-for-stack] 把栈用成了队列，取出的是最早的状态
        [costs-ignored] 按步数而不是按代价取状态
        [h-ignored] 只按 g 取状态，漏了 h
        [g-ignored] 只按 h 取状态，漏了 g
        [no-update] 找到代价更小的路径时，没有更新待扩展的状态
        [early-goal] 一生成目标就停止，没等可能更优的路径
        [goal-test] 目标测试没有认出目标
        [two-seats] 用的还是两座船的决策
        [no-upper-bound] 没有检查人数不超过总数
        [no-lower-bound] 没有检查人数不为负
        [no-bounds] 没有检查人数的上下界
       *[hard-coded-3] 该写总数的地方写死了 3
    }
