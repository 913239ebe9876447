//! Knuth's estimate of a search tree. A path takes a free square at random in each row; the product
//! of the numbers that it could choose from is, on average, the number of nodes at that depth.

use crate::backtrack::Attacks;
use crate::bits::members;
use crate::random::Random;

/// The last rows are searched in full. At sizes 21 and 28 eight gave the least error for the time,
/// under half of that with none.
const FULL_ROWS: usize = 8;

/// What one path says of the whole tree.
pub(crate) struct Tree {
    pub nodes: f64,
    pub solutions: f64,
}

/// Follows a path through the rows, given as their allowed columns.
pub(crate) fn follow(rows: &[u64], attacks: Attacks, random: &mut Random) -> Tree {
    let Some((allowed, below)) = rows.split_first() else {
        return Tree { nodes: 0.0, solutions: 1.0 };
    };
    let free = allowed & !attacks.any();
    let choices = free.count_ones() as usize;
    let (skipped, followed, weight) = match rows.len() {
        ..=FULL_ROWS => (0, choices, 1.0),
        _ => (random.below(choices), 1, choices as f64),
    };
    let mut tree = Tree { nodes: 1.0, solutions: 0.0 };
    for column in members(free).skip(skipped).take(followed) {
        let branch = follow(below, attacks.after(column), random);
        tree.nodes += weight * branch.nodes;
        tree.solutions += weight * branch.solutions;
    }
    tree
}
