## The scene

scene-description = 左岸：{ $left }。右岸：{ $right }。船在{ $boat }。
picture-boat = 船
picture-danger = { $place ->
        [boat] 船上不安全
       *[other] 不安全
    }：{ $danger }

## Any picture

picture-heading = { $title }（{ $counts }，船载 { $seats }）
picture-start = 起点
picture-goal = 终点
picture-bug = 这是带着故意植入的错误“{ $name }”得到的。

## The lattice

help-grid = 画出允许状态的格点，以及你已走过的路线。
help-grid-more = 点 (x,y) 是左岸两类成员的数目。点上的数字表示你在第几次渡河之后到达那里。只适用于不超过两类成员的题目；`graph` 则没有这个限制。
help-plot = 画出教材上的格点图，标上你的走法或一个最优方案。
help-plot-more = 图中每次渡河是一段带编号的弧：去程为实线，回程为虚线。终端里显示的是文字版；`export 文件.svg` 保存图片，`export 文件.tex` 写成 TikZ。
grid-tip = `plot` 画的是同一张格点图，可以存成图片。
plot-tip = `export 格点图.svg` 保存带弧线的图片，改用 `.tex` 则得到 TikZ。
lattice-summary = { $points } 个格点中有 { $allowed } 个是允许状态。
lattice-walk = { $crossings ->
        [0] 你还在起点。
       *[other] 你已渡河 { $crossings } 次。
    }
lattice-best = { $by ->
        [time] 最优方案用时 { $cost }。
       *[other] 最优方案渡河 { $cost } 次。
    }
lattice-no-plan = 此题无解，没有方案可画；`solve` 会说明原因。
lattice-title = { $crossings ->
        [0] { $puzzle }：允许状态
       *[other] { $puzzle }：渡河 { $crossings } 次
    }
lattice-description = 格点图。{ $title }
lattice-axis = { $letter }：左岸的{ $who }数
lattice-allowed = 允许状态 { $count } 个
lattice-barred = 不安全 { $count } 个
lattice-out = 去程
lattice-back = 回程
lattice-key = { $crossings ->
        [0] o 允许   . 不安全   [0] 起点
       *[other] o 允许   . 不安全   N 第 N 次渡河后的位置   [ ] 最后的位置
    }
lattice-key-again = + 之前也到过
lattice-key-star = * 到过
lattice-key-end = @ 最后的位置
lattice-crowded = 图上位置不够，略去了部分步骤编号。
lattice-kinds = 格点图的每条坐标轴对应一类成员，最多只能画两类，而这道题有 { $kinds } 类。可以改用 `graph` 画状态图。
lattice-too-large = 某一类成员有 { $count } 个，格点图会密得看不清（上限是 { $most }）。`graph` 可以逐层列出状态，`history` 或 `solve` 可以列出每次渡河。
lattice-too-tangled = 这条路线有 { $most } 种以上不同的渡法，画成弧线会分不清。`export 文件.csv walk` 可以列出每一步。
lattice-stray = 状态 { $state } 不在这道题的格点上。
lattice-explained = 每个点表示左岸的成员数，两岸都安全的点才是允许状态。任务是从右上角走到原点，每一步都要落在允许的点上。图中没有画船的位置：渡河偶数次之后船在左岸，所以每个点对应两个状态。
lattice-explained-moves = 第奇数次渡河把成员带走，所以向左、向下移动；第偶数次把成员带回，所以向右、向上移动。沿着格线数，船上有几个成员就移动几格。

## The state graph

help-graph = 按 BFS 的层次画出状态图。
help-graph-more = 图中标出所有最优方案；正在演示搜索时，改为标出已访问、前沿和未发现的状态。`graph best` 总是标最优方案，`graph walk` 标你自己的走法，`graph none` 什么都不标。`export 文件.svg` 保存图片，`export 文件.dot` 写成 Graphviz 格式。
graph-tip = `export 状态图.svg` 保存图片{ $shows ->
        [search] ；`graph best` 标出最优方案。
       *[other] ，改用 `.dot` 则得到 Graphviz 格式。
    }
graph-summary = 可达状态 { $states } 个，分为 { $layers } 层，由 { $edges } 条边相连。
graph-title = { $puzzle }：状态图
graph-description = { $title }。可达状态 { $states } 个，分为 { $layers } 层。
graph-layer = 层
graph-layer-number = 第 { $depth } 层
graph-onward = 载法 -> 下一层的状态
graph-progress = 搜索进度
graph-reachable = 可达
graph-unreachable = 不可达
graph-on-best = 在最优方案上
graph-on-plan = 在路线上
graph-search = { $mark ->
        [visited] 已访问
        [frontier] 前沿
       *[other] 未发现
    }
graph-stack = { $mark ->
        [visited] 在栈中
        [frontier] 栈顶
       *[other] 不在栈中
    }
graph-key-best = * 和 => 标出最优方案。
graph-key-path = => 标出路线。
graph-apart = 合法但不可达：{ $states }
graph-fenced = 合法但不可达：{ $count } 个状态{ $drawn ->
        [0] ，数量太多，没有画出
       *[other] {""}
    }
graph-edge-legend = 每条线是一次渡河，线上标着载法，两个方向都能走。
graph-crowded = 图上写不下所有载法。每条线的载法就是它两端状态之差。
graph-undrawable = 状态图太大，画成图片会看不清（最多画 { $states } 个可达状态、{ $edges } 条边）。`export 文件.dot graph` 或 `export 文件.csv graph` 可以完整导出。
graph-too-large = 状态图太大，无法列出：上限是 { $states } 个合法状态、{ $edges } 条边。`bfs all` 可以给出每层的大小，`states` 可以统计状态数。
graph-explained = 每个合法状态是一个结点，每次可行的渡河是一条边。同一船成员总能原路划回，所以边没有方向。一个方案就是从起点到终点的一条路径。单独列出的那些状态虽然不违反规则，却没有路径可以到达。
graph-explained-layers = 第 n 层是恰好需要 n 次渡河才能到达的状态，按广度优先搜索发现它们的顺序排列。每次渡河船都要换岸，所以每条边连接的总是相邻的两层。
