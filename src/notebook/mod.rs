//! What the evcxr notebooks call: results that display themselves, and checkers for exercises.
//!
//! A student's code keeps to plain tuples, so [`Show`] and [`Check`] take those.
//!
//! ```
//! use rivercross::Lang;
//! use rivercross::notebook::Check;
//!
//! let verdict = Check::new(Lang::En).layer(1, &[(3, 2, 0), (3, 1, 0)]);
//! assert!(!verdict.is_right());
//! assert!(verdict.to_string().contains("(2,2,0) is missing"));
//! ```

mod check;
mod display;
mod rows;
mod show;
mod tuples;

pub use check::Check;
pub use display::{FAILED_LABEL, Shown};
pub use rows::{Entry, Row};
pub use show::Show;
pub use tuples::{Pair, Triple};
