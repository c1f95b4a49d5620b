//! Reports as HTML fragments, for notebooks.

use super::terminal::{self, Style};
use super::{Lang, Report};

/// The report as a fragment that needs no script and no style sheet.
pub fn render(report: &Report, lang: Lang) -> String {
    let text = terminal::render(report, &Style::plain(lang));
    format!("<pre>{}</pre>", html_escape::encode_text(&text))
}
