//! Adds up the journals or results of shards.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::format::{Damage, Header, ParsedJournal, Record, Runs};
use super::history::History;
use super::record_set::RecordSet;
use super::shard_count::ShardCount;
use super::standing::{Comparison, Merged, Standing, Unfinished};
use super::stripes::Stripes;
use super::{audit, folder, overlap, total};
use crate::count::CostCurve;
use crate::error::Fault;
use crate::parallel::units_in;
use crate::{Counter, Error, Method, Progress};

/// The number of solutions, from the results of a puzzle's shards in any order.
///
/// Work that was done twice counts once. Fails with [`Fault::Lacking`], which names the shards, if
/// any is absent, and with another [`Fault`] if the results disagree or are of different counts,
/// or if their total cannot be right.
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
    runs: Runs,
    /// For each number of shards, the journals that split the count so.
    splits: BTreeMap<usize, usize>,
    damage: Vec<Damage>,
}

impl Merger {
    /// A merger that holds nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the threads, the memory and the control for any recounting from this counter, and
    /// whether to give the unique count. The method and the numbering are those of the journals.
    pub fn counter(self, counter: Counter) -> Self {
        Self { counter, ..self }
    }

    /// Recounts so many records, chosen at random, each by another method or on another kernel
    /// than counted it, where there is one. The count need not be finished.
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
        self.take_in(name, &count.header, count.records.clone(), count.runs.clone())
    }

    /// Adds a journal, or those in a folder: the files there that start as a journal does, or that
    /// end in `.journal` and are not hidden. A journal may still be growing.
    pub fn add_path(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
        if !path.is_dir() {
            return self.add_reader(&name, File::open(path).map_err(Fault::io("read", &name))?);
        }
        folder::journals(path)?.iter().try_for_each(|path| self.add_path(path))
    }

    /// Adds a journal from any source. Messages call it `name`.
    pub fn add_reader(&mut self, name: &str, journal: impl Read) -> Result<(), Error> {
        self.counter.settings.control.check()?;
        let ParsedJournal { header, records, runs, damage, .. } =
            ParsedJournal::read(name, journal)?;
        // One that ends within its header has recorded nothing, like one that was never begun.
        let Some(header) = header else { return Ok(()) };
        self.take_in(name.into(), &header, records, runs)?;
        self.damage.extend(damage);
        Ok(())
    }

    /// Whether no journal or result has been added.
    pub fn is_empty(&self) -> bool {
        self.header.is_none()
    }

    /// The damaged records among those added so far.
    pub fn damage(&self) -> &[Damage] {
        &self.damage
    }

    /// Checks the records and adds them up. Fails with [`Fault::Lacking`] if the count is unfinished.
    pub fn finish(self) -> Result<Merged, Error> {
        self.survey()?.merged()
    }

    /// Checks the records, and gives the total or else how much of the count is done.
    ///
    /// ```
    /// use queens::job::{Merger, Shard, Standing};
    ///
    /// let mut merger = Merger::new().audit(2);
    /// let shard = Shard::new(queens::Board::new(15)?, 0, 2)?;
    /// merger.add(&queens::Counter::new().count_shard(&shard)?)?;
    /// let Standing::Unfinished(unfinished) = merger.survey()? else { panic!() };
    /// assert!(unfinished.progress.fraction() < 1.0 && unfinished.lacking == [1]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn survey(self) -> Result<Standing, Error> {
        self.survey_after(None)
    }

    /// Holds this count against another of the same puzzle, in any numbering. Each is added up by
    /// itself, with this merger's settings. Fails if their totals differ, or any units that both have.
    ///
    /// ```
    /// use queens::job::{Merger, Shard};
    /// use queens::{Board, Counter, Numbering};
    ///
    /// let (whole, [mut first, mut second]) = (Shard::whole(Board::new(12)?), [(); 2].map(|()| Merger::new()));
    /// first.add(&Counter::new().count_shard(&whole)?)?;
    /// second.add(&Counter::new().numbering(Numbering::Cover1).count_shard(&whole)?)?;
    /// assert_eq!(first.compare(second)?.confirmed.fraction(), 1.0);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn compare(self, other: Self) -> Result<Comparison, Error> {
        let other =
            Self { counter: self.counter.clone(), audit: self.audit, seed: self.seed, ..other };
        let (ours, theirs) =
            self.header.as_ref().zip(other.header.as_ref()).ok_or(Fault::Nothing)?;
        theirs.require_puzzle(&other.names[0], ours.shard.puzzle())?;
        let mut confirmed = None;
        if ours.numbering == theirs.numbering {
            theirs.require_count_of(&other.names[0], ours)?;
            let source =
                |it: &Record| Record { source: it.source + self.names.len() as u32, ..it.clone() };
            let records = self.records.iter().cloned().chain(other.records.iter().map(source));
            let record_set =
                RecordSet::new(records.collect(), [&self.names[..], &other.names].concat());
            let work = ours.work(&self.names[0], &self.recounter(ours))?;
            record_set.sum()?;
            confirmed = Some(overlap::shares(&record_set, &work)[1]);
        }
        let first = self.survey()?;
        let second = other.survey_after(first.clone().merged().ok())?;
        let counts = [first, second];
        let is_whole = counts.iter().all(|count| matches!(count, Standing::Finished(_)));
        Ok(Comparison { counts, confirmed: confirmed.unwrap_or(Progress::new(is_whole.into(), 1)) })
    }

    fn recounter(&self, header: &Header) -> Counter {
        self.counter.clone().method(Method::Auto).numbering(header.numbering)
    }

    /// If the `first` count of a comparison has a checked total, this one only has to match it.
    fn survey_after(self, first: Option<Merged>) -> Result<Standing, Error> {
        let header = self.header.clone().ok_or(Fault::Nothing)?;
        let (counter, names) = (self.recounter(&header), self.names);
        let Header { numbering, units, .. } = header;
        let (puzzle, work) = (header.shard.puzzle().clone(), header.work(&names[0], &counter)?);
        counter.require_fit(&puzzle)?;
        let (journals, records) = (names.len(), self.records.len());
        let record_set = RecordSet::new(self.records, names);
        // A disagreement is the worse news, so it comes before what is lacking.
        record_set.sum()?;
        let audit = audit::run(&record_set, &work, &counter, self.audit, self.seed)?;
        let (gaps, history) =
            (record_set.gaps(&work.all()), History::new(&self.runs, &record_set, &work));
        if gaps.is_empty() {
            let pool = counter.pool(&work)?;
            let total = record_set.total(&work, pool, &counter.settings.control)?;
            let (solutions, checks) = match first {
                Some(first) if first.checks.total == total => (first.solutions, first.checks),
                Some(first) => return Err(Fault::TotalsDiffer([first.checks.total, total]).into()),
                None => {
                    let (count, checks) = total::conclude(&counter, &work, pool, total)?;
                    (count.solutions, checks)
                }
            };
            return Ok(Standing::Finished(Merged {
                puzzle,
                solutions,
                checks,
                history,
                numbering,
                journals,
                records,
                audit,
            }));
        }
        let commonest = self.splits.into_iter().max_by_key(|&(_, journals)| journals);
        let shards = commonest.map_or(1, |(shards, _)| shards);
        let curve = CostCurve::new(&work);
        let left = gaps.iter().map(|gap| curve.of(gap)).sum::<f64>() / curve.of(&(0..units));
        Ok(Standing::Unfinished(Unfinished {
            puzzle,
            numbering,
            progress: Progress::weighted(units - units_in(&gaps), units, 1.0 - left),
            lacking: Stripes::new(units, shards).shards_with(&gaps),
            shards,
            history,
            journals,
            records,
            audit,
        }))
    }

    fn take_in(
        &mut self,
        name: String,
        header: &Header,
        records: Vec<Record>,
        runs: Runs,
    ) -> Result<(), Error> {
        let first = self.header.get_or_insert_with(|| header.clone());
        header.require_count_of(&name, first).map_err(|mut fault| {
            if let Fault::Mismatch { wanted, .. } = &mut fault {
                *wanted += &format!(" as {} is", self.names[0]);
            }
            fault
        })?;
        let source = self.names.len() as u32;
        self.records.extend(records.into_iter().map(|record| Record { source, ..record }));
        runs.into_iter().for_each(|(number, run)| run.add_to(&mut self.runs, number));
        self.names.push(name);
        *self.splits.entry(header.shard.shards()).or_default() += 1;
        Ok(())
    }
}
