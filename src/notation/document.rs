//! A student's text as lines of tokens, each of them a record, a heading or a remark.

use super::items::{Form, Items, Style, items};
use super::lexer::Lexeme::{self, *};
use super::lexer::{Sense, Token};
use super::source::{self, Line};
use super::{Cast, Shape, Taken, Unreadable, numbering, routes, sheet, walkers, written};
use crate::report::{Text, t};
use std::borrow::Cow;
use std::collections::HashMap;

/// The most tokens in a text, for a puzzle with up to four kinds. More kinds allow fewer.
const MAX_TOKENS: usize = 500_000;
/// A line with more unknown words than this is prose, even if it moves somebody.
const MAX_UNKNOWN: usize = 5;
/// How many lines a refusal shows.
const SHOWN_LINES: usize = 12;

/// The lines of a text, and the names that it gives the travellers.
pub(crate) struct Document<'c> {
    pub(super) cast: Cow<'c, Cast>,
    pub(super) lines: Vec<Line>,
}

/// A line with its tokens, ready to be read in any style.
pub(super) struct Lexed<'t> {
    pub line: &'t Line,
    pub tokens: Vec<Token<'t>>,
    /// Whether it heads the columns below it.
    pub is_key: bool,
    /// The actions that were taken out of the tokens, where the problem has verbs.
    pub actions: Vec<String>,
}

/// What a line is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Record,
    /// It names no travellers.
    Heading,
    /// It names travellers or a state, among words that the records do not have.
    Remark,
}

/// A line as read in one style.
pub(super) struct Read<'t> {
    pub number: usize,
    pub text: &'t str,
    pub tokens: &'t [Token<'t>],
    pub items: Items,
    pub role: Role,
}

impl Read<'_> {
    pub(crate) fn has(&self, sense: Sense) -> bool {
        self.tokens.iter().any(|token| token.is(sense))
    }

    pub(crate) fn names_set(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token.lexeme, Word(sense) if sense.is_set()))
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = i64> {
        self.tokens
            .iter()
            .filter_map(|token| if let Label(n) = token.lexeme { Some(n) } else { None })
    }

    pub(crate) fn unknown(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter(|token| token.lexeme == Unknown).map(|token| token.text)
    }

    /// Whether it lists several groups of one form.
    pub(crate) fn is_list(&self) -> bool {
        let groups = &self.items.groups;
        groups.len() >= 3
            && groups
                .iter()
                .filter(|group| (group.form, group.place) == (groups[1].form, groups[1].place))
                .count()
                >= 3
    }

    /// Why no verdict may rest on passing it over, or on guessing at it.
    pub(crate) fn doubt(&self) -> Unreadable {
        let text = Text::quoting(self.text.trim());
        Unreadable::on(
            self.number,
            match self.unknown().next().filter(|word| word.len() > 3) {
                Some(word) => t!("read-unknown-word", text = text, word = Text::quoting(word)),
                None => t!("read-unread", text = text),
            },
        )
    }
}

impl<'c> Document<'c> {
    /// `key` has lines to put before the text, parted by `;`. Where the text is JSON or Matlab,
    /// `variables` are the ones to read.
    pub(crate) fn new(cast: &'c Cast, text: &str, key: &str, variables: &[&str]) -> Self {
        let mut lines = source::lines(&key.replace([';', '；'], "\n"), &[]);
        lines.iter_mut().for_each(|line| line.number = 0);
        lines.extend(source::lines(text, variables));
        let mut cast = Cow::Borrowed(cast);
        lines.retain(|line| {
            let names = other_names(&cast, &line.text);
            names.iter().for_each(|(name, kind)| cast.to_mut().lexicon.add(name, *kind));
            names.is_empty()
        });
        for line in lines.iter_mut().filter(|line| line.text.contains('*')) {
            line.text = super::roll::in_numbers(&cast, &line.text, false);
        }
        Self { cast, lines }
    }

    pub(super) fn lex(&self) -> Result<Vec<Lexed<'_>>, Unreadable> {
        let most = MAX_TOKENS * 4 / self.cast.kinds().max(4);
        let (mut tokens, mut count) = (Vec::new(), 0);
        for line in &self.lines {
            tokens.push(self.cast.lexicon.lex(&line.text));
            count += tokens[tokens.len() - 1].len();
            if count > most {
                return Err(Unreadable::anywhere(t!("read-too-long", most = most)));
            }
        }
        let keys = if self.cast.shape == Shape::Name {
            Vec::new()
        } else {
            sheet::apply(&self.cast, &mut tokens)
        };
        let given = self.lines.iter().take_while(|line| line.number == 0).count();
        tokens[..given].iter_mut().for_each(Vec::clear);
        numbering::label(&mut tokens, &self.cast);
        for line in &mut tokens {
            walkers::resolve(&self.cast, line);
            if self.cast.shape == Shape::Banks {
                unname_plurals(line);
            }
        }
        let lexed = self.lines.iter().zip(tokens).enumerate();
        Ok(lexed
            .map(|(at, (line, mut tokens))| Lexed {
                actions: routes::prepare(&self.cast, &mut tokens),
                line,
                tokens,
                is_key: keys.binary_search(&at).is_ok(),
            })
            .collect())
    }
}

/// "Merchants" with no number counts nobody.
fn unname_plurals(line: &mut [Token]) {
    for at in 0..line.len() {
        let is_plural = matches!(line[at].lexeme, Name(_))
            && !line[at].text.ends_with("ss")
            && line[at].text.len() > 3
            && line[at].text.ends_with('s');
        let mut near = line[at.saturating_sub(2)..]
            .iter()
            .take(8)
            .enumerate()
            .take_while(|(n, token)| *n < 2 || token.lexeme != Open)
            .map(|(_, token)| token);
        if is_plural && !near.any(|token| matches!(token.lexeme, Number(_)) && token.text != "a") {
            line[at].lexeme = Unknown;
        }
    }
}

/// The new names in a line such as `duck = goat, grain = cabbage`, if that is all it has.
fn other_names(cast: &Cast, line: &str) -> Vec<(String, usize)> {
    let kind = |text: &str| match cast.lexicon.lex(text)[..] {
        [Token { lexeme: Name(kind), .. }] => Some(kind),
        _ => None,
    };
    let is_new = |text: &str| {
        let tokens = cast.lexicon.lex(text);
        text.chars().count() == 1 && text.chars().all(char::is_alphabetic) && kind(text).is_none()
            || tokens.iter().any(|t| t.lexeme == Unknown)
                && tokens.iter().all(|t| matches!(t.lexeme, Unknown | Name(_) | Number(_)))
    };
    let pair = |pair: &str| {
        let (one, other) = pair.split_once('=').map(|(one, other)| (one.trim(), other.trim()))?;
        let named = |new: &str, known| Some((new.to_owned(), kind(known).filter(|_| is_new(new))?));
        named(one, other).or_else(|| named(other, one))
    };
    let pairs =
        line.strip_prefix("key:").unwrap_or(line).split([',', ';']).filter(|pair| !pair.is_empty());
    pairs.map(pair).collect::<Option<_>>().unwrap_or_default()
}

/// Reads every line. `stop_words` begin a remark, which runs from its clause to the line's end.
pub(super) fn read<'t>(
    cast: &Cast,
    lexed: &'t [Lexed<'t>],
    style: Style,
    stop_words: &[Sense],
) -> Vec<Read<'t>> {
    let mut lines: Vec<Read> =
        lexed.iter().map(|line| read_line(cast, line, style, stop_words)).collect();
    // A word that many records have is part of their pattern, whatever it means.
    let mut uses: HashMap<&str, usize> = HashMap::new();
    let records = || lines.iter().filter(|line| line.role == Role::Record);
    for line in records() {
        let mut words: Vec<&str> =
            line.tokens.iter().filter(|t| t.lexeme == Unknown).map(|t| t.text).collect();
        words.sort_unstable();
        words.dedup();
        words.into_iter().for_each(|word| *uses.entry(word).or_default() += 1);
    }
    let count = records().count();
    let enough = (count / 4).max(3).min(count.max(2));
    let plain = records().filter(|line| line.unknown().next().is_none()).count();
    for line in lines.iter_mut().filter(|line| line.role == Role::Record) {
        let rarest = line.unknown().map(|word| uses[word]).min();
        let is_crossing = line.items.groups.iter().any(|group| {
            group.form == Form::Named
                && group.place == Some(super::phrase::Place::Aboard)
                && !cast.is_endpoint(&group.numbers)
        });
        match rarest {
            None => {}
            Some(_) if line.is_list() => {
                line.items.is_unsure |= has_word_among_numbers(line.tokens)
            }
            Some(uses) if uses >= enough && (uses + 2 >= plain || is_crossing) => {
                line.items.is_unsure |= uses + 2 < count && is_crossing
            }
            Some(_)
                if is_crossing && line.unknown().count() <= MAX_UNKNOWN
                    || line.labels().next().is_some() =>
            {
                line.items.is_unsure = true
            }
            Some(_) => line.role = Role::Remark,
        }
    }
    lines
}

fn has_word_among_numbers(tokens: &[Token]) -> bool {
    let is_entry = |token: &Token| matches!(token.lexeme, Number(_) | Name(_));
    let from = tokens.iter().position(is_entry).unwrap_or(0);
    tokens[from..].iter().any(|token| token.lexeme == Unknown)
}

fn read_line<'t>(
    cast: &Cast,
    lexed: &'t Lexed<'t>,
    style: Style,
    stop_words: &[Sense],
) -> Read<'t> {
    let (number, text, all) = (lexed.line.number, &lexed.line.text[..], &lexed.tokens[..]);
    let read = |tokens: &'t [Token<'t>], role| {
        let mut items = items(cast, style, number, tokens);
        // Neither the 11 of "11 crossings" nor the S of "S =" is a load.
        let is_total = matches!(&items.groups[..], [one] if one.form != Form::Named && one.form != Form::Row(2) && one.numbers.len() < 3)
            && !super::claims::totals(0, tokens).is_empty();
        let is_counter = matches!(&items.groups[..], [one] if matches!(one.form, Form::Packed(_)))
            && tokens.iter().any(|token| token.lexeme == Unknown);
        if is_total
            || is_counter
            || matches!(tokens, [.., Token { lexeme: Name(_), .. }, Token { lexeme: Colon, .. }])
                && items.groups.len() == 1
        {
            items.groups.clear();
        }
        let role = if items.groups.is_empty() { Role::Heading } else { role };
        Read { number, text, tokens, items, role }
    };
    let mut depth = 0;
    let mut outer = |token: &Token, marks: &[Lexeme]| {
        depth += i32::from(token.lexeme == Open) - i32::from(token.lexeme == Close);
        depth <= 0 && marks.contains(&token.lexeme)
    };
    let stop = all.iter().position(|token| stop_words.iter().any(|&sense| token.is(sense)));
    if lexed.line.is_comment {
        return read(all, Role::Remark);
    } else if let Some(stop) = stop {
        let end = (0..stop).filter(|&at| outer(&all[at], &[Stop, Comma])).last().unwrap_or(0);
        let before = read(&all[..end], Role::Record);
        let is_kept =
            before.role == Role::Record && (before.is_list() || before.labels().next().is_some());
        return if is_kept { before } else { read(all, Role::Remark) };
    }
    let whole = read(all, Role::Record);
    // "From (3,3,1) to (0,0,0):" may head a list on its own line.
    let colon = (0..all.len()).filter(|&at| outer(&all[at], &[Colon])).last();
    match colon
        .filter(|_| whole.is_list())
        .map(|at| (read(&all[..at], Role::Record), read(&all[at..], Role::Record)))
    {
        Some((head, list))
            if list.is_list()
                && head.role == Role::Record
                && head.items.groups.len() <= 2
                && head.items.groups.iter().all(|group| super::runs::is_endpoint(cast, group)) =>
        {
            list
        }
        _ => whole,
    }
}

/// The refusal, with what the lines around it were taken for.
pub(super) fn explained(cast: &Cast, mut unreadable: Unreadable, lines: &[Read]) -> Unreadable {
    let at = lines.iter().position(|line| Some(line.number) >= unreadable.line).unwrap_or(0);
    let first = at.saturating_sub(SHOWN_LINES / 2).min(lines.len().saturating_sub(SHOWN_LINES));
    let name = |numbers: &[i64]| {
        let named = cast
            .lexicon
            .listed
            .iter()
            .find(|(_, index)| cast.shape == Shape::Name && numbers == [*index as i64]);
        named.map_or_else(|| written(numbers), |(name, _)| name.clone())
    };
    unreadable.takes_key = cast.shape == Shape::Banks && !lines.is_empty();
    let taken = |line: &Read| {
        let groups = line.items.groups.iter().take(SHOWN_LINES).map(|group| name(&group.numbers));
        let taken = match line.role {
            Role::Record => Taken::Record(groups.collect::<Vec<_>>().join(" ")),
            Role::Heading => Taken::Heading,
            Role::Remark => Taken::Remark,
        };
        (line.number, line.text.trim().chars().take(100).collect(), taken)
    };
    unreadable.taken =
        lines[first..].iter().take(SHOWN_LINES).filter(|line| line.number > 0).map(taken).collect();
    unreadable
}
