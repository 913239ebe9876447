//! The other rules, against a search by inspection and against published counts.

mod agreement;
pub mod brute_force;
mod generate;
mod published;
mod refusals;
mod solving;

use queens::rules::{Puzzle, Rules};
use queens::{Board, Counter};

fn open(size: usize, rules: Rules) -> Puzzle {
    Puzzle::new(Board::new(size).unwrap(), rules).unwrap()
}

fn count(puzzle: &Puzzle) -> u128 {
    puzzle.count(&Counter::new()).unwrap().solutions
}
