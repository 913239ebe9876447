//! What an instruction set must supply: its words, its lanes, and the loops that it can do better.

use super::fields::{self, FIELD_KEYS, Operands, Program};
use super::lanes::Lanes;
use super::word::Word;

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
            || fields::run_program(|limb| self.splat(limb), Word::ones_in_bytes, program, operands),
        )
    }
}

/// Transposes square matrices of bits, whose side is the number of `rows`: a power of two up to 64.
/// Every field of that many bits in a word is the row of another matrix.
#[inline(always)]
pub(crate) fn transpose<S: Simd, const SIDE: usize>(simd: S, rows: &mut [S::Word; SIDE]) {
    exchange::<S, 1>(simd, rows);
    exchange::<S, 4>(simd, rows);
    exchange::<S, 16>(simd, rows);
    if SIDE.ilog2() % 2 == 1 {
        let (upper, lower) = rows.split_at_mut(SIDE / 2);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            [*upper, *lower] = swap(simd, SIDE / 2, *upper, *lower);
        }
    }
}

/// Transposes squares of four by four blocks, each of `BITS` by `BITS`, if there are so many rows.
#[inline(always)]
fn exchange<S: Simd, const BITS: usize>(simd: S, rows: &mut [S::Word]) {
    for rows in rows.chunks_exact_mut(4 * BITS) {
        for at in 0..BITS {
            let [a, b] = swap(simd, BITS, rows[at], rows[at + BITS]);
            let [c, d] = swap(simd, BITS, rows[at + 2 * BITS], rows[at + 3 * BITS]);
            [rows[at], rows[at + 2 * BITS]] = swap(simd, 2 * BITS, a, c);
            [rows[at + BITS], rows[at + 3 * BITS]] = swap(simd, 2 * BITS, b, d);
        }
    }
}

/// Swaps the high half of every `2 * half` bits in `upper` with the low half in `lower`.
#[inline(always)]
fn swap<S: Simd>(simd: S, half: usize, upper: S::Word, lower: S::Word) -> [S::Word; 2] {
    let low = simd.splat(u64::MAX / ((1 << half) + 1));
    let swapped = (upper.shift_right(half as u32) ^ lower) & low;
    [upper ^ swapped.shift_left(half as u32), lower ^ swapped]
}
