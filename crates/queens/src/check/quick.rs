//! The true count of a board, where that is worth waiting for in a check.

use std::collections::HashSet;

use crate::{Board, Counter, Error, Square};

/// The open board of size 20 has this many free squares. It takes some seconds, and each size after
/// it several times as long.
const MOST_FREE_SQUARES: usize = 400;
/// No engine counts with more rows left, and finding the free squares takes the square of this.
const MOST_OPEN_ROWS: usize = 64;

/// What `counter` makes of the board, or `None` if that could take hours.
pub fn count(board: &Board, counter: &Counter) -> Result<Option<u128>, Error> {
    if board.conflict().is_some() {
        return Ok(Some(0));
    }
    let is_quick = board.size() - board.queens().len() <= MOST_OPEN_ROWS
        && free_squares(board) <= MOST_FREE_SQUARES;
    is_quick.then(|| Ok(counter.count(board)?.solutions)).transpose()
}

/// The rows and the columns that have no given queen, in order.
pub fn open_lines(board: &Board) -> [Vec<usize>; 2] {
    let open = |line: fn(Square) -> usize| {
        let given: HashSet<usize> = board.queens().map(line).collect();
        (0..board.size()).filter(|line| !given.contains(line)).collect()
    };
    [open(|queen| queen.row), open(|queen| queen.column)]
}

/// How many squares are neither blocked nor attacked by a given queen.
fn free_squares(board: &Board) -> usize {
    let lines = |square: Square| square.lines(board.size()).into_iter().enumerate();
    let taken: HashSet<(usize, usize)> = board.queens().flat_map(lines).collect();
    let [rows, columns] = open_lines(board);
    let squares =
        rows.iter().flat_map(|&row| columns.iter().map(move |&column| Square::new(row, column)));
    squares
        .filter(|&square| {
            !board.is_blocked(square) && !lines(square).any(|line| taken.contains(&line))
        })
        .count()
}
