//! The innermost loops of the sieve where few keys fit: they are found, and not counted.
//!
//! Which keys fit is too random for the CPU to predict. So the search has three passes without
//! branches, and each writes first and then decides whether to move on.

use super::fields::{FIELD_KEYS, FIELDS, Pair, Sliced, Tables, tabulate};
use super::simd::Simd;
use super::word::{LIMBS, Word};

/// The keys of a layer.
pub(crate) const LAYER: usize = 64 * LIMBS;
/// The most layers that are tested at once.
pub(crate) const LAYERS: usize = 4;
/// Every tag is less than this.
pub(crate) const TAGS: usize = 1024;
/// The most endings that go through the passes at once.
const AT_ONCE: usize = 128;
/// The limbs of so many endings.
const ALL_LIMBS: usize = AT_ONCE * LAYERS * LIMBS;

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(crate) struct Ending {
    /// That of all its quadrant's columns.
    pub group: u16,
    /// The numbers of its upper and its lower pair.
    pub pairs: [u8; 2],
}

/// Placements of four rows, each as a pair of upper queens and a pair of lower ones.
#[derive(Clone, Copy)]
pub(crate) struct Endings<'a> {
    pub pairs: &'a [Pair],
    /// Those of a group come together.
    pub all: &'a [Ending],
}

/// What one pass leaves for the next.
pub(crate) struct Passes<W> {
    /// The endings that some key fits, and the keys that fit each.
    hits: [Ending; AT_ONCE],
    fits: [[W; LAYERS]; AT_ONCE],
    /// The numbers of those limbs of `fits` that are not zero.
    limbs: [u16; ALL_LIMBS + FIELD_KEYS],
}

impl<W: Word> Passes<W> {
    pub fn new(zero: W) -> Self {
        Self { hits: [Ending::default(); _], fits: [[zero; _]; _], limbs: [0; _] }
    }

    /// For each ending and key that fit, adds to `found` the number of a counter: [`FIELDS`] for each
    /// group before the ending's, plus the offset of the key's tag.
    #[inline(always)]
    pub fn find<S: Simd<Word = W>, const N: usize>(
        &mut self,
        simd: S,
        (layers, tags): (&[Sliced<W>], &[u16; LAYERS * LAYER]),
        endings: Endings,
        tables: &mut Tables<W>,
        offsets: &[u32; TAGS],
        found: &mut Vec<u32>,
    ) {
        let layers: &[_; N] = layers.try_into().expect("there are so many layers");
        let [upper, lower] = tabulate(layers, endings.pairs, tables);
        let Self { hits, fits, limbs } = self;
        for endings in endings.all.chunks(AT_ONCE) {
            let mut len = 0;
            for ending in endings {
                let (upper, lower) =
                    (&upper[usize::from(ending.pairs[0])], &lower[usize::from(ending.pairs[1])]);
                let mut any = upper[0] & lower[0];
                for layer in 1..N {
                    any = any | upper[layer] & lower[layer];
                }
                hits[len % AT_ONCE] = *ending;
                len += usize::from(any.limbs_in_use() != 0);
            }

            let (mut in_use, mut numbers) = (0, [0, 1, 2, 3, 4, 5, 6, 7]);
            for (ending, fits) in hits[..len].iter().zip(&mut *fits) {
                let (upper, lower) =
                    (&upper[usize::from(ending.pairs[0])], &lower[usize::from(ending.pairs[1])]);
                let mut which = [0; LAYERS / 2];
                for layer in 0..N {
                    let both = upper[layer] & lower[layer];
                    which[layer / 2] |= both.limbs_in_use() << (layer % 2 * LIMBS);
                    fits[layer] = both;
                }
                for (half, which) in which.into_iter().enumerate() {
                    if 2 * half < N {
                        let kept =
                            limbs[in_use % ALL_LIMBS..].first_chunk_mut().expect("there is room");
                        simd.keep(&numbers, which as u8, kept);
                        in_use += which.count_ones() as usize;
                    }
                    numbers = numbers.map(|number| number + FIELD_KEYS as u16);
                }
            }

            // Each round takes one key from each limb.
            let fits = fits.as_flattened_mut();
            while in_use > 0 {
                let start = found.len();
                found.resize(start + std::mem::take(&mut in_use), 0);
                for (index, found) in (0..ALL_LIMBS).zip(&mut found[start..]) {
                    let number = usize::from(limbs[index]) % ALL_LIMBS;
                    let bits = &mut fits[number / LIMBS].limbs_mut()[number % LIMBS];
                    let key = (64 * number + bits.trailing_zeros() as usize) % tags.len();
                    let group = hits[number / (LAYERS * LIMBS)].group;
                    let rest = *bits & bits.wrapping_sub(1);
                    *found =
                        u32::from(group) * FIELDS as u32 + offsets[usize::from(tags[key]) % TAGS];
                    (*bits, limbs[in_use % ALL_LIMBS]) = (rest, number as u16);
                    in_use += usize::from(rest != 0);
                }
            }
        }
    }
}
