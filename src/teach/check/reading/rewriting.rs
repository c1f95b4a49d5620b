//! Notations that are rewritten as plainer ones before the lines are read.

use super::source::Line;
use super::spots::everyone;
use super::words::Words;
use super::{Form, items};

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

/// Rewrites `left: 3m 1c right: 2c boat: right` as `(3,1) boat: right`, if the banks add up.
pub(super) fn spell_out_banks(words: &Words, line: &mut Line) -> Option<()> {
    let first_of =
        |text: &str, marks: &[&str]| marks.iter().filter_map(|mark| text.find(mark)).min();
    let (banks, boat) =
        line.text.split_at(first_of(&line.text, &["boat", "船"]).unwrap_or(line.text.len()));
    let (left, right) = banks.split_at(first_of(banks, &["right", "右岸", "彼岸", "对岸"])?);
    let counted = |bank: &str| {
        let row = items::read(words, 0, bank).ok()??;
        (row.form == Form::Named).then_some(row.numbers)
    };
    let right = counted(right)?;
    let left = counted(left)?;
    left.iter()
        .zip(right)
        .map(|(left, right)| left + right)
        .eq(everyone(words.puzzle))
        .then(|| {
            let counts: Vec<String> = left.iter().map(i64::to_string).collect();
            format!("({}) {boat}", counts.join(","))
        })
        .map(|text| line.text = text)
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
