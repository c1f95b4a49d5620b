//! Random commands on random puzzles, in both languages, break nothing.

use crate::common::{seeded, spec, spec_of_file, with_puzzle_file};
use crate::puzzles::random;
use proptest::prelude::*;
use proptest::sample::select;
use rivercross::puzzle::{Load, State, Variable};
use rivercross::report::terminal::{self, Style};
use rivercross::{Lang, Session};
use serde_json::Value;
use std::path::Path;

/// `N` stands for a small number, `LOAD` for a load and `STATE` for a state.
const COMMANDS: &str = "move LOAD|move LOAD|LOAD|moves|undo|undo N|redo|redo N|reset|history|show|\
    explain|explain|explain move LOAD|explain state STATE|hint|rules|states|states all|more|\
    bfs|bfs N|bfs all|bfs here|bfs reset|step|step N|back|back N|dfs|dfs N|dfs here|ucs N|ucs all|\
    astar N|astar double all|astar slowest here all|astar check|predict STATE STATE|predict none|\
    solve|solutions|solutions page N|matrix|matrix N|check|check LOAD LOAD|grid|plot|plot best|\
    graph|bug flipped|bug one-bank|bug no-zero|bug strict|bug empty-boat|bug forget-boat|\
    bug mystery|bug reveal|bug off|bug off|lang zh|lang en|lesson N|lesson skip|help|sweep N N";

const EXPORTS: &str = "svg|svg plot|svg graph|svg scene|json|json plan|csv|csv states|csv plan|\
    toml|ipynb|md|tex|dot|m|html|html replay";

#[derive(Clone, Debug)]
enum Action {
    /// A command, and a number from which its blanks are filled in.
    Command(&'static str, usize),
    /// An allowed move, so that walks get somewhere.
    Cross(usize),
    Export(&'static str),
}

fn action() -> impl Strategy<Value = Action> {
    let any_of = |list: &'static str| select(list.split('|').collect::<Vec<_>>());
    prop_oneof![
        8 => (any_of(COMMANDS), 0..100_000usize).prop_map(|(text, pick)| Action::Command(text, pick)),
        3 => (0..100usize).prop_map(Action::Cross),
        1 => any_of(EXPORTS).prop_map(Action::Export),
    ]
}

fn puzzle() -> impl Strategy<Value = String> {
    let built_in = ["missionaries", "wolf-goat-cabbage", "bridge", "couples", "monkeys", "weight"];
    prop_oneof![
        (1..7, 0..7, 1..5).prop_map(|(m, s, seats)| format!("new {m} {s} {seats}")),
        random::toml().prop_map(|text| format!(
            "load {}",
            with_puzzle_file(&text).model().file().unwrap().inline()
        )),
        select(built_in.to_vec()).prop_map(|name| format!("load {name}")),
    ]
}

fn filled_in(command: &str, pick: usize, session: &Session) -> String {
    let puzzle = session.puzzle().unwrap();
    let counts: Vec<u32> =
        (0..puzzle.kinds.len()).map(|kind| (pick >> (2 * kind)) as u32 % 4 % 3).collect();
    let digit = |rest: &mut usize, variable: Variable| {
        let base = variable.most as usize + 1;
        Some((std::mem::replace(rest, *rest / base) % base) as u32)
    };
    let state = State(session.model().variables().into_iter().scan(pick, digit).collect());
    command
        .replace("LOAD", &Load::new(&counts).to_string())
        .replace("STATE", &state.to_string())
        .replace('N', &(pick % 9).to_string())
}

/// Runs commands, renders what came of them in every way, and gives the last one's JSON.
fn run(session: &mut Session, commands: &str) -> Value {
    let transcript = session.run(commands);
    for outcome in &transcript.0 {
        let narrow = Style { width: 24, color: true, ..Style::plain(outcome.lang) };
        assert!(!terminal::render(&outcome.report(), &narrow).trim().is_empty(), "{commands}");
        assert!(!outcome.html().contains("<script"), "{commands}");
    }
    transcript.json()
}

fn assert_parses(file: &Path, session: &Session) {
    let text = std::fs::read_to_string(file).unwrap();
    match file.extension().unwrap().to_str().unwrap() {
        "svg" => _ = roxmltree::Document::parse(&text).unwrap(),
        "json" | "ipynb" => _ = serde_json::from_str::<Value>(&text).unwrap(),
        "csv" => {
            let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(text.as_bytes());
            reader.records().for_each(|record| _ = record.unwrap());
        }
        "toml" => assert_eq!(spec_of_file(&text), spec(session)),
        // The suite in tests/external/exports has the programs that read the other formats.
        _ => assert!(!text.trim().is_empty()),
    }
}

fn path(session: &mut Session) -> Value {
    session.run("history").json()["path"].take()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_session_stays_sound(
        puzzle in puzzle(),
        lang in select(vec![Lang::En, Lang::Zh]),
        actions in prop::collection::vec(action(), 1..40),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let mut session = Session::new(lang);
        // Runaway searches have a test of their own.
        session.set_cancel(|states| states < 20_000);
        prop_assert_eq!(&run(&mut session, &puzzle)["ok"], true);
        for action in actions {
            match action {
                Action::Command(command, pick) => {
                    let (command, before) = (filled_in(command, pick, &session), session.walk().plan());
                    let answer = run(&mut session, &command);
                    if answer["ok"] == false || answer["accepted"] == false {
                        prop_assert!(before.states().eq(session.walk().plan().states()), "{}", command);
                    }
                }
                Action::Cross(pick) => {
                    let mut loads = session.puzzle().unwrap().loads().unwrap();
                    loads.retain(|load| session.puzzle().unwrap().apply(session.walk().state(), load).is_ok());
                    if let Some(load) = loads.iter().cycle().nth(pick) {
                        run(&mut session, &format!("move {load}"));
                    }
                }
                Action::Export(what) => {
                    let (ending, what) = what.split_once(' ').unwrap_or((what, ""));
                    let file = folder.path().join("export").with_extension(ending);
                    let export = format!("export \"{}\" {what} overwrite", file.display());
                    if run(&mut session, &export)["ok"] == true {
                        assert_parses(&file, &session);
                    }
                }
            }
            let walk = session.walk();
            prop_assert!(walk.moves() == 0 || session.model().why_illegal(walk.state()).is_none());
        }

        let walked = path(&mut session);
        if session.walk().moves() > 0 {
            run(&mut session, "undo; redo");
            prop_assert_eq!(&path(&mut session), &walked);
        }
        let script = folder.path().join("walk.txt");
        run(&mut session, &format!("save \"{}\"", script.display()));
        let mut restored = Session::new(Lang::En);
        run(&mut restored, &format!("run \"{}\"", script.display()));
        prop_assert_eq!(&path(&mut restored), &walked);
        prop_assert_eq!(spec(&restored), spec(&session));
    }

    #[test]
    fn stepping_agrees_with_solve(puzzle in puzzle()) {
        let mut session = Session::new(Lang::En);
        let solved = run(&mut session, &format!("{puzzle}; solve"));
        let own = if session.model().has_costs() { "astar reset" } else { "bfs reset" };
        for search in [own, "ucs", "astar people", "astar slowest", "astar trips", "astar returns"] {
            let mut last = run(&mut session, search);
            while last["status"] == "running" {
                last = session.run("step").json();
            }
            prop_assert_eq!(&last["solvable"], &solved["solvable"], "{}", search);
            prop_assert_eq!(&last["cost"], &solved["cost"], "{}", search);
            if search == own {
                prop_assert_eq!(&last["path"], &solved["path"]);
            }
        }
        for estimate in ["people", "trips", "slowest", "returns"] {
            prop_assert_eq!(&run(&mut session, &format!("astar check {estimate}"))["admissible"], true);
        }
    }
}
