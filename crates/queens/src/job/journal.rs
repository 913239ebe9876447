//! A count that keeps its finished work in a file, and resumes from it.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::file::JournalFile;
use super::format::{Damage, Header, ParsedJournal, Record};
use super::pending::PendingRecords;
use super::record_set::RecordSet;
use super::shard::{Shard, require_recordable};
use super::{folder, total};
use crate::count::{Pool, Work};
use crate::error::Fault;
use crate::parallel::units_in;
use crate::{Count, Counter, Error, Numbering, Progress};

/// A count, or a shard of one, that can be stopped in any way and taken up again.
///
/// Finished work is on the disk within two seconds. While this value lives the file is locked
/// against other counts, but can be read and merged.
///
/// ```
/// use queens::job::{Journal, Shard};
/// use queens::{Board, Counter};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("12.journal");
/// let journal = Journal::open(&path, &Shard::whole(Board::new(12)?), &Counter::new())?;
/// assert_eq!(journal.finish()?.unwrap().solutions, 14_200);
/// # Ok::<(), queens::Error>(())
/// ```
pub struct Journal {
    file: JournalFile,
    header: Header,
    counter: Counter,
    work: Work,
    pool: Pool,
    /// The units of the shard that have no record.
    gaps: Vec<Range<u64>>,
    damage: Vec<Damage>,
    followed: Option<PathBuf>,
}

impl Journal {
    /// Opens the journal of a shard, or creates it, to be counted with the counter's settings.
    ///
    /// A journal can be resumed with any kernel, threads and memory. It keeps the method and the
    /// numbering that it was begun with. Any other file is refused and left as it was, and so is a
    /// journal that another process holds.
    ///
    /// Unless the counter has a numbering, a new journal for one shard of several takes that of the
    /// puzzle's journals in the same folder, so that they can be merged. It fails if they differ.
    pub fn open(path: impl AsRef<Path>, shard: &Shard, counter: &Counter) -> Result<Self, Error> {
        let (path, puzzle) = (path.as_ref(), shard.puzzle());
        let afresh = || folder::work_in(folder::of(path), shard, counter);
        require_recordable(puzzle)?;
        counter.require_fit(puzzle)?;
        // A count that cannot start leaves no file behind.
        let new_work = if path.exists() { None } else { Some(afresh()?) };
        if let Some((work, _)) = &new_work {
            counter.pool(work)?;
        }

        let mut file = JournalFile::open(path)?;
        let ParsedJournal { header, records, damage, length, .. } = file.read()?;
        file.length = length;
        let (work, followed) = match header {
            Some(header) => {
                header.require_shard(&file.name, shard)?;
                (header.work(&file.name, counter)?, None)
            }
            None => new_work.map_or_else(afresh, Ok)?,
        };
        let (header, pool) = (Header::new(shard, &work), counter.pool(&work)?);
        if length == 0 {
            file.require_start_of(&header.line())?;
        }
        let record_set = RecordSet::new(records, vec![file.name.clone()]);
        record_set.sum()?;
        let gaps = record_set.gaps(&header.stripes());
        Ok(Self { file, header, counter: counter.clone(), work, pool, gaps, damage, followed })
    }

    /// How many of the shard's units the journal held when it was opened.
    pub fn progress(&self) -> Progress {
        let total = units_in(&self.header.stripes());
        Progress::new(total - units_in(&self.gaps), total)
    }

    /// How the count is cut into units.
    pub fn numbering(&self) -> Numbering {
        self.header.numbering
    }

    /// The journal beside it from which a new one has taken its numbering, if that is not the
    /// numbering of a fresh count.
    pub fn followed(&self) -> Option<&Path> {
        self.followed.as_deref()
    }

    /// Whether a second count is kept out of the journal. Some file systems have no locks. Two counts
    /// in one journal there waste time, but each unit is still added once.
    pub fn is_locked(&self) -> bool {
        self.file.locked
    }

    /// The damaged records. Their units are counted again, unless an earlier run did so.
    pub fn damage(&self) -> &[Damage] {
        &self.damage
    }

    /// Counts what the journal lacks. Gives the count if the shard is the whole of it, and `None`
    /// for one shard of several, whose journal is then ready for a [`Merger`](super::Merger).
    /// A whole count must pass the same [`Checks`](super::Checks) as in a merge.
    ///
    /// After an error, or when cancelled, the journal can be opened again and resumed.
    pub fn finish(self) -> Result<Option<Count>, Error> {
        let done = self.progress().done;
        let Self { mut file, header, counter, work, pool, gaps, .. } = self;
        if file.length == 0 || !gaps.is_empty() {
            file.prepare(&header)?;
            let (pending, seed) = (PendingRecords::new(), header.seed());
            pending.write_during(
                &counter.settings.control,
                |control| pending.count((&counter, &work, pool), (&gaps, done), control),
                |(records, runs)| Ok(file.append(&Record::lines(&records, runs, seed))?),
            )?;
        }
        // The answer comes from the file, so it is the one that any later run or merge will give.
        let record_set = RecordSet::new(file.read()?.records, vec![file.name.clone()]);
        if !record_set.gaps(&header.stripes()).is_empty() {
            let cause = io::Error::other("records that were just written are not there");
            return Err(Fault::io("read", &file.name)(cause).into());
        }
        if header.shard.shards() > 1 {
            return Ok(None);
        }
        let total = record_set.total(&work, pool, &counter.settings.control)?;
        Ok(Some(total::conclude(&counter, &work, pool, total)?.0))
    }
}

impl std::fmt::Debug for Journal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Journal").field("path", &self.file.path).finish_non_exhaustive()
    }
}
