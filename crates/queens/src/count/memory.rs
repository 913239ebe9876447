//! Turns a cap on memory, or what the machine allows, into threads and the bytes for each.

use super::Work;
use crate::memory::{MEBIBYTE, allowed};
use crate::{Board, Error};

/// The program, its libraries and its buffers: twice what a count of a small board holds.
const PROCESS_BYTES: u64 = 10 * MEBIBYTE;
/// A thread's stack, and what its allocator holds beyond what the worker has asked for.
const THREAD_BYTES: u64 = MEBIBYTE;
/// The table that numbers the units grows as the square root of their number.
const BYTES_PER_ROOT_OF_UNITS: u64 = 256;
/// A board's given queens, in the few copies and forms that a count holds.
const BYTES_PER_ROW: u64 = 128;
/// Without a cap, a count takes at most this percentage of what the machine or its cgroup allows.
const DEFAULT_PERCENT: u64 = 75;

/// What a count needs, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct MemoryNeeds {
    shared: u64,
    /// The least that a worker can do with, and the most that it will use.
    worker: [u64; 2],
}

impl MemoryNeeds {
    pub fn new(board: &Board, work: &Work) -> Self {
        let size = board.size() as u64;
        let squares = if board.has_blocks() { size * size / 2 } else { 0 };
        let table = BYTES_PER_ROOT_OF_UNITS * work.units().isqrt();
        let shared = PROCESS_BYTES + table + BYTES_PER_ROW * size + squares;
        Self { shared, worker: work.worker_memory().map(|bytes| bytes as u64) }
    }

    /// The least cap that works, in whole mebibytes.
    pub fn least(self) -> u64 {
        self.with(1, self.worker[0] as usize).next_multiple_of(MEBIBYTE)
    }

    /// The most that is held with so many workers of so many bytes.
    pub fn with(self, threads: usize, worker: usize) -> u64 {
        self.shared + threads as u64 * (worker as u64 + THREAD_BYTES)
    }

    /// The threads that fit, of those wanted, and the bytes for the worker of each.
    pub fn share(self, cap: Option<u64>, threads: usize) -> Result<(usize, usize), Error> {
        let ([least, most], least_cap) = (self.worker, self.least());
        let cap = match cap {
            Some(cap) if cap < least_cap => {
                let least = least_cap / MEBIBYTE;
                let cause = format!("too little memory for this count: it needs at least {least}M");
                return Err(Error::Setting(cause));
            }
            Some(cap) => cap,
            // Nothing is left to decide, so small counts are spared the look at the machine.
            None if threads == 1 && most <= 2 * least => return Ok((1, most as usize)),
            None => (allowed() / 100 * DEFAULT_PERCENT).max(least_cap),
        };
        let spare = cap - self.shared;
        let threads = (spare / (least + THREAD_BYTES)).min(threads as u64);
        Ok((threads as usize, (spare / threads - THREAD_BYTES).min(most) as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Method;

    #[test]
    fn a_share_stays_under_the_cap_and_the_least_cap_works() {
        let board = Board::new(22).unwrap();
        let needs = MemoryNeeds::new(&board, &Work::new(&board, Method::Auto).unwrap());
        assert!(needs.share(Some(needs.least() - 1), 1).is_err());
        for wanted in [1, 2, 3, 7] {
            for cap in (0..200).map(|step| needs.least() + step * 7 * MEBIBYTE) {
                let (threads, worker) = needs.share(Some(cap), wanted).unwrap();
                assert!(needs.with(threads, worker) <= cap && worker as u64 >= needs.worker[0]);
                let one_more = needs.with(threads + 1, needs.worker[0] as usize);
                assert!(threads == wanted || one_more > cap);
            }
        }
    }
}
