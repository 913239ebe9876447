//! Sheets: the placements of a quadrant, sliced into bits so that one operation tests hundreds.
//!
//! Each bit position of a word is a *lane*, and belongs to one pair of arms. The placements of that
//! pair are piled up in the lane, one to a *layer*. A layer has a word for each diagonal, which
//! marks the lanes whose placement leaves that diagonal free.

use super::geometry::Key;
use crate::kernel::{Simd, Word, transpose};

/// The slots of a layer that can be in use, one for each bit of a key.
pub(super) const SLOTS: usize = Key::BITS as usize;
/// The slot that marks the lanes with a placement. No key has this bit, so it is always free.
pub(super) const FILLED: usize = 0;

/// The slots, and padding that spreads the layers of a sheet over the sets of the cache.
pub(super) type Layer<W> = [W; SLOTS + 8];

/// A stack of sheets, each narrowed from the one below.
pub(super) struct Sheets<S: Simd> {
    simd: S,
    layers: Vec<Layer<S::Word>>,
    stack: Vec<Sheet>,
    /// While narrowing: the lanes in use in each layer, and the placements to move down.
    filled: Vec<S::Word>,
    moves: Vec<Move<S::Word>>,
}

#[derive(Clone, Copy)]
struct Sheet {
    start: usize,
    end: usize,
    /// The slots below this one are in use.
    width: usize,
}

#[derive(Clone, Copy)]
struct Move<W> {
    lanes: W,
    from: u32,
    to: u32,
}

impl<S: Simd> Sheets<S> {
    pub fn new(simd: S) -> Self {
        Self { simd, layers: Vec::new(), stack: Vec::new(), filled: Vec::new(), moves: Vec::new() }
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

    /// Piles keys up in a lane, from this layer on.
    pub fn put(&mut self, lane: usize, layer: usize, keys: &[Key]) {
        let (used, end) = (self.stack[0].end, layer + keys.len());
        if end > used {
            self.reserve(end);
            let empty = self.simd.splat(0);
            self.layers[used..end].iter_mut().for_each(|layer| layer[..SLOTS].fill(empty));
            self.stack[0].end = end;
        }
        for (layer, key) in self.layers[layer..end].iter_mut().zip(keys) {
            layer[lane % SLOTS].limbs_mut()[lane / SLOTS] = !key;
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
                    transpose(simd, &mut layer[..SLOTS]);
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
        let (filled, moves) = (&mut self.filled, &mut self.moves);
        self.simd.run(
            #[inline(always)]
            || {
                filled.clear();
                for layer in &*wide {
                    filled.push(layer[slot]);
                }
                plan_moves(filled, moves);
                for (to, from) in narrow.iter_mut().zip(&wide[..filled.len()]) {
                    let lanes = from[slot];
                    for (to, &from) in to[..width].iter_mut().zip(from) {
                        *to = from & lanes;
                    }
                }
                for &Move { lanes, from, to } in &*moves {
                    let (from, to) = (&wide[from as usize], &mut narrow[to as usize]);
                    for (to, &from) in to[..width].iter_mut().zip(from) {
                        *to = *to | (from & lanes);
                    }
                }
            },
        );
        self.stack.push(Sheet { start: end, end: end + self.filled.len(), width });
    }

    fn reserve(&mut self, layers: usize) {
        if layers > self.layers.len() {
            self.layers.resize(layers, [self.simd.splat(0); _]);
        }
    }
}

/// Empties layers from the top into the holes below, until one no longer fits. Leaves in `filled`
/// the layers that remain.
#[inline(always)]
fn plan_moves<W: Word>(filled: &mut Vec<W>, moves: &mut Vec<Move<W>>) {
    moves.clear();
    while let Some((&mut top, below)) = filled.split_last_mut() {
        let (from, planned, mut homeless) = (below.len() as u32, moves.len(), top);
        for (to, layer) in (0..).zip(below) {
            if homeless.is_zero() {
                break;
            }
            let lanes = homeless.without(*layer);
            if !lanes.is_zero() {
                moves.push(Move { lanes, from, to });
                *layer = *layer | lanes;
                homeless = homeless ^ lanes;
            }
        }
        if !homeless.is_zero() {
            moves.truncate(planned);
            return;
        }
        filled.pop();
    }
}
