//! Files as they are handed in, and the file of marks.

use super::LOADS;
use super::marking::{best, class, mark, sheet};
use calamine::{Data, Reader, Xlsx};
use rivercross::store::Memory;
use rivercross::{Lang, Session};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn word(body: &str) -> Vec<u8> {
    let xml = format!("<w:document xmlns:w='w'><w:body>{body}</w:body></w:document>");
    zip(&[("[Content_Types].xml", b""), ("word/document.xml", xml.as_bytes())])
}

/// Each file's name and verdict.
fn verdicts(files: &[(&str, &[u8])], args: &[&str]) -> Vec<String> {
    let rows = sheet(&mark(&class(files), &[args, &["--csv"]].concat()));
    rows[1..].iter().map(|row| row[..2].join(" ").replace('\\', "/")).collect()
}

#[test]
fn word_paragraphs_and_tables_and_excel_sheets_are_read() {
    let run = |text: &str| format!("<w:r><w:t>{text}</w:t></w:r>");
    let deleted = "<w:del><w:r><w:delText>9</w:delText></w:r></w:del>";
    let paragraphs = LOADS.map(|[p, q]| {
        format!("<w:p>{}{deleted}{}</w:p>", run(&format!("&lt;{p},")), run(&format!("{q}&gt;")))
    });
    let cell = |text: &str| {
        if text == "0" {
            "<w:tc><w:p/></w:tc>".into()
        } else {
            format!("<w:tc><w:p>{}</w:p></w:tc>", run(text))
        }
    };
    let row = |cells: [&str; 2]| format!("<w:tr>{}</w:tr>", cells.map(cell).concat());
    let rows = LOADS.map(|[p, q]| row([&q.to_string(), &p.to_string()])).concat();
    let table = word(&format!("<w:tbl>{}{rows}</w:tbl>", row(["随从", "商人"])));

    let mut book = rust_xlsxwriter::Workbook::new();
    let cells = book.add_worksheet();
    cells.write_row(1, 2, ["merchants", "servants"]).unwrap();
    cells.write_row_matrix(2, 2, LOADS).unwrap();
    let files = [
        ("a.docx", &word(&paragraphs.concat())[..]),
        ("b.docx", &table),
        ("c.xlsx", &book.save_to_buffer().unwrap()),
    ];
    assert_eq!(
        verdicts(&files, &["."]),
        ["./a.docx optimal", "./b.docx optimal", "./c.xlsx optimal"]
    );
}

#[test]
fn an_archive_has_a_row_for_each_file_with_gbk_names_and_without_litter() {
    let inner = zip(&[("plan.txt", b"0 2")]);
    let mut archive = zip(&[
        ("XXXX.txt", best().as_bytes()),
        ("__MACOSX/._a.txt", b"\0"),
        ("Thumbs.db", b"\0"),
        ("li.zip", &inner),
    ]);
    while let Some(at) = archive.windows(4).position(|name| name == b"XXXX") {
        archive[at..at + 4].copy_from_slice(&encoding_rs::GBK.encode("张三").0);
    }
    assert_eq!(
        verdicts(&[("c.zip", &archive)], &["c.zip"]),
        ["c.zip/li.zip/plan.txt incomplete", "c.zip/张三.txt optimal"]
    );
}

#[test]
fn a_file_past_a_limit_costs_only_its_own_row() {
    let nested = (0..4).fold(b"0 2".to_vec(), |inner, _| zip(&[("in", &inner)]));
    let bomb = zip(&[("big.txt", &vec![b' '; 33 << 20]), ("ok.txt", b"h1 w1")]);
    let long = "h1 w1\n".repeat(650_000);
    let files = [
        ("a.zip", &nested[..]),
        ("b.zip", &bomb),
        ("c.txt", long.as_bytes()),
        ("d.zip", &bomb[..99]),
    ];
    assert_eq!(
        verdicts(&files, &["*", "--puzzle", "couples 32 2"]),
        [
            "a.zip/in/in/in unreadable",
            "b.zip/big.txt unreadable",
            "b.zip/ok.txt incomplete",
            "c.txt unreadable",
            "d.zip unreadable"
        ]
    );
}

#[test]
fn marking_an_archive_can_be_stopped() {
    let store = Memory::default();
    store.insert("c.zip", zip(&[("a.txt", b"0 2"), ("b.txt", b"0 2")]));
    let mut session = Session::with_store(Lang::En, store);
    session.set_cancel(|_| false);
    assert_eq!(session.run("check c.zip").json()["error"]["kind"], "interrupted");
}

#[test]
fn litter_is_skipped_and_wildcards_need_no_shell() {
    let files = [
        ("in/a[1].txt", &b"0 2"[..]),
        ("in/b.csv", b"0,2"),
        ("in/desktop.ini", b"["),
        ("in/~$plan.txt", b"\0"),
    ];
    assert_eq!(verdicts(&files, &["in"]), ["in/a[1].txt incomplete", "in/b.csv incomplete"]);
    assert_eq!(verdicts(&files, &["in/*.txt", "in/a[1].*"]), ["in/a[1].txt incomplete"; 2]);
    assert_eq!(verdicts(&files, &["in/*.pdf"]), ["in/*.pdf unreadable"]);
}

#[test]
fn a_key_applies_to_every_file() {
    let files = [("a.txt", &b"2 orcs\n1 orcs"[..]), ("b.txt", b"(2,0) (1,0)")];
    let args = ["a.txt", "b.txt", "--key", "orcs = servants; (servants, merchants)"];
    assert_eq!(verdicts(&files, &args), ["a.txt incomplete", "b.txt incomplete"]);
}

#[test]
fn output_writes_the_marks_in_the_chosen_language_and_replaces_nothing_unasked() {
    let folder = class(&[("=张三.txt", best().as_bytes())]);
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    assert!(mark(&folder, &["=张三.txt", "--output", "m.xlsx", "--lang", "zh"]).status.success());
    let cells =
        Xlsx::new(Cursor::new(read("m.xlsx"))).unwrap().worksheet_range_at(0).unwrap().unwrap();
    let text = |text: &str| Data::String(text.into());
    assert_eq!(cells[0][..2], [text("文件"), text("结论")]);
    assert_eq!(cells[1][..3], [text("=张三.txt"), text("最优"), Data::Float(11.0)]);

    assert!(mark(&folder, &["*.txt", "--output", "m.csv"]).status.success());
    let first = read("m.csv");
    assert!(first.starts_with("\u{feff}file,verdict".as_bytes()));
    for refused in ["m.csv", "m.pdf"] {
        assert_eq!(
            mark(&folder, &["*.txt", "--puzzle", "4 4 3", "--output", refused]).status.code(),
            Some(1)
        );
    }
    assert!(
        mark(&folder, &["*.txt", "*.csv", "--output", "m.csv", "--overwrite"]).status.success()
    );
    assert_eq!(read("m.csv"), first);
}

#[test]
fn no_part_of_a_file_is_lost_to_its_markup() {
    use super::{LOADS, assert_gists, writing::write};
    let json = |loads: &[[i32; 2]]| format!("{{\"loads\": {loads:?}}}\n");
    let table = write(&LOADS[..9], ("| merchants | servants |\n|---|---|\n", "| $P | $Q |\n", ""));
    let row = "<tr>\n  <td>$P</td>\n  <td>$Q</td>\n</tr>\n";
    assert_gists(
        "",
        [
            (json(&[[1, 0], [1, 0], [0, 2], [0, 1], [0, 2]]) + &json(&LOADS), "invalid at 1"),
            (table + "\n```\n1 0\n1 1\n```\n", "line 14"),
            (write(&LOADS, ("<table>\n", row, "</table>\n")), "optimal 11"),
        ],
    );
}
