//! The keys of up to 32 arms, which are filtered by one queen after another.

use super::super::geometry::Key;
use crate::bits::low;
use crate::kernel::Simd;
use crate::kernel::fields::{FIELD_KEYS, FIELDS};

/// The keys of each field, one field after another.
#[derive(Default)]
pub(super) struct Keys {
    /// It only grows, and what follows the last field means nothing.
    keys: Vec<Key>,
    ends: [u32; FIELDS],
}

/// For each eight keys of the last filtering, how many were kept before them and which of them were.
pub(super) type Marks = Vec<(u32, u8)>;

impl Keys {
    pub fn len(&self) -> usize {
        self.ends[FIELDS - 1] as usize
    }

    /// Adds keys to a field. No later field may have any yet.
    pub fn extend(&mut self, field: usize, keys: &[Key]) {
        let (start, end) = (self.len(), self.len() + keys.len());
        self.room(end)[start..end].copy_from_slice(keys);
        self.ends[field..].fill(end as u32);
    }

    /// Room for so many keys, and for reading or writing eight at once from the end of them.
    #[inline(always)]
    fn room(&mut self, len: usize) -> &mut [Key] {
        if self.keys.len() < len + 2 * FIELD_KEYS {
            self.keys.resize(len + 2 * FIELD_KEYS, 0);
        }
        &mut self.keys
    }

    /// Takes those keys of `all` that leave the queen's diagonals free.
    #[inline(always)]
    pub fn filter<S: Simd>(&mut self, simd: S, all: &Self, queen: Key, marks: &mut Marks) {
        if all.len() == 0 {
            self.ends = all.ends;
            return;
        }
        let blocks = &all.keys.as_chunks().0[..all.len() / FIELD_KEYS + 1];
        if marks.len() < blocks.len() {
            marks.resize(blocks.len(), (0, 0));
        }
        let (kept, mut len) = (self.room(all.len()), 0);
        for (block, mark) in blocks.iter().zip(&mut *marks) {
            let to = (&mut kept[len..len + FIELD_KEYS]).try_into().expect("the length is right");
            let which = simd.filter(block, queen, to);
            *mark = (len as u32, which);
            len += which.count_ones() as usize;
        }
        for (end, old) in self.ends.iter_mut().zip(all.ends.map(|end| end as usize)) {
            let (before, which) = marks[old / FIELD_KEYS];
            *end = before + (which & low(old % FIELD_KEYS) as u8).count_ones();
        }
    }

    /// Where the keys of each field end.
    #[inline(always)]
    pub fn ends(&self) -> &[u32; FIELDS] {
        &self.ends
    }

    /// Eight keys, from any place up to the end.
    #[inline(always)]
    pub fn eight(&self, first: usize) -> &[Key] {
        &self.keys[first..first + FIELD_KEYS]
    }

    /// How many keys the fullest field has.
    #[inline(always)]
    pub fn most(&self) -> usize {
        let lengths = self.ends.iter().zip(&self.ends[1..]).map(|(start, end)| end - start);
        lengths.fold(self.ends[0], u32::max) as usize
    }
}
