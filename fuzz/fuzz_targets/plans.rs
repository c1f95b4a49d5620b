//! Students' plans and tables of states.

#![no_main]

use rivercross::puzzle::{Solver, builtin};
use rivercross::teach::check;

thread_local! {
    static SOLVERS: [Solver; 3] = ["merchants", "wolf-goat-cabbage", "bridge"]
        .map(|name| Solver::new(&builtin::named(name).expect("a built-in puzzle")));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    SOLVERS.with(|solvers| {
        for solver in solvers {
            let _ = check::plan(solver, text, &|_| true);
            let _ = check::states(solver, text, &|_| true);
        }
    });
});
