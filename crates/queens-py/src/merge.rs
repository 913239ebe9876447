//! Adding up journals, and telling how far an unfinished count has come.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};
use queens::Error;
use queens::job::{Comparison, Damage, Merged, Merger, Standing, Unfinished};

use crate::arguments::{Object, whole};
use crate::board::Board;
use crate::exceptions::{exception, warn};
use crate::long_call;
use crate::settings::SearchSettings;

/// Journals: those in memory, each with a name for messages, and those on disk.
type Journals = (Vec<(String, Vec<u8>)>, Vec<PathBuf>);

fn gather(
    mut merger: Merger,
    (results, paths): &Journals,
    damage: &mut Vec<Damage>,
) -> Result<Merger, Error> {
    results.iter().try_for_each(|(name, bytes)| merger.add_reader(name, &bytes[..]))?;
    paths.iter().try_for_each(|path| merger.add_path(path))?;
    damage.extend_from_slice(merger.damage());
    Ok(merger)
}

/// The fields of a `Standing`, for the journals and for any that they are compared with. If the
/// counts must be whole, lacking shards are an error.
#[pyfunction]
pub fn survey<'py>(
    journals: Journals,
    compare: Option<Journals>,
    settings: &SearchSettings,
    unique: bool,
    audit: &Object<'py>,
    must_be_whole: bool,
) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let (py, counter, audit) = (audit.py(), settings.counter(unique), whole(audit, "audit")?);
    let mut damage = Vec::new();
    let surveyed = long_call::run(py, None, |control| {
        let merger = Merger::new().counter(counter.control(control)).audit(audit);
        let merger = gather(merger, &journals, &mut damage)?;
        let Some(other) = compare else { return Ok((vec![merger.survey()?], None)) };
        let Comparison { counts, confirmed, .. } =
            merger.compare(gather(Merger::new(), &other, &mut damage)?)?;
        Ok((counts.into(), Some(confirmed)))
    });
    // Damage may be why a shard is missing, so it is told either way.
    damage.iter().try_for_each(|damage| warn(py, damage))?;
    let (counts, confirmed) = surveyed?;
    for (count, at) in counts.iter().zip(0..) {
        match count {
            Standing::Unfinished(some) if must_be_whole => {
                return Err(exception(some.fault().into()));
            }
            Standing::Finished(all) if at == 0 && all.checks.is_doubtful() => {
                warn(py, "the total is far from the independent estimate: give an audit")?;
            }
            _ => {}
        }
    }
    if let Some(share) = confirmed.filter(|share| must_be_whole && share.done < share.total) {
        let cause = "the counts have records in common, as copies do";
        warn(py, format_args!("{cause}: separate runs confirm {} of the work", share.percent()))?;
    }
    let counts = counts.iter().map(|count| fields(py, count)).collect::<PyResult<Vec<_>>>()?;
    counts[0].set_item("share_compared", confirmed.map(|share| share.fraction()))?;
    Ok(counts)
}

fn fields<'py>(py: Python<'py>, standing: &Standing) -> PyResult<Bound<'py, PyDict>> {
    let fields = PyDict::new(py);
    match standing {
        Standing::Finished(all) => {
            fields.set_item("count", all.solutions)?;
            fields.set_item("share", 1.0)?;
            fields.set_item("modulus", all.checks.modulus)?;
            fields.set_item("estimate", all.checks.estimate.map(|[value, _]| value))?;
            fields.set_item("estimate_margin", all.checks.estimate.map(|[_, margin]| margin))?;
            fields.set_item("doubtful", all.checks.is_doubtful())?;
        }
        Standing::Unfinished(some) => {
            fields.set_item("count", py.None())?;
            fields.set_item("share", some.progress.fraction())?;
            fields.set_item("missing", PyTuple::new(py, &some.lacking)?)?;
            fields.set_item("shards", some.shards)?;
        }
    }
    let (Standing::Finished(Merged { puzzle, numbering, audit, history, .. })
    | Standing::Unfinished(Unfinished { puzzle, numbering, audit, history, .. })) = standing;
    let mut board = queens::Board::new(puzzle.size()).map_err(exception)?;
    puzzle.queens().try_for_each(|queen| board.add_queen(queen).map(drop)).map_err(exception)?;
    puzzle.blocked().try_for_each(|square| board.block(square).map(drop)).map_err(exception)?;
    fields.set_item("board", Board(board))?;
    fields.set_item("rules", puzzle.rules().to_string())?;
    fields.set_item("numbering", numbering.to_string())?;
    fields.set_item("audited_records", audit.records)?;
    fields.set_item("audited_cells", audit.cells)?;
    fields.set_item("audited_zeros", audit.zeros)?;
    fields.set_item("runs", history.runs)?;
    fields.set_item("versions", PyTuple::new(py, &history.versions)?)?;
    fields.set_item("started", history.dates.map(|[first, _]| first))?;
    fields.set_item("ended", history.dates.map(|[_, last]| last))?;
    fields.set_item("cpu_seconds", history.cpu_time().as_secs_f64())?;
    let models = history.cpu_times.iter().map(|(model, time)| (model, time.as_secs_f64()));
    fields.set_item("cpu_models", models.into_py_dict(py)?)?;
    fields.set_item("undated_records", history.undated_records)?;
    fields.set_item("share_twice", history.counted_twice.fraction())?;
    fields.set_item("share_confirmed", history.confirmed.fraction())?;
    Ok(fields)
}
