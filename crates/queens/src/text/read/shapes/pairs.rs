//! A pair of numbers for each queen. A number above the pairs may be the size or the number of
//! queens.

use super::gather::{Gather, require_few, require_pairs};
use super::shape::Shape;
use crate::Square;
use crate::board::Base;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::ledger::{Form, Ledger, Spot, require_size, span};
use crate::text::read::settings::{InputFormat, Purpose};
use crate::text::read::tokens::{Kind, Line, Sense};

#[derive(Default)]
pub struct Pairs {
    gather: Gather,
    /// Whether a table's header puts the column first, if there is a header.
    column_first: Option<bool>,
    /// Whether the pairs are two numbers to a line and no more, as judges give them.
    is_bare: bool,
    /// Whether an empty line stood above the board, as one does under a number of cases.
    spaced: bool,
}

impl Shape for Pairs {
    fn form(&self) -> Form {
        Form::by_square("pairs", InputFormat::Pairs).of_queens()
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        let (number, mut pairs) = (line.number, line.pairs());
        // `Point(1,4)` is a queen in an answer, but in a puzzle it could be anything.
        pairs.retain(|(tokens, _)| {
            ledger.purpose != Purpose::Puzzle || !line.at(tokens.start).is(Kind::Fact)
        });
        require_pairs(line)?;
        if pairs.is_empty() {
            return self.pass(line, ledger);
        }
        let spot = |&(_, (row, column)): &(_, (usize, usize))| Spot { line: number, row, column };
        let spots: Vec<Spot> = pairs.iter().map(spot).collect();
        if self.gather.is_another(line, &spots, !ledger.is_in_brackets(), ledger)? {
            self.end(ledger)?;
        }
        if self.gather.spots.is_empty() {
            self.is_bare =
                pairs[0].0.len() == 2 && !line.has(Kind::Open) && !ledger.is_in_brackets();
        }
        // A closing bracket ends the board, unless it is one pair's own.
        let mut start = 0;
        for (index, (tokens, _)) in pairs.iter().enumerate() {
            line.take(tokens.clone());
            let (first, after) = (line.at(tokens.start), line.at(tokens.end));
            let is_own = first.prev().is(Kind::Open)
                && after.is(Kind::Close)
                && (tokens.len() == 2 || first.text().contains(char::is_alphabetic));
            if after.step(is_own.into()).is(Kind::Close) {
                self.gather.extend(&spots[start..=index])?;
                self.end(ledger)?;
                start = index + 1;
            }
        }
        self.gather.extend(&spots[start..])?;
        require_few(&self.gather.spots, ledger)
    }

    fn end(&mut self, ledger: &mut Ledger) -> Result<()> {
        let (spots, spaced) = (self.gather.take(), std::mem::take(&mut self.spaced));
        let Some(&Spot { line, .. }) = spots.first() else { return Ok(()) };
        let (size, format) = (size(ledger, &spots, spaced)?, ledger.settings.format);
        let base = ledger.base_of(line, span(&spots), size)?;
        // This is how one judge writes x and y, and how others write the row and the column.
        let like_xy = self.is_bare && base == Base::Zero && spots.len() == size && size > 1;
        if like_xy && format.is_none() && self.column_first.is_none() {
            ledger.assume(
                line,
                "pairs were read as row and column from the top left; \
                 --input-format xy reads x and y from the bottom left",
                "these pairs may be row and column from the top left, or x and y from the bottom \
                 left: say which with --input-format pairs or --input-format xy",
            )?;
        }
        let mut placement = Placement::empty(size, line);
        for spot in spots {
            let Square { row: first, column: second } = spot.square(size, base)?;
            placement.add(match format {
                Some(InputFormat::Xy) => Square::new(size - 1 - second, first),
                None if self.column_first == Some(true) => Square::new(second, first),
                _ => Square::new(first, second),
            });
        }
        ledger.board(placement)
    }
}

impl Pairs {
    /// Sees a line without pairs.
    fn pass(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        let heads =
            |first, second| line.len() == 2 && line.at(0).means(first) && line.at(1).means(second);
        let column_first = heads(Sense::Column, Sense::Row);
        if column_first || heads(Sense::Row, Sense::Column) {
            self.end(ledger)?;
            self.column_first = Some(column_first);
            line.take(0..2);
            return Ok(());
        }
        let so_far = self.gather.spots.len();
        self.spaced |= line.is_blank() && so_far == 0;
        // The number above may promise more pairs, and within brackets an empty line means nothing.
        let is_promised = self.is_bare && ledger.pending().is_some_and(|count| count > so_far);
        let goes_on = line.is_blank() && (is_promised || ledger.is_in_brackets());
        let ends = self.gather.is_ended_by(line) || line.has(Kind::Close);
        if ends && !goes_on && so_far > 0 { self.end(ledger) } else { Ok(()) }
    }
}

/// The size of the board, which the number above the pairs may or may not be.
fn size(ledger: &mut Ledger, spots: &[Spot], spaced: bool) -> Result<usize> {
    let (line, queens, (least, most)) = (spots[0].line, spots.len(), span(spots));
    let from_zero = ledger.base.map_or(least == 0, |base| base == Base::Zero);
    let extent = most.saturating_add(usize::from(from_zero));
    let is_open = ledger.purpose == Purpose::Puzzle && ledger.settings.format.is_none();
    let Some((above, number)) = ledger.take_pending() else {
        let Spot { row, column, .. } = spots[0];
        // After that many squares comes the next case, or `0 0`.
        let is_counted = column + 1 == queens
            || spots.last().is_some_and(|last| (last.row, last.column) == (0, 0))
                && column < queens;
        let fits = spots[1..].iter().take(column).all(|spot| spot.row.max(spot.column) <= row);
        if is_open && is_counted && fits && row > 0 && ledger.size().is_none_or(|size| size == row)
        {
            let as_queen = if from_zero {
                ""
            } else {
                "; if it is a queen, give --input-format pairs with --size"
            };
            let cause = format!(
                "this may be a size and a number of squares: if they are blocked, give \
                 --input-format holes; if they are queens, put the size alone on the line{as_queen}"
            );
            return Err(ReadError::ambiguous(line, cause));
        }
        return ledger.size_of(line, queens, extent);
    };
    let given = ledger.size();
    if number == queens && is_open && (given.is_none() || spaced && queens > 1) {
        let cause = format!(
            "{number} may be the size, the number of queens, or the number of cases of one queen: \
             give --input-format pairs with --size, or --input-format cases"
        );
        return Err(ReadError::ambiguous(above, cause));
    }
    match given {
        Some(size) if number == size || number == queens => Ok(size),
        Some(size) => {
            let cause =
                format!("{number} is neither the size, {size}, nor the number of pairs, {queens}");
            Err(ReadError::at(above, cause))
        }
        None if number == queens && extent > number => {
            let cause = format!(
                "the pairs do not fit a board of size {number}: \
                 if that is the number of queens, give the size with --size"
            );
            Err(ReadError::ambiguous(above, cause))
        }
        None => require_size(above, number).map(|()| number),
    }
}
