//! The keys of a sheet, sliced into bits. Each byte of a layer has up to eight keys of one field.
//!
//! Some fields have twice as many keys as most, so layers with a byte for each field are over half
//! empty. Where it saves a layer, the bytes are instead *dealt* to the layers in turn, like cards.
//! A field can then have two bytes in a layer, or none.

use std::array::from_fn;

use super::keys::Keys;
use crate::kernel::fields::{FIELD_KEYS, FIELDS, Owners, Sliced, TABLE_LAYERS};
use crate::kernel::{LIMBS, Simd, Word, transpose};

/// The most keys of one field that are sliced at once.
pub(super) const PART_KEYS: usize = FIELD_KEYS * TABLE_LAYERS;
/// A byte stays in the same half of the word as its field.
const HALF: usize = FIELDS / 2;

pub(super) struct Layers<W> {
    sliced: [Sliced<W>; TABLE_LAYERS],
    owners: Owners<W>,
    len: usize,
    is_dealt: bool,
}

/// Where the bytes of one layer come from. One that no field owns may come from anywhere.
#[derive(Clone, Copy)]
struct Sources {
    fields: [u8; FIELDS],
    /// Which of its field's bytes each is.
    numbers: [u8; FIELDS],
}

impl<W: Word> Layers<W> {
    pub fn new(zero: W) -> Self {
        Self { sliced: [[zero; _]; _], owners: [[zero; _]; _], len: 0, is_dealt: false }
    }

    /// The layers, and the owners of their bytes if those were dealt.
    #[inline(always)]
    pub fn get(&self) -> (&[Sliced<W>], Option<&Owners<W>>) {
        (&self.sliced[..self.len], self.is_dealt.then_some(&self.owners))
    }

    /// Takes up to [`PART_KEYS`] of each field, after its first `skipped`.
    #[inline(always)]
    pub fn slice<S: Simd<Word = W>>(&mut self, simd: S, keys: &Keys, skipped: usize) {
        let ends = keys.ends();
        let starts: [u32; FIELDS] = from_fn(|field| {
            ends[field].min(field.checked_sub(1).map_or(0, |it| ends[it]) + skipped as u32)
        });
        let lens: [u8; FIELDS] =
            from_fn(|field| (ends[field] - starts[field]).min(PART_KEYS as u32) as u8);
        let sources = self.arrange(simd, lens.map(|len| len.div_ceil(FIELD_KEYS as u8)));

        for (sliced, Sources { fields, numbers }) in
            self.sliced[..self.len].iter_mut().zip(&sources)
        {
            let mut filled = [0; FIELDS];
            for limb in 0..LIMBS {
                for (byte, words) in sliced.as_chunks_mut::<FIELD_KEYS>().0.iter_mut().enumerate() {
                    let place = 8 * limb + byte;
                    let field = usize::from(fields[place]) % FIELDS;
                    let before = lens[field].min(numbers[place] * FIELD_KEYS as u8);
                    let keys = keys.eight(starts[field] as usize + usize::from(before));
                    words
                        .iter_mut()
                        .zip(keys)
                        .for_each(|(word, &key)| word.limbs_mut()[limb] = key);
                    filled[place] = !(u64::MAX << (lens[field] - before)) as u8;
                }
            }
            let filled = word(simd, &filled);
            transpose(simd, sliced);
            for word in sliced {
                *word = filled.without(*word);
            }
        }
    }

    /// Finds places for so many bytes of each field.
    #[inline(always)]
    fn arrange<S: Simd<Word = W>>(
        &mut self,
        simd: S,
        bytes: [u8; FIELDS],
    ) -> [Sources; TABLE_LAYERS] {
        let most = bytes.into_iter().fold(0, u8::max);
        let halves = bytes.as_chunks::<HALF>().0.iter().map(|half| half.iter().sum::<u8>());
        let dealt = most.div_ceil(2).max(halves.fold(0, u8::max).div_ceil(HALF as u8));
        self.is_dealt = W::PICKS_BYTES_QUICKLY && dealt < most;
        self.len = usize::from(if self.is_dealt { dealt } else { most });
        let mut sources = from_fn(|layer| Sources {
            fields: from_fn(|field| field as u8),
            numbers: [layer as u8; FIELDS],
        });
        if !self.is_dealt {
            return sources;
        }

        let mut owners = [[[u8::MAX; FIELDS]; 2]; TABLE_LAYERS];
        for half in [0, HALF] {
            // Writing eight and then moving on by fewer takes no branch.
            let (mut pack, mut len) = ([[0; 2]; HALF * TABLE_LAYERS + 8], 0);
            for (field, &own) in (half..).zip(&bytes[half..half + HALF]) {
                pack[len..len + 8]
                    .copy_from_slice(&from_fn::<_, 8, _>(|it| [field as u8, it as u8]));
                len += usize::from(own);
            }
            for (layer, sources) in sources[..self.len].iter_mut().enumerate() {
                let hand = pack[..len].iter().skip(layer).step_by(self.len);
                for (place, &[field, number]) in hand.enumerate() {
                    sources.fields[(half + place) % FIELDS] = field;
                    sources.numbers[(half + place) % FIELDS] = number;
                    owners[layer][usize::from(number >= dealt)][usize::from(field) % FIELDS] =
                        place as u8;
                }
            }
        }
        for (words, [first, second]) in self.owners[..self.len].iter_mut().zip(&owners) {
            *words = [word(simd, first), word(simd, second)];
        }
        sources
    }
}

#[inline(always)]
fn word<S: Simd>(simd: S, bytes: &[u8; FIELDS]) -> S::Word {
    let mut word = simd.splat(0);
    for (limb, &bytes) in word.limbs_mut().iter_mut().zip(bytes.as_chunks().0) {
        *limb = u64::from_le_bytes(bytes);
    }
    word
}
