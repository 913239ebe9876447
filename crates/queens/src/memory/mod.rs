//! Amounts of memory: as people write them, and as the machine allows them.

mod size;

pub use size::parse_memory;
