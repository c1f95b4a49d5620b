//! Headings and keys. A row under one is rewritten to say what its columns are, so that `3,1`
//! under `servants,merchants` reads as `servants: 3 merchants: 1`.

use super::lexer::Lexeme::{self, *};
use super::lexer::{Sense, Token};
use super::{Bank, Cast};

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// The count of one kind, in a place if the heading names one.
    Count(Option<Sense>, usize),
    /// Whatever is on a bank, in the boat, or in the state.
    Place(Sense),
    Step,
    Time,
    Legal,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Mark(Lexeme),
    /// At least this many spaces.
    Spaces(u8),
}

const SEPARATORS: [Separator; 7] = [
    Separator::Mark(Tab),
    Separator::Mark(Bar),
    Separator::Mark(Stop),
    Separator::Mark(Comma),
    Separator::Mark(Minus),
    Separator::Spaces(2),
    Separator::Spaces(1),
];

struct Heading {
    columns: Vec<Column>,
    separator: Separator,
    /// Whether it is a key such as `(servants, merchants, boat)`, for tuples wherever they stand.
    is_key: bool,
}

/// Rewrites the rows under each heading, and empties the heading. Returns the headings' places.
pub(super) fn apply(cast: &Cast, lines: &mut [Vec<Token>]) -> Vec<usize> {
    let (mut used, mut current) = (Vec::new(), None);
    for at in 0..lines.len() {
        let is_row = current.is_some()
            && lines[at]
                .iter()
                .take(2)
                .any(|token| token.text.starts_with(|c: char| c.is_ascii_digit()));
        if let Some(heading) = Heading::of(cast, &lines[at]).filter(|_| !is_row) {
            // A key in a sentence is no state, even with no rows below it.
            if heading.is_key
                && lines[at].iter().any(|token| token.lexeme == Unknown)
                && lines[at].iter().any(|token| token.is(Sense::State))
            {
                lines[at].clear();
            }
            current = Some((at, heading));
        } else if let Some((place, heading)) = &current
            && let Some(row) = heading.rewrite(&lines[at])
        {
            lines[at] = row;
            lines[*place].clear();
            used.push(*place);
        }
    }
    used.dedup();
    used
}

/// The cells of a row. Brackets and quotes hold a cell together.
fn cells<'a, 't>(row: &'a [Token<'t>], separator: Separator) -> Vec<&'a [Token<'t>]> {
    let (mut cells, mut begin, mut depth) = (Vec::new(), 0, 0);
    for (at, token) in row.iter().enumerate() {
        match separator {
            _ if depth > 0 || token.is_quoted && token.lexeme == Comma => {}
            Separator::Mark(mark) if token.lexeme == mark && token.text != "." => {
                cells.push(&row[begin..at]);
                begin = at + 1;
            }
            Separator::Spaces(least) if token.spaces >= least && at > 0 => {
                cells.push(&row[begin..at]);
                begin = at;
            }
            _ => {}
        }
        depth += i32::from(token.lexeme == Open) - i32::from(token.lexeme == Close);
    }
    cells.push(&row[begin..]);
    cells
}

/// The innermost brackets of a line, as the ranges between them.
fn tuples(line: &[Token]) -> Vec<std::ops::Range<usize>> {
    let mut open = None;
    let tuple = |(at, token): (usize, &Token)| match token.lexeme {
        Open => open.replace(at + 1).and(None),
        Close => Some(open.take()?..at),
        _ => None,
    };
    line.iter().enumerate().filter_map(tuple).collect()
}

impl Column {
    fn headed(cell: &[Token]) -> Option<Self> {
        let sense = |wanted: fn(Sense) -> bool| {
            cell.iter().find_map(|token| match token.lexeme {
                Word(sense) if wanted(sense) => Some(sense),
                _ => None,
            })
        };
        let bank = sense(|sense| matches!(sense, Sense::Bank(_)));
        let load = sense(|sense| matches!(sense, Sense::Load | Sense::Carry | Sense::Go));
        let boat = sense(|sense| sense == Sense::Boat);
        let mut kinds =
            cell.iter().filter_map(|t| if let Name(kind) = t.lexeme { Some(kind) } else { None });
        let has = |sense| cell.iter().any(|token| token.is(sense));
        Some(match (kinds.next(), kinds.next()) {
            (_, Some(_)) => return None,
            _ if has(Sense::And) => return None,
            (Some(kind), None) => Self::Count(bank.or(load.or(boat).and(Some(Sense::Load))), kind),
            _ if boat.is_some() => Self::Place(Sense::Boat),
            _ if has(Sense::Step) => Self::Step,
            _ if has(Sense::Time) || has(Sense::Minutes) || has(Sense::Total) => Self::Time,
            _ if has(Sense::Legal) => Self::Legal,
            _ if cell.iter().any(|token| ["side", "位置"].contains(&token.text))
                && bank.is_none() =>
            {
                Self::Place(Sense::Boat)
            }
            _ => bank
                .or(load)
                .or(sense(|sense| sense == Sense::State))
                .map_or(Self::Other, Self::Place),
        })
    }
}

impl Heading {
    fn of(cast: &Cast, line: &[Token]) -> Option<Self> {
        let read = |tokens: &[Token], is_key: bool| {
            if tokens.iter().any(|token| matches!(token.lexeme, Number(_) | Colon | Arrow(_))) {
                return None;
            }
            let separator = SEPARATORS.into_iter().find(|&s| cells(tokens, s).len() > 1)?;
            let columns = cells(tokens, separator).into_iter().map(Column::headed);
            let columns: Vec<Column> = columns.collect::<Option<_>>()?;
            let counts =
                |kind| columns.iter().any(|c| matches!(c, Column::Count(_, k) if *k == kind));
            let counted = (0..cast.kinds()).filter(|&kind| counts(kind)).count();
            let has_places = columns.iter().any(|column| matches!(column, Column::Place(_)));
            let is_sheet =
                counted == 0 && has_places && !is_key && separator != Separator::Spaces(1);
            (counted == cast.kinds() || is_sheet).then_some(Self { columns, separator, is_key })
        };
        let key = tuples(line).into_iter().find_map(|range| read(&line[range], true));
        key.or_else(|| read(line, false))
    }

    fn rewrite<'t>(&self, line: &[Token<'t>]) -> Option<Vec<Token<'t>>> {
        let has_counts = self.columns.iter().any(|column| matches!(column, Column::Count(..)));
        let exactly = |tokens: &[Token<'t>]| {
            let mut split = SEPARATORS.into_iter().map(|separator| cells(tokens, separator));
            self.row(&split.find(|cells| self.columns_for(cells.len()).is_some())?)
        };
        let (mut rewritten, mut copied) = (Vec::new(), 0);
        for range in tuples(line).into_iter().filter(|_| has_counts) {
            if let Some(row) = exactly(&line[range.clone()]) {
                rewritten.extend(line[copied..range.start].iter().chain(&row));
                copied = range.end;
            }
        }
        if copied > 0 {
            return Some([&rewritten, &line[copied..]].concat());
        }
        let mut row = cells(line, self.separator);
        if self.is_key || row.len() < 2 {
            return exactly(line).filter(|_| has_counts);
        } else if matches!(self.separator, Separator::Mark(_)) {
            // Empty cells at the end of a row are often left off, or added.
            while row.len() > self.columns.len() && row.last().is_some_and(|cell| cell.is_empty()) {
                row.pop();
            }
            row.resize(row.len().max(self.columns.len()), &[]);
        }
        self.row(&row)
    }

    /// A key that names only the travellers also serves where the boat follows them, and then
    /// the other bank.
    fn columns_for(&self, cells: usize) -> Option<Vec<Column>> {
        let far = |column: &Column| match *column {
            Column::Count(None, kind) => Some(Column::Count(Some(Sense::Bank(Bank::Right)), kind)),
            _ => None,
        };
        let mut columns = self.columns.clone();
        let far: Option<Vec<Column>> = self.columns.iter().map(far).collect();
        for more in [vec![Column::Place(Sense::Boat)]].into_iter().chain(far.clone()) {
            if self.is_key && far.is_some() && columns.len() < cells {
                columns.extend(more);
            }
        }
        (columns.len() == cells).then_some(columns)
    }

    /// The cells with their headings written in, or `None` if they are not what the headings say.
    fn row<'t>(&self, cells: &[&[Token<'t>]]) -> Option<Vec<Token<'t>>> {
        let say =
            |lexemes: &[Lexeme]| lexemes.iter().map(|l| Token::implied(*l)).collect::<Vec<_>>();
        let (mut label, mut rest) = (Vec::new(), Vec::new());
        // The counts of each place, and whether any of its cells is filled.
        let mut places: Vec<(Option<Sense>, Vec<Token>, bool)> = Vec::new();
        for (column, &cell) in self.columns_for(cells.len())?.iter().zip(cells) {
            let cell = &cell[cell.iter().take_while(|token| token.lexeme == Tab).count()..];
            let lexemes: Vec<Lexeme> = cell.iter().map(|token| token.lexeme).collect();
            match (*column, &lexemes[..]) {
                (_, [Word(Sense::Total), ..]) => return Some(Vec::new()),
                (Column::Count(place, kind), _) => {
                    let count = match lexemes[..] {
                        [] | [Minus] => 0,
                        [Number(count)] => count,
                        [Word(Sense::Bank(bank))] => i64::from(bank == Bank::Left),
                        _ => return None,
                    };
                    let at =
                        places.iter().position(|known| known.0 == place).unwrap_or_else(|| {
                            places.push((place, Vec::new(), false));
                            places.len() - 1
                        });
                    places[at].1.extend(say(&[Name(kind), Colon, Number(count)]));
                    places[at].2 |= !cell.is_empty() || matches!(place, Some(Sense::Bank(_)));
                }
                (Column::Step | Column::Other, [Label(n)]) | (Column::Step, [Number(n)]) => {
                    label = say(&[Label(*n)]);
                }
                (Column::Legal, [Number(0) | Star]) => rest.extend(say(&[Word(Sense::Illegal)])),
                (Column::Legal, [Number(1)]) => rest.extend(say(&[Word(Sense::Legal)])),
                (Column::Time, [Number(n)]) => rest.extend(say(&[Time(*n)])),
                (Column::Place(sense), _)
                    if !cell.is_empty() || matches!(sense, Sense::Bank(_)) =>
                {
                    rest.extend([&say(&[Word(sense), Colon]), cell, &say(&[Stop])].concat());
                }
                // A column of the student's own, such as notes or a heuristic, is not marked.
                (_, [Word(Sense::Legal | Sense::Illegal), ..]) => rest.push(cell[0]),
                _ if lexemes.contains(&Unknown)
                    || matches!(lexemes[..], [] | [Number(_) | Fraction]) => {}
                _ => rest.extend([cell, &say(&[Stop])].concat()),
            }
        }
        places.sort_by_key(|(place, ..)| place.is_some());
        for (place, counts, _) in places.into_iter().filter(|(.., is_filled)| *is_filled) {
            label.extend(place.iter().flat_map(|&place| say(&[Word(place), Colon])));
            label.extend([counts, say(&[Stop])].concat());
        }
        Some([label, rest].concat())
    }
}
