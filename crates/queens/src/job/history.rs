//! How a count was made, as its journals tell it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime};

use super::format::Runs;
use super::overlap;
use super::record_set::RecordSet;
use crate::Progress;
use crate::count::Work;

/// The runs behind the records of a merge. A *run* is one command or call that counted some of
/// them, so a shard that was resumed once took two. A copy of a journal adds nothing here.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct History {
    /// How many runs there were.
    pub runs: usize,
    /// The versions of `queens` that they used.
    pub versions: BTreeSet<String>,
    /// The CPU time that went into their records, for each model of CPU.
    pub cpu_times: BTreeMap<String, Duration>,
    /// When the first began, and when the last record was written. `None` if there were no runs.
    pub dates: Option<[SystemTime; 2]>,
    /// The records that name no run, since a release wrote them that recorded none. The fields
    /// above leave them out.
    pub undated_records: usize,
    /// The work that two or more separate runs have counted.
    pub counted_twice: Progress,
    /// The part of the work on which separate runs were compared, and agree. It is less than
    /// `counted_twice` where their records overlap without starting and ending at the same units.
    pub confirmed: Progress,
}

/// The version and the CPU of a run whose first record is lost.
const UNKNOWN: &str = "unknown";

impl History {
    pub(super) fn new(runs: &Runs, record_set: &RecordSet, work: &Work) -> Self {
        let (mut versions, mut cpu_times) = (BTreeSet::new(), BTreeMap::<_, Duration>::new());
        let mut dates = None;
        for run in runs.values() {
            let origin = run.origin.as_ref();
            versions.insert(origin.map_or(UNKNOWN, |it| &it.version).to_owned());
            let time =
                cpu_times.entry(origin.map_or(UNKNOWN, |it| &it.cpu_model).to_owned()).or_default();
            *time = time.saturating_add(run.cpu_time);
            let from = origin.map_or(run.until, |it| it.from);
            let [first, last] = dates.unwrap_or([from, run.until]);
            dates = Some([first.min(from), last.max(run.until)]);
        }
        let undated_records = record_set.records.iter().filter(|record| record.run == 0).count();
        let [counted_twice, confirmed] = overlap::shares(record_set, work);
        Self {
            runs: runs.len(),
            versions,
            cpu_times,
            dates,
            undated_records,
            counted_twice,
            confirmed,
        }
    }

    /// The CPU time of all the runs together.
    pub fn cpu_time(&self) -> Duration {
        self.cpu_times.values().copied().fold(Duration::ZERO, Duration::saturating_add)
    }
}
