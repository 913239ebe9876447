//! Adds up the journals or results of shards.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::audit::{self, Audit};
use super::record_set::RecordSet;
use crate::error::Fault;
use crate::shard::{Damage, Header, MAGIC, ParsedJournal, Record, ShardCount, Stripes};
use crate::{Board, Counter, Error, Method};

/// The number of solutions, from the results of a board's shards in any order.
///
/// Work that was done twice counts once. Fails with [`Fault::Lacking`], which names the shards, if
/// any is absent, and with another [`Fault`] if the results disagree or are of different counts.
pub fn merge<'a>(counts: impl IntoIterator<Item = &'a ShardCount>) -> Result<u128, Error> {
    let mut merger = Merger::new();
    for count in counts {
        merger.add(count)?;
    }
    Ok(merger.finish()?.solutions)
}

/// Gathers journals and shards' results, and adds them up as [`merge`] does. It can also audit them.
///
/// ```
/// use queens::job::{Merger, Shard};
/// use queens::{Board, Counter};
///
/// let mut merger = Merger::new().counter(Counter::new().unique(true)).audit(3);
/// for shard in Shard::split(&Board::new(12)?, 2)? {
///     merger.add(&Counter::new().count_shard(&shard)?)?;
/// }
/// assert_eq!(merger.finish()?.solutions, 1787);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug, Default)]
#[must_use]
pub struct Merger {
    counter: Counter,
    audit: usize,
    seed: Option<u64>,
    /// The first journal's, which the others must match.
    header: Option<Header>,
    names: Vec<String>,
    records: Vec<Record>,
    /// For each number of shards, the journals that split the count so.
    splits: BTreeMap<usize, usize>,
    damage: Vec<Damage>,
}

/// A total that has passed every check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// The board that was counted.
    pub board: Board,
    /// The number of solutions, or of unique ones if the merger's counter asks for those.
    pub solutions: u128,
    /// How many journals and results were added up.
    pub journals: usize,
    /// How many records they hold.
    pub records: usize,
    /// What was recounted.
    pub audit: Audit,
}

impl Merger {
    /// A merger that holds nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the threads, the memory and the control for any recounting from this counter, and
    /// whether to give the unique count. The method is that of the journals.
    pub fn counter(self, counter: Counter) -> Self {
        Self { counter, ..self }
    }

    /// Recounts so many records, chosen at random, each on another kernel than the one that counted
    /// it where this CPU has another.
    pub fn audit(self, records: usize) -> Self {
        Self { audit: records, ..self }
    }

    /// Makes the audit choose the same records each time.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Adds the result of a shard.
    pub fn add(&mut self, count: &ShardCount) -> Result<(), Error> {
        let (index, shards) = (count.shard().index(), count.shard().shards());
        let name = format!("result {} (shard {index}/{shards})", self.names.len() + 1);
        self.take_in(name, &count.header, count.records.iter().cloned())
    }

    /// Adds a journal, or those in a folder: the files there that start as a journal does, or that
    /// end in `.journal` and are not hidden. A journal may still be growing.
    pub fn add_path(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
        if !path.is_dir() {
            return self.add_reader(&name, File::open(path).map_err(Fault::io("read", &name))?);
        }
        let entries =
            fs::read_dir(path).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<_> = entries.map_err(Fault::io("read", &name))?;
        paths.sort();
        paths.iter().filter(|path| is_journal(path)).try_for_each(|path| self.add_path(path))
    }

    /// Adds a journal from any source. Messages call it `name`.
    pub fn add_reader(&mut self, name: &str, journal: impl Read) -> Result<(), Error> {
        self.counter.control.check()?;
        let ParsedJournal { header, records, damage, .. } = ParsedJournal::read(name, journal)?;
        // One that ends within its header has recorded nothing, like one that was never begun.
        let Some(header) = header else { return Ok(()) };
        self.take_in(name.into(), &header, records.into_iter())?;
        self.damage.extend(damage);
        Ok(())
    }

    /// The damaged records among those added so far.
    pub fn damage(&self) -> &[Damage] {
        &self.damage
    }

    /// Checks the records and adds them up.
    pub fn finish(self) -> Result<Merged, Error> {
        let Self { counter, header, names, records, .. } = self;
        let header = header.ok_or(Fault::Nothing)?;
        let (board, work) = (header.shard.board(), header.work(&names[0], Method::Auto)?);
        counter.require_fit(board)?;
        let (journals, record_set) = (names.len(), RecordSet::new(records, names));
        let gaps = record_set.gaps(std::slice::from_ref(&(0..header.units)));
        // A disagreement is the worse news, so it comes first.
        record_set.sum()?;
        if !gaps.is_empty() {
            let commonest = self.splits.into_iter().max_by_key(|&(_, journals)| journals);
            let shards = commonest.map_or(1, |(shards, _)| shards);
            let lacking = Stripes::new(header.units, shards).shards_with(&gaps);
            return Err(Fault::Lacking { lacking, shards }.into());
        }
        let audit = audit::run(&record_set, &header, &counter, self.audit, self.seed)?;
        let (pool, records) = (counter.pool(board, &work)?, record_set.records.len());
        let total = record_set.total(&work, pool, &counter.control)?;
        let solutions = counter.conclude(board, &work, pool, total)?.solutions;
        Ok(Merged { board: board.clone(), solutions, journals, records, audit })
    }

    fn take_in(
        &mut self,
        name: String,
        header: &Header,
        records: impl Iterator<Item = Record>,
    ) -> Result<(), Error> {
        let first = self.header.get_or_insert_with(|| header.clone());
        header.require_count_of(&name, first).map_err(|mut fault| {
            if let Fault::Mismatch { wanted, .. } = &mut fault {
                *wanted += &format!(" as {} is", self.names[0]);
            }
            fault
        })?;
        let source = self.names.len() as u32;
        self.records.extend(records.map(|record| Record { source, ..record }));
        self.names.push(name);
        *self.splits.entry(header.shard.shards()).or_default() += 1;
        Ok(())
    }
}

/// Logs and scripts may lie beside the journals. To pass over a file is safe: at worst a shard lacks.
fn is_journal(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    // Other programs leave hidden files under a journal's name, as macOS does with `._x.journal`.
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    path.is_file()
        && (!is_hidden && path.extension().is_some_and(|extension| extension == "journal")
            || File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
                && start == MAGIC.as_bytes())
}
