//! The kernel for x86-64 with AVX-512: 512-bit words. It needs only the F and BW parts, which
//! every AVX-512 server and desktop CPU has.

mod lanes;
mod proof;

use std::arch::x86_64::*;

use self::lanes::Ints;
pub(crate) use self::proof::Avx512;
use super::avx2::ONES_IN_NIBBLE;
use super::avx2::lanes::Shorts;
use super::word::{Simd, Word, bitwise_operators};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Zmm(__m512i);

impl Simd for Avx512 {
    type Word = Zmm;
    type Narrow = Shorts;
    type Wide = Ints;

    #[inline(always)]
    fn run<R>(self, job: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,bmi1,bmi2,popcnt")]
        fn enabled<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(job) }
    }

    #[inline(always)]
    fn splat(self, limb: u64) -> Zmm {
        // SAFETY: `self` proves AVX-512.
        Zmm(unsafe { _mm512_set1_epi64(limb as i64) })
    }

    #[inline(always)]
    fn narrow(self) -> Shorts {
        Shorts::new(self.0)
    }

    #[inline(always)]
    fn wide(self) -> Ints {
        Ints::new(self)
    }
}

bitwise_operators!(Zmm, _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

impl Word for Zmm {
    const LIMBS: usize = 8;

    #[inline(always)]
    fn limbs(&self) -> &[u64] {
        // SAFETY: the word is eight aligned limbs.
        unsafe { &*std::ptr::from_ref(self).cast::<[u64; 8]>() }
    }

    #[inline(always)]
    fn limbs_mut(&mut self) -> &mut [u64] {
        // SAFETY: the word is eight aligned limbs, and any bits are a valid word.
        unsafe { &mut *std::ptr::from_mut(self).cast::<[u64; 8]>() }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: holding a word proves AVX-512.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: holding a word proves AVX-512.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: holding a word proves AVX-512.
        Self(unsafe { _mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: holding a word proves AVX-512.
        Self(unsafe { _mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn plus_ones_of(self, bits: Self) -> Self {
        // SAFETY: holding a word proves AVX-512 F and BW.
        unsafe {
            let table = _mm512_broadcast_i32x4(ONES_IN_NIBBLE);
            let nibble = _mm512_set1_epi8(15);
            let low = _mm512_and_si512(bits.0, nibble);
            let high = _mm512_and_si512(_mm512_srli_epi64::<4>(bits.0), nibble);
            let ones =
                _mm512_add_epi8(_mm512_shuffle_epi8(table, low), _mm512_shuffle_epi8(table, high));
            Self(_mm512_add_epi64(self.0, _mm512_sad_epu8(ones, _mm512_setzero_si512())))
        }
    }

    #[inline(always)]
    fn prefetch(word: *const Self) {
        // SAFETY: every x86-64 CPU has the instruction, and it reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(word.cast()) }
    }

    #[inline(always)]
    fn full_add(self, a: Self, b: Self) -> (Self, Self) {
        /// Truth tables of three inputs.
        const ODD: i32 = 0b1001_0110;
        const MAJORITY: i32 = 0b1110_1000;
        // SAFETY: holding a word proves AVX-512.
        unsafe {
            (
                Self(_mm512_ternarylogic_epi64::<ODD>(self.0, a.0, b.0)),
                Self(_mm512_ternarylogic_epi64::<MAJORITY>(self.0, a.0, b.0)),
            )
        }
    }
}
