//! A puzzle as TOML that reads back as the same puzzle.

use crate::puzzle::{Kind, Phrase, Rule, RuleForm, Spec};

/// The keys of one section with their values, leaving out those that have the default.
type Entries = Vec<(&'static str, Option<String>)>;

const PREFACE: &str = "\
# A rivercross puzzle. Edit it, then play it with: load FILE
# 这是一道过河题。修改之后用 load 文件名 载入。
# `help load` lists the keys. 各项的写法见 `help load`。
";

/// The puzzle as a file for a teacher to edit.
pub fn write(spec: &Spec) -> String {
    let lines = |entries| settings(entries).map(|line| line + "\n").collect::<String>();
    let kinds = spec.kinds.iter().map(|one| format!("\n[[kind]]\n{}", lines(kind(one))));
    let rules = spec.rules.iter().map(|one| format!("\n[[rule]]\n{}", lines(rule(spec, one))));
    [PREFACE.into(), "\n".into(), lines(top(spec))].into_iter().chain(kinds).chain(rules).collect()
}

/// The puzzle as one table in braces on one line, which `load` takes in place of a file.
pub fn write_inline(spec: &Spec) -> String {
    let mut entries = top(spec);
    entries.push(("kind", Some(list(spec.kinds.iter().map(|one| braces(kind(one)))))));
    entries.push(("rule", Some(list(spec.rules.iter().map(|one| braces(rule(spec, one)))))));
    // At the prompt these two open and close a quotation.
    braces(entries).replace('“', "\\u201C").replace('”', "\\u201D")
}

fn top(spec: &Spec) -> Entries {
    vec![
        ("title", Some(phrase(&spec.title))),
        ("story", spec.story.as_ref().map(phrase)),
        ("seats", Some(spec.seats.to_string())),
        ("max_weight", spec.max_weight.map(|most| most.to_string())),
    ]
}

fn kind(kind: &Kind) -> Entries {
    let has_label = kind.label != Phrase::new(&kind.name, &kind.name);
    let aliases = kind.aliases.iter().map(|alias| quoted(alias));
    vec![
        ("name", Some(quoted(&kind.name))),
        ("count", Some(kind.count.to_string())),
        ("rows", (!kind.rows).then(|| "false".into())),
        ("weight", (kind.weight > 0).then(|| kind.weight.to_string())),
        ("time", kind.time.map(|time| time.to_string())),
        ("label", has_label.then(|| phrase(&kind.label))),
        ("plural", kind.plural.as_deref().map(quoted)),
        ("measure", kind.measure.as_deref().map(quoted)),
        ("symbol", kind.symbol.as_ref().map(phrase)),
        ("aliases", (!kind.aliases.is_empty()).then(|| list(aliases))),
    ]
}

fn rule(spec: &Spec, rule: &Rule) -> Entries {
    let group = |kinds: &[usize]| {
        (!kinds.is_empty()).then(|| list(kinds.iter().map(|&kind| quoted(&spec.kinds[kind].name))))
    };
    let (threat, proviso) = match &rule.form {
        RuleForm::Apart { unless } => ("away_from", ("unless", group(unless))),
        RuleForm::NotOutnumbered { margin } => {
            ("not_outnumbered_by", ("margin", (*margin != 0).then(|| margin.to_string())))
        }
    };
    vec![
        ("keep", group(&rule.keep)),
        (threat, group(&rule.from)),
        proviso,
        ("in_boat", rule.in_boat.then(|| "true".into())),
    ]
}

fn settings(entries: Entries) -> impl Iterator<Item = String> {
    entries.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?)))
}

fn braces(entries: Entries) -> String {
    format!("{{ {} }}", settings(entries).collect::<Vec<_>>().join(", "))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn phrase(phrase: &Phrase) -> String {
    if phrase.en == phrase.zh {
        return quoted(&phrase.en);
    }
    braces(vec![("en", Some(quoted(&phrase.en))), ("zh", Some(quoted(&phrase.zh)))])
}

/// JSON's escapes are all TOML's too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
