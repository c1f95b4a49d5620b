//! A text's lines, read in one style, as crossings that account for everything in its records.

use super::columns::{Column, Role, columns};
use super::document::{self, Lexed, Read};
use super::items::{Form, Group};
use super::lexer::{Lexeme, Sense};
use super::plan::{Plan, Reading, Step};
use super::runs::{self, Run};
use super::testimony::Testimony;
use super::{Bank, Cast, Shape, Unreadable, claims, written};
use crate::report::{Text, t};

pub(super) fn read(cast: &Cast, lexed: &[Lexed], lines: &[Read]) -> Result<Reading, Unreadable> {
    let others = || lines.iter().filter(|line| line.role != document::Role::Record);
    let mut reading = Reading {
        totals: others().flat_map(|line| claims::totals(line.number, line.tokens)).collect(),
        skipped: others()
            .filter(|line| {
                line.number > 0 && line.unknown().next().is_some()
                    || line.role == document::Role::Remark
            })
            .map(|line| line.number)
            .collect(),
        ..Reading::default()
    };
    let denial = lines.iter().find(|line| claims::denies_any_plan(line.text));
    reading.denial = denial.map(|line| line.number);
    let runs = runs::runs(cast, lines);
    // "4 merchants and 4 servants cannot cross" is no answer about three of each.
    let is_silent = |line: &Read| {
        line.items
            .groups
            .iter()
            .all(|group| runs::is_endpoint(cast, group) || matches!(group.form, Form::Packed(_)))
    };
    if denial.is_some() {
        let other = lines.iter().find(|line| {
            !is_silent(line)
                && line.tokens.iter().any(|token| matches!(token.lexeme, Lexeme::Number(_)))
        });
        return other.map_or(Ok(reading), |line| {
            Err(Unreadable::on(line.number, t!("read-plan-and-none")))
        });
    } else if cast.shape != Shape::Banks {
        return super::routes::read(cast, lexed, lines, reading);
    } else if runs.is_empty() {
        return Err(Unreadable::anywhere(t!("read-no-plan", start = &cast.example)));
    }
    let mut runs = &runs[..];
    while let [run, rest @ ..] = runs {
        let woven = rest.first().and_then(|next| woven(cast, lines, run, next));
        runs = &rest[usize::from(woven.is_some())..];
        let own = &lines[run.lines.clone()];
        runs::require_whole(own)?;
        let reshaped = woven
            .map(|groups| (groups, t!("read-as-two-lists")))
            .or_else(|| Some((transposed(cast, own)?, t!("read-as-columns"))));
        let own_groups = own
            .iter()
            .filter(|line| line.role == document::Role::Record)
            .flat_map(|line| &line.items.groups);
        let groups: Vec<&Group> = reshaped
            .as_ref()
            .map_or_else(|| own_groups.collect(), |(groups, _)| groups.iter().collect());
        let (mut plan, odd) = plan(cast, own, &groups)?;
        plan.notes.extend(reshaped.iter().map(|(_, note)| note.clone()));
        let is_anchored =
            plan.has_states && groups.first().is_some_and(|group| runs::is_endpoint(cast, group));
        let doubts = runs::doubts(cast, lines, run).into_iter();
        plan.doubts
            .extend(doubts.filter(|doubt| !is_anchored || doubt.line >= Some(own[0].number)));
        reading.misfits += odd;
        reading.plans.extend(cut_at_the_goal(cast, plan, own)?);
    }
    if let Some(key) = lexed.iter().find(|line| line.is_key && line.line.number > 0) {
        reading
            .plans
            .iter_mut()
            .for_each(|plan| plan.notes.push(t!("read-as-sheet", line = key.line.number)));
    }
    join_loads_to_states(&mut reading.plans);
    Ok(reading)
}

/// One run's plan, and how many of its steps are no crossing by arithmetic.
fn plan(cast: &Cast, lines: &[Read], groups: &[&Group]) -> Result<(Plan, usize), Unreadable> {
    let line = |number: usize| lines.iter().find(|line| line.number == number).unwrap_or(&lines[0]);
    // Around loads, "Start: (3,3)" and "Goal: (0,0)" are not two more of them.
    let is_said = |group: &&&Group| {
        let is_everyone =
            group.form == Form::Named && group.place.is_none() && group.numbers == cast.totals;
        runs::is_endpoint(cast, group)
            && (is_everyone
                || line(group.line).has(Sense::Endpoint)
                || line(group.line).has(Sense::State))
    };
    let from = groups.iter().take_while(is_said).count();
    let to = groups.len() - groups[from..].iter().rev().take_while(is_said).count();
    let (mut all, odd) = columns(cast, groups);
    if to - from < groups.len() && from < to {
        let (inner, _) = columns(cast, &groups[from..to]);
        let misfits =
            |columns: &[Column]| columns.iter().map(|column| column.misfits).sum::<usize>();
        if inner.iter().all(|column| column.role == Role::Loads) && misfits(&inner) < misfits(&all)
        {
            all = inner;
        }
    }
    let longest = all.iter().map(|column| column.entries.len()).max().unwrap_or(0);
    let (mut full, short): (Vec<_>, Vec<_>) = all.into_iter().partition(|column| {
        column.entries.len() * 2 >= longest
            && (column.entries.len() > 1 || longest == 1 || column.role == Role::Loads)
    });
    let rank = |column: &Column| match column.role {
        _ if !column.is_credible() => (4, 0),
        Role::States { is_far, from } if column.entries.len() > 1 || longest == 1 => {
            (from, usize::from(is_far))
        }
        Role::Backwards => (0, 0),
        _ => (2, column.misfits),
    };
    full.sort_by_key(rank);
    let unlike = |group: (usize, &[i64])| {
        Unreadable::on(
            group.0,
            t!("read-width", row = written(group.1), kinds = cast.kinds(), start = &cast.example),
        )
    };
    let Some((main, others)) = full.split_first() else {
        return Err(unlike((odd[0].line, &odd[0].numbers)));
    };
    let (first, last) = (&main.entries[0], &main.entries[main.entries.len() - 1]);
    // Where nobody is ever named, the names are in signs that were passed over.
    let names_nobody =
        main.entries.len() > 2 && main.entries.iter().all(|it| it.counts == cast.nobody());
    if !main.is_credible()
        || names_nobody
        || main.role == Role::Loads
            && first.counts.iter().zip(&cast.totals).all(|(n, total)| n > total)
    {
        return Err(Unreadable::on(
            first.line,
            t!(
                "read-incredible",
                odd = main.misfits.min(main.entries.len()),
                all = main.entries.len(),
                start = &cast.example
            ),
        ));
    }
    let mut testimony = Testimony::of(cast, main)?;
    others.iter().try_for_each(|column| testimony.hear_column(column))?;
    let (span, mut doubts) = (first.line.min(last.line)..=last.line.max(first.line), Vec::new());
    let leftovers = short.iter().flat_map(|column| {
        column.entries.iter().map(move |e| {
            (
                e.line,
                &e.counts,
                column.role == Role::Loads
                    && column.misfits == 0
                    && column.form != Form::Packed(cast.kinds()),
            )
        })
    });
    let mut passed_over = Vec::new();
    for (number, counts, is_load) in
        leftovers.chain(odd.iter().map(|group| (group.line, &group.numbers, false)))
    {
        let is_endpoint = cast.is_endpoint(counts);
        if !is_endpoint && (span.contains(&number) || is_load || line(number).has(Sense::Endpoint))
        {
            return Err(Unreadable::on(
                number,
                t!("read-unlike", text = Text::quoting(line(number).text)),
            ));
        } else if number > *span.start() || !is_endpoint {
            doubts.push(line(number).doubt());
        }
        passed_over.extend((!span.contains(&number)).then_some(number));
    }
    let heard = lines.iter().filter(|line| is_heard(line) && !passed_over.contains(&line.number));
    let mut plan = testimony.hear_lines(&heard.collect::<Vec<_>>())?;
    plan.doubts.extend(doubts);
    // Columns that disagree from the very first crossing were more likely dealt wrongly.
    let opening = plan.steps.first().and_then(|step| step.line);
    // A search's log comes back to the start again and again.
    let is_log = main.misfits > 0
        && plan.steps.iter().filter(|step| step.left.as_ref() == Some(&cast.start.left)).count()
            > 3;
    let is_torn = plan.conflict.as_ref().is_some_and(|(line, _)| Some(*line) <= opening);
    if (is_torn || main.may_be_states) && main.place.is_none()
        || is_adrift(cast, &plan, lines)
        || is_log
    {
        plan.doubts.extend(opening.map(|number| line(number).doubt()));
    }
    plan.is_unnamed = full.iter().all(|column| column.form != Form::Named);
    Ok((plan, full.iter().map(|column| column.misfits).sum()))
}

/// Whether so many of a plan's loads are not at hand that its lines, which have a bar or a word that
/// was not understood, are likelier something else.
fn is_adrift(cast: &Cast, plan: &Plan, lines: &[Read]) -> bool {
    let records = lines.iter().filter(|line| line.role == document::Role::Record);
    let has_more = records
        .flat_map(|line| line.tokens)
        .any(|token| matches!(token.lexeme, Lexeme::Bar | Lexeme::Unknown));
    let (mut left, mut lacking) = (cast.start.left.clone(), 0);
    for (n, step) in plan.steps.iter().enumerate().filter(|_| !plan.has_states) {
        let sign = if cast.boat_after(n) == Bank::Left { -1 } else { 1 };
        left.iter_mut().zip(step.load.iter().flatten()).for_each(|(count, it)| *count += sign * it);
        lacking += usize::from(!cast.has(&left));
        left.iter_mut()
            .zip(&cast.totals)
            .for_each(|(count, total)| *count = (*count).clamp(0, *total));
    }
    has_more && lacking > 3 && lacking * 3 > plan.steps.len()
}

/// Whether a line's banks and directions are the plan's. A heading may use the words by chance.
fn is_heard(line: &Read) -> bool {
    let is_about_the_boat =
        || line.unknown().next().is_none() || line.has(Sense::Boat) && !line.has(Sense::Remark);
    line.role == document::Role::Record
        || line.role == document::Role::Heading && is_about_the_boat()
}

/// A matrix with a state or a load to each column, turned.
fn transposed(cast: &Cast, lines: &[Read]) -> Option<Vec<Group>> {
    let rows: Vec<&Group> = lines.iter().flat_map(|line| &line.items.groups).collect();
    let (height, width) = (rows.len(), rows.first()?.numbers.len());
    let is_matrix = (cast.kinds().max(2)..=cast.kinds() + 1).contains(&height)
        && width > 2 * cast.kinds() + 2
        && rows.iter().all(|row| row.form == Form::Row(width));
    let column = |at| Group {
        numbers: rows.iter().map(|row| row.numbers[at]).collect(),
        form: Form::Row(height),
        ..rows[0].clone()
    };
    is_matrix.then(|| (0..width).map(column).collect())
}

/// The states with the boat on the left and those with it on the right, a list each, as one list.
fn woven(cast: &Cast, lines: &[Read], one: &Run, other: &Run) -> Option<Vec<Group>> {
    let ([one], [other]) = (&lines[one.lines.clone()], &lines[other.lines.clone()]) else {
        return None;
    };
    let (outs, backs) = (&one.items.groups, &other.items.groups);
    if outs[0].numbers != cast.start.left
        || backs[0].form != outs[0].form
        || outs.len().checked_sub(backs.len())? > 1
    {
        return None;
    }
    let goal = Group { numbers: cast.goal.left.clone(), ..backs[0].clone() };
    let woven: Vec<Group> = outs
        .iter()
        .zip(backs.iter().chain([&goal]))
        .flat_map(|(out, back)| [out.clone(), back.clone()])
        .collect();
    let fits = |groups: &[Group]| matches!(&columns(cast, &groups.iter().collect::<Vec<_>>()).0[..], [only] if only.role != Role::Loads && only.is_credible());
    (!fits(outs) && fits(&woven)).then_some(woven)
}

/// Loads that bring everyone across and then go on are several plans, if a heading parts them.
fn cut_at_the_goal(cast: &Cast, plan: Plan, lines: &[Read]) -> Result<Vec<Plan>, Unreadable> {
    let (mut plans, mut left, mut begin) = (Vec::new(), cast.start.left.clone(), 0);
    let part = |steps: &[Step]| Plan {
        steps: steps.to_vec(),
        doubts: plan
            .doubts
            .iter()
            .filter(|doubt| doubt.line >= steps[0].line || steps[0] == plan.steps[0])
            .cloned()
            .collect(),
        notes: plan.notes.clone(),
        conflict: plan.conflict.clone(),
        other_start: None,
        costs: Vec::new(),
        ..plan
    };
    for (at, pair) in plan.steps.windows(2).enumerate().filter(|_| !plan.has_states) {
        let boat = cast.boat_after(at + 1 - begin);
        let sign = if boat == Bank::Left { 1 } else { -1 };
        left.iter_mut()
            .zip(pair[0].load.iter().flatten())
            .for_each(|(count, aboard)| *count += sign * aboard);
        if (&left, boat) != (&cast.goal.left, cast.goal.boat) {
            continue;
        }
        let after = lines.partition_point(|line| Some(line.number) <= pair[0].line);
        if lines
            .get(after)
            .is_none_or(|line| line.role == document::Role::Record || pair[0].line == pair[1].line)
        {
            return Err(Unreadable::on(
                pair[1].line.unwrap_or(0),
                t!("read-past-goal", moves = at + 1 - begin),
            ));
        }
        plans.push(part(&plan.steps[begin..=at]));
        (begin, left) = (at + 1, cast.start.left.clone());
    }
    let last = if begin == 0 { plan } else { part(&plan.steps[begin..]) };
    plans.push(last);
    Ok(plans)
}

/// A list of states and a list of as many loads are one plan, and must agree.
fn join_loads_to_states(plans: &mut Vec<Plan>) {
    if let [one, other] = &mut plans[..]
        && one.has_states != other.has_states
        && one.steps.len() == other.steps.len()
    {
        if other.has_states {
            std::mem::swap(one, other);
        }
        for (step, with_load) in
            one.steps.iter_mut().zip(&other.steps).filter(|(step, _)| step.load.is_none())
        {
            (step.load, step.leaves) = (with_load.load.clone(), step.leaves.or(with_load.leaves));
        }
        one.conflict = one.conflict.take().or(other.conflict.take());
        one.doubts.append(&mut other.doubts);
        plans.truncate(1);
    }
}
