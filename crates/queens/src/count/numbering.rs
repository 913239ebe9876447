//! The ways to number the units of a count, by the names that journals know them under.

use crate::{Method, Textbook};

/// Once released, a numbering never changes. A better one is added beside it under a new name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbering {
    Halves,
    Cover,
    /// Shared by all the textbook methods.
    Openings,
}

impl Numbering {
    pub fn name(self) -> &'static str {
        match self {
            Self::Halves => "halves-1",
            Self::Cover => "cover-1",
            Self::Openings => "openings-1",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Halves, Self::Cover, Self::Openings].into_iter().find(|known| known.name() == name)
    }

    /// The fastest method that counts these units.
    pub fn method(self) -> Method {
        match self {
            Self::Halves => Method::Halves,
            Self::Cover => Method::Cover,
            Self::Openings => Textbook::Bitmask.into(),
        }
    }

    /// Completes "a count by".
    pub fn description(self) -> &'static str {
        match self {
            Self::Halves => "the halves method",
            Self::Cover => "the cover method",
            Self::Openings => "a textbook method",
        }
    }
}
