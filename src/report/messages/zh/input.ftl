command-clear = 在终端里按 Ctrl-L 清屏。想从头再来，用 `reset` 清空走法，用 `bfs reset` 重新搜索。
command-unknown = 没有“{ $typed }”这条命令。输入 `help` 查看全部命令。
command-misspelt = 没有“{ $typed }”这条命令，是想输入 `{ $meant }` 吗？本次没有执行任何操作。
command-too-long = 这一行超过了 { $mib } MiB 的上限，没有执行。很长的内容请放进文件。
not-utf8 = 终端传来的文字不是 UTF-8 编码，这一行已忽略。请把终端的编码设为 UTF-8。
window-held-open = 直接双击 rivercross.exe 即可进入命令行。按回车键关闭本窗口。
args-usage = { $cause }用法：`{ $usage }`，详见 `help { $name }`。
args-unexpected = 这里不能写“{ $typed }”。
args-misspelt = 这里不能写“{ $typed }”，是想输入 `{ $meant }` 吗？
args-after-file = 这里不能写“{ $typed }”。文件名里有空格时，请加上双引号。
args-no-file = 缺少文件名。
number-too-small = { $typed } 太小了，至少是 { $least }。
number-too-large = { $typed } 超过了上限 { $most }。

usage-move = { $kinds_are ->
        [many] { river-cross }时写出谁过去，如 `move { $names }`；也可以依次写出各类成员（{ $kinds }）的数量。
       *[few] { river-cross }时依次写出各类成员（{ $kinds }）的数量，如 `move { $numbers }`；也可以写名字，如 `move { $names }`。
    }
load-missing = 要让谁上船？
load-unknown = 这道题里没有“{ $typed }”。
load-misspelt = 这道题里没有“{ $typed }”，是指 `{ $meant }` 吗？
load-negative = 船上的人数不带负号：船在哪一岸，就从哪一岸出发。
load-fraction = “{ $typed }”不是整数。数字之间请用空格或逗号隔开。
load-run-together = “{ $typed }”可能是一个数，也可能是几个数。数字之间请加空格。
load-wrong-count = “{ $typed }”是 { $given } 个数，而这道题的决策需要 { $needed } 个数。
load-unpaired = 看不出“{ $typed }”里哪个数对应哪个名字。
load-round-trip = 这不止一次渡河，请用 `;` 把它们分开。
state-unreadable = “{ $typed }”不是一个状态。请先写左岸各类成员的人数，再写船的位置（左岸为 1，右岸为 0），如 `{ $example }`。
state-lacks-boat = { $typed } 少了船的位置。船在左岸就再写 1，否则写 0，如 `{ $example }`。

file-unreadable = 无法读取 { $path }：{ $cause }
file-unwritable = 没有写入 { $path }：{ $cause }
file-too-large = { $path } 超过了 { $mib } MiB 的上限。
io-not-found = 文件或文件夹不存在，请检查名称。
io-denied = 没有权限，请换一个位置。
io-exists = 文件已存在。请换个名字，或在命令末尾加上 `overwrite` 覆盖它。
io-folder = 它不是普通文件，请给出文件名。
io-in-use = 文件正被其他程序（如 Excel、Word 或 WPS）占用，请先关闭它再试。
io-bad-name = 不能用这个文件名。名字不要太长，也不要含有 < > : " | ? * 这些符号。
io-full = 磁盘已满。请腾出空间，或换一个磁盘。
saved = 已保存题目和 { $crossings } 次渡河。用 `run { $path }` 可以恢复。
save-puzzle-too-long = 这道题超过了脚本每行 { $mib } MiB 的上限，因此没有保存。请保留题目文件，再先 `history`，后用 `export 文件.csv` 导出走法。
save-too-long = 脚本会超过 `run` 能读取的 { $mib } MiB，因此没有保存。可以先 `history`，再用 `export 文件.csv` 导出。
script-stopped = { $path } 第 { $line } 行：{ $cause }脚本在此停止。
script-runs-itself = { $path } 正在运行，再运行它会无限循环。请删去这行 `run`。
script-too-deep = 脚本最多只能嵌套 { $most } 层。
load-other-way = 船现在在{ $bank }，下一次渡河的方向和你写的相反。本次没有执行任何操作。
load-is-state = 如果你写的是状态，请在前面加上 `explain`、`predict` 或 `check`。

rest-not-run = 后面的命令没有执行。
io-not-beside = 课程在后台运行时，只能读取与它在同一文件夹里的文件。请把这个文件放到课程旁边。
file-later-format = 它是第 { $found } 版格式，而这个 rivercross 只认识第 { $known } 版。请安装更新的版本。
paste-how = 输入 `check paste` 之后粘贴方案，再另起一行输入 `end` 或 `结束`。
export-matlab-taken = { $name } 在 Matlab 里已是关键字、函数或本脚本的变量，用作文件名会无法正常运行。可以改用 `export { $better }`。
help-resume = 接着上次的进度继续。
help-resume-more = 无论怎样退出，题目、走法和课程进度都会保留。这次已经走的几步会先收起，可用 `undo puzzle` 找回。
resume-lesson = 上次学到课程 { $name } 的第 { $step } 步。输入 `resume` 或 `继续上次` 接着学。
resume-walk = { $moves ->
        [0] 上次有收起的走法
       *[other] 上次走了 { $moves } 步
    }。输入 `resume` 或 `继续上次` 接着走。
resume-nothing = 没有上次的进度可以继续。保存过的走法可以用 `run 文件` 恢复。
resume-damaged = 上次保留的进度无法读取。
resumed = 已回到上次的位置。
