//! A finished board.

use crate::Square;

/// A solution: one queen in each row, none attacking another.
///
/// Solutions are ordered as they are listed: by the queens' columns from the top row down.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    columns: Vec<u32>,
}

impl Solution {
    /// The caller vouches that the columns are a solution.
    pub(crate) fn new(columns: Vec<u32>) -> Self {
        Self { columns }
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> usize {
        self.columns.len()
    }

    /// The column of the queen in each row, counted from 0.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// Gives up the columns without copying them.
    pub fn into_columns(self) -> Vec<u32> {
        self.columns
    }

    /// The queens' squares, from the top row down.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        self.columns.iter().enumerate().map(|(row, &column)| Square::new(row, column as usize))
    }

    /// The rows as text, with `Q` for a queen and `.` for an empty square.
    pub fn rows(&self) -> Vec<String> {
        let row = |queen: Square| {
            let mut row = ".".repeat(self.size());
            row.replace_range(queen.column..=queen.column, "Q");
            row
        };
        self.queens().map(row).collect()
    }

    /// The reflection in the main diagonal.
    pub(crate) fn transposed(&self) -> Self {
        let mut rows = vec![0; self.size()];
        transpose(&self.columns, &mut rows);
        Self::new(rows)
    }
}

/// Writes the row of the queen in each column, given the column of the queen in each row.
#[inline]
pub(crate) fn transpose(columns: &[u32], rows: &mut [u32]) {
    for (row, &column) in (0..).zip(columns) {
        rows[column as usize] = row;
    }
}
