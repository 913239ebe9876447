//! Tests of the library through its public interface. One binary, since linking is slow, but
//! for those of long counts, which are also built for Windows.

mod ask;
mod causes;
mod check;
mod cnf;
mod count;
mod hint;
mod judge;
mod layers;
mod lettering;
mod list;
mod picture;
mod published;
mod read;
mod rules;
#[cfg(feature = "decode")]
mod screenshot;
mod solve;
mod stats;
mod trace;
