//! The searches.

use crate::command::args::{Args, Misuse};
use crate::command::entry::{Entry, Names, Parsed};
use crate::command::words::{ALL, CHECK, CLOSED, HERE, NEXT, NONE, OVERWRITE, PAGE, RESET, SIMPLE};
use crate::course::solutions::LAST_PAGE;
use crate::course::stepping::Stride;
use crate::course::{Method, Origin, Task};
use crate::notation::numerals;
use crate::report::t;

pub(crate) const SOLVE: Entry = Entry::new("solve", &["求解"], |_| Ok(Task::Solve.into()));

/// The searches that can be stepped.
pub(crate) const STEPPED: &[Entry] = &[
    Entry {
        usage: "[here | reset] [N | all]",
        examples: &["bfs", "bfs 3", "bfs all", "bfs reset", "bfs here"],
        words: &[ALL, HERE, RESET],
        ..Entry::new("bfs", &["广搜", "广度优先搜索", "广度优先"], bfs)
    },
    Entry {
        usage: "[closed] [here | reset] [N | next | all]",
        examples: &["dfs", "dfs 5", "dfs next", "dfs all", "dfs closed all"],
        words: &[ALL, CLOSED, HERE, NEXT, RESET],
        ..Entry::new("dfs", &["深搜", "深度优先搜索", "深度优先", "回溯"], dfs)
    },
    Entry {
        usage: "[here | reset] [N | all]",
        examples: &["ucs", "ucs 3", "load bridge; ucs all"],
        words: &[ALL, HERE, RESET],
        ..Entry::new("ucs", &["一致代价", "一致代价搜索", "dijkstra"], ucs)
    },
    Entry {
        usage: "[HEURISTIC] [here | reset] [N | all | check]",
        examples: &[
            "astar",
            "astar people all",
            "astar double check",
            "astar \"m + c - 2*b\" check",
        ],
        words: &[ALL, CHECK, HERE, RESET],
        names: Some(Names::Heuristics),
        ..Entry::new("astar", &["启发式", "启发式搜索", "a*", "A*", "heuristic"], |args| {
            guided(args, Method::AStar)
        })
    },
    Entry {
        usage: "[HEURISTIC] [here | reset] [N | all | check]",
        examples: &["greedy", "greedy \"m + c\" all", "load romania; greedy all"],
        words: &[ALL, CHECK, HERE, RESET],
        names: Some(Names::Heuristics),
        ..Entry::new("greedy", &["贪心", "贪心搜索", "贪婪", "贪婪最佳优先"], |args| {
            guided(args, Method::Greedy)
        })
    },
    Entry {
        usage: "LIMIT [here | reset] [N | all]",
        examples: &["dls 3", "dls 3 all", "dls 11 all"],
        words: &[ALL, HERE, RESET],
        ..Entry::new("dls", &["深度受限", "深度受限搜索", "有界深搜"], dls)
    },
    Entry {
        usage: "[here | reset] [N | all]",
        examples: &["ids", "ids 5", "ids all"],
        words: &[ALL, HERE, RESET],
        ..Entry::new("ids", &["迭代加深", "迭代加深搜索", "iddfs"], |args| {
            search(args, Method::Ids)
        })
    },
    Entry {
        usage: "[here | reset] [N | all]",
        examples: &["bidirectional 3", "load romania; bidirectional all"],
        words: &[ALL, HERE, RESET],
        ..Entry::new("bidirectional", &["双向", "双向搜索", "bidi"], |args| {
            search(args, Method::Bidirectional)
        })
    },
];

pub(crate) const COMMANDS: &[Entry] = &[
    Entry {
        usage: "[N]",
        examples: &["step", "step 5"],
        labels_plans: true,
        ..Entry::new("step", &["单步", "下一步"], step)
    },
    Entry {
        usage: "[N]",
        examples: &["bfs 3; back", "step 5; back 2"],
        ..Entry::new("back", &["后退", "上一步", "回退"], back)
    },
    Entry {
        usage: "STATES | none",
        examples: &["bfs reset; predict (3,2,0) (2,2,0)", "bfs reset; predict (3,2) (3,1) (2,2)"],
        words: &[NONE],
        ..Entry::new("predict", &["预测"], predict)
    },
    SOLVE,
    Entry {
        usage: "[simple] [page N]",
        examples: &["solutions", "solutions simple", "new 5 5 3; solutions page 2"],
        words: &[PAGE, SIMPLE],
        ..Entry::new("solutions", &["全部方案", "所有方案", "方案", "plans"], solutions)
    },
];

fn bfs(args: &mut Args) -> Parsed {
    search(args, Method::Bfs)
}

fn dfs(args: &mut Args) -> Parsed {
    let method = if args.take(CLOSED) { Method::ClosedDfs } else { Method::Dfs };
    search(args, method)
}

fn dls(args: &mut Args) -> Parsed {
    let limit = args.number(0, u32::MAX.into())?;
    search(args, Method::Dls(limit.map(|limit| limit as usize)))
}

fn ucs(args: &mut Args) -> Parsed {
    search(args, Method::Ucs)
}

/// Takes a heuristic's name, or a formula in quotes.
pub(crate) fn heuristic(args: &mut Args) -> Result<Option<String>, Misuse> {
    if let Some(formula) = args.quoted() {
        return Ok(Some(formula.into()));
    }
    // Only the puzzle knows its heuristics, so any word that means nothing else may be one.
    let is_own =
        |word: &str| [ALL, CHECK, HERE, OVERWRITE, RESET].iter().any(|own| own.0.contains(&word));
    let name = args
        .take_as(|word| (!is_own(word) && numerals::digits(word).is_none()).then(|| word.into()));
    match args.rest().starts_with(|c| "+-*/^%<>=()（）".contains(c)) {
        true => Err(Misuse::Usage(t!("formula-needs-quotes"))),
        false => Ok(name),
    }
}

fn guided(args: &mut Args, method: fn(Option<String>) -> Method) -> Parsed {
    let (checks, heuristic) = (args.take(CHECK), heuristic(args)?);
    if checks || args.take(CHECK) {
        return Ok(Task::CheckHeuristic(heuristic).into());
    }
    search(args, method(heuristic))
}

fn search(args: &mut Args, method: Method) -> Parsed {
    let from = args.choose(&[(HERE, Origin::Here), (RESET, Origin::Start)]);
    let stride = if args.take(ALL) {
        Some(Stride::ToEnd)
    } else if method == Method::Dfs && args.take(NEXT) {
        Some(Stride::ToPlan)
    } else {
        args.number(0, u32::MAX.into())?.map(|count| Stride::Layers(count as usize))
    };
    Ok(Task::Search { method, from: from.unwrap_or(Origin::Current), stride }.into())
}

fn step(args: &mut Args) -> Parsed {
    Ok(Task::Step(args.repeats()?).into())
}

fn back(args: &mut Args) -> Parsed {
    Ok(Task::Back(args.repeats()?).into())
}

fn predict(args: &mut Args) -> Parsed {
    Ok(Task::Predict((!args.take(NONE)).then(|| args.take_rest())).into())
}

fn solutions(args: &mut Args) -> Parsed {
    let simple = args.take(SIMPLE);
    args.take(PAGE);
    Ok(Task::Solutions { simple, page: args.number(1, LAST_PAGE)?.unwrap_or(1) }.into())
}
