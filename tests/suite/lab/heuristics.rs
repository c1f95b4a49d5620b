//! Typed heuristics: reading them, judging them, and what they do to A*.

use crate::common::{assert_says, json, seeded};
use proptest::prelude::*;
use serde_json::json as value;

/// Its h never overestimates, but is not consistent along A to C.
const INCONSISTENT: &str = r#"load { graph = { start = "S", goal = "G", directed = true, h = { S = 2, A = 4, B = 1, C = 1 }, edges = [["S", "A", 1], ["S", "B", 1], ["A", "C", 1], ["B", "C", 2], ["C", "G", 3]] } }"#;

#[test]
fn a_formula_is_worked_out_as_on_paper() {
    for (formula, h) in [
        ("m + c - 2*b", 4.0),
        ("2(m+c) - 2b", 10.0),
        ("10 - m - 2", 5.0),
        ("-2^2 + 2**3**2", 508.0),
        ("7 / 2 + 7 // 2 + 7 % 2", 7.5),
        ("ceil(merchants / seats) + floor(-0.5) + abs(-boat)", 2.0),
        ("max(1, min(m, 9), sqrt(4))", 3.0),
        ("if(c == 0, 0, m / c) + (m >= 3)", 2.0),
        ("（商人＋随从）÷ 2 × 船", 3.0),
        ("max(people, trips)", 9.0),
    ] {
        let answer = json(&format!("astar \"{formula}\""));
        assert_eq!(answer["values"][0]["h"].as_f64(), Some(h), "{formula}: {answer}");
    }
    assert_eq!(json("load romania; astar '1.5 * h'")["values"][0]["h"], 549);
    assert_eq!(json("load jugs; greedy \"abs(a - 4)\"")["values"][0]["h"], 4);
    // Where somebody is called B, the boat is `boat`.
    assert_eq!(json("load bridge; move A B; astar \"10b + boat + D\" here")["values"][0]["h"], 1);
}

#[test]
fn a_bad_formula_gets_its_place_and_cause() {
    for (formula, phrases) in [
        ("m + * c", ["character 5", "is missing"]),
        ("m c", ["character 3", "operator is missing"]),
        ("(m + c", ["character 7", "still open"]),
        ("m + c)", ["character 6", "closes nothing"]),
        ("m + x", ["no \"x\"", "seats"]),
        ("m + seets", ["character 5", "`seats`"]),
        ("max(m)", ["max(x, y)", "after \"max(m)\""]),
        ("0 < m < 3", ["character 7", "chained"]),
        ("m / c", ["no usable value", "(3,0,0)"]),
        ("min(1, 9^9^9)", ["no usable value", "(3,3,1)"]),
        ("", ["cannot be read", "is missing"]),
    ] {
        assert_says(&format!("astar \"{formula}\""), &phrases);
    }
    assert_says("astar m + c", &["in quotes"]);
    assert_eq!(json(&format!("astar \"{}\"", "(".repeat(9999)))["error"]["kind"], "limit");
    assert_eq!(json(&format!("astar \"{}1\"", "-".repeat(299)))["values"][0]["h"], -1.0);
}

#[test]
fn check_gives_a_counterexample_to_each_property() {
    let verdicts = |commands: &str| {
        let answer = json(commands);
        (answer["admissible"] == true, answer["consistent"] == true)
    };
    assert_eq!(verdicts("astar \"m + c - 2*b\" check"), (true, true));
    assert_eq!(verdicts("astar \"m + c\" check"), (false, false));
    assert_eq!(verdicts("astar \"1\" check"), (false, false));
    assert_eq!(verdicts("astar \"(m + c) / 3 + 0.1 + 0.2 - 0.3\" check"), (true, true));
    assert_eq!(verdicts("load romania; astar check"), (true, true));
    assert_eq!(verdicts(&format!("{INCONSISTENT}; astar check")), (true, false));
    assert_says(
        &format!("{INCONSISTENT}; astar check"),
        &["From A to C: h = 4 > cost + h' = 1 + 1 = 2"],
    );
    assert_says("astar \"m + c - 9\" check", &["it is -9, where it should be 0"]);
}

#[test]
fn explain_shows_where_the_best_plan_was_lost() {
    assert_eq!(json(&format!("{INCONSISTENT}; astar all"))["cost"], 5);
    assert_says(&format!("{INCONSISTENT}; astar 4"), &["reopened, was 3"]);
    for settings in ["set reopen no", "set style cs188"] {
        let commands = format!("{INCONSISTENT}; {settings}; astar all");
        assert_eq!(json(&commands)["cost"], 6);
        let moment =
            ["Expansion 3 closed C, with g = 3", "Expansion 4, of A", "with g = 2", "From A to C"];
        assert_says(&format!("{commands}; explain"), &moment);
    }
    assert_says(
        "load romania; astar \"2h\" all; explain",
        &["Rimnicu Vilcea", "h = 386", "only 198"],
    );
    assert_says(
        "load romania; set goal-test entering; ucs all; explain",
        &["as soon as it was generated"],
    );
}

#[test]
fn compare_says_which_heuristic_dominates() {
    let answer = json("compare \"(m + c) / 2\" trips");
    assert_eq!(answer["dominance"], value!([{"heuristic": "trips", "dominates": "(m + c) / 2"}]));
    assert_eq!(answer["searches"][1]["search"], "astar \"(m + c) / 2\"");
    assert_says("compare \"m\" \"c\"", &["Neither dominates"]);
    assert_says("compare \"m + c\" \"c + m\"", &["are equal", "neither admissible nor consistent"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_formula_gives_a_verdict_or_a_cause(formula in "(m|c|b|2|0|\\.|max|if|商|[-+*/^%<=(), ]){0,12}") {
        let answer = json(&format!("astar \"{formula}\" check"));
        prop_assert!(answer["admissible"].is_boolean() || answer["error"]["kind"] == "syntax", "{answer}");
    }
}

#[test]
fn the_floor_that_counts_slower_returns_never_overestimates() {
    // Each kind's count and time, and whether it rows.
    let parties: [&[(u32, u32, bool)]; 4] = [
        &[(1, 1, true), (1, 4, true), (3, 5, true), (2, 30, true), (1, 31, true)],
        &[(2, 2, true), (3, 9, true), (2, 10, true)],
        &[(1, 1, false), (1, 3, true), (1, 7, true), (4, 20, false)],
        &[(1, 10, true), (1, 11, true), (1, 12, true), (1, 13, true), (3, 40, true)],
    ];
    for party in parties {
        let kind = |(name, (count, time, rows)): (char, &(u32, u32, bool))| {
            format!("[[kind]]\nname = \"{name}\"\ncount = {count}\ntime = {time}\nrows = {rows}\n")
        };
        let kinds: String = ('a'..).zip(party).map(kind).collect();
        let mut session = crate::common::with_puzzle_file(&format!("seats = 2\n{kinds}"));
        assert_eq!(session.run("astar returns check").json()["admissible"], true, "{kinds}");
    }
    let large = "load bridge 1 2 5 10 13 17 21 26 30 37";
    let [solved, uniform] =
        ["solve", "ucs all"].map(|it| crate::common::json(&format!("{large}; {it}")));
    assert_eq!(solved["cost"], uniform["cost"]);
    assert!(
        solved["expanded"].as_u64()
            < crate::common::json(&format!("{large}; astar all"))["expanded"].as_u64()
    );
}
