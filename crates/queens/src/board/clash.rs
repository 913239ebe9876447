//! Why two queens cannot both stand. It is public as part of `rules`.

use std::fmt;

/// The rule that two queens break.
///
/// It is displayed as the end of a sentence that begins "the queens at A and at B".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clash {
    /// They share a row.
    Row,
    /// They share a column.
    Column,
    /// They share a diagonal.
    Diagonal,
    /// They share a diagonal of the torus, which passes over an edge between them.
    WrappedDiagonal,
    /// They are a knight's move apart.
    Knight,
    /// Their squares touch at a corner.
    Corner,
    /// They share a region of the map.
    Region,
}

impl Clash {
    /// A name for programs, such as `row` or `wrapped-diagonal`.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Row => ("row", "share a row"),
            Self::Column => ("column", "share a column"),
            Self::Diagonal => ("diagonal", "share a diagonal"),
            Self::WrappedDiagonal => {
                ("wrapped-diagonal", "share a diagonal that wraps round the edge")
            }
            Self::Knight => ("knight", "are a knight's move apart"),
            Self::Corner => ("corner", "touch at a corner"),
            Self::Region => ("region", "share a region"),
        }
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().1)
    }
}
