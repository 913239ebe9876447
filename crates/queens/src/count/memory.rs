//! Turns a cap on memory, or what the machine allows, into threads and the bytes for each.

use super::work::Work;
use super::worker::WorkerMemory;
use crate::memory::{MEBIBYTE, allowed};
use crate::{Board, Error, Kernel, Method};

/// The program, its libraries and its buffers: twice what a count of a small board holds.
const PROCESS_BYTES: u64 = 10 * MEBIBYTE;
/// A thread's stack, and what its allocator holds beyond what the worker has asked for.
const THREAD_BYTES: u64 = MEBIBYTE;
/// A board's given queens, in the few copies and forms that a count holds.
const BYTES_PER_ROW: u64 = 128;
/// Threads that keep together share the plans of one unit, and those of its neighbours, which come
/// to about this much more for each thread at size 28 in `halves-2`.
const SHARED_PER_THREAD: u64 = 16 * MEBIBYTE;
/// Up to size 28, only a few units of the most crowded class want more than this for their plans.
const MOST_SET_ASIDE: u64 = 7 << 30;
/// Without a cap, a count takes at most this percentage of what the machine or its cgroup allows.
const DEFAULT_PERCENT: u64 = 75;

/// What a count needs, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct MemoryNeeds {
    fixed: u64,
    /// The least that a worker can do with.
    least: u64,
    /// The most that a worker will use, and what it shares with those that count its neighbours.
    most: WorkerMemory,
}

impl MemoryNeeds {
    pub fn new(work: &Work) -> Self {
        let size = work.puzzle.size() as u64;
        let squares = work.puzzle.blocked().next().map_or(0, |_| size * size / 2);
        let fixed = PROCESS_BYTES + work.table_bytes() + BYTES_PER_ROW * size + squares;
        let (least, most) = work.worker_memory();
        Self { fixed, least: least as u64, most }
    }

    /// Those of the cover search on a small board, which are as small as any count's.
    pub fn of_light_work() -> Result<Self, Error> {
        Ok(Self::new(&Work::new(&Board::new(1)?.into(), Method::Cover, None, Kernel::Auto)?))
    }

    /// The least cap that works, in whole mebibytes.
    pub fn least(self) -> u64 {
        (self.fixed + self.least + THREAD_BYTES).next_multiple_of(MEBIBYTE)
    }

    /// The most that so many workers hold in a count.
    pub fn with(self, threads: usize, WorkerMemory { own, shared }: WorkerMemory) -> u64 {
        let threads = threads as u64;
        self.fixed + threads * (own as u64 + THREAD_BYTES) + self.shared(threads).min(shared as u64)
    }

    /// The threads that fit, of those wanted, and the memory for their workers.
    pub fn share(self, cap: Option<u64>, threads: usize) -> Result<(usize, WorkerMemory), Error> {
        let (most, least_cap) = (self.most.own as u64, self.least());
        let is_slight = threads == 1 && most + self.most.shared as u64 <= 2 * self.least;
        let cap = match cap {
            Some(cap) if cap < least_cap => {
                let least = least_cap / MEBIBYTE;
                let cause = format!("too little memory for this count: it needs at least {least}M");
                return Err(Error::Setting(cause));
            }
            Some(cap) => cap,
            // Nothing is left to decide, so small counts are spared the look at the machine.
            None if is_slight => return Ok((1, self.most)),
            None => (allowed() / 100 * DEFAULT_PERCENT).max(least_cap),
        };
        let spare = cap - self.fixed;
        let threads = (spare / (self.least + THREAD_BYTES)).min(threads as u64);
        // What is shared comes first, up to half. It also gets what the workers leave, since threads
        // that sample or audit are at different places, each with plans of its own.
        let for_workers = spare - self.shared(threads).min(spare / 2).min(MOST_SET_ASIDE);
        let own = (for_workers / threads).saturating_sub(THREAD_BYTES).clamp(self.least, most);
        let shared = spare - threads * (own + THREAD_BYTES);
        let [own, shared] = [own, shared].map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX));
        Ok((threads as usize, WorkerMemory { own, shared }))
    }

    /// What so many threads share when they keep together.
    fn shared(self, threads: u64) -> u64 {
        let one = self.most.shared as u64;
        one + (threads - 1) * SHARED_PER_THREAD.min(one)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Counter, Numbering};

    fn needs(size: usize) -> MemoryNeeds {
        MemoryNeeds::new(&Counter::new().work(&Board::new(size).unwrap().into()).unwrap())
    }

    #[test]
    fn a_share_stays_under_the_cap_and_the_least_cap_works() {
        for needs in [23, 24, 25].map(needs) {
            assert!(needs.share(Some(needs.least() - 1), 1).is_err());
            for wanted in [1, 2, 3, 7] {
                for cap in (0..200).map(|step| needs.least() + step * 7 * MEBIBYTE) {
                    let (threads, WorkerMemory { own, shared }) =
                        needs.share(Some(cap), wanted).unwrap();
                    let held =
                        |threads: usize, own| needs.fixed + threads as u64 * (own + THREAD_BYTES);
                    assert!(held(threads, own as u64) + shared as u64 <= cap);
                    assert!(own as u64 >= needs.least);
                    assert!(threads == wanted || held(threads + 1, needs.least) > cap);
                }
            }
        }
    }

    #[test]
    fn size_28_has_all_that_it_wants_in_8_gigabytes_and_a_quarter_for_each_thread() {
        let needs = needs(28);
        for threads in [1, 2, 128] {
            let (fitting, memory) =
                needs.share(Some(8_000_000_000 + 256_000_000 * threads as u64), threads).unwrap();
            assert_eq!((fitting, memory.own), (threads, needs.most.own));
        }
    }

    /// Batch scripts have the least cap written into them.
    #[test]
    fn the_newer_numberings_need_no_more_than_the_first() {
        for size in [24, 25, 28, 32] {
            let board = Board::new(size).unwrap();
            let older = Counter::new().numbering(Numbering::Halves1).work(&board.into()).unwrap();
            assert!(needs(size).least() <= MemoryNeeds::new(&older).least());
        }
    }
}
