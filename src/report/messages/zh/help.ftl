help-group = { $group ->
    [play] 动手
    [model] 模型
    [search] 搜索
    [analyse] 分析
    [keep] 带走
   *[other] 其他
}
column-command = 命令
column-does = 作用
help-start = 可以从这些开始：
help-try-move = `moves`     列出现在的所有走法，再用 `move` 渡河
help-try-explain = `explain`   详细讲解刚才的结果
help-try-states = `states`    允许状态表
help-try-bfs = `bfs`       广度优先搜索，每按一次回车前进一层
help-try-lesson = `lesson`    跟着课程一步步学
help-footer = `help bfs` 详解一条命令，`help all` 逐条简介，`help terms` 解释术语。Tab 补全，`;` 分隔命令，Ctrl-C 中止搜索，Ctrl-D 退出。
help-examples = 例子：
help-aliases = 也可以写作：{ $aliases }。
more-nothing = 没有下一页了。
lang-now = 当前语言是中文。`lang en` for English。
goodbye = 再见。

help-show = 画出当前的局面。
help-show-more = 过河问题中，图下方的状态依次是左岸的人数和船的位置（1 为左岸，0 为右岸）。其他题目的状态是什么意思，见 `rules`。
help-move = 走一步：渡河、倒水，或沿一条边前进。
help-move-more = 过河问题：依次写出各类成员的人数，或者写名字和人数。倒水问题用 `fill 1`、`empty 2`、`pour 1 2`；图则写出要去的结点。`move` 可以省略。走不通时局面不变，并会说明原因。
help-moves = 逐一判断当前的每种走法。
help-moves-more = 只说哪些可行，不说哪些更好。超过一页时，可行的排在前面。
help-undo = 撤销上一次渡河，或最近 N 次。
help-undo-more = `redo` 可以重做。`undo puzzle` 找回被 `new`、`load` 或 `lesson` 替换掉的题目和走法。要让搜索后退，请用 `back`。
help-redo = 重做被撤销的一次渡河，或 N 次。
help-redo-more = 走了新的一步之后，被撤销的步骤就不能再重做。
help-reset = 回到起点。
help-reset-more = 题目和正在演示的搜索不受影响；`redo` 可以恢复刚才的走法。
help-history = 列出你走过的每一步。
help-history-more = `save` 可以存成文件，`check` 可以评判。
help-explain = 详细讲解刚才的结果。
help-explain-more = 渡河之后，它把数字代入规则；搜索之后，它说明结论为什么成立。加上 `state` 或 `move`，可以询问任意状态或决策，不会改变局面。
help-hint = 给一点提示，每问一次更具体一些。
help-hint-more = 第一次只点一下思路，第二次告诉你还有多远并多给一条线索，第三次给出当前最好的走法。
help-new = 用任意的商人数、随从数和座位数开始新题。
help-new-more = 当前的题目和走法会被替换，`undo puzzle` 可以找回。`puzzles` 列出其他过河问题。
help-rules = 写出模型：状态、安全条件和转移。
help-rules-more = 商人过河问题会同时给出三元组 (i,j,k) 和教材常用的二元组 (x,y) 两种写法。
help-states = 列出允许状态表。
help-states-more = 每个状态附有编号和能否从起点到达，过河问题还有右岸人数。`states all` 连不允许的状态一起列出，并说明原因。
help-solve = 直接给出最优方案，或证明无解。
help-solve-more = “最优”指步数最少；各步的用时或代价不同时，则指总代价最小。它从起点搜索，不影响你自己的走法。
help-save = 把题目和你的走法存成脚本。
help-save-more = `run 文件` 可以恢复。文件已存在时，加上 `overwrite` 才会覆盖。文件名里有空格时请加双引号。
help-run = 运行文件里的命令。
help-run-more = 命令之间用 `;` 或换行分隔，`#` 之后是注释。遇到无法执行的命令时，脚本会停止。
help-more = 显示长表格的下一页。
help-more-more = `export 文件.csv` 和 `--json` 给出的是完整的表格。
help-lang = 在中文和英文之间切换。
help-lang-more = 不论界面是哪种语言，中英文的命令和名字都可以用。
help-help = 列出命令，或解释一条命令、一个术语。
help-help-more = `help all` 逐条简介命令，`help terms` 列出术语。
help-quit = 退出。
help-quit-more = 也可以按 Ctrl-D。下次启动后，`resume` 可以找回走法和课程进度。
help-bfs = 一层一层地演示广度优先搜索。
help-bfs-more = 第一次显示第 0 层，之后每输入一次（或直接回车）前进一层。加数字 N 前进 N 层，`all` 搜索到底，`reset` 重新开始，`here` 从你当前的局面开始。搜索不会改动你自己的走法。
help-dfs = 一步一步地演示递归回溯（深度优先搜索）。
help-dfs-more = 每一步深入一层或退回一层，走 N 步时遇到方案就停。`next` 找下一个方案，`all` 走遍所有无环方案。`dfs closed` 是另一种写法：用栈和 CLOSED 表，每个状态至多扩展一次。
help-ucs = 一步一步地演示一致代价搜索。
help-ucs-more = 它总是扩展到达代价最小的状态，所以在要计时的题目里能找到用时最少的方案。
help-astar = 演示 A* 搜索，显示每个状态的 g、h 和 f。
help-astar-more = 启发函数可以写名字，也可以写引号里的公式。过河问题有 `trips`（默认，剩余代价的下界）、`people`（左岸的人够装几船）、`double`（`trips` 的两倍），计时的题还有 `slowest` 和 `returns`（比 `trips` 更紧的下界）；倒水问题有 `wrong`；图有题目给出的 `h`；每道题都有 `zero`。公式里可以用这些名字、状态中的各个数、+ - * / ^ 以及 min、max、abs、ceil、floor。过河问题中的数是各类成员在左岸的数量、`b`（船在左岸为 1）和 `seats`；倒水问题中是 `a`、`b` 等。`check` 检查它是否可采纳、是否一致。
help-step = 对照伪代码，只扩展一个状态。
help-step-more = 显示队列或栈、访问标记和父状态。它接着当前演示的搜索往下走；没有的话，就开始一次广度优先搜索。
help-back = 让搜索后退一步或一层。
help-back-more = 在 `bfs` 之后按层后退，其余情况按步后退。撤销自己走的步骤请用 `undo`。
help-predict = 猜一猜广度优先搜索的下一层。
help-predict-more = 它会指出漏掉的状态，并说明猜错的为什么错。每个状态加上括号时，可以不写船的位置。`none` 表示猜下一层是空的。搜索不会因此前进。
help-compare = 运行每一种搜索，列表比较。
help-compare-more = 列出每种搜索的方案长度、扩展和生成的状态数、前沿的最大规模。`here` 从你当前的位置开始。写上几个启发函数，则分别用它们运行 A*，并指出哪个占优。
help-solutions = 数出最优方案的个数，并逐页列出。
help-solutions-more = 方案数再大也是精确值。方案并排列出，每次一页，不同之处有标记。加上 `simple`，则列出所有不重复状态的方案，不论长短。
help-matrix = 列出邻接矩阵，或用它的幂来数走法。
help-matrix-more = 每个可达状态占一行一列。`matrix K` 给出 K 次幂中起点所在的一行，即恰好渡河 K 次的走法数（允许绕圈）。
help-sweep = 改变人数和座位数，把答案列成表。
help-sweep-more = 每一项是最少渡河次数和最优方案数。范围写作 `4-6`；只写一个数，表示从 1 到这个数。
help-bug = 植入一个常见错误，看看会怎样。
help-bug-more = 只输入 `bug` 会列出所有错误。植入之后，`states`、`bfs`、`step` 和 `solve` 会表现出它的症状，`explain` 则指出与正确程序的差别。`bug mystery` 随机植入一个而不告诉你名称，再用 `bug guess 名称` 检验诊断。
help-terms-title = `help` 也能解释下列术语，如 `help 启发函数`：
term-example = 试一试：`{ $commands }`
term = { $term ->
    [state] 状态空间
    [legal] 允许状态
    [reachable] 可达
    [action] 决策
    [transition] 状态转移律
    [multistep-decision] 多步决策
    [lattice] 图解法
    [expand] 扩展
    [frontier] 前沿
    [closed-set] 闭集
    [tree-search] 树搜索
    [branching-factor] 分支因子
    [complete] 完备性
    [optimal] 最优性
    [heuristic] 启发函数
    [admissible] 可采纳性
    [consistent] 一致性
    [dominates] 占优
   *[relaxed-problem] 松弛问题
}
term-meaning = { $term ->
    [state] 状态记下决定以后怎么走的全部信息，与之前怎么走无关。所有状态连同它们之间的转移构成一个图，叫状态空间。
    [legal] 不违反任何规则的状态叫允许状态，也叫合法状态，它们组成允许状态集合 ⟦S⟧。允许状态不一定可达。
    [reachable] 从起点经过若干步能走到的状态叫可达状态。问题无解，就是说目标不可达。
    [action] 决策使一个状态变成另一个状态，人工智能里叫动作。在过河问题里，它就是这一次由谁上船；船载得了的决策组成允许决策集合 ⟦D⟧。
    [transition] 状态转移律说明一个决策把状态变成什么，得到的状态叫后继。商人过河的转移律是 ⟦s_(k+1) = s_k + (-1)^k d_k⟧。
    [multistep-decision] 多步决策问题要求一串决策 ⟦d_1, d_2, ..., d_n⟧，使状态按转移律从起点到达目标，途中只经过允许状态。
    [lattice] 图解法把状态画成格点 ⟦(x,y)⟧，方案就是只经过允许格点的一条路径。它适用于只有两类成员的题目。
    [expand] 扩展一个状态，就是把它从前沿取出，求出它的后继；求出一个后继叫生成。目标算不算被扩展，各教材说法不一。
    [frontier] 已经生成、还没扩展的状态合称前沿，也叫边界或 OPEN 表。各种搜索的主要区别，就在于下一个取谁：最早的、最新的，还是代价最小的。
    [closed-set] 已经扩展过的状态组成闭集，也叫 CLOSED 表，用来避免重复扩展。也可以改在状态进入前沿时做访问标记。无论哪种做法，都要先查再用，才能挡住重复。
    [tree-search] 树搜索不记录见过的状态，把每条路径都当成新的，因此可能永不结束。图搜索丢掉重复的状态，代价是必须记住它们。
    [branching-factor] 分支因子 ⟦b⟧ 是一个状态最多有几个后继。深度为 ⟦d⟧ 的搜索树最多有 ⟦b^d⟧ 个叶结点。
    [complete] 只要有解就一定能找到，这样的搜索是完备的。广度优先搜索是完备的；深度优先搜索如果不查重复，就可能一直绕圈。
    [optimal] 方案的代价是各步代价之和。总能给出代价最小的方案，这样的搜索是最优的。一致代价搜索是最优的；各步代价相同时，广度优先搜索也是。
    [heuristic] 启发函数 ⟦h(s)⟧ 估计从状态 ⟦s⟧ 到目标的最小代价。贪婪搜索扩展 ⟦h⟧ 最小的状态；A* 扩展 ⟦f = g + h⟧ 最小的状态，其中 ⟦g⟧ 是已付出的代价。
    [admissible] 从不高估的启发函数是可采纳的。这时 A* 是最优的，前提是发现代价更小的路径时，允许重新扩展该状态。如果用闭集而不重新扩展，启发函数还必须满足一致性。
    [consistent] 如果启发函数在目标处为 0，并且对每个从 ⟦s⟧ 到 ⟦t⟧、代价为 ⟦c⟧ 的动作都有 ⟦h(s) <= c + h(t)⟧，它就是一致的。这时它也可采纳，⟦f⟧ 沿路径不减，A* 不必重新扩展任何状态。
    [dominates] 一个启发函数在每个状态上都不小于另一个，就说它占优。两者都一致时，撇开并列的情形，A* 用占优的那个不会扩展更多状态。
   *[relaxed-problem] 去掉一些规则，得到的就是松弛问题。原问题的方案在其中都可行，所以它的最小代价是原问题的启发函数，既可采纳又一致。
}
help-misspelt = 没有关于“{ $typed }”的帮助，是想输入 `help { $meant }` 吗？
