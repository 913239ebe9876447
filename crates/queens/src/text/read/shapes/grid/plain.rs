//! The fast lane for listings: whole boards of dots with one `Q` in each row, taken straight from
//! the bytes. Whatever does not match exactly is left to the general reader, which would give the
//! same boards at a quarter of the speed.

/// Smaller boards are too like other things, such as a lone `Q`.
const SMALLEST: usize = 4;

/// A board that stands on lines of its own.
pub struct Lined {
    pub columns: Vec<u32>,
    /// The empty lines before it.
    pub skipped: usize,
    /// Its length in bytes, with those lines and its last line ending.
    pub length: usize,
}

/// The board at the start of the bytes, after any empty lines, if all of it is there.
pub fn lined(bytes: &[u8]) -> Option<Lined> {
    ["\n", "\r\n"].into_iter().find_map(|ending| {
        let (mut rest, mut skipped) = (bytes, 0);
        while let Some(after) = rest.strip_prefix(ending.as_bytes()) {
            (rest, skipped) = (after, skipped + 1);
        }
        let (columns, rest) = board(rest, ending.as_bytes(), ending.as_bytes())?;
        Some(Lined { columns, skipped, length: bytes.len() - rest.len() })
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
    if size < SMALLEST || size.saturating_mul(size) > bytes.len() {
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
