//! Several boards in one picture, and the settings that apply to a whole picture.

use std::fmt;
use std::str::FromStr;

use super::Picture;
use super::markup::grouped;
use super::sheet::Sheet;
use crate::Error;

/// The most queens, blocked squares and attacks in a gallery. This many make an SVG of some 20 MB,
/// which a browser still opens in a few seconds.
const MAX_MARKS: usize = 50_000;

/// How rows and columns are labelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coordinates {
    /// From 1 at the top left, as in every message.
    #[default]
    Numbers,
    /// Letters and ranks, with a1 at the bottom left. A board of over 26 columns gets numbers.
    Chess,
    /// No labels.
    None,
}

impl Coordinates {
    /// Every kind of coordinates.
    pub const ALL: &'static [Self] = &[Self::Numbers, Self::Chess, Self::None];
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Numbers => "numbers",
            Self::Chess => "chess",
            Self::None => "none",
        })
    }
}

impl FromStr for Coordinates {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::error::by_name("coordinates", name, Self::ALL)
    }
}

/// Boards side by side in rows, each headed by its title or its number.
///
/// ```
/// use queens::Board;
/// use queens::picture::{Coordinates, Gallery, Picture};
///
/// let board = Board::new(4)?;
/// let first = Picture::with_queens(&board, [(0, 1), (1, 3), (2, 0), (3, 2)])?;
/// let second = Picture::with_queens(&board, [(0, 2), (1, 0), (2, 3), (3, 1)])?;
/// let gallery = Gallery::new([first, second])?.title("Mirror images");
/// assert!(gallery.coordinates(Coordinates::Chess).to_svg().contains("Mirror images"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Gallery {
    /// Never empty.
    pub(super) pictures: Vec<Picture>,
    pub(super) title: Option<String>,
    pub(super) columns: Option<usize>,
    pub(super) coordinates: Coordinates,
    pub(super) width: Option<u32>,
}

impl Gallery {
    /// The most boards in a gallery.
    pub const MAX_BOARDS: usize = 1_000;

    /// A gallery of pictures, boards or solutions. Fails if there are none, more than
    /// [`MAX_BOARDS`](Self::MAX_BOARDS), or more than 50,000 queens, blocked squares and attacks
    /// to draw in all. It reads no further than the limit.
    pub fn new(pictures: impl IntoIterator<Item = impl Into<Picture>>) -> Result<Self, Error> {
        let (mut kept, mut marks) = (Vec::new(), 0);
        for picture in pictures.into_iter().map(Into::into) {
            marks += picture.contents.marks();
            if kept.len() == Self::MAX_BOARDS {
                let most = grouped(Self::MAX_BOARDS);
                return Err(Error::Setting(format!("a picture holds at most {most} boards")));
            } else if marks > MAX_MARKS {
                return Err(Error::Setting(format!(
                    "a picture holds at most {} queens, blocked squares and attacks, \
                     so only the first {} of these boards fit",
                    grouped(MAX_MARKS),
                    kept.len()
                )));
            }
            kept.push(picture);
        }
        if kept.is_empty() {
            return Err(Error::Setting("there is no board to draw".to_owned()));
        }
        Ok(Self::of(kept))
    }

    fn of(pictures: Vec<Picture>) -> Self {
        Self {
            pictures,
            title: None,
            columns: None,
            coordinates: Coordinates::Numbers,
            width: None,
        }
    }

    /// Sets the title, which stands at the top if [`can_letter`](super::can_letter) allows.
    #[must_use]
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Sets how many boards stand in a row. By default, or with 0, the gallery has about the shape
    /// of a slide.
    #[must_use]
    pub fn columns(mut self, boards: usize) -> Self {
        self.columns = (boards > 0).then_some(boards);
        self
    }

    /// Sets how rows and columns are labelled.
    #[must_use]
    pub fn coordinates(mut self, coordinates: Coordinates) -> Self {
        self.coordinates = coordinates;
        self
    }

    /// Scales the picture to this width. By default, or with 0, the width suits the boards.
    #[must_use]
    pub fn width(mut self, pixels: u32) -> Self {
        self.width = (pixels > 0).then_some(pixels);
        self
    }

    /// The gallery as an SVG document, which can also stand inline in HTML.
    pub fn to_svg(&self) -> String {
        Sheet::new(self).to_svg()
    }

    /// The gallery as a PNG file. Unless a [`width`](Self::width) is set, it has twice the size of
    /// the SVG, or less if that would pass 16 million pixels. Fails if the width that is set makes
    /// more than 100 million.
    #[cfg(feature = "png")]
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        super::png::render(&Sheet::new(self), self.width)
    }
}

impl From<Picture> for Gallery {
    fn from(picture: Picture) -> Self {
        Self::of(vec![picture])
    }
}
