//! The vector operations that listing needs, as a trait that each instruction set implements.

use std::ops::{BitAnd, BitOr, BitXor};

/// The most lanes that any kernel has.
pub(crate) const MOST_LANES: usize = 16;

/// A 32-bit number in each lane. Only a [`Simd`](super::Simd) can make one.
pub(crate) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const COUNT: usize;

    /// Overwrites the first `COUNT` numbers of `to`.
    fn store(self, to: &mut [u32]);
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Shifts by less than 32 bits.
    fn shift_left(self, bits: u32) -> Self;
    /// Shifts by less than 32 bits.
    fn shift_right(self, bits: u32) -> Self;
    fn min(self, other: Self) -> Self;
    /// Clears the lowest set bit.
    fn without_lowest(self) -> Self;
    /// The position of the one set bit. Where there is none, some number below 32.
    fn position(self) -> Self;
    /// A bit for each lane that is not zero.
    fn nonzero(self) -> u32;
    /// Moves the chosen lanes to the front, in order. What follows them is unspecified.
    fn compress(self, chosen: u32) -> Self;
}

/// For each choice of lanes, the shuffle that moves them to the front. A lane has an equal share of
/// the `BYTES` indices.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) const fn compress_table<const CHOICES: usize, const BYTES: usize>()
-> [[u8; BYTES]; CHOICES] {
    let span = BYTES / CHOICES.ilog2() as usize;
    let mut table = [[0; BYTES]; CHOICES];
    let mut choice = 0;
    while choice < CHOICES {
        let (mut from, mut to) = (0, 0);
        while from < BYTES {
            if choice >> (from / span) & 1 == 1 {
                table[choice][to] = from as u8;
                to += 1;
            }
            from += 1;
        }
        choice += 1;
    }
    table
}
