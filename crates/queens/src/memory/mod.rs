//! Amounts of memory: as people write them, and as the machine allows them.

mod limit;
mod size;

pub(crate) use limit::allowed;
pub use size::parse_memory;

pub(crate) const MEBIBYTE: u64 = 1 << 20;
