//! The course that is built into the program.

use super::Lesson;
use crate::report::Lang;

/// A lesson in both languages. The two files have the same steps and the same commands.
pub struct Builtin {
    /// What `lesson` calls it, besides its number.
    pub name: &'static str,
    sources: [&'static str; 2],
}

macro_rules! course {
    ($($name:literal)*) => {[$(Builtin {
        name: $name,
        sources: [include_str!(concat!("en/", $name, ".md")), include_str!(concat!("zh/", $name, ".md"))],
    }),*]};
}

/// Six lessons to work through alone, then two lectures.
pub const COURSE: [Builtin; 8] =
    course!("puzzle" "model" "search" "program" "result" "mistakes" "modelling" "ai");

/// How many of them are lessons and not lectures.
pub const LESSONS: usize = 6;

impl Builtin {
    /// Its Markdown.
    pub fn source(&self, lang: Lang) -> &'static str {
        self.sources[lang as usize]
    }

    /// The lesson.
    pub fn lesson(&self, lang: Lang) -> Lesson {
        super::parse(self.source(lang)).expect("the built-in lessons are well formed")
    }
}
