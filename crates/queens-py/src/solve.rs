//! One solution, at any size.

use pyo3::prelude::*;
use queens::Solver;

use crate::arguments::{Object, duration, optional};
use crate::board::board_argument;
use crate::long_call;
use crate::solution::Solution;

#[pyfunction]
pub fn solve(
    board: &Object,
    seed: Option<&Object>,
    timeout: Option<f64>,
    progress: Option<&Object>,
) -> PyResult<Option<Solution>> {
    let (py, board) = (board.py(), board_argument(board)?);
    let solver = optional(seed, "seed")?.into_iter().fold(Solver::new(), Solver::seed);
    let solver = duration(timeout, "timeout")?.into_iter().fold(solver, Solver::timeout);
    Ok(long_call::run(py, progress, |control| solver.control(control).solve(&board))?.map(Solution))
}
