//! Where everybody stands. The figures and the landscape are in `art.svg`.

use super::{Party, RiverBoard};
use crate::puzzle::board::{Frame, Handle, Piece, TARGET, text};
use crate::puzzle::river::{Breach, Place, Puzzle, Scene, Side, naming};
use crate::report::figure::Drawing;
use crate::report::figure::canvas::{Point, Rect, at};
use crate::report::{Lang, Text, t};

const ART: &str = include_str!("art.svg");
const WIDTH: f64 = 400.0;
/// The width of a bank, which holds two columns of figures.
const BANK: f64 = 2.0 * TARGET + 6.0;
const ROW_HEIGHT: f64 = 60.0;
const BANK_TOP: f64 = 56.0;
/// Where the passengers' feet are.
const DECK: f64 = 172.0;
/// The most seats that the boat is drawn with. More passengers stand closer.
const MOST_SEATS: u32 = 3;
const CLOTHES: [&str; 6] = ["#1f6fb2", "#c2452d", "#2e8b57", "#8a4fb0", "#c98a12", "#3b8d96"];
const DANGER: &str = "#d92d20";

/// `bridge` or `boat`, for messages to choose their words by.
pub(super) fn way(puzzle: &Puzzle) -> &'static str {
    if puzzle.is_bridge { "bridge" } else { "boat" }
}

/// The board, with these breaches marked.
pub(super) fn draw(board: &RiverBoard, breaches: &[Breach], lang: Lang) -> Frame {
    let cells = cells(board);
    let rows = cells.iter().map(|&(_, row)| row + 1).max().unwrap_or(0) as f64;
    // A crowd's number stands under its name.
    let has_crowd = board.parties.iter().any(|party| party.size > 1);
    let pitch = ROW_HEIGHT + if has_crowd { 16.0 } else { 0.0 };
    let room = (rows * pitch).max(3.0 * ROW_HEIGHT);
    let first_feet = BANK_TOP + (room - rows * pitch) / 2.0 + 46.0;
    let height = BANK_TOP + room + 6.0;
    let description = Scene::of(&board.puzzle, &board.state()).description();
    let bounds = Rect::new(at(0.0, 0.0), at(WIDTH, height));
    let mut frame = Frame::new(bounds, description, backdrop(board, breaches, height, lang));

    let boat = Boat::of(board);
    let mut seats = boat.seats(board.parties.iter().filter(|party| party.aboard > 0).count());
    for (number, (party, (column, row))) in board.parties.iter().zip(cells).enumerate() {
        let feet = |side| {
            let x = bank_start(side) + 3.0 + (column as f64 + 0.5) * TARGET;
            at(x, first_feet + row as f64 * pitch)
        };
        let ashore = |side| party.on(side) - if side == board.boat { party.aboard } else { 0 };
        let groups = [Side::Left, Side::Right].map(|side| (Place::Bank(side), ashore(side)));
        for (place, count) in groups.into_iter().chain([(Place::Boat, party.aboard)]) {
            let spot = match place {
                _ if count == 0 => continue,
                Place::Bank(side) => feet(side),
                Place::Boat => seats.next().unwrap_or_default(),
            };
            let group = Group { number, party, place, count };
            frame.pieces.push(group.piece(&board.puzzle, spot, breaches, lang));
        }
    }
    let is_unsafe = breaches.iter().any(|breach| breach.place == Place::Boat);
    frame.pieces.push(boat.piece(board, is_unsafe));
    frame
}

/// Each party's column and row. Two kinds have a column each; more fill the rows in turn.
fn cells(board: &RiverBoard) -> Vec<(usize, usize)> {
    let cell = |(number, party): (usize, &Party)| match board.puzzle.kinds.len() {
        2 => {
            (party.kind, board.parties[..number].iter().filter(|it| it.kind == party.kind).count())
        }
        _ => (number % 2, number / 2),
    };
    board.parties.iter().enumerate().map(cell).collect()
}

fn bank_start(side: Side) -> f64 {
    if side == Side::Left { 0.0 } else { WIDTH - BANK }
}

fn backdrop(board: &RiverBoard, breaches: &[Breach], height: f64, lang: Lang) -> String {
    let mut svg = format!("{ART}<use href='#part-landscape'/>");
    if way(&board.puzzle) == "bridge" {
        svg += &format!("<use href='#part-bridge' y='{DECK}'/>");
    }
    for side in [Side::Left, Side::Right] {
        let x = bank_start(side);
        if breaches.iter().any(|breach| breach.place == Place::Bank(side)) {
            svg += &format!(
                "<rect x='{}' y='53' width='{}' height='{}' rx='10' fill='{DANGER}' \
                 fill-opacity='.25' stroke='{DANGER}' stroke-width='2.5' stroke-dasharray='7 4'/>",
                x + 2.0,
                BANK - 4.0,
                height - 55.0
            );
        }
        svg += &text(at(x + BANK / 2.0, 42.0), &naming::bank(side).say(lang), 12, BANK);
    }
    svg
}

/// Those of a party who are in one place.
struct Group<'a> {
    number: usize,
    party: &'a Party,
    place: Place,
    count: u32,
}

impl Group<'_> {
    fn piece(&self, puzzle: &Puzzle, feet: Point, breaches: &[Breach], lang: Lang) -> Piece {
        let Self { number, party, place, count } = *self;
        let kind = &puzzle.kinds[party.kind];
        let mut svg = figure(puzzle, party.kind);
        let name = Text::from(&kind.label).say(lang);
        // The hull would hide a name at the feet.
        let y = if place == Place::Boat { -53.0 } else { 7.0 };
        svg += &match name.split_once(' ').filter(|_| name.len() > 8) {
            Some((first, rest)) => {
                text(at(0.0, y - 2.5), first, 9, TARGET) + &text(at(0.0, y + 5.0), rest, 9, TARGET)
            }
            None => text(at(0.0, y), &name, if name.is_ascii() { 10 } else { 11 }, TARGET),
        };
        if party.size > 1 {
            svg += &text(at(0.0, y + 14.0 * y.signum()), &format!("×{count}"), 13, TARGET);
        }
        let mut rules =
            breaches.iter().filter(|it| it.place == place).map(|it| &puzzle.rules[it.rule]);
        if rules.any(|rule| rule.keep.contains(&party.kind)) {
            svg += "<use href='#part-alarm'/>";
        }
        // A single figure keeps its key, and so walks from place to place.
        let key = format!("{number}{}", if party.size > 1 { place.name() } else { "" });
        let is_aboard = place == Place::Boat;
        let who = if party.size > 1 { naming::several(kind, count) } else { (&kind.label).into() };
        let label = t!("board-traveller", who = who, place = naming::place(place));
        let handle = Handle::new(2 * number + 1 + usize::from(is_aboard), label).picked(is_aboard);
        let area = Rect::new(at(-TARGET / 2.0, -46.0), at(TARGET, ROW_HEIGHT));
        Piece::new(key, feet, svg).tapped(area, handle)
    }
}

/// The figure named as the kind is, or a plain one. Numbered kinds, as couples are, dress by number.
fn figure(puzzle: &Puzzle, index: usize) -> String {
    let kind = &puzzle.kinds[index];
    let stem = kind.name.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = kind.name[stem.len()..].parse::<usize>().ok();
    let clothes = CLOTHES[number.map_or(index, |n| n.saturating_sub(1)) % CLOTHES.len()];
    let plain = if kind.rows { "person" } else { "token" };
    let mut drawn = ART.split(" id=\"art-").skip(1).filter_map(|rest| rest.split('"').next());
    let name = drawn.find(|name| *name == stem).unwrap_or(plain);
    format!("<use href='#part-shadow'/><use href='#art-{name}' color='{clothes}'/>")
}

struct Boat {
    middle: f64,
    /// The room for passengers.
    room: f64,
}

impl Boat {
    fn of(board: &RiverBoard) -> Self {
        let room = f64::from(board.puzzle.seats.clamp(1, MOST_SEATS)) * TARGET;
        let from_edge = BANK + 2.0 + room / 2.0;
        Self { middle: if board.boat == Side::Left { from_edge } else { WIDTH - from_edge }, room }
    }

    fn seats(&self, taken: usize) -> impl Iterator<Item = Point> + use<> {
        let (middle, pitch) = (self.middle, TARGET.min(self.room / taken as f64));
        (0..taken)
            .map(move |seat| at(middle + (seat as f64 - (taken - 1) as f64 / 2.0) * pitch, DECK))
    }

    fn piece(&self, board: &RiverBoard, is_unsafe: bool) -> Piece {
        let stretch = (self.room + 8.0) / 108.0;
        let mut svg = match way(&board.puzzle) {
            "bridge" => "<use href='#part-torch'/>".into(),
            _ => format!("<use href='#part-boat' transform='scale({stretch} 1)'/>"),
        };
        if is_unsafe {
            svg += &format!(
                "<rect x='{}' y='-64' width='{}' height='88' rx='10' fill='{DANGER}' \
                 fill-opacity='.2' stroke='{DANGER}' stroke-width='2.5' stroke-dasharray='7 4'/>",
                -self.room / 2.0 - 4.0,
                self.room + 8.0
            );
        }
        Piece::new("boat", at(self.middle, DECK), svg)
    }
}
