//! What an answer says, however a student has typed it.

use crate::notation::formula::Formula;
use crate::notation::{normalise, numerals};

const YES: &[&str] = &["yes", "y", "true", "是", "是的", "对", "能", "会", "有", "可以", "行"];
const NO: &[&str] =
    &["no", "n", "false", "否", "不", "不是", "不对", "不能", "不会", "没有", "不可以", "不行"];

const NEGATIONS: &[&str] = &["not", "cannot", "t", "never", "不", "没", "非", "无"];
const HEDGES: &[&str] = &[
    "not",
    "n't",
    "than",
    "!=",
    "≠",
    ">",
    "<",
    "不是",
    "不等于",
    "大于",
    "小于",
    "多于",
    "少于",
    "超过",
    "不到",
];
const NEGATIVE_PREFIXES: &[&str] = &["un", "in", "il", "im"];

/// Words that make an answer a sentence, and say nothing themselves.
const FILLERS: &[&str] = &[
    "it", "s", "is", "they", "are", "a", "do", "does", "will", "它", "他", "们", "是", "的", "了",
    "法", "得",
];

/// What an answer says, however it was spelt.
#[derive(PartialEq)]
pub(super) enum Meaning {
    Numbers(Vec<String>),
    Truth(bool),
    Words(String),
}

impl Meaning {
    pub(super) fn of(typed: &str) -> Self {
        let text = normalise(typed);
        // `f = 140 + 253 = 393` shows its working, and "no, it is not" goes on after its answer.
        let text = match text.rsplit_once('=') {
            Some((sum, result)) if sum.contains(char::is_numeric) && !sum.contains(',') => {
                result.into()
            }
            _ => text,
        };
        let opening = text.split([',', '.', '!']).next().unwrap_or_default().trim();
        let is_in_number = |c: char| c.is_ascii_digit() || "-.".contains(c);
        let numbers = text.split(|c| !is_in_number(c)).map(|run| run.trim_end_matches(['-', '.']));
        let numbers: Vec<String> = numbers.filter(|run| !run.is_empty()).map(Into::into).collect();
        let words: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        if let Some(value) = value_of(&text) {
            Self::Numbers(vec![value.to_string()])
        } else if !numbers.is_empty() && is_hedged(&text) {
            Self::Words(text)
        } else if !numbers.is_empty() {
            Self::Numbers(numbers)
        } else if YES.contains(&opening) || NO.contains(&opening) {
            Self::Truth(YES.contains(&opening))
        } else if let Some(number) = numerals::digits(&words) {
            Self::Numbers(vec![number])
        } else {
            Self::Words(if words.is_empty() { text } else { words })
        }
    }
}

/// Whether what comes just before the first number denies it, or makes it only a bound.
fn is_hedged(text: &str) -> bool {
    let before = text.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default().trim_end();
    HEDGES.iter().any(|hedge| before.ends_with(hedge))
}

/// The part of a sentence that answers a question with this right answer: its opening yes or no,
/// the count in its first clause, or the name in it.
pub(super) fn gist(right: &str, given: &str) -> Option<String> {
    let text = normalise(given);
    let clause = text.split([',', ';', '!']).next()?;
    let said = words(clause);
    let is_plain =
        !said.iter().any(|word| NEGATIONS.contains(&&**word) || word == "or") && !is_hedged(clause);
    match Meaning::of(right) {
        Meaning::Truth(_) => {
            let first = clause.split(' ').next()?;
            let knows = !said.iter().any(|word| ["idea", "clue"].contains(&&**word));
            (knows && (YES.contains(&first) || NO.contains(&first))).then(|| first.into())
        }
        Meaning::Numbers(_) if right.parse::<u64>().is_ok() && is_plain => {
            let mut counts = said.iter().filter_map(|word| match &**word {
                "once" => Some("1".into()),
                "twice" => Some("2".into()),
                word => numerals::digits(word),
            });
            // A minus sign or a point would be lost, and `3,4` is no clause.
            let goes_on = text[clause.len()..].trim_start_matches([',', ' ']);
            let has_words =
                clause.contains(char::is_alphabetic) || goes_on.starts_with(char::is_alphabetic);
            let is_sentence = has_words && !clause.contains(['-', '.']);
            counts.next().filter(|_| is_sentence && counts.next().is_none())
        }
        Meaning::Words(name) if name.len() > 2 && name.is_ascii() && is_plain => {
            let is_latin = |word: &String| word.starts_with(|c: char| c.is_ascii_alphabetic());
            Some(said.into_iter().filter(is_latin).collect())
        }
        _ => None,
    }
}

/// The whole number that an answer gives, if it gives just one.
pub(crate) fn sole_number(given: &str) -> Option<usize> {
    match Meaning::of(given) {
        Meaning::Numbers(numbers) if numbers.len() == 1 => numbers[0].parse().ok(),
        _ => None,
    }
}

/// Whether `given` says what `right` does. Case, width, brackets and a number's unit do not count.
pub(super) fn agree(right: &str, given: &str) -> bool {
    let letters = |text: &str| normalise(text).replace(|c: char| !c.is_alphabetic(), "");
    match (Meaning::of(right), Meaning::of(given)) {
        // In a right answer such as `i >= 2` or `2 servants`, the words are part of the answer.
        _ if right.contains(char::is_numeric) && !letters(right).is_empty() => {
            let squeezed = |text: &str| normalise(text).replace(' ', "");
            squeezed(right) == squeezed(given)
        }
        // 10,964 is one number where one is wanted.
        (Meaning::Numbers(one), Meaning::Numbers(groups)) if one.len() == 1 => {
            one[0] == groups.concat() && groups[1..].iter().all(|group| group.len() == 3)
        }
        (right, given) => right == given,
    }
}

/// The value of working such as `4*4*2` or `2*(20 - 4)`, if that is a whole number.
fn value_of(working: &str) -> Option<i64> {
    let plain = working.replace(['x', '乘'], "*").replace('减', "-").replace('加', "+");
    let is_working = plain.contains(['+', '-', '*', '/', '^'])
        && plain.chars().all(|c| c.is_ascii_digit() || "+-*/^() ".contains(c));
    let value = Formula::read(&plain, &[]).ok().filter(|_| is_working)?.value(&|_| f64::NAN);
    (value.fract() == 0.0 && value.abs() < 1e15).then_some(value as i64)
}

/// Yes or no, where the answer is given in the question's own words: `legal` or `不合法` to
/// "Is it legal?".
pub(super) fn echo(question: &str, given: &str) -> Option<bool> {
    let asked = words(question);
    let mut is_yes = true;
    let mut said = Vec::new();
    for word in words(given).into_iter().filter(|word| !FILLERS.contains(&&**word)) {
        let stems = NEGATIVE_PREFIXES.iter().filter_map(|prefix| word.strip_prefix(prefix));
        let stem = stems.into_iter().find(|stem| asked.iter().any(|known| known == stem));
        is_yes ^= stem.is_some() || NEGATIONS.contains(&&*word);
        if !NEGATIONS.contains(&&*word) {
            said.push(stem.unwrap_or(&word).to_owned());
        }
    }
    // To a question that has a negation of its own, such an answer could mean either.
    let is_plain = !asked.iter().any(|word| NEGATIONS.contains(&&**word));
    (is_plain && !said.is_empty() && said.iter().all(|word| asked.contains(word))).then_some(is_yes)
}

/// English words, and Chinese characters one by one.
fn words(text: &str) -> Vec<String> {
    let apart = |c: char| match c {
        _ if c.is_ascii_alphanumeric() => c.to_string(),
        _ if c.is_alphabetic() => format!(" {c} "),
        _ => " ".into(),
    };
    let text = normalise(text).replace("isn", "is").replace("cannot", "can not");
    text.chars().map(apart).collect::<String>().split_whitespace().map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use super::{agree, echo, gist};

    #[test]
    fn a_number_that_is_denied_or_only_a_bound_is_no_answer() {
        for given in ["not 32", "不是32", "more than 32", "> 32"] {
            assert!(!agree("32", given) && gist("32", given).is_none(), "{given}");
        }
        assert!(agree("32", "2*(8+8)") && agree("32", "不合法的有32个"));
        assert_eq!(gist("no", "no idea"), None);
    }

    #[test]
    fn a_question_can_be_answered_in_its_own_words() {
        for (question, given, truth) in [
            ("Is (2,1,0) legal?", "it is legal", Some(true)),
            ("Is (2,1,0) legal?", "illegal", Some(false)),
            ("Is (2,1,0) legal?", "It isn't legal.", Some(false)),
            ("Is it unsafe?", "unsafe", Some(true)),
            ("Can they cross?", "they cannot", Some(false)),
            ("Can they cross?", "They can't cross", Some(false)),
            ("他们能过河吗？", "无法过河", Some(false)),
            ("他们能过河吗？", "能过", Some(true)),
            ("(2,1,0) 合法吗？", "合法的", Some(true)),
            ("他们能过河吗？", "不知道", None),
            ("它不安全吗？", "安全", None),
            ("Is it legal?", "not sure", None),
        ] {
            assert_eq!(echo(question, given), truth, "{question} {given}");
        }
    }

    #[test]
    fn spelling_does_not_count() {
        for (right, given) in [
            ("20", "２０个"),
            ("20", "20 states."),
            ("5", "五次"),
            ("32", "三十二"),
            ("20", "二十"),
            ("6", "第六步"),
            ("32", "4×4×2=32"),
            ("32", "4*4*2"),
            ("32", "4 x 4 x 2"),
            ("32", "4乘4乘2"),
            ("32", "4^2 * 2"),
            ("5", "2+3"),
            ("16", "20 - 4"),
            ("no", "No, it is not."),
            ("10964", "10,964"),
            ("(3,1,0)", "3 1 0"),
            ("(3,1,0)", "（3，1，0）"),
            ("no", "不能"),
            ("yes", "Y"),
            ("one-bank", "One bank"),
            ("i >= 2", "I>=2"),
        ] {
            assert!(agree(right, given), "{given} is {right}");
        }
    }

    #[test]
    fn meaning_does() {
        for (right, given) in [
            ("20", "2 0"),
            ("20", "19 20 21"),
            ("1", "-1"),
            ("15", "1.5"),
            ("(3,1,0)", "(3,0,1)"),
            ("yes", "不是"),
            ("2 servants", "2 merchants"),
            ("i >= 2", "i <= 2"),
            (">", "<"),
            ("b", ""),
            ("1", "a"),
            ("0", "no"),
            ("32", "4*4"),
            ("32", "9^99999999999"),
        ] {
            assert!(!agree(right, given), "{given} is not {right}");
        }
    }
}
