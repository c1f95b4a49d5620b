//! Files' names, and what may be written or read.

use super::among;
use crate::common::program;
use std::fs;

#[test]
fn a_failure_ends_its_line() {
    let (mut session, store) = among(&[("plan.csv", "precious")]);
    let transcript = session.run("load typo.toml; export plan.csv plan overwrite");
    assert!(transcript.0.len() == 1 && transcript.to_string().contains("were not run"));
    assert_eq!(store.get("plan.csv").unwrap(), b"precious");
    assert!(!session.run("load typo.toml").to_string().contains("were not run"));
    let output = program().args(["--json", "-c", "mvoe", "-c", "show"]).output().unwrap();
    assert_eq!(output.stdout.iter().filter(|&&byte| byte == b'\n').count(), 1);
}

#[test]
fn a_hash_in_a_files_name_is_no_comment() {
    let (mut session, store) = among(&[]);
    assert!(session.run("0 2#out\nsave hw#2.txt # mine\nrun hw#2.txt").is_ok());
    assert!(store.get("hw#2.txt").is_some() && store.get("hw").is_none());
}

#[cfg(unix)]
#[test]
fn a_tilde_is_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    let commands = ["-c", "0 2; save ~/w.txt; run ~/w.txt; check ~/w.txt"];
    assert!(program().env("HOME", home.path()).args(commands).output().unwrap().status.success());
    assert!(home.path().join("w.txt").exists());
}

#[test]
fn a_completed_name_is_one_that_the_command_takes() {
    let names = ["my plan.txt", "plan(1).txt", "hw#2.txt", "a;b.txt", "Desk top/x.txt", "作业.txt"];
    let (mut session, _) = among(&names.map(|name| (name, "move 0 2")));
    for begun in ["my pl", "\"my", "plan(", "hw#", "\"a;", "Desk", "作"] {
        for command in ["run", "check", "# it's a note\nshow; run"] {
            let mut line = format!("{command} {begun}");
            while !line.contains(".txt") {
                let completion = session.complete(&line);
                assert_eq!(completion.candidates.len(), 1, "{line}");
                line.replace_range(completion.start.., &completion.candidates[0]);
            }
            assert!(session.run(&format!("reset\n{line}")).is_ok(), "{line}");
        }
    }
    assert_eq!(session.complete("show # run my").candidates, [""; 0]);
    for begun in ["move 两个随", "移动两个随", "两个随"] {
        let completion = session.complete(begun);
        assert_eq!((&begun[completion.start..], &*completion.candidates[0]), ("随", "随从"));
    }
}

#[test]
fn a_matlab_script_is_not_given_a_name_that_it_could_not_run_under() {
    let (mut session, store) = among(&[]);
    assert!(session.run("matrix 3; export model.m; export sweep.m sweep").is_ok());
    let scripts = [store.get("model.m").unwrap(), store.get("sweep.m").unwrap()].concat();
    let scripts = String::from_utf8(scripts).unwrap();
    let assignments = scripts.lines().filter(|line| !line.starts_with(['%', ' ']));
    let variables: Vec<_> = assignments.filter_map(|it| Some(it.split_once(" = ")?.0)).collect();
    assert!(variables.contains(&"plan"));
    for name in variables.into_iter().chain(["plot", "end"]) {
        let refusal = session.run(&format!("export {name}.m")).json()["error"]["message"].take();
        let better = format!("export river_{name}.m");
        assert!(refusal.as_str().is_some_and(|it| it.contains(&better)), "{name}");
        assert!(session.run(&format!("{better} overwrite")).is_ok());
    }
}

#[test]
fn a_paste_runs_to_its_end_mark() {
    let (mut session, _) = among(&[("a.txt", "检查 粘贴\n0 2\n0 1\n结束\nshow")]);
    for commands in ["check paste\nmove 0 2\nmove 0 1\nend\nshow", "run a.txt"] {
        let outcomes = session.run(commands).0;
        let crossings: Vec<_> = outcomes.iter().map(|it| it.json()["crossings"].take()).collect();
        assert_eq!(crossings, [2, 0], "{commands}");
    }
}

#[test]
fn unseen_commands_read_only_the_files_beside_their_lesson() {
    let block = |command: &str| format!("```rivercross\n{command}\n```\n");
    let ducks = "seats = 2\n[[kind]]\nname = \"duck\"\ncount = 3\n";
    let files = [("private/secret.txt", "hunter2"), (".netrc", "hunter2"), ("ducks.toml", ducks)];
    let (mut session, store) = among(&files);
    for path in ["private", "private/secret.txt", "\".netrc\""] {
        store.insert("a.md", block(&format!("check {path}")));
        let shown = session.run("export a.ipynb lesson a.md overwrite").to_string();
        let notebook = String::from_utf8(store.get("a.ipynb").unwrap_or_default()).unwrap();
        let all = shown + &notebook + &session.run("lesson check a.md").to_string();
        assert!(!all.contains("hunter2") && all.contains("beside"), "{all}");
        assert!(path.contains("secret") || !all.contains("secret"), "{all}");
    }
    store.insert("a.md", block("load ducks.toml"));
    assert!(session.run("lesson check a.md").is_ok());
    // What the student types is seen, and the rest of the lesson is judged by it.
    store.insert("far/a.md", block("load ducks.toml\nsolve"));
    let finished = session.run("lesson far/a.md; load ducks.toml; solve").json();
    assert_eq!(finished["lesson"]["status"], "finished");
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_even_if_it_dangles() {
    use crate::common::json;
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.txt");
    std::os::unix::fs::symlink("target.txt", &link).unwrap();
    assert_eq!(json(&format!("save \"{}\"", link.display()))["ok"], false);
    assert_eq!(json(&format!("save \"{}\" overwrite", link.display()))["ok"], true);
    assert!(link.is_symlink() && folder.path().join("target.txt").is_file());
}

#[test]
fn nothing_is_on_the_disk_while_an_export_is_being_made() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, watched) = (rivercross::Session::default(), folder.path().to_owned());
    let export = format!("export \"{}\"", watched.join("a.csv").display());
    session.run("new 9000 9000 4; solve");
    session.set_cancel(move |_| fs::read_dir(&watched).unwrap().count() == 0);
    assert!(session.run(&export).json()["bytes"].as_u64() > Some(1 << 18));
}

#[test]
fn a_script_that_could_not_be_run_is_not_saved() {
    let store = rivercross::store::Memory::default();
    let edges: String = (0..60_000).map(|n| format!("[{n},{}],", n + 1)).collect();
    store.insert("big.toml", format!("[graph]\nstart = 0\ngoal = 9\nedges = [{edges}]\n").as_str());
    let mut session = rivercross::Session::with_store(rivercross::Lang::En, store);
    assert!(session.run("load big.toml").is_ok());
    assert_eq!(session.run("save big.txt").json()["error"]["kind"], "limit");
}

#[test]
fn a_notebook_has_the_whole_of_a_quiz_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("quiz.ipynb");
    let commands = format!("quiz next-layer; (3,2,0); (3,1,0); export \"{}\"", path.display());
    assert_eq!(crate::common::json(&commands)["ok"], true);
    assert!(std::fs::read_to_string(path).unwrap().contains("(3,2,0); (3,1,0)"));
}
