//! Turns finished units into the records of one run, and hands those on to be written while the
//! count goes on.

use std::ops::Range;
use std::sync::Mutex;
use std::thread::{self, ThreadId};
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::format::{CountedBy, Origin, Record, Run, Runs};
use super::machine;
use crate::clock::Instant;
use crate::count::{Pool, Work};
use crate::random::Random;
use crate::{Control, Counter, Error, parallel};

/// The time between writes: half of the two seconds promised, which leaves the rest to the disk.
/// A record also grows for no longer, so that an audit can soon recount it.
const INTERVAL: Duration = Duration::from_secs(1);

/// Records not yet written. Units that one thread finishes in a row share a record.
pub(crate) struct PendingRecords {
    /// The number of the run, never 0.
    run: u64,
    started: Instant,
    /// The CPU time that the calling thread had used before. The other threads are new.
    spent_before: Duration,
    held: Mutex<Unwritten>,
}

#[derive(Default)]
struct Unwritten {
    records: Vec<Record>,
    /// The index of each thread's last record, and when that was begun.
    latest: FxHashMap<ThreadId, (usize, Instant)>,
    /// Each thread's CPU time at the end of its last unit.
    spent: FxHashMap<ThreadId, Duration>,
    /// Until it has been handed on.
    origin: Option<Origin>,
}

impl PendingRecords {
    /// Begins a run.
    pub fn new() -> Self {
        let (version, cpu_model) = (env!("CARGO_PKG_VERSION").into(), machine::CPU_MODEL.clone());
        let origin = Some(Origin { version, cpu_model, from: machine::now() });
        let spent_before = machine::thread_time().unwrap_or_default();
        let spent = FxHashMap::from_iter([(thread::current().id(), spent_before)]);
        let held = Mutex::new(Unwritten { origin, spent, ..Unwritten::default() });
        Self { run: Random::fresh_seed().max(1), started: Instant::now(), spent_before, held }
    }

    /// Counts these units, with progress from `done` on. It must be on the thread that began the run.
    pub fn count(
        &self,
        (counter, work, pool): (&Counter, &Work, Pool),
        (ranges, done): (&[Range<u64>], u64),
        control: &Control,
    ) -> Result<(), Error> {
        if counter.is_hopeless(work)? {
            ranges.iter().for_each(|units| self.add(units.clone(), 0, CountedBy::Solver));
            return Ok(());
        }
        let engine = CountedBy::of(work.method, pool.kernel);
        pool.run(work, ranges, done, control, &|units, value| self.add(units, value, engine))
    }

    fn add(&self, units: Range<u64>, value: u128, engine: CountedBy) {
        let (thread, now) = (thread::current().id(), Instant::now());
        let time = machine::thread_time().unwrap_or(now - self.started);
        let Unwritten { records, latest, spent, .. } =
            &mut *self.held.lock().expect("no thread panics");
        spent.insert(thread, time);
        if let Some(&(index, begun)) = latest.get(&thread)
            && records[index].units.end == units.start
            && now - begun < INTERVAL
        {
            records[index].units.end = units.end;
            records[index].value += value;
        } else {
            latest.insert(thread, (records.len(), now));
            records.push(Record { units, value, engine, run: self.run, source: 0 });
        }
    }

    /// The records since the last call, and how the run stands if there are any.
    pub fn take(&self) -> (Vec<Record>, Runs) {
        let Unwritten { records, latest, spent, origin } =
            &mut *self.held.lock().expect("no thread panics");
        latest.clear();
        let spent = spent.values().sum::<Duration>().saturating_sub(self.spent_before);
        let cpu_time = Duration::from_millis(spent.as_millis() as u64);
        let run = || (self.run, Run { origin: origin.take(), until: machine::now(), cpu_time });
        let runs = Runs::from_iter((!records.is_empty()).then(run));
        (std::mem::take(records), runs)
    }

    /// Runs `count`, while another thread hands what it has finished to `write`: at each interval,
    /// and at the end however the count ends. A failed write stops the count.
    pub fn write_during(
        &self,
        control: &Control,
        count: impl FnOnce(&Control) -> Result<(), Error>,
        mut write: impl FnMut((Vec<Record>, Runs)) -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        parallel::with_ticks(INTERVAL, control, || write(self.take()), count)
    }
}
