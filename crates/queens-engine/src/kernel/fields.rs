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
pub(crate) const ENTRIES: usize = 256;
/// Counters are fetched so many groups before they are needed.
pub(crate) const FETCH_AHEAD: usize = 40;

/// For each bit of a key, the keys of one layer that lack it.
pub(crate) type Sliced<W> = [W; 64];

/// For each layer, the two bytes that each field may have in it, as orders for [`Word::pick_bytes`].
/// No field has more than [`TABLE_LAYERS`] in all.
pub(crate) type Owners<W> = [[W; 2]; TABLE_LAYERS];

/// Sixteen bits for each field: the even fields in the first word, and the odd ones in the second.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Counters<W>(pub [W; 2]);

/// Two queens in the upper or the lower two of four rows.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    /// Its number. For a lower pair, [`ENTRIES`] is added.
    pub entry: u16,
    /// The bits of its diagonals.
    pub diagonals: [u8; 4],
}

/// The placements of four rows, each as an entry for the upper two and an entry for the lower two.
#[derive(Clone, Copy)]
pub(crate) struct Program<'a> {
    pub pairs: &'a [Pair],
    /// How many groups have one placement, how many have two, and so on.
    pub runs: [u16; MOST_SUMMED],
    /// The index of each group's counters, in that order, and [`FETCH_AHEAD`] more of any value.
    pub groups: &'a [u32],
    /// Those of each group, and [`MOST_SUMMED`] more of any value.
    pub placements: &'a [[u8; 2]],
}

/// What a program runs on.
pub(crate) struct Operands<'a, W> {
    /// From one to [`TABLE_LAYERS`].
    pub layers: &'a [Sliced<W>],
    /// Without them, each field has its own byte of every layer.
    pub owners: Option<&'a Owners<W>>,
    pub tables: &'a mut Tables<W>,
    pub counters: &'a mut [Counters<W>],
}

/// Room for the two tables.
pub(crate) type Tables<W> = [W; 2 * ENTRIES * TABLE_LAYERS];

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
    Program { pairs, runs, mut groups, mut placements }: Program,
    Operands { layers, owners, tables, counters }: Operands<W>,
) -> W {
    let layers: &[_; LAYERS] = layers.try_into().expect("the layers are few enough");
    let [upper, lower] = tabulate(layers, pairs, tables);
    let (zero, low_bytes) = (splat(0), splat(0x00ff_00ff_00ff_00ff));
    let mut written = zero;
    for (each, run) in (1..).zip(runs.map(usize::from)) {
        let ahead = groups[..run].iter().zip(&groups[FETCH_AHEAD..run + FETCH_AHEAD]);
        for (&group, &later) in ahead {
            W::prefetch(counters.as_ptr().wrapping_add(later as usize).cast());
            let mut sums = [zero; LAYERS];
            let some: &[_; MOST_SUMMED] = placements.first_chunk().expect("more follow");
            placements = &placements[each..];
            for &[first, second] in &some[..each] {
                let (first, second) = (&upper[usize::from(first)], &lower[usize::from(second)]);
                for layer in 0..LAYERS {
                    sums[layer] = sums[layer].plus(ones(first[layer] & second[layer]));
                }
            }
            if let Some(owners) = owners.filter(|_| W::PICKS_BYTES_QUICKLY) {
                for (sum, &[first, second]) in sums.iter_mut().zip(owners) {
                    *sum = sum.pick_bytes(first).plus(sum.pick_bytes(second));
                }
            }
            let sum = sums.into_iter().fold(zero, W::plus);
            let Counters([even, odd]) = &mut counters[group as usize];
            *even = even.plus(sum & low_bytes);
            *odd = odd.plus(sum.shift_right(8) & low_bytes);
            written = written | *even | *odd;
        }
        groups = &groups[run..];
    }
    written
}

/// For each pair and each layer, the keys that leave the pair's diagonals free.
#[inline(always)]
pub(super) fn tabulate<'t, W: Word, const LAYERS: usize>(
    layers: &[Sliced<W>; LAYERS],
    pairs: &[Pair],
    room: &'t mut Tables<W>,
) -> &'t [[[W; LAYERS]; ENTRIES]; 2] {
    let entries = &mut room.as_chunks_mut::<LAYERS>().0[..2 * ENTRIES];
    for pair in pairs {
        let [a, b, c, d] = pair.diagonals.map(|bit| usize::from(bit) % 64);
        for (word, layer) in entries[usize::from(pair.entry)].iter_mut().zip(layers) {
            *word = layer[a] & layer[b] & layer[c] & layer[d];
        }
    }
    entries.as_chunks().0.first_chunk().expect("there is room")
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
