//! Tests of the library through its public interface. One binary, since linking is slow.

mod check;
mod cnf;
mod job;
mod picture;
mod read;
mod solve;
mod trace;
