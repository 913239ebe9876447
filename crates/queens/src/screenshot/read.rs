//! From pixels to a map and the moves on it.

use super::error::ScreenshotError;
use super::lattice::Lattice;
use super::marks::{Mark, Samples};
use super::pixels::Pixels;
use super::regions::regions;
use crate::Square;
use crate::hint::Moves;
use crate::rules::Map;

pub(super) const PNG: &[u8] = b"\x89PNG";
const JPEG: &[u8] = b"\xff\xd8\xff";
const LABELS: &[u8; Map::MAX_SIZE] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@$";

/// Whether a file that starts with these bytes is a PNG or a JPEG. Four bytes are enough.
pub fn is_picture(start: &[u8]) -> bool {
    start.starts_with(PNG) || start.starts_with(JPEG)
}

/// The puzzle in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Screenshot {
    /// The regions, labelled from `A` in reading order.
    pub map: Map,
    /// The crowns and the crosses, in reading order.
    pub moves: Moves,
    /// The red, green and blue of each region, by its number.
    pub colours: Vec<[u8; 3]>,
}

impl Screenshot {
    /// The largest picture.
    pub const MAX_PIXELS: usize = 50_000_000;

    /// Reads a picture that has a byte each of red, green, blue and alpha for every pixel, row after
    /// row from the top.
    pub fn from_pixels(rgba: &[u8], width: usize, height: usize) -> Result<Self, ScreenshotError> {
        Self::require_size(width, height)?;
        if rgba.is_empty() || rgba.len() != 4 * (width * height) {
            let fault = format!("{} bytes are not {width}×{height} pixels", rgba.len());
            return Err(ScreenshotError::Damaged(fault));
        }
        let pixels = Pixels::new(rgba.as_chunks().0, width, height);
        let lattice = Lattice::find(&pixels)?;
        let (size, mut grounds, mut marks) = (lattice.size(), Vec::new(), Vec::new());
        for square in Square::all(size) {
            let samples = Samples::new(&pixels, lattice.centre(square), lattice.side);
            let ground = samples.ground().ok_or(ScreenshotError::Patterned { size, square })?;
            grounds.push(ground);
            marks.push((square, samples.mark(ground)));
        }
        let (regions, colours) = regions(&grounds, size)?;
        let marked = |mark| marks.iter().filter(move |it| it.1 == mark).map(|it| it.0);
        // Nobody plays with twice too many crowns: those are letters, or large dots.
        if let Some(square) = marked(Mark::Unknown).next().or(marked(Mark::Crown).nth(2 * size)) {
            return Err(ScreenshotError::UnknownMark { size, square });
        }
        let moves =
            Moves { queens: marked(Mark::Crown).collect(), crosses: marked(Mark::Cross).collect() };
        let rows = regions.chunks(size).map(|row| row.iter().map(|&it| char::from(LABELS[it])));
        Ok(Self { map: Map::new(rows).expect("there are as many regions as rows"), moves, colours })
    }

    pub(super) fn require_size(width: usize, height: usize) -> Result<(), ScreenshotError> {
        let fits = width.saturating_mul(height) <= Self::MAX_PIXELS;
        fits.then_some(()).ok_or(ScreenshotError::TooLarge { width, height })
    }

    /// Names for a [`Hinter`](crate::hint::Hinter::region_names), such as "region C (green)".
    pub fn region_names(&self) -> impl Iterator<Item = String> {
        let name = |(&colour, &label)| {
            format!("region {} ({})", char::from(label), super::colour::colour_name(colour))
        };
        self.colours.iter().zip(LABELS).map(name)
    }
}
