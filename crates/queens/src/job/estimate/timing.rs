//! The time that a count takes, from short stretches of its units.
//!
//! A unit on its own costs several times what it does after its neighbour. So a sample first counts
//! one unit off the clock, and then times the stretch that follows, which pays for new preparation
//! exactly as often as the real count would there. Samples are spread evenly over the numbering,
//! from a random start, since costs drift along it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::approximate::Approximate;
use crate::count::{Pool, Work, rough};
use crate::random::Random;
use crate::{Control, Error, threads};

/// What the unit off the clock costs, in units.
const WARMING_UP: f64 = 4.0;
/// A stretch takes one part in so many of the threads' time. At size 21 that is most of a run of
/// units, which evens out the cost of preparing runs. Fewer samples would follow the drift less well.
const SAMPLES: f64 = 50.0;
/// The most units in a stretch before there are samples to go by.
const FIRST_STRETCH: u64 = 8;
/// A size is not tried unless so many samples should fit, nor believed unless half as many did.
const LEAST_SAMPLES: usize = 8;
/// Samples still running at this multiple of the time allowed are given up.
const OVERTIME: f64 = 1.2;
/// A smaller board would say nothing of the time that a large one takes.
const LAST_RESORT: usize = 18;
/// Steps of this part of 2^64, the golden ratio's, are evenly spread however many are taken.
const GOLDEN_STEP: u64 = 0x9e37_79b9_7f4a_7c15;
const WATCH_INTERVAL: Duration = Duration::from_millis(20);

pub(super) struct Timing {
    /// For the whole count of `size`, on all the threads.
    pub seconds: Approximate,
    pub size: usize,
    /// How many units were timed.
    pub units: u64,
}

/// The seconds that a stretch took, and its units.
type Sample = (f64, u64);

/// Samples for `allowed` seconds, or gives `None` if that is too short for this size. The smallest
/// sizes are sampled however long it takes.
pub(super) fn sample(
    size: usize,
    work: &Work,
    pool: Pool,
    allowed: f64,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Timing>, Error> {
    let (units, threads, last_resort) = (work.units(), pool.threads as f64, size <= LAST_RESORT);
    let guess = rough::open_board(size, pool.kernel) / units as f64;
    // However many threads there are, each must finish a sample with time to spare.
    let samples_each = (LEAST_SAMPLES as f64 / threads).max(2.0);
    if allowed < samples_each * (WARMING_UP + 2.0) * guess && !last_resort {
        return Ok(None);
    }
    let slice = allowed / (SAMPLES / threads).max(LEAST_SAMPLES as f64);
    let next = AtomicU64::new(random.below(usize::MAX) as u64);
    let (samples, started) = (Mutex::new(Vec::new()), Instant::now());
    let samples_so_far = || samples.lock().expect("no thread panics");
    let too_few = || last_resort && samples_so_far().len() < LEAST_SAMPLES;
    let limit = if last_resort { f64::INFINITY } else { OVERTIME * allowed };
    watched(allowed, limit, control, |stop| {
        pool.spread(u64::MAX, stop, &|stop| {
            let mut worker = work.worker(pool.kernel, pool.memory)?;
            while started.elapsed().as_secs_f64() < allowed || too_few() {
                let length = stretch(&samples_so_far(), slice, guess);
                let length = length.next_multiple_of(worker.abreast());
                let place = u128::from(next.fetch_add(GOLDEN_STEP, Ordering::Relaxed));
                let start = ((place * u128::from(units)) >> 64) as u64;
                worker.count(start.saturating_sub(worker.abreast())..start, stop)?;
                let (timed, clock) = (start..units.min(start + length), Instant::now());
                worker.count(timed.clone(), stop)?;
                let sample = (clock.elapsed().as_secs_f64(), timed.end - timed.start);
                samples_so_far().push(sample);
            }
            Ok(())
        })
    })?;

    let samples = samples.into_inner().expect("no thread panics");
    let whole = |&(seconds, timed): &Sample| seconds / timed as f64 * units as f64 / threads;
    Ok((samples.len() >= LEAST_SAMPLES / 2).then(|| Timing {
        seconds: Approximate::mean_of(&samples.iter().map(whole).collect::<Vec<_>>()),
        size,
        units: samples.iter().map(|&(_, timed)| timed).sum(),
    }))
}

/// The units that should take `slice` seconds. It goes by the earlier samples, or at first by a
/// `guess` of the seconds for a unit. Its own time would favour stretches that end on a slow unit.
fn stretch(samples: &[Sample], slice: f64, guess: f64) -> u64 {
    let seconds: f64 = samples.iter().map(|&(seconds, _)| seconds).sum();
    let units: u64 = samples.iter().map(|&(_, units)| units).sum();
    let each = if samples.is_empty() { guess } else { seconds / units as f64 };
    ((slice / each) as u64).clamp(2, FIRST_STRETCH + units / 2)
}

/// Runs `job` under a control of its own, which is cancelled when the caller's is or after `limit`
/// seconds. Only the first is an error.
fn watched(
    allowed: f64,
    limit: f64,
    control: &Control,
    job: impl FnOnce(&Control) -> Result<(), Error>,
) -> Result<(), Error> {
    let started = Instant::now();
    let watch = || {
        let seconds = started.elapsed().as_secs_f64();
        control.report((1000.0 * seconds.min(allowed)) as u64, (1000.0 * allowed) as u64);
        if seconds > limit { Err(Error::TimedOut) } else { Ok(()) }
    };
    match threads::with_ticks(WATCH_INTERVAL, control, watch, job) {
        Err(Error::TimedOut) => control.check(),
        outcome => outcome,
    }
}
