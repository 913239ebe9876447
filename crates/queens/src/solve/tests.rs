//! Each method on its own, since in a race the quickest would hide the faults of the others.

use std::ops::ControlFlow::Continue;

use super::repair::Repair;
use super::*;
use crate::cover::tests::{random_board, textbook};
use crate::cover::{self, Layout, Rest, WeightedSearch, given_columns};
use crate::rules::{Map, Puzzle, Rules};
use crate::{Board, Square};

fn solves(board: &Board, columns: &[u32]) -> bool {
    Puzzle::from(board).is_solution(columns)
}

/// Small boards whose given queens do not conflict, and whether each has a solution.
fn small_boards() -> Vec<(Board, bool)> {
    let board = |seed: u64| {
        let size = 1 + seed as usize % 13;
        random_board(size, [0.3, 0.45, 0.6][seed as usize % 3], 1, seed)
    };
    let boards = (0..600).map(board).filter(|board| board.conflict().is_none());
    let boards: Vec<_> =
        boards.map(|board| (board.clone(), !textbook(&board).is_empty())).collect();
    let solvable = boards.iter().filter(|board| board.1).count();
    assert!(solvable > 50 && boards.len() - solvable > 50);
    boards
}

fn assert_answers(board: &Board, solvable: bool, answer: Option<Vec<u32>>) {
    assert_eq!(answer.is_some(), solvable, "{board:?}");
    assert!(answer.is_none_or(|columns| solves(board, &columns)), "{board:?}");
}

fn wide_search(board: &Board) -> Option<Vec<u32>> {
    let mut pause = || Continue(());
    let found = wide::find(&Rest::new(board), &mut Random::new(0), &mut Pace::new(&mut pause));
    found.continue_value().unwrap()
}

fn packed_search(board: &Board) -> Option<Vec<u32>> {
    let cover = Rest::new(board).cover().unwrap();
    let found = cover::find(&Layout::new(&cover).unwrap(), &mut || Continue(()));
    let mut columns = given_columns(board);
    cover.write(found.continue_value().unwrap()?, &mut columns);
    Some(columns)
}

fn weighted_search(rest: &Rest<'_>) -> Option<Vec<u32>> {
    let cover = rest.cover_to_weigh().unwrap();
    let mut search = WeightedSearch::new(cover.clone(), 0);
    let queens = std::iter::repeat_with(|| search.take_turn()).flatten().next().unwrap()?;
    let mut columns = given_columns(rest.board());
    cover.write(queens, &mut columns);
    Some(columns)
}

fn is_outweighed(board: &Board) -> bool {
    let cover = Rest::new(board).cover_to_weigh().unwrap();
    cover::is_outweighed(cover, &mut || Continue(())) == Continue(true)
}

/// The board with only the squares that `is_free` allows.
fn shaped(size: usize, mut is_free: impl FnMut(usize, usize) -> bool) -> Board {
    let mut board = Board::new(size).unwrap();
    for at in (0..size * size).filter(|at| !is_free(at / size, at % size)) {
        board.block((at / size, at % size)).unwrap();
    }
    board
}

#[test]
fn the_last_check_finds_every_kind_of_fault() {
    let mut board = Board::new(4).unwrap();
    assert!(solves(&board, &[1, 3, 0, 2]));
    let faults: [&[u32]; 5] =
        [&[1, 3, 0], &[1, 3, 0, 4], &[0, 2, 0, 2], &[0, 1, 2, 3], &[3, 2, 1, 0]];
    for columns in faults {
        assert!(!solves(&board, columns), "{columns:?}");
    }
    assert!(!solves(board.clone().block((2, 0)).unwrap(), &[1, 3, 0, 2]));
    assert!(!solves(board.add_queen((0, 2)).unwrap(), &[1, 3, 0, 2]));
}

#[test]
fn the_complete_searches_agree_with_the_textbook() {
    for (board, solvable) in small_boards() {
        assert_answers(&board, solvable, packed_search(&board));
        assert_answers(&board, solvable, wide_search(&board));
        assert_answers(&board, solvable, weighted_search(&Rest::new(&board)));
    }
}

/// These are hard enough for the wide and the weighted search to start afresh several times.
#[test]
fn the_complete_searches_agree_on_hard_boards() {
    let mut solvable = 0;
    for seed in 0..20 {
        let board = random_board(26, 0.74, 0, seed);
        let packed = packed_search(&board);
        solvable += usize::from(packed.is_some());
        assert_answers(&board, packed.is_some(), wide_search(&board));
        assert_answers(&board, packed.is_some(), weighted_search(&Rest::new(&board)));
        assert_answers(&board, packed.is_some(), packed);
    }
    assert!((3..=17).contains(&solvable), "{solvable} of the boards have a solution");
}

#[test]
fn the_packed_search_works_at_every_width() {
    for size in [4, 9, 12, 14, 17, 20, 23, 27, 31, 32, 63] {
        let board = Board::new(size).unwrap();
        assert_answers(&board, true, packed_search(&board));
    }
    let cover = Rest::new(&Board::new(64).unwrap()).cover().unwrap();
    assert!(Layout::new(&cover).is_none());
}

#[test]
fn repair_finds_solutions_and_claims_nothing_false() {
    for (seed, (board, solvable)) in (0..).zip(small_boards()) {
        let squares = if solvable { 100_000_000 } else { 1000 };
        match Repair::new(&Rest::new(&board), seed).advance(squares) {
            Some(answer) => assert_answers(&board, solvable, answer),
            None => assert!(!solvable, "{board:?}"),
        }
    }
}

#[test]
fn pigeonholes_rule_out_only_boards_without_a_solution() {
    let mut ruled_out = 0;
    for (board, solvable) in small_boards() {
        let mut pause = || Continue(());
        let answer = matching::is_overcrowded(&Rest::new(&board), &mut Pace::new(&mut pause));
        assert!(answer == Continue(false) || !solvable, "{board:?}");
        ruled_out += usize::from(answer == Continue(true));
    }
    assert!(ruled_out > 20);
}

/// The bound of a board with one solution tends to exactly 1, where any rounding down would be fatal.
#[test]
fn weights_keep_a_single_solution() {
    let mut random = Random::new(1);
    for (seed, size) in (0..).zip((4..=64).chain([150, 256])) {
        let solution = Solver::new().seed(seed).solve(Board::new(size).unwrap()).unwrap().unwrap();
        let columns = solution.columns();
        // A further square is in the column of an earlier row's queen, so it is in no solution.
        for decoys in [0, 10, 100] {
            let board = shaped(size, |row, column| {
                let holder = columns.iter().position(|&it| it as usize == column).unwrap();
                holder == row || holder < row && random.below(100) < decoys && row - holder < 64
            });
            assert!(!is_outweighed(&board), "{board:?}");
            if size <= 24 {
                assert_eq!(weighted_search(&Rest::new(&board)).as_deref(), Some(columns));
            }
        }
    }
}

/// Bands, crosses, diamonds, holes and cut corners, from too narrow to wide enough.
#[test]
fn weights_rule_out_only_shapes_without_a_solution() {
    let mut beyond_matching = 0;
    for (size, width) in (4..=13).flat_map(|size| (1..size).map(move |width| (size, width))) {
        let shapes: [&dyn Fn(usize, usize) -> bool; 6] = [
            &|a, _| a <= width,
            &|a, b| a.min(b) <= width,
            &|a, b| a.max(b) <= width,
            &|a, b| a.min(b) >= width,
            &|a, b| a.max(b) >= width,
            &|a, b| a + 2 * b >= 2 * width,
        ];
        for shape in shapes {
            let board = shaped(size, |r, c| shape(r.abs_diff(c), (r + c).abs_diff(size - 1)));
            let (rest, solvable) = (Rest::new(&board), packed_search(&board).is_some());
            assert_answers(&board, solvable, weighted_search(&rest));
            if is_outweighed(&board) {
                assert!(!solvable && textbook(&board).is_empty(), "{board:?}");
                let matched = matching::is_overcrowded(&rest, &mut Pace::new(&mut || Continue(())));
                beyond_matching += usize::from(matched == Continue(false));
            }
        }
    }
    assert!(beyond_matching > 20, "{beyond_matching}");
}

/// CP-SAT agrees on the first three. The last is too large for the packed search.
#[test]
fn weights_settle_large_boards_that_no_other_search_can() {
    let diamond = |size: usize, width| {
        shaped(size, |r, c| r.abs_diff(c).max((r + c).abs_diff(size - 1)) <= width)
    };
    let corner = shaped(64, |r, c| r + c >= 32);
    for board in [diamond(32, 19), diamond(64, 39), corner, diamond(100, 60)] {
        assert!(is_outweighed(&board));
        assert_eq!(solve(&board).unwrap(), None);
    }
    assert!(solve(diamond(40, 25)).unwrap().is_some());
}

#[test]
fn scattering_solves_roomy_boards_and_gives_up_on_others() {
    let watch = Watch { control: &Control::new(), deadline: None };
    let scatter =
        |board: &Board, seed| scatter::scatter(&Rest::new(board), &mut Random::new(seed), &watch);
    for (seed, size) in (0..).zip([257, 258, 1000, 1 << 17, (1 << 17) + 1]) {
        let mut board = Board::new(size).unwrap();
        assert_answers(&board, true, scatter(&board, seed).unwrap());
        board.add_queen((size - 1, 3)).unwrap().add_queen((7, 0)).unwrap();
        assert_answers(&board, true, scatter(&board, seed).unwrap());
    }
    let board = random_board(400, 0.3, 0, 1);
    assert_answers(&board, true, scatter(&board, 1).unwrap());
    assert_eq!(scatter(&random_board(400, 0.995, 0, 1), 1).unwrap(), None);
}

#[test]
fn the_construction_is_found_in_each_of_its_eight_positions() {
    let size = 27;
    let mut queens: Vec<Square> =
        solve(Board::new(size).unwrap()).unwrap().unwrap().queens().collect();
    for turn in 0..8 {
        let mut board = Board::new(size).unwrap();
        for &queen in &queens[..4] {
            board.add_queen(queen).unwrap();
        }
        assert_answers(&board, true, Puzzle::from(&board).construct(None));
        assert_eq!(Puzzle::from(board.block(queens[20]).unwrap()).construct(None), None);
        for Square { row, column } in &mut queens {
            (*row, *column) =
                if turn % 2 == 0 { (*column, *row) } else { (size - 1 - *row, *column) };
        }
    }
}

#[test]
fn the_searches_and_repair_keep_to_other_rules() {
    let (mut random, mut solvable) = (Random::new(1), 0);
    for round in 0..45 {
        let mut labels: Vec<usize> = (0..36).map(|place| place % 6).collect();
        random.shuffle(&mut labels);
        let mut puzzle = match round % 3 {
            0 => Puzzle::new(Board::new(7).unwrap(), Rules::Torus).unwrap(),
            1 => Puzzle::new(Board::new(11).unwrap(), Rules::Knight).unwrap(),
            _ => Map::new(labels.chunks(6)).unwrap().into(),
        };
        let size = puzzle.size();
        for _ in 0..2 * size {
            puzzle.block((random.below(size), random.below(size))).unwrap();
        }
        let (rest, mut pause) = (puzzle.rest(), || Continue(()));
        let found = wide::find(&rest, &mut random, &mut Pace::new(&mut pause));
        let found = found.continue_value().unwrap();
        assert_eq!(found.is_some(), puzzle.count(&crate::Counter::new()).unwrap().solutions > 0);
        let weighed = weighted_search(&rest);
        assert_eq!(weighed.map(|it| puzzle.is_solution(&it)), found.as_ref().map(|_| true));
        if let Some(columns) = found {
            assert!(puzzle.is_solution(&columns), "{puzzle:?}");
            let repaired = Repair::new(&rest, round).advance(1 << 18).flatten();
            assert!(
                repaired.as_ref().is_none_or(|columns| puzzle.is_solution(columns)),
                "{puzzle:?}"
            );
            solvable += usize::from(repaired.is_some());
        }
    }
    assert!((15..45).contains(&solvable), "{solvable}");
}
