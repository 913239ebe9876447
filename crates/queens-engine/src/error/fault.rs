//! Why a journal cannot be used, or why records give no total. It is public as part of `job`.

use std::io;
use std::ops::Range;

/// A failure of a journal or of a merge. It reaches the caller as [`Error::Job`](crate::Error::Job).
///
/// A `name` is the path of a journal, or the name under which it was added to a merge.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The file or the bytes are something else.
    #[error("{name} is not a journal")]
    NotAJournal {
        /// What was read.
        name: String,
    },
    /// A later release wrote the journal.
    #[error("{name} needs a newer release of queens: this one does not know {unknown}")]
    Newer {
        /// The journal.
        name: String,
        /// Its format, or its numbering of units.
        unknown: String,
    },
    /// A line that cannot be done without is damaged.
    #[error("{name}, line {line}: {cause}")]
    Damaged {
        /// The journal.
        name: String,
        /// The line, from 1.
        line: u64,
        /// What is wrong with it.
        cause: &'static str,
    },
    /// The journal belongs to another board, shard or method.
    #[error("{name} is a journal of {holds}, not of {wanted}")]
    Mismatch {
        /// The journal.
        name: String,
        /// What it belongs to.
        holds: String,
        /// What it should have belonged to.
        wanted: String,
    },
    /// Another process is counting into the journal.
    #[error("{name} is in use by another process")]
    InUse {
        /// The journal.
        name: String,
    },
    /// The journal could not be read or written. What it already held is still good.
    #[error("cannot {action} {name}: {cause}")]
    Io {
        /// The journal, or a folder of them.
        name: String,
        /// What was tried: `open`, `read` or `write`.
        action: &'static str,
        /// What the system said.
        cause: io::Error,
    },
    /// There was nothing to merge.
    #[error("there is no journal or shard to merge")]
    Nothing,
    /// Some units have not been counted yet.
    #[error("no total yet: {}", advice(lacking, *shards))]
    Lacking {
        /// The indices of the shards to run again, in order.
        lacking: Vec<usize>,
        /// The number of shards that the count was split into.
        shards: usize,
    },
    /// Records give different values for the same units, so one of them is wrong.
    #[error("records disagree about {}, in {}", span(units), names.join(" and "))]
    Disagreement {
        /// The units in dispute.
        units: Range<u64>,
        /// The journals that overlap there.
        names: Vec<String>,
    },
    /// An audit found another value than the journal holds.
    #[error(
        "the audit failed: {name} has {recorded} for {}, but {engine} counts {recounted}",
        span(units)
    )]
    AuditFailed {
        /// The journal.
        name: String,
        /// The units of the record.
        units: Range<u64>,
        /// The value in the journal.
        recorded: u128,
        /// The value that the audit found.
        recounted: u128,
        /// The kernel or method that the audit used.
        engine: String,
    },
    /// In an audit, plain backtracking disagreed with counting by halves about a cell. The program
    /// or the machine is at fault, whatever the journals hold.
    #[error(
        "the audit failed: in {}, {engine} and plain backtracking disagree: {cell}; \
         this program or this machine counts wrongly",
        span(units)
    )]
    CellDisputed {
        /// The units of the record that was being recounted.
        units: Range<u64>,
        /// The kernel that the audit used.
        engine: String,
        /// The cell and both counts of it, in words.
        cell: String,
    },
    /// The total cannot be the count of this board.
    #[error("the total cannot be right: {0}")]
    Impossible(&'static str),
    /// The records cover every unit, but their total fails a check.
    #[error("the total {total} cannot be right: {cause}")]
    WrongTotal {
        /// What the records add up to.
        total: u128,
        /// The check that it fails, in words.
        cause: String,
    },
    /// Two counts that were compared have these totals of all solutions.
    #[error("the counts disagree: the first adds up to {}, and the second to {}", .0[0], .0[1])]
    TotalsDiffer([u128; 2]),
}

/// Up to so many shards are named one by one.
const FEW: usize = 24;

impl Fault {
    #[doc(hidden)]
    pub fn io<'a>(action: &'static str, name: &'a str) -> impl Fn(io::Error) -> Self + 'a {
        move |cause| Self::Io { name: name.into(), action, cause }
    }
}

fn span(units: &Range<u64>) -> String {
    match units.end - units.start {
        1 => format!("unit {}", units.start),
        _ => format!("units {} to {}", units.start, units.end - 1),
    }
}

/// Names the shards in the form that `sbatch --array` takes.
fn advice(lacking: &[usize], shards: usize) -> String {
    let runs = lacking.chunk_by(|a, b| lacking.len() > FEW && a + 1 == *b);
    let names = runs.map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let names = names.collect::<Vec<_>>().join(",");
    match lacking.len() {
        _ if shards == 1 => "the count is unfinished; run it again to resume it".into(),
        1 => format!("run shard {names} of {shards} again"),
        _ => format!("run shards {names} of {shards} again"),
    }
}
