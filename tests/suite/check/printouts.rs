//! What programs print: other languages, prompts, a search's log, and the plan said twice.

use super::writing::write;
use super::{LOADS, assert_gists, gist, run_on};

/// Layouts that only their pattern explains.
const PRINTOUTS: [(&str, &str, &str); 9] = [
    ("¿Cuántos? Plan:\n", "Llevar $P misioneros y $Q caníbales a la «derecha|izquierda»\n", "Fin"),
    ("", "Zug $N\nMissionare: $I\nKannibalen: $J\nBoot: $K\n=====\n", ""),
    ("n? k? Found: 331", "->$I$J$K", "\n15 nodes"),
    ("[3,3,a]\n", "[$A,$B,«a|z»] ~ [$I,$J,«z|a»] koszt $N\n", ""),
    ("rive 1: MMMCCC rive 2:\n", "rive 1: $W rive 2: $E\n", ""),
    ("", "$P个商人$Q个随从上了船，岸上还有商人$I，随从$J\n", "完毕"),
    ("", "$I m $X\n$J c $Y\n$K barco $Z\n", ""),
    ("Open: [3,2,0] [3,1,0] [2,2,0]\nOpen: [3,1,0] [3,2,1]\nWeg: [3,3,1]", " [$I,$J,$K]", ""),
    ("Depth 9: no solution\nDepth 11:\n", "($I,$J,$K) ($X,$Y,$Z)\n", ""),
];

/// It takes everyone across, but its third crossing leaves two merchants with three servants.
const UNSAFE: [[i32; 2]; 9] =
    [[0, 2], [0, 1], [1, 1], [0, 1], [1, 1], [0, 1], [1, 1], [0, 1], [0, 2]];

#[test]
fn a_printout_is_read_by_its_pattern() {
    assert_gists("", PRINTOUTS.map(|layout| (write(&LOADS, layout), "optimal 11")));
    let detour = [&[[1, 1], [1, 1]], &LOADS[..]].concat();
    assert_gists("", PRINTOUTS[..4].iter().map(|&layout| (write(&detour, layout), "valid 13")));
}

#[test]
fn an_unsafe_printout_fails_at_its_first_bad_crossing() {
    assert_gists("", PRINTOUTS.map(|layout| (write(&UNSAFE, layout), "invalid at 3")));
}

#[test]
fn a_second_plan_is_marked_too_or_there_is_no_verdict() {
    let layout = ("Lösung:\n", "Zug $N: $I,$J,$K\n", "");
    let then = |loads: &[[i32; 2]]| write(&LOADS, layout) + &write(loads, layout);
    assert_eq!(gist(&run_on("", "check", then(&UNSAFE))), "invalid at 3");
    assert_ne!(run_on("", "check", then(&LOADS[..7]))["verdict"], "optimal");
}

#[test]
fn no_digit_of_a_printout_can_be_changed_and_still_pass() {
    let mut changes = 0;
    for layout @ (head, _, tail) in PRINTOUTS {
        let text = write(&LOADS, layout);
        let records = head.len()..text.len() - tail.len();
        for at in records.filter(|&at| text.as_bytes()[at].is_ascii_digit()) {
            let digit = (text.as_bytes()[at] - b'0' + 1) % 4;
            let changed = format!("{}{digit}{}", &text[..at], &text[at + 1..]);
            let result = run_on("", "check", &changed);
            assert!(result["verdict"] != "optimal" && result["verdict"] != "valid", "{changed}");
            changes += 1;
        }
    }
    assert!(changes > 300);
}

#[test]
fn a_direction_in_another_language_must_not_turn_round() {
    let text = write(&LOADS, PRINTOUTS[0]).replacen("izquierda", "derecha", 2);
    assert_ne!(run_on("", "check", text)["verdict"], "optimal");
}

#[test]
fn the_rower_goes_with_the_boat() {
    let sides = ["LLLL", "RLRL", "LLRL", "RRRL", "LRLL", "RRLR", "LRLR", "RRRR"];
    let text = |sides: [&str; 8]| {
        let state = |(n, sides): (usize, &&str)| {
            let [boat, wolf, goat, cabbage] = [0, 1, 2, 3].map(|at| &sides[at..=at]);
            format!("Etap {n} wolf: {wolf} goat: {goat} cabbage: {cabbage} boat: {boat}\n")
        };
        sides.iter().enumerate().map(state).collect::<String>()
    };
    assert_gists("load wolf-goat-cabbage", [(text(sides), "optimal 7")]);
    let stuck = sides.map(|state| if state == "LRLL" { "RRLL" } else { state });
    assert_ne!(run_on("load wolf-goat-cabbage", "check", text(stuck))["verdict"], "optimal");
}

#[test]
fn numbers_that_never_change_must_be_accounted_for() {
    for pattern in ["[9,9] [$I,$J,$K]\n", "[3,3] [$I,$J,$K]\n", "[$I,$J,$K] [1,1]\n"] {
        assert_ne!(run_on("", "check", write(&LOADS, ("", pattern, "")))["verdict"], "optimal");
    }
}

#[test]
fn the_one_unknown_name_is_the_one_kind_that_is_not_named() {
    let words = write(&LOADS, ("", "$P pilgrims and $Q cannibals «go|return»\n", ""));
    let letters = write(&LOADS, ("", "$W ~ $E\n", "")).replace('M', "P");
    assert_gists("", [(&words, "optimal 11"), (&letters, "optimal 11")]);
    assert!(super::said(&run_on("", "check", words)).contains("\"pilgrims\" was taken for"));
}

#[test]
fn jugs_as_programs_name_them() {
    let states = |pattern: &str| {
        let state = |(a, b): (&str, &str)| pattern.replace("$A", a).replace("$B", b);
        [("0", "0"), ("0", "3"), ("3", "0"), ("3", "3"), ("4", "2")].map(state).join("\n")
    };
    let named = ["Jug A: $AL | Jug B: $BL", "4-gallon jug: $A, 3-gallon jug: $B", "x=$A y=$B"];
    let calls =
        ["fill(2), pour(2,1), fill(2), pour(2,1)", "fill_b\npour_b_to_a\nfill_b\npour_b_to_a"];
    let texts = named.map(states).into_iter().chain(calls.map(String::from));
    assert_gists("load jugs 4 3 goal 2", texts.map(|text| (text, "optimal 4")));
}

#[test]
fn a_slip_in_either_of_two_plans_is_not_passed_over() {
    let plan =
        |name: &str| write(&LOADS, (&format!("{name} koszt\n[3,3,a]\n"), "[$I,$J,«z|a»]\n", ""));
    assert_gists("", [(plan("BFS") + &plan("DFS"), "optimal 11")]);
    let slip = |name| plan(name).replace("[2,2,a]", "[2,0,a]");
    for text in [slip("BFS") + &plan("DFS"), plan("BFS") + &slip("DFS")] {
        assert_ne!(run_on("", "check", text)["verdict"], "optimal");
    }
}
