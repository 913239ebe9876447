//! The innermost loop of counting: one placement against the layers of a sheet.

use super::simd::Simd;
use super::word::Word;

/// The slots of a layer that can be in use.
pub(crate) const SLOTS: usize = 64;

/// A word in each slot, and padding that spreads neighbouring layers over the sets of the cache.
pub(crate) type Layer<W> = [W; SLOTS + 8];

/// The bits of a counter that are held in registers.
pub(crate) const LOW_PLANES: usize = 4;
/// So few layers carry out of the low planes at most once in each track.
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

/// Adds to each track of a counter the number of `layers`, at most [`MOST_LAYERS`], in which that
/// track is set in all the `slots`. Returns the carry.
#[inline(always)]
pub(crate) fn count_layers<S: Simd>(
    simd: S,
    planes: &mut [S::Word; LOW_PLANES],
    slots: &[Slot],
    layers: &[Layer<S::Word>],
) -> S::Word {
    let [mut ones, mut twos, mut fours, mut eights] = *planes;
    let (odd, quads) = layers.as_rchunks::<4>();
    let carry = match odd {
        [a, b, c] => {
            let [a, b, c] = all([a, b, c], slots);
            let (first, carry);
            (ones, first) = ones.full_add(a, b);
            (twos, carry) = twos.full_add(first, half_add(&mut ones, c));
            carry
        }
        [a, b] => {
            let [a, b] = all([a, b], slots);
            let first;
            (ones, first) = ones.full_add(a, b);
            half_add(&mut twos, first)
        }
        [a] => half_add(&mut twos, half_add(&mut ones, all([a], slots)[0])),
        _ => simd.splat(0),
    };
    let mut sixteens = half_add(&mut eights, half_add(&mut fours, carry));
    // Unrolled, so that every layer lies at a fixed distance from the first.
    macro_rules! add_quads {
        ($($index:literal)*) => {
            'quads: {$(
                let Some([a, b, c, d]) = quads.get($index) else { break 'quads };
                let [a, b, c, d] = all([a, b, c, d], slots);
                let (first, second, carry);
                (ones, first) = ones.full_add(a, b);
                (ones, second) = ones.full_add(c, d);
                (twos, carry) = twos.full_add(first, second);
                sixteens = sixteens | half_add(&mut eights, half_add(&mut fours, carry));
            )*}
        };
    }
    debug_assert!(layers.len() <= MOST_LAYERS);
    add_quads!(0 1 2 3);
    *planes = [ones, twos, fours, eights];
    sixteens
}

/// For each layer, the tracks that are set in all the slots, of which there is at least one.
#[inline(always)]
fn all<W: Word, const LAYERS: usize>(layers: [&Layer<W>; LAYERS], slots: &[Slot]) -> [W; LAYERS] {
    let mut tracks = [*slots[0].of(layers[0]); LAYERS];
    for index in 1..LAYERS {
        tracks[index] = *slots[0].of(layers[index]);
    }
    for slot in &slots[1..] {
        for index in 0..LAYERS {
            tracks[index] = tracks[index] & *slot.of(layers[index]);
        }
    }
    tracks
}

/// Adds bits to a plane, and returns the carry.
#[inline(always)]
pub(crate) fn half_add<W: Word>(plane: &mut W, bits: W) -> W {
    let carry = *plane & bits;
    *plane = *plane ^ bits;
    carry
}
