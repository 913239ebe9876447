//! The rest of a board as a covering problem: choose free squares so that each open row and each open
//! column has exactly one, and no diagonal has two. Lines get small numbers here, so it no longer
//! matters how large the board is, or how far apart its open rows lie.

use rustc_hash::FxHashMap;

use super::Rest;
use crate::Square;

/// A free square, as the numbers of its row, its column and its two diagonals.
pub(crate) type FreeSquare = [u16; 4];

/// Rows are numbered first, from the top, then columns, from the left, then diagonals.
#[derive(Clone)]
pub(crate) struct Cover {
    /// The free squares, in reading order.
    pub squares: Vec<FreeSquare>,
    /// The numbers of the rows and of the columns that lack a queen.
    pub open: [Vec<u16>; 2],
    /// For the number of each row and column, where it lies on the board.
    pub places: Vec<u32>,
    /// Every line's number is below this.
    pub lines: usize,
}

impl Cover {
    /// The most open rows, and so the deepest recursion: well within the stack of any thread.
    const MAX_ROWS: usize = 256;
    /// The most free squares: those of 64 whole rows.
    const MAX_SQUARES: usize = 4096;

    /// `None` if too much of the board is left.
    pub fn new(rest: &Rest<'_>) -> Option<Self> {
        if rest.size() - rest.board().queens().len() > Self::MAX_ROWS {
            return None;
        }
        let free: Vec<Square> = rest.free_squares().collect();
        if free.len() > Self::MAX_SQUARES {
            return None;
        }
        let mut numbers = FxHashMap::default();
        let mut number = |direction: usize, line: usize| {
            let next = u16::try_from(numbers.len()).expect("the free squares are few");
            *numbers.entry((direction, line)).or_insert(next)
        };
        let open = [0, 1].map(|axis| rest.open(axis).map(|line| number(axis, line)).collect());
        let numbered = |square: Square| {
            let lines = square.lines(rest.size());
            std::array::from_fn(|direction| number(direction, lines[direction]))
        };
        let squares = free.into_iter().map(numbered).collect();
        let places = rest.open(0).chain(rest.open(1)).map(|line| line as u32).collect();
        Some(Self { squares, open, places, lines: numbers.len() })
    }

    /// What is left once queens stand on these free squares, which must not attack each other.
    pub fn after(&self, queens: &[FreeSquare]) -> Self {
        let mut taken = vec![false; self.lines];
        queens.as_flattened().iter().for_each(|&line| taken[usize::from(line)] = true);
        let is_open = |line: &u16| !taken[usize::from(*line)];
        Self {
            squares: self
                .squares
                .iter()
                .copied()
                .filter(|square| square.iter().all(is_open))
                .collect(),
            open: [0, 1].map(|axis| self.open[axis].iter().copied().filter(is_open).collect()),
            places: self.places.clone(),
            lines: self.lines,
        }
    }

    /// The free squares of one row, from the left.
    pub fn row(&self, row: u16) -> &[FreeSquare] {
        let start = self.squares.partition_point(|square| square[0] < row);
        &self.squares[start..self.squares.partition_point(|square| square[0] <= row)]
    }

    /// Writes queens into the columns of a whole board.
    pub fn write(&self, queens: impl IntoIterator<Item = FreeSquare>, columns: &mut [u32]) {
        for [row, column, ..] in queens {
            columns[self.places[usize::from(row)] as usize] = self.places[usize::from(column)];
        }
    }
}

/// Whether two squares share a line.
pub(crate) fn attack(a: FreeSquare, b: FreeSquare) -> bool {
    (0..4).any(|direction| a[direction] == b[direction])
}
