solve-found = { $by ->
        [cost] 最优方案的代价是 { $cost }，共 { $moves } 步
       *[moves] 最短的方案需要 { $moves } 步
    }。
solve-effort = { $search ->
        [astar] A*（`astar { $heuristic }`）
        [ucs] 一致代价
       *[bfs] 广度优先
    }搜索共从队列中取出 { $expanded } 个状态。
why-cheapest = 一致代价搜索总是先取出到达代价最小的状态。取出目标时代价是 { $cost }，可见其他还没走完的路线都已花了至少这么多，再走下去只会更多。步数最少则是另一个问题，见 `compare`。
why-shortest-layers = 队列先进先出，所以搜完一层才会开始下一层。于是第 n 层恰好就是“最少走 n 步才能到达”的全部状态。
why-shortest-goal = 目标第一次出现在第 { $moves } 层。假如有更短的方案，目标就该出现在{ $fewer ->
        [0] 第 0 层，可那一层只有起点
       *[other] 第 0 至 { $fewer } 层里，可是这些层里都没有它
    }。
why-shortest-parents = 每个状态都记着上一层里的父状态。从目标沿父状态走回起点，再把顺序倒过来，就是方案。
no-plan = 无解。
no-plan-closed = 搜索走遍了全部 { $count } 个可达状态，其中没有目标。
no-plan-tip = `explain` 会说明为什么走不出这些状态。
proof-illegal-start = 任何方案都要从这个状态开始，所以无解。
proof-closed = 这 { $count } 个状态是封闭的：每个动作要么不可行，要么结果仍在集合内。
proof-inside = 仍在其中
proof-impossible = 做不到
proof-illegal = 违反规则的动作
proof-conclusion = 起点在其中，目标 { $goal } 不在，所以无论走多少步都到不了。
proof-boat = 船至少要有 { $seats } 个座位才有解，那时需要渡河 { $moves } 次。
proof-no-boat = 增加座位也没有用，哪怕人人有座。
proof-boat-unknown = 更大的船超出了搜索的上限，因此不知道至少需要几个座位。

# Any search on show

search-none = 现在没有正在演示的搜索。可以用 `bfs`、`dfs`、`ucs` 或 `astar` 开始一个；撤销自己走的步骤请用 `undo`。
search-over = 这次搜索已经结束。`{ $search } reset` 重新开始，`back` 后退。
search-at-beginning = 搜索还在起点，不能再后退了。
search-illegal-here = 在植入的错误下，{ $state } 被当成不允许的状态，无法从这里开始搜索。`bug off` 可以去掉错误。
search-began-at-goal = 搜索的起点就是目标，一步也不用走。
search-found = 找到目标。沿父状态倒推回去，共 { $moves } 步{ $by ->
        [cost] ，代价 { $cost }
       *[moves] {""}
    }：
found-shortest = 倒过来读就是方案。步数不可能更少，否则目标早该出现在{ $fewer ->
        [0] 第 0 层
       *[other] 第 0 至 { $fewer } 层
    }。{ $by ->
        [cost] 但它的代价未必最小：`ucs` 才按代价搜索。
       *[moves] {""}
    }
found-cheapest = 倒过来读就是最优方案：前沿中其余状态的代价都不小于它。
found-admissible = 倒过来读就是最优方案：`{ $name }` 从不高估，所以还在等待的状态都不可能带来更好的方案。
found-inadmissible = 倒过来读就是方案，是否最优则取决于 `{ $name }`。见 `astar check` 和 `explain`。
search-exhausted = 没有待扩展的状态了，所以无解。
search-exhausted-why = 从 { $from } 能到达的每个状态，都已试遍所有动作：再也走不到新的状态，而它们都不是目标。
fate = { $fate ->
        [new] 新状态
        [queued] 入队
        [seen] 已访问
        [untried] 未尝试
        [on_path] 已在路径上
        [followed] 已经试过
       *[open] 还没试
    }
code = { $line ->
        [begin] 起点入队，标记起点
        [begin-unmarked] 起点入队
        [while] 只要队列不空：
        [take] s = 取出队首
        [goal] 若 s 是目标：结束
        [each] 对 s 的每个后继 t：
        [unmarked] 若 t 没有标记：
        [people-unmarked] 若 t 的人数没有标记：
        [mark] 标记 t
        [mark-people] 标记 t 的人数
        [mark-late] 标记 s
        [add] 父(t) = s，t 入队
        [visit] 访问(s)：
        [push] 把 s 加入路径
        [record] 若 s 是目标：记下方案
        [else-each] 否则对每个后继 t：
        [off-path] 若 t 不在路径上：
        [recurse] 访问(t)
        [pop] 把 s 移出路径
        [begin-cost] 起点加入前沿，g = 0
        [while-frontier] 只要还有待扩展的状态：
        [take-least] s = 取出 f 最小的
        [cheaper] 若 g(s) + 代价 < g(t)：
        [relax] g(t) = g(s) + 代价
        [add-frontier] 父(t) = s，t 加入前沿
        [take-least-g] s = 取出 g 最小的
        [take-least-h] s = 取出 h 最小的
        [begin-stack] 起点入栈
        [begin-stack-marked] 起点入栈，标记起点
        [while-stack] 只要栈不空：
        [take-top] s = 取出栈顶
        [add-stack] 父(t) = s，t 入栈
        [close] 把 s 放入 CLOSED 表
        [open-cheaper] 若 t 未扩展且这样更便宜：
        [skip] 若 s 已扩展过：丢弃
        [skip-unless-cheaper] 若已扩展且不更便宜：丢弃
        [goal-early] 若 t 是目标：结束
        [each-limit] 限制依次取 0, 1, 2, ...：
        [visit-start] 访问(起点)
        [stop-uncut] 若没有发生截断：无解
        [cut-off] 若已到限制：截断
        [begin-both] 两个前沿：起点；目标
        [while-apart] 只要还可能有更好的相遇：
        [take-nearer] s = 两边 g 最小的
        [each-either] 对该方向的每个后继 t：
        [note-meeting] 若两边都有 t：记下
        [join] 在最好的相遇点接起来
       *[fail] 无解
    }

# Breadth-first search by layers

layer-first = 第 0 层：搜索从 { $state } 开始。
layer-first-frontier = 它已标记为访问过。等待扩展的状态合称“前沿”，现在前沿里只有它。
layer-idea = 广度优先搜索从起点出发，一圈一圈向外扩展。第 0 层是起点；第 1 层是走一步能到的新状态；第 2 层是从第 1 层再走一步能到的新状态，依此类推。见过的状态不再加入，所以搜索一定会结束：要么遇到目标，要么某一层是空的。
layer = 第 { $depth } 层：从第 { $before } 层的 { $expanded } 个状态出发，试遍每个动作。
layer-tallied = 表中是动作的个数。`explain` 逐一列出这 { $count } 次尝试的结果。
layer-frontier = 本层 { $count } 个状态及其父状态：{ $states }
layer-tip = `bfs` { $keys ->
        [enter] 或回车
       *[none] {""}
    }看下一层；也可以先用 `predict 状态` 猜一猜。
layer-explained = 第 { $depth } 层的状态，是从第 { $before } 层走一步能到、而且之前各层都没出现过的状态。所以它们都能用 { $depth } 步到达，而且不能更少。
layer-fates = 可行的动作都会到达一个状态：“已访问”的直接丢掉，因为已经有一条步数不比它多的路线；“新状态”要做上标记、记下父状态，等待扩展。
layers-all-skipping = 广度优先搜索的全过程：出队 { $taken } 次，其中 { $skipped } 次因重复而跳过。
layers-all = 广度优先搜索的全过程：共取出 { $expanded } 个状态。

# Breadth-first search by steps

step-none = 第 0 步：队列里只有 { $state }。
step-goal = 第 { $step } 步：{ $state } 出队，它就是目标。
step-expanded = 第 { $step } 步：{ $state } 出队，{ $added ->
        [0] 没有状态入队
       *[other] { $added } 个状态入队
    }。
step-queue = 队列（{ $count }）：{ $states }
step-marked = 已标记（{ $count }）：{ $states }
step-parents = 最新的父状态：{ $states }
step-tip = `{ $search }` { $keys ->
        [enter] 或回车
       *[none] {""}
    }走下一步，`back` 后退。
step-explained = 搜索要记三样东西。队列存放已发现、还没扩展的状态，先进先出，所以近的总排在远的前面。标记记录哪些状态入过队，保证谁也不会入队两次。父状态记录每个状态是从哪里发现的，最后才能从目标倒推出方案。

# Depth-first search

dfs-first = 深度优先搜索从 { $state } 开始。
dfs-deeper = 第 { $step } 步：深入一层，到达 { $state }。
dfs-dead-end = 第 { $step } 步：{ $left } 是死路，退回 { $state }。
dfs-back = 第 { $step } 步：{ $left } 的走法都试完了，退回 { $state }。
dfs-past-goal = 第 { $step } 步：从目标 { $left } 退回 { $state }，继续找别的方案。
dfs-stack = 路径，即栈（{ $count }）：{ $states }
dfs-so-far = 已找到的方案：{ $count }
dfs-plan = 这条路径是第 { $number } 个方案，共 { $moves } 步{ $by ->
        [cost] ，代价 { $cost }
       *[moves] {""}
    }：
dfs-no-promise = 深度优先搜索不保证它是最优的。
dfs-tip = `dfs` { $keys ->
        [enter] 或回车
       *[none] {""}
    }走下一步，`dfs next` 直接找下一个方案，`back` 后退。
dfs-finished = 第 { $step } 步：栈空了，一共递归调用 { $calls } 次。
dfs-all = 所有不重复状态的路径都已走遍，其中 { $count } 条到达目标。
dfs-all-tip = `solutions simple` 列出从起点出发的全部无环方案。
dfs-none = 所有不重复状态的路径都已走遍，没有一条到达目标。带绕路的方案去掉绕路后仍是方案，所以那样的方案也不存在。
dfs-explained = 每递归一次就多走一步，还没返回的那些调用，正好是从起点到这里的路径。只有路径上的状态不许再走。一次调用无路可走时就返回，它的状态又可以留给别的路径。因此这种搜索能找到全部无环方案，也因此会多次经过同一个状态。它总是先走第一个可行的动作，所以第一个方案未必最短。

# Uniform-cost search and A*

best-first-g = g：已经付出的代价
best-first-h = h 是对剩余代价的估计：{ $meaning }
best-first-taken = 刚取出的状态：f = { $g } + { $h } = { $f }
ucs-explained = 一致代价搜索总是取出到达代价最小的状态，所以一个状态被取出时，不可能还有代价更小的路径。等待中的状态如果发现了代价更小的路径，就换一个父状态。每一步的代价都是 1 时，它取状态的顺序和广度优先搜索完全一样。
astar-explained = A* 总是取出 f = g + h 最小的状态，即已付代价加上对剩余代价的估计。如果 h 从不超过实际代价（称为“可采纳”），f 就不会超过经过该状态的最优方案的代价，于是目标被取出时，不可能还有更好的方案。估计一旦偏高，最优方案上的状态就可能被压在后面，让较差的方案抢先到达。
heuristic-zero = 恒为 0，所以只看 g
heuristic-people = 左岸的人还够装几船
heuristic-trips = { $by ->
        [cost] 假如慢的都能同行，其余几趟都由最快的走，还要多少时间
       *[moves] 只考虑座位数，至少还要渡河几次
    }
heuristic-slowest = 左岸最慢者的用时
heuristic-returns = 在 `trips` 之上，再算上最快的人不在对岸、只好由别人返回而多花的时间
heuristic-double = 启发函数 `trips` 的两倍
audit = 启发函数 `{ $name }`：{ $meaning }。
audit-no-plan = 从任何可达状态都到不了目标，也就谈不上高估。
audit-passed = 在全部 { $count } 个可达状态上，它都没有超过实际代价，所以在这道题上是可采纳的。
audit-failed = 在 { $total } 个可达状态中，它有 { $count } 个高估了，所以不可采纳。
audit-consequence = 用它的 A* 也许仍能找到最优方案，但没有保证。

# Predicting a layer

predict-needs-bfs = `predict` 猜的是广度优先搜索的下一层。请先输入 `bfs`。
predict-over = 搜索已经没有下一层了。`back` 可以后退，`bfs reset` 重新开始。
predict-needs-states = 请写出你认为下一层会有的状态，写法如 { $example }。
predict-correct = 完全正确：第 { $depth } 层{ $count ->
        [0] 是空的
       *[other] 正是这 { $count } 个状态
    }。
predict-score = 第 { $depth } 层：猜对 { $right } 个，猜错 { $wrong } 个，漏掉 { $missed } 个。
predict-right = 猜对
predict-wrong = 猜错
predict-missed = 漏掉
predict-way = 从 { $from } 出发：{ $action }
predict-seen = 已经在第 { $depth } 层访问过
predict-boat = 再渡一次河，船应该在{ $bank }
predict-against-boat = 船在{ $bank }，而这需要有人反方向过河
predict-passed-over = 走一步确实能到，但这个搜索把它当成了已访问的状态
predict-out-of-reach = 从最接近的 { $from } 出发，决策得是 { $load }。{ $why }
predict-tip = 搜索还没有前进。输入 `bfs` 继续。
predict-again = 搜索还没有前进：可以再 `predict` 一次，或用 `bfs` 看这一层。

# Comparing

compare = 各种搜索从 { $state } 出发，找到第一个方案时的情况：
compare-best = 最优
compare-worse = 不是最优
compare-none = 无解
compare-limit = 超过上限
compare-cost = 步数最少不等于代价最小：`bfs` 的方案走 { $moves } 步，代价 { $cost }；`ucs` 的方案代价只有 { $least }。
compare-dfs-longer = `dfs` 找到的方案要走 { $found } 步，其实 { $fewest } 步就够。
compare-dfs-lucky = 这道题上 `dfs` 的步数也是最少的，但它不保证如此。
compare-astar = 用启发函数 `{ $name }` 时，A* 扩展 { $guided } 个状态；不用则是 { $blind } 个。
compare-stopped = 超过上限的搜索不能说明有解还是无解。单独运行它，可以看到是哪个上限。
compare-explained = “扩展状态数”是搜索取出的状态个数，代表耗时。“生成”是产生的后继个数，含被丢弃的重复状态。“最多待扩展”是同时等待的状态最多有几个；`dfs`、`dls`、`ids` 只记当前路径，这一列就是最长的路径。`bfs` 和 `ids` 保证步数最少；`ucs` 和 `bidirectional` 保证代价最小，`astar` 在启发函数从不高估时也一样；其余的只保证找到某个方案。`set` 可以修改约定，这些数字也会随之改变。

# All the plans

column-plan-number = 方案 { $number }
solutions = 最优方案共有 { $count } 个，{ $by ->
        [cost] 代价都是 { $cost }
       *[moves] 都要走 { $cost } 步
    }。
solutions-many = 最优方案{ $by ->
        [cost] 的代价是 { $cost }
       *[moves] 要走 { $cost } 步
    }，方案数有 { $digits } 位：{ $count }
solutions-star = 带 * 之处与方案 { $number } 不同。
solutions-next = 以上是第 { $first } 至 { $last } 个方案。`{ $command } page { $page }` 看下一页。
solutions-no-page = 没有第 { $page } 页，最后一页是第 { $last } 页。
solutions-explained = 数方案不必把它们列出来。目标本身算 1 种走法；其他状态的走法数，等于最优方案可以接着走的那些后继的走法数之和。这样从目标加回起点，只要把状态过一遍，方案再多也一样快。
solutions-simple = 不重复状态的方案共有 { $count } 个：{ $lengths }。
solutions-of-length = { $length } 步的 { $count } 个
solutions-too-many = 路径太多，回溯到递归 { $most } 次的上限时停下了。`solutions` 不用列举就能数出最优方案；`dfs next` 可以一个一个地找无环方案。
solutions-simple-explained = 只要能绕圈，方案就可以任意变长。不重复经过任何状态的方案则是有限的，回溯法按表中的顺序把每个恰好找到一次。`dfs` 可以演示这个过程。
why-guided = 搜索总是先取出“已付代价加剩余代价的下界”最小的状态。取出目标时代价是 { $cost }，可见其他还没走完的路线都至少要花这么多。`astar { $heuristic }` 可以演示这个过程，`ucs` 不用启发函数也能得到同样的代价。
solutions-too-many-to-list = 方案太多，无法全部写出：上限是 { $plans } 个方案、合计 { $states } 个状态。可以先 `solve`，再用 `export 文件 plan` 导出一个。
why-shortest-others = 同样短的方案可能不止一个，`solutions` 可以数出来。
proof-way-out = { $action }

proof-no-goal = 起点在其中，目标都不在，所以无论走多少步都到不了。
predict-no-move = 从上一层的任何状态走一步都到不了
