//! The kernel for x86-64 with AVX-512: 512-bit words. It needs only the F and BW parts, which
//! every AVX-512 server and desktop CPU has.

use std::arch::x86_64::*;

use super::avx2::{Avx2, ONES_IN_NIBBLE};
use super::lanes::Lanes;
use super::word::{Simd, Word, bitwise_operators};

/// Proof that the CPU has AVX-512 F and BW, and all that they imply or [`Avx2`] needs.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = Avx2::detect().is_some()
            && is_x86_feature_detected!("fma")
            && is_x86_feature_detected!("f16c")
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw");
        present.then_some(Self(()))
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Zmm(__m512i);

impl Simd for Avx512 {
    type Word = Zmm;
    type Lanes = Sixteen;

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
    fn lanes(self, value: u32) -> Sixteen {
        // SAFETY: `self` proves AVX-512.
        Sixteen(unsafe { _mm512_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Sixteen {
        // SAFETY: `self` proves AVX-512, and the slice is as long as the vector.
        Sixteen(unsafe { _mm512_loadu_si512(from[..Sixteen::COUNT].as_ptr().cast()) })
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

#[derive(Clone, Copy)]
pub(crate) struct Sixteen(__m512i);

bitwise_operators!(Sixteen, _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

impl Lanes for Sixteen {
    const COUNT: usize = 16;

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: holding lanes proves AVX-512, and the slice is as long as the vector.
        unsafe { _mm512_storeu_si512(to[..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: holding lanes proves AVX-512.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: holding lanes proves AVX-512.
        Self(unsafe { _mm512_sll_epi32(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: holding lanes proves AVX-512.
        Self(unsafe { _mm512_srl_epi32(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: holding lanes proves AVX-512.
        Self(unsafe { _mm512_min_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        // SAFETY: holding lanes proves AVX-512.
        self & Self(unsafe { _mm512_sub_epi32(self.0, _mm512_set1_epi32(1)) })
    }

    /// As a float, bit i has the exponent i + 127.
    #[inline(always)]
    fn position(self) -> Self {
        // SAFETY: holding lanes proves AVX-512.
        unsafe {
            let exponent = _mm512_srli_epi32::<23>(_mm512_castps_si512(_mm512_cvtepi32_ps(self.0)));
            Self(_mm512_add_epi32(exponent, _mm512_set1_epi32(1))) & Self(_mm512_set1_epi32(31))
        }
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        // SAFETY: holding lanes proves AVX-512.
        unsafe { _mm512_test_epi32_mask(self.0, self.0) }.into()
    }

    /// Merging into `self`, not into zeros, avoids a false dependency on Zen 4.
    #[inline(always)]
    fn compress(self, chosen: u32) -> Self {
        // SAFETY: holding lanes proves AVX-512.
        Self(unsafe { _mm512_mask_compress_epi32(self.0, chosen as u16, self.0) })
    }
}
