//! From TOML to a puzzle that the engine can play.

use super::names::Names;
use crate::notation::{nearest, normalise};
use crate::puzzle::Rules;
use crate::puzzle::file::{Entries, FileError, MAX_NAME_CHARS, MAX_PROSE_CHARS, Section};
use crate::puzzle::river::{
    Kind, MAX_COUNT, MAX_KINDS, MAX_MEASURE, Puzzle, Rule, RuleForm, Spec, State,
};
use crate::report::{Phrase, Text, t};

const MAX_RULES: usize = 100;
const MAX_ALIASES: usize = 12;

const TOP: Section = Section {
    heading: "",
    keys: &[
        "title",
        "story",
        "seats",
        "max_weight",
        "bridge",
        "start",
        "goal",
        "format",
        "kind",
        "rule",
    ],
};
const KIND: Section = Section {
    heading: "[[kind]]",
    keys: &[
        "name", "count", "rows", "weight", "time", "label", "aliases", "plural", "measure",
        "symbol",
    ],
};
const RULE: Section = Section {
    heading: "[[rule]]",
    keys: &["keep", "away_from", "unless", "not_outnumbered_by", "margin", "in_boat"],
};
const SECTIONS: &[Section] = &[TOP, KIND, RULE];

fn missing(line: impl Into<Option<usize>>, key: &str) -> FileError {
    FileError::on(line, t!("fault-missing", key = key))
}

pub(crate) fn read(top: &Entries) -> Result<Spec, FileError> {
    let usual = Puzzle::new(spec(top)?);
    let end = |key, default: State| {
        if !top.has(key) {
            return Ok(None);
        }
        let state = State::new(&top.numbers(key, 0, MAX_COUNT)?);
        let cause = match usual.why_illegal(&state) {
            None => return Ok(Some(state).filter(|state| *state != default)),
            Some(why) if usual.contains(&state) => t!("fault-end-unsafe", key = key, why = why),
            Some(_) => t!(
                "fault-end-shape",
                key = key,
                most = usual.start().to_string().replace('(', "[").replace(')', "]")
            ),
        };
        Err(FileError::on(top.line_of(key), cause))
    };
    let (start, goal) = (end("start", usual.start())?, end("goal", usual.goal())?);
    Ok(Spec { start, goal, ..Spec::clone(&usual) })
}

fn spec(top: &Entries) -> Result<Spec, FileError> {
    top.allow(&TOP, SECTIONS)?;
    let kind_sections = top.sections("kind", MAX_KINDS)?;
    let rule_sections = top.sections("rule", MAX_RULES)?;
    kind_sections.iter().try_for_each(|section| section.allow(&KIND, SECTIONS))?;
    rule_sections.iter().try_for_each(|section| section.allow(&RULE, SECTIONS))?;
    let seats = top.number("seats", 1, MAX_COUNT)?.ok_or_else(|| missing(None, "seats"))?;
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
        is_bridge: top.flag("bridge")?.unwrap_or(false),
        max_weight: top.number("max_weight", 1, MAX_COUNT)?,
        rules: rules.collect::<Result<_, _>>()?,
        kinds,
        start: None,
        goal: None,
    })
}

fn kind(entries: &Entries, index: usize, names: &mut Names) -> Result<Kind, FileError> {
    // A name may be given in two languages, and is then also the label.
    let name = entries.phrase("name", MAX_NAME_CHARS)?;
    let name = name.ok_or_else(|| missing(entries.line, "name"))?;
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
        return Err(FileError::too_many(*line, "aliases", MAX_ALIASES));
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
fn check_crew(kinds: &[Kind], sections: &[Entries]) -> Result<(), FileError> {
    let Some(first) = sections.first() else { return Err(missing(None, "kind")) };
    let Some(present) = kinds.iter().position(|kind| kind.count > 0) else {
        return Err(FileError::on(first.line_of("count"), t!("fault-nobody")));
    };
    if !kinds.iter().any(|kind| kind.rows && kind.count > 0) {
        return Err(FileError::on(sections[present].line_of("rows"), t!("fault-no-rower")));
    }
    let is_timed = kinds.iter().any(|kind| kind.time.is_some());
    match kinds.iter().position(|kind| is_timed && kind.rows && kind.time.is_none()) {
        Some(n) => Err(FileError::on(
            sections[n].line_of("name"),
            t!("fault-untimed", word = &kinds[n].name),
        )),
        None => Ok(()),
    }
}

fn rule(entries: &Entries, names: &Names, kinds: &[Kind]) -> Result<Rule, FileError> {
    let key_of = |keys: [&'static str; 2]| keys.into_iter().find(|key| entries.has(key));
    let (apart, counted) =
        (key_of(["away_from", "unless"]), key_of(["not_outnumbered_by", "margin"]));
    if let Some((one, other)) = apart.zip(counted) {
        let line = entries.line_of(one).max(entries.line_of(other));
        return Err(FileError::on(line, t!("fault-mixed", one = one, other = other)));
    }
    let mut listed_under = vec![None; kinds.len()];
    let mut group = |key: &'static str| {
        let mut members = Vec::new();
        for (word, line) in entries.names(key, MAX_PROSE_CHARS)? {
            let kind =
                names.find(&word).ok_or_else(|| FileError::on(line, unknown_kind(&word, kinds)))?;
            match listed_under[kind].replace(key) {
                None => members.push(kind),
                Some(earlier) if earlier == key => {}
                Some(earlier) => {
                    let word = Text::quoting(&word);
                    return Err(FileError::on(
                        line,
                        t!("fault-overlap", word = word, one = earlier, other = key),
                    ));
                }
            }
        }
        if members.is_empty() && key != "unless" {
            return Err(missing(entries.line_of(key), key));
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

fn unknown_kind(word: &str, kinds: &[Kind]) -> Text {
    let (known, typed) = (|| kinds.iter().map(|kind| kind.name.as_str()), Text::quoting(word));
    match nearest(&normalise(word), known()) {
        Some(meant) => t!("fault-kind-misspelt", word = typed, meant = meant),
        None => {
            let known = Text::abridged(t!("list-comma"), known().map(String::from).collect(), 10);
            t!("fault-kind-unknown", word = typed, known = known)
        }
    }
}
