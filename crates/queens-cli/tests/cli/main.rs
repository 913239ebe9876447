//! Tests of the `queens` command, run as users run it. One binary, since linking is slow.

mod ask;
mod basics;
mod cases;
mod check;
mod hint;
mod judge;
mod long;
mod many;
mod pictures;
mod rules;
mod run;
mod solve;
mod stats;
