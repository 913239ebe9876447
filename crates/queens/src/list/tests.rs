//! The search in lanes against the textbook one, on every kernel and at both widths of lane.

use super::encode::Encode;
use super::lanes::NewTail;
use super::limits::TAIL_ROWS;
use super::listing::Listing;
use super::paths::Paths;
use super::prefixes::Prefixes;
use super::stream::Stream;
use crate::cover::tests::{random_board, textbook};
use crate::kernel::tests::on_every_kernel;
use crate::{Board, Control, Kernel, Solver, Textbook};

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

/// The task that the reader waits for never ends, and a later one panics.
#[test]
#[should_panic = "a fault"]
fn a_panic_in_any_thread_ends_the_listing_at_once() {
    struct Faulty;
    impl Encode for Faulty {
        type Item = u8;

        fn items_per_solution(&self) -> usize {
            1
        }

        fn put(&self, _columns: &[u32], _items: &mut [u8]) {
            panic!("a fault");
        }
    }
    // The last row's only square is in the first column, which the first task fills at the top.
    let mut board = Board::new(23).unwrap();
    for (row, column) in (0..23).flat_map(|row| (0..23).map(move |column| (row, column))) {
        let is_free = match row {
            0 => column < 2,
            1 => column == 3,
            22 => column == 0,
            _ => column != 0 && row + column != 22,
        };
        if !is_free {
            board.block((row, column)).unwrap();
        }
    }
    let listing = Listing::new(&board, Textbook::Bitmask.into(), Kernel::Auto, false).unwrap();
    // There is room for the empty tasks between the two.
    let mut stream = Stream::start(std::sync::Arc::new((listing, Faulty)), 20).unwrap();
    let _ = stream.next(&Control::new());
}
