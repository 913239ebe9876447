//! Reading and writing boards as text.

mod cnf;
mod read;

pub use cnf::*;
pub use read::{Answers, InputFormat, Mark, ReadError, ReadErrorKind, Reader, parse_square};

pub use crate::board::Base;
pub use crate::output::{Format, Writer};
