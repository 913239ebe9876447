//! The counts that the sieve makes: one for each sheet, set of rows, group and field.

use rustc_hash::FxHashMap;

use crate::kernel::fields::{Counters, FIELDS};
use crate::kernel::{LIMBS, Simd, Word};

/// The most that is added to a counter before its top bit is looked at, so that none wraps unnoticed.
const MOST_ADDED: usize = 1 << 15;
/// Single counters are fetched so many turns before they are needed.
const FETCH_AHEAD: usize = 48;
const TOP_BITS: u64 = 0x8000_8000_8000_8000;

/// The field that has the columns with this number. Neighbours are alike, and the last may be lacking,
/// so they go to the two halves of a word in turn.
pub(super) fn field_of(number: usize) -> usize {
    number % 2 * FIELDS / 2 + number / 2
}

pub(in super::super) struct Table<S: Simd> {
    simd: S,
    counters: Vec<Counters<S::Word>>,
    /// What was taken out of counters that grew too large, by their index.
    spilled: FxHashMap<usize, [u64; FIELDS]>,
    row_sets: usize,
    groups: usize,
}

impl<S: Simd> Table<S> {
    pub fn new(simd: S) -> Self {
        Self { simd, counters: Vec::new(), spilled: FxHashMap::default(), row_sets: 0, groups: 0 }
    }

    /// Starts again with zeros.
    pub fn clear(&mut self, sheets: usize, row_sets: usize, groups: usize) {
        self.counters.clear();
        self.counters.reserve_exact(sheets * row_sets * groups);
        self.counters.resize(sheets * row_sets * groups, Counters([self.simd.splat(0); 2]));
        self.spilled.clear();
        (self.row_sets, self.groups) = (row_sets, groups);
    }

    /// Gives back the memory for more than so many groups in all.
    pub fn shrink_to(&mut self, groups: usize) {
        self.counters.clear();
        self.counters.shrink_to(groups);
    }

    /// The index of the first group's counters.
    pub fn start(&self, sheet: usize, row_set: usize) -> usize {
        (sheet * self.row_sets + row_set) * self.groups
    }

    /// Shows `add` all the counters of a sheet, to add to those of one set of rows. It returns the OR
    /// of those that it wrote.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        sheet: usize,
        row_set: usize,
        add: impl FnOnce(&mut [Counters<S::Word>]) -> S::Word,
    ) {
        let start = self.start(sheet, 0);
        if !(add(&mut self.counters[start..]) & self.simd.splat(TOP_BITS)).is_zero() {
            self.spill(self.start(sheet, row_set));
        }
    }

    /// How many counters lie between the first of all and that of this field in a sheet's first group.
    pub(super) fn offset(&self, sheet: usize, field: usize) -> u32 {
        (self.start(sheet, 0) * FIELDS + field % 2 * FIELDS / 2 + field / 2) as u32
    }

    /// Adds one to counters of a set of rows, which are numbered from its first. It empties the list.
    #[inline(never)]
    pub(super) fn add_ones(&mut self, row_set: usize, found: &mut Vec<u32>) {
        let (first, stride, len) = (self.start(0, row_set), self.start(1, 0), found.len());
        found.extend([0; FETCH_AHEAD]);
        for (now, later) in
            found[..len].chunks(MOST_ADDED).zip(found[FETCH_AHEAD..].chunks(MOST_ADDED))
        {
            let (counters, mut written) = (&mut self.counters[first..], 0);
            for (&now, &later) in now.iter().zip(later) {
                S::Word::prefetch(
                    counters.as_ptr().cast::<u16>().wrapping_add(later as usize).cast(),
                );
                let at = now as usize;
                let limb = &mut counters[at / FIELDS].0[at / 16 % 2].limbs_mut()[at / 4 % LIMBS];
                *limb += 1 << (at % 4 * 16);
                written |= *limb;
            }
            if written & TOP_BITS != 0 {
                (first..self.counters.len()).step_by(stride).for_each(|start| self.spill(start));
            }
        }
        found.clear();
    }

    #[cold]
    fn spill(&mut self, start: usize) {
        let (top_bits, zero) = (self.simd.splat(TOP_BITS), self.simd.splat(0));
        for index in start..start + self.groups {
            let Counters([even, odd]) = self.counters[index];
            if !((even | odd) & top_bits).is_zero() {
                self.spilled.insert(index, self.counts(index));
                self.counters[index] = Counters([zero; 2]);
            }
        }
    }

    /// The count for each of a task's columns.
    pub fn counts(&self, index: usize) -> [u64; FIELDS] {
        let mut counts = self.spilled.get(&index).copied().unwrap_or([0; FIELDS]);
        for (field, count) in (0..FIELDS).map(field_of).zip(&mut counts) {
            let limb = self.counters[index].0[field % 2].limbs()[field / 8];
            *count += u64::from((limb >> (field % 8 / 2 * 16)) as u16);
        }
        counts
    }

    /// The sum over all fields and all `pairs` of a count here times a count there. A pair has a group
    /// of each table, and they are numbered from `starts`.
    pub fn product(&self, other: &Self, starts: [usize; 2], pairs: &[[u16; 2]]) -> u128 {
        let indices = pairs.iter().map(|&[a, b]| (starts[0] + a as usize, starts[1] + b as usize));
        if !self.spilled.is_empty() || !other.spilled.is_empty() {
            let fields = indices.flat_map(|(a, b)| self.counts(a).into_iter().zip(other.counts(b)));
            return fields.map(|(a, b)| u128::from(a) * u128::from(b)).sum();
        }
        // A product has 30 bits, so there is room for billions of pairs.
        let mut sums = [0; LIMBS];
        self.simd.run(
            #[inline(always)]
            || {
                for (a, b) in indices {
                    for (a, b) in self.counters[a].0.iter().zip(&other.counters[b].0) {
                        for shift in [0, 16, 32, 48] {
                            for (sum, (a, b)) in
                                sums.iter_mut().zip(a.limbs().iter().zip(b.limbs()))
                            {
                                *sum += (a >> shift & 0xffff) * (b >> shift & 0xffff);
                            }
                        }
                    }
                }
            },
        );
        sums.into_iter().map(u128::from).sum()
    }
}
