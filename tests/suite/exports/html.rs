//! The fragments that notebooks show.

use super::exported;
use rivercross::report::{Report, Table, Text, html};
use rivercross::{Lang, Session};

fn fragment(commands: &str) -> String {
    Session::new(Lang::En).run(commands).0.last().unwrap().html()
}

#[test]
fn a_figure_is_an_image_of_the_svg_that_export_writes() {
    for commands in ["move 2 0", "plot best", "bfs 2; graph"] {
        let html = fragment(commands);
        let source = html.split_once("charset=utf-8,").unwrap().1.split('"').next().unwrap();
        assert!(!source.contains(['#', '&']));
        let svg = source.replace("%23", "#").replace("%26", "&").replace("%25", "%");
        assert_eq!(svg, exported(commands, "a.svg", "").trim_end());
        assert!(!html.contains("<script") && !html.contains("<style"));
        assert!(html.len() < 10_000, "notebooks keep their outputs: {} bytes", html.len());
    }
}

#[test]
fn a_graph_too_large_to_draw_is_a_table() {
    let html = fragment("new 100 100 4; graph");
    assert!(html.contains("<table") && !html.contains("<img"));
}

#[test]
fn a_table_shows_one_page_and_says_so() {
    let html = fragment("new 100 100 4; solve");
    assert_eq!(html.matches("<tr>").count(), 19);
    assert!(html.contains("<code>more</code>") && html.contains('→'));
}

#[test]
fn words_stay_text_wherever_they_are() {
    let words = || Text::from("<i>&amp; `<i>`");
    let table = Table::new([words()], [vec![words().into()]].into_iter().collect());
    let html = html::render(&Report::headed(words()).table(table).code([words()]), Lang::En);
    assert_eq!(html.matches("&lt;i&gt;&amp;amp; <code>&lt;i&gt;</code>").count(), 4);
}
