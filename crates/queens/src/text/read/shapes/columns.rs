//! Makes a board of a list with one number for each row: the column of its queen. Some judges list
//! the row for each column instead.

use crate::board::Base;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::ledger::{Ledger, index, require_size};
use crate::text::read::room;
use crate::text::read::settings::{InputFormat, Purpose};
use crate::text::read::tokens::HOLE;
use crate::{Board, Square};

#[derive(Debug, Default)]
pub struct List {
    pub line: usize,
    pub values: Vec<u32>,
    /// Whether it is known to give the row for each column.
    pub of_rows: bool,
}

impl List {
    pub fn new(line: usize, values: Vec<u32>) -> Self {
        Self { line, values, of_rows: false }
    }

    /// Adds numbers, unless they make it longer than any board that could be used.
    pub fn extend(
        &mut self,
        values: impl Iterator<Item = u32>,
        most: usize,
        ledger: &Ledger,
    ) -> Result<()> {
        room::reserve(&mut self.values, most, self.line)?;
        self.values.extend(values);
        let (limit, what) = match ledger.purpose {
            Purpose::Answer => (Board::MAX_SIZE, "a board"),
            _ => (Board::MAX_SIZE_WITH_QUEENS, "a board with given queens"),
        };
        // One more may be a serial number or the size.
        if self.values.len() > limit + 1 {
            let cause = format!("the list is too long: {what} takes a size from 1 to {limit}");
            return Err(ReadError::at(self.line, cause));
        }
        Ok(())
    }

    pub fn enter(mut self, ledger: &mut Ledger) -> Result<()> {
        let (line, length) = (self.line, self.values.len());
        let numbers = self.values.iter().filter(|&&value| value != HOLE);
        let span = numbers
            .clone()
            .fold((HOLE, 0), |(least, most), &value| (least.min(value), most.max(value)));
        let (least, most) = (span.0 as usize, span.1 as usize);
        // A list that is too short for the puzzle, and reaches past its own length, lacks queens.
        let size = ledger
            .size()
            .or(ledger.expected_size.filter(|&size| most > length && size > length))
            .unwrap_or(length);
        require_size(line, size)?;
        if length > size {
            let cause = format!("the list has {length} numbers, but the size is {size}");
            return Err(ReadError::at(line, cause));
        }
        // In a puzzle that counts from 1, a 0 stands for a row without a queen.
        let may_have_holes = least == 0 && ledger.purpose != Purpose::Answer;
        if may_have_holes && ledger.base.is_none() {
            if most == size {
                ledger.base = Some(Base::One);
            } else if numbers.filter(|&&value| value == 0).nth(1).is_some() {
                let cause = "0 may be the first column or a row without a queen: \
                             say which with --input-base 0 or --input-base 1";
                return Err(ReadError::ambiguous(line, cause));
            }
        }
        let base = ledger.base_of(line, (least, most), size)?;
        let mut whole = length == size;
        for value in &mut self.values {
            if *value == HOLE || may_have_holes && base == Base::One && *value == 0 {
                (*value, whole) = (HOLE, false);
            } else {
                *value = index(line, *value as usize, size, base)? as u32;
            }
        }
        let of_rows =
            ledger.settings.format.map_or(self.of_rows, |format| format == InputFormat::Rows);
        if whole && !of_rows {
            return ledger.board(Placement::of_columns(self.values, line));
        }
        room::require(length * size_of::<[u32; 2]>(), line)?;
        let mut placement = Placement::empty(size, line);
        for (index, &value) in self.values.iter().enumerate().filter(|&(_, &value)| value != HOLE) {
            let (row, column) =
                if of_rows { (value as usize, index) } else { (index, value as usize) };
            placement.add(Square::new(row, column));
        }
        ledger.board(placement)
    }
}

pub fn not_a_number(line: usize, token: &str) -> ReadError {
    ReadError::at(line, format!("{} is not the number of a row or a column", excerpt(token)))
}
