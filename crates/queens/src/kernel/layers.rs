//! The innermost loop of counting: one placement against the layers of a sheet.

use super::word::{Simd, Word};

/// The slots of a layer that can be in use.
pub(crate) const SLOTS: usize = 64;

/// A word in each slot, and padding that spreads neighbouring layers over the sets of the cache.
pub(crate) type Layer<W> = [W; SLOTS + 8];

/// The bits of a counter that are held in registers.
pub(crate) const LOW_PLANES: usize = 4;
/// So few layers carry out of the low planes at most once in each lane.
pub(crate) const MOST_LAYERS: usize = 1 << LOW_PLANES;

/// An index below [`SLOTS`]. It is kept in quarters of a word, which addresses scale for free.
#[derive(Clone, Copy)]
pub(crate) struct Slot(u8);

impl Slot {
    pub const fn new(index: usize) -> Self {
        Self((index % SLOTS * 4) as u8)
    }

    #[inline(always)]
    fn of<W>(self, layer: &Layer<W>) -> &W {
        // SAFETY: the offset is that of a whole word, and the word is one of the first `SLOTS`.
        unsafe { &*layer.as_ptr().byte_add(usize::from(self.0) * (size_of::<W>() / 4)) }
    }
}

/// Adds to each lane of a counter the number of `layers`, at most [`MOST_LAYERS`], in which that
/// lane is set in all the `slots`. Returns the carry.
#[inline(always)]
pub(crate) fn count_layers<S: Simd>(
    simd: S,
    planes: &mut [S::Word; LOW_PLANES],
    slots: &[Slot],
    layers: &[Layer<S::Word>],
) -> S::Word {
    let [mut ones, mut twos, mut fours, mut eights] = *planes;
    let mut sixteens = simd.splat(0);
    let mut rest = layers;
    // Unrolled, so that every layer lies at a fixed distance from the first.
    'layers: {
        macro_rules! four_layers {
            () => {
                let carry;
                let last = match rest {
                    [a, b, c, d, ..] => {
                        let (first, second);
                        (ones, first) = ones.full_add(all(a, slots), all(b, slots));
                        (ones, second) = ones.full_add(all(c, slots), all(d, slots));
                        (twos, carry) = twos.full_add(first, second);
                        rest = &rest[4..];
                        false
                    }
                    [a, b, c] => {
                        let first;
                        (ones, first) = ones.full_add(all(a, slots), all(b, slots));
                        (twos, carry) = twos.full_add(first, half_add(&mut ones, all(c, slots)));
                        true
                    }
                    [a, b] => {
                        let first;
                        (ones, first) = ones.full_add(all(a, slots), all(b, slots));
                        carry = half_add(&mut twos, first);
                        true
                    }
                    [a] => {
                        carry = half_add(&mut twos, half_add(&mut ones, all(a, slots)));
                        true
                    }
                    [] => break 'layers,
                };
                sixteens = sixteens | half_add(&mut eights, half_add(&mut fours, carry));
                if last {
                    break 'layers;
                }
            };
        }
        four_layers!();
        four_layers!();
        four_layers!();
        four_layers!();
        debug_assert!(rest.is_empty());
    }
    *planes = [ones, twos, fours, eights];
    sixteens
}

/// The lanes of a layer that are set in all the slots, of which there is at least one.
#[inline(always)]
fn all<W: Word>(layer: &Layer<W>, slots: &[Slot]) -> W {
    let mut lanes = *slots[0].of(layer);
    for slot in &slots[1..] {
        lanes = lanes & *slot.of(layer);
    }
    lanes
}

/// Adds bits to a plane, and returns the carry.
#[inline(always)]
pub(crate) fn half_add<W: Word>(plane: &mut W, bits: W) -> W {
    let carry = *plane & bits;
    *plane = *plane ^ bits;
    carry
}
