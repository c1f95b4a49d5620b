//! From TOML to a puzzle that the engine can play.

use super::entries::{Entries, Lines};
use super::names::Names;
use super::{Cause, Fault, Section, Shape, Slip};
use super::{MAX_ALIASES, MAX_BYTES, MAX_NAME_CHARS, MAX_PROSE_CHARS, MAX_RULES};
use crate::puzzle::limits::{MAX_COUNT, MAX_KINDS, MAX_MEASURE};
use crate::puzzle::{Kind, Phrase, Rule, RuleForm, Spec};
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

/// Reads a puzzle file's text.
pub fn read(text: &str) -> Result<Spec, Fault> {
    parse(text, |text| Ok(DeValue::Table(DeTable::parse(text)?.into_inner())))
}

/// Reads a puzzle written as one table in braces, as [`write_inline`](super::write_inline) has it.
pub fn read_inline(text: &str) -> Result<Spec, Fault> {
    parse(text, |text| Ok(DeValue::parse(text)?.into_inner()))
}

fn parse(
    text: &str,
    toml: fn(&str) -> Result<DeValue<'_>, toml::de::Error>,
) -> Result<Spec, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge(MAX_BYTES).anywhere());
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = Lines::of(&text);
    match toml(&text) {
        Ok(DeValue::Table(table)) => spec(&Entries::new(Section::Top, &table, 1, &lines)?),
        Ok(_) => Err(Cause::WrongShape("kind", Shape::Sections).anywhere()),
        Err(error) => {
            let at = error.span().map_or(0, |span| span.start).min(text.trim_end().len());
            let line = lines.at(at);
            let source = text.lines().nth(line - 1).unwrap_or_default();
            let control = source.chars().find(|&c| c.is_control() && c != '\t');
            Err(control
                .map_or_else(|| Cause::Syntax(slip(error.message(), source)), Cause::Control)
                .on(line))
        }
    }
}

/// Why the parser, which gave this message, could not read this line.
fn slip(message: &str, line: &str) -> Slip {
    let mut outside_quotes =
        line.split('"').step_by(2).flat_map(str::chars).take_while(|&c| c != '#');
    let lookalike = outside_quotes.find_map(|c| match c {
        '“' | '”' | '‘' | '’' => Some((c, '"')),
        '、' => Some((c, ',')),
        '【' => Some((c, '[')),
        '】' => Some((c, ']')),
        _ => {
            c.nfkc().next().filter(|plain| plain.is_ascii() && *plain != c).map(|plain| (c, plain))
        }
    });
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    match lookalike {
        Some((found, plain)) => Slip::Lookalike(found, plain),
        None if says(&["duplicate"]) && line.trim_start().starts_with('[') => Slip::SingleBrackets,
        None if says(&["duplicate"]) => Slip::Repeated,
        None if says(&["must be quoted", "invalid boolean", "invalid float"]) => Slip::Unquoted,
        None if says(&["unclosed", "basic string", "literal string", "opening"]) => Slip::Unclosed,
        None if says(&["comma"]) => Slip::Comma,
        None => Slip::Other,
    }
}

fn spec(top: &Entries) -> Result<Spec, Fault> {
    let kind_sections = top.sections("kind", Section::Kind, MAX_KINDS)?;
    let rule_sections = top.sections("rule", Section::Rule, MAX_RULES)?;
    let seats = top.number("seats", 1, MAX_COUNT)?.ok_or(Cause::Missing("seats").anywhere())?;
    let mut names = Names::default();
    let kinds = kind_sections.iter().enumerate().map(|(n, section)| kind(section, n, &mut names));
    let kinds = kinds.collect::<Result<Vec<_>, _>>()?;
    check_crew(&kinds, &kind_sections)?;
    let rules = rule_sections.iter().map(|section| rule(section, &names, &kinds));
    Ok(Spec {
        title: (top.phrase("title", MAX_PROSE_CHARS)?)
            .unwrap_or_else(|| Phrase::new("River crossing", "过河问题")),
        story: top.phrase("story", MAX_PROSE_CHARS)?,
        seats,
        max_weight: top.number("max_weight", 1, MAX_COUNT)?,
        rules: rules.collect::<Result<_, _>>()?,
        kinds,
    })
}

fn kind(entries: &Entries, index: usize, names: &mut Names) -> Result<Kind, Fault> {
    // "Any text" may be in two languages. A name given so is its own label.
    let name = entries.phrase("name", MAX_NAME_CHARS)?;
    let name = name.ok_or(Cause::Missing("name").on(entries.line))?;
    let label = entries.phrase("label", MAX_NAME_CHARS)?.unwrap_or_else(|| name.clone());
    let plural = entries.text("plural", MAX_NAME_CHARS)?;
    let words = [("name", &name.en), ("label", &label.en), ("label", &label.zh)];
    for (key, word) in words.into_iter().chain(plural.iter().map(|word| ("plural", word))) {
        names.take(word, index, entries.line_of(if entries.has(key) { key } else { "name" }))?;
    }
    let mut aliases = entries.names("aliases", MAX_NAME_CHARS)?;
    if name.zh != name.en && name.zh != label.zh {
        aliases.push((name.zh, entries.line_of("name")));
    }
    if let Some((_, line)) = aliases.get(MAX_ALIASES) {
        return Err(Cause::TooMany("aliases", MAX_ALIASES).on(*line));
    }
    aliases.iter().try_for_each(|(alias, line)| names.take_alias(alias, index, *line))?;
    let rows = entries.flag("rows")?.unwrap_or(true);
    Ok(Kind {
        name: name.en,
        label,
        plural,
        measure: entries.text("measure", 2)?,
        symbol: entries.phrase("symbol", 2)?,
        aliases: aliases.into_iter().map(|(alias, _)| alias).collect(),
        count: entries.number("count", 0, MAX_COUNT)?.unwrap_or(1),
        rows,
        weight: entries.number("weight", 0, MAX_MEASURE)?.unwrap_or(0),
        time: entries.number("time", rows.into(), MAX_MEASURE)?,
    })
}

/// Somebody must be there to row, and every crossing must have a cost.
fn check_crew(kinds: &[Kind], sections: &[Entries]) -> Result<(), Fault> {
    let Some(first) = sections.first() else { return Err(Cause::Missing("kind").anywhere()) };
    let Some(present) = kinds.iter().position(|kind| kind.count > 0) else {
        return Err(Cause::Nobody.on(first.line_of("count")));
    };
    if !kinds.iter().any(|kind| kind.rows && kind.count > 0) {
        return Err(Cause::NoRower.on(sections[present].line_of("rows")));
    }
    let is_timed = kinds.iter().any(|kind| kind.time.is_some());
    match kinds.iter().position(|kind| is_timed && kind.rows && kind.time.is_none()) {
        Some(n) => Err(Cause::Untimed(kinds[n].name.clone()).on(sections[n].line_of("name"))),
        None => Ok(()),
    }
}

fn rule(entries: &Entries, names: &Names, kinds: &[Kind]) -> Result<Rule, Fault> {
    let key_of = |keys: [&'static str; 2]| keys.into_iter().find(|key| entries.has(key));
    let (apart, counted) =
        (key_of(["away_from", "unless"]), key_of(["not_outnumbered_by", "margin"]));
    if let Some((one, other)) = apart.zip(counted) {
        let line = entries.line_of(one).max(entries.line_of(other));
        return Err(Cause::MixedForms(one, other).on(line));
    }
    let mut listed_under = vec![None; kinds.len()];
    let mut group = |key: &'static str| {
        let mut members = Vec::new();
        for (word, line) in entries.names(key, MAX_PROSE_CHARS)? {
            let Some(kind) = names.find(&word) else {
                let known = kinds.iter().map(|kind| kind.name.clone()).collect();
                return Err(Cause::UnknownKind(word, known).on(line));
            };
            match listed_under[kind].replace(key) {
                None => members.push(kind),
                Some(earlier) if earlier == key => {}
                Some(earlier) => return Err(Cause::Overlap(word, earlier, key).on(line)),
            }
        }
        if members.is_empty() && key != "unless" {
            return Err(Cause::Missing(key).on(entries.line_of(key)));
        }
        Ok(members)
    };
    let keep = group("keep")?;
    let (from, form) = if counted.is_some() {
        let margin = entries.integer("margin", -i64::from(MAX_COUNT), MAX_COUNT.into())?;
        (group("not_outnumbered_by")?, RuleForm::NotOutnumbered { margin: margin.unwrap_or(0) })
    } else {
        (group("away_from")?, RuleForm::Apart { unless: group("unless")? })
    };
    Ok(Rule { keep, from, form, in_boat: entries.flag("in_boat")?.unwrap_or(false) })
}
