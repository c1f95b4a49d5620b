//! The lines that may hold a student's work, out of plain text, JSON, HTML, LaTeX or Matlab.

use super::normalise;
use serde_json::Value;

/// A line that is not blank, normalised.
#[derive(Debug, Clone)]
pub(super) struct Line {
    /// Its place in the text, from 1.
    pub number: usize,
    pub text: String,
    /// Whether the whole of it is a comment. Other lines have lost theirs.
    pub is_comment: bool,
}

/// The lines of a text. Where JSON or Matlab sets any of `variables`, only those.
pub(super) fn lines(text: &str, variables: &[&str]) -> Vec<Line> {
    let text = json(text, variables).unwrap_or_else(|| text.replace("\r\n", "\n"));
    let is_html = text.trim_start().starts_with('<') && text.contains("<tr");
    let is_latex = text.contains("\\begin{tabular") || text.contains("\\begin{longtable");
    let text = if is_html { row_to_a_line(&text) } else { text };
    // Beside a Markdown table, fenced text may be a picture of the same plan.
    let mut pictures =
        text.split("\n```").skip(1).step_by(2).map(|block| block.contains(['~', '|', '+']));
    let (has_table, mut fence) = (text.contains("\n|---"), None);
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        if line.starts_with("```") {
            fence = fence.is_none().then(|| pictures.next().unwrap_or(true));
        }
        let line = match line.trim() {
            _ if has_table && fence == Some(true) => continue,
            _ if is_html => html_row(line),
            _ if is_latex => latex_row(line),
            line if ["![", "<img", "```"].iter().any(|mark| line.starts_with(mark)) => continue,
            _ if has_table => plain(&line.replace('\\', "")),
            // R begins every line so.
            line if line.starts_with("[1] \"") => plain(&line[4..]),
            _ => plain(line),
        };
        let (text, is_comment) = match comment(&line) {
            Some(0) => (line.trim_start_matches(['#', '%', '/', ' ']), true),
            end => (line[..end.unwrap_or(line.len())].trim_end_matches(' '), false),
        };
        if text == "-" || text.contains(|c: char| c.is_alphanumeric() || "[]{}.".contains(c)) {
            lines.push(Line { number, text: text.into(), is_comment });
        }
    }
    // Output that was pasted under a program is all comment.
    if lines.len() > 2 && lines.iter().all(|line| line.is_comment) {
        lines.iter_mut().for_each(|line| line.is_comment = false);
    }
    only_variables(lines, variables)
}

/// The line normalised, but with the tabs that mark empty cells at its ends.
fn plain(line: &str) -> String {
    // Circled step numbers would otherwise run into the numbers after them.
    let text = normalise(&line.replace(|c| matches!(c, '①'..='⑳'), ";"));
    let tabs = |trimmed: &str| "\t".repeat(line.len() - trimmed.len());
    tabs(line.trim_start_matches('\t'))
        + &text.replace('’', "'")
        + &tabs(line.trim_end_matches('\t'))
}

/// Where the line's comment begins. A name may have these marks in it, but not after a space.
fn comment(line: &str) -> Option<usize> {
    let marks = line.match_indices(['#', '%', '/']).map(|(at, _)| at);
    marks.into_iter().find(|&at| {
        let (before, rest) = line.split_at(at);
        // `#3` numbers a step, `#,` heads a column of them, `#(` opens a vector in Lisp,
        // and `#ref!` is a broken cell.
        let is_data = rest[1..].starts_with(|c: char| c.is_ascii_digit() || ",;(\t".contains(c))
            || ["# |", "#n/a", "#div/0!", "#ref!", "#value!"].iter().any(|m| rest.starts_with(m));
        let is_mark = !rest.starts_with('/') || rest.starts_with("//");
        is_mark && !is_data && (at == 0 || before.ends_with([' ', '\t', ';']))
    })
}

/// JSON whose lists are spread over lines, or kept under keys, as a line for each list.
fn json(text: &str, variables: &[&str]) -> Option<String> {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let is_spread = || {
        text.lines().any(|line| line.trim().ends_with('{') || line.trim().parse::<i64>().is_ok())
    };
    if !(text.starts_with('{') || text.starts_with('[') && is_spread()) {
        return None;
    }
    let values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let values = values.collect::<Result<Vec<_>, _>>().ok()?;
    let mut lists = values.iter().filter_map(|value| {
        let lists = variables.iter().filter(|key| value[**key].is_array());
        let lists = lists.clone().chain(
            ["states"].iter().filter(|key| lists.clone().count() == 0 && value[**key].is_array()),
        );
        let lists: String = lists.map(|key| format!("{key} = {}\n", value[*key])).collect();
        if value.is_array() {
            Some(format!("{value}\n"))
        } else {
            Some(lists).filter(|l| !l.is_empty())
        }
    });
    // In what `--json` prints, the earlier commands only lead up to the last.
    let is_transcript = values.iter().any(|value| value["ok"].is_boolean());
    if is_transcript { lists.next_back() } else { lists.reduce(|all, next| all + &next) }
}

/// A page with the line breaks inside each row moved to its end.
fn row_to_a_line(page: &str) -> String {
    let joined = |piece: &str| match piece.rsplit_once("<tr") {
        Some((before, row)) => format!(
            "{before}<tr{}{}",
            row.replace('\n', " "),
            "\n".repeat(row.matches('\n').count())
        ),
        None => piece.into(),
    };
    page.split_inclusive("</tr>").map(joined).collect()
}

/// A table's row with tabs between its cells. Anything else on a page is left out.
fn html_row(line: &str) -> String {
    let Some(row) = line.find("<tr").map(|at| &line[at..]) else { return String::new() };
    let cell = |piece: &str| {
        let (tag, text) = piece.split_once('>').unwrap_or_default();
        let tab = if ["/td", "/th"].contains(&tag) { "\t" } else { "" };
        format!("{tab}{}", html_escape::decode_html_entities(text))
    };
    plain(&row.split('<').map(cell).collect::<String>())
}

/// A table's row with tabs between its cells, and without its markup.
fn latex_row(line: &str) -> String {
    if !line.contains('&') {
        return String::new();
    }
    let unmarked = |(n, piece): (usize, &str)| {
        let end = piece.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(piece.len());
        match piece.split_at(if n == 0 { 0 } else { end }) {
            ("to" | "rightarrow", rest) => format!("->{rest}"),
            ("gets" | "leftarrow", rest) => format!("<-{rest}"),
            ("textasciicircum", rest) => format!("^{rest}"),
            ("textasciitilde", rest) => format!("~{rest}"),
            ("textbar", rest) => format!("|{rest}"),
            ("textless", rest) => format!("<{rest}"),
            ("textgreater", rest) => format!(">{rest}"),
            ("", escaped) => escaped.into(),
            (_, rest) => format!(" {rest}"),
        }
    };
    let line = line.replace("\\$", "＄").replace("\\&", "＆");
    let text: String = line.split('\\').enumerate().map(unmarked).collect();
    plain(&text.replace(['$', '{', '}'], "").replace('&', "\t"))
}

/// In a script that sets several matrices, the lines from each wanted `name = [` to its `];`.
fn only_variables(mut lines: Vec<Line>, variables: &[&str]) -> Vec<Line> {
    let opened = |line: &Line| line.text.strip_suffix(" = [").map(|name| variables.contains(&name));
    let matrices: Vec<bool> = lines.iter().filter_map(opened).collect();
    if matrices.contains(&true) && matrices.contains(&false) {
        let mut is_wanted = false;
        lines.retain(|line| {
            is_wanted = opened(line).unwrap_or(is_wanted && !line.text.starts_with(']'));
            is_wanted
        });
    }
    lines
}
