//! From a line of text to its tokens. `lex` cuts it up, and `phrases` joins the tokens that mean
//! something together, by the rules of `statements`, `labels` and `marks`. `runs` finds the numbers
//! that stand together. All of this is the same for every shape.

mod labels;
mod lex;
mod line;
mod marks;
mod phrases;
mod runs;
mod statements;
mod words;

pub use line::{At, CLAMPED, Kind, Line};
pub use phrases::tokenise;
pub use runs::HOLE;
pub use words::{BLOCK, INDEX, QUEEN, SIZE, Sense, is_among, is_near};
