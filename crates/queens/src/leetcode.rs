//! The two classic exercises, with the signatures and the outputs that the judge expects.

use crate::Board;

/// LeetCode 51: every solution for size `n`, each as rows of `Q` and `.`, in lexicographic order of
/// the queens' columns. There are none for `n <= 0`.
///
/// ```
/// let boards = queens::leetcode::solve_n_queens(4);
/// assert_eq!(boards, [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
/// ```
///
/// # Panics
///
/// If `n` is over 32. Memory runs out long before: n=16 takes some 12 GB this way, so take larger
/// boards one at a time from [`solutions`](crate::solutions).
pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
    let Some(board) = board(n) else { return Vec::new() };
    let solutions = crate::solutions(&board).unwrap_or_else(|error| panic!("{error}"));
    solutions.map(|solution| solution.rows()).collect()
}

/// LeetCode 52: the number of solutions for size `n`, which is 0 for `n <= 0`.
///
/// ```
/// assert_eq!(queens::leetcode::total_n_queens(4), 2);
/// ```
///
/// # Panics
///
/// If `n` is over 18, since the answer does not fit the judge's `i32`. [`count`](crate::count) has
/// no such limit.
pub fn total_n_queens(n: i32) -> i32 {
    assert!(n <= 18, "the count for size {n} does not fit an i32: use queens::count");
    let Some(board) = board(n) else { return 0 };
    let count = crate::count(&board).unwrap_or_else(|error| panic!("{error}"));
    i32::try_from(count).expect("counts up to size 18 fit")
}

fn board(n: i32) -> Option<Board> {
    let size = usize::try_from(n).ok().filter(|&size| size > 0)?;
    Some(Board::new(size).unwrap_or_else(|error| panic!("{error}")))
}
