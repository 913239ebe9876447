//! Turns finished units into records, and gets those onto the disk while the count goes on.

use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::record::{Engine, Record};
use crate::Error;
use crate::count::Finished;

/// The time between writes: half of the two seconds promised, which leaves the rest to the disk.
/// A record also grows for no longer, so that an audit can soon recount it.
const INTERVAL: Duration = Duration::from_secs(1);

/// Records not yet written. Units that one thread finishes in a row share a record.
pub(super) struct Drafts {
    engine: Engine,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    records: Vec<Record>,
    /// The index of each thread's last record, and when that was begun.
    latest: FxHashMap<ThreadId, (usize, Instant)>,
}

impl Drafts {
    pub fn new(engine: Engine) -> Self {
        Self { engine, held: Mutex::default() }
    }

    pub fn add(&self, units: Range<u64>, value: u128) {
        let Held { records, latest } = &mut *self.held.lock().expect("no thread panics");
        let (thread, now) = (thread::current().id(), Instant::now());
        if let Some(&(index, begun)) = latest.get(&thread)
            && records[index].units.end == units.start
            && now - begun < INTERVAL
        {
            records[index].units.end = units.end;
            records[index].value += value;
        } else {
            latest.insert(thread, (records.len(), now));
            records.push(Record { units, value, engine: self.engine, source: 0 });
        }
    }

    pub fn take(&self) -> Vec<Record> {
        std::mem::take(&mut *self.held.lock().expect("no thread panics")).records
    }

    /// Runs `count`, while another thread hands what it has finished to `write`: at each interval,
    /// and at the end however the count ends. A failed write stops the count.
    pub fn write_during(
        &self,
        count: impl FnOnce(Finished) -> Result<(), Error>,
        mut write: impl FnMut(Vec<Record>) -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        let failure = OnceLock::new();
        let counted = thread::scope(|scope| {
            let (counting, ended) = mpsc::channel::<()>();
            let failure = &failure;
            thread::Builder::new().spawn_scoped(scope, move || {
                loop {
                    let last = ended.recv_timeout(INTERVAL) != Err(RecvTimeoutError::Timeout);
                    match write(self.take()) {
                        Ok(()) if last => return,
                        Ok(()) => {}
                        Err(error) => return drop(failure.set(error)),
                    }
                }
            })?;
            let counted = count(&|units, value| {
                self.add(units, value);
                if failure.get().is_some() { Err(Error::Cancelled) } else { Ok(()) }
            });
            drop(counting);
            counted
        });
        failure.into_inner().map_or(counted, Err)
    }
}
