//! Pictures of boards, and a page that plays the search.
//!
//! A [`Picture`] shows one board and a [`Gallery`] many, as SVG or, with the `png` feature, as PNG.
//! They use no font, style layout or `id`, so they look the same everywhere, and any number of them
//! can stand inline in one page. A [`Trace`] is an HTML page that plays a search.
//!
//! ```
//! use queens::Board;
//! use queens::picture::Picture;
//!
//! let mut puzzle = Board::new(4)?;
//! puzzle.add_queen((0, 1))?.block((1, 0))?;
//! let picture = Picture::with_queens(&puzzle, [(1, 3), (2, 0), (3, 2)])?;
//! assert!(picture.title("Four queens").to_svg().starts_with("<svg"));
//! # Ok::<(), queens::Error>(())
//! ```

mod attacks;
mod gallery;
mod glyphs;
mod heat;
mod key;
mod layout;
mod lettering;
mod markup;
mod panel;
mod pieces;
mod player;
#[cfg(feature = "png")]
mod png;
mod regions;
mod scatter;
mod scene;
mod settings;
mod signs;
mod single;
mod thinning;
mod trace;

pub use gallery::Gallery;
pub use lettering::{can_letter, shows_title};
pub use regions::region_colours;
pub use settings::Coordinates;
pub use single::Picture;
pub use trace::{Trace, Tracer};

pub use crate::backtrack::TraceMethod;
