//! The likely cause of a wrong answer: the one common mistake that would have produced it.
//!
//! `evidence` sums up an answer, `mistake` lists the mistakes, `fit` holds one against an answer
//! with the help of `search` and `slip`, and `diagnosis` picks the one that fits them all. `clues` makes
//! evidence of a file that is being checked.

mod clues;
mod diagnosis;
mod evidence;
mod fit;
mod mistake;
mod search;
mod slip;

pub use clues::Clues;
pub use diagnosis::{likely_cause, possible_causes};
pub use evidence::Evidence;
pub use mistake::Cause;
