//! The kernel for WebAssembly: a word is two 128-bit vectors.
//!
//! A module cannot ask what its host has: one with these instructions loads whole or not at all. So
//! the kernel is there when the build has `-C target-feature=+simd128`, and needs no detection.

mod lanes;
mod proof;

use std::arch::wasm32::*;

use self::lanes::{Ints, Shorts};
pub(crate) use self::proof::Simd128;
use super::simd::Simd;
use super::word::{Word, bitwise_operators, limbs_of_vectors};

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(crate) struct Pair([v128; 2]);

impl Simd for Simd128 {
    type Word = Pair;
    type Narrow = Shorts;
    type Wide = Ints;

    #[inline(never)]
    fn run<R>(self, job: impl FnOnce() -> R) -> R {
        job()
    }

    #[inline(always)]
    fn splat(self, limb: u64) -> Pair {
        Pair([u64x2_splat(limb); 2])
    }

    #[inline(always)]
    fn lanes(self) -> (Self::Narrow, Self::Wide) {
        (Shorts::new(self), Ints::new(self))
    }
}

impl Pair {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(v128, v128) -> v128) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }
}

bitwise_operators!(Pair[0 1], v128_and, v128_or, v128_xor);

impl Word for Pair {
    limbs_of_vectors!();

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(v128_or(self.0[0], self.0[1]))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self.zip(self, |half, _| u64x2_shl(half, bits))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.zip(self, |half, _| u64x2_shr(half, bits))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, |a, b| u64x2_add(a, b))
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Self {
        self.zip(self, |half, _| u8x16_popcnt(half))
    }

    #[inline(always)]
    fn pick_bytes(self, order: Self) -> Self {
        self.zip(order, |half, order| u8x16_swizzle(half, order))
    }

    #[inline(always)]
    fn plus_ones_of(mut self, bits: Self) -> Self {
        // Vectors can count only the bits of each byte, and widening those costs more than this.
        for (sum, limb) in self.limbs_mut().iter_mut().zip(bits.limbs()) {
            *sum = sum.wrapping_add(limb.count_ones().into());
        }
        self
    }
}
