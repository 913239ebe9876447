//! Shapes that are too narrow to have room for their queens' diagonals.
//!
//! The *spread* of m lines is m² times their variance. As (x + y)² + (x − y)² = 2x² + 2y², the spreads
//! of a colour's rows and columns add up to the mean of those of its rising and falling diagonals.
//! Diagonals of one colour lie at least two apart, which gives that sum a minimum.

use super::super::geometry::LineSet;
use crate::bits::members;

pub(super) fn spread(lines: LineSet) -> u32 {
    let lines = members(lines.into()).map(|line| line as u32);
    let (count, sum, squares) = lines.fold((0, 0, 0), |it, x| (it.0 + 1, it.1 + x, it.2 + x * x));
    count * squares - sum * sum
}

/// The least that the rows and the columns of so many queens on one colour have together.
pub(super) fn least_spread(queens: usize) -> u32 {
    let square = (queens * queens) as u32;
    square * square.saturating_sub(1) / 3
}
