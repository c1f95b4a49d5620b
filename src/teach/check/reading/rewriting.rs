//! Notations that are rewritten as plainer ones before the lines are read.

use super::source::Line;
use super::words::Words;

/// Rewrites `331 220` as `(3,3,1) (2,2,0)`, if the numbers in the text are all like that.
pub(super) fn spell_out_digits(words: &Words, lines: &mut [Line]) -> bool {
    fn runs(line: &Line) -> impl Iterator<Item = &str> {
        line.text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
    }
    let is_bare = |line: &Line| !line.text.contains(char::is_alphabetic);
    let lengths: Vec<usize> =
        lines.iter().filter(|line| is_bare(line)).flat_map(runs).map(str::len).collect();
    let is_run_together = lengths.len() > 2
        && (words.kinds().max(2)..=words.kinds() + 1).contains(&lengths[0])
        && lengths.iter().all(|&length| length == lengths[0])
        && words.puzzle.kinds.iter().all(|kind| kind.count < 10)
        && !words.has_numeric_names();
    for line in lines.iter_mut().filter(|line| is_run_together && is_bare(line)) {
        let tuple =
            |run: &str| format!("({})", Vec::from_iter(run.chars().map(String::from)).join(","));
        let arrow = if line.text.contains(['<', '←']) { "<-" } else { " " };
        line.text = runs(line).map(tuple).collect::<Vec<_>>().join(arrow);
    }
    is_run_together
}

/// Cuts off "leaving 3 merchants and 1 servant" after a load, and says whether it was there.
pub(super) fn drop_remainder(line: &mut Line) -> bool {
    let at = ["leaving", "剩"].iter().find_map(|word| line.text.find(word));
    let comma = at
        .filter(|_| !line.text.contains(['(', '[', ';']))
        .and_then(|at| line.text[..at].rfind(','));
    let is_once = line.text.matches("leaving").chain(line.text.matches('剩')).count() == 1;
    comma.filter(|_| is_once).inspect(|&comma| line.text.truncate(comma)).is_some()
}

/// Rewrites an empty set as a word, so that it is not lost as mere punctuation.
pub(super) fn spell_out_nobody(line: &mut Line) {
    for empty in ["{}", "()", "∅"] {
        if line.text.contains(empty) {
            line.text = line.text.replace(empty, "{none}");
        }
    }
}

/// Rewrites marks that, like a comma, may stand between two crossings or within one.
pub(super) fn joints_as_commas(line: &mut Line) {
    for joint in ["/", " then ", "然后"] {
        if line.text.contains(joint) {
            line.text = line.text.replace(joint, ", ");
        }
    }
}
