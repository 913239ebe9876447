//! Boards from text, in whatever shape people have them. The text passes one way through five
//! stages, and no stage knows of a later one:
//!
//! | Stage | Makes |
//! |---|---|
//! | `lines` | Lines of bounded length, without their comments, colours and markup |
//! | `tokens` | Numbers, words, squares, cells and brackets, and the labels and totals that they form |
//! | `election` | The choice of one shape, from a sample of the lines |
//! | `shapes` | Boards, from the tokens that the shape takes as its own |
//! | `ledger` | A use, or an error, for every token that is left |
//!
//! `answers` drives them. A shape never decides that something may be dropped: it takes what is its
//! own, and only the ledger lets the rest go. For maps of regions, `maps` takes the place of the
//! election and the shapes.

mod answers;
mod election;
mod error;
mod ledger;
mod lines;
mod maps;
mod none;
mod parse;
mod reader;
mod room;
mod settings;
mod shapes;
mod square;
mod symbols;
mod tokens;

pub use answers::Answers;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use none::says_none;
pub use reader::Reader;
pub use settings::{InputFormat, Mark};
pub use square::parse_square;
