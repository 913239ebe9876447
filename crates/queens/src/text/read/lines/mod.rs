//! From bytes to lines of plain text: `decode`, then `undress`, then `join`.

mod comments;
mod decode;
mod join;
mod undress;

pub use decode::BareLine;
pub use join::Lines;
pub use undress::plain;
