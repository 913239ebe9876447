//! A small puzzle as a word for each row.

use crate::Square;
use crate::bits::{low, members};
use crate::rules::Puzzle;

/// A row's squares fit a wide lane.
pub(super) const MAX_SIZE: usize = u32::BITS as usize;

/// For each row, the columns where its queen may stand. A queen that is placed is its row's only one.
#[derive(Clone, Copy)]
pub(super) struct Free {
    rows: [u32; MAX_SIZE],
    size: usize,
}

impl Free {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let mut free = Self { rows: [low(size) as u32; MAX_SIZE], size };
        puzzle.blocked().for_each(|square| free.rows[square.row] &= !(1 << square.column));
        puzzle.queens().fold(free, |free, queen| free.after(puzzle, queen))
    }

    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.size]
    }

    pub fn squares(&self, row: usize) -> impl Iterator<Item = Square> + use<> {
        members(self.rows[row].into()).map(move |column| Square::new(row, column))
    }

    /// What a queen leaves. If its square is not free, its row is left empty.
    pub fn after(mut self, puzzle: &Puzzle, queen: Square) -> Self {
        for row in 0..self.size {
            for square in self.squares(row).filter(|&square| puzzle.clash(queen, square).is_some())
            {
                self.rows[row] &= !(1 << square.column);
            }
        }
        self
    }

    /// The squares that are free in both.
    pub fn and(mut self, other: &Self) -> Self {
        self.rows.iter_mut().zip(other.rows).for_each(|(row, other)| *row &= other);
        self
    }

    /// Pieces that share out the solutions, by placing queens from the top: `enough` of them, unless
    /// that would leave fewer than `rows_left` rows.
    pub fn split(self, puzzle: &Puzzle, enough: usize, rows_left: usize) -> Vec<Self> {
        let mut pieces = vec![self];
        for row in 0..self.size.saturating_sub(rows_left) {
            if pieces.len() >= enough {
                break;
            }
            let placed = |free: Self| free.squares(row).map(move |queen| free.after(puzzle, queen));
            pieces = pieces.into_iter().flat_map(placed).collect();
        }
        pieces
    }
}
