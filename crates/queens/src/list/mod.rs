//! Listing solutions, in lexicographic order of the queens' columns from the top row down.

mod encode;
mod guided;
mod lanes;
mod limits;
mod listing;
mod mirror;
mod paths;
mod prefixes;
mod replay;
mod solutions;
mod stream;
#[cfg(test)]
mod tests;
mod unique;

use std::io::Write;
use std::sync::Arc;

pub(crate) use listing::suits_lanes;
pub use solutions::Solutions;

use crate::board::Base;
use crate::cover::Units;
use crate::output::{Format, Writer};
use crate::{Board, Control, Error, Kernel, Method, Solution, method, threads};
use encode::{Columns, Encode, Text, Transposed};
use listing::Listing;
use stream::{Packer, Stream};

/// The solutions of a board, as a lazy iterator in lexicographic order.
///
/// ```
/// let first = queens::solutions(&queens::Board::new(4)?)?.next().unwrap();
/// assert_eq!(first.columns(), [1, 3, 0, 2]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solutions(board: &Board) -> Result<Solutions, Error> {
    Lister::new().solutions(board)
}

/// Lists the solutions of an open board of up to 32 rows, or of any other board with up to 64 rows
/// still without a queen. The method, the kernel and the threads never change the result.
///
/// ```
/// use queens::text::{Base, Format};
///
/// let (board, mut text) = (queens::Board::new(5)?, Vec::new());
/// queens::Lister::new().unique(true).write(&board, &mut text, Format::Columns, Base::One)?;
/// assert_eq!(text, b"1 3 5 2 4\n2 5 3 1 4\n");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Lister {
    pub(crate) method: Method,
    pub(crate) kernel: Kernel,
    threads: Option<usize>,
    pub(crate) unique: bool,
    limit: Option<u64>,
    control: Control,
}

/// What is to be listed.
pub(crate) enum Subject<'a> {
    Board(&'a Board),
    /// A puzzle of this size under another rule, for which the caller has checked the settings.
    Units(usize, Box<dyn Units>),
}

impl Lister {
    /// A lister that uses the fastest method and kernel, on every CPU that the process may use.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the method. [`Method::Halves`] does not list.
    pub fn method(self, method: impl Into<Method>) -> Self {
        Self { method: method.into(), ..self }
    }

    /// Chooses the kernel. One that the CPU lacks makes the listing fail.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Searches on at most this many threads.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Keeps only the first solution of each class under the eight symmetries of an open board.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Stops after this many solutions.
    pub fn limit(self, limit: u64) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// Reports progress to `control`, and stops when it is cancelled.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// The solutions, as a lazy iterator.
    pub fn solutions(&self, board: &Board) -> Result<Solutions, Error> {
        self.solutions_of(Subject::Board(board))
    }

    pub(crate) fn solutions_of(&self, subject: Subject<'_>) -> Result<Solutions, Error> {
        let (listing, threads) = self.prepare(subject)?;
        Solutions::new(listing, threads, self.limit.unwrap_or(u64::MAX), self.control.clone())
    }

    /// Shows `visit` the columns of each solution, counted from 0, and returns how many there were.
    /// Unlike the iterator it allocates nothing for each one.
    pub fn for_each(&self, board: &Board, visit: impl FnMut(&[u32])) -> Result<u64, Error> {
        self.for_each_of(Subject::Board(board), visit)
    }

    pub(crate) fn for_each_of(
        &self,
        subject: Subject<'_>,
        mut visit: impl FnMut(&[u32]),
    ) -> Result<u64, Error> {
        let prepared = self.prepare(subject)?;
        let size = prepared.0.size;
        self.pour(prepared, Columns(size), |columns| {
            columns.chunks_exact(size).for_each(&mut visit);
            Ok(())
        })
    }

    /// Writes the solutions as text, flushes `out`, and returns how many there were. The threads
    /// that find them format them too, and `out` needs no buffer.
    pub fn write(
        &self,
        board: &Board,
        out: impl Write,
        format: Format,
        base: Base,
    ) -> Result<u64, Error> {
        self.write_of(Subject::Board(board), out, format, base)
    }

    pub(crate) fn write_of(
        &self,
        subject: Subject<'_>,
        mut out: impl Write,
        format: Format,
        base: Base,
    ) -> Result<u64, Error> {
        let prepared = self.prepare(subject)?;
        let size = prepared.0.size;
        // The narrowest table that holds a row of the format.
        if let Some(text) = Text::<4>::new(size, format, base) {
            match format {
                Format::Rows => self.write_text(prepared, Transposed(text), format, &mut out),
                _ => self.write_text(prepared, text, format, &mut out),
            }
        } else if let Some(text) = Text::<36>::new(size, format, base) {
            debug_assert_ne!(format, Format::Rows, "a number and a space fit the narrow table");
            self.write_text(prepared, text, format, &mut out)
        } else {
            let mut writer = Writer::new(out, format, base);
            let written = self.pour(prepared, Columns(size), |columns| {
                let mut solutions = columns.chunks_exact(size).map(|c| Solution::new(c.to_vec()));
                Ok(solutions.try_for_each(|solution| writer.write(&solution))?)
            })?;
            writer.finish()?;
            Ok(written)
        }
    }

    fn write_text(
        &self,
        prepared: (Listing, usize),
        encoder: impl Encode<Item = u8>,
        format: Format,
        out: &mut dyn Write,
    ) -> Result<u64, Error> {
        let punctuation = format.punctuation();
        let mut needless = punctuation.between_boards.len();
        out.write_all(punctuation.before_all)?;
        let written = self.pour(prepared, encoder, |text| {
            Ok(out.write_all(&text[std::mem::take(&mut needless)..])?)
        })?;
        out.write_all(punctuation.after_all)?;
        out.flush()?;
        Ok(written)
    }

    fn prepare(&self, subject: Subject<'_>) -> Result<(Listing, usize), Error> {
        let board = match subject {
            Subject::Board(board) => board,
            Subject::Units(size, units) => {
                let listing = Listing::of_units(size, units, self.kernel, self.unique)?;
                return Ok((listing, threads::allot(self.threads, size <= limits::TAIL_ROWS)?));
            }
        };
        if self.unique {
            method::require_open_for_unique(board)?;
        }
        let listing = Listing::new(board, self.method, self.kernel, self.unique)?;
        let listing = listing.unless_hopeless(board, &self.control);
        let threads = threads::allot(self.threads, listing.is_one_task())?;
        Ok((listing, threads))
    }

    /// Gives `take` the encoded solutions up to the limit, in chunks, and returns how many.
    fn pour<E: Encode>(
        &self,
        (listing, threads): (Listing, usize),
        encoder: E,
        mut take: impl FnMut(&[E::Item]) -> Result<(), Error>,
    ) -> Result<u64, Error> {
        let (each, limit) = (encoder.items_per_solution(), self.limit.unwrap_or(u64::MAX));
        let shared = Arc::new((listing, encoder));
        let mut poured = 0;
        // Reaching the limit stops the search as a cancellation does.
        let mut emit = |chunk: Vec<E::Item>| {
            let solutions = ((chunk.len() / each) as u64).min(limit - poured);
            take(&chunk[..solutions as usize * each])?;
            poured += solutions;
            if poured == limit { Err(Error::Cancelled) } else { Ok(()) }
        };
        let run = || {
            if threads == 1 {
                let (mut tasks, mut packer) = (shared.0.tasks(), Packer::new(shared));
                while packer.advance(&mut tasks, &self.control, &mut emit)? {}
            } else {
                let mut stream = Stream::start(shared, threads)?;
                while let Some(chunk) = stream.next(&self.control)? {
                    emit(chunk)?;
                }
            }
            Ok(())
        };
        let outcome = if limit == 0 { Ok(()) } else { run() };
        if poured == limit { Ok(poured) } else { outcome.map(|()| poured) }
    }
}
