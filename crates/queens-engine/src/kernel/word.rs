//! The few vector operations that counting needs, as traits that each instruction set implements.

use std::ops::{BitAnd, BitOr, BitXor};

use super::Lanes;
use super::fields::{self, FIELD_KEYS, Operands, Program};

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

    /// Zero in every lane, of each width.
    fn lanes(self) -> (Self::Narrow, Self::Wide);

    /// Copies the keys that share no bit with `queen` to the start of `kept`, and returns a bit for
    /// each that says whether it was copied. The rest of `kept` may be overwritten.
    #[inline(always)]
    fn filter(self, keys: &[u64; FIELD_KEYS], queen: u64, kept: &mut [u64; FIELD_KEYS]) -> u8 {
        fields::filter(keys, queen, kept)
    }

    /// Copies the tags that `which` has a bit for to the start of `kept`, like [`filter`](Self::filter).
    #[inline(always)]
    fn keep(self, tags: &[u16; FIELD_KEYS], which: u8, kept: &mut [u16; FIELD_KEYS]) {
        let mut len = 0;
        for (index, &tag) in tags.iter().enumerate() {
            kept[len % FIELD_KEYS] = tag;
            len += usize::from(which >> index & 1);
        }
    }

    /// See [`fields::run_program`].
    fn run_program(self, program: Program, operands: Operands<Self::Word>) -> Self::Word {
        self.run(
            #[inline(always)]
            || fields::run_program(self, Word::ones_in_bytes, program, operands),
        )
    }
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
