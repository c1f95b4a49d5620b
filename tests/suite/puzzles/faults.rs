//! A bad file gets its line, its cause and the mend.

use super::{FOX, load};
use rivercross::{Lang, Session};
use serde_json::json;

/// What `load` says of the text. The puzzle and the walk must outlast it, in both languages.
fn complaint(text: &str) -> String {
    let said = [Lang::Zh, Lang::En].map(|lang| {
        let mut session = Session::new(lang);
        session.run("move 1 1");
        let result = load(&mut session, text).json();
        assert_eq!(session.run("show").json()["state"], json!([2, 2, 0]), "{text}");
        result["error"]["message"].as_str().unwrap().to_owned()
    });
    assert!(!said.concat().contains(char::is_control), "{said:?}");
    said[1].clone()
}

#[test]
fn each_slip_in_a_good_file() {
    let mut wrong = String::new();
    for (good, slip, line, words) in [
        ("seats = 2", "seets = 2", 2, "Did you mean `seats`?"),
        ("seats = 2", "Seats = 2", 2, "Did you mean `seats`?"),
        ("seats = 2", "seats = 2\ncolour = 1", 3, "title, story, seats"),
        ("seats = 2", "seats = 0", 2, "from 1 to 1000000000"),
        ("seats = 2", "seats = -1", 2, "from 1 to"),
        ("seats = 2", "seats = 99999999999999999999", 2, "from 1 to"),
        ("seats = 2", "seats = 2.5", 2, "whole number"),
        ("seats = 2", "seats = \"2\"", 2, "no quotes"),
        ("seats = 2", "seats: 2", 2, "`key = value`"),
        ("seats = 2", "seats ＝ 2", 2, "plain character ="),
        ("seats = 2", "seats\u{3000}= 2", 2, "U+3000"),
        ("zh = \"鹅\"", "cn = \"鹅\"", 12, "no key \"cn\""),
        ("[[rule]]", "[[rules]]", 17, "Did you mean `rule`?"),
        ("[[kind]]\nname = \"fox\"", "[kind]\nname = \"fox\"", 6, "double brackets"),
        ("[[kind]]\nname = \"fox\"", "name = \"fox\"", 6, "missing `[[kind]]`"),
        ("name = \"fox\"", "name = fox", 7, "double quotes"),
        ("name = \"fox\"", "name = 狐狸", 7, "double quotes"),
        ("name = \"fox\"", "name = “fox”", 7, "plain character \""),
        ("name = \"fox\"", "name = \"fox", 7, "no partner"),
        ("name = \"fox\"", "count = 1", 6, "has no name"),
        ("name = \"fox\"", "name = \" \"", 7, "is empty"),
        ("name = \"fox\"", "name = \"Farmer\"", 7, "already means the kind on line 5"),
        ("name = \"fox\"", "name = \"fox\"\naliases = [\"鹅\"]", 13, "on line 8"),
        ("name = \"fox\"", "name = \"fox;quit\"", 7, "; has a meaning"),
        ("name = \"fox\"", "name = \"12\"", 7, "read as a count"),
        ("name = \"fox\"", "name = \"f\\u001b[2Jx\"", 7, "U+001B"),
        ("name = \"fox\"", "name = \"f\u{1b}[2Jx\"", 7, "U+001B"),
        ("name = \"fox\"", "name = \"f\u{202e}x\"", 7, "U+202E"),
        ("name = \"fox\"", "name = \"fox\"\nmax_weight = 9", 8, "to the top"),
        ("name = \"fox\"", "name = \"fox\"\ntime = 3", 5, "\"farmer\" rows and has none"),
        ("name = \"farmer\"", "name = \"farmer\"\ntime = 0", 6, "from 1 to"),
        ("name = \"farmer\"", "name = \"farmer\"\nrows = false", 6, "nobody can row"),
        ("name = \"farmer\"", "name = \"farmer\"\ncount = 0", 9, "nobody can row"),
        ("name = \"farmer\"", "name = \"farmer\"\nrows = \"yes\"", 6, "`true` or `false`"),
        ("name = \"farmer\"", "name = \"farmer\"\nrows = True", 6, "lower case"),
        ("[\"goose\"]", "[\"gose\"]", 18, "Did you mean \"goose\"?"),
        ("[\"goose\"]", "[\"wolf\"]", 18, "farmer, fox, goose, beans"),
        ("[\"goose\"]", "[]", 18, "protects nobody"),
        ("[\"goose\"]", "[3]", 18, "list of names"),
        ("[\"goose\"]", "[\"fox\"]", 19, "both `keep` and `away_from`"),
        ("\"fox\", \"beans\"", "\"fox\" \"beans\"", 19, "comma"),
        ("\"fox\", \"beans\"", "\"fox\"，\"beans\"", 19, "plain character ,"),
        ("away_from", "away-from", 19, "Did you mean `away_from`?"),
        ("away_from", "not_outnumbered_by", 20, "different forms"),
        ("away_from", "# away_from", 17, "names no threat"),
    ] {
        let said = complaint(&FOX.replacen(good, slip, 1));
        if !(said.contains(&format!(", line {line} ")) && said.contains(words)) {
            wrong += &format!("{slip:?} should give line {line} and {words:?}: {said}\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_file_that_lacks_a_part_says_which() {
    assert!(complaint("").contains("`seats = 2`"));
    assert!(complaint("seats = 2").contains("Add `[[kind]]`"));
    assert!(complaint("seats = 2\nkind = [\"goat\"]").contains("`[[kind]]` on a line"));
    assert!(complaint("seats = 2\n[[kind]]\nname = 'a'\ncount = 0").contains("every count is 0"));
}

#[test]
fn a_file_past_a_limit_names_it() {
    let kinds: String = (0..65).map(|n| format!("[[kind]]\nname = 'k{n}'\n")).collect();
    assert!(complaint(&format!("seats = 2\n{kinds}")).contains("limit of 64"));
    let rules = "[[rule]]\nkeep = 'fox'\naway_from = 'beans'\n".repeat(100);
    assert!(complaint(&format!("{FOX}{rules}")).contains("limit of 100"));
    assert!(complaint(&FOX.replace("fox", &"o".repeat(33))).contains("limit of 32"));
    assert!(complaint(&format!("{FOX}#{}", "x".repeat(1 << 20))).contains("1 MiB"));
    assert!(complaint(&format!("seats = {}", "[".repeat(10_000))).contains("line 1"));
}
