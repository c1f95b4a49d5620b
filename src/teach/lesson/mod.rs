//! Lessons: Markdown passages, each with something to try or to answer.
