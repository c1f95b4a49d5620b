//! A question takes its answer as students word it.

use crate::common::{assert_says, json};

#[test]
fn a_right_answer_is_right_with_or_without_the_command() {
    for (step, answers) in [
        ("lang zh; lesson 2 2", ["三十二", "4×4×2=32", "32个"]),
        ("lang zh; lesson 2 3", ["不合法", "不是", "no, it is not"]),
        ("lesson 2 3", ["illegal", "not legal", "No."]),
        ("lesson 2 6", ["二十", "20", "20 states"]),
    ] {
        for typed in
            answers.iter().flat_map(|answer| [format!("answer {answer}"), answer.to_string()])
        {
            assert_eq!(json(&format!("{step}; {typed}"))["right"], true, "{typed}");
        }
    }
}

#[test]
fn what_cannot_be_read_is_not_called_wrong() {
    assert_says("lesson 2 2; 不知道", &["Answer in digits", "`lesson skip`"]);
    assert_says("lesson 2 3; answer perhaps", &["Answer `yes` or `no`"]);
    assert_says("lesson 2 2; stats", &["Did you mean `states`"]);
}

#[test]
fn the_lesson_comes_first_while_it_is_on() {
    assert!(json("lesson 1 3; hint")["level"].is_null());
    assert_eq!(json("lesson 2 2; 跳过")["lesson"]["step"], 3);
    assert_eq!(json("lesson 2 2; 退出课程")["lesson"]["status"], "left");
    assert_eq!(json("lesson 2 2; 2 servants")["accepted"], true);
}
