//! The kernel for 64-bit Arm: a word is two 128-bit NEON registers.

mod lanes;
mod proof;

use std::arch::aarch64::*;

use self::lanes::{Ints, Shorts};
pub(crate) use self::proof::Neon;
use super::simd::Simd;
use super::word::{Word, bitwise_operators, limbs_of_vectors};

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(crate) struct Pair([uint64x2_t; 2]);

/// Applies an instruction to both registers of two words.
macro_rules! both {
    ($instruction:expr) => {
        |a: [uint64x2_t; 2], b: [uint64x2_t; 2]| {
            [$instruction(a[0], b[0]), $instruction(a[1], b[1])]
        }
    };
}

impl Simd for Neon {
    type Word = Pair;
    type Narrow = Shorts;
    type Wide = Ints;

    #[inline(always)]
    fn run<R>(self, job: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "neon")]
        fn enabled<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        // SAFETY: `detect` found NEON.
        unsafe { enabled(job) }
    }

    #[inline(always)]
    fn splat(self, limb: u64) -> Pair {
        // SAFETY: `self` proves NEON.
        Pair([unsafe { vdupq_n_u64(limb) }; 2])
    }

    #[inline(always)]
    fn lanes(self) -> (Self::Narrow, Self::Wide) {
        (Shorts::new(self), Ints::new(self))
    }
}

bitwise_operators!(Pair[0 1], vandq_u64, vorrq_u64, veorq_u64);

impl Pair {
    /// Shifts left, or right if `bits` is negative.
    #[inline(always)]
    fn shift(self, bits: i64) -> Self {
        // SAFETY: holding a word proves NEON.
        Self(self.0.map(|half| unsafe { vshlq_u64(half, vdupq_n_s64(bits)) }))
    }
}

impl Word for Pair {
    limbs_of_vectors!();

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: holding a word proves NEON.
        unsafe { vmaxvq_u32(vreinterpretq_u32_u64(vorrq_u64(self.0[0], self.0[1]))) == 0 }
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self.shift(i64::from(bits))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.shift(-i64::from(bits))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: holding a word proves NEON.
        Self(unsafe { both!(vaddq_u64)(self.0, other.0) })
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Self {
        // SAFETY: holding a word proves NEON.
        let count = |bits| unsafe { vreinterpretq_u64_u8(vcntq_u8(vreinterpretq_u8_u64(bits))) };
        Self(self.0.map(count))
    }

    #[inline(always)]
    fn pick_bytes(self, order: Self) -> Self {
        // SAFETY: holding a word proves NEON.
        let pick = |half: usize| unsafe {
            let (bytes, order) =
                (vreinterpretq_u8_u64(self.0[half]), vreinterpretq_u8_u64(order.0[half]));
            vreinterpretq_u64_u8(vqtbl1q_u8(bytes, order))
        };
        Self([pick(0), pick(1)])
    }

    #[inline(always)]
    fn plus_ones_of(self, bits: Self) -> Self {
        // SAFETY: holding a word proves NEON.
        let add = |sum, bits| unsafe {
            vpadalq_u32(sum, vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(bits)))))
        };
        Self(both!(add)(self.0, bits.0))
    }
}
