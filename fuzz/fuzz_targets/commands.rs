//! Lines of commands.

#![no_main]

use rivercross::command::syntax;
use rivercross::{Lang, Session};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut session = Session::new(if text.len().is_multiple_of(2) { Lang::En } else { Lang::Zh });
    session.set_watch(|states| states == 0);
    session.complete(text);
    let mut rest = text;
    while !rest.is_empty() {
        let typed;
        (typed, rest) = syntax::split_command(rest, false);
        // The fuzzer must not read or write files of its own choosing.
        let mut pieces = typed.char_indices().filter_map(|(at, _)| syntax::head(&typed[at..]));
        if !pieces.any(|(command, _)| command.takes_file) {
            for outcome in session.stream(typed) {
                assert!(!outcome.to_string().contains('\u{1b}'));
            }
        }
    }
});
