//! What follows a command's name.

use super::table::Command;
use crate::report::{Failure, FailureKind, Text, t};
use crate::teach::notation::{nearest, normalise};
use crate::teach::numerals;
use std::ops::RangeInclusive;

/// Words that commands take, and the Chinese for each.
const TRANSLATIONS: &[(&str, &[&str])] = &[
    ("all", &["全部", "所有"]),
    ("best", &["最优", "最佳"]),
    ("check", &["检查"]),
    ("guess", &["猜"]),
    ("here", &["这里", "当前"]),
    ("move", &["移动", "过河"]),
    ("mystery", &["神秘", "随机"]),
    ("next", &["下一个"]),
    ("none", &["无", "没有"]),
    ("off", &["关闭", "关"]),
    ("overwrite", &["覆盖", "--force", "-f"]),
    ("page", &["页"]),
    ("puzzle", &["换题"]),
    ("reset", &["重置", "重来"]),
    ("reveal", &["揭晓"]),
    ("simple", &["无环"]),
    ("state", &["状态"]),
];

/// A command's arguments, to be taken from the front.
pub struct Args<'a> {
    command: &'static Command,
    rest: &'a str,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",()，（）、。?？!！".contains(c)
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit())
}

impl<'a> Args<'a> {
    pub(super) fn new(command: &'static Command, rest: &'a str) -> Self {
        Self { command, rest: rest.trim() }
    }

    /// What has not been taken, as it was typed.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Whether everything has been taken.
    pub fn is_empty(&self) -> bool {
        self.rest.chars().all(is_separator)
    }

    /// The next word, normalised and in English, and what would be left after it.
    fn peek(&self) -> Option<(String, &'a str)> {
        let text = self.rest.trim_start_matches(is_separator);
        let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
        let word = normalise(word);
        let english = TRANSLATIONS.iter().find(|(_, others)| others.contains(&word.as_str()));
        (!text.is_empty())
            .then(|| (english.map_or(word, |(word, _)| (*word).into()), rest.trim_start()))
    }

    /// Takes the next word if `read` makes something of it.
    pub fn take_as<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let (word, rest) = self.peek()?;
        read(&word).inspect(|_| self.rest = rest)
    }

    /// Takes the next word if it is this one, in either language.
    pub fn take(&mut self, word: &str) -> bool {
        self.take_as(|next| (next == word).then_some(())).is_some()
    }

    /// Takes a whole number if one is next. It must lie in `least..=most`.
    pub fn number(&mut self, least: u64, most: u64) -> Result<Option<u64>, Failure> {
        let digits = self.take_as(numerals::digits);
        digits.map(|digits| self.within(&digits, least, most)).transpose()
    }

    /// Takes a range such as `3-8`, `3..8` or `3:8` if one is next. A lone `8` runs from `least`.
    pub fn range(&mut self, least: u64, most: u64) -> Result<Option<RangeInclusive<u64>>, Failure> {
        let ends = self.take_as(|word| {
            let marks = ["..=", "..", "-", ":", "~", "到"];
            let (low, high) = marks.iter().find_map(|mark| word.split_once(mark))?;
            (is_digits(low) && is_digits(high)).then(|| (low.to_owned(), high.to_owned()))
        });
        let Some((low, high)) = ends else {
            return Ok(self.number(least, most)?.map(|high| least..=high));
        };
        let low = self.within(&low, least, most)?;
        Ok(Some(low..=self.within(&high, low, most)?))
    }

    fn within(&self, digits: &str, least: u64, most: u64) -> Result<u64, Failure> {
        match digits.parse::<u64>() {
            Ok(number) if number < least => {
                Err(self.refuse(t!("number-too-small", typed = number, least = least)))
            }
            Ok(number) if number <= most => Ok(number),
            _ => {
                let refusal = t!("number-too-large", typed = Text::quoting(digits), most = most);
                Err(FailureKind::Limit.because(refusal))
            }
        }
    }

    /// Takes a count of repeats, which is 1 if none is given.
    pub fn repeats(&mut self) -> Result<usize, Failure> {
        Ok(self.number(1, u32::MAX.into())?.unwrap_or(1) as usize)
    }

    /// Takes a file's name: one word, or anything in double quotes.
    pub fn path(&mut self) -> Result<&'a str, Failure> {
        let quotes = ['"', '“', '”'];
        let (path, rest) = match self.rest.strip_prefix(quotes) {
            Some(quoted) => quoted.split_once(quotes).unwrap_or((quoted, "")),
            None => self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, "")),
        };
        if path.is_empty() {
            return Err(self.refuse(t!("args-no-file")));
        }
        self.rest = rest.trim_start();
        Ok(path)
    }

    /// Fails if anything is left over. Call it before changing the session.
    pub fn finish(&self) -> Result<(), Failure> {
        let Some((word, _)) = self.peek() else { return Ok(()) };
        let typed = Text::quoting(&word);
        Err(self.refuse(match nearest(&word, self.command.words.iter().copied()) {
            Some(meant) if meant != word => t!("args-misspelt", typed = typed, meant = meant),
            _ if self.command.takes_file => t!("args-after-file", typed = typed),
            _ => t!("args-unexpected", typed = typed),
        }))
    }

    /// A syntax failure: the cause, then the forms that the command takes.
    pub fn refuse(&self, cause: Text) -> Failure {
        Failure::syntax(t!(
            "args-usage",
            cause = cause,
            usage = self.command.synopsis(),
            name = self.command.name
        ))
    }
}
