//! The class `Solution`: a sequence of columns that stays in four bytes a queen.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyOverflowError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PySlice, PyTuple};
use queens::picture::Picture;
use queens::text::Base;

use crate::arguments::{self, Object};
use crate::display::{LARGEST_GRID, abridged, pair};
use crate::exceptions::value_error;

/// Rows of text grow with the square of the size: this many take 100 MB.
const MOST_ROWS_AS_TEXT: usize = 10_000;

/// A solution: a sequence of the queens' columns from the top row down, counted from 0.
///
/// Solutions are ordered as they are listed. Making one of columns that are not a solution raises
/// ValueError with the reason.
///
/// >>> solution = Solution([1, 3, 0, 2])
/// >>> solution[0], tuple(solution)
/// (1, (1, 3, 0, 2))
#[pyclass(module = "n_queens", frozen, sequence, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub struct Solution(pub queens::Solution);

#[pymethods]
impl Solution {
    #[new]
    fn new(columns: &Object) -> PyResult<Self> {
        let (py, columns) = (columns.py(), arguments::columns::<u32>(columns)?);
        let solution = py.detach(|| queens::Solution::try_from(columns));
        solution.map(Self).map_err(|fault| value_error(fault.describe(Base::Zero)))
    }

    /// The number of rows, of columns and of queens.
    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    /// The queens as (row, column) pairs, from the top row down.
    #[getter]
    fn queens<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.queens().map(pair))
    }

    /// The rows as text, with Q for a queen and . for an empty square, up to size 10,000.
    fn rows(&self) -> PyResult<Vec<String>> {
        if self.size() > MOST_ROWS_AS_TEXT {
            let size = self.size();
            let limit = format!("rows of text take a size from 1 to {MOST_ROWS_AS_TEXT}");
            return Err(value_error(format_args!("size {size} is out of range: {limit}")));
        }
        Ok(self.0.rows())
    }

    /// The row of the queen in this column.
    #[pyo3(signature = (value, start = 0, stop = isize::MAX, /))]
    fn index(&self, value: &Object, start: isize, stop: isize) -> PyResult<usize> {
        let rows = PySlice::new(value.py(), start, stop, 1).indices(self.size() as isize)?;
        let row =
            self.row_of(value).filter(|&row| (rows.start..rows.stop).contains(&(row as isize)));
        row.ok_or_else(|| value_error("no queen stands in that column"))
    }

    /// The number of queens in this column: 1 if it is on the board.
    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Object) -> usize {
        self.row_of(value).into_iter().len()
    }

    fn __contains__(&self, value: &Object) -> bool {
        self.row_of(value).is_some()
    }

    fn __len__(&self) -> usize {
        self.size()
    }

    fn __getitem__<'py>(&self, index: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, columns) = (index.py(), self.0.columns());
        if let Ok(slice) = index.cast::<PySlice>() {
            let rows = slice.indices(columns.len() as isize)?;
            let column = |step| columns[(rows.start + step as isize * rows.step) as usize];
            return Ok(PyTuple::new(py, (0..rows.slicelength).map(column))?.into_any());
        }
        let row = match index.extract::<isize>() {
            Ok(row @ ..0) => columns.len().checked_add_signed(row),
            Ok(row) => Some(row as usize),
            Err(error) if error.is_instance_of::<PyOverflowError>(py) => None,
            Err(error) => return Err(error),
        };
        let column = row.and_then(|row| columns.get(row));
        column.ok_or_else(|| PyIndexError::new_err("row out of range"))?.into_bound_py_any(py)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyTuple::new(py, self.0.columns())?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("Solution({})", abridged(self.0.columns().iter()))
    }

    fn __str__(&self) -> String {
        if self.size() > LARGEST_GRID { self.__repr__() } else { self.0.rows().join("\n") }
    }

    fn _repr_svg_(&self) -> String {
        Picture::from(&self.0).to_svg()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (self.0.columns(),)).into_pyobject(py)
    }
}

impl Solution {
    fn row_of(&self, column: &Object) -> Option<usize> {
        let wanted: u32 = column.extract().ok()?;
        self.0.columns().iter().position(|&column| column == wanted)
    }
}
