//! Listings as Python values: an iterator, the bytes of an array, or LeetCode's lists of rows.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::arguments::{Object, heed_signals, open_board};
use crate::exceptions::exception;
use crate::listing::Listing;
use crate::packed::{Packed, PackedFields};
use crate::puzzle::puzzle_argument;
use crate::settings::SearchSettings;
use crate::solutions::Solutions;

#[pyfunction]
pub fn solutions(
    board: &Object,
    rules: Option<&str>,
    settings: &SearchSettings,
    unique: bool,
    skip: &Object,
    limit: Option<&Object>,
    progress: Option<&Object>,
) -> PyResult<Solutions> {
    let puzzle = puzzle_argument(board, rules)?;
    let listing = Listing::new(puzzle, settings, unique, skip, limit, progress)?;
    board.py().detach(|| Solutions::new(listing)).map_err(exception)
}

#[pyfunction]
pub fn packed_columns<'py>(
    board: &Object<'py>,
    rules: Option<&str>,
    settings: &SearchSettings,
    unique: bool,
    skip: &Object,
    limit: Option<&Object>,
    progress: Option<&Object>,
) -> PyResult<PackedFields<'py>> {
    let (py, puzzle) = (board.py(), puzzle_argument(board, rules)?);
    let listing = Listing::new(puzzle, settings, unique, skip, limit, progress)?;
    let packed = Packed::gather(py, listing.puzzle.size(), progress, |control, packed| {
        listing.visit(control, |columns| packed.push(columns))
    })?;
    packed.into_fields(py)
}

/// Each solution of an open board as a list of rows. The boards share their `n` strings.
#[pyfunction]
pub fn leetcode_grids<'py>(
    size: &Object<'py>,
    settings: &SearchSettings,
) -> PyResult<Bound<'py, PyList>> {
    let (py, board) = (size.py(), open_board(size)?);
    let size = board.size();
    let packed = Packed::gather(py, size, None, |control, packed| {
        settings.lister(false).control(control).for_each(&board, |columns| packed.push(columns))
    })?;
    let row = |at| PyString::new(py, &[".".repeat(at), ".".repeat(size - 1 - at)].join("Q"));
    let (rows, grids) = ((0..size).map(row).collect::<Vec<_>>(), PyList::empty(py));
    for (index, solution) in packed.bytes.chunks_exact(size).enumerate() {
        heed_signals(py, index)?;
        grids.append(PyList::new(py, solution.iter().map(|&at| &rows[usize::from(at)]))?)?;
    }
    Ok(grids)
}
