//! Where boards come from: a size or a file, and the flags that add to it or say how to read it.

mod board;
mod file;
mod flags;
mod puzzles;
mod screenshot;
mod source;

pub use board::{BoardArgs, Game};
pub use file::{AnswerArgs, FileArgs};
pub use flags::{RulesFlag, SquareFlags};
pub use puzzles::Puzzles;
pub use source::{ANY_SIZE, enumerable, is_piped};
