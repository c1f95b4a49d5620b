//! The lines that may hold a student's work, out of plain text, JSON, HTML, LaTeX or Matlab.

use super::{Unreadable, items, script};
use crate::puzzle::Puzzle;
use crate::report::t;
use crate::teach::notation::normalise;
use serde_json::Value;

/// A line that is not blank, normalised and without its comment.
pub(super) struct Line {
    /// Its place in the text, from 1.
    pub number: usize,
    pub text: String,
}

/// The lines of a text. Where it is JSON or Matlab, only the first of `variables` that it sets.
pub(super) fn lines(
    puzzle: &Puzzle,
    text: &str,
    variables: &[&str],
) -> Result<Vec<Line>, Unreadable> {
    if text.contains('\0') || ["PK\u{3}\u{4}", "%PDF", "{\\rtf"].iter().any(|m| text.starts_with(m))
    {
        return Err(Unreadable::anywhere(t!("read-not-text")));
    }
    let text = text.trim_start_matches('\u{feff}');
    if let Some(list) = json_list(text, variables) {
        return Ok(vec![Line { number: 1, text: normalise(&list.to_string()) }]);
    }
    let is_html = text.trim_start().starts_with('<') && text.contains("<tr");
    let is_latex = text.contains("\\begin{tabular") || text.contains("\\begin{longtable");
    // Beside a Markdown table, fenced text is a picture.
    let (has_table, mut is_fenced) = (text.contains("\n|---"), false);
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        if script::is_preamble(puzzle, line).map_err(|cause| Unreadable::on(number, cause))? {
            continue;
        }
        is_fenced ^= line.starts_with("```");
        let line = match line.trim() {
            _ if has_table && is_fenced => continue,
            _ if is_html => html_row(line),
            _ if is_latex => latex_row(line),
            // A picture in Markdown, or a code fence.
            line if ["![", "<img", "```"].iter().any(|m| line.starts_with(m)) => continue,
            _ => plain(line),
        };
        let text = without_comment(&line).trim_matches([' ', '\u{1a}']);
        if items::is_dash(text) || text.contains(|c: char| c.is_alphanumeric() || "[]".contains(c))
        {
            lines.push(Line { number, text: text.into() });
        }
    }
    if let Some(block) = variables.iter().find_map(|name| matrix(&lines, name)) {
        lines = lines.drain(block).collect();
        lines[0].text = lines[0].text.split_once('=').unwrap_or_default().1.trim().into();
    }
    Ok(lines)
}

/// The line normalised, but with the tabs that mark empty cells at its ends.
fn plain(line: &str) -> String {
    let tabs = |trimmed: &str| "\t".repeat(line.len() - trimmed.len());
    let is_circled = |c| matches!(c, '①'..='⑳');
    // Circled step numbers would otherwise run into the numbers after them.
    let text =
        normalise(&line.trim_start().trim_start_matches(is_circled).replace(is_circled, ";"));
    let text = text.replace(['“', '”'], "\"").replace(['‘', '’'], "'");
    tabs(line.trim_start_matches('\t')) + &text + &tabs(line.trim_end_matches('\t'))
}

fn without_comment(line: &str) -> &str {
    // `#3` numbers a step, and `#ref!` is a spreadsheet's broken cell.
    let is_data = |rest: &str| {
        rest.starts_with(|c: char| c.is_ascii_digit())
            || ["n/a", "div/0!", "ref!", "value!", "name?", "num!"]
                .iter()
                .any(|e| rest.starts_with(e))
    };
    let hash = line.match_indices('#').map(|(at, _)| at).find(|&at| !is_data(&line[at + 1..]));
    // A column of step numbers may be headed `#`.
    let hash = hash.filter(|_| !["#,", "#;", "#\t", "| # |"].iter().any(|m| line.starts_with(m)));
    // A name may have these in it, but not after a space.
    let opens = |mark| {
        line.match_indices(mark)
            .map(|(at, _)| at)
            .find(|&at| at == 0 || line[..at].ends_with([' ', '\t', ';']))
    };
    let end = [hash, opens("%"), opens("//")].into_iter().flatten().min();
    &line[..end.unwrap_or(line.len())]
}

/// The list that a JSON text holds, or the last such among several objects.
fn json_list(text: &str, variables: &[&str]) -> Option<Value> {
    let text = text.trim_start();
    // A list with a row to a line reads as plain text, which keeps its line numbers.
    let is_spread =
        || text.lines().any(|line| line.trim().trim_end_matches(',').parse::<i64>().is_ok());
    if !(text.starts_with('{') || (text.starts_with('[') && is_spread())) {
        return None;
    }
    let values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let values = values.collect::<Result<Vec<_>, _>>().ok()?;
    values.into_iter().rev().find_map(|mut value| {
        let key = variables.iter().find(|key| value[**key].is_array());
        let list = key.map(|key| value[*key].take()).unwrap_or(value);
        list.is_array().then_some(list)
    })
}

/// A table's row with bars between its cells. Anything else on a page is left out.
fn html_row(line: &str) -> String {
    let Some(row) = line.find("<tr").map(|at| &line[at..]) else { return String::new() };
    let cell = |piece: &str| {
        let (tag, text) = piece.split_once('>').unwrap_or_default();
        let bar = if tag.starts_with("td") || tag.starts_with("th") { " | " } else { "" };
        format!("{bar}{}", html_escape::decode_html_entities(text))
    };
    normalise(&row.split('<').map(cell).collect::<String>())
}

/// A table's row with bars between its cells, and without its markup.
fn latex_row(line: &str) -> String {
    if !line.contains('&') {
        return String::new();
    }
    let unmarked = |(n, piece): (usize, &str)| {
        let end = piece.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(piece.len());
        match piece.split_at(if n == 0 { 0 } else { end }) {
            ("to" | "rightarrow", rest) => format!("->{rest}"),
            ("gets" | "leftarrow", rest) => format!("<-{rest}"),
            ("", escaped) => escaped.into(),
            (_, rest) => format!(" {rest}"),
        }
    };
    let text: String = line.split('\\').enumerate().map(unmarked).collect();
    normalise(&text.replace(['$', '{', '}'], "").replace('&', "|"))
}

/// The lines from `name = [` to its closing bracket.
fn matrix(lines: &[Line], name: &str) -> Option<std::ops::RangeInclusive<usize>> {
    let opens = |line: &Line| {
        let value = line.text.trim().strip_prefix(name)?.trim_start().strip_prefix('=')?;
        Some(value.trim_start().starts_with('[') && !value.contains("[]"))
    };
    let first = lines.iter().position(|line| opens(line) == Some(true))?;
    let mut depth = 0;
    let length = lines[first..].iter().position(|line| {
        depth += line.text.matches('[').count() as i64 - line.text.matches(']').count() as i64;
        depth <= 0
    })?;
    Some(first..=first + length)
}
