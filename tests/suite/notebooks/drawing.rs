//! Drawing a student's own values, sensible or not.

use super::checkers::{PLAN, words};
use rivercross::Lang;
use rivercross::notebook::{FAILED_LABEL, Show};
use std::collections::{HashSet, VecDeque};

fn show() -> Show {
    Show::new(Lang::En)
}

#[test]
fn a_table_writes_values_as_the_library_does() {
    let rows =
        [((3, 3, 1), true, None, vec![(0, 1), (0, 2)]), ((-1, 0, 0), false, Some(7), vec![])];
    let table = words(&show().table(["a", "b", "c", "d"], &rows));
    assert!(table.contains("(3,3,1) yes none (0,1) (0,2) (-1,0,0) no 7 none"), "{table}");
}

#[test]
fn a_students_words_stay_text() {
    let html = show().table(["<b>"], &[["<script>alert(1)</script>"]]).html();
    assert!(html.contains("&lt;script&gt;") && !html.contains("<script") && !html.contains("<b>"));
}

#[test]
fn a_huge_table_is_cut_and_says_so() {
    let rows: Vec<[usize; 1]> = (0..1_000_000).map(|n| [n]).collect();
    assert!(words(&show().table(["n"], &rows)).ends_with("the first 200 of 1000000 rows."));
}

#[test]
fn pictures_are_images_with_a_text_version() {
    for picture in [show().scene(PLAN[1]), show().lattice(&PLAN), show().graph(&PLAN)] {
        assert!(picture.html().contains("data:image/svg+xml"), "{picture}");
        assert!(picture.to_string().lines().count() > 3);
    }
}

#[test]
fn the_frontier_is_the_students_own() {
    let visited = HashSet::from([(3, 3, 1), (3, 1, 0)]);
    let picture = show().frontier(&visited, &VecDeque::from([(3, 1, 0)])).to_string();
    let rows_with = |word| picture.lines().filter(|row| row.ends_with(word)).collect::<Vec<_>>();
    assert!(matches!(rows_with("frontier")[..], [row] if row.contains("(3,1,0)")), "{picture}");
    assert!(matches!(rows_with("expanded")[..], [row] if row.contains("(3,3,1)")), "{picture}");
}

#[test]
fn a_false_plan_is_drawn_and_a_state_that_cannot_exist_is_refused() {
    let false_plan = [(3, 3, 1), (1, 3, 0), (1, 3, 0), (0, 0, 1)];
    assert!(words(&show().plan(&false_plan)).contains("3 servants against 1 merchant"));
    assert!(show().lattice(&false_plan).html().contains("data:image/svg+xml"));
    assert!(show().graph(&false_plan).html().contains("data:image/svg+xml"));
    for state in [(4, 0, 0), (-1, 0, 0), (0, 0, 2)] {
        let plan = [(3, 3, 1), state];
        let show = show();
        for shown in [show.scene(state), show.plan(&plan), show.lattice(&plan), show.graph(&plan)] {
            assert!(shown.html().starts_with(FAILED_LABEL), "{shown}");
        }
    }
    assert!(words(&show().plan(&[])).contains("empty"));
}
