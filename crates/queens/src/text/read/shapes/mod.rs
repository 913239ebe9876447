//! The ways of writing boards. Each shape takes its own tokens from a line, wherever they stand, and
//! enters boards in the ledger. It knows nothing of the others, or of how it was chosen.
//!
//! `columns` and `gather` are no shapes, but what several have in common.

pub mod cases;
pub mod chess;
mod columns;
pub mod facts;
pub mod fen;
mod gather;
pub mod grid;
pub mod lists;
pub mod model;
pub mod pairs;
pub mod param;
mod shape;
pub mod singles;

pub use shape::{Passed, Shape};
