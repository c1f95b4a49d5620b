//! An exported plan passes `check`.

use super::Desk;
use rivercross::Lang;

const FORMATS: [&str; 6] = ["a.csv", "a.md", "a.tex", "a.html", "a.json", "a.m"];
const DETOUR: &str = "0 1; 0 1; 0 2; 0 1; 0 2; 0 1; 2 0; 1 1; 2 0; 0 1; 0 2; 0 1; 0 2";

#[track_caller]
fn assert_verdict(commands: &str, what: &str, verdict: &str) {
    for (lang, name) in [Lang::En, Lang::Zh].into_iter().flat_map(|l| FORMATS.map(|name| (l, name)))
    {
        let mut desk = Desk::new(lang);
        desk.export(commands, name, what);
        let marked = desk.run(&format!("check DIR/{name}"));
        assert_eq!(marked.json()["verdict"], verdict, "{commands}; export {name} {what}\n{marked}");
    }
}

#[test]
fn a_best_plan_is_optimal_in_every_format_and_language() {
    for puzzle in [
        "new 3 3 2",
        "new 5 5 3",
        "new 120 120 4",
        "new 3 0 2",
        "load wolf-goat-cabbage",
        "load bridge",
        "load couples",
        "load family",
    ] {
        assert_verdict(puzzle, "plan", "optimal");
        assert_verdict(&format!("{puzzle}; solve"), "", "optimal");
    }
    assert_verdict("plot best", "", "optimal");
    let awkward = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/external/exports/awkward.toml");
    assert_verdict(&format!("load \"{awkward}\""), "plan", "optimal");
}

#[test]
fn the_plan_is_the_one_shown_or_else_a_finished_walk_or_else_a_best_one() {
    assert_verdict("new 3 3 3; dfs next", "plan", "valid");
    assert_verdict(DETOUR, "plan", "valid");
    assert_verdict(DETOUR, "plan best", "optimal");
    assert_verdict(&format!("{DETOUR}; solve"), "plan", "optimal");
    assert_verdict("0 2; history", "plan", "optimal");
}

#[test]
fn an_unfinished_walk_is_incomplete_and_a_bugs_plan_is_invalid() {
    assert_verdict("0 2; 0 1", "walk", "incomplete");
    assert_verdict("0 2; 0 1; history", "", "incomplete");
    assert_verdict("bug flipped; solve", "plan", "invalid");
}
