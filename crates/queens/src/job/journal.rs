//! A count that keeps its finished work in a file, and resumes from it.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::contents::Contents;
use super::header::Header;
use super::ledger::Ledger;
use super::record::{Engine, Record};
use super::scribe::Drafts;
use super::{Damage, Fault, Shard};
use crate::count::{Crew, Work, units_in};
use crate::{Count, Counter, Error, Progress};

/// A count, or a shard of one, that can be stopped in any way and taken up again.
///
/// Finished work is on the disk within two seconds. The file is locked while this value lives.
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
    store: Store,
    header: Header,
    counter: Counter,
    work: Work,
    crew: Crew,
    /// The units of the shard that have no record.
    gaps: Vec<Range<u64>>,
    damage: Vec<Damage>,
}

/// The open and locked file.
struct Store {
    name: String,
    path: PathBuf,
    file: File,
    /// Why it is open for reading only, which will do for a finished journal.
    read_only: Option<io::Error>,
    /// The bytes to keep of what it held: its whole lines.
    length: u64,
}

impl Journal {
    /// Opens the journal of a shard, or creates it, to be counted with the counter's settings.
    ///
    /// A journal can be resumed with any kernel, threads and memory. It keeps the method that it was
    /// begun with, which [`Method::Auto`](crate::Method::Auto) follows. Any other file is refused
    /// and left as it was, and so is a journal that another process holds.
    pub fn open(path: impl AsRef<Path>, shard: &Shard, counter: &Counter) -> Result<Self, Error> {
        let (path, board) = (path.as_ref(), shard.board());
        let afresh = || Work::new(board, counter.method);
        counter.require_fit(board)?;
        // A count that cannot start leaves no file behind.
        let new_work = if path.exists() { None } else { Some(afresh()?) };
        if let Some(work) = &new_work {
            counter.crew(board, work)?;
        }

        let mut store = Store::open(path)?;
        let Contents { header, records, damage, length, .. } = store.read()?;
        store.length = length;
        let work = match header {
            Some(header) => {
                header.require_shard(&store.name, shard)?;
                header.work(&store.name, counter.method)?
            }
            None => new_work.map_or_else(afresh, Ok)?,
        };
        let (header, crew) = (Header::new(shard, &work), counter.crew(board, &work)?);
        if length == 0 {
            store.require_start_of(&header.line())?;
        }
        let ledger = Ledger::new(records, vec![store.name.clone()]);
        ledger.sum()?;
        let gaps = ledger.gaps(&header.stripes());
        Ok(Self { store, header, counter: counter.clone(), work, crew, gaps, damage })
    }

    /// How many of the shard's units the journal held when it was opened.
    pub fn progress(&self) -> Progress {
        let total = units_in(&self.header.stripes());
        Progress { done: total - units_in(&self.gaps), total }
    }

    /// The damaged records. Their units are counted again, unless an earlier run did so.
    pub fn damage(&self) -> &[Damage] {
        &self.damage
    }

    /// Counts what the journal lacks. Gives the count if the shard is the whole of it, and `None`
    /// for one shard of several, whose journal is then ready for a [`Merger`](super::Merger).
    ///
    /// After an error, or when cancelled, the journal can be opened again and resumed.
    pub fn finish(self) -> Result<Option<Count>, Error> {
        let done = self.progress().done;
        let Self { mut store, header, counter, work, crew, gaps, .. } = self;
        if store.length == 0 || !gaps.is_empty() {
            store.prepare(&header)?;
            let seed = header.seed();
            let line = |record: &Record| record.line(seed);
            Drafts::new(Engine::of(&work, crew.kernel)).write_during(
                |finished| crew.run(&work, &gaps, done, &counter.control, finished),
                |records| Ok(store.append(&records.iter().map(line).collect::<String>())?),
            )?;
        }
        // The answer comes from the file, so it is the one that any later run or merge will give.
        let ledger = Ledger::new(store.read()?.records, vec![store.name.clone()]);
        if !ledger.gaps(&header.stripes()).is_empty() {
            let cause = io::Error::other("records that were just written are not there");
            return Err(Fault::io("read", &store.name)(cause).into());
        }
        if header.shard.shards() > 1 {
            return Ok(None);
        }
        let total = ledger.total(&work, crew, &counter.control)?;
        counter.conclude(header.shard.board(), &work, crew, total).map(Some)
    }
}

impl std::fmt::Debug for Journal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Journal").field("path", &self.store.path).finish_non_exhaustive()
    }
}

impl Store {
    fn open(path: &Path) -> Result<Self, Fault> {
        let name = path.display().to_string();
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(Fault::NotAJournal { name });
        }
        let (file, read_only) =
            match File::options().read(true).append(true).create(true).open(path) {
                Ok(file) => (file, None),
                Err(cause) => match File::open(path) {
                    Ok(file) => (file, Some(cause)),
                    Err(_) => return Err(Fault::io("open", &name)(cause)),
                },
            };
        // Some cluster file systems have no locks, and say so in various ways. Two counts in one
        // journal there waste time, but each unit is still added once.
        let locked = if read_only.is_some() { file.try_lock_shared() } else { file.try_lock() };
        if let Err(TryLockError::WouldBlock) = locked {
            return Err(Fault::InUse { name });
        }
        Ok(Self { name, path: path.into(), file, read_only, length: 0 })
    }

    fn read(&mut self) -> Result<Contents, Fault> {
        self.file.rewind().map_err(Fault::io("read", &self.name))?;
        Contents::read(&self.name, &self.file)
    }

    /// A file without a whole header is started afresh only if it holds a part of this one.
    fn require_start_of(&mut self, header: &str) -> Result<(), Fault> {
        let mut held = Vec::new();
        let read = self.file.rewind().and_then(|()| self.file.read_to_end(&mut held));
        read.map_err(Fault::io("read", &self.name))?;
        if header.as_bytes().starts_with(&held) {
            return Ok(());
        }
        let cause = "the header is cut short, and is not that of this count";
        Err(Fault::Damaged { name: self.name.clone(), line: 1, cause })
    }

    /// Drops a torn last line, and sees that the file has its header.
    fn prepare(&mut self, header: &Header) -> Result<(), Fault> {
        let cut = self.read_only.take().map_or_else(|| self.cut(), Err);
        cut.map_err(Fault::io("write", &self.name))?;
        if self.length == 0 {
            self.append(&header.line())?;
            // The new name should outlast a power cut too. Not every system can sync a folder.
            let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
            let _ = File::open(folder.unwrap_or(Path::new("."))).and_then(|f| f.sync_all());
        }
        Ok(())
    }

    /// Windows does not shorten a file through a handle that appends.
    fn cut(&self) -> io::Result<()> {
        if self.file.metadata()?.len() == self.length {
            return Ok(());
        }
        match cfg!(windows) {
            true => File::options().write(true).open(&self.path)?.set_len(self.length),
            false => self.file.set_len(self.length),
        }
    }

    fn append(&mut self, lines: &str) -> Result<(), Fault> {
        if lines.is_empty() {
            return Ok(());
        }
        let written = self.file.write_all(lines.as_bytes()).and_then(|()| self.file.sync_data());
        written.map_err(Fault::io("write", &self.name))
    }
}
