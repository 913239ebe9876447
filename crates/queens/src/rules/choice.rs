//! The rules by name.

use std::fmt;
use std::str::FromStr;

use super::rule::{CLASSIC, Rule};
use super::{knight, regions, torus};
use crate::Error;

/// What queens may not do. Every rule has one queen in each row and each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// No two share a diagonal.
    #[default]
    Classic,
    /// No two share a diagonal, which wraps round the edges.
    Torus,
    /// No two share a diagonal or stand a knight's move apart: superqueens.
    Knight,
    /// No two touch at a corner or share a region of a [`Map`](super::Map).
    Regions,
}

impl Rules {
    /// Every rule.
    pub const ALL: &'static [Self] = &[Self::Classic, Self::Torus, Self::Knight, Self::Regions];

    pub(super) fn rule(self) -> &'static Rule {
        self.entry().1
    }

    /// The error for a setting or a job that this rule does not have.
    pub(super) fn refuse(self, what: &str, reason: &str) -> Error {
        Error::Setting(format!("{what} does not apply to the {self} rule: {reason}"))
    }

    fn entry(self) -> (&'static str, &'static Rule) {
        match self {
            Self::Classic => ("classic", &CLASSIC),
            Self::Torus => ("torus", &torus::TORUS),
            Self::Knight => ("knight", &knight::KNIGHT),
            Self::Regions => ("regions", &regions::REGIONS),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.entry().0)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::error::by_name("rule", name, Self::ALL)
    }
}
