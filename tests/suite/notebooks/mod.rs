//! The notebooks' library, the committed notebooks, and running notebooks in the terminal.

mod checkers;
mod committed;
mod drawing;
#[cfg(feature = "evcxr")]
mod embedded;
mod terminal;
