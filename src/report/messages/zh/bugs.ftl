bug-mistake = { $bug ->
    [flipped] 右岸的不等号写反了
    [one-bank] 没有检查右岸
    [no-zero] 把没有被保护者的一岸也当成不安全
    [strict] 把人数相等也当成不安全（>= 写成了 >）
    [empty-boat] 允许空船过河
    [forget-boat] 访问标记没有区分船的位置
    [late-mark] 出队时才做标记，而不是入队时
   *[no-visited] 没有访问标记
}
bug-still-on = 错误 `{ $name }` 仍然生效，`bug off` 可以去掉它。
bug-dropped = 错误 `{ $name }` 不适用于这道题，已经去掉。
