//! An answer, right or wrong, as a `Placement`. `n_queens._answers` has already brought the shapes
//! that Python programs have down to a few.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use queens::check::{Placement, Total};
use queens::text::{Base, InputFormat, ReadError, Reader};

use crate::arguments::{self, Object, named, text_bytes};
use crate::board::Board;
use crate::exceptions::{exception, value_error};
use crate::solution::Solution;

/// Pairs or a matrix, written out for the reader. Unlike a user's text, it always counts from 0.
#[pyclass(module = "n_queens._native", frozen)]
pub struct Written {
    text: String,
    format: InputFormat,
}

#[pymethods]
impl Written {
    #[new]
    fn new(text: String, format: &str) -> PyResult<Self> {
        Ok(Self { text, format: named(format)? })
    }
}

pub fn is_text(answer: &Object) -> bool {
    answer.is_instance_of::<PyString>() || answer.is_instance_of::<PyBytes>()
}

/// A `Solution`, a `Board`, a text of one board, a `Written` or a sequence of columns.
pub fn placement(answer: &Object, puzzle: Option<&queens::Board>) -> PyResult<Placement> {
    let read = |reader: Reader, text: &[u8]| {
        let (placement, _) = read_one(answer.py(), &reader, text, puzzle)?;
        placement.ok_or_else(not_one_board)
    };
    if let Ok(solution) = answer.cast::<Solution>() {
        Ok(solution.get().0.clone().into())
    } else if let Ok(board) = answer.cast::<Board>() {
        Placement::from_squares(board.get().0.size(), board.get().0.queens()).map_err(exception)
    } else if let Ok(written) = answer.cast::<Written>() {
        let Written { text, format } = written.get();
        read(Reader::new().format(*format).base(Base::Zero), text.as_bytes())
    } else if is_text(answer) {
        read(Reader::new(), text_bytes(answer)?)
    } else {
        Placement::from_columns(arguments::columns(answer)?).map_err(exception)
    }
}

/// The board of a text, unless it has only a count; and its totals.
pub fn read_one(
    py: Python,
    reader: &Reader,
    text: &[u8],
    puzzle: Option<&queens::Board>,
) -> PyResult<(Option<Placement>, Vec<Total>)> {
    let read = || {
        let mut answers = reader.answers(text, puzzle)?;
        let boards = answers.by_ref().take(2).collect::<Result<Vec<_>, _>>()?;
        Ok::<_, ReadError>((boards, answers.totals().to_vec()))
    };
    let (mut boards, totals) = py.detach(read).map_err(value_error)?;
    if boards.len() > 1 || boards.is_empty() && totals.is_empty() {
        return Err(not_one_board());
    }
    Ok((boards.pop(), totals))
}

fn not_one_board() -> PyErr {
    value_error("the text must hold one board: check_all takes any number")
}
