//! Predicts the result, the time and the memory of a count from samples.
//!
//! The number of solutions comes from random paths down the search tree (`paths`), and the time
//! from counting short stretches of the real units (`timing`).

mod approximate;
mod paths;
mod timing;

use std::time::{Duration, Instant};

pub use approximate::Approximate;

use crate::count::{MemoryNeeds, Pool, Work, rough};
use crate::random::Random;
use crate::{Board, Counter, Error, Kernel, Method};
use timing::Timing;

/// The part of the time that goes to the paths. It puts the count within about a hundredth.
const SHARE_OF_PATHS: f64 = 0.1;
/// A board that should be counted within this part of the time is counted instead.
const SHARE_FOR_COUNTING: f64 = 0.25;
/// Up to this size a count is quicker than the smallest sample.
const ALWAYS_COUNTED: usize = 15;
/// What the time may be off by however large the sample: a machine's speed is not steady.
const UNSTEADINESS: f64 = 0.1;
/// What the model's growth may be off by from one size to the next.
const GROWTH_ERROR: f64 = 0.12;

/// What a count will give and what it will take, on this machine.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The number of solutions.
    pub solutions: Approximate,
    /// The exact number, if the board was so small that it was simply counted.
    pub exact: Option<u128>,
    /// The time from start to end, on `threads` threads.
    pub seconds: Approximate,
    /// The time of all the CPUs at work together. More threads than CPUs do not add to it.
    pub cpu_seconds: Approximate,
    /// The threads that the count would use.
    pub threads: usize,
    /// The kernel that it would use, never `Auto`.
    pub kernel: Kernel,
    /// The most bytes that it would hold.
    pub memory: u64,
    /// The least cap on memory with which it would work.
    pub least_memory: u64,
    /// The units that it is cut into. Shards past that number would be empty.
    pub units: u64,
    /// The size whose units were timed. It is less than the board's if those take too long to
    /// sample in the time allowed; `seconds` is then scaled up, and has a wider margin.
    pub timed_size: usize,
    /// How many units were timed.
    pub timed_units: u64,
}

/// Makes an [`Estimate`] for an open board, counted by halves.
///
/// ```
/// use std::time::Duration;
///
/// let estimator = queens::job::Estimator::new().time(Duration::from_millis(500));
/// let estimate = estimator.estimate(&queens::Board::new(10)?)?;
/// println!("{} solutions in {} s", estimate.solutions.value, estimate.seconds.value);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Estimator {
    counter: Counter,
    time: Option<Duration>,
    seed: Option<u64>,
}

impl Estimator {
    /// An estimator for a count with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Predicts a count with this counter's kernel, threads and memory, and heeds its control.
    pub fn counter(self, counter: Counter) -> Self {
        Self { counter, ..self }
    }

    /// Samples for about so long. The default is 4 seconds up to size 23, 10 up to 25, and then 30.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Fixes the order of the samples. How many are taken still depends on the machine.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Samples the count of an open board.
    pub fn estimate(&self, board: &Board) -> Result<Estimate, Error> {
        if !board.is_open() || !matches!(self.counter.method, Method::Auto | Method::Halves) {
            return Err(Error::Setting("only an open board counted by halves is estimated".into()));
        }
        let (size, work) = (board.size(), Work::new(board, Method::Auto)?);
        let (pool, needs) = (self.counter.pool(board, &work)?, MemoryNeeds::new(board, &work));
        let allowed = self.time.map_or(usual_seconds(size), |time| time.as_secs_f64());
        let units = work.units();
        let (solutions, exact, timing);
        // Threads beyond the CPUs add nothing but would spoil the clock of each sample.
        let running = pool.running();
        let guess = rough::open_board(size, pool.kernel) / running.threads as f64;
        if size <= ALWAYS_COUNTED || guess <= SHARE_FOR_COUNTING * allowed {
            let started = Instant::now();
            let count = self.counter.clone().unique(false).count(board)?.solutions;
            (solutions, exact) = (Approximate { value: count as f64, margin: 0.0 }, Some(count));
            let seconds = Approximate { value: started.elapsed().as_secs_f64(), margin: 0.0 };
            timing = Timing { seconds, size, units };
        } else {
            let seed = self.seed.unwrap_or_else(Random::fresh_seed);
            let (for_paths, control) = (SHARE_OF_PATHS * allowed, &self.counter.control);
            (solutions, exact) =
                (paths::solutions(board, running, for_paths, seed, control)?, None);
            timing = self.time_of(size, work, running, allowed - for_paths, Random::new(!seed))?;
        }

        let growth =
            rough::open_board(size, pool.kernel) / rough::open_board(timing.size, pool.kernel);
        let doubt = UNSTEADINESS.hypot(GROWTH_ERROR * (size - timing.size) as f64);
        let Approximate { value, margin } = timing.seconds;
        let seconds =
            Approximate { value: growth * value, margin: growth * margin.hypot(doubt * value) };
        let busy = units.clamp(1, running.threads as u64) as f64;
        Ok(Estimate {
            solutions,
            exact,
            seconds,
            cpu_seconds: Approximate { value: busy * seconds.value, margin: busy * seconds.margin },
            threads: pool.threads,
            kernel: pool.kernel,
            // The least is rounded up to a size that can be asked for.
            memory: needs.with(pool.threads, pool.memory).max(needs.least()),
            least_memory: needs.least(),
            units,
            timed_size: timing.size,
            timed_units: timing.units,
        })
    }

    /// Times the largest size that can be sampled in the time. It goes down in twos, because odd and
    /// even sizes differ in kind.
    fn time_of(
        &self,
        mut size: usize,
        mut work: Work,
        pool: Pool,
        allowed: f64,
        mut random: Random,
    ) -> Result<Timing, Error> {
        loop {
            let control = &self.counter.control;
            if let Some(timing) = timing::sample(size, &work, pool, allowed, &mut random, control)?
            {
                return Ok(timing);
            }
            size -= 2;
            work = Work::new(&Board::new(size)?, Method::Auto)?;
        }
    }
}

fn usual_seconds(size: usize) -> f64 {
    match size {
        ..=23 => 4.0,
        24..=25 => 10.0,
        _ => 30.0,
    }
}
