//! One module for each command: its arguments, and a `run` that calls the library.

pub mod check;
pub mod cnf;
pub mod count;
pub mod draw;
pub mod estimate;
pub mod generate;
pub mod heatmap;
pub mod hint;
pub mod list;
pub mod manual;
pub mod merge;
pub mod rank;
pub mod sample;
pub mod slurm;
pub mod solve;
pub mod test;
pub mod trace;
