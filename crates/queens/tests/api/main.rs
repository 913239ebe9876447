//! Tests of the library through its public interface. One binary, since linking is slow.

mod cnf;
mod picture;
mod solve;
mod trace;
