//! Counting solutions: a board becomes [`Work`] in numbered units, which a [`Pool`] of threads adds
//! up. The builder that users see is in `counter`.

mod cell;
mod halves;
pub(crate) mod knuth;
mod memory;
mod numbering;
mod pool;
mod progress;
mod queue;
pub(crate) mod rough;
mod stats;
mod tasks;
pub(crate) mod unique;
mod witness;
mod work;
mod worker;

pub(crate) use halves::Halves;
pub(crate) use memory::MemoryNeeds;
pub use numbering::Numbering;
pub(crate) use pool::{Finished, Pool};
pub(crate) use progress::CostCurve;
pub(crate) use queue::units_in;
pub use stats::Stats;
pub(crate) use tasks::Tasks;
pub(crate) use work::Work;
pub(crate) use worker::Worker;
