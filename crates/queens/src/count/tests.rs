//! Counting by halves on boards that only a solver can supply, and on several threads.

use super::halves_of;
use super::witness::{Testimony, Witness};
use super::worker::WorkUnits;
use crate::{Board, Control, Counter, Kernel, Method, Numbering, Solver};

/// Only here are all 63 diagonals in play, and quadrants too crowded to be remembered whole.
#[test]
fn completions_of_the_largest_boards_agree_with_the_complete_search() {
    for (seed, size) in (0..).zip([25, 28, 31, 31, 32, 32, 32]) {
        let solution = Solver::new().seed(seed).solve(Board::new(size).unwrap()).unwrap().unwrap();
        let mut board = Board::new(size).unwrap();
        for queen in solution.queens().filter(|queen| (queen.row * 7 + seed as usize) % size >= 13)
        {
            board.add_queen(queen).unwrap();
        }
        let expected = Counter::new().method(Method::Cover).count(&board).unwrap().solutions;
        let halves = Counter::new().method(Method::Halves).count(&board).unwrap().solutions;
        assert!(expected > 0 && halves == expected, "size {size}: {halves}, not {expected}");
    }
}

/// Units take too long here, so each board keeps only the squares of a cell that has solutions.
#[test]
fn cells_of_the_largest_boards_agree_with_plain_backtracking() {
    for size in 24..=32 {
        let mut board = Board::new(size).unwrap();
        let solution = Solver::new().seed(1).solve(&board).unwrap().unwrap();
        let queens = Vec::from_iter(solution.queens());
        for (mine, theirs) in queens.iter().flat_map(|a| queens.iter().map(move |b| (a, b))) {
            let square = (mine.row, theirs.column);
            let colours = [mine.row + mine.column, theirs.row + theirs.column, square.0 + square.1];
            if colours.iter().any(|colour| colour % 2 != colours[0] % 2) {
                board.block(square).unwrap();
            }
        }
        let (halves, control) = (halves_of(&board).unwrap(), Control::new());
        let allowed = || board.allowed_columns();
        let mut witness = Witness::new(&allowed, 0, &control);
        let mut worker = halves.cell_reader(Kernel::Auto, 1 << 28).unwrap();
        worker.count_before(&mut witness, 0..halves.units(), &control).unwrap();
        let Testimony { fertile, dispute, .. } = witness.testimony;
        assert!(fertile > 0 && dispute.is_none(), "size {size}: {dispute:?}");
    }
}

#[test]
fn threads_agree_in_the_numberings_of_large_boards() {
    let cases = [(14, 1), (14, 7), (15, 2), (16, 3)];
    for (numbering, (size, threads)) in
        [Numbering::Halves2, Numbering::Halves3].iter().flat_map(|&it| cases.map(|case| (it, case)))
    {
        let counter = Counter::new().numbering(numbering).threads(threads);
        let board = Board::new(size).unwrap();
        let (count, expected) = (counter.count(&board).unwrap(), super::count(&board).unwrap());
        assert_eq!((count.solutions, count.threads), (expected, threads), "size {size}");
    }
}
