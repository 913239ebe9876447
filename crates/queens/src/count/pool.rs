//! Threads that share out the units of a count.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::progress::ProgressMeter;
use super::queue::{Queue, units_in};
use super::witness::{Testimony, Witness};
use super::work::Work;
use super::worker::{Worker, WorkerMemory};
use crate::{Board, Control, Error, Kernel, threads};

/// Hears the value of each range of units as it is finished, from any thread and in no order.
pub(crate) type Finished<'a> = &'a (dyn Fn(Range<u64>, u128) + Sync);

type Counting<'a, T> =
    &'a (dyn Fn(&mut dyn Worker, Range<u64>, &Control) -> Result<T, Error> + Sync);

/// The threads of a count, and what each has to work with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pool {
    pub kernel: Kernel,
    /// The calling thread is one of them.
    pub threads: usize,
    pub memory: WorkerMemory,
}

impl Pool {
    /// Counts every unit of the ranges once. Its reports of progress start from `done` units.
    pub fn run(
        self,
        work: &Work,
        ranges: &[Range<u64>],
        done: u64,
        control: &Control,
        finished: Finished,
    ) -> Result<(), Error> {
        control.check()?;
        let meter = ProgressMeter::new(work, ranges, done, control);
        let queue = Mutex::new(Queue::new(ranges, work.has_shared_plans()));
        let queue = || queue.lock().expect("no thread panics");
        self.spread(units_in(ranges), control, &|control| {
            let mut worker = work.worker(self.kernel, self.memory)?;
            let thread = queue().enrol();
            let take = || queue().take(thread).map(|unit| unit..unit + 1);
            while let Some(units) = take() {
                control.check()?;
                finished(units.clone(), worker.count(units.clone(), control)?);
                meter.advance(&units);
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
        self.map(work, ranges, control, &|worker, units, control| worker.count(units, control))
    }

    /// The same, each with what plain backtracking says of some cells of its units.
    pub fn count_each_before_witness(
        self,
        (board, work): (&Board, &Work),
        ranges: &[Range<u64>],
        seed: u64,
        control: &Control,
    ) -> Result<Vec<(u128, Testimony)>, Error> {
        self.map(work, ranges, control, &|worker, units, control| {
            let mut witness = Witness::new(board, seed ^ units.start, control);
            Ok((worker.count_before(&mut witness, units, control)?, witness.testimony))
        })
    }

    fn map<T: Clone + Default + Send>(
        self,
        work: &Work,
        ranges: &[Range<u64>],
        control: &Control,
        count: Counting<T>,
    ) -> Result<Vec<T>, Error> {
        let mut values = vec![T::default(); ranges.len()];
        let tasks = Mutex::new(ranges.iter().zip(&mut values));
        let take = || tasks.lock().expect("no thread panics").next();
        let done = Mutex::new(0);
        self.spread(ranges.len() as u64, control, &|control| {
            let mut worker = work.worker(self.kernel, self.memory)?;
            while let Some((units, value)) = take() {
                control.check()?;
                *value = count(&mut *worker, units.clone(), control)?;
                // Under the lock, so that progress never runs backwards.
                let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
                *done += 1;
                control.report(*done, ranges.len() as u64);
            }
            Ok(())
        })?;
        Ok(values)
    }

    /// Runs `labour` on each thread, but on no more threads than there are tasks.
    pub fn spread(
        self,
        tasks: u64,
        control: &Control,
        labour: &(dyn Fn(&Control) -> Result<(), Error> + Sync),
    ) -> Result<(), Error> {
        threads::spread(tasks.min(self.threads as u64) as usize, control, labour)
    }

    /// The part of the pool that can run at any one moment: a thread for each CPU at the most.
    pub fn running(self) -> Self {
        Self { threads: self.threads.min(threads::cpus()), ..self }
    }
}
