//! Typed values out of a TOML table, each fault with its line.

use super::{Cause, Fault, Section, Shape};
use crate::puzzle::Phrase;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Where each line of a text begins.
pub(super) struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self([0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect())
    }

    /// The line that has this byte, from 1.
    pub fn at(&self, byte: usize) -> usize {
        self.0.partition_point(|&start| start <= byte)
    }
}

/// The entries of one section, whose keys are all known.
pub(super) struct Entries<'a> {
    table: &'a DeTable<'a>,
    lines: &'a Lines,
    /// The line of the section's heading.
    pub line: usize,
}

type Value<'a> = &'a Spanned<DeValue<'a>>;

impl<'a> Entries<'a> {
    pub fn new(
        section: Section,
        table: &'a DeTable<'a>,
        line: usize,
        lines: &'a Lines,
    ) -> Result<Self, Fault> {
        let unknown = table.keys().filter(|key| !section.keys().contains(&key.get_ref().as_ref()));
        match unknown.min_by_key(|key| key.span().start) {
            Some(key) => Err(Cause::UnknownKey(section, key.get_ref().to_string())
                .on(lines.at(key.span().start))),
            None => Ok(Self { table, lines, line }),
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.table.contains_key(key)
    }

    /// The line of a key, or of the heading if the key is absent.
    pub fn line_of(&self, key: &str) -> usize {
        self.table.get(key).map_or(self.line, |value| self.place(value))
    }

    fn place(&self, value: Value) -> usize {
        self.lines.at(value.span().start)
    }

    /// A key's values: those of its list, or the only one.
    fn each(&self, key: &str) -> &'a [Spanned<DeValue<'a>>] {
        self.table.get(key).map_or(&[], |value| match value.get_ref() {
            DeValue::Array(items) => items,
            _ => std::slice::from_ref(value),
        })
    }

    pub fn integer(&self, key: &'static str, least: i64, most: i64) -> Result<Option<i64>, Fault> {
        let Some(value) = self.table.get(key) else { return Ok(None) };
        let line = self.place(value);
        let digits =
            value.get_ref().as_integer().ok_or(Cause::WrongShape(key, Shape::Number).on(line))?;
        match i64::from_str_radix(digits.as_str(), digits.radix()) {
            Ok(number) if (least..=most).contains(&number) => Ok(Some(number)),
            _ => Err(Cause::OutOfRange { key, least, most }.on(line)),
        }
    }

    pub fn number(&self, key: &'static str, least: u32, most: u32) -> Result<Option<u32>, Fault> {
        Ok(self.integer(key, least.into(), most.into())?.map(|number| number as u32))
    }

    pub fn flag(&self, key: &'static str) -> Result<Option<bool>, Fault> {
        let wrong = || Cause::WrongShape(key, Shape::Flag).on(self.line_of(key));
        self.table.get(key).map(|value| value.get_ref().as_bool().ok_or_else(wrong)).transpose()
    }

    /// A string on one line, with single spaces.
    fn words(
        &self,
        key: &'static str,
        value: Value,
        shape: Shape,
        most: usize,
    ) -> Result<String, Fault> {
        let line = self.place(value);
        let text = value.get_ref().as_str().ok_or(Cause::WrongShape(key, shape).on(line))?;
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_unseen = |c: &char| {
            c.is_control()
                || matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
        };
        match text.chars().find(is_unseen) {
            Some(control) => Err(Cause::Control(control).on(line)),
            None if text.is_empty() => Err(Cause::Blank(key).on(line)),
            None if text.chars().count() > most => Err(Cause::TooLong(key, most).on(line)),
            None => Ok(text),
        }
    }

    pub fn text(&self, key: &'static str, most: usize) -> Result<Option<String>, Fault> {
        self.table.get(key).map(|value| self.words(key, value, Shape::Text, most)).transpose()
    }

    /// A text, or one for each language. Either language stands in for the other.
    pub fn phrase(&self, key: &'static str, most: usize) -> Result<Option<Phrase>, Fault> {
        let Some(value) = self.table.get(key) else { return Ok(None) };
        let forms = match value.get_ref() {
            DeValue::Table(table) => {
                Entries::new(Section::Phrase, table, self.place(value), self.lines)?;
                let (en, zh) = (table.get("en"), table.get("zh"));
                [en.or(zh), zh.or(en)].map(|form| form.unwrap_or(value))
            }
            _ => [value; 2],
        };
        let [en, zh] = forms.map(|form| self.words(key, form, Shape::Phrase, most));
        Ok(Some(Phrase { en: en?, zh: zh? }))
    }

    /// A list of names, each with its line. One name needs no brackets.
    pub fn names(&self, key: &'static str, most: usize) -> Result<Vec<(String, usize)>, Fault> {
        let name = |value| Ok((self.words(key, value, Shape::Names, most)?, self.place(value)));
        self.each(key).iter().map(name).collect()
    }

    /// The sections headed `[[key]]`, of which there may be `most`.
    pub fn sections(
        &self,
        key: &'static str,
        section: Section,
        most: usize,
    ) -> Result<Vec<Self>, Fault> {
        if let Some(extra) = self.each(key).get(most) {
            return Err(Cause::TooMany(key, most).on(self.place(extra)));
        }
        let entries = |value: Value<'a>| match value.get_ref() {
            DeValue::Table(table) => Self::new(section, table, self.place(value), self.lines),
            _ => Err(Cause::WrongShape(key, Shape::Sections).on(self.place(value))),
        };
        self.each(key).iter().map(entries).collect()
    }
}
