//! Listings as Python values: an iterator, the bytes of an array, or LeetCode's lists of rows.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList, PyString};
use queens::Lister;

use crate::arguments::{Object, heed_signals, open_board};
use crate::board::board_argument;
use crate::exceptions::exception;
use crate::long_call;
use crate::settings::SearchSettings;
use crate::solutions::Solutions;

/// Up to this size a signed byte holds any column, and the sum or difference of any two.
const LARGEST_IN_BYTES: usize = 64;

#[pyfunction]
pub fn solutions(
    board: &Object,
    settings: &SearchSettings,
    unique: bool,
    limit: Option<&Object>,
) -> PyResult<Solutions> {
    let (py, board, lister) = (board.py(), board_argument(board)?, settings.lister(unique, limit)?);
    py.detach(|| Solutions::start(lister, board.into_owned())).map_err(exception)
}

/// All the solutions' columns end to end, the size, and the bytes in a column.
#[pyfunction]
pub fn packed_columns<'py>(
    board: &Object<'py>,
    settings: &SearchSettings,
    unique: bool,
    limit: Option<&Object>,
    progress: Option<&Object>,
) -> PyResult<(Bound<'py, PyByteArray>, usize, usize)> {
    let (py, board, lister) = (board.py(), board_argument(board)?, settings.lister(unique, limit)?);
    let (bytes, width) = match board.size() {
        ..=LARGEST_IN_BYTES => (gather(py, lister, &board, progress, |c| [c as u8])?, 1),
        _ => (gather(py, lister, &board, progress, u32::to_ne_bytes)?, 4),
    };
    let array = PyByteArray::new_with(py, bytes.len(), |array| {
        array.copy_from_slice(&bytes);
        Ok(())
    })?;
    Ok((array, board.size(), width))
}

/// Each solution of an open board as a list of rows. The boards share their `n` strings.
#[pyfunction]
pub fn leetcode_grids<'py>(
    size: &Object<'py>,
    settings: &SearchSettings,
) -> PyResult<Bound<'py, PyList>> {
    let (py, board) = (size.py(), open_board(size)?);
    let columns = gather(py, settings.lister(false, None)?, &board, None, |c| [c as u8])?;
    let size = board.size();
    let row = |at| PyString::new(py, &[".".repeat(at), ".".repeat(size - 1 - at)].join("Q"));
    let (rows, grids) = ((0..size).map(row).collect::<Vec<_>>(), PyList::empty(py));
    for (index, solution) in columns.chunks_exact(size).enumerate() {
        heed_signals(py, index)?;
        grids.append(PyList::new(py, solution.iter().map(|&at| &rows[usize::from(at)]))?)?;
    }
    Ok(grids)
}

/// Lists into one buffer. Running out of memory is an exception, not the end of the interpreter.
fn gather<const WIDTH: usize>(
    py: Python,
    lister: Lister,
    board: &queens::Board,
    progress: Option<&Object>,
    encode: impl Fn(u32) -> [u8; WIDTH] + Sync,
) -> PyResult<Vec<u8>> {
    let gathered = long_call::run(py, progress, |control| {
        let (mut all, mut fits) = (Vec::new(), true);
        let listed = lister.control(control.clone()).for_each(board, |columns| {
            fits = fits && all.try_reserve(columns.len()).is_ok();
            match fits {
                true => all.extend(columns.iter().map(|&column| encode(column))),
                false => control.cancel(),
            }
        });
        if fits { listed.map(|_| Some(all.into_flattened())) } else { Ok(None) }
    })?;
    gathered.ok_or_else(|| PyMemoryError::new_err("the solutions do not fit in memory"))
}
