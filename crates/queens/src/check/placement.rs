//! Queens on a board, whether or not they make a solution.

use crate::{Board, Error, Solution, Square};

/// Any number of queens on a board of some size: an answer that is yet to be checked.
#[derive(Clone, Debug)]
pub struct Placement {
    size: usize,
    /// The columns of the first queens, for as long as they come one to a row from the top. Most
    /// answers are all here, at four bytes a queen.
    columns: Vec<u32>,
    /// The row and the column of each later queen.
    others: Vec<[u32; 2]>,
    /// The squares that were blocked in the same text.
    blocked: Option<Board>,
    line: Option<usize>,
    /// How many more rows than columns the text drew.
    pub(super) spare_rows: usize,
}

impl Placement {
    /// A queen in each row, in these columns, counted from 0. There are as many columns as rows.
    pub fn from_columns(columns: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let columns: Vec<usize> = columns.into_iter().collect();
        Self::from_squares(columns.len(), columns.into_iter().enumerate())
    }

    /// Queens on these squares, in any order. Fails if the size or a square is out of range.
    pub fn from_squares(
        size: usize,
        squares: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        Board::new(size)?;
        let mut placement = Self::new(size, Vec::new(), None);
        for square in squares.into_iter().map(Into::into) {
            if square.row.max(square.column) >= size {
                return Err(Error::OffBoard { square, size });
            }
            placement.add(square);
        }
        Ok(placement)
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The line where the board starts, counted from 1, if it was read from text.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The queens, in the order in which they were given.
    pub fn queens(&self) -> impl DoubleEndedIterator<Item = Square> + Clone + '_ {
        let first = self.columns.iter().enumerate().map(|(row, &column)| (row, column as usize));
        let later = self.others.iter().map(|&[row, column]| (row as usize, column as usize));
        first.chain(later).map(Square::from)
    }

    /// How many pairs of queens share a row, a column or a diagonal, whatever stands between them.
    /// Textbooks call this h. Three queens on one line are three pairs.
    pub fn attacking_pairs(&self) -> u64 {
        let along = |direction: usize| {
            equal_pairs(self.queens().map(|queen| queen.lines(self.size)[direction] as u32))
        };
        // Two queens on one square share all four lines, and are one pair.
        let doubled = if self.others.is_empty() { 0 } else { equal_pairs(self.queens()) };
        (0..4).map(along).sum::<u64>() - 3 * doubled
    }

    /// Tells how many queens stand on a square.
    pub(super) fn index(&self) -> impl Fn(Square) -> usize {
        let mut others = self.others.clone();
        others.sort_unstable();
        move |Square { row, column }| {
            let place = [row as u32, column as u32];
            let from_there = &others[others.partition_point(|&other| other < place)..];
            usize::from(self.columns.get(row) == Some(&place[1]))
                + from_there.partition_point(|&other| other == place)
        }
    }

    /// A board without queens, read from this line. The reader vouches for the size.
    pub(crate) fn empty(size: usize, line: usize) -> Self {
        // Small boards come by the million, so their room is taken at once.
        Self::new(size, Vec::with_capacity(size.min(32)), Some(line))
    }

    /// The reader vouches that the columns are on the board.
    pub(crate) fn of_columns(columns: Vec<u32>, line: usize) -> Self {
        Self::new(columns.len(), columns, Some(line))
    }

    /// A grid with more rows than its size. Its queens are not kept, as they fit no board.
    pub(crate) fn overlong(size: usize, rows: usize, line: usize) -> Self {
        Self { spare_rows: rows - size, ..Self::empty(size, line) }
    }

    /// The caller vouches that the square is on the board.
    pub(crate) fn add(&mut self, Square { row, column }: Square) {
        if self.others.is_empty() && row == self.columns.len() {
            self.columns.push(column as u32);
        } else {
            self.others.push([row as u32, column as u32]);
        }
    }

    pub(crate) fn block(&mut self, square: Square) -> Result<(), Error> {
        let board = match &mut self.blocked {
            Some(board) => board,
            none => none.insert(Board::new(self.size)?),
        };
        board.block(square).map(drop)
    }

    pub(crate) fn blocked(&self) -> Option<&Board> {
        self.blocked.as_ref()
    }

    /// The columns of the first queens, which are all of them if there is one to each row in order.
    pub(super) fn into_columns(self) -> Vec<u32> {
        self.columns
    }

    pub(crate) fn len(&self) -> usize {
        self.columns.len() + self.others.len()
    }

    pub(super) fn new(size: usize, columns: Vec<u32>, line: Option<usize>) -> Self {
        Self { size, columns, others: Vec::new(), blocked: None, line, spare_rows: 0 }
    }
}

/// How many pairs of the keys are equal.
pub(super) fn equal_pairs<K: Ord>(keys: impl Iterator<Item = K>) -> u64 {
    let mut keys: Vec<K> = keys.collect();
    keys.sort_unstable();
    keys.chunk_by(K::eq).map(|run| run.len() as u64 * (run.len() as u64 - 1) / 2).sum()
}

impl From<Solution> for Placement {
    fn from(solution: Solution) -> Self {
        Self::new(solution.size(), solution.into_columns(), None)
    }
}

/// The puzzle with these queens given. Fails if the board is too large to have given queens.
impl TryFrom<Placement> for Board {
    type Error = Error;

    fn try_from(mut placement: Placement) -> Result<Self, Error> {
        let mut board = placement.blocked.take().map_or_else(|| Self::new(placement.size), Ok)?;
        for queen in placement.queens() {
            board.add_queen(queen)?;
        }
        Ok(board)
    }
}
