//! Step numbers and bullets at the start of lines, which are no part of a load or state.

use super::source::Line;
use super::tuples;
use super::words::Words;

/// The whole number that the text begins with, and what follows it.
fn leading_number(text: &str) -> Option<(u64, &str)> {
    let end = text.find([' ', '\t', ',', ';']).unwrap_or(text.len());
    if !text[..end].ends_with('.')
        && text.starts_with(char::is_numeric)
        && let Some(number) = tuples::number(&text[..end])
    {
        return Some((number.unsigned_abs(), &text[end..]));
    }
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// What follows a label that can only be a step's: `step 3:`, `第3步`, `3.`, `(3)`, `#3`.
pub(super) fn after_label<'a>(words: &Words, line: &'a str) -> Option<&'a str> {
    let word = ["step", "crossing", "trip", "state", "步骤", "状态", "#", "no."];
    if let Some(rest) = word.iter().find_map(|word| line.strip_prefix(word)) {
        let rest = rest.trim_start();
        let is_labelled = |(_, rest): &(u64, &str)| !rest.starts_with(',');
        return leading_number(rest).filter(is_labelled).map(|(_, rest)| rest);
    }
    if let Some(rest) = line.strip_prefix('第') {
        let is_numeral = |c: char| c.is_ascii_digit() || " 一二三四五六七八九十百".contains(c);
        return rest.trim_start_matches(is_numeral).strip_prefix(['步', '次', '趟']);
    }
    if let Some(rest) = line.strip_prefix(['(', '[']) {
        let rest = leading_number(rest)?.1.strip_prefix([')', ']'])?;
        return (words.kinds() > 1 && !words.has_numeric_names()).then_some(rest);
    }
    let rest = leading_number(line.strip_prefix("move ").unwrap_or(line))?.1;
    let after = rest.strip_prefix(['.', ')', ':'])?;
    (rest.starts_with(')') || !after.starts_with(|c: char| c.is_ascii_digit())).then_some(after)
}

/// What follows a prompt, a bullet or a table's left edge.
fn after_margin(line: &str) -> &str {
    let line = line.trim_start_matches([' ', '\t', '|', '"', ',', ';']);
    let prompted = line.strip_prefix("in [").and_then(|rest| Some(rest.split_once(':')?.1));
    let bulleted =
        || ["- ", "* ", "•", ">>> ", ">> "].iter().find_map(|mark| line.strip_prefix(mark));
    prompted.or_else(bulleted).unwrap_or(line).trim_start()
}

/// Takes the labels off the lines, and says for each whether it had one.
///
/// With `is_plan`, a bare number counts as a label where the lines' first numbers count upwards.
pub(super) fn strip(words: &Words, lines: &mut [Line], is_plan: bool) -> Vec<bool> {
    let cut = |line: &mut Line, kept: usize| {
        let rest = &line.text[line.text.len() - kept..];
        line.text = rest.trim_start_matches([' ', '\t', ':', ',', ';', '|', '"', '.']).into();
    };
    let mut labelled = vec![false; lines.len()];
    for (line, is_labelled) in lines.iter_mut().zip(&mut labelled) {
        let text = after_margin(&line.text);
        let rest = after_label(words, text);
        *is_labelled = rest.is_some();
        let kept = rest.unwrap_or(text).len();
        cut(line, kept);
    }
    if is_plan && let Some(first) = first_numbered(words, lines, &labelled) {
        for (line, is_labelled) in lines.iter_mut().zip(&mut labelled).skip(first) {
            if let Some((_, rest)) = leading_number(&line.text) {
                *is_labelled = true;
                let kept = rest.len();
                cut(line, kept);
            }
        }
    }
    labelled
}

/// The first line of a column of step numbers, if there is such a column.
fn first_numbered(words: &Words, lines: &[Line], labelled: &[bool]) -> Option<usize> {
    let leads = lines.iter().enumerate().filter(|(at, _)| !labelled[*at]);
    let leads: Vec<(usize, u64, &str)> = leads
        .filter_map(|(at, line)| leading_number(&line.text).map(|(lead, rest)| (at, lead, rest)))
        .skip_while(|(_, lead, _)| *lead > 1)
        .collect();
    let rises = leads.windows(2).filter(|pair| pair[1].1.checked_sub(pair[0].1) == Some(1)).count();
    let falls = leads.windows(2).filter(|pair| pair[1].1 < pair[0].1).count();
    // Without its first number a line must still be a whole load: `1 2 servants`, not `2 servants`.
    let stands_alone = |rest: &str| {
        let rest = rest.trim_start_matches([' ', '\t', ',', ';', '|', '"', '→', '←']);
        let numbers = rest.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        match rest.chars().next() {
            Some('(' | '[') => true,
            _ if rises >= 5 && falls == 0 => true,
            _ if words.has_numeric_names() => rises >= 3,
            Some(c) if c.is_alphabetic() => rises >= 3,
            _ => rest.contains(char::is_alphabetic) || numbers.count() >= words.kinds(),
        }
    };
    let whole = leads.iter().filter(|(_, _, rest)| stands_alone(rest)).count();
    let counts_up = rises > 0 && rises * 2 >= leads.len() - 1 && falls * 8 <= rises;
    (counts_up && whole * 2 > leads.len()).then(|| leads[0].0)
}
