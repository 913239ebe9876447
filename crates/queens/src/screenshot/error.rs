//! Why a picture was not read.

use crate::Square;

/// What was seen in a picture, in place of a puzzle.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and its fields mean")]
pub enum ScreenshotError {
    #[error("the picture cannot be decoded: {0}")]
    Damaged(String),
    #[error("the picture has {width}×{height} pixels, and the limit is 50 million")]
    TooLarge { width: usize, height: usize },
    #[error("no grid of squares was found in this picture of {width}×{height} pixels")]
    NoGrid { width: usize, height: usize },
    #[error("the picture shows {0} grids: crop it to one")]
    SeveralGrids(usize),
    #[error(
        "the picture shows a grid of {rows} rows and {columns} columns, but a map is square, with 4 \
         to 64 rows: is part of the board cut off or covered?"
    )]
    NotSquare { rows: usize, columns: usize },
    #[error(
        "the picture shows a grid of {0}×{0} that does not end on every side: is the board cut off?"
    )]
    CutOff(usize),
    #[error(
        "the picture shows a grid of {size}×{size}, but the square at {square} is not of one colour: \
         is it covered or striped?"
    )]
    Patterned { size: usize, square: Square },
    #[error(
        "the picture shows a grid of {size}×{size}, which needs {size} colours, but it has {colours}"
    )]
    Colours { size: usize, colours: usize },
    #[error(
        "the picture shows a grid of {size}×{size}, but the colours at {first} and at {second} are \
         too alike to tell whether they are one region"
    )]
    AlikeColours { size: usize, first: Square, second: Square },
    #[error(
        "the picture shows a grid of {size}×{size}, but the mark at {square} is not clearly a crown \
         or a cross"
    )]
    UnknownMark { size: usize, square: Square },
}
