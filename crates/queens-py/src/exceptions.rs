//! The library's errors as Python's exceptions.
//!
//! Every [`Error`] reaches Python through [`exception`], which is where rows and columns that the
//! library counts from 1 come to be counted from 0.

use std::ffi::CString;
use std::fmt::Display;
use std::io;

use pyo3::exceptions::{
    PyBlockingIOError, PyRuntimeWarning, PyTimeoutError, PyTypeError, PyValueError,
};
use pyo3::prelude::*;
use queens::rules::MapFault;
use queens::{Error, Square, job};

pyo3::create_exception!(
    n_queens,
    MissingShardsError,
    PyValueError,
    "A merge has no total yet: run the shards whose indices are in `missing`, of `shards`, again."
);

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::Io(error) => error.into(),
        Error::Job(fault) => job_exception(&fault),
        Error::TimedOut => PyTimeoutError::new_err(error.to_string()),
        Error::OffBoard { square: Square { row, column }, size, .. } => value_error(format_args!(
            "a square is off the board: counting from 0, that square is ({row}, {column}), \
             but rows and columns end at {}",
            size - 1
        )),
        Error::Map(MapFault::NotSquare { row, squares, rows, .. }) => value_error(format_args!(
            "the map is not square: counting from 0, row {row} has length {squares}, not {rows}"
        )),
        _ => value_error(error),
    }
}

fn job_exception(fault: &job::Fault) -> PyErr {
    let message = fault.to_string();
    match fault {
        job::Fault::Io { cause, .. } => io::Error::new(cause.kind(), message).into(),
        job::Fault::InUse { .. } => PyBlockingIOError::new_err(message),
        job::Fault::Lacking { lacking, shards, .. } => Python::attach(|py| {
            let error = MissingShardsError::new_err(message);
            let value = error.value(py);
            let set = value.setattr("missing", lacking).and(value.setattr("shards", shards));
            set.err().unwrap_or(error)
        }),
        _ => value_error(message),
    }
}

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn type_error(expected: &str, found: &Bound<PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{expected}, not {name}")),
        Err(error) => error,
    }
}

/// A `RuntimeWarning` that points past this package's wrapper, at the line that called it.
pub fn warn(py: Python, cause: impl Display) -> PyResult<()> {
    const STACK_LEVEL: i32 = 2;
    let message = CString::new(cause.to_string()).map_err(value_error)?;
    PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &message, STACK_LEVEL)
}
