//! The result of a shard, as a plain value.

use super::format::{Header, ParsedJournal, Record, Runs};
use super::pending::PendingRecords;
use super::shard::{Shard, require_recordable};
use crate::error::Fault;
use crate::{Counter, Error, Numbering};

/// A counted shard, which [`merge`](crate::job::merge) adds to the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShardCount {
    pub(crate) header: Header,
    pub(crate) records: Vec<Record>,
    pub(crate) runs: Runs,
}

impl Counter {
    /// Counts one shard. [`unique`](Self::unique) has no bearing on it: that is for the
    /// [`Merger`](super::Merger) to apply.
    pub fn count_shard(&self, shard: &Shard) -> Result<ShardCount, Error> {
        require_recordable(shard.puzzle())?;
        let work = self.work(shard.puzzle())?;
        let (pool, header) = (self.pool(&work)?, Header::new(shard, &work));
        let pending = PendingRecords::new();
        pending.count((self, &work, pool), (&header.stripes(), 0), &self.settings.control)?;
        let (records, runs) = pending.take();
        Ok(ShardCount { header, records, runs })
    }
}

impl ShardCount {
    /// The shard that was counted.
    pub fn shard(&self) -> &Shard {
        &self.header.shard
    }

    /// How the count was cut into units. The other shards must have the same.
    pub fn numbering(&self) -> Numbering {
        self.header.numbering
    }

    /// The result as a journal. Saved to a file, it is one that `queens merge` reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let records = Record::lines(&self.records, self.runs.clone(), self.header.seed());
        (self.header.line() + &records).into_bytes()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this release or an earlier one. Fails if
    /// any of it is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let name = "the shard's result";
        let ParsedJournal { header, records, runs, damage, torn, .. } =
            ParsedJournal::read(name, bytes)?;
        let header = header.ok_or_else(|| Fault::NotAJournal { name: name.into() })?;
        let last = torn.then_some(records.len() as u64 + 2);
        if let Some(line) = damage.first().map(|damage| damage.line).or(last) {
            let cause = "the record is damaged";
            return Err(Fault::Damaged { name: name.into(), line, cause }.into());
        }
        Ok(Self { header, records, runs })
    }
}
