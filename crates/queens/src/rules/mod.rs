//! Other rules: coloured regions, the torus and superqueens.
//!
//! A [`Puzzle`] is a board under a rule. It is counted, listed and solved with the same settings
//! as a [`Board`](crate::Board), and under the classic rule by the same engines.
//!
//! ```
//! use queens::rules::{Map, Puzzle, Rules};
//! use queens::{Board, Counter, Solver};
//!
//! let torus = Puzzle::new(Board::new(13)?, Rules::Torus)?;
//! assert_eq!(torus.count(&Counter::new())?.solutions, 4524);
//!
//! let map = Map::new(["AABB", "CABB", "CCDB", "CDDD"].map(str::chars))?;
//! let solution = Puzzle::from(map).solve(&Solver::new())?.unwrap();
//! assert_eq!(solution.columns(), [1, 3, 0, 2]);
//! # Ok::<(), queens::Error>(())
//! ```

mod answers;
mod choice;
mod clashes;
mod count;
mod free;
mod generate;
mod knight;
mod lanes;
mod list;
mod map;
mod puzzle;
mod regions;
mod rule;
mod torus;

pub use choice::Rules;
pub use generate::{Generator, Maps, generate};
pub use map::Map;
pub use puzzle::Puzzle;

pub use crate::board::Clash;
pub use crate::error::MapFault;
