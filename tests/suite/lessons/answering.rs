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
    assert_says("lesson 2 2; 2*(20-4", &["the result alone"]);
    assert_says("lesson 2 2; stats", &["Did you mean `states`"]);
}

#[test]
fn the_lesson_comes_first_while_it_is_on() {
    assert!(json("lesson 1 3; hint")["level"].is_null());
    assert_eq!(json("lesson 2 2; 跳过")["lesson"]["step"], 3);
    assert_eq!(json("lesson 2 2; 退出课程")["lesson"]["status"], "left");
    assert_eq!(json("lesson 2 2; 2 servants")["accepted"], true);
}

#[test]
fn working_and_the_questions_own_words_are_understood() {
    for (step, answers) in [
        ("lesson 10 2", &["f = 140 + 253 = 393", "393, which is 140 + 253"][..]),
        ("lesson 10 5", &["once", "one crossing", "just one", "只要一次", "一趟"]),
        ("lesson 9 3", &["yes, with 1 crossing", "Yes it could", "有，5步"]),
        ("lang zh; lesson 8 9", &["能找到", "找得到", "还能"]),
        ("lang zh; lesson 8 17", &["先扩展Zerind", "Zerind，75"]),
        ("lesson 2 2", &["4*4*2", "4 x 4 x 2", "4乘4乘2"]),
        ("lang zh; lesson 7 20", &["无解", "过不去", "无法过河", "不能过"]),
        ("lesson 7 20", &["they cannot", "impossible", "无解"]),
        ("lang zh; lesson 7 6", &["不合法", "不允许", "不是允许状态"]),
        ("lesson 4 9", &["两个商人", "2 merchants", "2 0", "answer 2m"]),
    ] {
        for typed in answers {
            assert_eq!(json(&format!("{step}; {typed}"))["right"], true, "{typed}");
        }
    }
    assert_says("lang zh; lesson 7 20; 否", &["对，无法过河。"]);
}

#[test]
fn a_common_wrong_answer_gets_its_own_explanation() {
    for (commands, explanation) in [
        ("lesson 8 9; no", "round in circles"),
        ("lesson 2 1; (3,1)", "boat's side is missing"),
        ("lesson 2 2; 16", "either side"),
        ("lesson 2 2; 4*4", "either side"),
        ("lang zh; lesson 7 6; 合法", "此岸是安全的"),
        ("lang zh; lesson 7 6; 允许", "此岸是安全的"),
        ("lesson 4 9; 2 servants", "Merchants come first"),
    ] {
        assert_eq!(json(commands)["right"], false, "{commands}");
        assert_says(commands, &[explanation]);
    }
    assert_says("lesson 2 1; (2,2)", &["A number is missing"]);
}

#[test]
fn a_sentence_is_not_right_for_having_the_answer_in_it() {
    for commands in [
        "lesson 10 5; answer not one",
        "lesson 10 5; answer one or two",
        "lesson 10 5; answer -1 crossings",
        "lesson 10 5; answer 十一次",
        "lesson 10 5; answer 不一定",
        "lesson 8 17; answer Sibiu or Zerind",
        "lesson 8 17; answer 不是Zerind",
        "lesson 9 3; answer no, yes",
    ] {
        assert_ne!(json(commands)["right"], true, "{commands}");
    }
}

#[test]
fn predicted_states_may_be_joined_by_words() {
    assert_eq!(json("lesson 3 2; predict (3,2,0)和(3,1,0)和(2,2,0)")["correct"], true);
}
