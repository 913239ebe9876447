//! The fast lanes, which take whole boards straight from the bytes: for listings, boards of dots with
//! one `Q` in each row, and for files of puzzles, boards of the commonest symbols. Whatever does not
//! match exactly is left to the general reader, which would give the same boards at a quarter of
//! the speed.

use super::row::Row;
use crate::text::read::shapes::shape::Passed;

/// Smaller boards are too like other things, such as a lone `Q`.
const SMALLEST: usize = 4;

/// A board that stands on lines of its own.
pub struct Lined<R> {
    /// The column of each row's queen, or each row as it is drawn.
    pub rows: Vec<R>,
    /// The empty lines before it.
    pub skipped: usize,
    /// Its length in bytes, with those lines and its last line ending.
    length: usize,
}

impl<R> Lined<R> {
    pub fn passed(&self) -> Passed {
        Passed { bytes: self.length, endings: self.skipped + self.rows.len() }
    }
}

/// The board at the start of the bytes, after any empty lines, if all of it is there.
pub fn lined(bytes: &[u8]) -> Option<Lined<u32>> {
    after_empty_lines(bytes, |bytes, ending| board(bytes, ending, ending))
}

/// The same for a puzzle, whose symbols the legend has yet to read.
pub fn drawn(bytes: &[u8]) -> Option<Lined<Row>> {
    after_empty_lines(bytes, |mut bytes, ending| {
        let width = |bytes: &[u8]| bytes.iter().take_while(|byte| b".Q#*X".contains(byte)).count();
        let size = Some(width(bytes)).filter(|&size| fits(size, bytes))?;
        let mut rows = Vec::with_capacity(size);
        for _ in 0..size {
            let (cells, rest) = bytes.split_at(width(bytes));
            bytes = rest.strip_prefix(ending).filter(|_| cells.len() == size)?;
            let mut row = Row::default();
            cells.chunk_by(u8::eq).for_each(|run| row.push(run[0].into(), run.len()));
            rows.push(row);
        }
        // A line of stars may be a banner above the board.
        (rows[0].count(|symbol| symbol == '.') > 0).then_some((rows, bytes))
    })
}

fn fits(size: usize, bytes: &[u8]) -> bool {
    size >= SMALLEST && size.saturating_mul(size) <= bytes.len()
}

/// Tries `board` with each line ending. It gives the rows, and the bytes after them.
fn after_empty_lines<'b, R>(
    bytes: &'b [u8],
    board: impl Fn(&'b [u8], &[u8]) -> Option<(Vec<R>, &'b [u8])>,
) -> Option<Lined<R>> {
    ["\n", "\r\n"].into_iter().find_map(|ending| {
        let (mut rest, mut skipped) = (bytes, 0);
        while let Some(after) = rest.strip_prefix(ending.as_bytes()) {
            (rest, skipped) = (after, skipped + 1);
        }
        let (rows, rest) = board(rest, ending.as_bytes())?;
        Some(Lined { rows, skipped, length: bytes.len() - rest.len() })
    })
}

/// The board at the start of the bytes, if it is a JSON array with a comma after it; and its length.
pub fn listed(bytes: &[u8]) -> Option<(Vec<u32>, usize)> {
    let rows = bytes.strip_prefix(b" ").unwrap_or(bytes).strip_prefix(b"[\"")?;
    let (columns, rest) =
        board(rows, b"\",\"", b"\"],").or_else(|| board(rows, b"\", \"", b"\"],"))?;
    Some((columns, bytes.len() - rest.len()))
}

/// The columns of the board at the start of the bytes, and what follows it.
fn board<'b>(mut bytes: &'b [u8], between: &[u8], end: &[u8]) -> Option<(Vec<u32>, &'b [u8])> {
    let size = bytes.iter().take_while(|&&byte| byte == b'.' || byte == b'Q').count();
    if !fits(size, bytes) {
        return None;
    }
    let mut columns = Vec::with_capacity(size);
    for row in 1..=size {
        let (cells, rest) = bytes.split_at_checked(size)?;
        // Sums in place of a search leave no branch for the queen's place to upset.
        let (mut others, mut column) = (0, 0);
        for (index, &cell) in (0u32..).zip(cells) {
            others += u32::from(cell != b'.');
            column |= if cell != b'.' { index } else { 0 };
        }
        let separator = if row < size { between } else { end };
        let (next, rest) = rest.split_at_checked(separator.len())?;
        if others != 1 || cells[column as usize] != b'Q' || !next.iter().eq(separator) {
            return None;
        }
        columns.push(column);
        bytes = rest;
    }
    Some((columns, bytes))
}
