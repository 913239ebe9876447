//! Reading a screenshot of the coloured-region puzzle.
//!
//! Patches of flat colour that stand in rows and columns are the board. Their colours must fall
//! clearly into as many regions as there are rows, and anything drawn on them must be a crown or a
//! cross. A picture that leaves a doubt is refused.
//!
//! [`Screenshot::from_pixels`] is always there. The feature `decode` adds `Screenshot::from_bytes`,
//! for PNG and JPEG files.

mod colour;
#[cfg(feature = "decode")]
mod decode;
mod error;
mod lattice;
mod marks;
mod patches;
mod pixels;
mod read;
mod regions;

pub use colour::colour_name;
pub use error::ScreenshotError;
pub use read::{Screenshot, is_picture};
