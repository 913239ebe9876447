//! The page that plays a search.

use pyo3::prelude::*;
use queens::picture::{Trace, TraceMethod, Tracer};

use crate::arguments::{Object, named, optional};
use crate::board::board_argument;
use crate::exceptions::exception;

/// The page, its steps, the solutions among them, and whether the search goes on past them.
#[pyfunction]
pub fn trace(
    board: &Object,
    method: &str,
    seed: Option<&Object>,
    steps: Option<&Object>,
    title: Option<&str>,
) -> PyResult<(String, usize, usize, bool)> {
    let (py, board) = (board.py(), board_argument(board)?);
    let tracer = Tracer::new().method(named::<TraceMethod>(method)?);
    let tracer = optional(seed, "seed")?.into_iter().fold(tracer, Tracer::seed);
    let tracer = optional(steps, "steps")?.into_iter().fold(tracer, Tracer::steps);
    py.detach(|| {
        let trace = title.into_iter().fold(tracer.trace(&board).map_err(exception)?, Trace::title);
        Ok((trace.to_html(), trace.steps(), trace.solutions(), trace.is_cut()))
    })
}
