//! Numbers that stand alone between boards. One may be the size of the next board, its serial
//! number, the number of boards, or the 0 that ends a judge's input. Each must prove to be one of
//! these, so that a board that has been lost does not go unnoticed.

use super::prose::counted;
use super::{ReadError, Result};
use crate::Board;

#[derive(Clone, Copy)]
struct Heading {
    line: usize,
    value: usize,
}

#[derive(Default)]
pub struct Headings {
    /// The number since the last board.
    pending: Option<Heading>,
    /// A number before the first board that can only be the number of boards.
    count: Option<Heading>,
    /// The last statement such as `n = 8`.
    stated: Option<Heading>,
    boards: usize,
    last_size: usize,
    /// Whether any board had its size above it.
    sized: bool,
}

/// The contest problem whose answer ends with the total shows this many solutions before it.
const SHOWN_BEFORE_TOTAL: usize = 3;

impl Headings {
    /// The boards read so far.
    pub fn boards(&self) -> usize {
        self.boards
    }

    pub fn stated_size(&self) -> Option<usize> {
        self.stated.map(|stated| stated.value)
    }

    pub fn stated_line(&self) -> Option<usize> {
        self.stated.map(|stated| stated.line)
    }

    /// Whether a board of this size is smaller than the last, with nothing above it to say so.
    pub fn shrinks_to(&self, size: usize) -> bool {
        size < self.last_size && ![self.pending(), self.stated_size()].contains(&Some(size))
    }

    /// The number that stands before the board being read.
    pub fn pending(&self) -> Option<usize> {
        self.pending.map(|pending| pending.value)
    }

    /// Takes the pending number, for a shape that gives it a meaning of its own.
    pub fn take(&mut self) -> Option<(usize, usize)> {
        self.pending.take().map(|pending| (pending.line, pending.value))
    }

    /// Holds the pending number to be the number of boards.
    pub fn pending_is_count(&mut self) {
        self.count = self.pending.take().or(self.count);
    }

    pub fn state_size(&mut self, line: usize, value: usize) -> Result<()> {
        require_size(line, value)?;
        self.stated = Some(Heading { line, value });
        Ok(())
    }

    /// Notes a number that stands alone.
    pub fn number(&mut self, line: usize, value: usize) -> Result<()> {
        match self.pending.replace(Heading { line, value }) {
            Some(earlier) if !self.explain(earlier) => Err(without_board(earlier)),
            _ => Ok(()),
        }
    }

    /// Notes a board that starts on `line`, and holds it against the numbers above it.
    pub fn board(&mut self, line: usize, size: usize) -> Result<()> {
        let differs = |heading: Heading| {
            let (value, at) = (heading.value, heading.line);
            ReadError::at(line, format!("this board has size {size}, but line {at} says {value}"))
        };
        if let Some(stated) = self.stated.filter(|stated| stated.value != size) {
            return Err(differs(stated));
        }
        match self.pending.take() {
            Some(heading) if heading.value == size => self.sized = true,
            Some(heading) if !self.explain(heading) => return Err(differs(heading)),
            _ => {}
        }
        self.boards += 1;
        self.last_size = size;
        Ok(())
    }

    /// Checks the numbers that only the end of the file can explain.
    pub fn finish(&mut self) -> Result<()> {
        if let Some(last) = self.pending.take() {
            let Heading { value, .. } = last;
            let shown_in_part = self.boards > 0 && value > self.boards && !self.sized;
            let is_total = value == self.boards
                || shown_in_part && (value > self.last_size || self.boards == SHOWN_BEFORE_TOTAL);
            if value != 0 && !is_total {
                return Err(without_board(last));
            }
        }
        match self.count {
            Some(Heading { line, value }) if value != self.boards => {
                let (boards, size) = (counted(self.boards, "board"), self.last_size);
                let cause = format!(
                    "{value} is neither the size nor the number of boards: \
                     the file holds {boards} of size {size}"
                );
                Err(ReadError::at(line, cause))
            }
            _ => Ok(()),
        }
    }

    /// Whether a number that is not a size can be something else.
    fn explain(&mut self, heading: Heading) -> bool {
        if [0, self.boards, self.boards + 1].contains(&heading.value) {
            return true;
        }
        let leads = self.boards == 0 && self.count.is_none();
        if leads {
            self.count = Some(heading);
        }
        leads
    }
}

fn without_board(Heading { line, value }: Heading) -> ReadError {
    require_size(line, value).err().unwrap_or_else(|| {
        ReadError::at(line, format!("no board follows the number {value}: is the file cut off?"))
    })
}

/// Fails unless a board can have this size.
pub fn require_size(line: usize, size: usize) -> Result<()> {
    if (1..=Board::MAX_SIZE).contains(&size) {
        return Ok(());
    }
    // Numbers too large for a word were clamped, so a large one is not quoted.
    let size = if size == 0 { "size 0" } else { "this size" };
    let limit = Board::MAX_SIZE;
    Err(ReadError::at(
        line,
        format!("{size} is out of range: a board has a size from 1 to {limit}"),
    ))
}
