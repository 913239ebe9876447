//! The boards of one file, one at a time: finds the shape, hands the lines to its reader, and
//! makes the checks that hold for every shape.

use std::fmt;
use std::io::Read;

use super::sniff::{self, Family};
use super::source::{Purpose, Source};
use super::{ReadError, ReadErrorKind, Reader, Result, Shape};
use super::{chess, facts, fen, grid, headings, numbers, param};
use crate::Board;
use crate::check::Placement;

/// The answers in a text, read as they are needed. It ends after the first error.
///
/// Made by [`Reader::answers`].
pub struct Answers<'a> {
    source: Source<'a>,
    shape: Box<dyn Shape>,
    ended: bool,
}

impl<'a> Answers<'a> {
    pub(super) fn new(
        bytes: impl Read + 'a,
        settings: &Reader,
        purpose: Purpose,
        puzzle: Option<&Board>,
    ) -> Result<Self> {
        if let Some(size) = settings.size {
            Board::new(size).map_err(|error| ReadError::whole(ReadErrorKind::Malformed, error))?;
        }
        let mut source = Source::new(bytes, settings, purpose)?;
        source.expected_size = puzzle.map(Board::size);
        source.exact |= puzzle.is_some_and(|puzzle| !puzzle.is_open());
        let sample = source.sample()?;
        let family = settings.format.map_or_else(|| sniff::elect(&sample, settings), Family::of);
        let holds_only_queens = matches!(family, Family::Numbers | Family::Squares);
        if holds_only_queens && purpose == Purpose::Puzzle && settings.format.is_none() {
            source.require_no_blocks()?;
        }
        let shape: Box<dyn Shape> = match family {
            Family::Grid => Box::new(grid::Grid::new(&sample, settings)),
            Family::Numbers => numbers::shape(&sample, &source),
            Family::Squares => Box::new(chess::Squares),
            Family::Fen => Box::<fen::Fen>::default(),
            Family::Param => Box::<param::Param>::default(),
            Family::Facts => Box::<facts::Facts>::default(),
        };
        Ok(Self { source, shape, ended: false })
    }

    /// A choice that was made between readings, if any was. It cannot change whether an answer is
    /// right, but it does change which squares a fault names.
    pub fn assumption(&self) -> Option<&str> {
        self.source.assumption
    }

    fn read(&mut self) -> Result<Option<Placement>> {
        let Some(placement) = self.shape.next(&mut self.source)? else {
            self.ended = true;
            return self.finish();
        };
        let (line, size) = (placement.line().unwrap_or(1), placement.size());
        headings::require_size(line, size)?;
        if let Some(given) = self.source.settings.size.filter(|&given| given != size) {
            return Err(ReadError::at(
                line,
                format!("this board has size {size}, but --size says {given}"),
            ));
        }
        // The start of a row or of a list may be a whole board of a smaller size.
        if self.source.breaks_off_in(line) && self.source.headings.shrinks_to(size) {
            let cause = "the last board is smaller than the one before, and its line has no end: \
                         the file looks cut off";
            return Err(ReadError::at(line, cause));
        }
        self.source.headings.board(line, size)?;
        Ok(Some(placement))
    }

    fn finish(&mut self) -> Result<Option<Placement>> {
        let source = &mut self.source;
        source.require_closed()?;
        source.headings.finish()?;
        if source.headings.boards() > 0 || source.says_none && source.purpose == Purpose::Answer {
            if source.settings.first.is_some()
                && !self.shape.has_diagonals()
                && source.expected_size.is_none()
            {
                let cause = "--first needs a file that lists excluded diagonals";
                return Err(ReadError::whole(ReadErrorKind::Malformed, cause));
            }
            return Ok(None);
        }
        // A file that says `n = 8` and no more is the open board.
        match source.headings.stated_size().zip(source.headings.stated_line()) {
            Some((size, line)) if source.purpose != Purpose::Answer && !source.has_prose() => {
                Ok(Some(Placement::empty(size, line)))
            }
            _ => Err(source.no_board()),
        }
    }
}

impl Iterator for Answers<'_> {
    type Item = std::result::Result<Placement, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = if self.ended { None } else { self.read().transpose() };
        self.ended |= !matches!(next, Some(Ok(_)));
        next
    }
}

impl std::iter::FusedIterator for Answers<'_> {}

impl fmt::Debug for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answers")
            .field("read", &self.source.headings.boards())
            .finish_non_exhaustive()
    }
}
