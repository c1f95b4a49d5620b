//! `solutions`, `matrix` and `sweep`.

use crate::common::{assert_says, json};
use serde_json::json as value;
use std::collections::HashSet;

#[test]
fn a_huge_count_is_exact_without_listing() {
    let all = json("new 88 80 2; solutions");
    assert_eq!(all["count"].as_str().unwrap().len(), 116);
    assert_eq!(all["plans"][0].as_array().unwrap().len(), 334);
    assert_says("new 88 80 2; solutions", &["116 digits", "(3,0,1)*"]);
}

#[test]
fn the_pages_hold_each_plan_once() {
    for (commands, count) in [("new 5 5 3; solutions", 25), ("new 3 3 3; solutions simple", 94)] {
        let pages = (1..).map(|page| json(&format!("{commands} page {page}")));
        let pages = pages.map_while(|page| page["plans"].as_array().cloned());
        let plans: Vec<String> = pages.flatten().map(|plan| plan.to_string()).collect();
        assert_eq!((plans.len(), plans.iter().collect::<HashSet<_>>().len()), (count, count));
        assert_eq!(json(commands)["count"], count.to_string());
    }
    assert_says("solutions page 2", &["the last is page 1"]);
}

#[test]
fn loop_free_plans_are_tallied_by_length() {
    assert_eq!(json("solutions simple")["lengths"], value!([{"crossings": 11, "count": 4}]));
    assert_says("new 3 3 3; solutions simple", &["6 of 5 crossings", "4 of 11 crossings"]);
    assert_eq!(json("new 12 12 4; solutions simple")["error"]["kind"], "limit");
}

#[test]
fn the_matrix_is_symmetric_with_seventeen_edges() {
    let answer = json("matrix");
    let matrix: Vec<Vec<u8>> = serde_json::from_value(answer["matrix"].clone()).unwrap();
    assert_eq!((matrix.len(), matrix.concat().iter().sum::<u8>()), (16, 34));
    assert!((0..16).all(|r| (0..16).all(|c| matrix[r][c] == matrix[c][r])));
    assert_eq!(answer["edges"], 17);
}

#[test]
fn its_powers_count_walks() {
    for (power, walks) in [(0, "0"), (9, "0"), (11, "4"), (12, "0"), (13, "68"), (15, "716")] {
        assert_eq!(json(&format!("matrix {power}"))["walks"], walks);
    }
    assert_eq!(json("new 4 4 2; matrix 21")["walks"], "0");
    assert!(json("matrix 999")["walks"].as_str().unwrap().len() > 300);
}

#[test]
fn sweep_agrees_with_solving_each_puzzle() {
    let cells = json("sweep 7 2-4")["cells"].as_array().unwrap().clone();
    assert_eq!(cells.len(), 21);
    for cell in cells {
        let new = format!("new {0} {0} {1}", cell["pairs"], cell["seats"]);
        assert_eq!(cell["crossings"], json(&format!("{new}; solve"))["crossings"], "{new}");
        assert_eq!(cell["count"], json(&format!("{new}; solutions"))["count"], "{new}");
    }
    assert_says("load bridge; sweep", &["`new 3 3 2`"]);
}
