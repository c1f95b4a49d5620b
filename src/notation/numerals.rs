//! Numbers written in words.

/// The words for 0 to 10.
const NUMBER_WORDS: [&[&str]; 11] = [
    &["zero", "no", "零", "〇"],
    &["one", "a", "an", "一"],
    &["two", "both", "二", "两", "俩"],
    &["three", "三"],
    &["four", "四"],
    &["five", "五"],
    &["six", "六"],
    &["seven", "七"],
    &["eight", "八"],
    &["nine", "九"],
    &["ten", "十"],
];

/// What may follow a count in Chinese.
const COUNTERS: [char; 8] = ['个', '次', '步', '种', '条', '层', '课', '页'];

/// Every word for a number, with its value. In Chinese they run to 99.
pub(crate) fn all() -> impl Iterator<Item = (String, u32)> {
    let simple =
        (0..).zip(NUMBER_WORDS).flat_map(|(n, words)| words.iter().map(move |&w| (w.into(), n)));
    let digit =
        |n: u32, silent| "零一二三四五六七八九".chars().nth(n as usize).filter(|_| n != silent);
    let compound =
        move |n| ([digit(n / 10, 1), Some('十'), digit(n % 10, 0)].iter().flatten().collect(), n);
    simple.chain((11..100).map(compound))
}

/// The digits of a count such as `3`, `three`, `三步` or `第3课`.
pub(crate) fn digits(word: &str) -> Option<String> {
    let word = word.trim_start_matches('第').trim_end_matches(COUNTERS);
    match word {
        // These stand for numbers only before a name.
        "" | "a" | "an" | "no" | "both" => None,
        _ if word.bytes().all(|b| b.is_ascii_digit()) => Some(word.into()),
        _ => all().find(|(known, _)| known == word).map(|(_, number)| number.to_string()),
    }
}

/// Whether it is one of the words for 0 to 10.
pub(super) fn is_word(text: &str) -> bool {
    NUMBER_WORDS.iter().any(|words| words.contains(&text))
}
