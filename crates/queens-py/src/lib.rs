//! The module `n_queens._native`: the library's values and calls, for Python.
//!
//! `Board`, `Map`, `HeatMap`, `Solution` and `Solutions` are public as they stand, and their doc
//! comments are their docstrings. The rest is wrapped by `python/n_queens`, which holds the
//! signatures and docstrings.
//!
//! The files stand in three groups. None imports from a later group, and no imports form a circle.

// What every call needs.
mod arguments;
mod display;
mod exceptions;
mod long_call;

// The values.
mod board;
mod heat_map;
mod listing;
mod map;
mod packed;
mod placement;
mod puzzle;
mod regions;
mod settings;
mod solution;
mod solutions;

// The calls.
mod check;
mod count;
mod draw;
mod estimate;
mod generate;
mod hint;
mod judge;
mod list;
mod merge;
mod rank;
mod sample;
mod solve;
mod stats;
mod trace;
mod write;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        board::Board,
        check::Reporter,
        count::{count, count_many, count_shard, count_symmetric, shard_board},
        draw::{png, scene, svg},
        estimate::estimate,
        exceptions::MissingShardsError,
        generate::generate,
        heat_map::{HeatMap, heatmap},
        hint::{hints, screenshot},
        judge::{test_all, test_function, test_program},
        list::{leetcode_grids, packed_columns, solutions},
        map::Map,
        merge::survey,
        placement::Written,
        rank::ranks,
        sample::{packed_sample, sample},
        settings::{SearchSettings, kernels},
        solution::Solution,
        solutions::Solutions,
        solve::solve,
        stats::stats,
        trace::trace,
        write::{write_cnf, write_solutions},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
