//! Playing with jugs, and their files.

use super::{assert_refused, assert_round_trip};
use crate::common::{assert_says, json};
use serde_json::json as value;

const THREE: &str =
    "load { jugs = { sizes = [8, 5, 3], start = [8, 0, 0], goal = [4, 4, 0], tap = false } }";

#[test]
fn the_known_answers_hold() {
    for (load, moves) in [("load jugs", 6), ("load jugs 5 3 goal 4", 6), (THREE, 7)] {
        assert_eq!(json(&format!("{load}; solve"))["cost"], moves);
        assert_eq!(json(&format!("{load}; solutions"))["count"], "1");
    }
    assert_eq!(json("load jugs 5 3 goal 1 1; bfs all")["expanded"], 16);
    assert_eq!(json("load jugs 6 4 goal 3; solve")["solvable"], false);
}

#[test]
fn a_move_can_be_said_in_several_ways() {
    for pour in [
        "pour 1 2",
        "move pour 1 2",
        "pour jug 1 into jug 2",
        "pour into 2 from 1",
        "倒 1 2",
        "move 把1号壶倒入2号壶",
    ] {
        assert_eq!(json(&format!("load jugs; fill 1; {pour}"))["state"], value!([2, 3]), "{pour}");
    }
}

#[test]
fn each_refusal_has_its_own_reason() {
    for (commands, reason) in [
        ("load jugs; fill 1; fill 1", "already_full"),
        ("load jugs; empty 2", "already_empty"),
        ("load jugs; pour 1 2", "nothing_to_pour"),
        ("load jugs; fill 1; fill 2; pour 1 2", "no_room"),
        ("load jugs; fill 1; pour 1 1", "same_jug"),
        (&format!("{THREE}; fill 2"), "no_tap"),
    ] {
        assert_eq!(json(commands)["refusal"]["reason"], reason);
    }
    assert_says("load jugs; fill 5", &["The one that holds 5 is jug 1"]);
    assert_says("load jugs; fill 9", &["from 1 to 2"]);
    assert_says("load jugs; pour 1", &["not a move with jugs"]);
}

#[test]
fn explanations_show_the_arithmetic() {
    assert_says("load jugs; fill 1; explain move pour 1 2", &["min(5, 3) = 3", "(2,3)"]);
    assert_says("load jugs; fill 1; pour 1 2; explain move empty 1", &["goes one way"]);
    assert_says("load jugs; explain state (1,1)", &["can never be reached"]);
    assert_says("load jugs 6 4 goal 3; explain state (3,0)", &["multiple of 2"]);
}

#[test]
fn large_jugs_are_solved_or_refused() {
    assert_eq!(json("load jugs 500000000 300000000 goal 400000000; solve")["cost"], 6);
    assert_eq!(json("load jugs 1000 999 998 997 goal 1; solve")["error"]["kind"], "limit");
    assert_eq!(json("load jugs 1 2 3 4 5 6 7 8 9 goal 1")["error"]["kind"], "limit");
    assert_says("load jugs 5 3", &["`load jugs 5 3 goal 4`"]);
    assert_says("load jugs 5 3 goal 6", &["the largest holds 5"]);
}

#[test]
fn a_bad_file_gets_its_line_and_the_mend() {
    for (keys, line, phrase) in [
        ("goal = 4", 1, "sizes = [5, 3]"),
        ("sizes = [5, 3]", 1, "goal = 4"),
        ("size = [5, 3]", 2, "`sizes`"),
        ("sizes = [5, 0]\ngoal = 4", 2, "from 1 to"),
        ("sizes = [5, 3]\ngoal = 6", 3, "the largest holds 5"),
        ("sizes = [5, 3]\ngoal = [4]", 3, "one amount for each jug"),
        ("sizes = [5, 3]\ngoal = 4\nstart = [0, 4]", 4, "Jug 2 holds only 3"),
        ("sizes = [5, 3]\ngoal = 4\ntap = false", 4, "begin with some water"),
        ("sizes = [5, 3]\ngoal = 4\ntitle = \"Mine\"", 4, "top"),
    ] {
        assert_refused(&format!("[jugs]\n{keys}\n"), line, phrase);
    }
    assert_refused("[[jugs]]\nsizes = [5]\n", 1, "single brackets");
}

#[test]
fn an_exported_file_is_the_same_problem() {
    ["load jugs", "load jugs 7 4 goal 2 0", THREE].into_iter().for_each(assert_round_trip);
}

#[test]
fn a_pouring_is_read_in_the_direction_that_its_words_give() {
    for words in ["pour in 2 from 1", "move 倒入 2 从 1", "pour 1 into 2 until it is full"] {
        let state =
            crate::common::json(&format!("load jugs 5 3 goal 4; fill 1; {words}"))["state"].take();
        assert_eq!(state, serde_json::json!([2, 3]), "{words}");
    }
    let partly = crate::common::json("load jugs 5 3 goal 4; fill 1; pour 1 2 until jug 2 has 1");
    assert_eq!(partly["ok"], false);
}

#[test]
fn huge_jugs_tie_by_name_as_small_ones_do() {
    let expanded = |jugs: &str| {
        crate::common::json(&format!("load jugs {jugs}; set ties name; ucs all"))["expanded"].take()
    };
    assert!(expanded("8 5 3 goal 4").is_u64());
    assert_eq!(expanded("800000000 500000000 300000000 goal 400000000"), expanded("8 5 3 goal 4"));
}
