//! Counts: whole or in shards, with a journal or without, and merging them.

use std::io::Write;
use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use queens::Counter;
use queens::job::{Journal, Merger, Shard};

use crate::arguments::{Object, whole};
use crate::board::{Board, board_argument};
use crate::exceptions::{exception, warn};
use crate::long_call;
use crate::settings::SearchSettings;

/// Gives the count, if the shard is the whole of it. Warnings come at the start, not days later.
fn run_journal(
    py: Python,
    path: &Path,
    shard: &Shard,
    counter: Counter,
    progress: Option<&Object>,
) -> PyResult<Option<u128>> {
    let raise = |warning: Py<PyBytes>| warn(py, String::from_utf8_lossy(warning.as_bytes(py)));
    let count = long_call::run_writing(py, progress, raise, |control, warnings| {
        let journal = Journal::open(path, shard, &counter.control(control))?;
        for damage in journal.damage() {
            warnings.write_all(damage.to_string().as_bytes())?;
        }
        if !journal.is_locked() {
            let risk = "a second count in it would go unnoticed, and waste its time";
            let warning =
                format!("{} cannot be locked on this file system: {risk}", path.display());
            warnings.write_all(warning.as_bytes())?;
        }
        journal.finish()
    })?;
    Ok(count.map(|count| count.solutions))
}

#[pyfunction]
pub fn count(
    board: &Object,
    settings: &SearchSettings,
    unique: bool,
    memory: Option<&Object>,
    journal: Option<PathBuf>,
    progress: Option<&Object>,
) -> PyResult<u128> {
    let (py, board, counter) =
        (board.py(), board_argument(board)?, settings.counter(unique, memory)?);
    let Some(path) = journal else {
        let count = long_call::run(py, progress, |control| counter.control(control).count(&board))?;
        return Ok(count.solutions);
    };
    let count = run_journal(py, &path, &Shard::whole(board.into_owned()), counter, progress)?;
    Ok(count.expect("the shard is the whole count"))
}

fn shard(board: &Object, index: &Object, shards: &Object) -> PyResult<Shard> {
    let (index, shards) =
        (whole(index, "a shard's index")?, whole(shards, "the number of shards")?);
    Shard::new(board_argument(board)?.into_owned(), index, shards).map_err(exception)
}

/// The board of a shard, if there is such a shard.
#[pyfunction]
pub fn shard_board(board: &Object, index: &Object, shards: &Object) -> PyResult<Board> {
    Ok(Board(shard(board, index, shards)?.board().clone()))
}

/// Counts a shard, and gives its journal.
#[pyfunction]
pub fn count_shard(
    board: &Object,
    index: &Object,
    shards: &Object,
    settings: &SearchSettings,
    memory: Option<&Object>,
    journal: Option<PathBuf>,
    progress: Option<&Object>,
) -> PyResult<Vec<u8>> {
    let (py, counter) = (board.py(), settings.counter(false, memory)?);
    let shard = shard(board, index, shards)?;
    let Some(path) = journal else {
        let count =
            long_call::run(py, progress, |control| counter.control(control).count_shard(&shard));
        return Ok(count?.to_bytes());
    };
    run_journal(py, &path, &shard, counter, progress)?;
    Ok(std::fs::read(path)?)
}

/// Adds up journals: those in memory, each with a name for messages, and those on disk.
#[pyfunction]
pub fn merge(
    journals: (Vec<(String, Vec<u8>)>, Vec<PathBuf>),
    settings: &SearchSettings,
    unique: bool,
    memory: Option<&Object>,
    audit: &Object,
) -> PyResult<u128> {
    let (py, (results, paths)) = (audit.py(), journals);
    let (counter, audit) = (settings.counter(unique, memory)?, whole(audit, "audit")?);
    let mut damage = Vec::new();
    let merged = long_call::run(py, None, |control| {
        let mut merger = Merger::new().counter(counter.control(control)).audit(audit);
        results.iter().try_for_each(|(name, bytes)| merger.add_reader(name, &bytes[..]))?;
        paths.iter().try_for_each(|path| merger.add_path(path))?;
        damage = merger.damage().to_vec();
        Ok(merger.finish()?.solutions)
    });
    // Damage may be why a shard is missing, so it is told either way.
    damage.iter().try_for_each(|damage| warn(py, damage))?;
    merged
}
