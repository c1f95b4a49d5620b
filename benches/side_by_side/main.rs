//! `solve` against the `pathfinding` crate: time and added peak memory, each run in a fresh process.
//!
//! `cargo bench --bench side_by_side -- WORD` runs only the cases whose line has that word.

mod baseline;

use rivercross::report::Field;
use rivercross::{Lang, Session};
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 5;

/// The kind of puzzle, and the command that sets it up.
const CASES: &[(&str, &str)] = &[
    ("thin", "new 1000000 1000000 4"),
    ("thin", "new 300000 299998 3"),
    ("wide", "new 3000 2000 6"),
    ("wide", "new 2500 700 3"),
    ("big boat", "new 100000 100000 100"),
    ("big boat", "new 1000 500 30"),
    ("big boat", "new 1500 1400 60"),
    ("many kinds", "load couples 8 4"),
    ("many kinds", "load couples 8 4 # against a tuned successor function"),
    ("many kinds", "load bridge 3 4 6 7 11 12 18 19 20 25 31 32 40 44"),
    ("many kinds", "load bridge 1 2 5 10 13 17 21 26 30 37 41 48 55 60"),
];

/// Runs `solve` and renders its screen, as the prompt does.
fn ours(session: &mut Session) -> Option<u64> {
    let transcript = session.run("solve");
    assert!(transcript.is_ok(), "{transcript}");
    black_box(transcript.to_string());
    match transcript.0.last()?.report().get("cost")? {
        Field::Number(cost) => Some(*cost),
        _ => None,
    }
}

fn theirs(setup: &str) -> Option<u64> {
    let numbers: Vec<u64> = setup.split(' ').filter_map(|word| word.parse().ok()).collect();
    match numbers[..] {
        _ if setup.contains("bridge") => baseline::bridge(&numbers),
        [couples, seats] if setup.contains("tuned") => {
            baseline::couples_tuned(couples as usize, seats as u32)
        }
        [couples, seats] => baseline::couples(couples as usize, seats as u32),
        [m, s, seats] => baseline::merchants(m as i32, s as i32, seats as i32),
        _ => panic!("no baseline for {setup}"),
    }
}

/// The process's peak resident memory in MiB. Only Linux tells; elsewhere it is NaN.
fn peak_memory() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kib = line.and_then(|line| line.trim().trim_end_matches(" kB").parse().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}

struct Measure {
    milliseconds: f64,
    mebibytes: f64,
    answer: String,
}

fn measure(side: &str, setup: &str) -> Measure {
    let program = std::env::current_exe().expect("the benchmark's own path");
    let output = Command::new(program).args(["--one", side, setup]).output().expect("a child");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8_lossy(&output.stdout);
    let words: Vec<&str> = printed.split_whitespace().collect();
    let number = |n: usize| words[n].parse().expect("a number");
    Measure { milliseconds: number(0), mebibytes: number(1), answer: words[2].into() }
}

fn median(mut runs: Vec<Measure>) -> Measure {
    runs.sort_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds));
    runs.swap_remove(runs.len() / 2)
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, side, setup] = &arguments[..]
        && flag == "--one"
    {
        let mut session = (side == "ours").then(|| Session::new(Lang::En));
        black_box(session.as_mut().map(|session| session.run(setup).to_string()));
        let (at_rest, began) = (peak_memory(), Instant::now());
        let answer = session.as_mut().map_or_else(|| theirs(setup), ours);
        return println!(
            "{} {} {answer:?}",
            began.elapsed().as_secs_f64() * 1e3,
            peak_memory() - at_rest
        );
    }
    println!("| Kind | Puzzle | `solve` | `pathfinding` | Times as fast | Memory | Its memory |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    let mut ratios = Vec::new();
    for (kind, setup) in CASES {
        if !arguments.iter().all(|word| format!("{kind} {setup}").contains(word)) {
            continue;
        }
        // Alternating, so that a busy moment falls on both.
        let (ours, theirs) =
            (0..RUNS).map(|_| (measure("ours", setup), measure("theirs", setup))).unzip();
        let (ours, theirs) = (median(ours), median(theirs));
        assert_eq!(ours.answer, theirs.answer, "the two disagree on {setup}");
        let ratio = theirs.milliseconds / ours.milliseconds;
        println!(
            "| {kind} | `{setup}` | {:.1} ms | {:.1} ms | {ratio:.1} | {:.1} MiB | {:.1} MiB |",
            ours.milliseconds, theirs.milliseconds, ours.mebibytes, theirs.mebibytes
        );
        ratios.extend(setup.starts_with("new").then_some(ratio));
    }
    if !ratios.is_empty() {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        println!("\nGeometric mean over thin, wide and big-boat puzzles: {mean:.1}\n");
    }
}
