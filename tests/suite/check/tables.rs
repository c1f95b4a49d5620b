//! `check states`.

use super::{run_on, said};
use crate::common::json;
use serde_json::{Value, json};

fn is_safe(i: u32, j: u32) -> bool {
    (i == 0 || i >= j) && (i == 3 || i <= j)
}

/// What `row` makes of each of the 32 states, run together.
fn table(row: impl Fn(u32, u32, u32) -> Option<String>) -> String {
    (0..32).filter_map(|code| row(code / 8, code / 2 % 4, code % 2)).collect()
}

fn legal(row: impl Fn(u32, u32, u32) -> String) -> String {
    table(|i, j, k| is_safe(i, j).then(|| row(i, j, k)))
}

fn check(text: &str) -> Value {
    run_on("", "check states", text)
}

#[test]
fn the_right_table_passes_in_each_layout() {
    let flag = |i, j| u32::from(is_safe(i, j));
    let grid = table(|i, j, k| {
        (k == 0).then(|| format!("{}{}", flag(i, j), if j == 3 { "\n" } else { " " }))
    });
    for text in [
        legal(|i, j, k| format!("({i},{j},{k}) ")),
        legal(|i, j, k| format!("{i} {j} {k}\r\n")),
        legal(|i, j, k| format!("{k} {i} {j}\n")),
        legal(|i, j, k| format!("({i},{j},{})\n", ["R", "L"][k as usize])),
        legal(|i, j, k| format!("{} {i} {j} {k}\n", i * 8 + j * 2 + k + 1)),
        format!(
            "S = {{{}}}",
            table(|i, j, k| (k == 0 && is_safe(i, j)).then(|| format!("({i},{j}), ")))
        ),
        format!("My table\nboat;servants;merchants\n{}", legal(|i, j, k| format!("{k};{j};{i}\n"))),
        table(|i, j, k| Some(format!("{i},{j},{k},{}\n", flag(i, j)))),
        table(|i, j, k| (k == 0).then(|| format!("{i} {j} {}\n", flag(i, j)))),
        table(|i, j, k| {
            Some(format!("({i},{j},{k}) {}\n", ["不安全", "安全"][flag(i, j) as usize]))
        }),
        format!(
            "m,c,boat,safe\n{}",
            table(|i, j, k| Some(format!("{i},{j},{k},{}\n", is_safe(i, j))))
        ),
        grid.repeat(2),
        grid,
    ] {
        assert_eq!(check(&text)["verdict"], "correct", "{text}\n{}", said(&check(&text)));
    }
}

#[test]
fn each_wrong_model_is_named_by_its_table() {
    type Test = fn(u32, u32) -> bool;
    let models: [(&str, usize, Test); 5] = [
        ("flipped", 20, |i, j| i >= j),
        ("one-bank", 26, |i, j| i == 0 || i >= j),
        ("left-bank", 26, |i, j| i == 3 || i <= j),
        ("no-zero", 8, |i, j| i == j),
        ("strict", 12, |i, j| (i == 0 || i > j) && (i == 3 || i < j)),
    ];
    for (name, listed, is_legal) in models {
        let result = check(&table(|i, j, k| is_legal(i, j).then(|| format!("{i} {j} {k}\n"))));
        assert_eq!((&result["verdict"], &result["listed"]), (&json!("wrong"), &json!(listed)));
        assert_eq!(result["mistakes"], json!([name]));
        assert_eq!(said(&result).contains("counting would not have caught"), name == "flipped");
    }
}

#[test]
fn lists_what_is_extra_and_what_is_missing() {
    let text =
        legal(|i, j, k| format!("({i},{j},{k})\n")).replace("(1,1,0)", "(2,1,0)\n(4,0,1)\n(0,0,0)");
    let result = check(&text);
    assert_eq!(result["extra"], json!([[2, 1, 0], [4, 0, 1]]));
    assert_eq!((&result["missing"], &result["mistakes"]), (&json!([[1, 1, 0]]), &json!([])));
    assert!(said(&result).contains("1 is a repeat"));
    assert!(said(&result).contains("right bank: 2 servants against 1 merchant"));
}

#[test]
fn tells_reachable_from_legal() {
    let unreachable = [(0, 0, 1), (0, 3, 0), (3, 0, 1), (3, 3, 0)];
    let row = |state: (u32, u32, u32)| {
        (is_safe(state.0, state.1) && !unreachable.contains(&state)).then(|| format!("{state:?}"))
    };
    assert_eq!(check(&table(|i, j, k| row((i, j, k))))["mistakes"], json!(["reachable"]));
    let one_side = table(|i, j, k| (k == 1 && is_safe(i, j)).then(|| format!("{i} {j} {k}\n")));
    assert_eq!(check(&one_side)["mistakes"], json!(["one-side"]));
}

#[test]
fn a_garbled_row_is_not_counted_as_missing() {
    let text = legal(|i, j, k| format!("({i},{j},{k})\n"));
    for slip in ["(0,1,O)", "(0,1)", "(0,1,2)"] {
        assert!(
            said(&check(&text.replace("(0,1,0)", slip))).contains("line 3: no verdict"),
            "{slip}"
        );
    }
    assert_eq!(json("check states")["error"]["kind"], "syntax");
}

#[test]
fn a_not_denies_only_the_word_after_it() {
    let safe = "(0,0) safe\n(0,1) safe\n(0,2) safe\n(0,3) safe\n(2,2) safe\n(3,0) safe\n(3,1) safe\n(3,2) safe\n(3,3) safe\n";
    let verdict =
        |more: &str| super::run_on("", "check states", format!("{safe}{more}"))["verdict"].take();
    assert_eq!(verdict("(1,0) not safe, (1,1) safe"), "correct");
    assert_eq!(verdict("(1,1) safe\n(2,1) safe, (2,3) not safe"), "wrong");
}
