//! The kernel for x86-64 with AVX-512. It needs only the F, BW and VL parts, which every AVX-512
//! server and desktop CPU has.
//!
//! Listing has 512-bit lanes. Counting has the 256-bit words of AVX2, with twice the registers and
//! with logic on three inputs: a sheet is as tall as its tallest track, so wider words are emptier,
//! and were slower on both Skylake and Zen 4.

mod lanes;
mod proof;

use std::arch::x86_64::*;

use self::lanes::Ints;
pub(crate) use self::proof::Avx512;
use super::avx2::Ymm;
use super::avx2::lanes::Shorts;
use super::fields::{self, FIELD_KEYS, Operands, Program};
use super::simd::Simd;
use super::word::Word;

impl Simd for Avx512 {
    type Word = Ymm<true>;
    type Narrow = Shorts;
    type Wide = Ints;

    #[inline(always)]
    fn run<R>(self, job: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2,popcnt")]
        fn enabled<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(job) }
    }

    #[inline(always)]
    fn splat(self, limb: u64) -> Self::Word {
        Ymm(self.0.splat(limb).0)
    }

    #[inline(always)]
    fn lanes(self) -> (Self::Narrow, Self::Wide) {
        (Shorts::new(self.0), Ints::new(self))
    }

    #[inline(always)]
    fn filter(self, keys: &[u64; FIELD_KEYS], queen: u64, kept: &mut [u64; FIELD_KEYS]) -> u8 {
        // SAFETY: `self` proves AVX-512 F, and eight keys are one vector.
        unsafe {
            let keys = _mm512_loadu_si512(keys.as_ptr().cast());
            let fit = _mm512_testn_epi64_mask(keys, _mm512_set1_epi64(queen as i64));
            let packed = _mm512_mask_compress_epi64(keys, fit, keys);
            _mm512_storeu_si512(kept.as_mut_ptr().cast(), packed);
            fit
        }
    }

    #[inline(always)]
    fn keep(self, tags: &[u16; FIELD_KEYS], which: u8, kept: &mut [u16; FIELD_KEYS]) {
        self.0.keep(tags, which, kept);
    }

    fn run_program(self, program: Program, operands: Operands<Self::Word>) -> Self::Word {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bitalg,bmi1,bmi2,popcnt")]
        fn enabled(simd: Avx512, program: Program, operands: Operands<Ymm<true>>) -> Ymm<true> {
            fields::run_program(
                |limb| simd.splat(limb),
                |word| Ymm(_mm256_popcnt_epi8(word.0)),
                program,
                operands,
            )
        }
        if is_x86_feature_detected!("avx512bitalg") {
            // SAFETY: that feature was just found, and `detect` found the others.
            return unsafe { enabled(self, program, operands) };
        }
        self.run(
            #[inline(always)]
            || fields::run_program(|limb| self.splat(limb), Word::ones_in_bytes, program, operands),
        )
    }
}
