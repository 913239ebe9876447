//! Reading and writing boards as text.

mod cnf;
mod read;
pub(crate) mod write;

pub use cnf::*;
pub use read::{Answers, InputFormat, Mark, ReadError, ReadErrorKind, Reader, parse_square};
pub use write::{Base, Format, Writer};
