//! Threads that share out the units of a count.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::queue::Queue;
use super::work::Work;
use crate::{Control, Error, Kernel};

/// Hears the value of each range of units as it is finished, from any thread and in no order.
pub(crate) type Finished<'a> = &'a (dyn Fn(Range<u64>, u128) -> Result<(), Error> + Sync);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Crew {
    pub kernel: Kernel,
    /// The calling thread is one of them.
    pub threads: usize,
    /// The bytes that each may use.
    pub memory: usize,
}

/// How many units there are in ranges that do not overlap.
pub(crate) fn units_in(ranges: &[Range<u64>]) -> u64 {
    ranges.iter().map(|range| range.end - range.start).sum()
}

impl Crew {
    /// Counts every unit of the ranges once. Its reports of progress start from `done` units. After
    /// a failure the other threads finish the units in hand, and the first error is returned.
    pub fn run(
        self,
        work: &Work,
        ranges: &[Range<u64>],
        done: u64,
        control: &Control,
        finished: Finished,
    ) -> Result<(), Error> {
        let units = units_in(ranges);
        let (queue, meter) = (Mutex::new(Queue::new(ranges)), Meter::new(done, units, control));
        let queue = || queue.lock().expect("no thread panics");
        control.check()?;
        self.spread(units, &|failed| {
            let mut worker = work.worker(self.kernel, self.memory)?;
            let (thread, abreast) = (queue().enrol(), worker.abreast());
            let take = || queue().take(thread, abreast);
            while let Some(units) = take().filter(|_| !failed.load(Ordering::Relaxed)) {
                finished(units.clone(), worker.count(units.clone(), control)?)?;
                meter.advance(units.end - units.start);
            }
            Ok(())
        })
    }

    /// The value of each of these ranges, which may overlap. A thread takes a whole range.
    pub fn count_each(
        self,
        work: &Work,
        ranges: &[Range<u64>],
        control: &Control,
    ) -> Result<Vec<u128>, Error> {
        let mut values = vec![0; ranges.len()];
        let tasks = Mutex::new(ranges.iter().zip(&mut values));
        let take = || tasks.lock().expect("no thread panics").next();
        let meter = Meter::new(0, ranges.len() as u64, control);
        self.spread(ranges.len() as u64, &|_| {
            let mut worker = work.worker(self.kernel, self.memory)?;
            while let Some((units, value)) = take() {
                control.check()?;
                *value = worker.count(units.clone(), control)?;
                meter.advance(1);
            }
            Ok(())
        })?;
        Ok(values)
    }

    /// Runs `labour` on each thread, but on no more threads than there are tasks. Its argument says
    /// whether another thread has failed.
    pub fn spread(
        self,
        tasks: u64,
        labour: &(dyn Fn(&AtomicBool) -> Result<(), Error> + Sync),
    ) -> Result<(), Error> {
        let failed = AtomicBool::new(false);
        let fail = |_: &Error| failed.store(true, Ordering::Relaxed);
        let labour = || labour(&failed).inspect_err(fail);
        thread::scope(|scope| {
            let hire = |_| Ok(thread::Builder::new().spawn_scoped(scope, labour)?);
            let others: Result<Vec<_>, Error> =
                (1..tasks.min(self.threads as u64)).map(hire).collect();
            others.inspect_err(fail)?.into_iter().fold(labour(), |outcome, other| {
                outcome.and(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }
}

/// Reports progress under a lock, so that it never runs backwards.
struct Meter<'a> {
    done: Mutex<u64>,
    total: u64,
    control: &'a Control,
}

impl<'a> Meter<'a> {
    fn new(done: u64, left: u64, control: &'a Control) -> Self {
        Self { done: Mutex::new(done), total: done + left, control }
    }

    fn advance(&self, steps: u64) {
        let mut done = self.done.lock().expect("no thread panics");
        *done += steps;
        self.control.report(*done, self.total);
    }
}
