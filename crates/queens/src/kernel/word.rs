//! The few vector operations that counting needs, as traits that each instruction set implements.

use std::ops::{BitAnd, BitOr, BitXor};

use super::Lanes;

/// An instruction set. Holding a value proves that the CPU has it.
pub(crate) trait Simd: Copy + Send + 'static {
    type Word: Word;
    /// Lanes for boards of up to 16 columns, where there can be twice as many.
    type Narrow: Lanes;
    type Wide: Lanes<Number = u32>;

    /// Whether a loop is worth compiling once for each of its common lengths.
    const SPECIALISES: bool = true;

    /// Runs `job` compiled for this instruction set. Mark the closure, and all that it calls,
    /// `#[inline(always)]`: what is not inlined is still right, but slow.
    fn run<R>(self, job: impl FnOnce() -> R) -> R;

    /// A word with `limb` in every limb.
    fn splat(self, limb: u64) -> Self::Word;

    /// Zero in every lane.
    fn narrow(self) -> Self::Narrow;

    /// Zero in every lane.
    fn wide(self) -> Self::Wide;
}

/// The 64-bit limbs of a word, in every kernel.
pub(crate) const LIMBS: usize = 4;

/// A wide word of bits. Only a [`Simd`] can make one.
pub(crate) trait Word:
    Copy + Send + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn limbs(&self) -> &[u64];
    fn limbs_mut(&mut self) -> &mut [u64];
    fn is_zero(self) -> bool;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Shifts each limb by less than 64 bits.
    fn shift_left(self, bits: u32) -> Self;
    /// Shifts each limb by less than 64 bits.
    fn shift_right(self, bits: u32) -> Self;
    /// Adds to each limb the number of set bits in the same limb of `bits`.
    fn plus_ones_of(self, bits: Self) -> Self;
    /// Hints that a word will be read soon. Any address will do.
    fn prefetch(_word: *const Self) {}

    /// Adds three bits in every position, and returns the sums and the carries.
    #[inline(always)]
    fn full_add(self, a: Self, b: Self) -> (Self, Self) {
        let odd = a ^ b;
        (self ^ odd, (a & b) | (self & odd))
    }
}

/// Implements the three bitwise operators for a wrapper around one value.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! bitwise_operators {
    ($word:ident, $and:expr, $or:expr, $xor:expr) => {
        bitwise_operators!($word, BitAnd::bitand, $and);
        bitwise_operators!($word, BitOr::bitor, $or);
        bitwise_operators!($word, BitXor::bitxor, $xor);
    };
    ($word:ident, $operator:ident::$method:ident, $instruction:expr) => {
        impl std::ops::$operator for $word {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: holding a word proves that the CPU has the instruction.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    };
}
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) use bitwise_operators;

/// Transposes square matrices of bits, whose side is the number of `rows`: a power of two up to 64.
/// Every field of that many bits in a word is the row of another matrix.
#[inline(always)]
pub(crate) fn transpose<S: Simd>(simd: S, rows: &mut [S::Word]) {
    let mut half = rows.len() / 2;
    while half > 0 {
        // The low `half` bits of every `2 * half`.
        let low = simd.splat(u64::MAX / ((1 << half) + 1));
        for group in rows.chunks_exact_mut(2 * half) {
            let (upper, lower) = group.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = (upper.shift_right(half as u32) ^ *lower) & low;
                *upper = *upper ^ swapped.shift_left(half as u32);
                *lower = *lower ^ swapped;
            }
        }
        half /= 2;
    }
}
