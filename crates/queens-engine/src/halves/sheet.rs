//! Sheets: the placements of a quadrant, sliced into bits so that one operation tests hundreds.
//!
//! Each bit position of a word is a *track*, and belongs to one pair of arms. The placements of that
//! pair are piled up in the track, one to a *layer*. A layer has a word for each diagonal, which
//! marks the tracks whose placement leaves that diagonal free.

use super::geometry::Key;
use super::packing::Packer;
use crate::kernel::{Layer, SLOTS, Simd, Word, transpose};

/// The slot that marks the tracks with a placement. No key has this bit, so it is always free.
pub(super) const FILLED: usize = 0;

/// A stack of sheets, each narrowed from the one below.
pub(super) struct Sheets<S: Simd> {
    simd: S,
    layers: Vec<Layer<S::Word>>,
    stack: Vec<Sheet>,
    packer: Packer<S::Word>,
}

#[derive(Clone, Copy)]
struct Sheet {
    start: usize,
    end: usize,
    /// The slots below this one are in use.
    width: usize,
}

impl<S: Simd> Sheets<S> {
    pub fn new(simd: S) -> Self {
        Self { simd, layers: Vec::new(), stack: Vec::new(), packer: Packer::new() }
    }

    /// The layers of the top sheet.
    pub fn top(&self) -> &[Layer<S::Word>] {
        self.stack.last().map_or(&[], |sheet| &self.layers[sheet.start..sheet.end])
    }

    /// Starts again with one empty sheet. Fill it with `put`, then `slice` it.
    pub fn clear(&mut self) {
        self.stack.clear();
        self.stack.push(Sheet { start: 0, end: 0, width: SLOTS });
    }

    /// Piles keys up in a track, from this layer on.
    #[inline]
    pub fn put(&mut self, track: usize, layer: usize, keys: &[Key]) {
        let (used, end) = (self.stack[0].end, layer + keys.len());
        if end > used {
            self.reserve(end);
            let empty = self.simd.splat(0);
            self.layers[used..end].iter_mut().for_each(|layer| layer[..SLOTS].fill(empty));
            self.stack[0].end = end;
        }
        for (layer, key) in self.layers[layer..end].iter_mut().zip(keys) {
            layer[track % SLOTS].limbs_mut()[track / SLOTS] = !key;
        }
    }

    /// Turns the keys into a word for each of their low `width` bits.
    pub fn slice(&mut self, width: usize) {
        self.stack[0].width = width;
        let (simd, layers) = (self.simd, &mut self.layers[..self.stack[0].end]);
        simd.run(
            #[inline(always)]
            || {
                for layer in layers {
                    transpose(simd, layer.first_chunk_mut::<SLOTS>().expect("it has those"));
                }
            },
        );
    }

    /// Forgets a diagonal of the top sheet. The last slot takes its place.
    pub fn forget(&mut self, slot: usize) {
        let sheet = self.stack.last_mut().expect("a plan never pops its first sheet");
        sheet.width -= 1;
        for layer in &mut self.layers[sheet.start..sheet.end] {
            layer[slot] = layer[sheet.width];
        }
    }

    pub fn pop(&mut self) {
        self.stack.pop();
    }

    /// Pushes a sheet with those placements of the top one that leave this diagonal free, packed
    /// into as few layers as can be.
    pub fn narrow(&mut self, slot: usize) {
        let Sheet { start, end, width } = self.stack[self.stack.len() - 1];
        self.reserve(2 * end - start);
        let (wide, narrow) = self.layers[start..].split_at_mut(end - start);
        let (simd, packer) = (self.simd, &mut self.packer);
        let height = simd.run(
            #[inline(always)]
            move || packer.pack(simd, wide, [slot, width], narrow),
        );
        self.stack.push(Sheet { start: end, end: end + height, width });
    }

    fn reserve(&mut self, layers: usize) {
        if layers > self.layers.len() {
            self.layers.resize(layers, [self.simd.splat(0); _]);
        }
    }
}
