//! From numbered rows and columns to squares: finding the base and the size that they leave unsaid.

use super::book::Ledger;
use super::headings::require_size;
use crate::Square;
use crate::board::Base;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::settings::{Mark, Purpose};

/// A row and a column as the file numbers them, with the line that they stand on.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub line: usize,
    pub row: usize,
    pub column: usize,
}

impl Spot {
    pub fn square(self, size: usize, base: Base) -> Result<Square> {
        Ok(Square::new(
            index(self.line, self.row, size, base)?,
            index(self.line, self.column, size, base)?,
        ))
    }
}

/// The row or column, from 0, that a number stands for.
#[inline]
pub fn index(line: usize, number: usize, size: usize, base: Base) -> Result<usize> {
    let index = number.checked_sub(base as usize).filter(|&index| index < size);
    index.ok_or_else(|| off_board(line, number, size, base))
}

#[cold]
fn off_board(line: usize, number: usize, size: usize, base: Base) -> ReadError {
    // Numbers too large to hold were clamped, so a large one is not quoted.
    let clamped = number >= u32::MAX as usize - 1;
    let number = if clamped { "a number".into() } else { number.to_string() };
    let last = size - 1 + base as usize;
    ReadError::at(
        line,
        format!("{number} is off the board: rows and columns run from {base} to {last}"),
    )
}

/// The least and the greatest number among the spots.
pub fn span(spots: &[Spot]) -> (usize, usize) {
    let numbers = spots.iter().flat_map(|spot| [spot.row, spot.column]);
    numbers.fold((usize::MAX, 0), |(least, most), number| (least.min(number), most.max(number)))
}

/// Marks a square, which must be on the board.
pub fn put(placement: &mut Placement, square: Square, mark: Mark) -> Result<()> {
    let line = placement.line().unwrap_or(1);
    match mark {
        Mark::Queen => placement.add(square),
        Mark::Blocked => placement.block(square).map_err(|error| ReadError::at(line, error))?,
        Mark::Free => {}
    }
    Ok(())
}

impl Ledger {
    /// The base of numbers that run from `least` to `most`. A 0 shows it, and so does the size itself.
    /// The first board to show it settles it for the file.
    pub fn base_of(
        &mut self,
        line: usize,
        (least, most): (usize, usize),
        size: usize,
    ) -> Result<Base> {
        let shown = if least == 0 { Some(Base::Zero) } else { (most >= size).then_some(Base::One) };
        self.base = self.base.or(shown);
        if self.base.is_none() && least <= most {
            self.assume(
                line,
                "numbers were read as starting from 1; --input-base 0 reads them from 0",
                "these numbers may start from 0 or from 1: \
             say which with --input-base 0 or --input-base 1",
            )?;
        }
        Ok(self.base.unwrap_or_default())
    }

    /// The size of a board that is given as a list of squares, which reach across `extent` rows or
    /// columns. A whole answer shows its size, and one that is too short is wrong at any size.
    pub fn size_of(&self, line: usize, queens: usize, extent: usize) -> Result<usize> {
        let shown = match self.purpose {
            Purpose::Answer => Some(extent.max(self.expected_size.unwrap_or(1))),
            Purpose::Position => (queens >= extent).then_some(extent),
            Purpose::Puzzle | Purpose::Map => None,
        };
        let size = self.size().or(shown).ok_or_else(|| {
            ReadError::ambiguous(line, "the size of the board is not stated: give it with --size")
        })?;
        require_size(line, size)?;
        Ok(size)
    }
}
