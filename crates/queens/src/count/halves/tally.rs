//! Tallies: for every cell of a unit, the number of ways to fill one colour.
//!
//! The numbers are sliced into bits like a sheet: each group of a plan has a word for the ones, one
//! for the twos, and so on, and each lane of those words is a counter. Counting a pair is then a few
//! bitwise operations for hundreds of lanes at once. Planes are added as needed, so no counter can
//! overflow.

use super::arms::BLOCK_ARMS;
use super::sheet::{Layer, SLOTS};
use crate::kernel::{Simd, Word, transpose};

/// The planes that are held in registers while a placement meets a sheet.
const LOW_PLANES: usize = 4;
/// How many placements ahead a tally is fetched into the cache.
const LOOKAHEAD: usize = 4;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Low<W>([W; LOW_PLANES]);

pub(super) struct Tallies<S: Simd> {
    simd: S,
    low: Vec<Low<S::Word>>,
    /// The planes from the sixteens up, one after another.
    high: Vec<S::Word>,
}

impl<S: Simd> Tallies<S> {
    pub fn new(simd: S) -> Self {
        Self { simd, low: Vec::new(), high: Vec::new() }
    }

    /// Starts again from zero with this many groups, a multiple of [`BLOCK_ARMS`].
    pub fn clear(&mut self, groups: usize) {
        self.low.clear();
        self.low.resize(groups, Low([self.simd.splat(0); LOW_PLANES]));
        self.high.clear();
    }

    /// Counts the pairs between some placements and a sheet. Each placement has a group and equally
    /// many `slots`. Those whose groups, which ascend, are past the end are left out.
    pub fn add(&mut self, groups: &[u16], slots: &[u8], sheet: &[Layer<S::Word>]) {
        let each = slots.len() / groups.len();
        let groups = match groups.last() {
            Some(&last) if usize::from(last) < self.low.len() => groups,
            _ => &groups[..groups.partition_point(|&group| usize::from(group) < self.low.len())],
        };
        // A loop for each common length keeps the slots in registers.
        macro_rules! by_length {
            ($($length:literal)*) => {
                match each {
                    $($length => self.add_each(groups, slots.as_chunks::<$length>().0.iter().copied(), sheet),)*
                    _ => self.add_each(groups, slots.chunks_exact(each), sheet),
                }
            };
        }
        by_length!(1 2 3 4 5 6 7 8 9 10 11);
    }

    fn add_each(
        &mut self,
        groups: &[u16],
        slots: impl Iterator<Item = impl AsRef<[u8]>> + Clone,
        sheet: &[Layer<S::Word>],
    ) {
        let Self { simd, low, high } = self;
        let (simd, low) = (*simd, &mut low[..]);
        simd.run(
            #[inline(always)]
            move || {
                // So few layers carry into the sixteens at most once in each lane.
                for layers in sheet.chunks(1 << LOW_PLANES) {
                    for (index, (&group, slots)) in groups.iter().zip(slots.clone()).enumerate() {
                        let ahead = groups[(index + LOOKAHEAD).min(groups.len() - 1)];
                        let Low(ahead) = &low[usize::from(ahead)];
                        for word in ahead.iter().step_by(64 / size_of::<S::Word>()) {
                            word.prefetch();
                        }
                        let Low(planes) = &mut low[usize::from(group)];
                        let carry = count(simd, planes, slots.as_ref(), layers);
                        if !carry.is_zero() {
                            carry_up(simd, high, low.len(), usize::from(group), carry);
                        }
                    }
                }
            },
        );
    }

    pub fn is_zero(&self) -> bool {
        self.high.is_empty() && self.low.iter().flat_map(|low| &low.0).all(|word| word.is_zero())
    }

    fn planes(&self) -> usize {
        LOW_PLANES + self.high.len() / self.low.len()
    }

    /// Copies out every plane of the sixteen groups that share an arm of even rows.
    #[inline(always)]
    fn gather(&self, arm: usize, planes: &mut [[S::Word; BLOCK_ARMS]]) {
        let groups = arm * BLOCK_ARMS..(arm + 1) * BLOCK_ARMS;
        let (low, high) = planes.split_at_mut(LOW_PLANES);
        for (index, Low(words)) in self.low[groups.clone()].iter().enumerate() {
            for (plane, &word) in low.iter_mut().zip(words) {
                plane[index] = word;
            }
        }
        for (plane, words) in high.iter_mut().zip(self.high.chunks_exact(self.low.len())) {
            plane.copy_from_slice(&words[groups.clone()]);
        }
    }

    /// Multiplies these tallies of light squares by those of the dark ones, cell by cell. Shows
    /// `visit` each arm of even rows with the sum for each limb.
    ///
    /// Light tallies have even columns across groups and odd ones across lanes. Dark ones have them
    /// the other way round, and are transposed.
    pub fn multiply(&self, dark: &Self, mut visit: impl FnMut(usize, &[u128])) {
        let simd = self.simd;
        let zero = simd.splat(0);
        let mut lights = vec![[zero; BLOCK_ARMS]; self.planes()];
        let mut darks = vec![[zero; BLOCK_ARMS]; dark.planes()];
        let mut ones = vec![zero; lights.len() + darks.len()];
        let mut sums = vec![0; S::Word::LIMBS];
        for arm in 0..self.low.len() / BLOCK_ARMS {
            simd.run(
                #[inline(always)]
                || {
                    self.gather(arm, &mut lights);
                    dark.gather(arm, &mut darks);
                    ones.fill(zero);
                    let (lights, darks) = (in_use(&mut lights), in_use(&mut darks));
                    for (power, dark) in darks.iter_mut().enumerate() {
                        transpose(simd, dark);
                        for (light, ones) in lights.iter().zip(&mut ones[power..]) {
                            for (&light, &dark) in light.iter().zip(&*dark) {
                                *ones = ones.plus_ones_of(light & dark);
                            }
                        }
                    }
                },
            );
            sums.fill(0);
            for (power, ones) in ones.iter().enumerate() {
                for (sum, &ones) in sums.iter_mut().zip(ones.limbs()) {
                    *sum += u128::from(ones) << power;
                }
            }
            visit(arm, &sums);
        }
    }
}

/// The planes up to the highest that has a bit set.
#[inline(always)]
fn in_use<W: Word>(mut planes: &mut [[W; BLOCK_ARMS]]) -> &mut [[W; BLOCK_ARMS]] {
    while let Some(top) = planes.last() {
        let mut any = top[0];
        for &word in top {
            any = any | word;
        }
        if !any.is_zero() {
            break;
        }
        let len = planes.len();
        planes = &mut planes[..len - 1];
    }
    planes
}

/// Adds to each lane the number of layers in which all the slots are free. Returns the carry.
#[inline(always)]
fn count<S: Simd>(
    simd: S,
    planes: &mut [S::Word; LOW_PLANES],
    slots: &[u8],
    layers: &[Layer<S::Word>],
) -> S::Word {
    let [mut ones, mut twos, mut fours, mut eights] = *planes;
    let mut sixteens = simd.splat(0);
    let (quads, rest) = layers.as_chunks::<4>();
    for [a, b, c, d] in quads {
        let (first, second, carry);
        (ones, first) = ones.full_add(fits(a, slots), fits(b, slots));
        (ones, second) = ones.full_add(fits(c, slots), fits(d, slots));
        (twos, carry) = twos.full_add(first, second);
        sixteens = sixteens | half_add(&mut eights, half_add(&mut fours, carry));
    }
    if !rest.is_empty() {
        let carry = if let [a, b, last @ ..] = rest {
            let (first, carry);
            (ones, first) = ones.full_add(fits(a, slots), fits(b, slots));
            if let [c] = last {
                (twos, carry) = twos.full_add(first, half_add(&mut ones, fits(c, slots)));
                carry
            } else {
                half_add(&mut twos, first)
            }
        } else {
            half_add(&mut twos, half_add(&mut ones, fits(&rest[0], slots)))
        };
        sixteens = sixteens | half_add(&mut eights, half_add(&mut fours, carry));
    }
    *planes = [ones, twos, fours, eights];
    sixteens
}

/// The lanes of a layer in which all the slots are free.
#[inline(always)]
fn fits<W: Word>(layer: &Layer<W>, slots: &[u8]) -> W {
    let mut lanes = layer[usize::from(slots[0]) % SLOTS];
    for &slot in &slots[1..] {
        lanes = lanes & layer[usize::from(slot) % SLOTS];
    }
    lanes
}

/// Adds bits to a plane, and returns the carry.
#[inline(always)]
fn half_add<W: Word>(plane: &mut W, bits: W) -> W {
    let carry = *plane & bits;
    *plane = *plane ^ bits;
    carry
}

#[inline(always)]
fn carry_up<S: Simd>(
    simd: S,
    high: &mut Vec<S::Word>,
    groups: usize,
    group: usize,
    mut carry: S::Word,
) {
    let mut index = group;
    while let Some(plane) = high.get_mut(index) {
        carry = half_add(plane, carry);
        index += groups;
    }
    if !carry.is_zero() {
        add_plane(simd, high, groups);
        high[index] = carry;
    }
}

#[cold]
fn add_plane<S: Simd>(simd: S, high: &mut Vec<S::Word>, groups: usize) {
    high.resize(high.len() + groups, simd.splat(0));
}
