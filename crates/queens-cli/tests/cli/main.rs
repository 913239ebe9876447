//! Tests of the `queens` command, run as users run it. One binary, since linking is slow.

mod basics;
mod cases;
mod check;
mod judge;
mod long;
mod pictures;
mod solve;
mod stats;
