//! What is left of a board of any size: the rows and columns without a queen, and the squares on
//! them that are still free. It takes six bits for each row of the board, and never lists squares.

use std::rc::Rc;

use crate::bits::members;
use crate::{Board, Square};

/// A board on which more queens can be placed and taken back.
#[derive(Clone)]
pub(crate) struct Rest<'a> {
    board: &'a Board,
    /// For each direction of [`Square::lines`], a bit for each line that holds a queen.
    taken: [Vec<u64>; 4],
}

/// The square at place `at` of a row (axis 0) or of a column (axis 1).
pub(crate) fn square_on(axis: usize, line: usize, at: usize) -> Square {
    if axis == 0 { Square::new(line, at) } else { Square::new(at, line) }
}

impl<'a> Rest<'a> {
    /// The board with its given queens placed. They must have no [`Board::conflict`].
    pub fn new(board: &'a Board) -> Self {
        let taken = [1, 1, 2, 2].map(|lines| vec![0; (lines * board.size()).div_ceil(64)]);
        let mut rest = Self { board, taken };
        board.queens().for_each(|queen| rest.toggle(queen));
        rest
    }

    pub fn board(&self) -> &'a Board {
        self.board
    }

    pub fn size(&self) -> usize {
        self.board.size()
    }

    /// Places a queen on a free square, or takes back one that was placed.
    #[inline]
    pub fn toggle(&mut self, square: Square) {
        let lines = square.lines(self.size());
        for (taken, line) in self.taken.iter_mut().zip(lines) {
            taken[line / 64] ^= 1 << (line % 64);
        }
    }

    #[inline]
    pub fn is_taken(&self, direction: usize, line: usize) -> bool {
        self.taken[direction][line / 64] >> (line % 64) & 1 == 1
    }

    /// Whether a queen may go on this square, whose row and column must both be open.
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        let [_, _, sum, difference] = square.lines(self.size());
        !(self.is_taken(2, sum) | self.is_taken(3, difference)) && !self.board.is_blocked(square)
    }

    /// The rows (axis 0) or the columns (axis 1) without a queen, in order.
    pub fn open(&self, axis: usize) -> impl Iterator<Item = usize> {
        let words = self.taken[axis].iter().enumerate();
        let lines = words.flat_map(|(word, taken)| members(!taken).map(move |bit| 64 * word + bit));
        lines.take_while(|&line| line < self.size())
    }

    /// The free squares in reading order. It looks at every square of the open rows and columns.
    pub fn free_squares(&self) -> impl Iterator<Item = Square> {
        let columns: Rc<[usize]> = self.open(1).collect();
        let row = move |row| {
            let columns = Rc::clone(&columns);
            (0..columns.len()).map(move |index| Square::new(row, columns[index]))
        };
        self.open(0).flat_map(row).filter(|&square| self.is_free(square))
    }
}

/// The column of the given queen in each row, and 0 for the other rows.
pub(crate) fn given_columns(board: &Board) -> Vec<u32> {
    let mut columns = vec![0; board.size()];
    board.queens().for_each(|queen| columns[queen.row] = queen.column as u32);
    columns
}
