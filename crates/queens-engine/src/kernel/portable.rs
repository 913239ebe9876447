//! The kernel for every CPU: plain 64-bit words, several abreast.

use super::lanes::Lanes;
use super::simd::Simd;
use super::word::{LIMBS, Word, bitwise_operators};

/// Plain Rust.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Limbs([u64; LIMBS]);

impl Simd for Portable {
    type Word = Limbs;
    type Narrow = u32;
    type Wide = u32;
    /// Plain words make so much code that it would triple the time of a build.
    const SPECIALISES: bool = false;

    #[inline(never)]
    fn run<R>(self, job: impl FnOnce() -> R) -> R {
        job()
    }

    #[inline(always)]
    fn splat(self, limb: u64) -> Self::Word {
        Limbs([limb; LIMBS])
    }

    #[inline(always)]
    fn lanes(self) -> (Self::Narrow, Self::Wide) {
        (0, 0)
    }
}

impl Limbs {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let mut index = 0;
        while index < LIMBS {
            self.0[index] = combine(self.0[index], other.0[index]);
            index += 1;
        }
        self
    }
}

bitwise_operators!(Limbs[0 1 2 3], u64::bitand, u64::bitor, u64::bitxor);

impl Word for Limbs {
    #[inline(always)]
    fn limbs(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    fn limbs_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.into_iter().fold(0, std::ops::BitOr::bitor) == 0
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self.zip(self, |limb, _| limb << bits)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.zip(self, |limb, _| limb >> bits)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_add)
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Self {
        const BYTES: u64 = u64::MAX / 255;
        self.zip(self, |limb, _| {
            let twos = limb - ((limb >> 1) & (0x55 * BYTES));
            let fours = (twos & (0x33 * BYTES)) + ((twos >> 2) & (0x33 * BYTES));
            (fours + (fours >> 4)) & (0x0f * BYTES)
        })
    }

    const PICKS_BYTES_QUICKLY: bool = false;

    fn pick_bytes(self, mut order: Self) -> Self {
        for (index, limb) in order.limbs_mut().iter_mut().enumerate() {
            let half =
                u128::from(self.limbs()[index | 1]) << 64 | u128::from(self.limbs()[index & !1]);
            let pick = |at: u8| half.unbounded_shr(8 * u32::from(at)) as u8;
            *limb = u64::from_le_bytes(limb.to_le_bytes().map(pick));
        }
        order
    }

    #[inline(always)]
    fn plus_ones_of(self, bits: Self) -> Self {
        self.zip(bits, |sum, bits| sum + u64::from(bits.count_ones()))
    }
}

/// One search at a time, which still takes a whole row of squares at once and never branches.
impl Lanes for u32 {
    type Number = u32;
    type Choice = ();

    #[inline(always)]
    fn splat(self, number: u32) -> Self {
        number
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Self {
        from[0]
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Ord::min(self, other)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(1)
    }

    #[inline(always)]
    fn position(self) -> Self {
        self.trailing_zeros()
    }

    #[inline(always)]
    fn choose(self, veto: Self) -> ((), usize) {
        ((), usize::from((self != 0) & (veto == 0)))
    }

    #[inline(always)]
    fn store_chosen(self, (): (), to: &mut [u32]) {
        to[0] = self;
    }
}
