//! The settings that apply to a whole picture.

use std::fmt;
use std::str::FromStr;

use crate::Error;

#[derive(Clone, Debug)]
pub(super) struct PictureSettings {
    pub title: Option<String>,
    pub columns: Option<usize>,
    pub coordinates: Coordinates,
    pub width: Option<u32>,
}

impl PictureSettings {
    pub const DEFAULT: Self =
        Self { title: None, columns: None, coordinates: Coordinates::Numbers, width: None };
}

/// How rows and columns are labelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coordinates {
    /// From 1 at the top left, as in every message.
    #[default]
    Numbers,
    /// Letters and ranks, with a1 at the bottom left. A board of over 26 columns gets numbers.
    Chess,
    /// No labels.
    None,
}

impl Coordinates {
    /// Every kind of coordinates.
    pub const ALL: &'static [Self] = &[Self::Numbers, Self::Chess, Self::None];
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Numbers => "numbers",
            Self::Chess => "chess",
            Self::None => "none",
        })
    }
}

impl FromStr for Coordinates {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::error::by_name("coordinates", name, Self::ALL)
    }
}
