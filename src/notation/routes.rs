//! A plan for a problem that is no river: states, actions, or both, each in the order written.

use super::cast::Shape;
use super::document::{Lexed, Read, Role};
use super::items::Form;
use super::lexer::Lexeme::*;
use super::lexer::{Sense, Token};
use super::plan::{Plan, Reading, Step};
use super::{Cast, Numbers, Unreadable, claims, runs, written};
use crate::report::t;

/// Rewrites a line so that its states are rows of numbers, and returns the actions taken out of it.
pub(super) fn prepare(cast: &Cast, line: &mut Vec<Token>) -> Vec<String> {
    // The a of "a shortest path" is no node and no jug.
    let is_article = |pair: &[Token]| {
        pair[0].text == "a"
            && matches!(pair[1].lexeme, Unknown | Word(Sense::Plan | Sense::Filler | Sense::Time))
    };
    if let Some(at) = line.windows(2).position(is_article).filter(|_| cast.shape != Shape::Banks) {
        line.remove(at);
    }
    match cast.shape {
        Shape::Banks => Vec::new(),
        Shape::Amounts => take_actions(cast, line),
        Shape::Name => {
            *line = number_names(cast, line);
            Vec::new()
        }
    }
}

/// An action is a phrase with a verb. The lexicon has the verbs after the variables.
fn take_actions(cast: &Cast, line: &mut Vec<Token>) -> Vec<String> {
    let is_verb = |token: &Token| matches!(token.lexeme, Name(index) if index >= cast.kinds());
    // `jug a: 3 | jug b: 0` is one state.
    if line.iter().filter(|token| matches!(token.lexeme, Name(_))).count() == cast.kinds()
        && !line.iter().any(is_verb)
    {
        line.retain(|token| !matches!(token.lexeme, Bar | Tab));
    }
    // `pour(1,2)` is `pour 1 2`.
    let is_call =
        |pair: &[Token]| is_verb(&pair[0]) && pair[1].lexeme == Open && pair[1].spaces == 0;
    while let Some(verb) = line.windows(2).position(is_call)
        && let Some(length) = line[verb..].iter().position(|token| token.lexeme == Close)
    {
        let words = line[verb + 2..verb + length].iter().filter(|token| token.lexeme != Comma);
        let words: Vec<Token> = words.map(|&token| Token { spaces: 1, ..token }).collect();
        line.splice(verb + 1..=verb + length, words.into_iter().chain([Token::implied(Stop)]));
    }
    let (mut actions, mut kept, mut begin) = (Vec::new(), Vec::new(), 0);
    for at in 0..=line.len() {
        let is_end = line.get(at).is_none_or(|token| match token.lexeme {
            // The arrow of `pour 1 -> 2` is the action's own.
            Arrow(_) => line
                .get(at + 1)
                .is_none_or(|next| is_verb(next) || !matches!(next.lexeme, Number(_) | Name(_))),
            Minus => at > 0 && token.spaces > 0,
            Open
            | Close
            | Comma
            | Stop
            | Colon
            | Bar
            | Tab
            | Label(_)
            | Word(Sense::Then | Sense::State) => true,
            _ => false,
        });
        if is_end {
            let phrase = &line[begin..at];
            if phrase.iter().any(is_verb) {
                let words = phrase
                    .iter()
                    .skip_while(|token| matches!(token.lexeme, Minus | Star | Word(Sense::Load)));
                actions.push(
                    words
                        .flat_map(|token| [&" "[..usize::from(token.spaces > 0)], token.text])
                        .collect(),
                );
            } else {
                kept.extend(phrase);
            }
            kept.extend(line.get(at));
            begin = at + 1;
        }
    }
    *line = kept;
    actions
}

/// Each name becomes a row of one number, and every other number a cost.
fn number_names<'t>(cast: &Cast, line: &[Token<'t>]) -> Vec<Token<'t>> {
    let rewrite = |(at, token): (usize, &Token<'t>)| {
        let next = line.get(at + 1).map(|next| next.lexeme);
        let label =
            line[..at].iter().rfind(|before| before.lexeme != Colon).map(|before| before.lexeme);
        let is_counted =
            matches!(label, Some(Unknown | Word(Sense::Time | Sense::Total | Sense::Step)))
                || matches!(next, Some(Word(Sense::Step | Sense::Load)));
        let name = match token.lexeme {
            // "Go to A" may have the state A beside it.
            Name(_)
                if line[..at]
                    .iter()
                    .rfind(|before| matches!(before.lexeme, Name(_)))
                    .is_some_and(|before| before.lexeme == token.lexeme)
                    && line
                        .iter()
                        .take(8)
                        .any(|t| t.is(Sense::Go) || t.is(Sense::To) || t.is(Sense::Out)) =>
            {
                return vec![];
            }
            // The g, h and f of a search, whatever the nodes are called.
            Name(_)
                if "fgh".contains(token.text)
                    && line.get(at + 1).is_some_and(|next| next.text == "=") =>
            {
                return vec![Token { lexeme: Unknown, ..*token }];
            }
            Name(name) => Some(name),
            Number(n) if !is_counted => cast.lexicon.numbered(n),
            _ => None,
        };
        match (name, token.lexeme) {
            (Some(name), _) => {
                [Open, Number(name as i64), Close].map(|lexeme| Token { lexeme, ..*token }).into()
            }
            (_, Number(n)) if label != Some(Unknown) && token.text != "a" => {
                vec![Token { lexeme: Time(n), ..*token }]
            }
            (_, Number(_)) => vec![],
            _ => vec![*token],
        }
    };
    line.iter().enumerate().flat_map(rewrite).collect()
}

/// One plan's states and actions, each with its line.
#[derive(Default)]
struct Route {
    states: Vec<(usize, Numbers)>,
    actions: Vec<(usize, String)>,
    lines: Option<std::ops::Range<usize>>,
}

pub(super) fn read(
    cast: &Cast,
    lexed: &[Lexed],
    lines: &[Read],
    mut reading: Reading,
) -> Result<Reading, Unreadable> {
    let mut routes = vec![Route::default()];
    let mut is_parted = false;
    for (at, line) in lines.iter().enumerate() {
        let lexed = &lexed[lexed.partition_point(|lexed| lexed.line.number < line.number)];
        let is_remark =
            line.role == Role::Remark || line.has(Sense::Remark) || lexed.line.is_comment;
        let actions = if is_remark { &[][..] } else { &lexed.actions };
        // A prompt may name a jug, or all of them, and give no amounts.
        let is_prompt = cast.shape == Shape::Amounts
            && actions.is_empty()
            && line.unknown().next().is_some()
            && line.items.groups.iter().all(|group| group.form == Form::Named)
            && !has_amounts(line);
        let groups =
            if line.role == Role::Record && !is_prompt { &line.items.groups[..] } else { &[] };
        let has_begun =
            routes[routes.len() - 1].states.len().max(routes[routes.len() - 1].actions.len()) > 1;
        let is_task = groups.len() <= 2
            && actions.is_empty()
            && line.labels().next().is_none()
            && (line.has(Sense::Endpoint) && (!has_begun || groups.len() == 2)
                || line.has(Sense::Plan) && line.has(Sense::From));
        if is_task || groups.is_empty() && actions.is_empty() {
            is_parted |= line.has(Sense::Plan);
            continue;
        } else if let Some(odd) = groups.iter().find(|group| {
            group.numbers.len() != cast.kinds() || matches!(group.form, Form::Packed(_))
        }) {
            return Err(Unreadable::on(
                line.number,
                t!("read-state-width", row = written(&odd.numbers), start = &cast.example),
            ));
        }
        // A graph's moves are its states again, without the start.
        let stated = routes[routes.len() - 1].states.iter().skip(1).map(|(_, state)| state);
        if cast.shape == Shape::Name
            && line.has(Sense::Load)
            && stated.eq(groups.iter().map(|group| &group.numbers))
            && !groups.is_empty()
        {
            continue;
        }
        let last = routes[routes.len() - 1].states.last().map(|(_, state)| state);
        let first = groups.first().map(|group| &group.numbers);
        // One line may begin where the last ended, and the end may be said again.
        let is_repeat = first.is_some()
            && first == last
            && (groups.len() > 1
                || actions.is_empty() && (!has_begun || line.has(Sense::Endpoint)));
        let starts_again =
            first.is_none_or(|first| *first == cast.start.left) && (is_parted || line.is_list());
        if has_begun
            && (starts_again && !is_repeat
                || line.labels().next().is_some_and(|label| label <= 1)
                    && routes[routes.len() - 1]
                        .actions
                        .len()
                        .max(routes[routes.len() - 1].states.len())
                        > 3)
        {
            routes.push(Route::default());
        }
        is_parted = false;
        let route = routes.last_mut().expect("a route");
        route.states.extend(
            groups
                .iter()
                .skip(usize::from(is_repeat))
                .map(|group| (line.number, group.numbers.clone())),
        );
        route.actions.extend(actions.iter().map(|action| (line.number, action.clone())));
        route.lines = Some(route.lines.as_ref().map_or(at, |lines| lines.start)..at + 1);
    }
    for route in routes {
        reading.plans.push(plan(cast, route, lines, &mut reading.totals)?);
    }
    Ok(reading)
}

/// Whether a number follows any of a line's names.
fn has_amounts(line: &Read) -> bool {
    let lexemes: Vec<_> = line
        .tokens
        .iter()
        .map(|token| token.lexeme)
        .filter(|it| !matches!(it, Colon | Word(_)))
        .collect();
    lexemes.windows(2).any(|pair| matches!(pair, [Name(_), Number(_)]))
}

fn plan(
    cast: &Cast,
    route: Route,
    lines: &[Read],
    totals: &mut Vec<super::Total>,
) -> Result<Plan, Unreadable> {
    let Route { mut states, actions, lines: Some(range) } = route else {
        return Err(Unreadable::anywhere(t!("read-no-moves", start = &cast.example)));
    };
    let own = &lines[range.clone()];
    runs::require_whole(own)?;
    let is_partial = |line: &&Read| {
        let named = line.items.groups.iter().filter(|group| group.form == Form::Named).count();
        line.role == Role::Record
            && line.tokens.iter().filter(|token| matches!(token.lexeme, Name(_))).count()
                != named * cast.kinds()
    };
    if let Some(line) = own.iter().find(is_partial) {
        return Err(line.doubt());
    }
    let is_unnamed =
        own.iter().flat_map(|line| &line.items.groups).all(|group| group.form != Form::Named);
    let mut plan = Plan { is_unnamed, ..Plan::default() };
    let has_text = |doubt: &Unreadable| !actions.iter().any(|(line, _)| Some(*line) == doubt.line);
    plan.doubts = runs::doubts(cast, lines, &runs::Run { lines: range, may_go_on: false })
        .into_iter()
        .filter(has_text)
        .collect();
    match states.first() {
        Some((_, first)) if *first == cast.start.left => _ = states.remove(0),
        Some((line, _)) => {
            plan.notes.push(t!("read-as-startless"));
            plan.other_start =
                Some(Unreadable::on(*line, t!("read-begins-elsewhere", start = &cast.example)));
        }
        None => {}
    }
    let moves = states.len().max(actions.len());
    // Where only some moves are put in words, each must have its state beside it.
    let has_state = |line: &usize| states.iter().filter(|state| state.0 == *line).count() == 1;
    let is_partly_worded = actions.len() < states.len()
        && actions.iter().all(|(line, _)| has_state(line))
        && actions.is_sorted_by(|one, next| one.0 < next.0);
    if !is_partly_worded
        && [states.len(), actions.len()].iter().any(|count| ![0, moves].contains(count))
    {
        return Err(Unreadable::on(
            own[own.len() - 1].number,
            t!("read-uneven", states = states.len(), actions = actions.len()),
        ));
    }
    plan.has_states = actions.is_empty() || !states.is_empty();
    let (mut states, mut actions) = (states.into_iter(), actions.into_iter().peekable());
    plan.steps.resize_with(moves, || {
        let (state_line, left) = states.next().unzip();
        let (action_line, action) =
            actions.next_if(|(line, _)| !is_partly_worded || Some(*line) == state_line).unzip();
        Step { line: action_line.or(state_line), left, action, ..Step::default() }
    });
    for line in own.iter().filter(|line| line.role == Role::Record) {
        if let Some(&(_, number)) = line.items.strays.first() {
            return Err(Unreadable::on(
                line.number,
                t!("read-stray", number = number, text = line.text),
            ));
        }
        // "S A G, cost 5" ends in a total.
        let after =
            line.tokens.iter().rposition(|token| token.lexeme == Close).map_or(0, |at| at + 1);
        let total = if line.is_list() {
            claims::totals(line.number, &line.tokens[after..])
        } else {
            Vec::new()
        };
        let costs =
            line.items.times.iter().take(line.items.times.len().saturating_sub(total.len()));
        plan.costs.extend(costs.map(|&(_, cost)| (line.number, cost)));
        totals.extend(total);
    }
    Ok(plan)
}
