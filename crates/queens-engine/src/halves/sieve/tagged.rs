//! Keys that each carry a tag, and are filtered with it.

use super::super::geometry::Key;
use crate::kernel::Simd;
use crate::kernel::fields::FIELD_KEYS;

/// Both lists only grow, and what follows `len` means nothing. They have room to be padded to a
/// multiple of `BLOCK`.
#[derive(Default)]
pub(super) struct Tagged<const BLOCK: usize = FIELD_KEYS> {
    pub keys: Vec<Key>,
    pub tags: Vec<u16>,
    pub len: usize,
}

impl<const BLOCK: usize> Tagged<BLOCK> {
    #[inline(always)]
    fn reserve(&mut self, len: usize) {
        if self.keys.len() < len + BLOCK {
            self.keys.resize(len + BLOCK, 0);
            self.tags.resize(len + BLOCK, 0);
        }
    }

    /// Adds keys that have the same tag.
    pub fn extend(&mut self, keys: &[Key], tag: u16) {
        let (start, end) = (self.len, self.len + keys.len());
        self.reserve(end);
        self.keys[start..end].copy_from_slice(keys);
        self.tags[start..end].fill(tag);
        self.len = end;
    }

    /// Becomes those of the keys that come with `true`. Which they are is too random for the CPU to
    /// predict, so the loop writes first and then decides whether to move on.
    pub fn choose(&mut self, all: impl ExactSizeIterator<Item = (Key, u16, bool)>) {
        self.reserve(all.len());
        self.len = all.fold(0, |len, (key, tag, is_kept)| {
            (self.keys[len], self.tags[len]) = (key, tag);
            len + usize::from(is_kept)
        });
    }

    /// Fills up to a multiple with keys that clash with everything.
    #[inline(always)]
    pub fn pad(&mut self, multiple: usize) {
        self.keys[self.len..self.len + multiple].fill(Key::MAX);
    }

    /// Becomes those keys of `all` that share no bit with `queen`, in the same order.
    #[inline(always)]
    pub fn filter<S: Simd>(&mut self, simd: S, all: &mut Self, queen: Key) {
        self.reserve(all.len);
        all.pad(FIELD_KEYS);
        let blocks = all.keys.as_chunks().0[..all.len.div_ceil(FIELD_KEYS)].iter();
        let (keys, tags, mut len) = (&mut self.keys[..], &mut self.tags[..], 0);
        for (block, its_tags) in blocks.zip(all.tags.as_chunks().0) {
            let which =
                simd.filter(block, queen, keys[len..].first_chunk_mut().expect("there is room"));
            simd.keep(its_tags, which, tags[len..].first_chunk_mut().expect("there is room"));
            len += which.count_ones() as usize;
        }
        self.len = len;
    }
}
