//! The module `n_queens._native`: the library's values and calls, for Python.
//!
//! `Board`, `Solution` and `Solutions` are public as they stand, and their doc comments are their
//! docstrings. The rest is wrapped by `python/n_queens`, which holds the signatures and docstrings.

mod answer;
mod board;
mod convert;
mod engine;
mod job;
mod solution;
mod solutions;
mod watch;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::answer::{Census, check, draw};
    #[pymodule_export]
    use crate::board::Board;
    #[pymodule_export]
    use crate::engine::{Engine, kernels, solve};
    #[pymodule_export]
    use crate::job::{MissingShardsError, count, count_shard, estimate, merge, shard_board};
    #[pymodule_export]
    use crate::solution::Solution;
    #[pymodule_export]
    use crate::solutions::Solutions;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
