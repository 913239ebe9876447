//! `solve` and `Solver`, on boards of every kind and on both sides of each change of method.

use std::collections::BTreeSet;
use std::time::Duration;

use queens::{Board, Control, Error, Solution, Solver, solve};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn open(size: usize) -> Board {
    Board::new(size).unwrap()
}

fn blocked(size: usize, mut is_blocked: impl FnMut(usize, usize) -> bool) -> Board {
    let mut board = open(size);
    for (row, column) in (0..size * size).map(|index| (index / size, index % size)) {
        if is_blocked(row, column) {
            board.block((row, column)).unwrap();
        }
    }
    board
}

/// The queens of a solution in the rows that are `kept`.
fn part_of(solution: &Solution, kept: impl Fn(usize) -> bool) -> Board {
    let mut board = open(solution.size());
    for queen in solution.queens().filter(|queen| kept(queen.row)) {
        board.add_queen(queen).unwrap();
    }
    board
}

/// Solves a board that has a solution, and checks the answer.
fn solved(solver: &Solver, board: &Board) -> Solution {
    let solution = solver.solve(board).unwrap().expect("the board has a solution");
    // Queens given on a board of their own show any attack, or any square that is blocked.
    let mut full = board.clone();
    for queen in solution.queens() {
        full.add_queen(queen).unwrap();
    }
    assert_eq!((full.conflict(), full.queens().len()), (None, board.size()));
    solution
}

fn solvers() -> [Solver; 2] {
    [Solver::new(), Solver::new().seed(5)]
}

/// A board with about nine free squares in each row: too many for a proof, and too few for a search.
fn hard(size: usize) -> Board {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    blocked(size, |_, _| random.random_range(0..size) >= 9)
}

#[test]
fn open_boards_of_every_residue() {
    for solver in solvers() {
        for size in (1..=70).chain(254..=259).chain(10_000..10_006) {
            if matches!(size, 2 | 3) {
                assert_eq!(solver.solve(open(size)).unwrap(), None);
            } else {
                solved(&solver, &open(size));
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_solution_everywhere() {
    let start = |size| solved(&Solver::new().seed(1), &open(size)).columns()[..4].to_vec();
    let expected = [[0, 6, 3, 5], [802, 254, 330, 111], [11463, 10626, 10762, 10449]];
    assert_eq!([8, 1000, 140_000].map(start), expected);
}

#[test]
fn seeds_reach_every_solution() {
    for (size, solutions) in [(4, 2), (6, 4), (8, 92)] {
        let found = (0..2000).map(|seed| solved(&Solver::new().seed(seed), &open(size)));
        assert_eq!(found.collect::<BTreeSet<_>>().len(), solutions);
    }
}

#[test]
fn completions_with_few_or_many_rows_left() {
    let solution = solved(&Solver::new().seed(9), &open(2550));
    for solver in solvers() {
        for left in [0, 1, 10, 64, 65, 256, 257, 1275, 2549] {
            solved(&solver, &part_of(&solution, |row| row * 7 % 2550 >= left));
        }
    }
}

#[test]
fn half_of_the_construction_is_completed() {
    let board = part_of(&solve(open(3000)).unwrap().unwrap(), |row| row < 1500);
    for solver in solvers() {
        solved(&solver, &board);
    }
}

#[test]
fn large_boards_with_few_free_squares() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for size in [100, 300] {
        let board = blocked(size, |_, _| random.random_range(0..size) >= 24);
        for solver in solvers() {
            solved(&solver, &board);
        }
    }
}

#[test]
fn large_boards_are_proved_to_have_no_solution() {
    for size in [60, 300] {
        let shapes: [&dyn Fn(usize, usize) -> bool; 4] = [
            // A column is wholly blocked.
            &|_, column| column == 17,
            // Three rows must hold a solution for n=3.
            &|row, column| (20..23).contains(&row) && !(5..8).contains(&column),
            // Thirty rows share twenty-nine columns.
            &|row, column| row < 30 && column >= 29,
            // The free squares lie on too few diagonals.
            &|row, column| row.abs_diff(column) > 20,
        ];
        for (shape, solver) in shapes.into_iter().zip(solvers().iter().cycle()) {
            assert_eq!(solver.solve(blocked(size, shape)).unwrap(), None);
        }
    }
}

/// Over a solution, row minus column adds up to 0. Here it is above -size/2 + 2 on every free square,
/// so any `size` different values of it add up to more. No matching shows that.
#[test]
fn a_weighted_count_proves_that_there_is_no_solution() {
    for (size, solver) in [41, 101].into_iter().zip(solvers()) {
        let board = blocked(size, |row, column| row + size / 2 <= column + 2);
        assert_eq!(solver.solve(board).unwrap(), None);
    }
}

#[test]
fn conflicting_queens_mean_no_solution() {
    let mut board = open(1_000_000);
    board.add_queen((0, 0)).unwrap().add_queen((999_999, 999_999)).unwrap();
    assert_eq!(solve(&board).unwrap(), None);
}

#[test]
fn a_timeout_ends_every_kind_of_search() {
    let solver = Solver::new().seed(1).timeout(Duration::from_millis(5));
    for board in [hard(151), hard(301), open(30_000_000)] {
        assert!(matches!(solver.solve(&board), Err(Error::TimedOut)));
    }
    solved(&Solver::new().timeout(Duration::MAX), &open(8));
}

#[test]
fn a_search_reports_progress_and_can_be_cancelled() {
    let stopper = Control::new();
    let control = stopper.clone().on_progress(move |progress| {
        assert!(progress.done <= progress.total && progress.total == 500_000);
        stopper.cancel();
    });
    let answer = Solver::new().seed(1).control(control).solve(open(500_000));
    assert!(matches!(answer, Err(Error::Cancelled)));
}
