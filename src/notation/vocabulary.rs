//! The words that plans are written in, besides the travellers' names.

use super::Bank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    Bank(Bank),
    From,
    To,
    At,
    /// The way out, if the same plan says "back" for the way back.
    Out,
    Back,
    /// Crossing, either way.
    Go,
    /// Taking somebody along.
    Carry,
    And,
    Then,
    Boat,
    /// Nobody, or nobody but the rower.
    Nobody,
    /// What follows is a state.
    State,
    /// What follows is a load.
    Load,
    /// The start or the goal.
    Endpoint,
    Step,
    Time,
    Minutes,
    Total,
    /// A heading over something other than a plan.
    Set,
    /// What a search has expanded.
    Expanded,
    /// What it has still to expand, or keeps besides.
    Frontier,
    Plan,
    Legal,
    Illegal,
    /// What marks a sentence as no step of the plan.
    Remark,
    Filler,
}

impl Sense {
    /// Whether it heads a collection of states or loads that is no plan.
    pub(crate) fn is_set(self) -> bool {
        matches!(self, Self::Set | Self::Expanded | Self::Frontier)
    }
}

pub(super) const SENSES: &[(Sense, &str)] = &[
    (
        Sense::Bank(Bank::Left),
        "l w left bank1 side1 near west south 南岸 a岸 左 左岸 左边 左侧 此岸 本岸 西岸 原岸",
    ),
    (
        Sense::Bank(Bank::Right),
        "r e right bank2 side2 far east north 北岸 b岸 右 右岸 右边 右侧 彼岸 对岸 东岸",
    ),
    (Sense::From, "from 由 从"),
    (Sense::To, "to towards toward 到 至 向 往 到达 走到 运往 运到 送到 带到 划到 划向 驶向"),
    (Sense::At, "on at in 在 位于"),
    (Sense::Out, "across over out forward forth 去 过去 去程 到对岸 带过去 划过去"),
    (
        Sense::Back,
        "back backward return returns returned returning \
         回 回来 回去 返回 回到 返程 返航 回程 带回 划回 带回来 划回来",
    ),
    (Sense::Go, "go goes went cross crosses crossed travel travels walk walks 过 过河 渡河 过桥"),
    (
        Sense::Carry,
        "with take takes took taking bring brings brought carry carries row rows rowed send sends \
         sent ferry ferries moved moving sail sails transport transfer 带 带着 载 把 将 送 运 让 划船 乘船 船上",
    ),
    (Sense::And, "and 和 与 跟 加 及"),
    (Sense::Then, "then finally next 然后 最后 再 接着 随后"),
    (Sense::Boat, "b boat boats ship raft 船 小船"),
    (
        Sense::Nobody,
        "nobody empty none nothing alone only himself herself itself self \
         无人 空船 空 无 独自 单独 自己 空手",
    ),
    (
        Sense::State,
        "state states status sk leaving remain remaining gives 状态 剩 剩余 剩下 还剩 还有",
    ),
    (
        Sense::Load,
        "move moves action actions load loads decision decisions dk operator crossing crossings \
         trip trips who 移动 决策 载法 操作 动作",
    ),
    (
        Sense::Endpoint,
        "start starting initial initially goal final end target 起点 终点 起始 终止 初始 目标 最终 开始 结束",
    ),
    (Sense::Step, "step steps stage k n index 第 步 次 趟 步骤 步数 次数 序号 编号"),
    (Sense::Time, "t time cost distance clock elapsed 代价 距离 用时 耗时 时间 累计 累计用时"),
    (Sense::Minutes, "min mins minute minutes 分钟 分"),
    (Sense::Total, "total 共 总共 一共 总 合计 共计"),
    (Sense::Set, "set possible reachable 集合 可选"),
    (
        Sense::Expanded,
        "expand expands expanded expanding visit visited visiting explored exploring pop popped order 访问 扩展 出队",
    ),
    (
        Sense::Frontier,
        "frontier fringe queue stack open closed successor successors child children neighbors neighbours generated 队列 栈 后继 子节点",
    ),
    (Sense::Plan, "plan plans path solution solutions route answer 方案 路径 解 答 走法 过程"),
    (Sense::Legal, "legal safe valid allowed ok √ ✓ ✔ ✅ 合法 安全 允许 可行"),
    (
        Sense::Illegal,
        "illegal unsafe invalid forbidden ✗ ✘ ❌ 不合法 非法 不安全 不允许 不可行 危险",
    ),
    (
        Sense::Remark,
        "not never cannot can't couldn't don't doesn't isn't didn't note because if would could \
         should must avoid instead 不 没 无法 注 注意 因为 如果 若 否则 所以 因此 避免",
    ),
    (
        Sense::Filler,
        "the of is are was has have there now by x s come comes together first again river other \
         bank side shore position torch flashlight current number found reached shortest best \
         optimal minimum length needs needed required 个 名 位 只 人 有 是 为 的 了 后 数 岸 河 先 位置 \
         一起 拿 拿着 手电筒 手电 分钟的 当前 此时 数量 需 需要 最少 最短 最优",
    ),
];

/// What has a space or a mark in it.
pub(super) const PHRASES: [(&str, Sense); 9] = [
    ("side a:", Sense::Bank(Bank::Left)),
    ("side b:", Sense::Bank(Bank::Right)),
    ("bank a:", Sense::Bank(Bank::Left)),
    ("bank b:", Sense::Bank(Bank::Right)),
    ("side 1:", Sense::Bank(Bank::Left)),
    ("side 2:", Sense::Bank(Bank::Right)),
    ("bank 1:", Sense::Bank(Bank::Left)),
    ("bank 2:", Sense::Bank(Bank::Right)),
    ("set()", Sense::Nobody),
];

/// What an amount may be measured in.
pub(crate) const UNITS: &[&str] =
    &["l", "litre", "liter", "litres", "liters", "gallon", "gallons", "gal"];

/// Words that stand for 1 and 0 in a program's output.
pub(super) const TRUTHS: [(&str, i64); 4] = [("true", 1), ("yes", 1), ("false", 0), ("否", 0)];

/// The same traveller in other tellings of a story. The first two words are built-in kinds' names.
const RETELLINGS: &[&str] = &[
    "merchant missionary merchants missionaries missionarie missionarys mis miss monk monks priest \
     priests chicken chickens hen hens chick chicks misionero misjonarz 传道士 教士 僧侣 商人 传教士 修道士 牧师 道士 和尚",
    "servant cannibal servants cannibals canibal canibals cannibales can cann savage savages fox \
     foxes wolves caniba kannibale kanibal 土著 野蛮人 随从 仆人 仆从 野人 食人族 食人者 强盗",
    "farmer man m granjero fazendeiro sailor boatman ferryman shepherd peasant person human 农夫 农民 猎人 船夫",
    "wolf fox lobo zorro tiger lion 🐺",
    "goat sheep lamb goose duck chicken hen cabra oveja ovelha 绵羊 🐐 🐑",
    "cabbage cabbages corn grain beans grass lettuce vegetable greens hay repollo lechuga couve 草 蔬菜 青菜 🥬 🥦",
    "officer cop policewoman 警官",
    "thief criminal prisoner robber convict 罪犯",
];

/// What other tellings call the kind with this name.
pub(crate) fn retellings(name: &str) -> impl Iterator<Item = &'static str> {
    let is_its_own = move |words: &&&str| words.split(' ').take(2).any(|word| word == name);
    RETELLINGS.iter().filter(is_its_own).flat_map(|words| words.split(' '))
}
