//! The ways to number the units of a count, by the names that journals know them under.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Method, Textbook};

/// How a count is cut into units. All the shards of a count must have the same numbering.
///
/// Once released, a numbering never changes. A better one is added beside it under a new name.
///
/// ```
/// use queens::{Board, Counter, Numbering};
///
/// let counter = Counter::new().numbering("halves-1".parse::<Numbering>()?);
/// assert_eq!(counter.count(&Board::new(8)?)?.solutions, 92);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Numbering {
    /// `halves-1`: counting by halves, on any board.
    Halves1,
    /// `halves-2`: counting by halves, on open boards. It is the faster on large ones.
    Halves2,
    /// `cover-1`: the cover search.
    Cover1,
    /// `openings-1`: shared by all the textbook methods.
    Openings1,
}

impl Numbering {
    /// Every numbering.
    pub const ALL: &'static [Self] = &[Self::Halves1, Self::Halves2, Self::Cover1, Self::Openings1];

    /// The fastest method that counts these units.
    pub(crate) fn method(self) -> Method {
        match self {
            Self::Halves1 | Self::Halves2 => Method::Halves,
            Self::Cover1 => Method::Cover,
            Self::Openings1 => Textbook::Bitmask.into(),
        }
    }

    /// Whether this method can count these units.
    pub(crate) fn suits(self, method: Method) -> bool {
        match method {
            Method::Auto => true,
            Method::Textbook(_) => self == Self::Openings1,
            _ => method == self.method(),
        }
    }

    /// Completes "a count by".
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Halves1 | Self::Halves2 => "the halves method",
            Self::Cover1 => "the cover method",
            Self::Openings1 => "a textbook method",
        }
    }
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Halves1 => "halves-1",
            Self::Halves2 => "halves-2",
            Self::Cover1 => "cover-1",
            Self::Openings1 => "openings-1",
        })
    }
}

impl FromStr for Numbering {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::error::by_name("numbering", name, Self::ALL)
    }
}
