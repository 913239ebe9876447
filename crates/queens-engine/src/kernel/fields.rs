//! The innermost loops of the sieve, where each byte of a word is the *field* of one arm.

use super::word::{LIMBS, Word};

/// The fields of a word.
pub(crate) const FIELDS: usize = 8 * LIMBS;
/// The keys that a field holds, and that are filtered at once.
pub(crate) const FIELD_KEYS: usize = 8;
/// The most layers that are tested at once. More would push the tables out of the first-level cache.
pub(crate) const TABLE_LAYERS: usize = 6;
/// So many placements can be summed over all those layers before a byte might overflow.
pub(crate) const MOST_SUMMED: usize = 255 / (FIELD_KEYS * TABLE_LAYERS);
/// A byte numbers the entries of a table.
const ENTRIES: usize = 256;
/// Counters are fetched so many groups before they are needed.
pub(crate) const FETCH_AHEAD: usize = 20;

/// For each bit of a key, the keys of one layer that lack it.
pub(crate) type Sliced<W> = [W; 64];

/// Sixteen bits for each field: the even fields in the first word, and the odd ones in the second.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Counters<W>(pub [W; 2]);

/// The placements of four rows, each as an entry for the upper two and an entry for the lower two.
#[derive(Clone, Copy)]
pub(crate) struct Program<'a> {
    /// For each of the two tables, the bits of the diagonals that each entry takes.
    pub entries: [&'a [[u8; 4]]; 2],
    /// How many groups have one placement, how many have two, and so on.
    pub runs: [u16; MOST_SUMMED],
    /// The index of each group's counters, in that order, and [`FETCH_AHEAD`] more of any value.
    pub groups: &'a [u32],
    pub placements: &'a [[u8; 2]],
}

/// What a program runs on.
pub(crate) struct Operands<'a, W> {
    /// From one to [`TABLE_LAYERS`].
    pub layers: &'a [Sliced<W>],
    pub tables: &'a mut Tables<W>,
    pub counters: &'a mut [Counters<W>],
}

/// Room for the two tables.
pub(crate) type Tables<W> = [[W; ENTRIES * TABLE_LAYERS]; 2];

/// Adds to each field's counter the pairs of a placement and a key that share no diagonal. Returns
/// the OR of the counters that it wrote. `ones` counts the set bits of each byte.
#[inline(always)]
pub(super) fn run_program<W: Word>(
    splat: impl Fn(u64) -> W,
    ones: impl Fn(W) -> W,
    program: Program,
    operands: Operands<W>,
) -> W {
    match operands.layers.len() {
        1 => run_on_layers::<W, 1>(splat, ones, program, operands),
        2 => run_on_layers::<W, 2>(splat, ones, program, operands),
        3 => run_on_layers::<W, 3>(splat, ones, program, operands),
        4 => run_on_layers::<W, 4>(splat, ones, program, operands),
        5 => run_on_layers::<W, 5>(splat, ones, program, operands),
        _ => run_on_layers::<W, TABLE_LAYERS>(splat, ones, program, operands),
    }
}

#[inline(always)]
fn run_on_layers<W: Word, const LAYERS: usize>(
    splat: impl Fn(u64) -> W,
    ones: impl Fn(W) -> W,
    Program { entries, runs, mut groups, mut placements }: Program,
    Operands { layers, tables: [upper, lower], counters }: Operands<W>,
) -> W {
    let layers: &[_; LAYERS] = layers.try_into().expect("the layers are few enough");
    let upper = tabulate(layers, entries[0], upper);
    let lower = tabulate(layers, entries[1], lower);
    let (zero, low_bytes) = (splat(0), splat(0x00ff_00ff_00ff_00ff));
    let mut written = zero;
    for (each, run) in (1..).zip(runs.map(usize::from)) {
        let ahead = groups[..run].iter().zip(&groups[FETCH_AHEAD..run + FETCH_AHEAD]);
        for ((&group, &later), placements) in ahead.zip(placements.chunks_exact(each)) {
            W::prefetch(counters.as_ptr().wrapping_add(later as usize).cast());
            let mut sum = zero;
            for &[first, second] in placements {
                let (first, second) = (&upper[usize::from(first)], &lower[usize::from(second)]);
                for layer in 0..LAYERS {
                    sum = sum.plus(ones(first[layer] & second[layer]));
                }
            }
            let Counters([even, odd]) = &mut counters[group as usize];
            *even = even.plus(sum & low_bytes);
            *odd = odd.plus(sum.shift_right(8) & low_bytes);
            written = written | *even | *odd;
        }
        (groups, placements) = (&groups[run..], &placements[run * each..]);
    }
    written
}

/// For each entry and each layer, the keys that leave the entry's diagonals free.
#[inline(always)]
pub(super) fn tabulate<'t, W: Word, const LAYERS: usize>(
    layers: &[Sliced<W>; LAYERS],
    entries: &[[u8; 4]],
    room: &'t mut [W; ENTRIES * TABLE_LAYERS],
) -> &'t [[W; LAYERS]; ENTRIES] {
    let table = room.as_chunks_mut::<LAYERS>().0.first_chunk_mut().expect("there is room");
    for (words, &entry) in table.iter_mut().zip(entries) {
        let [a, b, c, d] =
            [0, 8, 16, 24].map(|shift| (u32::from_le_bytes(entry) >> shift) as usize % 64);
        for (word, layer) in words.iter_mut().zip(layers) {
            *word = layer[a] & layer[b] & layer[c] & layer[d];
        }
    }
    table
}

/// `Simd::filter` in plain arithmetic.
#[inline(always)]
pub(super) fn filter(keys: &[u64; FIELD_KEYS], queen: u64, kept: &mut [u64; FIELD_KEYS]) -> u8 {
    let (mut len, mut which) = (0, 0);
    for (index, &key) in keys.iter().enumerate() {
        let fits = key & queen == 0;
        kept[len % FIELD_KEYS] = key;
        len += usize::from(fits);
        which |= u8::from(fits) << index;
    }
    which
}
