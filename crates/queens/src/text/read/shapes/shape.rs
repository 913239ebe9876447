//! What every shape does.

use crate::text::read::error::Result;
use crate::text::read::ledger::{Form, Ledger};
use crate::text::read::tokens::Line;

/// What a fast lane has read.
pub struct Passed {
    pub bytes: usize,
    pub endings: usize,
}

pub trait Shape {
    fn form(&self) -> Form;

    /// Takes the tokens that are its own, and enters the boards that they complete.
    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()>;

    /// Enters the board being read, if there is one: a number, a total or the end has come.
    fn end(&mut self, ledger: &mut Ledger) -> Result<()>;

    /// The same, before a line that states a size.
    fn end_for_size(&mut self, _line: &Line, ledger: &mut Ledger) -> Result<()> {
        self.end(ledger)
    }

    /// The fast lane for listings: enters a board straight from the bytes, which start on `line`, if
    /// they hold one in its plainest form and nothing else.
    fn read_plain(
        &mut self,
        _bytes: &[u8],
        _line: usize,
        _: &mut Ledger,
    ) -> Result<Option<Passed>> {
        Ok(None)
    }
}
