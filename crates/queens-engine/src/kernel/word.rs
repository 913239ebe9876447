//! The few operations on wide words that counting needs, which each instruction set implements.

use std::ops::{BitAnd, BitOr, BitXor};

/// The 64-bit limbs of a word, in every kernel.
pub(crate) const LIMBS: usize = 4;

/// A wide word of bits. Only a `Simd` can make one.
pub(crate) trait Word:
    Copy + Send + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Whether [`pick_bytes`](Self::pick_bytes) is worth using.
    const PICKS_BYTES_QUICKLY: bool = true;

    fn limbs(&self) -> &[u64];
    fn limbs_mut(&mut self) -> &mut [u64];
    fn is_zero(self) -> bool;
    /// A bit for each limb that is not zero.
    #[inline(always)]
    fn limbs_in_use(self) -> u32 {
        (0..).zip(self.limbs()).map(|(index, &limb)| u32::from(limb != 0) << index).sum()
    }
    /// `self & !other`. The compiler makes it one instruction, where there is one.
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self ^ (self & other)
    }
    /// Shifts each limb by less than 64 bits.
    fn shift_left(self, bits: u32) -> Self;
    /// Shifts each limb by less than 64 bits.
    fn shift_right(self, bits: u32) -> Self;
    /// Adds limb to limb. No sum may overflow.
    fn plus(self, other: Self) -> Self;
    /// The number of set bits in each byte.
    fn ones_in_bytes(self) -> Self;
    /// Each byte of `order` picks one of the sixteen bytes in its half of the word, or 0 if it is 255.
    fn pick_bytes(self, order: Self) -> Self;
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

/// Implements `&`, `|` and `^` for a wrapper, from three instructions on what it wraps. For a wrapper
/// around an array, list its indices, as in `Pair[0 1]`: the instruction is applied to each element.
macro_rules! bitwise_operators {
    ($word:ident $(<$flag:ident>)? $([$($index:literal)+])?, $and:path, $or:path, $xor:path) => {
        bitwise_operators!(BitAnd::bitand for $word $(<$flag>)? $([$($index)+])?, $and);
        bitwise_operators!(BitOr::bitor for $word $(<$flag>)? $([$($index)+])?, $or);
        bitwise_operators!(BitXor::bitxor for $word $(<$flag>)? $([$($index)+])?, $xor);
    };
    ($operator:ident::$method:ident for $word:ident $(<$flag:ident>)? $([$($index:literal)+])?, $instruction:path) => {
        impl$(<const $flag: bool>)? std::ops::$operator for $word$(<$flag>)? {
            type Output = Self;

            #[inline(always)]
            #[allow(unused_unsafe, reason = "only some instructions need it")]
            fn $method(self, other: Self) -> Self {
                // SAFETY: holding a word proves that the CPU has the instruction.
                Self(unsafe { bitwise_operators!(@apply $instruction, self.0, other.0; $($($index)+)?) })
            }
        }
    };
    (@apply $instruction:path, $a:expr, $b:expr;) => { $instruction($a, $b) };
    (@apply $instruction:path, $a:expr, $b:expr; $($index:literal)+) => {
        [$($instruction($a[$index], $b[$index])),+]
    };
}
pub(super) use bitwise_operators;

/// Implements [`Word::limbs`] and [`Word::limbs_mut`] for a word that is made of vectors.
#[allow(unused_macros, reason = "some targets have no vectors")]
macro_rules! limbs_of_vectors {
    () => {
        #[inline(always)]
        fn limbs(&self) -> &[u64] {
            // SAFETY: the word is four aligned limbs.
            unsafe { &*std::ptr::from_ref(self).cast::<[u64; 4]>() }
        }

        #[inline(always)]
        fn limbs_mut(&mut self) -> &mut [u64] {
            // SAFETY: the word is four aligned limbs, and any bits are a valid word.
            unsafe { &mut *std::ptr::from_mut(self).cast::<[u64; 4]>() }
        }
    };
}
#[allow(unused_imports, reason = "some targets have no vectors")]
pub(super) use limbs_of_vectors;
