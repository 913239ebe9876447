//! One module for each command: its arguments, and a `run` that calls the library.

pub mod check;
pub mod cnf;
pub mod draw;
pub mod solve;
pub mod trace;
