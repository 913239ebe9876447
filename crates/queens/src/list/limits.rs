//! How a board is divided between the walk of prefixes and the search in lanes.

/// The largest board that is listed in lanes: a row's squares fit a wide number.
pub(super) const MAX_SIZE: usize = u32::BITS as usize;
/// The rows that are searched in lanes: their path fits two wide numbers, or three narrow ones.
pub(super) const TAIL_ROWS: usize = 12;
