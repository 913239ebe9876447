//! The pairs of queens that a rule forbids.

use super::placement::{Placement, equal_pairs};
use crate::Square;
use crate::rules::{Clash, Puzzle};

/// How many pairs are forbidden, in however many ways. The puzzle has the placement's size.
pub fn under(placement: &Placement, puzzle: &Puzzle) -> u64 {
    if puzzle.classic().is_some() {
        return placement.attacking_pairs();
    }
    // Two queens may share several lines, so the sets of directions are included and excluded in turn.
    let (mut on_lines, mut unshared) = (0i128, Vec::new());
    for set in 1..1u32 << puzzle.families().count() {
        if unshared.iter().any(|part| part & !set == 0) {
            continue;
        }
        let key = |queen| {
            let lines = puzzle.lines(queen);
            [0, 1, 2, 3].map(|direction| lines[direction] as u32 * (set >> direction & 1))
        };
        match i128::from(equal_pairs(placement.queens().map(key))) {
            0 => unshared.push(set),
            pairs => on_lines += if set.count_ones() % 2 == 1 { pairs } else { -pairs },
        }
    }
    let mut off_lines = 0;
    leaps(placement, puzzle, |first, second, clash| {
        off_lines += u64::from(puzzle.clash(first, second) == Some(clash));
    });
    on_lines as u64 + off_lines
}

/// Visits each pair of queens that are one of the rule's leaps apart, the upper first.
pub fn leaps(placement: &Placement, puzzle: &Puzzle, mut visit: impl FnMut(Square, Square, Clash)) {
    let queens_on = placement.index();
    for second in placement.queens() {
        for (first, clash) in puzzle.leaps(second).filter(|&(first, _)| first < second) {
            (0..queens_on(first)).for_each(|_| visit(first, second, clash));
        }
    }
}
