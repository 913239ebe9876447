//! Count, list, solve, check and draw n-queens boards.

mod backtrack;
mod bits;
mod board;
pub mod check;
mod control;
mod count;
mod error;
pub mod job;
mod kernel;
pub mod leetcode;
mod list;
mod method;
mod openings;
pub mod picture;
mod remainder;
mod solve;
pub mod text;

pub use backtrack::Textbook;
pub use board::{Board, Conflict, Solution, Square};
pub use control::{Control, Progress};
pub use count::{Count, Counter, count};
pub use error::Error;
pub use kernel::Kernel;
pub use list::{Lister, Solutions, solutions};
pub use method::Method;
pub use solve::{Solver, solve};
