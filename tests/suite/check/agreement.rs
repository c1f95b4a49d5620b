//! What a text says twice must agree, and what is no step is not taken for one.

use super::writing::write;
use super::{LOADS, assert_gists, gist, run_on, said};
use crate::common::json;
use serde_json::json;

fn chain() -> String {
    write(&LOADS, ("(3,3,1)", " -> ($I,$J,$K)", "\n"))
}

#[test]
fn a_false_bank_total_or_time_is_inconsistent_and_has_its_line() {
    let banks = write(&LOADS, ("left (3,3) right (0,0)\n", "left ($I,$J) right ($X,$Y)\n", ""));
    for (setup, text, line) in [
        ("", banks.replace("right (2,2)", "right (2,1)"), 6),
        ("", chain() + "最少需要 9 步", 2),
        ("", chain() + "Total: 13 crossings", 2),
        ("load bridge", "A+B 2\nA 1\nC+D 6\nB 2\nA+B 2".into(), 3),
        ("load bridge", "A+B\nA\nC+D\nB\nA+B\nTotal: 16 minutes".into(), 6),
    ] {
        let result = run_on(setup, "check", &text);
        assert_eq!(
            (&result["verdict"], &result["line"]),
            (&json!("inconsistent"), &json!(line)),
            "{text}"
        );
    }
}

#[test]
fn a_total_may_count_states_or_be_the_best_and_may_be_about_the_search() {
    let detour = format!("0 2\n0 2\n{}", write(&LOADS, ("", "$P $Q\n", "")));
    assert_gists(
        "",
        [
            (chain() + "Solution found in 12 steps", "optimal 11"),
            (chain() + "The search took 40 steps", "optimal 11"),
            (chain() + "Solution found in 40 steps", "line 2"),
            (detour + "The shortest plan has 11 crossings", "valid 13"),
        ],
    );
}

#[test]
fn loads_and_directions_that_are_all_wrong_are_invalid() {
    assert_gists(
        "",
        [
            (
                write(&LOADS, ("", "$Q merchants and $P servants cross, leaving ($I,$J)\n", "")),
                "invalid at 1",
            ),
            (write(&LOADS, ("", "$L from left to right\n", "")), "invalid at 2"),
            (write(&LOADS, ("", "$L «row across|row back across»\n", "")), "optimal 11"),
        ],
    );
}

#[test]
fn the_model_and_remarks_are_not_steps() {
    let pairs = write(&LOADS, ("3 3\n", "$I $J\n", ""));
    let sets = "S =\n0 0\n0 1\n0 2\n0 3\n1 1\n2 2\n3 0\nD =\n0 1\n0 2\n1 0\n1 1\n2 0\nans =\n";
    let short = write(&LOADS[..10], ("(3,3,1)\n", "($I,$J,$K)\n", ""));
    assert_gists(
        "",
        [
            (format!("{sets}{pairs}"), "optimal 11"),
            (format!("Start: (3,3,1)\nGoal: (0,0,0)\n{}", chain()), "optimal 11"),
            (format!("Path from (3,3,1) to (0,0,0): {}", chain()), "optimal 11"),
            (chain() + "So (3,3,1) leads to (0,0,0).", "optimal 11"),
            (chain().replace("(3,1,0)", "\u{1b}[32m(3,1,0)\u{1b}[0m"), "optimal 11"),
            (short + "I never got to (0,0,0)", "incomplete 10"),
        ],
    );
}

#[test]
fn words_that_can_be_meant_another_way_fail_no_plan() {
    assert_gists(
        "",
        [
            (chain() + "Total: 6 trips", "optimal 11"),
            (write(&LOADS, ("(3,3,1)\n", "($I,$J,$K)\n", "The best state is (2,2,1)")), "line 13"),
            (write(&LOADS, ("The boat carries 2 servants\n", "$Pm $Qc\n", "")), "optimal 11"),
            ("2c go over\n1c goes across\n2c go over\n1c comes back".into(), "line 2"),
        ],
    );
}

#[test]
fn commenting_a_line_out_cannot_make_a_wrong_mark() {
    let loads = write(&LOADS, ("", "$P $Q\n", ""));
    assert_gists("", [(loads.replacen("2 0", "# 2 0", 1), "line 5")]);
    assert!(!said(&run_on("", "check", loads.replacen("2 0", "2 O", 1))).contains('#'));
}

#[test]
fn a_refusal_shows_how_each_line_was_taken_and_speaks_of_the_file() {
    let message = said(&run_on("", "check", "My plan\n0 2\n0 one-ish\n0 2"));
    for part in ["Line 1, \"my plan\": passed over", "Line 2, \"0 2\": (0,2)", "--key"] {
        assert!(message.contains(part), "{message}");
    }
    assert!(!message.contains("`move"), "{message}");
}

#[test]
fn a_key_gives_other_names_or_another_order() {
    let swapped = write(&LOADS, ("(3,3,1)\n", "($J,$I,$K)\n", ""));
    assert!(
        said(&run_on("", "check", &swapped)).contains("right in the order (servants, merchants)")
    );
    assert_gists(
        "",
        [
            (format!("(servants, merchants, boat)\n{swapped}"), "optimal 11"),
            (write(&LOADS, ("", "$P chickens and $Q foxes\n", "")), "optimal 11"),
            (write(&LOADS, ("", "$P个传教士$Q个野人\n", "")), "optimal 11"),
            (
                write(&LOADS, ("elves = merchants, orcs = servants\n", "$P elves $Q orcs\n", "")),
                "optimal 11",
            ),
        ],
    );
}

#[test]
fn there_is_no_plan_is_an_answer() {
    for words in ["无解", "No solution found.", "It is impossible", "商人们无法安全渡河"]
    {
        assert_eq!(run_on("new 4 4 2", "check", words)["verdict"], "correct", "{words}");
        assert_eq!(run_on("", "check", words)["verdict"], "wrong", "{words}");
    }
    assert_eq!(
        run_on("", "check", "no solution")["mistakes"],
        json!(["no-zero", "strict", "forget-boat"])
    );
    for words in
        ["是否无解？", "if no solution, print so", "4 merchants and 4 servants: no solution"]
    {
        assert!(run_on("", "check", words)["verdict"].is_null(), "{words}");
    }
    assert_eq!(gist(&run_on("", "check", chain() + "no solution")), "line 1");
}

#[test]
fn a_table_respects_its_words_and_ticks() {
    let legal = "(0,0) (0,1) (0,2) (0,3) (1,1) (2,2) (3,0) (3,1) (3,2) (3,3)";
    for (text, verdict) in [
        (format!("允许状态：\n{legal}\n不允许状态：\n(1,0) (2,1)"), "correct"),
        (format!("{legal}\n(1,2) and (1,3) are not safe"), "correct"),
        (legal.replace(' ', " √\n") + " √\n(2,1) ×", "correct"),
        (legal.replace("(1,1)", "(1,1) ×"), "wrong"),
        ("S = {(x,y) | x=0, y=0,...,3; x=3, y=0,1,2,3; x=y=1,2}".into(), "correct"),
        ("S = {(x,y) | x=0, y=0,1,2,3; x=y=1,2,3}".into(), "wrong"),
    ] {
        assert_eq!(run_on("", "check states", &text)["verdict"], verdict, "{text}");
    }
    assert!(run_on("", "check states", "{(x,y) | x >= y}")["verdict"].is_null());
}

#[test]
fn one_reader_serves_moves_states_and_plans() {
    assert_eq!(gist(&json("new 0 2 2; check 1 servant, 1 servant")), "incomplete 2");
    assert_eq!(json("move <1,1>")["load"], json!([1, 1]));
    assert_eq!(gist(&json("check ⟨3,3,1⟩ ⟨3,1,0⟩")), "incomplete 1");
    let plain = json("explain state (3,1,0)");
    for state in ["(m=3, c=1, boat=0)", "<3,1,0>", "3M 1C R"] {
        assert_eq!(json(&format!("explain state {state}"))["message"], plain["message"], "{state}");
    }
}
