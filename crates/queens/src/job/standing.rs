//! How a count stands, once its journals have been merged.

use std::fmt;

use super::audit::Audit;
use super::history::History;
use super::total::Checks;
use crate::error::Fault;
use crate::rules::Puzzle;
use crate::words::grouped;
use crate::{Error, Numbering, Progress};

/// What a [`Merger`](super::Merger) found. Either way, the records have passed every check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Every unit has been counted.
    Finished(Merged),
    /// Some units have not.
    Unfinished(Unfinished),
}

/// A total that has passed every check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// The puzzle that was counted.
    pub puzzle: Puzzle,
    /// The number of solutions, or of unique ones if the merger's counter asks for those.
    pub solutions: u128,
    /// What the total was checked against.
    pub checks: Checks,
    /// How the count was cut into units.
    pub numbering: Numbering,
    /// How many journals and results were added up.
    pub journals: usize,
    /// How many records they hold.
    pub records: usize,
    /// What was recounted.
    pub audit: Audit,
    /// How it was counted.
    pub history: History,
}

/// A count that has no total yet. It displays as the share that is done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unfinished {
    /// The puzzle that is being counted.
    pub puzzle: Puzzle,
    /// How the count is cut into units.
    pub numbering: Numbering,
    /// The units that are done, and the share of the work that they make up.
    pub progress: Progress,
    /// The indices of the shards to run again, in order.
    pub lacking: Vec<usize>,
    /// The number of shards that the count was split into.
    pub shards: usize,
    /// How many journals and results there are.
    pub journals: usize,
    /// How many records they hold.
    pub records: usize,
    /// What was recounted.
    pub audit: Audit,
    /// How it was counted.
    pub history: History,
}

/// Two counts of one puzzle that do not disagree. If both are finished, they have the same total.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// How each stands by itself.
    pub counts: [Standing; 2],
    /// The work on which separate runs were compared, in both counts together. A copy of a count
    /// adds nothing to it. In different numberings it is all once both are finished, and none before.
    pub confirmed: Progress,
}

impl Standing {
    /// The total. Fails with [`Fault::Lacking`] if there is none yet.
    pub fn merged(self) -> Result<Merged, Error> {
        match self {
            Self::Finished(merged) => Ok(merged),
            Self::Unfinished(unfinished) => Err(unfinished.fault().into()),
        }
    }
}

impl Unfinished {
    /// The fault that stands in for the total, and names the shards to run again.
    pub fn fault(&self) -> Fault {
        Fault::Lacking { lacking: self.lacking.clone(), shards: self.shards }
    }
}

impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { progress, lacking, shards, .. } = self;
        let (done, total) = (grouped(progress.done), grouped(progress.total));
        write!(f, "{} of the work is done: {done} of {total} units", progress.percent())?;
        match shards {
            1 => Ok(()),
            _ => {
                write!(f, ", and {} of {} shards", grouped(shards - lacking.len()), grouped(shards))
            }
        }
    }
}
