//! The rules as they are told, a search that is right by inspection, and random puzzles for both.

use queens::rules::{Map, Puzzle, Rules};
use queens::{Board, Square};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

pub fn attack(puzzle: &Puzzle, a: Square, b: Square) -> bool {
    let (down, across) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
    let region = |at| puzzle.map().unwrap().region(at);
    down * across == 0
        || match puzzle.rules() {
            Rules::Classic => down == across,
            Rules::Torus => down == across || down + across == puzzle.size(),
            Rules::Knight => down == across || down * across == 2,
            Rules::Regions => down * across == 1 || region(a) == region(b),
            rules => panic!("the {rules} rule is not tested"),
        }
}

/// Every solution, in order.
pub fn solutions(puzzle: &Puzzle) -> Vec<Vec<u32>> {
    fn extend(
        puzzle: &Puzzle,
        given: &[Square],
        queens: &mut Vec<Square>,
        all: &mut Vec<Vec<u32>>,
    ) {
        if queens.len() == puzzle.size() {
            return all.push(queens.iter().map(|queen| queen.column as u32).collect());
        }
        let fixed = given.iter().find(|queen| queen.row == queens.len());
        for column in fixed.map_or(0..puzzle.size(), |queen| queen.column..queen.column + 1) {
            let square = Square::new(queens.len(), column);
            let is_safe = |&other: &Square| other == square || !attack(puzzle, other, square);
            if !puzzle.is_blocked(square) && given.iter().chain(&*queens).all(is_safe) {
                queens.push(square);
                extend(puzzle, given, queens, all);
                queens.pop();
            }
        }
    }
    let mut all = Vec::new();
    extend(puzzle, &puzzle.queens().collect::<Vec<_>>(), &mut Vec::new(), &mut all);
    all
}

/// Regions in many pieces. Region 0 takes about the given share of the board besides its own.
pub fn scattered_map(size: usize, share: f64, random: &mut Pcg64Mcg) -> Map {
    let label = |place| match place {
        _ if place < size => place,
        _ if random.random_bool(share) => 0,
        _ => random.random_range(0..size),
    };
    let mut labels: Vec<usize> = (0..size * size).map(label).collect();
    labels.shuffle(random);
    Map::new(labels.chunks(size)).unwrap()
}

/// A puzzle small enough for brute force, of a size that often has solutions.
pub fn puzzle(rules: Rules, random: &mut Pcg64Mcg) -> Puzzle {
    let sizes: &[usize] = match rules {
        Rules::Torus => &[1, 4, 5, 5, 7, 7, 9, 11, 11],
        Rules::Knight => &[1, 3, 8, 10, 11, 11, 11],
        _ => &[1, 2, 4, 5, 6, 7, 8],
    };
    let size = sizes[random.random_range(0..sizes.len())];
    let board = Board::new(size).unwrap();
    let mut puzzle = match rules {
        Rules::Regions => {
            Puzzle::with_map(board, scattered_map(size, random.random_range(0.0..0.3), random))
        }
        _ => Puzzle::new(board, rules),
    }
    .unwrap();
    let (queens, blocks) = (random.random_range(size / 10..3), random.random_range(0..=size));
    let mut square = || (random.random_range(0..size), random.random_range(0..size));
    for _ in 0..queens {
        puzzle.add_queen(square()).unwrap();
    }
    for _ in 0..blocks {
        puzzle.block(square()).unwrap();
    }
    puzzle
}
