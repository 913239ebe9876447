//! The class `HeatMap`, and the call that makes one.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyImportError, PyIndexError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyTuple};
use queens::ask::{self, Question};
use queens::picture::Picture;
use queens::text::{HeatMapFormat, write_heat_map};

use crate::arguments::{self, Object};
use crate::display::{LARGEST_GRID, pair};
use crate::exceptions::{exception, value_error};
use crate::long_call;
use crate::puzzle::{board_or_map, puzzle_argument};
use crate::settings::SearchSettings;

/// For each square, the number of solutions with a queen on it. heatmap() makes one.
///
/// It is indexed by a square, prints as a table, shows itself in a notebook, and is an array to
/// NumPy and Matplotlib. draw() makes its picture, and HeatMap(rows, board) restores a saved one.
///
/// >>> heat = heatmap(8)
/// >>> heat[0, 3], heat["a1"], heat.solutions
/// (18, 4, 92)
#[pyclass(module = "n_queens", frozen, eq)]
pub struct HeatMap {
    numbers: ask::HeatMap,
    /// The `Board` or `Map` and the rules, which the picture shows.
    board: Py<PyAny>,
    rules: Option<String>,
}

impl PartialEq for HeatMap {
    fn eq(&self, other: &Self) -> bool {
        self.numbers == other.numbers
    }
}

#[pymethods]
impl HeatMap {
    #[new]
    #[pyo3(signature = (rows, board = None, rules = None))]
    fn new(rows: &Object, board: Option<&Object>, rules: Option<String>) -> PyResult<Self> {
        let mut table = Vec::new();
        for row in rows.try_iter()?.take(ask::HeatMap::MAX_SIZE + 1) {
            let values = row?.try_iter()?.take(ask::HeatMap::MAX_SIZE + 1);
            let row = values.map(|value| arguments::wide(&value?, "a number of solutions"));
            table.push(row.collect::<PyResult<_>>()?);
        }
        let numbers = ask::HeatMap::from_rows(table).map_err(exception)?;
        let open = numbers.size().into_bound_py_any(rows.py())?;
        let board = board.unwrap_or(&open);
        let (size, expected) = (numbers.size(), puzzle_argument(board, rules.as_deref())?.size());
        if size != expected {
            return Err(value_error(format_args!("the heat map has size {size}, not {expected}")));
        }
        Ok(Self { numbers, board: board_or_map(board)?, rules })
    }

    /// The number of rows, and of columns.
    #[getter]
    fn size(&self) -> usize {
        self.numbers.size()
    }

    /// The number of solutions, to which each row and each column adds up.
    #[getter]
    fn solutions(&self) -> u128 {
        self.numbers.solutions()
    }

    /// The squares that every solution uses, as (row, column) pairs. Without a solution, none.
    #[getter]
    fn always<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.numbers.always().map(pair).collect::<Vec<_>>())
    }

    /// The squares that no solution uses, as (row, column) pairs.
    #[getter]
    fn never<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.numbers.never().map(pair).collect::<Vec<_>>())
    }

    /// The numbers as a list for each row, from the top down.
    fn rows(&self) -> Vec<Vec<u128>> {
        self.numbers.rows().collect()
    }

    /// The numbers as a square NumPy array of int64.
    fn to_array<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let numpy = py.import("numpy").map_err(|cause| {
            let error = PyImportError::new_err("to_array needs NumPy: pip install numpy");
            error.set_cause(py, Some(cause));
            error
        })?;
        let size = self.size();
        let bytes = PyByteArray::new_with(py, size * size * size_of::<i64>(), |bytes| {
            for (cell, value) in
                bytes.as_chunks_mut().0.iter_mut().zip(self.numbers.rows().flatten())
            {
                *cell = i64::try_from(value)?.to_ne_bytes();
            }
            Ok(())
        })?;
        numpy.call_method1("frombuffer", (bytes, "i8"))?.call_method1("reshape", (size, size))
    }

    /// The numbers as CSV, without a header.
    fn to_csv(&self) -> PyResult<String> {
        self.text(HeatMapFormat::Csv)
    }

    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Object<'py>>,
        copy: Option<bool>,
    ) -> PyResult<Object<'py>> {
        if copy == Some(false) {
            return Err(value_error("a heat map cannot be an array without a copy"));
        }
        let array = self.to_array(py)?;
        dtype.map_or_else(|| Ok(array.clone()), |dtype| array.call_method1("astype", (dtype,)))
    }

    fn __getitem__(&self, square: &Object) -> PyResult<u128> {
        let (square, size) = (arguments::square(square, self.size())?, self.size());
        if square.row.max(square.column) >= size {
            let (row, column) = pair(square);
            return Err(PyIndexError::new_err(format!("({row}, {column}) is off the board")));
        }
        Ok(self.numbers.get(square))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(self.rows().into_pyobject(py)?.try_iter()?.into_any())
    }

    fn __repr__(&self) -> String {
        format!("<HeatMap: size {}, solutions {}>", self.size(), self.solutions())
    }

    fn __str__(&self) -> PyResult<String> {
        if self.size() > LARGEST_GRID {
            return Ok(self.__repr__());
        }
        Ok(self.text(HeatMapFormat::Table)?.trim_end().into())
    }

    fn _repr_svg_(&self, py: Python) -> PyResult<String> {
        let picture = self.picture(py, None, None)?;
        Ok(py.detach(|| picture.to_svg()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (self.rows(), &self.board, &self.rules)).into_pyobject(py)
    }
}

impl HeatMap {
    /// The picture on its own puzzle, unless another board or other rules are named.
    pub fn picture(
        &self,
        py: Python,
        board: Option<&Object>,
        rules: Option<&str>,
    ) -> PyResult<Picture> {
        let puzzle =
            puzzle_argument(board.unwrap_or(self.board.bind(py)), rules.or(self.rules.as_deref()))?;
        Picture::of_heat_map(&self.numbers, &puzzle).map_err(exception)
    }

    fn text(&self, format: HeatMapFormat) -> PyResult<String> {
        let mut text = Vec::new();
        write_heat_map(&self.numbers, format, &mut text)?;
        String::from_utf8(text).map_err(value_error)
    }
}

#[pyfunction]
pub fn heatmap(
    board: &Object,
    rules: Option<&str>,
    settings: &SearchSettings,
    progress: Option<&Object>,
) -> PyResult<HeatMap> {
    let (py, puzzle) = (board.py(), puzzle_argument(board, rules)?);
    let asker = settings.asker(py, &puzzle, Question::HeatMap)?;
    let numbers = long_call::run(py, progress, |control| asker.control(control).heat_map(&puzzle))?;
    Ok(HeatMap { numbers, board: board_or_map(board)?, rules: rules.map(String::from) })
}
