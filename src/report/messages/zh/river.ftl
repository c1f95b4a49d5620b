# Each of these takes the place of the general message with the rest of its name.

river-illegal-start = 初始状态就不安全（{ $why }），所以无解，也无法{ river-cross }。请用 `new` 修改人数，或用 `load` 换一道题。
river-position = { $moves ->
    [0] 初始状态 { $state }
   *[other] 状态 { $state }，已{ river-cross } { $moves } 次
}。
river-paid = 累计用时 { $cost }{ river-unit }。
river-moved = 第 { $number } 次{ river-cross }：{ $action }{ $way ->
    [out] 由左岸到右岸
   *[back] 由右岸回左岸
}。
river-been-here = 这个状态出现过：{ $visit ->
    [0] 就是初始状态
   *[other] 第 { $visit } 次{ river-cross }之后就是这样
}。`undo { $wasted }` 可以去掉这段绕路。
river-solved = 一共{ river-cross } { $moves } 次。
river-solved-best = 这就是最优方案：{ $by ->
    [cost] 用时不可能少于 { $best }{ river-unit }
   *[moves] 不可能少于 { $best } 次
}。
river-solved-longer = { $by ->
    [cost] 你用时 { $yours }{ river-unit }，最少只需 { $best }{ river-unit }
   *[moves] 最少只需 { $best } 次
}。输入 `reset` 再试一次。
river-refused = 不行：现在不能让{ $action }{ river-cross }。
river-options = 状态 { $state }，船在{ $way ->
        [out] 左岸
       *[back] 右岸
    }：{ $total } 种决策中有 { $allowed } 种可行。
river-option-revisits = 可行，但回到{ $visit ->
    [0] 起点
   *[other] 第 { $visit } 步的状态
}
river-options-explained = 一种决策可行，要满足三点：船载得下，这些成员都在船所在的一岸，过河之后不违反任何规则。可行决策到达的状态就是当前状态的“后继”，搜索算法正是这样找后继的。`explain move 决策` 可以逐项检查其中一种。
river-undone = { $count ->
    [0] 没有可以撤销的{ river-cross }。
   *[other] 已撤销 { $count } 次{ river-cross }。
}
river-redone = { $count ->
    [0] 没有可以重做的{ river-cross }。
   *[other] 已重做 { $count } 次{ river-cross }。
}
river-history = 你已{ river-cross } { $moves } 次：
river-history-empty = 还没有{ river-cross }。`moves` 可以列出所有走法。
river-history-explained = 你走过的是状态图里的一条路径：每一行是一个状态，每次{ river-cross }是从上一行连过来的一条边。到达目标的路径就是一个方案。`check` 可以评判这条路径。
river-hint-remaining = { $by ->
        [cost] 从这里出发最少还要用时 { $remaining }{ river-unit }
       *[moves] 从这里出发最少还要{ river-cross } { $remaining } 次
    }。
river-hint-move = 一种最好的走法是让{ $action }{ river-cross }：`{ $typed }`。
river-hint-explained = 每次{ river-cross }都可以原样划回去，所以从目标向外搜索一遍，就得到每个状态到目标的距离。最好的走法，就是让这个距离恰好减少一次{ river-cross }代价的走法。
river-column-action = { $telling ->
    [bridge] 过桥的人
   *[river] 船上
}
river-column-label = 决策
river-column-paid = 累计用时
river-column-moves = { river-cross }次数
river-column-cost = 用时
river-column-remainder = 右岸
river-states-illegal = 不安全，{ $why }
river-states-why-total = 每类成员在左岸的人数可以从 0 取到全部，船有两个位置，所以共有 { $product } = { $total } 个状态。右岸人数用总数一减就知道，不必另记。
river-states-why-legal = “允许”指两岸都安全，“可达”指能从起点一步步走到。两者不是一回事：比如船停在空无一人的岸边，就没有人能把它划过去。
river-states-why-order = 编号从 1 开始按顺序数遍所有状态：第一类成员变得最慢，船的位置变得最快。
river-rules-explained = 状态只记录决定下一步所必需的信息。右岸不用记，因为不在左岸的都在右岸。船上坐着谁也不用记，那属于“走法”：船一靠岸，船上的人就算在岸上。船的位置却不能省，它决定下一步谁能过河。状态的最后一个数记的就是它；教材里不写这个数时，靠{ river-cross }次数的奇偶来判断。
river-matrix-legend = 1 表示从这一行的状态{ river-cross }一次，能到这一列的状态。
river-matrix-tip = `matrix K` 数出从起点出发、恰好{ river-cross } K 次的走法。
river-matrix-explained = 状态按广度优先搜索发现的先后编号，所以起点是 1 号，而 1 都集中在对角线附近。矩阵是对称的，因为过了河的人总可以原样划回去。对角线全是 0，因为每次{ river-cross }船都会换一岸。
river-walks = 从起点到目标、恰好{ river-cross } { $power } 次的走法数：{ $count }
river-walks-explained = { river-cross } K 次走到某个状态，就是先用 K-1 次走到它的某个邻居，再渡一次。把这些情况加起来，正好就是乘以 A，所以 A^K 的第 r 行第 c 列，是从状态 r { river-cross } K 次走到状态 c 的走法数。这里的走法可以绕圈，甚至中途经过目标。使目标那一项大于 0 的最小的 K，就是最少{ river-cross }次数；那一项就是最短方案的个数。
river-solve-found = { $by ->
    [cost] 最快的方案用时 { $cost }{ river-unit }，共{ river-cross } { $moves } 次
   *[moves] 最短的方案需要{ river-cross } { $moves } 次
}。
river-why-cheapest = 一致代价搜索总是先取出到达代价最小的状态。取出目标时代价是 { $cost }，可见其他还没走完的路线都已花了至少这么多，再走下去只会更多。{ river-cross }次数最少则是另一个问题，见 `compare`。
river-why-guided = 搜索总是先取出“已用时间加剩余时间的下界”最小的状态。取出目标时用时是 { $cost }{ river-unit }，可见其他还没走完的路线都至少要用这么久。`astar { $heuristic }` 可以演示这个过程，`ucs` 不用估计也能得到同样的用时。{ river-cross }次数最少则是另一个问题，见 `compare`。
river-why-shortest-layers = 队列先进先出，所以搜完一层才会开始下一层。于是第 n 层恰好就是“最少{ river-cross } n 次才能到达”的全部状态。
river-no-plan-tip = `explain` 会说明每条出路为什么走不通，以及至少需要多大的船。
river-proof-illegal-start = 任何方案都要从这个状态开始，所以不论船有多大都无解。
river-proof-closed = 这 { $count } 个状态是封闭的：每种决策要么做不到，要么不安全，要么结果仍在集合内。
river-proof-illegal = 不安全的决策（哪一岸）
river-proof-way-out = { $action } { $places }
river-search-found = 找到目标。沿父状态倒推回去，共{ river-cross } { $moves } 次{ $by ->
        [cost] ，用时 { $cost }{ river-unit }
       *[moves] {""}
    }：
river-found-shortest = 倒过来读就是方案。次数不可能更少，否则目标早该出现在{ $fewer ->
        [0] 第 0 层
       *[other] 第 0 至 { $fewer } 层
    }。{ $by ->
        [cost] 但它未必用时最少：`ucs` 才按用时搜索。
       *[moves] {""}
    }
river-search-exhausted-why = 从 { $from } 能到达的每个状态，都已试遍所有决策：再也走不到新的状态，而它们都不是目标。
river-layer-idea = 广度优先搜索从起点出发，一圈一圈向外扩展。第 0 层是起点；第 1 层是{ river-cross }一次能到的新状态；第 2 层是从第 1 层再渡一次能到的新状态，依此类推。见过的状态不再加入，所以搜索一定会结束：要么遇到目标，要么某一层是空的。
river-layer = 第 { $depth } 层：从第 { $before } 层的 { $expanded } 个状态出发，试遍每种决策。
river-layer-tallied = 表中是决策的个数。`explain` 逐一列出这 { $count } 次尝试的结果。
river-layer-explained = 第 { $depth } 层的状态，是从第 { $before } 层{ river-cross }一次能到、而且之前各层都没出现过的状态。所以它们都能用 { $depth } 次{ river-cross }到达，而且不能更少。
river-layer-fates = 船所在的一岸人不够、没人会划船或者超重，决策就“做不到”；违反规则就“不安全”。其余的决策都到达允许状态：“已访问”的直接丢掉，因为已经有一条不比它长的路线；“新状态”要做上标记、记下父状态，等待扩展。
river-dfs-deeper = 第 { $step } 步：深入一层，按决策 { $action } 到达 { $state }。
river-dfs-plan = 这条路径是第 { $number } 个方案，{ river-cross } { $moves } 次{ $by ->
        [cost] ，用时 { $cost }{ river-unit }
       *[moves] {""}
    }：
river-dfs-explained = 每递归一次就多渡一次河，还没返回的那些调用，正好是从起点到这里的路径。只有路径上的状态不许再走。一次调用无路可走时就返回，它的状态又可以留给别的路径。因此这种搜索能找到全部无环方案，也因此会多次经过同一个状态。它总是先走第一种可行的决策，所以第一个方案未必最短。
river-ucs-explained = 一致代价搜索总是取出到达代价最小的状态，所以一个状态被取出时，不可能还有代价更小的路径。等待中的状态如果发现了代价更小的路径，就换一个父状态。每次{ river-cross }代价都是 1 时，它取状态的顺序和广度优先搜索完全一样。
river-predict-way = 从 { $from } 出发，载{ $action }
river-compare-cost = 次数最少不等于用时最少：`bfs` 的方案{ river-cross } { $moves } 次，用时 { $cost }{ river-unit }；`ucs` 的方案用时只有 { $least }{ river-unit }。
river-compare-dfs-longer = `dfs` 找到的方案要{ river-cross } { $found } 次，其实 { $fewest } 次就够。
river-compare-dfs-lucky = 这道题上 `dfs` 的次数也是最少的，但它不保证如此：试试 `new 3 3 3`。
river-solutions = 最优方案共有 { $count } 个，{ $by ->
        [cost] 用时都是 { $cost }{ river-unit }
       *[moves] 都要{ river-cross } { $cost } 次
    }。
river-solutions-many = 最优方案{ $by ->
        [cost] 用时 { $cost }{ river-unit }
       *[moves] 要{ river-cross } { $cost } 次
    }，方案数有 { $digits } 位：{ $count }
river-solutions-of-length = { river-cross } { $length } 次的 { $count } 个
river-solutions-simple-explained = 任何方案都可以多划一个来回而变长，所以方案有无穷多个。不重复经过任何状态的方案则是有限的，回溯法按表中的顺序把每个恰好找到一次。`dfs` 可以演示这个过程。
river-plan-size = { river-cross } { $moves } 次{ $by ->
        [cost] ，用时 { $cost }{ river-unit }
       *[moves] {""}
    }
river-graph-summary = 可达状态 { $states } 个，分为 { $layers } 层，由 { $edges } 条边相连。
river-graph-onward = 决策 -> 下一层的状态
river-graph-edge-legend = 每条线是一次{ river-cross }，线上标着决策，两个方向都能走。
river-graph-crowded = 图上写不下所有决策。每条线的决策就是它两端状态之差。
river-graph-undrawable = 状态图太大，画成图片会看不清（最多画 { $states } 个可达状态、{ $edges } 条边）。`export 文件.dot graph` 或 `export 文件.csv graph` 可以完整导出。
river-graph-too-large = 状态图太大，无法列出：上限是 { $states } 个允许状态、{ $edges } 条边。`bfs all` 可以给出每层的大小，`states` 可以统计状态数。
river-graph-explained = 每个允许状态是一个结点，每次可行的{ river-cross }是一条边。同一船成员总能原路划回，所以边没有方向。一个方案就是从起点到终点的一条路径。单独列出的那些状态虽然不违反规则，却没有路径可以到达。
river-graph-explained-layers = 第 n 层是恰好需要 n 次{ river-cross }才能到达的状态，按广度优先搜索发现它们的顺序排列。每次{ river-cross }船都要换岸，所以每条边连接的总是相邻的两层。
river-export-route = { $source ->
        [walk] 你的走法
        [history] 你的走法
       *[other] `{ $source }` 给出的方案
    }，共{ river-cross } { $moves } 次
river-export-plan-heading = 共{ river-cross } { $moves } 次{ $by ->
        [cost] ，用时 { $cost }{ river-unit }
       *[other] {""}
    }。
river-matlab-edges = 一次{ river-cross }相连的两个状态在 states 中的行号。
river-matlab-matrix = 邻接矩阵：一次{ river-cross }能从 states(i,:) 到 states(j,:) 时，A(i,j) 为 1。
river-matlab-power = { river-cross }次数。
river-matlab-raised = Ak(i,j) 是恰好{ river-cross } k 次的走法数。超过 flintmax 的数会有舍入误差。
river-matlab-walks = 从起点到终点、恰好{ river-cross } k 次的走法数。
river-replay-too-long = 这次搜索太长，无法做成回放：上限是 { $frames } 帧、{ $tries } 次决策尝试。请把数字改小，或者把 `bfs all` 的表格导出成 .csv。

# The river's own messages.

task-between = 共有{ $everyone }，小船有 { $seats } 个座位。从 { $start } 出发，到达目标：{ $goal }
everyone-across = 全部安全过河！
clue-side = { $side ->
        [last] 就快成功了。
        [left] 想一想：谁会留在岸上？过去以后谁把船划回来？
       *[right] 总得有人把船划回去。左岸需要谁？
    }
clue-size = 有一种最好的走法，要占 { $size } 个座位。
river-column-illegal = 不安全
river-column-edge = 船上
fault-end-unsafe = `{ $key }` 不是允许状态（{ $why }）。请选一个两岸都安全的状态。
fault-end-shape = `{ $key }` 要依次写出左岸各类成员的数量，再写船的位置（1 或 0），最大是 `{ $key } = { $most }`。
river-cross = { $telling ->
    [bridge] 过桥
   *[river] 渡河
}
river-unit = { $telling ->
    [bridge] {" "}分钟
   *[river] {""}
}
