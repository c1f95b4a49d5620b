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
help-try-states = `states`    合法状态表
help-try-bfs = `bfs`       广度优先搜索，每按一次回车前进一层
help-try-lesson = `lesson`    跟着课程一步步学
help-footer = `help bfs` 查看一条命令的用法和例子，`help all` 列出每条命令的作用和中文名。Tab 补全，`;` 分隔多条命令，Ctrl-C 停止搜索，Ctrl-D 退出。
help-examples = 例子：
help-aliases = 也可以写作：{ $aliases }。
more-nothing = 没有下一页了。
lang-now = 当前语言是中文。`lang en` for English。
goodbye = 再见。

help-show = 画出两岸和小船。
help-show-more = 图下方的状态依次是左岸的人数和船的位置（1 为左岸，0 为右岸）。
help-move = 让船从它所在的一岸载人过河。
help-move-more = 依次写出各类成员的人数，或者写名字和人数；`move` 可以省略。走不通时局面不变，并会说明原因。
help-moves = 逐一判断当前的每种载法。
help-moves-more = 只说哪些可行，不说哪些更好。超过一页时，可行的排在前面。
help-undo = 撤销上一次渡河，或最近 N 次。
help-undo-more = `redo` 可以重做。要让搜索后退，请用 `back`。
help-redo = 重做被撤销的一次渡河，或 N 次。
help-redo-more = 走了新的一步之后，被撤销的步骤就不能再重做。
help-reset = 让所有成员回到左岸。
help-reset-more = 题目和正在演示的搜索不受影响；`redo` 可以恢复刚才的走法。
help-history = 列出你走过的每一步。
help-history-more = `save` 可以存成文件，`check` 可以评判。
help-explain = 详细讲解刚才的结果。
help-explain-more = 渡河之后，它把数字代入规则；搜索之后，它说明结论为什么成立。加上 `state` 或 `move`，可以询问任意状态或载法，不会改变局面。
help-hint = 给一点提示，每问一次更具体一些。
help-hint-more = 第一次只点一下思路，第二次告诉你还有多远、船上坐几个，第三次给出当前最好的走法。
help-new = 用任意的商人数、随从数和座位数开始新题。
help-new-more = 当前的题目和走法会被替换，想保留请先 `save`。`puzzles` 列出其他过河问题。
help-rules = 写出模型：状态、安全条件和转移。
help-rules-more = 商人过河问题会同时给出三元组 (i,j,k) 和教材常用的二元组 (x,y) 两种写法。
help-states = 列出合法状态表。
help-states-more = 每个状态附有编号、右岸人数，以及能否从起点到达。`states all` 连不合法的状态一起列出，并说明原因。
help-solve = 直接给出最优方案，或证明无解。
help-solve-more = “最优”指渡河次数最少；渡河要计时的题目则指用时最少。它从起点搜索，不影响你自己的走法。
help-save = 把题目和你的走法存成脚本。
help-save-more = `run 文件` 可以恢复。文件已存在时，加上 `overwrite` 才会覆盖。文件名里有空格时请加双引号。
help-run = 运行文件里的命令。
help-run-more = 命令之间用 `;` 或换行分隔，`#` 之后是注释。遇到无法执行的命令时，脚本会停止。
help-more = 显示长表格的下一页。
help-more-more = `export 文件.csv` 和 `--json` 给出的是完整的表格。
help-lang = 在中文和英文之间切换。
help-lang-more = 不论界面是哪种语言，中英文的命令和名字都可以用。
help-help = 列出命令，或讲解某一条命令。
help-help-more = `help all` 列出每条命令的作用和中文名。
help-quit = 退出。
help-quit-more = 也可以按 Ctrl-D。没有 `save` 的走法不会保留。
