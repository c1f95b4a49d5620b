//! Tests of notebooks.
