//! Two judges' inputs, each with a pair of numbers to a line: cases of one queen, and cases of a
//! size and a number of holes with the holes under them. Neither is found without its format.

use super::gather::require_pairs;
use super::shape::Shape;
use crate::board::Base;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::ledger::{Form, Ledger, Spot, put, require_size};
use crate::text::read::settings::{InputFormat, Mark};
use crate::text::read::tokens::{Kind, Line};
use crate::words::counted;

/// The judge that gives cases of one queen means a chessboard.
const SIZE_OF_CASES: usize = 8;

pub struct Cases;

#[derive(Default)]
pub struct Holes {
    /// The case being read, and how many holes are still to come.
    case: Option<(Placement, usize)>,
    ended: bool,
}

fn take_pairs(line: &mut Line) -> Result<Vec<Spot>> {
    require_pairs(line)?;
    let number = line.number;
    let pairs = line.pairs();
    let take = |(tokens, (row, column))| {
        line.take(tokens);
        Spot { line: number, row, column }
    };
    Ok(pairs.into_iter().map(take).collect())
}

impl Shape for Cases {
    fn form(&self) -> Form {
        Form::by_square("cases of one queen", InputFormat::Cases)
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        for spot in take_pairs(line)? {
            let size = ledger.size().unwrap_or(SIZE_OF_CASES);
            let mut placement = Placement::empty(size, spot.line);
            placement.add(spot.square(size, ledger.base.unwrap_or(Base::One))?);
            ledger.pending_is_count();
            ledger.board(placement)?;
        }
        Ok(())
    }

    fn end(&mut self, _: &mut Ledger) -> Result<()> {
        Ok(())
    }
}

impl Shape for Holes {
    fn form(&self) -> Form {
        Form::by_square("cases with holes", InputFormat::Holes)
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        if line.lone_number().is_some() || matches!(line.at(0).kind(), Kind::Figure(_)) {
            return Err(ReadError::at(line.number, "a pair is expected here, not 1 number"));
        }
        for spot @ Spot { line, row: size, column: holes } in take_pairs(line)? {
            match &mut self.case {
                _ if self.ended => {
                    return Err(ReadError::at(line, "this follows the 0 0 that ends the cases"));
                }
                Some((board, left)) => {
                    put(
                        board,
                        spot.square(board.size(), ledger.base.unwrap_or(Base::Zero))?,
                        Mark::Blocked,
                    )?;
                    *left -= 1;
                }
                None if (size, holes) == (0, 0) => self.ended = true,
                None => {
                    require_size(line, size)?;
                    self.case = Some((Placement::empty(size, line), holes));
                }
            }
            if let Some((board, _)) = self.case.take_if(|(_, left)| *left == 0) {
                ledger.board(board)?;
            }
        }
        Ok(())
    }

    fn end(&mut self, _: &mut Ledger) -> Result<()> {
        self.case.take().map_or(Ok(()), |(board, left)| {
            let cause = format!("this case lacks {}: is the file cut off?", counted(left, "hole"));
            Err(ReadError::at(board.line().unwrap_or(1), cause))
        })
    }
}
