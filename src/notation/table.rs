//! A text as a table of legal states.

use super::columns::entries;
use super::document::{self, Read, Role};
use super::items::{Form, Group, Items, Style};
use super::lexer::Token;
use super::lexer::{Lexeme, Sense};
use super::phrase::Place;
use super::{Bank, Cast, Document, Numbers, Shape, Unreadable, written};
use crate::report::{Text, t};
use std::collections::BTreeSet;

/// The variables of JSON or Matlab that hold a table.
pub(crate) const VARIABLES: &[&str] = &["legal"];
/// The most states that one set-builder expression may stand for.
const MAX_BUILT: i64 = 100_000;

#[derive(Debug, Default)]
pub(crate) struct StateList {
    /// The states that it calls legal, with repeats: the counts, then the boat if it is given.
    pub entries: Vec<Numbers>,
    /// Whether each is a whole state, and not a river's without the boat.
    pub is_whole: bool,
    /// What was assumed, as sentences.
    pub notes: Vec<Text>,
    /// A line that was passed over and may hold a state. The table cannot be failed for lacking one.
    pub doubt: Option<Unreadable>,
}

/// A row as it was written, and whether it is called legal.
struct Row {
    line: usize,
    numbers: Numbers,
    is_legal: bool,
}

impl Document<'_> {
    pub(crate) fn table(&self) -> Result<StateList, Unreadable> {
        let lexed = self.lex()?;
        let lines = document::read(&self.cast, &lexed, Style::PLAIN, &[]);
        let explained = |unreadable| document::explained(&self.cast, unreadable, &lines);
        let mut table = table(&self.cast, &lines).map_err(explained)?;
        table.doubt = table.doubt.map(explained);
        Ok(table)
    }
}

fn table(cast: &Cast, lines: &[Read]) -> Result<StateList, Unreadable> {
    let (mut table, mut rows, mut is_legal) = (StateList::default(), Vec::new(), true);
    for line in lines {
        let is_negated =
            line.has(Sense::Illegal) != line.tokens.iter().any(|t| ["not", "不"].contains(&t.text));
        let is_judged = line.has(Sense::Legal) || line.has(Sense::Illegal);
        let has_numbers = line.items.groups.iter().any(|group| group.form != Form::Named)
            || line.tokens.iter().any(|t| matches!(t.lexeme, Lexeme::Number(_)));
        if let Some(built) = set_builder(cast, line)? {
            rows.extend(built.into_iter().map(|numbers| Row {
                line: line.number,
                numbers,
                is_legal,
            }));
        } else if line.role == Role::Record
            && has_numbers
            && (is_judged || !line.has(Sense::Remark))
        {
            rows.extend(rows_of(cast, line, is_legal).ok_or_else(|| line.doubt())?);
            table.doubt = table
                .doubt
                .or((line.items.is_unsure || line.items.strays.len() == 1 && line.is_list())
                    .then(|| line.doubt()));
        } else if line.role == Role::Heading && is_judged && line.items.strays.is_empty() {
            is_legal = !is_negated;
        } else if !(is_judged && is_negated)
            && (line.items.groups.iter().any(|group| matches!(group.form, Form::Row(_)))
                || line.tokens.first().is_some_and(|t| t.lexeme == Lexeme::Open) && has_numbers)
        {
            table.doubt = table.doubt.or(Some(line.doubt()));
        }
    }
    let Some(width) = rows.get(rows.len() / 2).map(|row| row.numbers.len()) else {
        return Err(Unreadable::anywhere(t!("read-no-states", start = &cast.example)));
    };
    if let Some(odd) = rows.iter().find(|row| row.numbers.len() != width) {
        return Err(Unreadable::on(
            odd.line,
            t!("read-other-width", row = written(&odd.numbers), width = width),
        ));
    }
    let rows =
        if cast.shape == Shape::Banks { arranged(cast, rows, &mut table.notes)? } else { rows };
    let denied: BTreeSet<&Numbers> =
        rows.iter().filter(|row| !row.is_legal).map(|row| &row.numbers).collect();
    if let Some(both) = rows.iter().find(|row| row.is_legal && denied.contains(&row.numbers)) {
        return Err(Unreadable::on(both.line, t!("read-both-ways", row = written(&both.numbers))));
    } else if rows.iter().all(|row| !row.is_legal) {
        return Err(Unreadable::anywhere(t!("read-no-states", start = &cast.example)));
    }
    table.notes.extend((!denied.is_empty()).then(|| t!("read-as-flagged")));
    if cast.shape != Shape::Banks && width != cast.kinds() {
        return Err(Unreadable::on(
            rows[0].line,
            t!("read-state-width", row = written(&rows[0].numbers), start = &cast.example),
        ));
    }
    table.is_whole = cast.shape != Shape::Banks || rows[0].numbers.len() > cast.kinds();
    table.entries = rows.into_iter().filter(|row| row.is_legal).map(|row| row.numbers).collect();
    Ok(table)
}

/// A line's entries. A tick or a word goes with the entry before it, unless the line opens with one.
fn rows_of(cast: &Cast, line: &Read, mut is_legal: bool) -> Option<Vec<Row>> {
    let Items { groups, strays, .. } = &line.items;
    let denies = |token: &Token| ["not", "不"].contains(&token.text);
    let is_verdict = |token: &Token| token.is(Sense::Legal) || token.is(Sense::Illegal);
    let is_negated = line.tokens.iter().any(denies);
    // Each "not" belongs to the next word for safe or unsafe.
    let phrases =
        line.tokens.split_inclusive(is_verdict).filter(|it| it.last().is_some_and(is_verdict));
    let mut negations: Vec<bool> = phrases.map(|phrase| phrase.iter().any(denies)).collect();
    match line.items.ticks.len() {
        ticks @ 0..=1 => negations = vec![is_negated; ticks],
        ticks if is_negated && ticks != negations.len() => return None,
        ticks => negations.resize(ticks, false),
    }
    let ticks = line.items.ticks.iter().zip(negations);
    let mut ticks: Vec<(usize, bool)> =
        ticks.map(|(&(at, is_legal), is_negated)| (at, is_legal != is_negated)).collect();
    if ticks.is_empty()
        && strays.len() == groups.len()
        && strays.iter().all(|&(at, n)| at > 0 && (0..=1).contains(&n))
    {
        ticks.extend(strays.iter().map(|&(at, n)| (at, n == 1)));
    }
    let are_labels = ticks.first().is_some_and(|tick| tick.0 == 0);
    // "(1,0), (1,2) and (1,3) are unsafe" has one word for them all, but a lone cross has not.
    let is_for_all = ticks.len() == 1
        && ticks[0].0 == groups.len()
        && (line.has(Sense::Illegal) || is_negated)
        && line.text.ends_with(char::is_alphabetic);
    // The right bank, or names after the numbers, only describe the entry before them.
    let is_aside = |group: &Group| {
        group.place != groups[0].place && group.place == Some(Place::Bank(Bank::Right))
            || group.form == Form::Named && groups[0].form != Form::Named
    };
    let mut kept = Items { signs: line.items.signs.clone(), ..Items::default() };
    let mut verdicts = Vec::new();
    for (at, group) in groups.iter().enumerate() {
        let tick = ticks
            .binary_search_by_key(&(at + usize::from(!are_labels)), |tick| tick.0)
            .ok()
            .map(|n| ticks[n].1);
        is_legal = if are_labels { tick.unwrap_or(is_legal) } else { is_legal };
        if is_aside(group) {
            verdicts.last_mut().into_iter().for_each(|last| *last = tick.unwrap_or(*last));
        } else {
            verdicts.push(if is_for_all { ticks[0].1 } else { tick.unwrap_or(is_legal) });
            kept.groups.push(group.clone());
        }
    }
    let numbers: Vec<Numbers> =
        match kept.groups.iter().all(|group| group.numbers.len() == cast.kinds()) {
            true => entries(cast, &kept)?
                .into_iter()
                .map(|(left, boat)| {
                    left.into_iter().chain(boat.map(|bank| i64::from(bank == Bank::Left))).collect()
                })
                .collect(),
            false => kept.groups.into_iter().map(|group| group.numbers).collect(),
        };
    Some(
        numbers
            .into_iter()
            .zip(verdicts)
            .map(|(numbers, is_legal)| Row { line: line.number, numbers, is_legal })
            .collect(),
    )
}

/// Rows of one width as states: a matrix of 0 and 1 spelt out, an index dropped, a last column
/// of verdicts obeyed, and the boat put last.
fn arranged(
    cast: &Cast,
    mut rows: Vec<Row>,
    notes: &mut Vec<Text>,
) -> Result<Vec<Row>, Unreadable> {
    let kinds = cast.kinds();
    let is_binary =
        |rows: &[Row], at: usize| rows.iter().all(|row| (0..=1).contains(&row.numbers[at]));
    let width = rows[0].numbers.len();
    if let [first, second] = cast.totals[..]
        && width as i64 == second + 1
        && [first + 1, 2 * (first + 1)].contains(&(rows.len() as i64))
        && (0..width).all(|at| is_binary(&rows, at))
        && first.max(second) > 1
    {
        notes.push(t!("read-as-grid"));
        let has_boat = rows.len() as i64 > first + 1;
        let cells = (0..).zip(&rows).flat_map(|(i, row)| {
            (0..).zip(&row.numbers).filter(|(_, cell)| **cell == 1).map(move |(j, _)| {
                let numbers =
                    [i % (first + 1), j].into_iter().chain(has_boat.then_some(i / (first + 1)));
                Row { numbers: numbers.collect(), ..*row }
            })
        });
        return Ok(cells.collect());
    }
    if width > kinds + 1 && rows.is_sorted_by(|a, b| a.numbers[0] < b.numbers[0]) {
        rows.iter_mut().for_each(|row| _ = row.numbers.remove(0));
    }
    let last = rows[0].numbers.len() - 1;
    let points: BTreeSet<&[i64]> = rows.iter().map(|row| &row.numbers[..last]).collect();
    let every_point =
        cast.totals.iter().fold(1i64, |product, total| product.saturating_mul(total + 1));
    let lists_all = points.len() == rows.len()
        && rows.len() as i64 == every_point.saturating_mul(if last > kinds { 2 } else { 1 });
    if (kinds..=kinds + 1).contains(&last) && lists_all && is_binary(&rows, last) {
        rows.iter_mut().for_each(|row| row.is_legal &= row.numbers.pop() == Some(1));
    }
    let width = rows[0].numbers.len();
    if width == kinds + 1 && !is_binary(&rows, kinds) && is_binary(&rows, 0) {
        notes.push(t!("read-as-boat-first"));
        rows.iter_mut().for_each(|row| row.numbers.rotate_left(1));
    }
    let odd_boat =
        rows.iter().find(|row| row.numbers.get(kinds).is_some_and(|boat| !(0..=1).contains(boat)));
    match odd_boat {
        _ if !(kinds..=kinds + 1).contains(&width) => Err(Unreadable::on(
            rows[0].line,
            t!("read-state-width", row = written(&rows[0].numbers), start = &cast.example),
        )),
        Some(row) => Err(Unreadable::on(row.line, t!("read-boat", boat = row.numbers[kinds]))),
        None => Ok(rows),
    }
}

/// The textbook's `{(x,y) | x=0, y=0,1,2,3; x=3, y=0,1,2,3; x=y=1,2}`, spelt out.
fn set_builder(cast: &Cast, line: &Read) -> Result<Option<Vec<Numbers>>, Unreadable> {
    let text: String =
        line.text.replace(" or ", ";").replace('或', ";").split_whitespace().collect();
    let parts =
        text.split_once("{(").and_then(|(_, rest)| rest.split_once(")|").or(rest.split_once("):")));
    let Some((variables, body)) = parts else { return Ok(None) };
    let variables: Vec<&str> = variables.split(',').collect();
    let case = |case: &str| -> Option<Vec<Numbers>> {
        // Each equation is some variables that are equal, and the values that they may have.
        let mut equations: Vec<(Vec<usize>, Vec<i64>)> = Vec::new();
        let mut is_range = false;
        for term in case.split(',').filter(|term| !term.is_empty()) {
            let mut sides: Vec<&str> = term.split('=').collect();
            let value = sides.pop()?;
            if !sides.is_empty() {
                let places =
                    sides.iter().map(|side| variables.iter().position(|name| name == side));
                equations.push((places.collect::<Option<_>>()?, Vec::new()));
            }
            let values = &mut equations.last_mut()?.1;
            if value == "..." {
                is_range = true;
                continue;
            }
            let value = value.parse::<i64>().ok().filter(|value| (0..MAX_BUILT).contains(value))?;
            let from = if std::mem::take(&mut is_range) { values.last()? + 1 } else { value };
            values.extend(from..=value);
            (values.len() as i64 <= MAX_BUILT).then_some(())?;
        }
        let mut bound: Vec<usize> =
            equations.iter().flat_map(|(places, _)| places.clone()).collect();
        bound.sort_unstable();
        let size = equations
            .iter()
            .fold(1i64, |size, (_, values)| size.saturating_mul(values.len() as i64));
        (bound.into_iter().eq(0..cast.kinds()) && size <= MAX_BUILT).then_some(())?;
        Some(equations.iter().fold(vec![cast.nobody()], |points, (places, values)| {
            let set = |point: &Numbers, value: i64| {
                (0..)
                    .zip(point)
                    .map(|(at, n)| if places.contains(&at) { value } else { *n })
                    .collect()
            };
            points.iter().flat_map(|point| values.iter().map(|&value| set(point, value))).collect()
        }))
    };
    let body = body
        .trim_end_matches([',', '.', ';'])
        .strip_suffix('}')
        .filter(|body| body.matches(';').count() < 16);
    let cases = body.and_then(|body| body.split(';').map(case).collect::<Option<Vec<_>>>());
    cases
        .map(|cases| Some(cases.concat()))
        .ok_or_else(|| Unreadable::on(line.number, t!("read-set-builder")))
}
