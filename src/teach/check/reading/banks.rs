//! States drawn as who is on each bank, rewritten as tuples before the lines are read.

use super::source::Line;
use super::spots::{are_everyone, everyone, fits, is_nobody};
use super::words::{self, Words};
use super::{Form, Numbers, Unreadable, items, numbering, tuple};
use crate::puzzle::Side;
use crate::report::{Text, t};

/// What may stand for the river, or between the cells of a table.
const RIVERS: [char; 6] = ['|', '/', '~', '\t', ',', ';'];
/// The most cells on a line that are tried as banks.
const MAX_CELLS: usize = 6;

/// Who is named in a text such as `3m 1c`, `mmmc`, `mc b` or `-`, and whether the boat is.
fn bank(words: &Words, text: &str) -> Option<(Numbers, bool)> {
    let is_boat = |letter: char| letter == 'b' && !words.is_name("b");
    let mut has_boat = ["boat", "船", "*"].iter().any(|mark| text.contains(mark));
    let mut spaced = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
        let (word, after) =
            piece.split_at(piece.bytes().take_while(u8::is_ascii_alphabetic).count());
        let people = words.letters(&word.replace(is_boat, ""));
        has_boat |= people.is_some() && word.contains(is_boat);
        spaced += people.as_deref().unwrap_or(word);
        spaced += if "()[]{}*-_".contains(after) { " " } else { after };
    }
    let counts = match items::read(words, 0, &spaced).ok()? {
        Some(row) if row.form != Form::Named => return None,
        Some(row) => row.numbers,
        None => Numbers::from_elem(0, words.kinds()),
    };
    Some((counts, has_boat))
}

/// Where a text has its banks: what parts its cells, and which two cells they are.
#[derive(Clone, Copy)]
struct Layout {
    river: char,
    left: usize,
    right: usize,
}

impl Layout {
    fn all() -> impl Iterator<Item = Self> {
        let pairs = (0..MAX_CELLS).flat_map(|left| (left + 1..MAX_CELLS).map(move |r| (left, r)));
        pairs.flat_map(|(left, right)| RIVERS.map(|river| Self { river, left, right }))
    }

    /// The line cut into drawings, of which a chain has several.
    fn drawings(self, line: &str) -> Vec<&str> {
        let is_chain = line.matches(self.river).count() > 1 && self.right == 1;
        let joints = ["→←", ";", ")", ","].into_iter().filter(|marks| !marks.contains(self.river));
        let cut = |marks: &str| -> Vec<&str> {
            let pieces = line.split(|c| marks.contains(c)).map(|it| it.trim_matches([' ', ',']));
            pieces.filter(|piece| !piece.is_empty() || self.river == ',').collect()
        };
        let is_whole = |pieces: &Vec<&str>| pieces.iter().all(|it| it.contains(self.river));
        joints
            .filter(|_| is_chain)
            .map(cut)
            .find(|it| it.len() > 1 && is_whole(it))
            .unwrap_or(vec![line])
    }

    /// The drawing as a state, if it has people on its banks: an error if they are not everyone.
    fn state(self, words: &Words, drawing: &str) -> Option<Result<String, ()>> {
        let drawing = numbering::after_label(words, drawing).unwrap_or(drawing);
        let mut cells = drawing.split(self.river).skip(self.left);
        let (left, right) = (cells.next()?, cells.nth(self.right - self.left - 1)?);
        let (right, is_boat_right) = bank(words, right)?;
        let unnumbered = left.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let mut lefts =
            [left, unnumbered].into_iter().filter_map(|left| bank(words, left)).peekable();
        let has_people = !is_nobody(&lefts.peek()?.0) || !is_nobody(&right);
        let Some((left, is_boat_left)) =
            lefts.find(|(left, _)| are_everyone(words.puzzle, left, &right))
        else {
            return has_people.then_some(Err(()));
        };
        let boat = (is_boat_left != is_boat_right).then_some(i64::from(is_boat_left));
        Some(Ok(tuple(left.into_iter().chain(boat))))
    }
}

/// Rewrites `mmmc | cc` as `(3,1)`, and says whether the text is drawn like that.
pub(super) fn spell_out_drawings(words: &Words, lines: &mut [Line]) -> Result<bool, Unreadable> {
    // `||` and `~~~` are one river.
    let tidy = |line: &Line| {
        let mut marks: Vec<char> = words::plain_arrows(&line.text).chars().collect();
        marks.dedup_by(|a, b| a == b && "|~".contains(*a));
        String::from_iter(marks)
    };
    // Such a text shows itself early, and one with tuples has its states already.
    let sample: Vec<String> = lines.iter().take(12).map(tidy).collect();
    let is_candidate = |line: &&String| line.len() < 4096 && !items::has_tuples(words, line);
    let sample: Vec<&String> = sample.iter().filter(is_candidate).collect();
    let merit = |layout: Layout| {
        let lines = sample.iter().filter(|line| line.contains(layout.river));
        let drawings = lines.flat_map(|line| layout.drawings(line));
        let states: Vec<_> = drawings.filter_map(|it| layout.state(words, it)).collect();
        let whole: Vec<&String> = states.iter().flatten().collect();
        let is_plan = whole.len() * 2 > states.len() && whole.iter().any(|it| *it != whole[0]);
        is_plan.then_some((whole.len(), layout))
    };
    let best = Layout::all().filter_map(merit).reduce(|a, b| if b.0 > a.0 { b } else { a });
    let Some((_, layout)) = best else { return Ok(false) };
    let mut has_begun = false;
    for line in lines {
        let text = tidy(line);
        let drawings = layout.drawings(&text);
        let Some(states) =
            drawings.iter().map(|it| layout.state(words, it)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        match states.iter().position(Result::is_err) {
            Some(0) if !has_begun && states.len() == 1 => {}
            Some(at) => {
                let cause = t!("read-banks-short", text = Text::quoting(drawings[at].trim()));
                return Err(Unreadable::on(line.number, cause));
            }
            None => (line.text, has_begun) = (states.into_iter().flatten().collect(), true),
        }
    }
    Ok(true)
}

/// Rewrites `left: 3m 1c right: 2c boat: right` as `(3,1) boat: right`, if the banks add up.
pub(super) fn spell_out_named(words: &Words, line: &mut Line) -> Option<()> {
    let first_of =
        |text: &str, marks: &[&str]| marks.iter().filter_map(|mark| text.find(mark)).min();
    let (banks, boat) =
        line.text.split_at(first_of(&line.text, &["boat", "船"]).unwrap_or(line.text.len()));
    let (left, right) = banks.split_at(first_of(banks, &["right", "右岸", "彼岸", "对岸"])?);
    // Where the boat holds everyone, "all of them, left to right" is a load.
    let is_load = |counts: &[i64]| is_nobody(counts) && fits(words.puzzle, &everyone(words.puzzle));
    let is_unsaid = words.strip(left).is_blank() || words.strip(right).is_blank();
    let (right, left) = (bank(words, right)?.0, bank(words, left)?.0);
    let is_state = are_everyone(words.puzzle, &left, &right)
        && !(is_unsaid && (is_load(&left) || is_load(&right)));
    is_state.then(|| format!("{} {boat}", tuple(left))).map(|text| line.text = text)
}

/// Rewrites `(r,l,r,l)` as `(0,1,0,1)`, where each traveller is one of a kind.
pub(super) fn spell_out_sides(words: &Words, line: &mut Line) {
    let side = |word: &str| {
        let said = words.strip(word);
        said.bank.filter(|_| said.is_blank()).map(|side: Side| side as i64)
    };
    let spelt = |piece: &str| {
        let (before, inside) = piece.strip_suffix([')', ']'])?.rsplit_once(['(', '['])?;
        let sides: Vec<i64> = inside.split(',').map(side).collect::<Option<_>>()?;
        (sides.len() >= words.kinds().max(2)).then(|| before.to_owned() + &tuple(sides))
    };
    if words.puzzle.kinds.iter().all(|kind| kind.count == 1) {
        let pieces = line.text.split_inclusive([')', ']']);
        line.text = pieces.map(|piece| spelt(piece).unwrap_or(piece.into())).collect();
    }
}
