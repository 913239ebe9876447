//! One module for each command: its arguments, and a `run` that calls the library.

pub mod check;
pub mod cnf;
pub mod count;
pub mod draw;
pub mod list;
pub mod manual;
pub mod solve;
pub mod trace;
