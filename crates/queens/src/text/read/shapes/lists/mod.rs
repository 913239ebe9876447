//! Lists of columns: what stands in an innermost bracket, over any number of lines, or else a run of
//! numbers on one line. `finding` takes them from lines, `fronts` sees to the size or the serial
//! number that may come first, and `plain` is the fast lane.

mod finding;
mod fronts;
mod plain;

pub use finding::{Lists, run_together_size, votes};
