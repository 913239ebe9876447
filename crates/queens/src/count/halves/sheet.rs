//! Sheets: the placements of a quadrant, sliced into bits so that one operation tests hundreds.
//!
//! Each bit position of a word is a *lane*, and belongs to one pair of arms. The placements of that
//! pair are piled up in the lane, one to a *layer*. A layer has a word for each diagonal, which
//! marks the lanes whose placement leaves that diagonal free.

use super::geometry::Key;
use crate::kernel::{Layer, SLOTS, Simd, Word, half_add, transpose};

/// The slot that marks the lanes with a placement. No key has this bit, so it is always free.
pub(super) const FILLED: usize = 0;

/// A taller pile is taken in parts, which costs next to nothing at this height.
pub(super) const MOST_SHEET_LAYERS: usize = (1 << 14) - 1;
/// Slots are copied so many at a time, which keeps the loops short.
const BATCH: usize = 4;

/// A stack of sheets, each narrowed from the one below.
pub(super) struct Sheets<S: Simd> {
    simd: S,
    layers: Vec<Layer<S::Word>>,
    stack: Vec<Sheet>,
    /// While narrowing: the lanes in use in each layer, and the placements to move down.
    filled: Vec<S::Word>,
    moves: Vec<LaneMove<S::Word>>,
}

#[derive(Clone, Copy)]
struct Sheet {
    start: usize,
    end: usize,
    /// The slots below this one are in use.
    width: usize,
}

#[derive(Clone, Copy)]
struct LaneMove<W> {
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
    #[inline]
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
        let (simd, filled, moves) = (self.simd, &mut self.filled, &mut self.moves);
        simd.run(
            #[inline(always)]
            move || {
                filled.clear();
                for layer in &*wide {
                    filled.push(layer[slot]);
                }
                plan_moves(simd, filled, moves);
                let batches = width.div_ceil(BATCH);
                for (to, from) in narrow.iter_mut().zip(&wide[..filled.len()]) {
                    let (lanes, to) = (from[slot], &mut to.as_chunks_mut::<BATCH>().0[..batches]);
                    for (to, from) in to.iter_mut().zip(from.as_chunks::<BATCH>().0) {
                        for (to, &from) in to.iter_mut().zip(from) {
                            *to = from & lanes;
                        }
                    }
                }
                for &LaneMove { lanes, from, to } in &*moves {
                    let to = &mut narrow[to as usize].as_chunks_mut::<BATCH>().0[..batches];
                    for (to, from) in to.iter_mut().zip(wide[from as usize].as_chunks::<BATCH>().0)
                    {
                        for (to, &from) in to.iter_mut().zip(from) {
                            *to = *to | (from & lanes);
                        }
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

/// Finds room in the lower layers for all that is in the upper ones, and leaves the lower ones in
/// `filled`. The search for holes goes round and round: always starting from the bottom would take
/// up to four times as many moves.
#[inline(always)]
fn plan_moves<S: Simd>(simd: S, filled: &mut Vec<S::Word>, moves: &mut Vec<LaneMove<S::Word>>) {
    let height = tallest(simd, filled);
    let (lower, upper) = filled.split_at_mut(height);
    moves.clear();
    let mut to = 0;
    for (from, &layer) in upper.iter().enumerate().rev() {
        let mut homeless = layer;
        while !homeless.is_zero() {
            let lanes = homeless.without(lower[to]);
            if !lanes.is_zero() {
                moves.push(LaneMove { lanes, from: (height + from) as u32, to: to as u32 });
            }
            (lower[to], homeless) = (lower[to] | lanes, homeless ^ lanes);
            to = if to + 1 == height { 0 } else { to + 1 };
        }
    }
    filled.truncate(height);
}

/// The most layers in which any one lane is set.
#[inline(always)]
fn tallest<S: Simd>(simd: S, layers: &[S::Word]) -> usize {
    let mut planes = [simd.splat(0); MOST_SHEET_LAYERS.ilog2() as usize + 1];
    let planes = &mut planes[..(usize::BITS - layers.len().leading_zeros()) as usize];
    for &layer in layers {
        let mut carry = layer;
        for plane in &mut *planes {
            carry = half_add(plane, carry);
        }
    }
    let (mut leaders, mut tallest) = (simd.splat(u64::MAX), 0);
    for &plane in planes.iter().rev() {
        let reached = !(leaders & plane).is_zero();
        leaders = leaders & (plane | simd.splat(u64::from(reached).wrapping_sub(1)));
        tallest = 2 * tallest + usize::from(reached);
    }
    tallest
}
