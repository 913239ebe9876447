//! An answer, right or wrong, in the shapes that Python programs have it, as a `Placement`.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString, PyTuple};
use queens::check::Placement;
use queens::text::Reader;

use crate::arguments::{self, Object, text_bytes};
use crate::board::Board;
use crate::exceptions::{exception, value_error};
use crate::solution::Solution;

/// A `Solution`, a `Board`, a text, rows of text, or a sequence of columns.
pub fn placement(answer: &Object, puzzle: Option<&queens::Board>) -> PyResult<Placement> {
    if let Ok(solution) = answer.cast::<Solution>() {
        Ok(solution.get().0.clone().into())
    } else if let Ok(board) = answer.cast::<Board>() {
        Placement::from_squares(board.get().0.size(), board.get().0.queens()).map_err(exception)
    } else if let Some(text) = as_text(answer)? {
        read_one(&text, puzzle)
    } else {
        Placement::from_columns(arguments::columns(answer)?).map_err(exception)
    }
}

/// The answer as one `str` or `bytes`, if it is a text or rows of text as LeetCode has them.
pub fn as_text<'py>(answer: &Object<'py>) -> PyResult<Option<Object<'py>>> {
    if answer.is_instance_of::<PyString>() || answer.is_instance_of::<PyBytes>() {
        return Ok(Some(answer.clone()));
    }
    let is_rows = (answer.is_instance_of::<PyList>() || answer.is_instance_of::<PyTuple>())
        && answer.get_item(0).is_ok_and(|row| row.is_instance_of::<PyString>());
    is_rows.then(|| PyString::new(answer.py(), "\n").call_method1("join", (answer,))).transpose()
}

fn read_one(text: &Object, puzzle: Option<&queens::Board>) -> PyResult<Placement> {
    let bytes = text_bytes(text)?;
    let read = || Reader::new().answers(bytes, puzzle)?.take(2).collect::<Result<Vec<_>, _>>();
    match <[_; 1]>::try_from(text.py().detach(read).map_err(value_error)?) {
        Ok([placement]) => Ok(placement),
        Err(_) => Err(value_error("the text must hold one board: check_all takes any number")),
    }
}
