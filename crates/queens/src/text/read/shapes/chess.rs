//! Lists of chess squares: `b4 d5`, `B4,D5`, `Qb4 Qd5` or `b4d5`. A line is a board, unless it
//! holds one square, or only part of an answer that the next lines complete.

use super::gather::Gather;
use super::shape::Shape;
use crate::Square;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::ledger::{Form, Ledger, Spot, require_size, span};
use crate::text::read::settings::InputFormat;
use crate::text::read::square::{chess_squares, file_name};
use crate::text::read::tokens::{Kind, Line};

#[derive(Default)]
pub struct Chess(Gather);

/// The squares on a line, with the rank as the row.
pub fn squares(line: &Line) -> Vec<Spot> {
    let tokens = line.all().filter(|at| at.is(Kind::Square));
    let squares = tokens.filter_map(|at| chess_squares(at.word())).flatten();
    squares.map(|(row, column)| Spot { line: line.number, row, column }).collect()
}

impl Shape for Chess {
    fn form(&self) -> Form {
        Form::by_square("chess squares", InputFormat::Squares).of_queens()
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        let more = squares(line);
        if more.is_empty() {
            return if self.0.is_ended_by(line) { self.end(ledger) } else { Ok(()) };
        }
        for at in 0..line.len() {
            if !line.at(at).is(Kind::Square) {
                continue;
            }
            if let Some(token) = line.spoiler(at..at + 1) {
                let cause = format!("{} is not a chess square such as b4", excerpt(token));
                return Err(ReadError::at(line.number, cause));
            }
            line.take(at..at + 1);
        }
        if self.0.is_another(line, &more, true, ledger)? {
            self.end(ledger)?;
        }
        self.0.extend(&more)
    }

    fn end(&mut self, ledger: &mut Ledger) -> Result<()> {
        let board = self.0.take();
        let Some(&Spot { line, .. }) = board.first() else { return Ok(()) };
        let extent = span(&board).1;
        let size = match ledger.pending() {
            // A number that counts the squares is no size.
            Some(count) if count == board.len() => {
                ledger.take_pending();
                ledger.size_of(line, board.len(), extent)?
            }
            Some(size) if size >= extent && ledger.size().is_none() && board.len() < extent => size,
            _ => ledger.size_of(line, board.len(), extent)?,
        };
        require_size(line, size)?;
        let mut placement = Placement::empty(size, line);
        for Spot { line, row: rank, column: file } in board {
            if !(1..=size).contains(&rank) || file > size {
                let (file, last) = (file_name(file), file_name(size));
                let cause =
                    format!("{file}{rank} is off the board: squares run from a1 to {last}{size}");
                return Err(ReadError::at(line, cause));
            }
            placement.add(Square::new(size - rank, file - 1));
        }
        ledger.board(placement)
    }
}
