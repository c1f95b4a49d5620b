//! Notations that are rewritten as plainer ones before the lines are read.

use super::source::Line;
use super::tuple;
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
        let arrow = if line.text.contains(['<', '←']) { "<-" } else { " " };
        line.text = runs(line).map(|run| tuple(run.chars())).collect::<Vec<_>>().join(arrow);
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

/// Rewrites brackets that would be lost as punctuation or taken for more than they are: an empty
/// set, `servant(s)` and `<3,1,0>`.
pub(super) fn plain_brackets(line: &mut Line) {
    if !line.text.contains(['(', '{', '<', '∅']) {
        return;
    }
    let emptied =
        ["{}", "()", "∅"].iter().fold(line.text.clone(), |text, it| text.replace(it, "{none}"));
    let plural = |piece: &str| match piece.strip_suffix("(s)") {
        Some(word) if word.bytes().rev().take_while(u8::is_ascii_alphabetic).count() > 2 => {
            word.to_owned()
        }
        _ => piece.to_owned(),
    };
    let rounded = |piece: &str| {
        let (before, inside) = piece.strip_suffix('>')?.rsplit_once('<')?;
        let is_tuple =
            inside.starts_with(char::is_numeric) && inside.ends_with(char::is_alphanumeric);
        (is_tuple && inside.contains(',')).then(|| format!("{before}({inside})"))
    };
    let text: String = emptied.split_inclusive("(s)").map(plural).collect();
    line.text = text.split_inclusive('>').map(|it| rounded(it).unwrap_or(it.into())).collect();
}

/// Rewrites marks that, like a comma, may stand between two crossings or within one.
pub(super) fn joints_as_commas(line: &mut Line) {
    for joint in ["/", " then ", "然后"] {
        if line.text.contains(joint) {
            line.text = line.text.replace(joint, ", ");
        }
    }
}
