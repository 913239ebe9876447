//! Help for a player: the easiest next step and its reason, under any rule.
//!
//! ```
//! use queens::hint::{Difficulty, Hinter, Moves, StepKind};
//! use queens::rules::Map;
//!
//! let map = Map::new(["AABB", "CABB", "CCDB", "CDDD"].map(str::chars))?;
//! let hints = Hinter::new().explain(&map, &Moves::default())?;
//! assert_eq!(hints.difficulty, Some(Difficulty::Easy));
//!
//! let moves = Moves { queens: vec![], crosses: vec![(0, 1).into()] };
//! assert_eq!(Hinter::new().hint(&map, &moves)?.steps[0].kind, StepKind::WrongCross);
//! # Ok::<(), queens::Error>(())
//! ```

mod hinter;
mod moves;
mod referee;
mod signs;

pub use hinter::{Hinter, Hints};
pub use moves::Moves;
pub use signs::Sign;

pub use crate::rules::reasoning::{Difficulty, Step, StepKind};
