//! The forms in which solutions pass from the threads that find them: plain columns, or text.

use crate::board::{Base, transpose};
use crate::output::Format;

/// Turns each solution of a board into the same number of items.
pub(super) trait Encode: Send + Sync + 'static {
    type Item: Copy + Default + Send + 'static;
    /// How many items past the end of a solution `put` may spoil.
    const SLACK: usize = 0;

    fn items_per_solution(&self) -> usize;
    /// Writes a solution at the front of `items`.
    fn put(&self, columns: &[u32], items: &mut [Self::Item]);
}

/// The columns as they are, on a board of this size.
pub(super) struct Columns(pub usize);

impl Encode for Columns {
    type Item = u32;

    fn items_per_solution(&self) -> usize {
        self.0
    }

    fn put(&self, columns: &[u32], items: &mut [u32]) {
        items[..self.0].copy_from_slice(columns);
    }
}

/// The text of a solution, led by what stands between two boards. Every solution has each column
/// once, so all their texts are equally long.
pub(super) struct Text<const WIDTH: usize> {
    lead: Piece<WIDTH>,
    /// For each column, a row with its queen there, and what stands between two rows.
    rows: [Piece<WIDTH>; TEXT_MAX_SIZE],
    end: Piece<WIDTH>,
    end_at: u32,
}

/// The largest board whose text is made from a table.
const TEXT_MAX_SIZE: usize = 32;

impl<const WIDTH: usize> Text<WIDTH> {
    /// `None` if the board is too large, or a row is longer than `WIDTH`.
    pub fn new(size: usize, format: Format, base: Base) -> Option<Self> {
        let punctuation = format.punctuation();
        let mut rows = [Piece::new(&[])?; TEXT_MAX_SIZE];
        for (column, row) in rows.get_mut(..size)?.iter_mut().enumerate() {
            let mut text = Vec::new();
            format.push_row(base, size, column, &mut text);
            *row = Piece::new(&[&text, punctuation.between_rows])?;
        }
        let lead = Piece::new(&[punctuation.between_boards, punctuation.before_board])?;
        let body: u32 = rows.iter().map(|row| row.len).sum();
        let end_at = lead.len + body - punctuation.between_rows.len() as u32;
        Some(Self { lead, rows, end: Piece::new(&[punctuation.after_board])?, end_at })
    }
}

impl<const WIDTH: usize> Encode for Text<WIDTH> {
    type Item = u8;
    const SLACK: usize = WIDTH;

    fn items_per_solution(&self) -> usize {
        (self.end_at + self.end.len) as usize
    }

    #[inline]
    fn put(&self, columns: &[u32], text: &mut [u8]) {
        let mut at = self.lead.put(text, 0);
        let row = |column: u32| self.rows[column as usize % TEXT_MAX_SIZE];
        // Looking up several rows before writing any keeps the reads from waiting on the writes.
        let (batches, rest) = columns.as_chunks::<4>();
        for batch in batches {
            at = batch.map(row).iter().fold(at, |at, row| row.put(text, at));
        }
        rest.iter().fold(at, |at, &column| row(column).put(text, at));
        self.end.put(text, self.end_at);
    }
}

/// The text of each solution's transpose, whose columns are the solution's rows.
pub(super) struct Transposed<const WIDTH: usize>(pub Text<WIDTH>);

impl<const WIDTH: usize> Encode for Transposed<WIDTH> {
    type Item = u8;
    const SLACK: usize = WIDTH;

    fn items_per_solution(&self) -> usize {
        self.0.items_per_solution()
    }

    #[inline]
    fn put(&self, columns: &[u32], text: &mut [u8]) {
        let rows = &mut [0; TEXT_MAX_SIZE][..columns.len()];
        transpose(columns, rows);
        self.0.put(rows, text);
    }
}

/// A short text that is copied as `WIDTH` bytes, so that what follows must overwrite the excess.
#[derive(Clone, Copy)]
struct Piece<const WIDTH: usize> {
    padded: [u8; WIDTH],
    len: u32,
}

impl<const WIDTH: usize> Piece<WIDTH> {
    fn new(parts: &[&[u8]]) -> Option<Self> {
        let (text, mut padded) = (parts.concat(), [0; WIDTH]);
        padded.get_mut(..text.len())?.copy_from_slice(&text);
        Some(Self { padded, len: text.len() as u32 })
    }

    /// Returns where the piece ends.
    #[inline]
    fn put(&self, text: &mut [u8], at: u32) -> u32 {
        text[at as usize..at as usize + WIDTH].copy_from_slice(&self.padded);
        at + self.len
    }
}
