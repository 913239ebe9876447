//! Counting solutions, under any rule. A [`Counter`] turns a puzzle into [`Work`] in numbered units,
//! which a [`Pool`] of threads adds up. How the units are cut is the work's [`Numbering`].

mod cost_curve;
mod counter;
mod memory;
mod numbering;
mod openings;
mod parts;
mod pool;
mod small;
mod stats;
mod stream;
pub(crate) mod symmetric;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use cost_curve::CostCurve;
pub use counter::{Count, Counter, count};
pub(crate) use halves::Halves;
pub(crate) use memory::MemoryNeeds;
pub use numbering::Numbering;
pub(crate) use numbering::halves_of;
pub(crate) use openings::Openings;
pub(crate) use pool::Pool;
pub(crate) use queens_engine::rough;
use queens_engine::{halves, witness, worker};
pub use stats::Stats;
pub use stream::{Counted, Counts};
pub(crate) use work::Work;
pub(crate) use worker::{Preparation, WorkUnits, Worker};
