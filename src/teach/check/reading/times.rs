//! The time or the clock written after each load, which would otherwise pass for a traveller.

use super::source::Line;
use super::spots::fits;
use super::words::Words;
use super::{SAMPLE_LINES, counts, items};
use crate::puzzle::Load;

/// What may stand before or after a time. Of two that end alike, the longer comes first.
const TIME_WORDS: &str = "minutes minute mins min seconds secs sec time takes cost total clock \
                          elapsed in t 分钟 分 秒 用时 耗时 花费 需要 累计 共 时间 总";

/// The text without the marks and words of time at its end.
fn trimmed<'a>(words: &Words, mut text: &'a str, marks: &str) -> &'a str {
    loop {
        text = text.trim_end_matches(|c| " \t\".,|".contains(c) || marks.contains(c));
        let is_whole = |word: &str, rest: &str| {
            let is_ending = word.is_ascii() && rest.ends_with(|c: char| c.is_ascii_alphabetic());
            !is_ending && !words.is_name(word)
        };
        let without = |word| text.strip_suffix(word).filter(|rest| is_whole(word, rest));
        match TIME_WORDS.split(' ').find_map(without) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// What comes before the number that the text ends with, and that number.
fn last_number<'a>(words: &Words, text: &'a str) -> Option<(&'a str, u64)> {
    let text = trimmed(words, text, ")]");
    let head = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = text[head.len()..].parse().ok()?;
    // `b2` is a name.
    let is_name = head.ends_with(|c: char| c.is_ascii_alphabetic());
    (!is_name).then(|| (trimmed(words, head, "([:=-"), number))
}

/// One way of reading the lines: where they are cut into crossings, and how many numbers follow
/// each load.
#[derive(Clone, Copy)]
struct Layout {
    joints: &'static [char],
    numbers: usize,
}

impl Layout {
    /// Each entry without its times, and whether it had the right one. `clock` runs on.
    fn entries<'a>(self, words: &Words, line: &'a str, clock: &mut u64) -> Vec<(&'a str, bool)> {
        let mut untimed = |entry: &'a str| {
            let (mut head, mut times) = (entry, Vec::new());
            for _ in 0..self.numbers {
                let (before, time) = last_number(words, head)?;
                times.push(time);
                head = before;
            }
            let row = items::read(words, 0, head).ok()??;
            let is_load = row.numbers.len() == words.kinds() && fits(words.puzzle, &row.numbers);
            let cost = words.puzzle.cost(&Load(counts(&row.numbers).filter(|_| is_load)?));
            *clock += cost;
            let is_right = times.iter().any(|&time| time == cost || time == *clock);
            is_right.then_some((head, true))
        };
        let entries = line.split(self.joints).filter(|it| !words.strip(it).is_blank());
        entries.map(|entry| untimed(entry).unwrap_or((entry, false))).collect()
    }
}

/// The line with a comma for each number that stands by itself, and for its words of time.
fn without_numbers(words: &Words, line: &str) -> String {
    let mut kept = String::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let is_in_name = kept.ends_with(|c: char| c.is_ascii_alphanumeric());
        if is_in_name || !first.is_ascii_digit() {
            kept.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        }
        kept.truncate(trimmed(words, &kept, "([:=").len());
        kept += ", ";
        rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let unit =
            TIME_WORDS.split(' ').filter(|word| word.len() > 2).find(|w| rest.starts_with(w));
        rest = rest[unit.map_or(0, str::len)..].trim_start_matches([')', ']', ':']);
    }
    kept
}

/// Where travellers may go by their times, but this text calls them by name, drops every number.
fn drop_among_names(words: &Words, lines: &mut [Line]) -> bool {
    let mut is_named = vec![false; words.kinds()];
    let (mut named, mut timed, sample) = (0, 0, &lines[..lines.len().min(SAMPLE_LINES)]);
    for line in sample {
        let rest = words.strip(&without_numbers(words, &line.text)).rest;
        if let Ok(load) = words.load(&rest.replace(',', " ")) {
            is_named.iter_mut().zip(&load.0).for_each(|(is_named, count)| *is_named |= *count > 0);
            named += 1;
            // Counts and states have no number above 1.
            let numbers = line.text.split(|c: char| !c.is_ascii_alphanumeric());
            timed += numbers.filter(|word| word.parse::<u64>().is_ok_and(|n| n > 1)).count();
        }
    }
    let has_tuples = sample.iter().any(|line| items::has_tuples(words, &line.text));
    let is_lettered = named * 2 > sample.len() && is_named.iter().filter(|it| **it).count() > 1;
    let drops = is_lettered && timed > 0 && !has_tuples;
    lines
        .iter_mut()
        .filter(|_| drops)
        .for_each(|line| line.text = without_numbers(words, &line.text));
    drops
}

/// Rewrites `1+2 2, 1 1` as `1+2; 1`, if most loads come with their time or the clock's. Says
/// whether they do.
pub(super) fn drop_times(words: &Words, lines: &mut [Line]) -> bool {
    if !words.puzzle.is_timed() {
        return false;
    } else if words.has_numeric_names() && drop_among_names(words, lines) {
        return true;
    }
    let joints: [&[char]; 3] = [&[';'], &[';', ','], &[';', '→', '←']];
    let layouts =
        [2, 1].into_iter().flat_map(|numbers| joints.map(|joints| Layout { joints, numbers }));
    let merit = |layout: Layout| {
        let (mut clock, mut right, mut loads) = (0, 0, 0);
        for line in lines.iter().take(SAMPLE_LINES) {
            for (entry, is_right) in layout.entries(words, &line.text, &mut clock) {
                right += usize::from(is_right);
                loads += usize::from(matches!(items::read(words, 0, entry), Ok(Some(_))));
            }
        }
        (right * 2 > loads).then_some((right, layout))
    };
    let best = layouts.filter_map(merit).reduce(|a, b| if b.0 > a.0 { b } else { a });
    let Some((_, layout)) = best else { return false };
    let mut clock = 0;
    for line in lines {
        let entries = layout.entries(words, &line.text, &mut clock);
        line.text = entries.into_iter().map(|(entry, _)| entry).collect::<Vec<_>>().join("; ");
    }
    true
}
