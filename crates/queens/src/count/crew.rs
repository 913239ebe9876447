//! Threads that share out the units of a count.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::work::Work;
use crate::{Control, Error, Kernel};

/// Hears the value of each range of units as it is finished, from any thread and in no order.
pub(crate) type Record<'a> = &'a (dyn Fn(Range<u64>, u128) -> Result<(), Error> + Sync);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Crew {
    pub kernel: Kernel,
    /// The calling thread is one of them.
    pub threads: usize,
    /// The bytes that each may use.
    pub memory: usize,
}

/// The units that no thread has taken yet, the next range last.
struct Queue {
    ranges: Vec<Range<u64>>,
    units: u64,
}

impl Crew {
    /// Counts every unit of the ranges once. After a failure the other threads finish the units in
    /// hand, and the first error is returned.
    pub fn run(
        self,
        work: &Work,
        ranges: &[Range<u64>],
        control: &Control,
        record: Record,
    ) -> Result<(), Error> {
        let ranges: Vec<_> = ranges.iter().rev().filter(|r| !r.is_empty()).cloned().collect();
        let units = ranges.iter().map(|range| range.end - range.start).sum();
        let (queue, failed) = (Mutex::new(Queue { ranges, units }), AtomicBool::new(false));
        let labour = || {
            let mut worker = work.worker(self.kernel, self.memory)?;
            let abreast = worker.abreast();
            let take = || queue.lock().expect("no thread panics").take(work, self.threads, abreast);
            while let Some(run) = take() {
                for start in run.clone().step_by(abreast as usize) {
                    if failed.load(Ordering::Relaxed) {
                        return Ok(());
                    }
                    let units = start..run.end.min(start + abreast);
                    record(units.clone(), worker.count(units, control)?)?;
                }
            }
            Ok(())
        };
        let fail = |_: &Error| failed.store(true, Ordering::Relaxed);
        let labour = || labour().inspect_err(fail);
        control.check()?;
        thread::scope(|scope| {
            let hire = |_| Ok(thread::Builder::new().spawn_scoped(scope, labour)?);
            let others: Result<Vec<_>, Error> =
                (1..units.min(self.threads as u64)).map(hire).collect();
            others.inspect_err(fail)?.into_iter().fold(labour(), |outcome, other| {
                outcome.and(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }
}

impl Queue {
    /// Takes a run of units, or less of one near the end so that the threads finish together.
    fn take(&mut self, work: &Work, threads: usize, abreast: u64) -> Option<Range<u64>> {
        let next = self.ranges.last_mut()?;
        let share = self.units.div_ceil(2 * threads as u64).next_multiple_of(abreast);
        let run = next.start..work.end_of_run(next.start).min(next.end).min(next.start + share);
        next.start = run.end;
        if next.is_empty() {
            self.ranges.pop();
        }
        self.units -= run.end - run.start;
        Some(run)
    }
}
