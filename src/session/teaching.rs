//! A teacher's side of `homework`: sheets to print, and the marks of a class.

use super::Session;
use crate::command::{Teaching, inputs};
use crate::homework::class::{self, Class};
use crate::homework::screens::{self, QuizNews};
use crate::homework::{Homework, StudentId};
use crate::report::export::page;
use crate::report::export::spreadsheet::Spreadsheet;
use crate::report::{Failure, FailureKind, t};
use std::path::Path;
use std::rc::Rc;

fn require_ending(path: &str, ending: &str) -> Result<(), Failure> {
    match path.to_lowercase().ends_with(ending) {
        true => Ok(()),
        false => Err(Failure::syntax(t!("homework-ending", path = path, ending = ending))),
    }
}

impl Session {
    pub(super) fn print_sheets(
        &self,
        teaching: &Teaching,
        has_key: bool,
    ) -> Result<QuizNews, Failure> {
        let homework = Homework::open(&teaching.file, &*self.store)?;
        let typed = teaching.subjects.iter().map(|id| Ok((StudentId::new(id)?, String::new())));
        let mut students: Vec<_> = typed.collect::<Result<_, Failure>>()?;
        if let Some(roster) = &teaching.roster {
            students.extend(
                class::roster(roster, &*self.store)?.into_iter().map(|it| (it.id, it.name)),
            );
        }
        if students.is_empty() {
            return Err(Failure::syntax(t!("homework-no-students")));
        }
        let Some(path) = &teaching.output else {
            return Ok(QuizNews::Sheets(Rc::new(homework), students, has_key));
        };
        require_ending(path, ".html")?;
        let sheets = students
            .iter()
            .map(|(id, name)| screens::sheet(&homework, id, name, has_key, self.lang));
        let mut bytes = Vec::new();
        page::write_sheets(&mut bytes, &(&homework.title).into(), sheets, self.lang)
            .expect("writing to memory succeeds");
        self.store.save(path, &bytes, teaching.overwrite)?;
        Ok(QuizNews::Printed { path: path.clone(), students: students.len() })
    }

    pub(super) fn mark_class(&self, teaching: &Teaching) -> Result<QuizNews, Failure> {
        let Teaching { file, subjects, roster, output, feedback, overwrite } = teaching;
        let store = &*self.store;
        let kind = output.as_deref().map(Spreadsheet::named).transpose()?;
        feedback.as_deref().map(|path| require_ending(path, ".zip")).transpose()?;
        let written: Vec<String> = output.iter().chain(feedback).cloned().collect();
        if let Some(path) =
            written.iter().find(|path| !overwrite && store.kind(path.as_ref()).is_some())
        {
            return Err(FailureKind::File.because(t!(
                "file-unwritable",
                path = path,
                cause = t!("io-exists")
            )));
        } else if subjects.is_empty() {
            return Err(Failure::syntax(t!("homework-no-work")));
        }
        let homework = Homework::open(file, store)?;
        let students = roster.as_deref().map(|path| class::roster(path, store)).transpose()?;

        // The teacher's own files may lie among the students'.
        let own = written.iter().chain([file]).chain(roster);
        let own: Vec<_> = own.map(|path| store.canonical(path.as_ref())).collect();
        let mut submissions = Vec::new();
        for subject in subjects.iter().map(Path::new) {
            if store.kind(subject).is_none() {
                // Reading it reports that it is missing.
                store.bytes(subject)?;
            }
            for path in inputs::files_under(subject, store)? {
                if path == subject || !own.contains(&store.canonical(&path)) {
                    class::collect(
                        &path.display().to_string(),
                        &store.bytes(&path),
                        &mut submissions,
                    )?;
                }
            }
        }
        let class = Class::mark(homework, submissions, students, &*self.cancel)?;
        if let Some((path, kind)) = output.as_ref().zip(kind) {
            store.save(path, &kind.bytes(path, &class.sheets(), self.lang)?, *overwrite)?;
        }
        if let Some(path) = feedback {
            store.save(
                path,
                &class.feedback(self.lang).expect("writing to memory succeeds"),
                *overwrite,
            )?;
        }
        Ok(QuizNews::Marked(Rc::new(class), written))
    }
}
