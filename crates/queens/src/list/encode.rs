//! The forms in which solutions pass from the threads that find them: plain columns, or text.

use crate::text::{Base, Format};

/// Turns each solution of a board into the same number of items.
pub(super) trait Encode: Send + Sync + 'static {
    type Item: Send + 'static;

    fn items_per_solution(&self) -> usize;
    fn push(&self, columns: &[u32], items: &mut Vec<Self::Item>);
}

/// The columns as they are, on a board of this size.
pub(super) struct Columns(pub usize);

impl Encode for Columns {
    type Item = u32;

    fn items_per_solution(&self) -> usize {
        self.0
    }

    fn push(&self, columns: &[u32], items: &mut Vec<u32>) {
        items.extend_from_slice(columns);
    }
}

/// The text of a solution, led by what stands between two boards. Every solution has each column
/// once, so all their texts are equally long.
///
/// Each row is copied from a table as `WIDTH` bytes, and the next one overwrites the excess.
pub(super) struct Text<const WIDTH: usize> {
    lead: Vec<u8>,
    /// For each column, the text of a row with its queen there and of what follows, and its length.
    rows: [([u8; WIDTH], u8); TEXT_MAX_SIZE],
    end: &'static [u8],
    len: usize,
}

/// The largest board whose text is made from a table.
const TEXT_MAX_SIZE: usize = 32;

impl<const WIDTH: usize> Text<WIDTH> {
    /// `None` if the board is too large, or a row is longer than `WIDTH`.
    pub fn new(size: usize, format: Format, base: Base) -> Option<Self> {
        let punctuation = format.punctuation();
        let mut rows = [([0; WIDTH], 0); TEXT_MAX_SIZE];
        for (column, (padded, len)) in rows.get_mut(..size)?.iter_mut().enumerate() {
            let mut text = Vec::new();
            format.push_row(base, size, column, &mut text);
            text.extend_from_slice(punctuation.between_rows);
            padded.get_mut(..text.len())?.copy_from_slice(&text);
            *len = text.len() as u8;
        }
        let lead = [punctuation.between_boards, punctuation.before_board].concat();
        let end = punctuation.after_board;
        let body: usize = rows.iter().map(|&(_, len)| usize::from(len)).sum();
        let len = lead.len() + body - punctuation.between_rows.len() + end.len();
        Some(Self { lead, rows, end, len })
    }
}

impl<const WIDTH: usize> Encode for Text<WIDTH> {
    type Item = u8;

    fn items_per_solution(&self) -> usize {
        self.len
    }

    #[inline]
    fn push(&self, columns: &[u32], text: &mut Vec<u8>) {
        let start = text.len();
        text.resize(start + self.len + WIDTH, 0);
        let (board, mut at) = (&mut text[start..], 0);
        for &byte in &self.lead {
            board[at] = byte;
            at += 1;
        }
        for &column in columns {
            let (row, len) = &self.rows[column as usize % TEXT_MAX_SIZE];
            board[at..at + WIDTH].copy_from_slice(row);
            at += usize::from(*len);
        }
        board[self.len - self.end.len()..self.len].copy_from_slice(self.end);
        text.truncate(start + self.len);
    }
}
