//! Knuth's estimate of a search tree. A path takes a free square at random in each row; the product
//! of the numbers that it could choose from is, on average, the number of nodes at that depth.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::Approximate;
use crate::backtrack::Attacks;
use crate::bits::members;
use crate::count::Crew;
use crate::random::Random;
use crate::{Board, Control, Error};

/// So many paths take a few milliseconds, and their mean is near enough to normal.
const PATHS_PER_BATCH: u32 = 5_000;
/// The batches that are taken however short the time.
const LEAST_BATCHES: u64 = 8;
/// The last rows are searched in full. At sizes 21 and 28 eight gave the least error for the time,
/// under half of that with none.
const FULL_ROWS: usize = 8;

/// What one path says of the whole tree.
pub(super) struct Tree {
    pub nodes: f64,
    pub solutions: f64,
}

/// Follows a path through the rows, given as their allowed columns.
pub(super) fn follow(rows: &[u64], attacks: Attacks, random: &mut Random) -> Tree {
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

/// The number of solutions, from the paths that the crew follows in so many seconds.
pub(super) fn solutions(
    board: &Board,
    crew: Crew,
    seconds: f64,
    seed: u64,
    control: &Control,
) -> Result<Approximate, Error> {
    let rows = board.allowed_columns();
    let (started, next, means) = (Instant::now(), AtomicU64::new(0), Mutex::new(Vec::new()));
    crew.spread(u64::MAX, &|_| {
        loop {
            control.check()?;
            let batch = next.fetch_add(1, Ordering::Relaxed);
            if batch >= LEAST_BATCHES && started.elapsed().as_secs_f64() >= seconds {
                return Ok(());
            }
            let mut random = Random::new(seed.wrapping_add(batch));
            let sum: f64 = (0..PATHS_PER_BATCH)
                .map(|_| follow(&rows, Attacks::default(), &mut random).solutions)
                .sum();
            means.lock().expect("no thread panics").push(sum / f64::from(PATHS_PER_BATCH));
        }
    })?;
    Ok(Approximate::mean_of(&means.into_inner().expect("no thread panics")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kernel;

    #[test]
    fn the_published_count_is_near_the_estimate_by_its_margin() {
        for (size, truth, threads) in
            [(9, 352.0, 1), (16, 14_772_512.0, 2), (21, 314_666_222_712.0, 3)]
        {
            let (board, crew) =
                (Board::new(size).unwrap(), Crew { kernel: Kernel::Portable, threads, memory: 0 });
            let Approximate { value, margin } =
                solutions(&board, crew, 0.0, 1, &Control::new()).unwrap();
            assert!(
                (value - truth).abs() < 1.5 * margin && margin < 0.1 * truth,
                "{value} ± {margin}"
            );
        }
    }
}
