//! One puzzle or one map from a string.

use std::str::FromStr;

use super::error::{ReadError, Result};
use super::reader::{Reader, only};
use crate::Board;
use crate::rules::Map;

/// Reads one map in any shape that [`Reader::maps`] knows.
///
/// ```
/// let map: queens::rules::Map = "[[1, 1], [1, 12]]".parse()?;
/// assert_eq!(map.region((1, 1)), Some(1));
/// # Ok::<(), queens::text::ReadError>(())
/// ```
impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        only(Reader::new().maps(text.as_bytes())?.collect::<Result<_>>()?, "maps")
    }
}

/// Reads one puzzle in any shape that a [`Reader`] knows.
///
/// ```
/// let board: queens::Board = "8/8/8/3Q4/1Q6/8/8/8".parse()?;
/// assert_eq!((board.size(), board.queens().len()), (8, 2));
/// # Ok::<(), queens::text::ReadError>(())
/// ```
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new().puzzle(text.as_bytes())
    }
}
