//! What `export` chooses to write, and what it refuses.

use super::{Desk, exported};
use rivercross::Lang;
use std::cell::Cell;
use std::fs;

#[test]
fn a_file_is_replaced_only_when_asked() {
    let mut desk = Desk::new(Lang::En);
    fs::write(desk.path("a.csv"), "mine").unwrap();
    assert_eq!(desk.run("export DIR/a.csv states").json()["error"]["kind"], "file");
    assert!(desk.run("new 4 4 2; export DIR/a.csv plan overwrite").result.is_err());
    assert_eq!(fs::read_to_string(desk.path("a.csv")).unwrap(), "mine");
    let done = desk.run("export DIR/a.csv overwrite states").json();
    assert_eq!(done["bytes"], fs::metadata(desk.path("a.csv")).unwrap().len());
    assert_eq!(desk.files(), 1);
}

#[test]
fn an_interrupted_export_leaves_the_old_file_and_no_other() {
    let mut desk = Desk::new(Lang::En);
    desk.run("new 3000 3000 4; solve");
    fs::write(desk.path("a.csv"), "mine").unwrap();
    let asked = Cell::new(0);
    desk.session.set_cancel(move |_| asked.replace(asked.get() + 1) < 2);
    assert_eq!(desk.run("export DIR/a.csv overwrite").json()["error"]["kind"], "interrupted");
    assert_eq!(
        (fs::read_to_string(desk.path("a.csv")).unwrap().as_str(), desk.files()),
        ("mine", 1)
    );
}

#[test]
fn a_refusal_says_what_to_do_and_writes_nothing() {
    for (commands, kind, advice) in [
        ("export", "syntax", "A file name is needed"),
        ("export DIR/a.png plot", "syntax", ".svg"),
        ("export DIR/a", "syntax", "csv"),
        ("export DIR/a.svg grpah", "syntax", "`graph`"),
        ("export DIR/a.csv states bogus", "syntax", "bogus"),
        ("export DIR/no/a.csv states", "file", "no such file or folder"),
        ("export DIR/a.csv", "unavailable", "`states`"),
        ("states; export DIR/a.svg", "unavailable", "`plot`"),
        ("export DIR/a.dot sweep", "unavailable", "`graph`"),
        ("export DIR/a.svg replay", "unavailable", ".html"),
        ("export DIR/a.toml plan", "unavailable", "only the puzzle"),
        ("new 4 4 2; export DIR/a.md plan", "unavailable", "no plan"),
        ("new 2 3 2; export DIR/a.html replay", "unavailable", "start"),
        ("new 100 100 4; export DIR/a.svg graph", "limit", ".dot"),
        ("new 900 900 4; export DIR/a.html replay", "limit", "500 frames"),
        ("new 300 300 4; export DIR/a.tex states all", "limit", "100000"),
        ("new 9000 9000 4; export DIR/a.csv states all", "limit", "10000000"),
        ("new 9000 9000 4; export DIR/a.json states all", "limit", "10000000"),
        ("new 9000 9000 4; export DIR/a.m matrix", "limit", "4000"),
    ] {
        let mut desk = Desk::new(Lang::En);
        let error = &desk.run(commands).json()["error"];
        assert_eq!(error["kind"], kind, "{commands}: {error}");
        assert!(error["message"].as_str().unwrap().contains(advice), "{commands}: {error}");
        assert_eq!(desk.files(), 0, "{commands}");
    }
}

#[test]
fn it_writes_the_last_result_and_leaves_it_the_last() {
    let mut desk = Desk::new(Lang::En);
    assert!(desk.export("move 2 0; help", "a.SVG", "").contains("Unsafe"));
    desk.export("lang en", "b.csv", "sweep");
    assert!(desk.export("explain", "a.svg", "").contains("Unsafe"));
    assert!(desk.export("new 4 4 2; solve; explain", "a.csv", "").contains("(4,4,1)"));
    assert!(desk.export("states", "a.csv", "").contains("reached"));
}

#[test]
fn a_named_result_keeps_its_settings_and_follows_the_walk() {
    assert!(exported("plot; 0 2", "a.svg", "plot").contains("1 crossing"));
    assert!(exported("plot best; 0 2", "a.svg", "plot").contains("11 crossings"));
    assert_eq!(exported("sweep 2-4 2-3; show", "a.csv", "sweep").lines().count(), 4);
    assert_eq!(exported("show", "a.csv", "sweep 2-4 2-3").lines().count(), 4);
    assert_eq!(exported("matrix 11", "a.csv", "matrix"), exported("matrix", "a.csv", ""));
    assert_eq!(exported("show", "a.csv", "状态表 全部"), exported("states all", "a.csv", ""));
}

#[test]
fn a_result_without_a_picture_gets_the_nearest_one() {
    assert_eq!(exported("solve", "a.svg", ""), exported("plot best", "a.svg", ""));
    assert_eq!(exported("bfs 2", "a.svg", ""), exported("bfs 2; graph", "a.svg", ""));
    assert!(exported("load bridge; solve", "a.svg", "").contains("on the path"));
}

#[test]
fn a_replay_leaves_the_search_where_it_was() {
    let mut desk = Desk::new(Lang::En);
    assert_eq!(desk.export("bfs 2", "a.html", "").matches("<section").count(), 12);
    assert_eq!(desk.run("bfs").json()["depth"], 3);
    assert_eq!(exported("step 2", "a.html", "").matches("<section").count(), 16);
    assert!(exported("load bridge; ucs", "a.html", "").contains("Uniform-cost"));
    assert!(!exported("solve", "a.html", "").contains("<script"));
}

#[test]
fn an_exported_puzzle_loads_again() {
    let mut desk = Desk::new(Lang::En);
    desk.export("load family", "a.toml", "");
    let family = crate::common::spec(&desk.session);
    assert!(desk.run("new 3 3 2; load DIR/a.toml").result.is_ok());
    assert_eq!(crate::common::spec(&desk.session), family);
}

#[test]
fn an_export_has_the_subject_that_was_named_and_all_of_it() {
    let exported = |commands: &str, name: &str, subject: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        let result =
            crate::common::json(&format!("{commands}; export \"{}\" {subject}", path.display()));
        assert_eq!(result["ok"], true, "{result}");
        std::fs::read_to_string(path).unwrap()
    };
    let best = |before: &str| exported(&format!("load romania; {before}"), "roads.m", "graph best");
    assert_eq!(best("greedy all"), best("show"));
    assert!(!exported("load couples 3 3", "a.csv", "report").contains("more ..."));
    assert!(exported("load shortcut; trace astar \"0-0.5\"", "a.csv", "").contains(",-0.5"));
    assert!(exported("load romania", "a.csv", "trace astar overwrite").contains("Sibiu"));
}
