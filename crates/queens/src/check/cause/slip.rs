//! A search on a grid that makes all the tests, but slips in its loops, its arithmetic or its
//! taking back of queens. What it finds may depend on the order of its steps, so it is run in full.

use super::evidence::{Boards, KeptBoard};
use crate::Square;

/// The slowest of these searches takes some hundredths of a second at this size.
const LARGEST_SEARCHED: usize = 9;

/// What the search does wrong. A loop that starts late is the mirror image of one that stops early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The first column is never tried.
    SkipsColumn,
    /// The first square of the first row is never tried.
    SkipsCorner,
    /// A board counts as full one row too soon.
    SkipsLastRow,
    /// The test of a square leaves out the queen of the first row.
    IgnoresFirstRow,
    /// The test of a square leaves out the queen of the row above.
    IgnoresRowAbove,
    /// The walks along the diagonals stop short of the first row and the first column.
    IgnoresEdges,
    /// These lines of a queen stay marked when it is taken back: a set of the bits of [`lines`].
    KeepsLines(u8),
    /// The squares that a queen attacks in later rows stay marked when it is taken back.
    KeepsSquares,
    /// Taking a queen back frees those squares, whoever else attacks them.
    FreesSquares,
    /// A full board is not counted.
    NoBaseCase,
    /// One diagonal is numbered `abs(row - column)`.
    AbsoluteDifference,
    /// That number is the only test of both diagonals.
    OnlyAbsoluteDifference,
    /// The rows between two queens are taken as the earlier queen's row, plus this.
    DistanceFromTop(usize),
    /// The rows between two queens are taken as this many more than they are.
    DistanceOff(isize),
}

pub const COLUMN: u8 = 1;
pub const FALLING: u8 = 2;
pub const RISING: u8 = 4;

/// The lines that two squares share.
fn lines(a: Square, b: Square) -> u8 {
    COLUMN * u8::from(a.column == b.column)
        + FALLING * u8::from(a.row + b.column == b.row + a.column)
        + RISING * u8::from(a.row + a.column == b.row + b.column)
}

struct Search {
    slip: Slip,
    size: usize,
    queens: Vec<Square>,
    /// For each square, whether it is marked as attacked.
    marks: Vec<bool>,
    /// The columns of each board found, in rising order.
    found: Vec<Vec<usize>>,
    /// The search gives up once it has found more boards than this.
    most: u128,
}

impl Slip {
    /// Whether a search with this slip, from any side of the board, finds these boards and no
    /// others. `None` if that is too costly to tell.
    pub fn finds(self, size: usize, given: &Boards) -> Option<bool> {
        if size > LARGEST_SEARCHED {
            return None;
        }
        let (marks, most) = (vec![false; size * size], given.count);
        let mut search =
            Search { slip: self, size, queens: Vec::new(), marks, found: Vec::new(), most };
        search.place();
        let is_found = |board: KeptBoard| {
            let columns: Vec<usize> = board.queens.iter().map(|queen| queen.column).collect();
            board.queens.iter().enumerate().all(|(row, queen)| queen.row == row)
                && search.found.binary_search(&columns).is_ok()
        };
        let are_found = |side| given.boards.iter().all(|board| is_found(board.image(side)));
        Some(
            search.found.len() as u128 == most && given.most_copies() <= 1 && (0..8).any(are_found),
        )
    }
}

impl Search {
    fn place(&mut self) {
        let (row, slip) = (self.queens.len(), self.slip);
        if row + usize::from(slip == Slip::SkipsLastRow) >= self.size {
            if slip != Slip::NoBaseCase {
                self.found.push(self.queens.iter().map(|queen| queen.column).collect());
            }
            return;
        }
        let starts_late = slip == Slip::SkipsColumn || slip == Slip::SkipsCorner && row == 0;
        for column in usize::from(starts_late)..self.size {
            let square = Square::new(row, column);
            if self.found.len() as u128 > self.most
                || self.marks[row * self.size + column]
                || self.queens.iter().any(|&queen| self.is_attack(queen, square))
            {
                continue;
            }
            match slip {
                Slip::KeepsLines(kept) => self.mark(square, kept, 0, true),
                Slip::KeepsSquares | Slip::FreesSquares => self.mark(square, !0, row + 1, true),
                _ => {}
            }
            self.queens.push(square);
            self.place();
            self.queens.pop();
            if slip == Slip::FreesSquares {
                self.mark(square, !0, row + 1, false);
            }
        }
    }

    /// Sets the marks along these lines of a queen, from a row on.
    fn mark(&mut self, queen: Square, along: u8, first_row: usize, is_attacked: bool) {
        for index in first_row * self.size..self.marks.len() {
            if lines(queen, Square::new(index / self.size, index % self.size)) & along != 0 {
                self.marks[index] = is_attacked;
            }
        }
    }

    /// Whether the search takes a square to be attacked by an earlier queen, apart from any marks.
    fn is_attack(&self, queen: Square, square: Square) -> bool {
        let shared = lines(queen, square);
        let (down, across) = (square.row - queen.row, square.column.abs_diff(queen.column));
        let is_alike = queen.row.abs_diff(queen.column) == square.row.abs_diff(square.column);
        match self.slip {
            Slip::FreesSquares => false,
            Slip::IgnoresFirstRow => shared != 0 && queen.row > 0,
            Slip::IgnoresRowAbove => shared != 0 && down > 1,
            Slip::IgnoresEdges => across == 0 || shared != 0 && queen.row > 0 && queen.column > 0,
            Slip::AbsoluteDifference => shared != 0 || is_alike,
            Slip::OnlyAbsoluteDifference => across == 0 || is_alike,
            Slip::DistanceFromTop(more) => across == 0 || across == queen.row + more,
            Slip::DistanceOff(more) => across == 0 || across == down.wrapping_add_signed(more),
            _ => shared != 0,
        }
    }
}
