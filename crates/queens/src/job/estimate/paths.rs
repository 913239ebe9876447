//! Knuth's estimate of a search tree. A path takes a free square at random in each row; the product
//! of the numbers that it could choose from is, on average, the number of nodes at that depth.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::Approximate;
use crate::bits::members;
use crate::count::Crew;
use crate::remainder::Random;
use crate::{Board, Control, Error};

/// So many paths take a few milliseconds, and their mean is near enough to normal.
const PATHS_PER_BATCH: u32 = 20_000;
/// The batches that are taken however short the time.
const LEAST_BATCHES: u64 = 8;

/// What one path says of the whole tree.
pub(super) struct Tree {
    pub nodes: f64,
    pub solutions: f64,
}

/// Follows a path through the rows in the order given, each with its allowed columns.
pub(super) fn follow(rows: &[(usize, u64)], random: &mut Random) -> Tree {
    let (mut columns, mut sums, mut differences) = (0u64, 0u128, 0u128);
    let (mut width, mut nodes) = (1.0, 0.0);
    for &(row, allowed) in rows {
        nodes += width;
        let from_bottom = rows.len() - 1 - row;
        let free = allowed & !(columns | (sums >> row | differences >> from_bottom) as u64);
        let choices = free.count_ones();
        width *= f64::from(choices);
        let Some(column) = members(free).nth(random.below(choices as usize)) else { break };
        columns |= 1 << column;
        sums |= 1 << (column + row);
        differences |= 1 << (column + from_bottom);
    }
    Tree { nodes, solutions: width }
}

/// The number of solutions, from the paths that the crew follows in so many seconds.
pub(super) fn solutions(
    board: &Board,
    crew: Crew,
    seconds: f64,
    seed: u64,
    control: &Control,
) -> Result<Approximate, Error> {
    // From the middle outward, many more paths reach a solution than from the top down.
    let mut rows: Vec<_> = board.allowed_columns().into_iter().enumerate().collect();
    rows.sort_by_key(|&(row, _)| (2 * row + 1).abs_diff(board.size()));
    let (started, next, means) = (Instant::now(), AtomicU64::new(0), Mutex::new(Vec::new()));
    crew.spread(u64::MAX, &|_| {
        loop {
            control.check()?;
            let batch = next.fetch_add(1, Ordering::Relaxed);
            if batch >= LEAST_BATCHES && started.elapsed().as_secs_f64() >= seconds {
                return Ok(());
            }
            let mut random = Random::new(seed.wrapping_add(batch));
            let sum: f64 = (0..PATHS_PER_BATCH).map(|_| follow(&rows, &mut random).solutions).sum();
            means.lock().expect("no thread panics").push(sum / f64::from(PATHS_PER_BATCH));
        }
    })?;
    Ok(Approximate::mean_of(&means.into_inner().expect("no thread panics")))
}
