//! Whether rows and columns are numbered from 0 or from 1 when they are put into words.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// The number that text gives to the first row or column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Base {
    /// Count from 0.
    Zero,
    /// Count from 1.
    #[default]
    One,
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as usize).fmt(f)
    }
}

impl FromStr for Base {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::error::by_name("base", name, &[Self::Zero, Self::One])
    }
}
