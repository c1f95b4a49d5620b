solve-found = { $by ->
    [time] 最快的方案用时 { $cost }，共渡河 { $crossings } 次
   *[crossings] 最短的方案需要渡河 { $crossings } 次
}。
solve-effort = { $by ->
    [time] 一致代价
   *[crossings] 广度优先
}搜索共从队列中取出 { $expanded } 个状态。
why-cheapest = 一致代价搜索总是先取出到达代价最小的状态。取出目标时代价是 { $cost }，可见其他还没走完的路线都已花了至少这么多，再走下去只会更多。渡河次数最少则是另一个问题，见 `compare`。
why-shortest-layers = 队列先进先出，所以搜完一层才会开始下一层。于是第 n 层恰好就是“最少渡河 n 次才能到达”的全部状态。
why-shortest-goal = 目标第一次出现在第 { $crossings } 层。假如有更短的方案，目标就该出现在第 0 至 { $fewer } 层里，可是这些层里都没有它。
why-shortest-parents = 每个状态都记着上一层里的父状态。从目标沿父状态走回起点，再把顺序倒过来，就是方案。同样短的方案可能不止一个，`solutions` 可以数出来。
no-plan = 无解。
no-plan-closed = 搜索走遍了全部 { $count } 个可达状态，其中没有目标。
no-plan-tip = `explain` 会说明每条出路为什么走不通，以及至少需要多大的船。
proof-unsafe-start = 任何方案都要从这个状态开始，所以不论船有多大都无解。
proof-closed = 这 { $count } 个状态是封闭的：从其中任何一个出发，要么仍在其中，要么走不通。
proof-inside = 仍在其中
proof-impossible = 不可行
proof-unsafe = 出路及其不安全之处
proof-conclusion = 起点在其中，目标 { $goal } 不在，所以无论走多少步都到不了。
proof-boat = 船至少要有 { $seats } 个座位才有解，那时需要渡河 { $crossings } 次。
proof-no-boat = 增加座位也没有用，哪怕人人有座。
proof-boat-unknown = 更大的船超出了搜索的上限，因此不知道至少需要几个座位。
