//! Asks for memory in a way that can fail, so that a huge text is an error and not an abort.

use super::error::{ReadError, Result};

/// Below this many bytes, a look at the machine would cost more than it could save.
const LARGE: usize = 1 << 24;
/// What is read is held twice while it grows, and then checked, so it may take only a share.
const SHARES: u64 = 3;

/// Makes room for `more` items of something that is read from `line`.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize, line: usize) -> Result<()> {
    if items.capacity() - items.len() >= more { Ok(()) } else { grow(items, more, line) }
}

/// Fails unless so many bytes could be had.
pub fn require(bytes: usize, line: usize) -> Result<()> {
    if bytes < LARGE { Ok(()) } else { grow(&mut Vec::<u8>::new(), bytes, line) }
}

fn grow<T>(items: &mut Vec<T>, more: usize, line: usize) -> Result<()> {
    let bytes = items.len().saturating_add(more).saturating_mul(size_of::<T>());
    let is_too_much = bytes >= LARGE && bytes as u64 > crate::memory::allowed() / SHARES;
    if is_too_much || items.try_reserve(more).is_err() {
        return Err(ReadError::at(line, "this is too large for the memory at hand"));
    }
    Ok(())
}
