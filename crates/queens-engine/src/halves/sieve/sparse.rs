//! The sieve for a crowded colour, where few keys fit any ending. The keys of all the sheets and fields
//! are packed together, so words are full. Each key has a *tag* that says whose it is, and those
//! that fit are counted one by one.

use super::super::geometry::Key;
use super::mesh::{Meeting, Mesh};
use super::steps::Follower;
use super::tagged::Tagged;
use crate::Error;
use crate::kernel::fields::{FIELDS, Sliced};
use crate::kernel::fits::{Endings, LAYER, LAYERS, Passes, TAGS};
use crate::kernel::{Simd, Word, transpose};

/// So many are found for a set of rows before they are recorded, while its counters are in the cache.
const MOST_FOUND: usize = 1 << 16;

/// A tag is the sheet times [`FIELDS`], plus the field.
type Keys = Tagged<{ LAYERS * LAYER }>;

pub(super) struct Sparse<'m, S: Simd> {
    meeting: Meeting<'m, S>,
    depths: Vec<Keys>,
    /// That of the last step, and its keys in bits once they are needed.
    depth: usize,
    layers: Vec<Sliced<S::Word>>,
    is_sliced: bool,
    passes: Box<Passes<S::Word>>,
    /// Where the counters of each tag lie in the table.
    offsets: Box<[u32; TAGS]>,
    /// For each set of rows, the counters that are still to get one more.
    found: Vec<Vec<u32>>,
}

impl Keys {
    #[inline(always)]
    fn slice<S: Simd>(&mut self, simd: S, layers: &mut Vec<Sliced<S::Word>>) {
        self.pad(LAYER);
        let len = self.len.div_ceil(LAYER);
        if layers.len() < len {
            layers.resize(len, [simd.splat(0); _]);
        }
        for (sliced, keys) in layers[..len].iter_mut().zip(self.keys.as_chunks::<LAYER>().0) {
            for (bit, word) in sliced.iter_mut().enumerate() {
                for (limb, slice) in word.limbs_mut().iter_mut().enumerate() {
                    *slice = !keys[64 * limb + bit];
                }
            }
            transpose(simd, sliced);
        }
    }
}

impl<'m, S: Simd> Sparse<'m, S> {
    pub fn new(meeting: Meeting<'m, S>) -> Self {
        let (layers, passes, found) = (
            Vec::new(),
            Box::new(Passes::new(meeting.simd.splat(0))),
            vec![Vec::new(); meeting.task.row_sets.len()],
        );
        let mut offsets = Box::new([0; TAGS]);
        for (tag, offset) in offsets[..meeting.task.sheets.len() * FIELDS].iter_mut().enumerate() {
            *offset = meeting.table.offset(tag / FIELDS, tag % FIELDS);
        }
        Self {
            meeting,
            offsets,
            depths: vec![Keys::default()],
            depth: 0,
            layers,
            is_sliced: false,
            passes,
            found,
        }
    }

    #[inline(always)]
    fn test(&mut self, row_set: usize, endings: Endings) {
        let Self { meeting: Meeting { simd, room, table, .. }, layers, passes, offsets, .. } = self;
        let (keys, found) = (&mut self.depths[self.depth], &mut self.found[row_set]);
        if !std::mem::replace(&mut self.is_sliced, true) {
            keys.slice(*simd, layers);
        }
        let layers = layers[..keys.len.div_ceil(LAYER)].chunks(LAYERS);
        for keys in layers.zip(keys.tags.as_chunks().0) {
            let tables = &mut *room.tables;
            match keys.0.len() {
                1 => passes.find::<S, 1>(*simd, keys, endings, tables, offsets, found),
                2 => passes.find::<S, 2>(*simd, keys, endings, tables, offsets, found),
                3 => passes.find::<S, 3>(*simd, keys, endings, tables, offsets, found),
                _ => passes.find::<S, LAYERS>(*simd, keys, endings, tables, offsets, found),
            }
            if found.len() >= MOST_FOUND {
                table.add_ones(row_set, found);
            }
        }
    }
}

impl<S: Simd> Mesh for Sparse<'_, S> {
    fn put(&mut self, sheet: usize, field: usize, keys: &[Key]) {
        self.depths[0].extend(keys, (sheet * FIELDS + field) as u16);
    }

    fn finish(&mut self) -> Result<(), Error> {
        for (row_set, found) in self.found.iter_mut().enumerate() {
            self.meeting.table.add_ones(row_set, found);
        }
        self.depths[0].len = 0;
        Ok(())
    }
}

impl<S: Simd> Follower for Sparse<'_, S> {
    fn step(&mut self, depth: usize, queen: Key) -> Result<bool, Error> {
        self.meeting.control.check()?;
        if self.depths.len() == depth {
            self.depths.push(Keys::default());
        }
        if let [.., before, keys] = &mut self.depths[..=depth] {
            let simd = self.meeting.simd;
            simd.run(
                #[inline(always)]
                || keys.filter(simd, before, queen),
            );
        }
        (self.depth, self.is_sliced) = (depth, false);
        Ok(self.depths[depth].len > 0)
    }

    fn end(&mut self, row_set: usize, endings: Endings) {
        self.meeting.simd.run(
            #[inline(always)]
            || self.test(row_set, endings),
        );
    }
}
