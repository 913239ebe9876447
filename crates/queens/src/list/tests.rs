//! The search in lanes against the textbook one, on every kernel and at both widths of lane.

use super::lanes::{NewTail, TAIL_ROWS};
use super::paths::Paths;
use super::prefixes::Prefixes;
use crate::kernel::tests::on_every_kernel;
use crate::remainder::tests::{random_board, textbook};
use crate::{Board, Solver};

fn assert_agrees(board: &Board) -> usize {
    let (allowed, expected) = (board.allowed_columns(), textbook(board));
    let head = board.size().saturating_sub(TAIL_ROWS);
    for (kernel, mut tail) in on_every_kernel(NewTail(&allowed)) {
        let (mut walk, mut paths, mut all) =
            (Prefixes::new(&allowed), Paths::default(), Vec::new());
        while let Some(prefixes) = walk.advance(50, 3) {
            for prefix in prefixes {
                tail.complete(&prefix, &mut paths);
                for &path in &paths.packed {
                    let mut columns =
                        Vec::from_iter(prefix.columns[..head].iter().map(|&c| c.into()));
                    columns.resize(board.size(), 0);
                    paths.unpack(path, &mut columns[head..]);
                    all.push(columns);
                }
            }
        }
        assert!(all == expected, "size {} on {kernel}", board.size());
    }
    expected.len()
}

/// At size 11 the piles fill up, and are drained midway.
#[test]
fn open_boards() {
    assert!((1..=11).map(|size| assert_agrees(&Board::new(size).unwrap())).sum::<usize>() > 3000);
}

#[test]
fn random_boards() {
    let board = |size: usize| random_board(size, size as f64 / 45.0, 0, size as u64);
    assert!((5..=17).map(|size| assert_agrees(&board(size))).sum::<usize>() > 100);
}

/// Sizes either side of the narrow lanes, and with the top bit of the wide ones in use.
#[test]
fn completions() {
    for size in [16, 17, 31, 32] {
        let mut board = Board::new(size).unwrap();
        let solution = Solver::new().seed(5).solve(&board).unwrap().unwrap();
        for queen in solution.queens().take(size - 13) {
            board.add_queen(queen).unwrap();
        }
        assert!(assert_agrees(&board) > 0);
    }
}
