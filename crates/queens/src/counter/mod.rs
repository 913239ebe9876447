//! Counts as users ask for them: the settings, and the short cut for small boards.

mod settings;
mod small;

pub use settings::{Count, Counter, count};
