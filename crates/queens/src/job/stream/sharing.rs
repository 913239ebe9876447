//! Counts on one thread each, many at a time: how many fit the memory, and which boards are light
//! enough. The machine is looked at once for them all.

use std::sync::OnceLock;
use std::time::Duration;

use crate::clock::Instant;
use crate::count::{MemoryNeeds, Pool, rough};
use crate::rules::Puzzle;
use crate::{Board, Control, Count, Counter, Error, Kernel, memory, threads};

/// A board that should take longer gets all the threads: starting them is then a hundredth or two.
const LIGHT_SECONDS: f64 = 0.02;
/// A board that only looked light is given up after so long, to be begun again on all the threads.
const PATIENCE: Duration = Duration::from_millis(250);
/// Under another rule, a puzzle with at most so many rows without a queen takes milliseconds.
const LIGHT_ROWS: usize = 11;

pub(super) struct Sharing {
    threads: usize,
    kernel: Kernel,
    /// The bytes for all the threads together.
    cap: u64,
    /// The count of the open board of each size. A file of sizes repeats them.
    open: [OnceLock<Option<Count>>; Board::MAX_SIZE_TO_ENUMERATE + 1],
}

impl Sharing {
    pub fn new(counter: &Counter) -> Result<Self, Error> {
        // Light boards want little, so the default need not be as much as a lone count's.
        let cap = counter.memory.unwrap_or_else(|| memory::allowed() / 2);
        let (wanted, needs) =
            (threads::allot(counter.threads, false)?, MemoryNeeds::of_light_work()?);
        let threads = needs.share(Some(cap), wanted).map_or(1, |(threads, _)| threads);
        let open = [const { OnceLock::new() }; _];
        Ok(Self { threads, kernel: counter.kernel.resolve()?, cap, open })
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Counts a light board on this thread. Any other is left to [`Puzzle::count`], and so is one
    /// that fails, which will fail there too.
    pub fn count(&self, counter: &Counter, puzzle: &Puzzle, control: &Control) -> Option<Count> {
        let Some(board) = puzzle.classic() else {
            let alone = counter.clone().threads(1).control(Control::new());
            let is_light = puzzle.size() <= LIGHT_ROWS + puzzle.queens().len();
            return is_light.then(|| puzzle.count(&alone).ok())?;
        };
        let count = || self.try_count(counter, board, control).ok().flatten();
        match self.open.get(board.size()).filter(|_| board.is_open()) {
            Some(known) => known.get_or_init(count).clone(),
            None => count(),
        }
    }

    fn try_count(
        &self,
        counter: &Counter,
        board: &Board,
        control: &Control,
    ) -> Result<Option<Count>, Error> {
        counter.require_fit(board)?;
        if let Some(count) = counter.count_small(board)? {
            return Ok(Some(count));
        }
        let (work, kernel, started) = (counter.work(board)?, self.kernel, Instant::now());
        if !work.is_brief(board.size()) && rough::seconds(board, &work, kernel) > LIGHT_SECONDS {
            return Ok(None);
        }
        let needs = MemoryNeeds::new(board, &work);
        let (threads, memory) = needs.share(Some(self.cap), self.threads)?;
        if threads < self.threads {
            return Ok(None);
        }
        let mut total = 0;
        if !counter.is_hopeless(board, &work)? {
            let mut worker = work.worker(kernel, memory)?;
            for unit in 0..work.units() {
                if started.elapsed() > PATIENCE {
                    return Ok(None);
                }
                total += worker.count(unit..unit + 1, control)?;
            }
        }
        counter.conclude(board, &work, Pool { kernel, threads: 1, memory }, total).map(Some)
    }
}
