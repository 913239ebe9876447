//! Maps of regions. They come from the same `lines` as boards do, and answer to the same ledger, but
//! any letter may be a square, so they are told from words by where they stand.
//!
//! `scan` follows brackets and `keys`, `split` finds the rows in what lies between them, and `block`
//! makes maps of rows that stand together. `likeness` notices a map where boards were expected.

mod block;
mod keys;
mod likeness;
mod row;
mod scan;
mod split;
mod stream;

pub use likeness::Likeness;
pub use stream::Maps;
