//! Reading and writing boards as text.

mod cnf;
pub(crate) mod write;

pub use cnf::*;
pub use write::{Base, Format, Writer};
