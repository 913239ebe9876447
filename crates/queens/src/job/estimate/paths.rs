//! The number of solutions, estimated from many random paths down the search tree.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::approximate::Approximate;
use crate::backtrack::Attacks;
use crate::clock::Instant;
use crate::count::{Pool, knuth};
use crate::random::Random;
use crate::{Board, Control, Error};

/// So many paths take a few milliseconds, and their mean is near enough to normal.
const PATHS_PER_BATCH: u32 = 5_000;
/// The batches that are taken however short the time.
const LEAST_BATCHES: u64 = 8;

/// The number of solutions, from the paths that the pool follows in so many seconds.
pub(super) fn solutions(
    board: &Board,
    pool: Pool,
    seconds: f64,
    seed: u64,
    control: &Control,
) -> Result<Approximate, Error> {
    let rows = board.allowed_columns();
    let (started, next, means) = (Instant::now(), AtomicU64::new(0), Mutex::new(Vec::new()));
    pool.spread(u64::MAX, control, &|control| {
        loop {
            control.check()?;
            let batch = next.fetch_add(1, Ordering::Relaxed);
            if batch >= LEAST_BATCHES && started.elapsed().as_secs_f64() >= seconds {
                return Ok(());
            }
            let mut random = Random::new(seed.wrapping_add(batch));
            let sum: f64 = (0..PATHS_PER_BATCH)
                .map(|_| knuth::follow(&rows, Attacks::default(), &mut random).solutions)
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
            let (board, pool) = (
                Board::new(size).unwrap(),
                Pool { kernel: Kernel::Portable, threads, memory: Default::default() },
            );
            let Approximate { value, margin } =
                solutions(&board, pool, 0.0, 1, &Control::new()).unwrap();
            assert!(
                (value - truth).abs() < 1.5 * margin && margin < 0.1 * truth,
                "{value} ± {margin}"
            );
        }
    }
}
