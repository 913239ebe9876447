//! The cover search. It chooses free squares so that each open row and column has one queen, and
//! always branches on a line with few squares left. It counts, lists and finds solutions.
//! A slower search beside it prunes by a weighted count.

mod count;
mod groups;
mod layout;
mod packed;
mod pieces;
mod problem;
mod search;
mod weighted;
mod weights;
mod wide_float;

pub use groups::{Groups, Leap, is_leap, landings, leap_pairs};
pub use layout::{Layout, unit_layout};
pub use problem::{Cover, FreeSquare};
pub use search::{Pause, find, list, pause};
pub use weighted::{WeightedSearch, is_outweighed};
