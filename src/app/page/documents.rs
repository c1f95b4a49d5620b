//! Puzzles, lessons and plans that are dropped, pasted or edited. Each is opened by a command.

use super::protocol::{Document, Event, Fault, Files};
use super::{Engine, files};
use crate::command::{self, LessonName, QUOTES, as_typed, syntax};
use crate::course::source::Source;
use crate::lesson::builtin::COURSE;
use crate::lesson::{self, Exercise, Opened};
use crate::puzzle::kinds;
use crate::report::{Failure, Lang, Text, t};
use crate::session;
use crate::store::{Memory, Store, decode};
use std::path::Path;
use std::rc::Rc;

/// Puzzles, lessons and scripts are smaller than this, so a larger file is work to be marked.
const MOST_INSPECTED: usize = 1 << 20;

impl Document {
    fn of(text: &str) -> Self {
        let is_lesson = match lesson::parse(text) {
            Ok(lesson) => lesson.steps.iter().any(|step| step.exercise != Exercise::Read),
            Err(failure) => failure.line.is_some(),
        };
        match is_lesson {
            true => Self::Lesson,
            false if kinds::looks_like_file(text) => Self::Puzzle,
            false => Self::Plan,
        }
    }

    /// The command that opens one, and the name of its file where it has none.
    fn parts(self) -> (&'static str, &'static str) {
        match self {
            Self::Puzzle => ("load", "mine.toml"),
            Self::Lesson => ("lesson", "mine.md"),
            Self::Plan => ("check", "plan.txt"),
        }
    }
}

/// Whether text in the command box is a document, whose lines are not commands.
pub(super) fn is_pasted(text: &str) -> bool {
    let names_no_command = |first| matches!(command::parse(first), Ok(None));
    text.trim().contains('\n')
        && (syntax::split(text).next().is_some_and(names_no_command)
            || Document::of(text) == Document::Lesson)
}

fn is_toml(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}

/// A name that can stand between quotes in a command.
fn typeable(name: &str) -> String {
    name.replace(|c: char| QUOTES.contains(&c) || c.is_control() || c == '\\', "_")
}

/// Each file's name and bytes.
pub(super) fn received(files: &Files) -> impl ExactSizeIterator<Item = (String, Vec<u8>)> {
    files.iter().map(|(name, content)| (typeable(name), files::decode(content)))
}

impl Engine {
    pub(super) fn open_files(&mut self, files: &Files) {
        let mut files = received(files);
        if files.len() != 1 {
            let folder = self.files.hold("class", files);
            return self.run(&format!("check {folder}/"));
        }
        let Some((name, bytes)) = files.next() else { return };
        let text = if bytes.len() <= MOST_INSPECTED { decode(&bytes) } else { String::new() };
        if session::is_saved_script(&text) {
            self.files.keep(&name, &bytes);
            return self.run(&format!("run {}", as_typed(&name)));
        }
        if self.open_homework(&name, &text) {
            return;
        }
        self.open_document(
            if is_toml(&name) { Document::Puzzle } else { Document::of(&text) },
            &name,
            bytes,
        );
    }

    pub(super) fn open_pasted(&mut self, text: &str) {
        let document = Document::of(text);
        if !self.open_homework("answers.txt", text) {
            self.open_document(document, &self.new_name(document, text), text.into());
        }
    }

    pub(super) fn open_edited(&mut self, document: Document, text: &str) {
        let name = self.file_in_use(document).unwrap_or_else(|| self.new_name(document, text));
        self.open_document(document, &name, text.into());
    }

    /// A name for a text that has none, which no other kept text has.
    fn new_name(&self, document: Document, text: &str) -> String {
        let usual = document.parts().1;
        let mut names = std::iter::once(usual.into())
            .chain((2..).map(|n| usual.replace('.', &format!("{n}."))));
        let is_free = |name: &String| {
            matches!(document, Document::Plan) || self.text_of(name).is_none_or(|kept| kept == text)
        };
        names.find(is_free).expect("the numbers go on")
    }

    /// Students' work is not kept once the tab has closed.
    fn open_document(&mut self, document: Document, name: &str, bytes: Vec<u8>) {
        match document {
            Document::Plan => self.files.memory.insert(name, bytes),
            _ => self.files.keep(name, &bytes),
        }
        self.run(&format!("{} {}", document.parts().0, as_typed(name)));
    }

    fn text_of(&self, name: &str) -> Option<String> {
        self.files.memory.get(name).map(|bytes| decode(&bytes))
    }

    fn puzzle_files(&self) -> impl Iterator<Item = String> + use<> {
        let names = self.files.list("".as_ref()).unwrap_or_default().into_iter();
        names.map(|name| name.display().to_string()).filter(|name| is_toml(name))
    }

    /// The puzzle files that a lesson's file names.
    pub(super) fn named_in(&self, lesson: &str) -> Vec<String> {
        let text = self.text_of(lesson).unwrap_or_default();
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        let is_named = |name: &String| {
            text.match_indices(name).any(|(at, _)| !text[..at].ends_with(is_in_name))
        };
        self.puzzle_files().filter(is_named).collect()
    }

    /// The file that the present puzzle or lesson came from.
    pub(super) fn file_in_use(&self, document: Document) -> Option<String> {
        match (document, self.lesson.name()) {
            (Document::Lesson, Some(LessonName::File(path))) => Some(path.clone()),
            (Document::Puzzle, _) => self.puzzle_files().find(|path| {
                let text = self.text_of(path);
                let loaded =
                    text.and_then(|text| Source::File { path: path.clone(), text }.load().ok());
                loaded.is_some_and(|(_, origin)| origin == self.session.workspace().origin())
            }),
            _ => None,
        }
    }

    /// The user's own file, with its comments, or else the built-in one to start from.
    pub(super) fn draft(&self, document: Document) -> Event {
        let (lang, own) = (self.session.lang(), self.file_in_use(document));
        let (title, text) = match (document, self.lesson.name()) {
            (Document::Puzzle, _) => {
                (t!("page-file-puzzle"), self.session.model().file().map(|file| file.to_string()))
            }
            (Document::Lesson, Some(LessonName::Number(number))) => {
                (t!("page-file-lesson"), Some(COURSE[number - 1].copy(lang)))
            }
            (Document::Lesson, _) => (t!("page-file-lesson"), Some(COURSE[0].copy(lang))),
            (Document::Plan, _) => (t!("page-file-plan"), self.text_of(document.parts().1)),
        };
        Event::Draft {
            document,
            title: title.say(lang),
            text: own.as_ref().and_then(|name| self.text_of(name)).or(text).unwrap_or_default(),
            name: own.unwrap_or_else(|| document.parts().1.into()),
        }
    }
}

/// What is wrong with a document, without touching the session.
pub(super) fn review(document: Document, text: &str, beside: &Memory, lang: Lang) -> Event {
    let name = document.parts().1;
    let verdict: Result<Text, Failure> = match document {
        Document::Plan => Ok(t!("page-plan-example")),
        Document::Puzzle => {
            let source = Source::File { path: name.into(), text: text.into() };
            source.load().map(|(model, _)| model.story())
        }
        Document::Lesson => {
            let files = Memory::default();
            for other in beside.list("".as_ref()).unwrap_or_default() {
                beside.get(&other).into_iter().for_each(|bytes| files.insert(&other, bytes));
            }
            files.insert(name, text);
            Opened::open(&LessonName::File(name.into()), &(Rc::new(files) as Rc<dyn Store>))
                .and_then(|opened| lesson::audit(&opened, lang, 0, &|_| true))
                .map(|audit| t!("page-lesson-holds", steps = audit.lesson.spans.len()))
        }
    };
    match verdict {
        Ok(summary) => Event::Review { faults: Vec::new(), summary: summary.say(lang) },
        Err(failure) => {
            let fault =
                Fault { line: failure.line, message: super::words::plain(&failure.message, lang) };
            Event::Review { faults: vec![fault], summary: String::new() }
        }
    }
}
