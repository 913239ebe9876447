//! Plain arguments as the library takes them: numbers, names, squares, texts and iterables.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use queens::Square;
use queens::text::{Base, parse_square};

use crate::exceptions::{exception, type_error, value_error};

/// Any Python value.
pub type Object<'py> = Bound<'py, PyAny>;

/// Loops that hold the interpreter look for Ctrl-C after this many items: a few milliseconds' worth.
const ITEMS_BETWEEN_SIGNALS: usize = 1 << 14;

/// A method, a kernel or another choice, by its name.
pub fn named<T: FromStr<Err: Display>>(name: &str) -> PyResult<T> {
    name.parse().map_err(value_error)
}

/// An integer, or `None` if it is negative or too large for `T`.
fn fitting<T: TryFrom<u64>>(value: &Object, name: &str) -> PyResult<Option<T>> {
    match value.extract::<u64>() {
        Ok(number) => Ok(T::try_from(number).ok()),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            Err(type_error(&format!("{name} must be an integer"), value))
        }
        Err(error) => Err(error),
    }
}

/// A whole number. One that does not fit is a `ValueError`, like any other that is out of range.
pub fn whole<T: TryFrom<u64>>(value: &Object, name: &str) -> PyResult<T> {
    if let Some(number) = fitting(value, name)? {
        return Ok(number);
    }
    out_of_range(value, name)
}

/// A whole number of up to 128 bits, as counts and positions are.
pub fn wide(value: &Object, name: &str) -> PyResult<u128> {
    match fitting(value, name)? {
        Some(number) => Ok(number),
        None => value.extract().or_else(|_| out_of_range(value, name)),
    }
}

fn out_of_range<T>(value: &Object, name: &str) -> PyResult<T> {
    let cause = if value.lt(0)? { "cannot be negative" } else { "is too large" };
    Err(value_error(format_args!("{name} {cause}: {}", value.str()?)))
}

pub fn optional<T: TryFrom<u64>>(value: Option<&Object>, name: &str) -> PyResult<Option<T>> {
    value.map(|value| whole(value, name)).transpose()
}

pub fn duration(seconds: Option<f64>, name: &str) -> PyResult<Option<Duration>> {
    if seconds.is_some_and(|seconds| seconds.is_nan() || seconds <= 0.0) {
        return Err(value_error(format_args!("{name} must be a number above 0")));
    }
    Ok(seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
}

/// A number of bytes, or a size such as "8G".
pub fn memory_bytes(value: &Object) -> PyResult<u64> {
    match value.cast::<PyString>() {
        Ok(text) => queens::parse_memory(text.to_str()?).map_err(exception),
        Err(_) => whole(value, "memory"),
    }
}

/// The number that a text gives to its first row and column.
pub fn base(value: &Object, name: &str) -> PyResult<Base> {
    named(&whole::<u64>(value, name)?.to_string())
}

pub fn is_text(value: &Object) -> bool {
    value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>()
}

/// The bytes of a `str` or `bytes`.
pub fn text_bytes<'a>(text: &'a Object) -> PyResult<&'a [u8]> {
    match (text.cast::<PyString>(), text.cast::<PyBytes>()) {
        (Ok(text), _) => Ok(text.to_str()?.as_bytes()),
        (_, Ok(bytes)) => Ok(bytes.as_bytes()),
        _ => Err(type_error("the text must be str or bytes", text)),
    }
}

/// The open board of this size.
pub fn open_board(size: &Object) -> PyResult<queens::Board> {
    let Some(number) = fitting(size, "the size")? else {
        let (size, limit) = (size.str()?, queens::Board::MAX_SIZE);
        let range = format!("a board takes a size from 1 to {limit}");
        return Err(value_error(format_args!("size {size} is out of range: {range}")));
    };
    queens::Board::new(number).map_err(exception)
}

/// A `(row, column)` pair from 0, or a chess square.
pub fn square(value: &Object, size: usize) -> PyResult<Square> {
    const EXPECTED: &str = "a square is a (row, column) pair or a chess square such as 'b4'";
    if let Ok(text) = value.cast::<PyString>() {
        // The command's `ROW,COLUMN` counts from 1, so it is neither taken nor offered here.
        let text = text.to_str()?;
        if text.starts_with(char::is_alphabetic) && parse_square(text, usize::MAX).is_ok() {
            return parse_square(text, size).map_err(exception);
        }
        return Err(value_error(format_args!("{EXPECTED}, not {text:?}")));
    }
    let items = value.try_iter().map_err(|_| type_error(EXPECTED, value))?;
    match &items.take(3).collect::<PyResult<Vec<_>>>()?[..] {
        [row, column] => Ok(Square::new(whole(row, "a row")?, whole(column, "a column")?)),
        _ => Err(value_error(format_args!("{EXPECTED}, not {}", value.repr()?))),
    }
}

/// The column of a queen in each row.
pub fn columns<T: TryFrom<u64>>(values: &Object) -> PyResult<Vec<T>> {
    let mut columns = Vec::new();
    for_each(values, |value| {
        if columns.len() == queens::Board::MAX_SIZE {
            return Err(value_error(format_args!("a board has at most {} rows", columns.len())));
        }
        columns.push(whole(value, "a column")?);
        Ok(())
    })?;
    Ok(columns)
}

/// Visits the items of an iterable, which may be endless, until Ctrl-C.
pub fn for_each(items: &Object, mut visit: impl FnMut(&Object) -> PyResult<()>) -> PyResult<()> {
    for (index, item) in items.try_iter()?.enumerate() {
        heed_signals(items.py(), index)?;
        visit(&item?)?;
    }
    Ok(())
}

pub fn heed_signals(py: Python, index: usize) -> PyResult<()> {
    if (index + 1).is_multiple_of(ITEMS_BETWEEN_SIGNALS) { py.check_signals() } else { Ok(()) }
}
