//! Pictures of boards, and a page that plays the search.
//!
//! A [`Picture`] shows one board and a [`Gallery`] many, as SVG or, with the `png` feature, as PNG.
//! They use no font, style sheet or `id`, so they look the same everywhere, and any number of them
//! can stand inline in one page. A [`Trace`] is an HTML page that plays a textbook search.
//!
//! ```
//! use queens::Board;
//! use queens::picture::Picture;
//!
//! let mut puzzle = Board::new(4)?;
//! puzzle.add_queen((0, 1))?.block((1, 0))?;
//! let picture = Picture::with_queens(&puzzle, [(1, 3), (2, 0), (3, 2)])?;
//! assert!(picture.title("Four queens").to_svg().starts_with("<svg"));
//! # Ok::<(), queens::Error>(())
//! ```

mod contents;
mod gallery;
mod glyphs;
mod legend;
mod lettering;
mod markup;
mod panel;
mod pieces;
#[cfg(feature = "png")]
mod png;
mod scatter;
mod sheet;
mod trace;

pub use gallery::{Coordinates, Gallery};
pub use lettering::can_letter;
pub use trace::Trace;

use self::contents::Contents;
use crate::{Board, Error, Solution, Square};

/// A picture of one board: its queens, its blocked squares, and a line for each attack.
///
/// A board of more than 40 rows is a scatter of dots. However large the board, the picture stays
/// under a megabyte or so: it shows an even sample of at most 5,000 queens and the first 500
/// attacks, and its caption then says so.
///
/// For other coordinates or another width, make it a [`Gallery`] of one.
#[derive(Clone, Debug)]
pub struct Picture {
    contents: Contents,
    title: Option<String>,
}

impl Picture {
    /// A board by itself. Its queens are drawn as given ones, unless it has as many as it has rows,
    /// or more: it is then an answer rather than a puzzle, and they are drawn as placed.
    pub fn new(board: &Board) -> Self {
        let is_puzzle = board.queens().len() < board.size();
        let queens = board.queens().map(|square| contents::Queen { square, given: is_puzzle });
        Self { contents: Contents::of_board(board, &queens.collect::<Vec<_>>()), title: None }
    }

    /// A puzzle with queens placed on it, such as those of [`Solution::queens`]. They need not be a
    /// solution, and may include the given ones. Fails if one is off the board.
    pub fn with_queens(
        puzzle: &Board,
        placed: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        let size = puzzle.size();
        let mut queens: Vec<_> =
            puzzle.queens().map(|square| contents::Queen { square, given: true }).collect();
        for square in placed.into_iter().map(Into::into) {
            if square.row >= size || square.column >= size {
                return Err(Error::OffBoard { square, size });
            }
            queens.push(contents::Queen { square, given: false });
        }
        // The sort is stable, so a given queen outlasts a placed one on its square.
        queens.sort_by_key(|queen| queen.square);
        queens.dedup_by_key(|queen| queen.square);
        Ok(Self { contents: Contents::of_board(puzzle, &queens), title: None })
    }

    /// Sets the title, which stands above the board if [`can_letter`] allows.
    #[must_use]
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// The picture as an SVG document, which can also stand inline in HTML.
    pub fn to_svg(&self) -> String {
        Gallery::from(self.clone()).to_svg()
    }

    /// The picture as a PNG file, at twice the size of the SVG.
    #[cfg(feature = "png")]
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        Gallery::from(self.clone()).to_png()
    }
}

impl From<&Board> for Picture {
    fn from(board: &Board) -> Self {
        Self::new(board)
    }
}

impl From<&Solution> for Picture {
    fn from(solution: &Solution) -> Self {
        Self { contents: Contents::of_solution(solution), title: None }
    }
}
