//! One solution for each class under the eight symmetries of the board.

use crate::board::{Board, transpose};

/// Whether no rotation or reflection of this solution of an open board comes before it.
pub(super) fn is_first_of_its_class(columns: &[u32]) -> bool {
    let last = columns.len() as u32 - 1;
    let rows = &mut [0; Board::MAX_SIZE_TO_ENUMERATE][..columns.len()];
    transpose(columns, rows);
    // A solution and its transpose, each as it is, mirrored, upside down, and both.
    [columns, rows].into_iter().all(|image| {
        let (solution, image) = (columns.iter().copied(), image.iter().copied());
        let mirrored = image.clone().map(|column| last - column);
        solution.clone().le(image.clone())
            && solution.clone().le(mirrored.clone())
            && solution.clone().le(image.rev())
            && solution.le(mirrored.rev())
    })
}
