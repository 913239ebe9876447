//! Count, list, solve, check and draw n-queens boards.

mod backtrack;
mod bits;
mod board;
pub mod check;
mod control;
mod error;
pub mod picture;
mod remainder;
mod solve;
pub mod text;

pub use backtrack::Textbook;
pub use board::{Board, Conflict, Solution, Square};
pub use control::{Control, Progress};
pub use error::Error;
pub use solve::{Solver, solve};
