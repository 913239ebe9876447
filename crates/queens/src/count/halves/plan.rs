//! Plans: the placements of a quadrant, sorted once so that they can meet many sheets.
//!
//! Placements that hold a given diagonal can only pair with those that leave it free. A plan splits
//! its placements on one busy diagonal after another, and has the sheet narrowed to match.

use super::geometry::Key;
use super::sheet::FILLED;
use super::tally::LOOKAHEAD;
use crate::kernel::{SLOTS, Slot};
use super::tune;
use crate::bits::{low, members};

/// A placement, and the pair of arms that it belongs to.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub(super) struct Placement {
    pub key: Key,
    pub group: u16,
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// Push a sheet without the placements that hold the diagonal in this slot.
    Narrow(u8),
    /// Go back to the sheet below.
    Pop,
    /// No placement still to meet the top sheet holds the diagonal in this slot.
    Forget(u8),
    /// Tally the next `placements` against the top sheet. Each has this many `slots` to test.
    Tally { slots: u8, placements: u32 },
}

#[derive(Default)]
pub(super) struct Plan {
    pub steps: Vec<Step>,
    /// The slots of the first sheet that the plan reads.
    pub width: usize,
    /// The most sheets that are on the stack at once.
    pub depth: usize,
    /// For each placement in turn, its group. Within a step they ascend. [`LOOKAHEAD`] more follow.
    pub groups: Vec<u16>,
    /// For each placement in turn, the slots of its diagonals that narrowing has not settled.
    pub slots: Vec<Slot>,
}

/// What a plan expects of the sheets that it will meet.
pub(super) struct Forecast {
    /// For each bit of a key, the share of their placements that hold it.
    pub busy: [f32; SLOTS],
    /// The placements in a lane.
    pub pile: f32,
}

/// The diagonal in each slot of a sheet.
#[derive(Clone, Copy)]
struct Layout {
    bits: [u8; SLOTS],
    width: usize,
}

impl Plan {
    /// Reorders `placements`, which come in ascending groups, and overwrites `spare`.
    pub fn new(
        placements: &mut [Placement],
        spare: &mut Vec<Placement>,
        forecast: &Forecast,
    ) -> Self {
        spare.resize(spare.len().max(placements.len()), Placement::default());
        let width = SLOTS - union(placements).leading_zeros() as usize;
        let mut plan = Self { width, ..Self::default() };
        plan.groups.reserve_exact(placements.len() + LOOKAHEAD);
        let layout = Layout { bits: std::array::from_fn(|bit| bit as u8), width };
        let least = tune("SPLIT", 40.0);
        let mut builder = Builder { plan: &mut plan, spare, forecast, least };
        builder.split(placements, layout, forecast.pile, 1);
        plan.groups.extend([0; LOOKAHEAD]);
        plan.slots.shrink_to_fit();
        plan
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + size_of_val(&self.groups[..]) + self.slots.len()
    }
}

struct Builder<'a> {
    plan: &'a mut Plan,
    spare: &'a mut [Placement],
    forecast: &'a Forecast,
    least: f32,
}

impl Builder<'_> {
    fn split(&mut self, mut rest: &mut [Placement], mut layout: Layout, pile: f32, depth: usize) {
        self.plan.depth = self.plan.depth.max(depth);
        while let Some(bit) = self.worth_splitting(rest, pile) {
            let live = union(rest);
            for slot in (0..layout.width).rev() {
                if live >> layout.bits[slot] & 1 == 0 {
                    self.plan.steps.push(Step::Forget(slot as u8));
                    layout.width -= 1;
                    layout.bits[slot] = layout.bits[layout.width];
                }
            }
            let holders;
            (rest, holders) = self.partition(rest, bit);
            self.plan.steps.push(Step::Narrow(layout.slots()[bit]));
            self.split(holders, layout, pile * (1.0 - self.forecast.busy[bit]), depth + 1);
            self.plan.steps.push(Step::Pop);
        }
        self.leaf(rest, &layout);
    }

    /// The diagonal that rules out the most pairs, judged on a sample, if that repays narrowing.
    fn worth_splitting(&self, placements: &[Placement], pile: f32) -> Option<usize> {
        if (placements.len() as f32) < self.least || pile < tune("PILE", 0.3) {
            return None;
        }
        // Eight counters of a byte in each word, so the sample must stay under 256.
        let stride = (placements.len() / 128 + 1).max(2);
        let mut counters = [0u64; 8];
        for placement in placements.iter().step_by(stride) {
            for (shift, counter) in counters.iter_mut().enumerate() {
                *counter += placement.key >> shift & 0x0101_0101_0101_0101;
            }
        }
        let gain = |bit: usize| {
            f32::from((counters[bit % 8] >> (bit / 8 * 8)) as u8) * self.forecast.busy[bit]
        };
        let best = (0..SLOTS).map(|bit| (gain(bit).to_bits(), bit)).max()?.1;
        (gain(best) * stride as f32 >= self.least).then_some(best)
    }

    /// Separates, in order, those without the bit from those with it, which lose it.
    fn partition<'p>(
        &mut self,
        placements: &'p mut [Placement],
        bit: usize,
    ) -> (&'p mut [Placement], &'p mut [Placement]) {
        let mut holders = 0;
        for index in 0..placements.len() {
            let Placement { key, group } = placements[index];
            let placement = Placement { key: key & !(1 << bit), group };
            (placements[index - holders], self.spare[holders]) = (placement, placement);
            holders += (key >> bit & 1) as usize;
        }
        let (others, tail) = placements.split_at_mut(placements.len() - holders);
        tail.copy_from_slice(&self.spare[..holders]);
        (others, tail)
    }

    /// Writes the placements out, those with equally many diagonals together.
    fn leaf(&mut self, placements: &[Placement], layout: &Layout) {
        let tested = |key: Key| if key == 0 { 1 << FILLED } else { key };
        let length = |placement: &Placement| tested(placement.key).count_ones() as usize;
        let mut next = [0; SLOTS + 1];
        placements.iter().for_each(|placement| next[length(placement)] += 1);
        let mut start = 0;
        for (slots, next) in next.iter_mut().enumerate().filter(|(_, next)| **next > 0) {
            self.plan.steps.push(Step::Tally { slots: slots as u8, placements: *next as u32 });
            start += std::mem::replace(next, start);
        }
        for placement in placements {
            let next = &mut next[length(placement)];
            self.spare[*next] = *placement;
            *next += 1;
        }
        let slots = layout.slots().map(|slot| Slot::new(slot.into()));
        for &Placement { key, group } in &self.spare[..placements.len()] {
            self.plan.groups.push(group);
            self.plan.slots.extend(members(tested(key)).map(|bit| slots[bit]));
        }
    }
}

impl Layout {
    /// The slot of each diagonal.
    fn slots(&self) -> [u8; SLOTS] {
        let mut slots = [0; SLOTS];
        for slot in members(low(self.width)) {
            slots[usize::from(self.bits[slot])] = slot as u8;
        }
        slots
    }
}

/// The bits of the slots that these placements read.
fn union(placements: &[Placement]) -> Key {
    placements.iter().fold(1 << FILLED, |union, placement| union | placement.key)
}
