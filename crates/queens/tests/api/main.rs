//! Tests of the library through its public interface. One binary, since linking is slow.

mod ask;
mod causes;
mod check;
mod cnf;
mod count;
mod job;
mod judge;
mod layers;
mod lettering;
mod list;
mod picture;
mod published;
mod read;
mod rules;
mod solve;
mod stats;
mod trace;
