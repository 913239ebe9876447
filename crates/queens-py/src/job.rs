//! Counts: whole or in shards, with a journal or without, merging them, and estimates.

use std::ffi::CString;
use std::io;
use std::path::{Path, PathBuf};

use pyo3::exceptions::{PyBlockingIOError, PyRuntimeWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use queens::Counter;
use queens::job::{Damage, Estimator, Fault, Journal, Merger, Shard};

use crate::board::{self, Board};
use crate::convert::{Object, duration, exception, optional, value_error, whole};
use crate::engine::Engine;
use crate::watch;

pyo3::create_exception!(
    n_queens,
    MissingShardsError,
    PyValueError,
    "A merge has no total yet: run the shards whose indices are in `missing`, of `shards`, again."
);

pub fn exception_for(fault: &Fault) -> PyErr {
    let message = fault.to_string();
    match fault {
        Fault::Io { cause, .. } => io::Error::new(cause.kind(), message).into(),
        Fault::InUse { .. } => PyBlockingIOError::new_err(message),
        Fault::Lacking { lacking, shards, .. } => Python::attach(|py| {
            let error = MissingShardsError::new_err(message);
            let value = error.value(py);
            let set = value.setattr("missing", lacking).and(value.setattr("shards", shards));
            set.err().unwrap_or(error)
        }),
        _ => value_error(message),
    }
}

fn warn(py: Python, damage: &[Damage]) -> PyResult<()> {
    // The warning points past this package's wrapper, at the line that called it.
    const LEVEL: i32 = 2;
    damage.iter().try_for_each(|damage| {
        let message = CString::new(damage.to_string()).map_err(value_error)?;
        PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &message, LEVEL)
    })
}

/// Gives the count, if the shard is the whole of it.
fn run_journal(
    py: Python,
    path: &Path,
    shard: &Shard,
    counter: Counter,
    progress: Option<&Object>,
) -> PyResult<Option<u128>> {
    let (count, damage) = watch::run(py, progress, |control| {
        let journal = Journal::open(path, shard, &counter.control(control))?;
        let damage = journal.damage().to_vec();
        Ok((journal.finish()?, damage))
    })?;
    warn(py, &damage)?;
    Ok(count.map(|count| count.solutions))
}

#[pyfunction]
pub fn count(
    board: &Object,
    engine: &Engine,
    unique: bool,
    memory: Option<&Object>,
    journal: Option<PathBuf>,
    progress: Option<&Object>,
) -> PyResult<u128> {
    let (py, board, counter) = (board.py(), board::of(board)?, engine.counter(unique, memory)?);
    let Some(path) = journal else {
        let count = watch::run(py, progress, |control| counter.control(control).count(&board))?;
        return Ok(count.solutions);
    };
    let count = run_journal(py, &path, &Shard::whole(board.into_owned()), counter, progress)?;
    Ok(count.expect("the shard is the whole count"))
}

fn shard(board: &Object, index: &Object, shards: &Object) -> PyResult<Shard> {
    let (index, shards) =
        (whole(index, "a shard's index")?, whole(shards, "the number of shards")?);
    Shard::new(board::of(board)?.into_owned(), index, shards).map_err(exception)
}

/// The board of a shard, if there is such a shard.
#[pyfunction]
pub fn shard_board(board: &Object, index: &Object, shards: &Object) -> PyResult<Board> {
    Ok(Board(shard(board, index, shards)?.board().clone()))
}

/// Counts the shard `(board, index, shards)`, and gives its journal.
#[pyfunction]
pub fn count_shard(
    which: (Object, Object, Object),
    engine: &Engine,
    memory: Option<&Object>,
    journal: Option<PathBuf>,
    progress: Option<&Object>,
) -> PyResult<Vec<u8>> {
    let (py, counter) = (which.0.py(), engine.counter(false, memory)?);
    let shard = shard(&which.0, &which.1, &which.2)?;
    let Some(path) = journal else {
        let count =
            watch::run(py, progress, |control| counter.control(control).count_shard(&shard));
        return Ok(count?.to_bytes());
    };
    run_journal(py, &path, &shard, counter, progress)?;
    Ok(std::fs::read(path)?)
}

/// Adds up journals: those in memory, each with a name for messages, and those on disk.
#[pyfunction]
pub fn merge(
    journals: (Vec<(String, Vec<u8>)>, Vec<PathBuf>),
    engine: &Engine,
    unique: bool,
    memory: Option<&Object>,
    audit: &Object,
) -> PyResult<u128> {
    let (py, (results, paths)) = (audit.py(), journals);
    let (counter, audit) = (engine.counter(unique, memory)?, whole(audit, "audit")?);
    let mut damage = Vec::new();
    let merged = watch::run(py, None, |control| {
        let mut merger = Merger::new().counter(counter.control(control)).audit(audit);
        results.iter().try_for_each(|(name, bytes)| merger.add_reader(name, &bytes[..]))?;
        paths.iter().try_for_each(|path| merger.add_path(path))?;
        damage = merger.damage().to_vec();
        Ok(merger.finish()?.solutions)
    });
    // Damage may be why a shard is missing, so it is told either way.
    warn(py, &damage)?;
    merged
}

/// The fields of an `Estimate`, named as in the command's JSON.
#[pyfunction]
pub fn estimate<'py>(
    board: &Object<'py>,
    engine: &Engine,
    memory: Option<&Object>,
    seconds: Option<f64>,
    seed: Option<&Object>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, board, counter) = (board.py(), board::of(board)?, engine.counter(false, memory)?);
    let estimator = optional(seed, "seed")?.into_iter().fold(Estimator::new(), Estimator::seed);
    let estimator = duration(seconds, "seconds")?.into_iter().fold(estimator, Estimator::time);
    let found = watch::run(py, None, |control| {
        estimator.counter(counter.control(control)).estimate(&board)
    })?;
    let fields = PyDict::new(py);
    fields.set_item("count", found.exact.unwrap_or(found.solutions.value as u128))?;
    fields.set_item("count_margin", found.solutions.margin.ceil() as u128)?;
    fields.set_item("exact", found.exact.is_some())?;
    fields.set_item("seconds", found.seconds.value)?;
    fields.set_item("seconds_margin", found.seconds.margin)?;
    fields.set_item("threads", found.threads)?;
    fields.set_item("kernel", found.kernel.to_string())?;
    fields.set_item("memory", found.memory)?;
    fields.set_item("least_memory", found.least_memory)?;
    Ok(fields)
}
