//! Shards and their results, as plain values.

use std::sync::Arc;

use super::Fault;
use super::contents::Contents;
use super::header::Header;
use super::record::{Engine, Record};
use super::scribe::Drafts;
use crate::count::Work;
use crate::{Board, Counter, Error};

/// One of several equal shares of a count.
///
/// It is no more than a board and two numbers, so it can be sent anywhere and rebuilt with
/// [`new`](Self::new). Count every shard of a board by the same method; kernel, threads and memory
/// may differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    board: Arc<Board>,
    index: usize,
    shards: usize,
}

/// A counted shard, which [`merge`](super::merge) adds to the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShardCount {
    pub(super) header: Header,
    pub(super) records: Vec<Record>,
}

impl Shard {
    /// The most shards that a count can be split into.
    pub const MAX_SHARDS: usize = 1_000_000;

    /// Share number `index`, from 0, of `shards` shares.
    pub fn new(board: Board, index: usize, shards: usize) -> Result<Self, Error> {
        Self::require_shards(shards)?;
        if index >= shards {
            let last = shards - 1;
            let cause = format!("there is no shard {index} of {shards}: they run from 0 to {last}");
            return Err(Error::Setting(cause));
        }
        Ok(Self { board: Arc::new(board), index, shards })
    }

    /// The whole of a count, as shard 0 of 1.
    pub fn whole(board: Board) -> Self {
        Self { board: Arc::new(board), index: 0, shards: 1 }
    }

    /// Every one of `shards` shares, in order.
    pub fn split(board: &Board, shards: usize) -> Result<Vec<Self>, Error> {
        let first = Self::new(board.clone(), 0, shards)?;
        Ok((0..shards).map(|index| Self { index, ..first.clone() }).collect())
    }

    /// The board whose solutions are counted.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Which share this is, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// How many shares there are.
    pub fn shards(&self) -> usize {
        self.shards
    }

    pub(super) fn require_shards(shards: usize) -> Result<(), Error> {
        let most = Self::MAX_SHARDS;
        let cause = || format!("{shards} shards is out of range: choose from 1 to {most}");
        if (1..=most).contains(&shards) { Ok(()) } else { Err(Error::Setting(cause())) }
    }
}

impl ShardCount {
    /// The shard that was counted.
    pub fn shard(&self) -> &Shard {
        &self.header.shard
    }

    /// The result as a journal. Saved to a file, it is one that `queens merge` reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let seed = self.header.seed();
        let records = self.records.iter().map(|record| record.line(seed));
        [self.header.line()].into_iter().chain(records).collect::<String>().into_bytes()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this release or an earlier one. Fails if
    /// any of it is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let name = "the shard's result";
        let Contents { header, records, damage, torn, .. } = Contents::read(name, bytes)?;
        let header = header.ok_or_else(|| Fault::NotAJournal { name: name.into() })?;
        let last = torn.then_some(records.len() as u64 + 2);
        if let Some(line) = damage.first().map(|damage| damage.line).or(last) {
            let cause = "the record is damaged";
            return Err(Fault::Damaged { name: name.into(), line, cause }.into());
        }
        Ok(Self { header, records })
    }
}

impl Counter {
    /// Counts one shard. [`unique`](Self::unique) has no bearing on it: that is for the
    /// [`Merger`](super::Merger) to apply.
    pub fn count_shard(&self, shard: &Shard) -> Result<ShardCount, Error> {
        let work = Work::new(shard.board(), self.method)?;
        let (crew, header) = (self.crew(shard.board(), &work)?, Header::new(shard, &work));
        let (stripes, drafts) = (header.stripes(), Drafts::new(Engine::of(&work, crew.kernel)));
        crew.run(&work, &stripes, 0, &self.control, &|units, value| {
            drafts.add(units, value);
            Ok(())
        })?;
        Ok(ShardCount { header, records: drafts.take() })
    }
}
