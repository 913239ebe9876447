//! The completions of a prefix, each packed into a word.

use super::limits::TAIL_ROWS;
use crate::bits::low;

/// In lexicographic order.
#[derive(Clone, Default)]
pub(super) struct Paths {
    /// The column of the last row is in the lowest bits.
    pub packed: Vec<u64>,
    pub column_bits: usize,
}

impl Paths {
    /// Writes the columns of one completion, a number for each row of the tail.
    #[inline]
    pub fn unpack(&self, mut path: u64, columns: &mut [u32]) {
        for column in columns.iter_mut().rev() {
            *column = (path & low(self.column_bits)) as u32;
            path >>= self.column_bits;
        }
    }

    /// The completions of the mirrored prefix, on a board of this size with a whole tail.
    pub fn mirrored(mut self, size: usize) -> Self {
        let last = (0..TAIL_ROWS).fold(0, |path, _| path << self.column_bits | (size as u64 - 1));
        self.packed.iter_mut().for_each(|path| *path = last - *path);
        self.packed.reverse();
        self
    }
}
