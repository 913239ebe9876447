//! Lanes in one 128-bit vector: eight of 16 bits, or four of 32.

use std::arch::wasm32::*;
use std::marker::PhantomData;

use crate::kernel::lanes::{Lanes, compress_table};

static INT_ORDERS: [[u8; 16]; 16] = compress_table();
static SHORT_ORDERS: [[u8; 16]; 256] = compress_table();

#[derive(Clone, Copy)]
pub(crate) struct Vector<N> {
    pub(super) bits: v128,
    number: PhantomData<N>,
}

impl<N> Vector<N> {
    #[inline(always)]
    pub(super) fn new(bits: v128) -> Self {
        Self { bits, number: PhantomData }
    }
}

#[inline(always)]
fn ones_of_shorts(bits: v128) -> v128 {
    u16x8_extadd_pairwise_u8x16(u8x16_popcnt(bits))
}

#[inline(always)]
fn ones_of_ints(bits: v128) -> v128 {
    u32x4_extadd_pairwise_u16x8(ones_of_shorts(bits))
}

macro_rules! lanes {
    (
        $number:ty, $orders:ident, $ones:ident,
        $splat:ident, $shl:ident, $shr:ident, $min:ident, $sub:ident, $eq:ident, $bitmask:ident
    ) => {
        impl Lanes for Vector<$number> {
            type Number = $number;
            type Choice = v128;
            const COUNT: usize = size_of::<v128>() / size_of::<$number>();

            #[inline(always)]
            fn splat(self, number: $number) -> Self {
                Self::new($splat(number))
            }

            #[inline(always)]
            fn load(self, from: &[$number]) -> Self {
                // SAFETY: the slice is as long as the vector, and the load needs no alignment.
                Self::new(unsafe { v128_load(from[..Self::COUNT].as_ptr().cast()) })
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                Self::new(v128_andnot(self.bits, other.bits))
            }

            #[inline(always)]
            fn shift_left(self, bits: u32) -> Self {
                Self::new($shl(self.bits, bits))
            }

            #[inline(always)]
            fn shift_right(self, bits: u32) -> Self {
                Self::new($shr(self.bits, bits))
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                Self::new($min(self.bits, other.bits))
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                Self::new(v128_and(self.bits, $sub(self.bits, $splat(1))))
            }

            #[inline(always)]
            fn position(self) -> Self {
                Self::new($ones($sub(self.bits, $splat(1))))
            }

            #[inline(always)]
            fn choose(self, veto: Self) -> (v128, usize) {
                let zero = $splat(0);
                let chosen = $bitmask(v128_andnot($eq(veto.bits, zero), $eq(self.bits, zero)));
                // SAFETY: an order is as long as the vector, and the load needs no alignment.
                let order = unsafe { v128_load($orders[usize::from(chosen)].as_ptr().cast()) };
                (order, chosen.count_ones() as usize)
            }

            #[inline(always)]
            fn store_chosen(self, choice: v128, to: &mut [$number]) {
                let chosen = u8x16_swizzle(self.bits, choice);
                // SAFETY: the slice is as long as the vector, and the store needs no alignment.
                unsafe { v128_store(to[..Self::COUNT].as_mut_ptr().cast(), chosen) }
            }
        }
    };
}

#[rustfmt::skip]
lanes!(u16, SHORT_ORDERS, ones_of_shorts,
    u16x8_splat, u16x8_shl, u16x8_shr, u16x8_min, u16x8_sub, u16x8_eq, u16x8_bitmask);
#[rustfmt::skip]
lanes!(u32, INT_ORDERS, ones_of_ints,
    u32x4_splat, u32x4_shl, u32x4_shr, u32x4_min, u32x4_sub, u32x4_eq, u32x4_bitmask);
