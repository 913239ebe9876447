//! The kernel for x86-64 with AVX2: 256-bit words.

pub(super) mod lanes;
mod proof;

use std::arch::x86_64::*;

use self::lanes::{Ints, Shorts};
pub(crate) use self::proof::Avx2;
use super::fields::FIELD_KEYS;
use super::simd::Simd;
use super::word::{LIMBS, Word, bitwise_operators, limbs_of_vectors};

/// A word that proves AVX2, and AVX-512 too if it is `TERNARY`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Ymm<const TERNARY: bool>(pub(super) __m256i);

impl Simd for Avx2 {
    type Word = Ymm<false>;
    type Narrow = Shorts;
    type Wide = Ints;

    #[inline(always)]
    fn run<R>(self, job: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(job) }
    }

    #[inline(always)]
    fn splat(self, limb: u64) -> Self::Word {
        // SAFETY: `self` proves AVX2.
        Ymm(unsafe { _mm256_set1_epi64x(limb as i64) })
    }

    #[inline(always)]
    fn lanes(self) -> (Self::Narrow, Self::Wide) {
        (Shorts::new(self), Ints::new(self))
    }

    #[inline(always)]
    fn filter(self, keys: &[u64; FIELD_KEYS], queen: u64, kept: &mut [u64; FIELD_KEYS]) -> u8 {
        let mut which = 0u8;
        for start in [0, LIMBS] {
            // SAFETY: `self` proves AVX2. Four keys are read from `start`, and four are written from
            // no later than that, so both stay within their eight.
            unsafe {
                let keys = _mm256_loadu_si256(keys.as_ptr().add(start).cast());
                let clashes = _mm256_and_si256(keys, self.splat(queen).0);
                let fit = _mm256_cmpeq_epi64(clashes, _mm256_setzero_si256());
                let fit = _mm256_movemask_pd(_mm256_castsi256_pd(fit)) as u8;
                let order = _mm_loadl_epi64(LIMB_ORDERS[usize::from(fit) % 16].as_ptr().cast());
                let order = _mm256_cvtepu8_epi32(order);
                let to = kept.as_mut_ptr().add(which.count_ones() as usize);
                _mm256_storeu_si256(to.cast(), _mm256_permutevar8x32_epi32(keys, order));
                which |= fit << start;
            }
        }
        which
    }

    #[inline(always)]
    fn keep(self, tags: &[u16; FIELD_KEYS], which: u8, kept: &mut [u16; FIELD_KEYS]) {
        // SAFETY: `self` proves AVX2, and each of the three arrays is one vector of 128 bits.
        unsafe {
            let order = _mm_loadu_si128(TAG_ORDERS[usize::from(which)].as_ptr().cast());
            let tags = _mm_loadu_si128(tags.as_ptr().cast());
            _mm_storeu_si128(kept.as_mut_ptr().cast(), _mm_shuffle_epi8(tags, order));
        }
    }
}

bitwise_operators!(Ymm<TERNARY>, _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

impl<const TERNARY: bool> Word for Ymm<TERNARY> {
    limbs_of_vectors!();

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: holding a word proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: holding a word proves AVX2.
        Self(unsafe { _mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: holding a word proves AVX2.
        Self(unsafe { _mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn limbs_in_use(self) -> u32 {
        // SAFETY: holding a word proves AVX2.
        unsafe {
            let zeros = _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256());
            _mm256_movemask_pd(_mm256_castsi256_pd(zeros)) as u32 ^ 15
        }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: holding a word proves AVX2.
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Self {
        // SAFETY: holding a word proves AVX2.
        Self(unsafe {
            let table = _mm256_broadcastsi128_si256(ONES_IN_NIBBLE);
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_and_si256(self.0, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi64::<4>(self.0), nibble);
            _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
        })
    }

    #[inline(always)]
    fn pick_bytes(self, order: Self) -> Self {
        // SAFETY: holding a word proves AVX2.
        Self(unsafe { _mm256_shuffle_epi8(self.0, order.0) })
    }

    #[inline(always)]
    fn plus_ones_of(self, bits: Self) -> Self {
        // SAFETY: holding a word proves AVX2.
        self.plus(Self(unsafe { _mm256_sad_epu8(bits.ones_in_bytes().0, _mm256_setzero_si256()) }))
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
        if !TERNARY {
            let odd = a ^ b;
            return (self ^ odd, (a & b) | (self & odd));
        }
        // SAFETY: holding a ternary word proves AVX-512 F and VL.
        unsafe {
            let sum = _mm256_ternarylogic_epi64::<ODD>(self.0, a.0, b.0);
            (Self(sum), Self(_mm256_ternarylogic_epi64::<MAJORITY>(self.0, a.0, b.0)))
        }
    }
}

/// Byte i holds the number of set bits in i.
// SAFETY: any sixteen bytes are a valid vector.
const ONES_IN_NIBBLE: __m128i =
    unsafe { std::mem::transmute([0u8, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]) };

/// For each set of limbs or of tags, the order of their halves that brings those to the front.
static LIMB_ORDERS: [[u8; 8]; 16] = orders();
static TAG_ORDERS: [[u8; 16]; 256] = orders();

const fn orders<const HALVES: usize, const SETS: usize>() -> [[u8; HALVES]; SETS] {
    let (mut orders, mut set) = ([[0; HALVES]; SETS], 0);
    while set < SETS {
        let (mut half, mut len) = (0, 0);
        while half < HALVES {
            orders[set][len] = half as u8;
            len += set >> (half / 2) & 1;
            half += 1;
        }
        set += 1;
    }
    orders
}
