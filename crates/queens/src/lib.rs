//! Count, list, solve, check and draw n-queens boards.
//!
//! Rows and columns count from 0. Nothing here prints, and every long call takes a [`Control`] that
//! reports its progress and can cancel it.
//!
//! ```
//! use queens::{Board, count, solutions, solve};
//!
//! assert_eq!(count(&Board::new(8)?)?, 92);
//!
//! let mut puzzle = Board::new(8)?;
//! puzzle.add_queen((4, 1))?.add_queen((3, 3))?;
//! let answers: Vec<_> = solutions(&puzzle)?.collect();
//! assert_eq!(answers[0].columns(), [4, 0, 7, 3, 1, 6, 2, 5]);
//!
//! assert!(solve(&Board::new(1000)?)?.is_some());
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! | To | Call | With settings |
//! |---|---|---|
//! | Count the solutions | [`count`] | [`Counter`], [`Counts`] for many boards, and [`job`] for counts that take days |
//! | List them in order | [`solutions`] | [`Lister`] |
//! | Find one | [`solve`] | [`Solver`] |
//! | Give a player the next step | [`hint`] | |
//! | Answer the two classic exercises | [`leetcode`] | |
//! | Read and write boards | [`text`] | |
//! | Read a screenshot of a puzzle | [`screenshot`] | The feature `decode` adds PNG and JPEG files |
//! | Find what is wrong with an answer | [`check`] | |
//! | Test a program that solves the exercises | [`judge`] | |
//! | Draw boards, or play the search | [`picture`] | The feature `png` adds PNG |

pub mod ask;
mod board;
pub mod check;
mod count;
mod cover;
pub mod hint;
pub mod job;
pub mod judge;
pub mod leetcode;
mod list;
mod memory;
mod method;
mod output;
pub mod picture;
mod report;
pub mod rules;
pub mod screenshot;
mod settings;
mod solve;
pub mod text;

pub use board::{Board, Conflict, Solution};
pub use count::{Count, Counted, Counter, Counts, Numbering, Stats, count};
pub use list::{Lister, Solutions, solutions};
pub use memory::parse_memory;
pub use method::Method;
pub use queens_engine::{Control, DepthStats, Error, Kernel, Progress, Square, Textbook};
pub use settings::Settings;
pub use solve::{Solver, solve};

use queens_engine::{
    backtrack, bits, choices, clock, error, knuth, lanes, parallel, random, words,
};
