//! Long counts: shards that are counted anywhere, journals that survive a kill, and the merge that
//! adds them up. They work under every rule but that of regions.
//!
//! A count is cut into numbered *units* whose values add up to the number of solutions. A [`Shard`]
//! is a share of those units. Counting one yields *records*, each the value of a range of units,
//! which are kept in a [`ShardCount`] or on disk in a [`Journal`]. [`merge`] and [`Merger`] give a
//! total only when the records cover every unit and agree wherever they overlap, and the total
//! passes its [`Checks`]. They also tell the [`History`] of the count.
//! An [`Estimator`] predicts what a count will take, and a [`SlurmScript`] hands it to a cluster.
//!
//! ```
//! use queens::job::{self, Shard, ShardCount};
//! use queens::{Board, Counter};
//!
//! let mut counts = Vec::new();
//! for shard in Shard::split(&Board::new(12)?, 4)? {
//!     // This step can run on any machine.
//!     let bytes = Counter::new().count_shard(&shard)?.to_bytes();
//!     counts.push(ShardCount::from_bytes(&bytes)?);
//! }
//! assert_eq!(job::merge(&counts)?, 14_200);
//! assert!(job::merge(&counts[1..]).is_err());
//! # Ok::<(), queens::Error>(())
//! ```

mod audit;
mod estimate;
mod file;
mod folder;
mod format;
mod history;
mod journal;
mod links;
mod lock;
mod machine;
mod merge;
mod overlap;
mod pending;
mod record_set;
mod shard;
mod shard_count;
mod slurm;
mod standing;
mod stripes;
mod total;

pub use audit::Audit;
pub use estimate::{Approximate, Estimate, Estimator};
pub use format::Damage;
pub use history::History;
pub use journal::Journal;
pub use merge::{Merger, merge};
pub use shard::Shard;
pub use shard_count::ShardCount;
pub use slurm::SlurmScript;
pub use standing::{Comparison, Merged, Standing, Unfinished};
pub use total::Checks;

pub use crate::error::Fault;
