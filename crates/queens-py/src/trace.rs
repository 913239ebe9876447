//! The page that plays a search.

use pyo3::prelude::*;
use queens::picture::Trace;

use crate::arguments::{Object, named, optional};
use crate::board::board_argument;
use crate::exceptions::exception;

/// The page, the number of its steps, and whether the search goes on past them.
#[pyfunction]
pub fn trace(
    board: &Object,
    method: &str,
    steps: Option<&Object>,
    title: Option<&str>,
) -> PyResult<(String, usize, bool)> {
    let (py, board, method) = (board.py(), board_argument(board)?, named(method)?);
    let steps = optional(steps, "steps")?.unwrap_or(Trace::DEFAULT_STEPS);
    py.detach(|| {
        let trace = Trace::with_steps(&board, method, steps).map_err(exception)?;
        let trace = title.into_iter().fold(trace, Trace::title);
        Ok((trace.to_html(), trace.steps(), trace.is_cut()))
    })
}
