help-check-more = 方案可以写成决策或状态，常见写法都能识别，并会说明是怎么理解的。只要方案可行就算对；如果有错，会指出第一处出错的渡河，以及可能的建模错误。`check states` 把你的状态表和真正的允许状态集合作比较。`check trace` 找出搜索中第一个不该扩展的状态。给出文件夹，则每个文件一行。评判总是按正确的规则进行，也不会改动你已走的步骤。
check-which-states = 请给出状态表：写文件名，或直接写出各个状态。
check-nothing-yet = 单独的 `check` 评判你已走的步骤。`check 文件名` 评判文件，也可以把方案粘贴在 `check` 后面。
check-empty-folder = { $folder } 里没有文件，请检查名称。
check-too-large = 方案或状态表不能超过 { $mib } MiB，请确认没有选错文件。
check-pasted = 输入内容
check-unreadable = { $source }：无法评判。{ $cause }
check-unreadable-line = { $source }，第 { $line } 行：无法评判。{ $cause }

# Verdicts.

check-verdict = { $verdict ->
        [optimal] 最优
        [valid] 可行
        [inconsistent] 前后不一致
        [incomplete] 未完成
        [invalid] 不可行
        [correct] 正确
        [wrong] 有误
       *[unreadable] 无法识别
    }
check-headline = { $verdict ->
        [optimal] 最优
        [valid] 可行
        [inconsistent] 前后不一致
        [incomplete] 未完成
        [invalid] 不可行
        [correct] 正确
       *[wrong] 有误
    }。{ $reason }
check-all-across = 渡河 { $crossings } 次，{ $by ->
        [cost] 用时 { $cost }，
       *[moves] {""}
    }全部安全到达
river-check-optimal = { $size }，没有{ $by ->
        [cost] 更快
       *[moves] 更短
    }的方案。
river-check-valid = { $size }，但最少只需{ $by ->
        [cost] 用时 { $best }
       *[moves] 渡河 { $best } 次
    }。
check-uncompared = { $size }。这道题规模太大，无法搜索，所以不知道它是不是最优。
check-left-behind = { $crossings ->
        [0] 还没有渡河，
       *[other] 这 { $crossings } 次渡河都可行，但
    }停在 { $state }，还有{ $who }没过河。
river-check-loop = 第 { $first } 至 { $last } 次渡河只是绕回了 { $state }，可以去掉。
river-check-invalid = 第 { $step } 次渡河{ $line ->
        [0] {""}
       *[other] （第 { $line } 行）
    }最先出错。
check-so-far = 此前都可行：{ $chain }
check-empty = 从 { $from } 出发时船上没有人，而船总得有人划。
check-takes = 从 { $from } 出发，船上是{ $who }。{ $why }
check-unsafe = 这样会得到 { $to }，不安全（{ $dangers }）。
check-boat-elsewhere = 它从{ $other }出发，可是在 { $from } 时船在{ $bank }。是不是漏了一次渡河？
check-boat-stays = 从 { $from } 到 { $to }，船一直在{ $bank }，可是每次渡河船都要换到对岸。是不是漏了一个状态？
check-against-boat = 从 { $from } 到 { $to }，船离开{ $bank }，这一岸却多了{ $who }。谁也不能逆着船过河。
check-mismatch = 写的决策是{ $stated }，可是从 { $from } 到 { $to } 过河的是{ $moved }。
check-mistakes = 可能的建模错误：{ $mistakes }。在这样的程序里，这些渡河都会通过检查。
mistake-with-bug = { $mistake }（`bug { $name }`）
mistake-untested = { $name ->
        [left-bank] 没有检查左岸
        [boat-rule] 没有在船上检查规则
        [seats] 没有按座位数限制决策
        [rower] 没有检查是否有人会划船
       *[weight] 没有检查载重
    }
mistake-or = ，或者
river-check-tip = `explain` 详细讲解这次渡河。
river-check-move-explained = 前后两个状态都安全，还不足以构成一次渡河：船必须换到对岸；船离开的一岸只能减少，另一岸增加同样的成员；这个差就是决策，船还得载得下。只检查状态的程序会漏掉这些条件。

# Tables of states.

table-correct = 恰好就是全部 { $count } 个允许状态。
table-wrong = 表里有 { $listed } 个，允许状态应有 { $expected } 个：多了 { $extra } 个，少了 { $missing } 个。
table-missing = 少了：这是允许状态
table-same-count = 个数对，集合却不对：只数个数发现不了这个错误。
table-mistakes = 可能的建模错误：{ $mistakes }。这样的程序得到的恰好就是这张表。
table-explained = 状态表是按集合比较的，顺序和重复都无关紧要。如果不一致，就在真正的模型里逐个犯一遍常见错误，只有得到的表和这张完全相同，才会指出那个错误。`explain state 状态` 可以单独检验一个状态。

# A class's files.

class-note = 说明
class-line = 第 { $line } 行：{ $reason }
class-share = { $verdict } { $count } 份
class-summary = 共 { $files } 份：{ $shares }。
class-explained = 每个文件都单独作为数据读入，再按正确的规则重走一遍。`check 文件名` 查看一份的详情。在系统命令行里运行 `rivercross check 文件夹 --output 成绩.xlsx`，可以得到列更全的表格。

# How a text was read.

river-read-as = 按{ $form ->
        [actions] 决策
       *[states] 状态序列
    }读入，共 { $moves } 次渡河。
read-as-table = 读入 { $count } 个{ $boat ->
        [with] 状态
       *[without] 不含船位置的状态
    }。
read-as-several = 里面有 { $count } 个方案，这是第 { $shown } 个，其余的都不比它差。
read-as-sheet = 各列的含义取自第 { $line } 行的表头。
read-as-pattern = 这是按各行重复的格式找出来的。
read-thin = 能读懂的部分不成立，但读得没有把握，另有 { $skipped } 行被略过了。请只交方案本身；如果用了别的名字，请说明各指谁。
read-as-alias = 原文没有提到“{ $known }”，把“{ $word }”当作了它的别名。
read-either-way = 这些状态从零人数起，可能写的是对岸，也可能是倒着写的。两种读法下方案都不成立，但出错的不是同一步。请给各步编号。
read-as-backwards = 这些状态是从目标到起点倒着写的。
read-as-right-bank = 写的是右岸的数量，下面已换算成左岸。
read-as-startless = 起点没有写出，已补上。
read-as-boatless = 没有写船的位置，按每次换岸处理。
read-as-boat-first = 船的位置写在最前面。
read-as-boat-reversed = 船的位置是反过来记的：原文用 0 表示出发的一岸。
read-as-two-lists = 两个列表分别是船在左岸和船在右岸的状态，已交错合并，省略的目标状态也已补上。
read-as-columns = 矩阵是按列读的。
read-as-mirrored = 第一次渡河写成了回程的方向，所以全文按左右对调来读。
read-as-grid = 取的是矩阵里为 1 的位置，行和列都从 0 数起。
read-as-flagged = 标为不安全的没有计入。
read-repeats = 其中 { $count } 个是重复的。
read-skipped = 第 { $lines } 行已略过。

# Why a text cannot be read.

read-no-states = 没有找到状态。请把每个状态写成 { $start } 的样子。
read-width = { $row } 既不是决策（应有 { $kinds } 个数），也不是 { $start } 这样的状态。请给每一组加上括号或各占一行，并确认载入的是同一道题。
read-state-width = { $row } 不是 { $start } 这样的状态。请给每个状态加上括号或各占一行，并确认载入的是同一道题。
read-mixed-signs = { $row } 有正有负，看不出方向。同一船的成员方向必须一致。
read-boat = 船的位置写成了 { $boat }。请用 1 表示左岸，0 表示右岸。
read-elided = 省略号略去了方案的一部分，请写完整。
read-other-start = 第一个状态是 { $first }，而这道题的起点是 { $start }。如果是另一道题的方案，请先用 `new`、`load` 或 `--puzzle` 选好题目。
read-other-puzzle = “{ $command }”和当前评判的不是同一道题。请先用 `new`、`load` 或 `--puzzle` 选好那道题。
read-takes-back = `{ $command }` 是一条命令，而方案不会被当作命令运行。请提交 `save` 保存的文件，里面只有最终保留的渡河。
read-not-text = 读不了这种文件，请另存为 .txt、.csv、.docx 或 .xlsx。
read-no-plan = 没有找到渡河步骤。请每行写一个决策，或从 { $start } 起依次写出各个状态。
read-unread = “{ $text }”可能是答案的一部分，却不能按其余各行的写法读懂。请改成和其余各行一样的写法。
read-unknown-word = “{ $text }”可能是答案的一部分，但读不懂其中的“{ $word }”。请改成和其余各行一样的写法。
read-unlike = “{ $text }”和前后各次渡河的写法不同，请统一写法。
read-other-width = { $row } 和其余各组不一样，其余每组都是 { $width } 个数，请改正。
read-incredible = 照这样读，{ $all } 项里有 { $odd } 项既不是一船能载的人数，也不是从 { $start } 起逐次渡河得到的状态。如果是另一道题的答案，请先用 `new`、`load` 或 `--puzzle` 选好题目。
read-unplaced = 这里写的河岸、方向或某一列和各次渡河对不上号。请每次渡河都写，或者都不写。
read-ragged = 到这一行为止，这一列有 { $these } 项，而渡河有 { $crossings } 次。请让每次渡河的内容都一样齐全。
read-stray = 看不出“{ $text }”里的 { $number } 指什么，请在它旁边写上名称。
read-numbering = 第 { $after } 步之后是第 { $number } 步。请补上漏掉的行，或改正编号。
read-too-long = 其中的词和数超过了 { $most } 个，这是本题的上限。请确认没有选错文件。
read-plan-and-none = 文中说无解，可是这一行又有渡河步骤或另一道题的人数。请只提交最后的答案，并确认载入的是同一道题。
read-two-ways = 它有两种读法，只有按其中一种才可行。请每行只写一次渡河。
read-which-way = 这一行像是去程，可是船在彼岸。请补上漏掉的那次渡河，或写明“返回”。
read-both-ways = { $row } 既被列为允许状态，又被列为不允许，请只保留一处。
read-set-builder = 读不懂这个集合。请写成 {"{"}(x,y) | x=0, y=0,1,2; x=y=1,2{"}"} 的样子，或逐个列出状态。
read-as-no-plan = 第 { $line } 行按“无解”读入。

# What each line was taken for, where there is no verdict.

taken-break = {"\u000A"}
taken-line = 第 { $line } 行“{ $text }”：{ $taken }
taken-heading = 已略过
taken-remark = 说明文字
taken-advice = 可以在答案上面加一行说明：`(随从, 商人, 船)` 指明各个数的顺序，`鸭 = 羊` 指明别名。用 `rivercross check --key` 可以对所有文件统一说明。

# What contradicts a legal plan.

check-inconsistent = { $size }，但第 { $line } 行与此不符。{ $conflict }
conflict-bank = 第 { $step } 次渡河之后，那一岸应是 { $truth }，而不是 { $said }。
conflict-load = 第 { $step } 次渡河的决策写了两遍，一个是 { $truth }，一个是 { $said }。
conflict-boat = 开始时船在另一岸。
conflict-time = 第 { $step } 次用时 { $truth }，累计用时 { $clock }，而不是 { $said }。
river-conflict-total = 那里写的{ $by ->
        [cost] 总用时
       *[moves] 渡河次数
    }是 { $said }。

# The answer "there is no plan".

denial-causes = 请让程序输出停止前一共扩展了多少个状态。下面这些错误都会得出“无解”，可以按个数区分：
denial-count = 状态数
denial-cause = 错误
denial-explained = 先按正确的规则搜索一遍。如果有解，再把常见错误逐个放进程序，列出其中会漏掉这个解的。

# Files.

check-damaged = 文件已损坏，或者设了密码（{ $cause }）。请让对方重新提交。
check-archive-limits = 压缩包最多含 { $files } 个文件、嵌套 { $depth } 层，解压后每个文件不超过 { $each } MiB，总共不超过 { $all } MiB。请先解压，再评判整个文件夹。
check-output-kind = 成绩只能写成 .csv 或 .xlsx，而 { $path } 两者都不是。
check-output-exists = { $path } 已经存在。请换个名字，或加上 `--overwrite` 覆盖它。
check-output-written = 已写入 { $path }。
class-column = { $column ->
        [file] 文件
        [verdict] 结论
        [crossings] 次数
        [moves] 步数
        [states] 状态数
        [cost] 代价
        [step] 出错的步
        [line] 行号
        [mistakes] 可能的错误
        [reason] 理由
       *[reading] 读法
    }

# Any kind of problem.

help-check = 评判方案、状态表或搜索过程：可以是刚走的步骤、粘贴的文字或文件。
check-size = 用 { $moves } 步到达目标{ $by ->
        [cost] ，代价 { $cost }
       *[moves] {""}
    }
check-optimal = { $size }，没有{ $by ->
        [cost] 代价更小
       *[moves] 更短
    }的方案。
check-valid = { $size }，但{ $by ->
        [cost] 最小代价是 { $best }
       *[moves] 最少只需 { $best } 步
    }。
check-incomplete = { $moves ->
        [0] 还没有走，
       *[other] 这 { $moves } 步都合法，但
    }停在 { $state }，还没到目标。
check-loop = 第 { $first } 至 { $last } 步只是绕回了 { $state }，可以去掉。
check-invalid = 第 { $step } 步{ $line ->
        [0] {""}
       *[other] （第 { $line } 行）
    }最先出错。
check-refused = 在 { $from } 这一步是：{ $action }。{ $why }
check-no-move = 从 { $from } 一步到不了 { $to }。是不是漏了一个状态？
check-leads-elsewhere = 从 { $from } 出发，“{ $action }”得到的是 { $next }，而不是 { $said }。
check-no-such-state = 不存在状态 { $to }。{ $why }
check-past-totals = 这道题一共只有{ $everyone }，各个数量不能为负，也不能超过总数。
check-is-unsafe = 它不安全（{ $dangers }）。
check-negative = 状态里的数不能为负。
check-tip = `explain` 详细讲解这一步。
check-explained = 评判时从起点重走一遍，每一步都要通过和 `move` 一样的检查。到达目标的方案只按代价和最优方案比较，所以不必和 `solve` 给出的一样。
check-move-explained = 前后两个状态都合法，还不足以构成一步：必须有一个动作能从前一个变到后一个。`moves` 列出当前可做的动作。
table-extra = 多了。{ $why }
table-subset = { $subset ->
        [reachable] 这些恰好是从起点能到达的状态。只要不违反规则就是允许状态，和能不能到达无关。
       *[one-side] 这些恰好是船在同一岸的允许状态。船换到另一岸，它们同样是允许状态。
    }
conflict-total = 那里写的{ $by ->
        [cost] 总代价
       *[moves] 步数
    }是 { $said }。
class-step = 第 { $step } 步：{ $reason }
read-as = 按{ $form ->
        [actions] 动作
       *[states] 状态
    }序列读入，共 { $moves } 步。
read-no-moves = 没有找到任何步骤。请每行写一个动作，或从 { $start } 起依次写出各个状态。
read-begins-elsewhere = 这些状态不是从本题的起点 { $start } 开始的。如果是另一道题的答案，请先用 `load` 或 `--puzzle` 选好题目。
read-uneven = 动作有 { $actions } 个，起点之后的状态却有 { $states } 个。请每一步两样都写，或者只写一样。
read-no-cost = { $number } 既不是某一步的代价，也不是累计代价。请改正或删去。
read-past-goal = 走了 { $moves } 步已经到达目标，后面却还有内容。如果是另一个方案，请在它上面加一行标题，如“方案 2”。
read-whose-steps = 方案共 { $moves } 步，而这里的 { $said } 步可能指方案，也可能指搜索。请写明是“方案的步数”还是“扩展的状态数”。
read-other-walkers = 所写的时间和这些名字对不上，名字指的可能是别的人。请用各人的过桥时间来称呼，如 `1+2`。
read-several-to-a-line = 这几行可能写的是两岸的情况，也可能每行有好几次决策。请每行只写一次决策或一个状态。
read-other-order = 按题目的顺序读这些数，结果不对；按 ({ $order }) 的顺序读则是对的。请在上面加一行，写明各个数的顺序。
denial = { $verdict ->
        [correct] 确实无解：从初始状态出发，怎样走都到不了目标。
       *[wrong] 这道题有解，是搜索把它漏掉了。
    }
