//! The settings of a search, and the calls that list and solve.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList, PyString};
use queens::{Counter, Kernel, Lister, Method, Solver};

use crate::convert::{Object, duration, exception, heed_signals, named, optional};
use crate::solution::Solution;
use crate::solutions::Solutions;
use crate::{board, watch};

/// Up to this size a signed byte holds any column, and the sum or difference of any two.
const LARGEST_IN_BYTES: usize = 64;

/// The settings that counts and listings share.
#[pyclass(module = "n_queens._native", frozen)]
pub struct Engine {
    threads: Option<usize>,
    method: Method,
    kernel: Kernel,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(threads: Option<&Object>, method: &str, kernel: &str) -> PyResult<Self> {
        let threads = optional(threads, "threads")?;
        Ok(Self { threads, method: named(method)?, kernel: named(kernel)? })
    }

    fn solutions(
        &self,
        board: &Object,
        unique: bool,
        limit: Option<&Object>,
    ) -> PyResult<Solutions> {
        let (py, board, lister) = (board.py(), board::of(board)?, self.lister(unique, limit)?);
        py.detach(|| Solutions::start(lister, &board)).map_err(exception)
    }

    /// All the solutions' columns end to end, the size, and the bytes in a column.
    fn columns<'py>(
        &self,
        board: &Object<'py>,
        unique: bool,
        limit: Option<&Object>,
        progress: Option<&Object>,
    ) -> PyResult<(Bound<'py, PyByteArray>, usize, usize)> {
        let (py, board, lister) = (board.py(), board::of(board)?, self.lister(unique, limit)?);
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
    fn grids<'py>(&self, size: &Object<'py>) -> PyResult<Bound<'py, PyList>> {
        let (py, board) = (size.py(), crate::convert::open_board(size)?);
        let columns = gather(py, self.lister(false, None)?, &board, None, |c| [c as u8])?;
        let size = board.size();
        let row = |at| PyString::new(py, &[".".repeat(at), ".".repeat(size - 1 - at)].join("Q"));
        let (rows, grids) = ((0..size).map(row).collect::<Vec<_>>(), PyList::empty(py));
        for (index, solution) in columns.chunks_exact(size).enumerate() {
            heed_signals(py, index)?;
            grids.append(PyList::new(py, solution.iter().map(|&at| &rows[usize::from(at)]))?)?;
        }
        Ok(grids)
    }
}

impl Engine {
    pub fn counter(&self, unique: bool, memory: Option<&Object>) -> PyResult<Counter> {
        let counter = Counter::new().method(self.method).kernel(self.kernel).unique(unique);
        let counter = self.threads.into_iter().fold(counter, Counter::threads);
        Ok(optional(memory, "memory")?.into_iter().fold(counter, Counter::memory))
    }

    fn lister(&self, unique: bool, limit: Option<&Object>) -> PyResult<Lister> {
        let lister = Lister::new().method(self.method).kernel(self.kernel).unique(unique);
        let lister = self.threads.into_iter().fold(lister, Lister::threads);
        Ok(optional(limit, "limit")?.into_iter().fold(lister, Lister::limit))
    }
}

/// Lists into one buffer. Running out of memory is an exception, not the end of the interpreter.
fn gather<const WIDTH: usize>(
    py: Python,
    lister: Lister,
    board: &queens::Board,
    progress: Option<&Object>,
    encode: impl Fn(u32) -> [u8; WIDTH] + Sync,
) -> PyResult<Vec<u8>> {
    let gathered = watch::run(py, progress, |control| {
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

#[pyfunction]
pub fn solve(
    board: &Object,
    seed: Option<&Object>,
    timeout: Option<f64>,
    progress: Option<&Object>,
) -> PyResult<Option<Solution>> {
    let (py, board) = (board.py(), board::of(board)?);
    let solver = optional(seed, "seed")?.into_iter().fold(Solver::new(), Solver::seed);
    let solver = duration(timeout, "timeout")?.into_iter().fold(solver, Solver::timeout);
    Ok(watch::run(py, progress, |control| solver.control(control).solve(&board))?.map(Solution))
}

/// The names of the kernels that this CPU has, the widest first.
#[pyfunction]
pub fn kernels() -> Vec<String> {
    Kernel::available().iter().map(Kernel::to_string).collect()
}
