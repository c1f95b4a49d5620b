//! The lattice, the state graph and what else is taken away, from a puzzle, a walk and a search.
//!
//! ```
//! use rivercross::puzzle::{Solver, builtin};
//! use rivercross::report::figure::Figure;
//! use rivercross::teach::pictures::{self, Emphasis};
//! use rivercross::Lang;
//!
//! let puzzle = builtin::merchants(3, 3, 2);
//! let solver = Solver::new(&puzzle);
//! let plan = solver.solve(&|_| true)?.plan.as_ref();
//! let lattice = Figure::from(pictures::lattice(&puzzle, plan)?);
//! assert!(lattice.svg(Lang::En)?.contains("10 allowed"));
//!
//! let graph = pictures::graph(&solver, Emphasis::BestPlans, &|_| true)?;
//! assert_eq!(graph.network().reachable(), 16);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod emphasis;
mod graph;
mod lattice;
mod network;
pub mod replay;
pub mod variables;

pub use emphasis::Emphasis;
pub use graph::{graph, graph_report};
pub use lattice::{lattice, lattice_report};
pub use network::{MOST_EDGES, MOST_STATES, allow_network, network};
