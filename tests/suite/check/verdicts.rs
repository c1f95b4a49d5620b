//! What `check` says about plans that it can read.

use super::{assert_gists, gist, run_on, said};
use crate::common::{BEST_WALK, assert_says, json};
use serde_json::json;

const RIGHT_BANK_FORGOTTEN: &str =
    "(3,3,1) (2,2,0) (3,2,1) (2,1,0) (2,2,1) (2,0,0) (2,1,1) (1,0,0) (1,1,1) (0,0,0)";

#[test]
fn marks_the_walk_and_leaves_it_alone() {
    assert_eq!(gist(&json("check")), "incomplete 0");
    assert_eq!(gist(&json("move 1 1; move 1 0; check")), "incomplete 2");
    assert_eq!(gist(&json(&format!("{BEST_WALK}; check"))), "optimal 11");
    assert_eq!(json("move 1 1; check 0 2; 0 1; show")["state"], json!([2, 2, 0]));
}

#[test]
fn a_detour_is_valid_and_is_pointed_out() {
    let commands = format!("move 0 2; move 0 2; {BEST_WALK}; check");
    assert_eq!(gist(&json(&commands)), "valid 13");
    assert_says(&commands, &["best possible is 11", "Crossings 1 to 2 only lead back to (3,3,1)"]);
}

#[test]
fn an_unfinished_plan_does_not_give_the_answer_away() {
    assert!(!said(&json("check 0 2; 0 1")).contains("11"));
}

#[test]
fn each_fault_has_its_reason() {
    for (plan, step, reason, words) in [
        ("0 2; 1 0", 2, "not_present", "right bank, which has no merchants"),
        ("0 2; 0 0", 2, "empty", "nobody in it"),
        ("1 2; 0 1", 1, "too_many", "3 aboard"),
        ("2 0; 1 0", 1, "unsafe", "3 servants against 1 merchant"),
        ("(3,3,1) (3,1,0) (3,0,0)", 2, "boat_stays", "boat stays at the right bank"),
        ("(3,3,1) (3,1,0) (2,2,1)", 2, "against_boat", "that bank gains 1 merchant"),
        ("(3,3,1) (3,1,0) (3,4,1)", 2, "no_such_state", "no state (3,4,1)"),
        ("(3,3,1) (3,1,0) (3,2,1) (3,-1,0)", 3, "no_such_state", "no state (3,-1,0)"),
        ("2c over\n1c back\n1c back", 3, "boat_elsewhere", "boat is at the left bank"),
        (
            "(3,3,1)\n2c (3,1,0)\n1c (3,2,1)\n2c (3,0,0)\n1m (3,1,1)",
            4,
            "mismatch",
            "given as 1 merchant",
        ),
    ] {
        let result = json(&format!("check {plan}"));
        assert_eq!(
            (&result["step"], &result["refusal"]["reason"]),
            (&json!(step), &json!(reason)),
            "{plan}"
        );
        assert!(said(&result).contains(words), "{}", said(&result));
    }
    assert_says("check 2 0; 1 0; explain", &["1 >= 3? no"]);
}

#[test]
fn names_the_mistakes_under_which_the_whole_plan_passes() {
    let mistakes = |commands: &str| json(commands)["mistakes"].clone();
    let forgotten = json(&format!("check {RIGHT_BANK_FORGOTTEN}"));
    assert_eq!(gist(&forgotten), "invalid at 3");
    assert_eq!(forgotten["mistakes"], json!(["flipped", "one-bank"]));
    assert!(said(&forgotten).contains("right bank: 2 servants against 1 merchant"));
    assert_eq!(mistakes("check 1 1; 0 0; 1 1; 0 0; 1 1"), json!(["empty-boat"]));
    assert_eq!(mistakes("check 0 3; 0 1; 3 0; 0 1; 0 2"), json!(["seats"]));
    assert_eq!(mistakes("check 0 2; 1 0"), json!([]));
    // The first bad crossing alone would pass without the right bank, but the next would not.
    assert_eq!(mistakes("check 0 2; 0 1; 1 1; 0 3"), json!([]));
    assert_eq!(mistakes("load weight; check 2 adults"), json!(["weight"]));
    assert_eq!(mistakes("load monkeys; check 2 monkeys"), json!(["rower"]));
    assert_eq!(mistakes("load missionaries 4 2 3; check 1 2"), json!([]));
    assert_eq!(mistakes("load missionaries 4 2 3; check 2 0; 1 0; 1 2"), json!(["boat-rule"]));
}

#[test]
fn the_false_plan_of_each_planted_bug_is_traced_to_it() {
    for bug in ["flipped", "one-bank", "empty-boat"] {
        let path = &json(&format!("bug {bug}; solve"))["path"];
        let result = json(&format!("bug {bug}; check {path}"));
        assert_eq!(result["verdict"], "invalid", "{bug}");
        assert!(result["mistakes"].as_array().unwrap().contains(&json!(bug)), "{result}");
    }
}

#[test]
fn a_planted_bug_changes_no_verdict() {
    for bug in ["flipped", "no-zero", "strict", "forget-boat", "mystery"] {
        assert_eq!(gist(&json(&format!("bug {bug}; {BEST_WALK}; check"))), "optimal 11");
    }
}

#[test]
fn timed_plans_go_by_time() {
    let escorted = json("load bridge; check A D; A; A C; A; A B");
    assert_eq!(
        (gist(&escorted), &escorted["cost"], &escorted["best"]),
        ("valid 5".into(), &json!(19), &json!(17))
    );
    assert_gists("load bridge 1 3 6 8 12", [("1 3\n1\n8 12\n3\n1 6\n1\n1 3", "optimal 7")]);
}

#[test]
fn a_plan_for_a_puzzle_too_large_to_search_is_valid_and_says_why_no_more() {
    let result = json("new 1000000000 1 1000000000; check 1000000000 0; 2 0; 2 1");
    assert_eq!((gist(&result), &result["best"]), ("valid 3".into(), &json!(null)));
    assert!(said(&result).contains("too large to search"));
}

#[test]
fn a_students_file_never_runs() {
    let folder = tempfile::tempdir().unwrap();
    let target = folder.path().join("written.txt");
    let result = run_on("", "check", format!("save {}\nquit\nmove 0 2\n", target.display()));
    assert_eq!(gist(&result), "incomplete 1");
    assert!(!target.exists());
}

#[test]
fn a_comment_mark_inside_a_name_is_no_comment() {
    let setup = "load { seats = 2, kind = [{ name = '50%' }, { name = 'b' }] }";
    assert_gists(
        setup,
        [("50% b % both", "optimal 1"), ("\\begin{tabular}\n50\\% b & \\\\", "optimal 1")],
    );
}

#[test]
fn a_missing_file_is_not_read_as_a_plan() {
    assert_eq!(json("check no-such-plan.txt")["error"]["kind"], "file");
    assert_eq!(json("check 1 x")["error"]["kind"], "syntax");
}
