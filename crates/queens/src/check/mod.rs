//! Checking answers: whether queens make a solution and why not, and whether a set of answers
//! holds every solution exactly once. [`likely_cause`] names the mistake behind wrong answers.
//!
//! ```
//! use queens::check::Placement;
//!
//! assert!(Placement::from_columns([1, 3, 0, 2])?.check(None).is_solution());
//!
//! let verdict = Placement::from_squares(4, [(0, 0), (1, 3), (2, 1), (3, 2)])?.check(None);
//! assert_eq!(
//!     verdict.faults()[0].to_string(),
//!     "the queens at row 3, column 2 and at row 4, column 3 attack along a diagonal",
//! );
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! A [`Checker`] holds one answer against a puzzle, under any of the [`rules`](crate::rules). A
//! [`Reporter`] checks a whole text, and gives the [`Report`] that `queens check` prints.

mod cause;
mod census;
mod checker;
mod fault;
mod pairs;
mod placement;
mod total;
mod true_count;
mod verdict;

pub use cause::{Cause, Clues, Evidence, likely_cause, possible_causes};
pub use census::{Census, Coverage, Repeat};
pub use checker::Checker;
pub use fault::Fault;
pub use placement::Placement;
pub use total::{Total, TotalVerdict};
pub use verdict::Verdict;

pub use crate::report::{Outcome, Report, ReportError, Reporter, WrongBoard};
