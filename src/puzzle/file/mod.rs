//! Puzzle files: reading and writing the TOML form of a [`Spec`](super::Spec).
