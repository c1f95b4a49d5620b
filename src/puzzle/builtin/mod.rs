//! The puzzles that come with the program.

use super::{Kind, Phrase, Puzzle, Rule, RuleForm, Spec};

/// The merchants' puzzle with these numbers.
pub fn merchants(merchants: u32, servants: u32, seats: u32) -> Puzzle {
    let kind = |name: &str, zh: &str, symbol: Phrase, aliases: &[&str], count| Kind {
        label: Phrase::new(name, zh),
        plural: Some(format!("{name}s")),
        measure: Some("名".into()),
        symbol: Some(symbol),
        aliases: aliases.iter().map(|&alias| alias.into()).collect(),
        count,
        ..Kind::named(name)
    };
    Puzzle::new(Spec {
        title: Phrase::new("Merchants and servants", "商人过河"),
        story: Some(Phrase::new(
            "On either bank, servants who outnumber the merchants will rob them.",
            "无论在哪一岸，随从一旦比商人多，就会抢劫商人。",
        )),
        seats,
        max_weight: None,
        kinds: vec![
            kind("merchant", "商人", Phrase::new("M", "商"), &["m", "商"], merchants),
            kind(
                "servant",
                "随从",
                Phrase::new("S", "随"),
                &["s", "c", "仆人", "仆", "随", "从"],
                servants,
            ),
        ],
        rules: vec![Rule {
            keep: vec![0],
            from: vec![1],
            form: RuleForm::NotOutnumbered { margin: 0 },
            in_boat: false,
        }],
    })
}
