help-check = 评判一个方案或一张状态表：可以是刚走的步骤、粘贴的文字或文件。
help-check-more = 方案可以写成载法或状态，常见写法都能识别，并会说明是怎么理解的。只要方案可行就算对；如果有错，会指出第一处出错的渡河，以及可能的建模错误。`check states` 把你的状态表和真正的合法状态集合作比较。给出文件夹，则每个文件一行。评判总是按正确的规则进行，也不会改动你已走的步骤。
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
        [incomplete] 未完成
        [invalid] 不可行
        [correct] 正确
        [wrong] 有误
       *[unreadable] 无法识别
    }
check-headline = { $verdict ->
        [optimal] 最优
        [valid] 可行
        [incomplete] 未完成
        [invalid] 不可行
        [correct] 正确
       *[wrong] 有误
    }。{ $reason }
check-size = 渡河 { $crossings } 次，{ $by ->
        [time] 用时 { $cost }，
       *[crossings] {""}
    }全部安全到达
check-optimal = { $size }，没有{ $by ->
        [time] 更快
       *[crossings] 更短
    }的方案。
check-valid = { $size }，但最少只需{ $by ->
        [time] 用时 { $best }
       *[crossings] 渡河 { $best } 次
    }。
check-uncompared = { $size }。这道题规模太大，无法搜索，所以不知道它是不是最优。
check-incomplete = { $crossings ->
        [0] 还没有渡河，
       *[other] 这 { $crossings } 次渡河都合法，但
    }停在 { $state }，还有{ $who }没过河。
check-loop = 第 { $first } 至 { $last } 次渡河只是绕回了 { $state }，可以去掉。
check-invalid = 第 { $step } 次渡河{ $line ->
        [0] {""}
       *[other] （第 { $line } 行）
    }最先出错。
check-so-far = 此前都合法：{ $chain }
check-empty = 从 { $from } 出发时船上没有人，而船总得有人划。
check-refused = 从 { $from } 出发，船上是{ $who }。{ $why }
check-unsafe = 这样会得到 { $to }，不安全（{ $dangers }）。
check-boat-elsewhere = 它从{ $other }出发，可是在 { $from } 时船在{ $bank }。是不是漏了一次渡河？
check-no-such-state = 不存在状态 { $to }：这道题一共只有{ $everyone }，各个数量不能为负，也不能超过总数。
check-boat-stays = 从 { $from } 到 { $to }，船一直在{ $bank }，可是每次渡河船都要换到对岸。是不是漏了一个状态？
check-against-boat = 从 { $from } 到 { $to }，船离开{ $bank }，这一岸却多了{ $who }。谁也不能逆着船过河。
check-mismatch = 写的载法是{ $stated }，可是从 { $from } 到 { $to } 过河的是{ $moved }。
check-mistakes = 可能的建模错误：{ $mistakes }。在这样的程序里，这些渡河都会通过检查。
mistake-with-bug = { $mistake }（`bug { $name }`）
mistake-untested = { $name ->
        [left-bank] 没有检查左岸
        [boat-rule] 没有在船上检查规则
        [seats] 没有按座位数限制载法
        [rower] 没有检查是否有人会划船
       *[weight] 没有检查载重
    }
mistake-or = ，或者
check-tip = `explain` 详细讲解这次渡河。
check-explained = 评判时从起点重走一遍，每次渡河都要通过和 `move` 一样的检查。到达目标的方案只按代价和最优方案比较，所以不必和 `solve` 给出的一样。
check-crossing-explained = 前后两个状态都安全，还不足以构成一次渡河：船必须换到对岸；船离开的一岸只能减少，另一岸增加同样的成员；这个差就是载法，船还得载得下。只检查状态的程序会漏掉这些条件。

# Tables of states.

table-correct = 恰好就是全部 { $count } 个合法状态。
table-wrong = 表里有 { $listed } 个，合法的应有 { $expected } 个：多了 { $extra } 个，少了 { $missing } 个。
table-extra = 多了：不安全（{ $dangers }）
table-absent = 多了：没有这个状态，一共只有{ $everyone }
table-missing = 少了：这是合法状态
table-same-count = 个数对，集合却不对：只数个数发现不了这个错误。
table-mistakes = 可能的建模错误：{ $mistakes }。这样的程序得到的恰好就是这张表。
table-subset = { $subset ->
        [reachable] 这些恰好是从起点能到达的状态。只要两岸都安全就算合法，和能不能到达无关。
       *[one-side] 这些恰好是船在同一岸的合法状态。船换到另一岸，它们同样合法。
    }
table-explained = 状态表是按集合比较的，顺序和重复都无关紧要。如果不一致，就在真正的模型里逐个犯一遍常见错误，只有得到的表和这张完全相同，才会指出那个错误。`explain state 状态` 可以单独检验一个状态。

# A class's files.

class-file = 文件
class-crossings = 次数
class-states = 状态数
class-note = 说明
class-step = 第 { $step } 次渡河：{ $reason }
class-line = 第 { $line } 行：{ $reason }
class-share = { $verdict } { $count } 份
class-summary = 共 { $files } 份：{ $shares }。
class-explained = 每个文件都单独作为数据读入，再按正确的规则重走一遍。`check 文件名` 查看一份的详情。在系统命令行里运行 `rivercross check 文件夹 --csv`，可以得到列更全的表格。

# How a text was read.

read-as = 按{ $form ->
        [loads] 载法
       *[states] 状态序列
    }读入，共 { $crossings } 次渡河。
read-as-table = 读入 { $count } 个{ $boat ->
        [with] 状态
       *[without] 不含船位置的状态
    }。
read-as-several = 里面有 { $count } 个方案，这是第 { $shown } 个，其余的都不比它差。
read-as-sheet = 各列的含义取自第 { $line } 行的表头。
read-as-sorted = 各行已按步骤编号排序。
read-as-digits = 每一位数字各算一个数。
read-as-ways = 每组的最后一个数表示方向。
read-as-signed = 正负号表示方向。
read-as-rowed = 默认每次都由{ $rower }划船。
read-as-backwards = 这些状态是从目标到起点倒着写的。
read-as-right-bank = 写的是右岸的数量，下面已换算成左岸。
read-as-startless = 起点没有写出，已补上。
read-as-boatless = 没有写船的位置，按每次换岸处理。
read-as-boat-first = 船的位置写在最前面。
read-as-boat-reversed = 船的位置是反过来记的：原文用 0 表示出发的一岸。
read-as-boat-marks = 船的位置用 { $left } 表示左岸，{ $right } 表示右岸。
read-as-from-to = 每行是一次渡河前后的两个状态。
read-as-first-column = 每行的第一组数是状态。
read-as-last-column = 每行的最后一组数是状态。
read-as-two-lists = 两个列表分别是船在左岸和船在右岸的状态，已交错合并，省略的目标状态也已补上。
read-as-columns = 矩阵是按列读的。
read-as-by-turns = 状态和载法是交替写的。
read-as-banks = 每个状态都写出了两岸，左岸在前。
read-as-untimed = 载法后面写的时间不参与评判。
read-as-mirrored = 第一次渡河写成了回程的方向，所以全文按左右对调来读。
read-as-wayless = 写出的方向全都一样，所以方向不参与评判。
read-as-grid = 取的是矩阵里为 1 的位置，行和列都从 0 数起。
read-as-indexed = 第一列是编号。
read-as-flag-column = 最后一列表示是否合法。
read-as-flagged = 标为不安全的没有计入。
read-repeats = 其中 { $count } 个是重复的。
read-skipped = 第 { $lines } 行已略过。

# Why a text cannot be read.

read-not-text = 这不是纯文本文件，请另存为 .txt 或 .csv。
read-no-plan = 没有找到渡河步骤。请每行写一种载法（写法同 `move`），或从 { $start } 起依次写出各个状态。
read-no-states = 没有找到状态。请把每个状态写成 { $start } 的样子。
read-unread = “{ $text }”既不是载法也不是状态。如果是说明文字，请在前面加 #。{ $why }
read-broken = “{ $text }”不是括号里的一组整数，请检查有没有笔误或漏掉括号。
read-cell = “{ $cell }”不是整数，请改正这个单元格。
read-not-a-row = 这一行在各类成员的列里没有数字。请补上，或删掉这一行。
read-other-width = { $row } 和其余各组不一样，其余每组都是 { $width } 个数。请改正，或在这一行前面加 #。
read-width = { $row } 既不是载法（应有 { $kinds } 个数），也不是 { $start } 这样的状态。请给每一组加上括号或各占一行，并确认载入的是同一道题。
read-state-width = { $row } 不是 { $start } 这样的状态。请给每个状态加上括号或各占一行，并确认载入的是同一道题。
read-mixed-signs = { $row } 有正有负，看不出方向。同一船的成员方向必须一致。
read-boat = 船的位置写成了 { $boat }。请用 1 表示左岸，0 表示右岸。
read-elided = 省略号略去了方案的一部分，请写完整。
read-other-start = 第一个状态是 { $first }，而这道题的起点是 { $start }。如果是另一道题的方案，请先用 `new`、`load` 或 `--puzzle` 选好题目。
read-other-puzzle = “{ $command }”和当前评判的不是同一道题。请先用 `new`、`load` 或 `--puzzle` 选好那道题。
read-takes-back = `{ $command }` 是一条命令，而方案不会被当作命令运行。请提交 `save` 保存的文件，里面只有最终保留的渡河。
read-too-many-strays = 已有超过 { $most } 行既不是载法也不是状态。请把要评判的内容单独放进一个文件。
read-two-loads = 这一行把载法写了两遍，一个是 { $one }，一个是 { $other }，请改成一致。
read-lost-bracket = 有括号没有配对。
read-banks-short = “{ $text }”两岸加起来不是全体成员。请把每个成员都写在其中一岸。
read-load-after-states = 这个载法写在最后一个状态之后。请补上它得到的状态，或者全部只写载法。
read-too-many = 当作一次渡河来读，“{ $kind }”的数量是 { $count }，而题目里只有 { $most }。请每行只写一次渡河，时间和重量前面加 #。
read-crowded = 照这样读，{ $lines } 行里有 { $all } 次渡河，而且一开始就走不通。如果每行是一次渡河，请只保留船上的成员，或只保留状态。
read-past-goal = 渡河 { $crossings } 次之后已经到达目标，后面却还有内容。如果是说明文字或另一个方案，请在前面加 #，或放进另一个文件。
read-incredible = 照这样读，{ $all } 次渡河里有 { $odd } 次是空船或超员。请确认载入的是同一道题；如果是，请每行写一种载法（写法同 `move`），或从 { $start } 起依次写出各个状态。
read-empty-column = “{ $kind }”这一列全是空的。请补上，没有就写 0。
read-as-no-remainders = 每步后面写的剩余人数不参与评判。
read-as-loads-apart = 载法是另外单独列出的。
