//! The arms of the crowded colour, their tiers, and the weight that symmetry gives each shape.
//! Journals depend on all three.
//!
//! A shape has four arms: *first rows* and *first columns* make one quadrant, and *second rows* and
//! *second columns* the other. A *pattern* is an arm slid to line 0. Patterns are dealt into *tiers*,
//! in which a pattern and its mirror image are one.
//!
//! The symmetries of the board can put any arm in the place of the second columns, or on an odd board
//! either arm of odd lines. So only shapes whose second columns have the highest tier are counted.

use rustc_hash::FxHashMap;

use super::super::geometry::{Geometry, LineSet};
use crate::bits::members;
use crate::kernel::fields::FIELDS;

/// The solutions with a given number of queens on the crowded colour.
pub(super) struct Class {
    pub queens: usize,
    size: usize,
    /// The patterns of the second columns, each tier from the narrowest on. Those that are their own
    /// mirror image make tier 0. Each other tier has up to [`FIELDS`], without their mirror images.
    pub tiers: Vec<Vec<LineSet>>,
    tier_of: FxHashMap<LineSet, usize>,
    /// The arms of even lines and of odd lines, each with its tier if symmetry can turn it into the
    /// second columns. Those with the same lines near the centre come together.
    arms: [Vec<(LineSet, Option<u16>)>; 2],
}

fn pattern(arm: LineSet) -> LineSet {
    arm.unbounded_shr(arm.trailing_zeros())
}

fn mirrored(arm: LineSet) -> LineSet {
    pattern(arm.reverse_bits())
}

/// Every set of so many lines of one parity.
fn arms(size: usize, parity: usize, lines: usize) -> impl Iterator<Item = LineSet> {
    let sets =
        (0..1u64 << ((size + 1 - parity) / 2)).filter(move |it| it.count_ones() == lines as u32);
    sets.map(move |set| members(set).fold(0, |arm, at| arm | 1 << (2 * at + parity)))
}

/// Patterns that differ only in the middle come together. They keep about as many keys as each other
/// under any filter, so the fields of a word are evenly filled.
fn order(pattern: LineSet) -> (usize, u64) {
    let span = (pattern | 1).ilog2() as usize;
    let place = |line: usize| 2 * line.min(span - line) + usize::from(2 * line > span);
    (span, members(pattern.into()).map(|line| 1u64 << (40 - place(line))).sum())
}

impl Class {
    /// Those of an open board, from the most even on. Only an odd board can have an odd number of
    /// queens on a colour, and the one left over is then in the quadrant of even lines.
    pub fn all(geometry: &Geometry) -> Vec<Self> {
        let crowds =
            (geometry.size.div_ceil(2)..=geometry.size).filter(|it| it % 2 <= geometry.size % 2);
        crowds.map(|queens| Self::new(geometry, queens)).collect()
    }

    fn new(geometry: &Geometry, queens: usize) -> Self {
        let size = geometry.size;
        let mut patterns = Vec::from_iter(arms(size, 1, queens / 2).map(pattern));
        patterns.retain(|&it| order(it) >= order(mirrored(it)));
        patterns.sort_by_cached_key(|&it| order(it));
        patterns.dedup();
        let (symmetric, others): (Vec<_>, Vec<_>) =
            patterns.iter().partition(|&&it| it == mirrored(it));
        let tiers = others.rchunks(FIELDS).rev().map(Vec::from);
        let tiers = Vec::from_iter(std::iter::once(symmetric).chain(tiers));
        let numbered = tiers.iter().enumerate().flat_map(|(tier, patterns)| {
            patterns.iter().flat_map(move |&it| [(it, tier), (mirrored(it), tier)])
        });
        let tier_of: FxHashMap<_, _> = numbered.collect();
        let arms = [0, 1].map(|parity| {
            let is_rival = size.is_multiple_of(2) || parity == 1;
            let with_tier = |arm| (arm, is_rival.then(|| tier_of[&pattern(arm)] as u16));
            let mut arms =
                Vec::from_iter(arms(size, parity, (queens + 1 - parity) / 2).map(with_tier));
            arms.sort_by_cached_key(|&(arm, _)| geometry.centre_first(arm));
            arms
        });
        Self { queens, size, tiers, tier_of, arms }
    }

    /// Lines slide by a multiple of this. On an odd board, one line would change the class.
    pub fn step(&self) -> usize {
        1 + self.size % 2
    }

    /// The arms of this parity that go with a tier, and whether each has that tier too.
    pub fn arms(&self, parity: usize, tier: usize) -> impl Iterator<Item = (LineSet, bool)> {
        let tier = Some(tier as u16);
        self.arms[parity].iter().filter(move |it| it.1 <= tier).map(move |it| (it.0, it.1 == tier))
    }

    /// The place of the rows whose mirror images are left out: on an odd board, the odd rows.
    fn upright(&self) -> usize {
        if self.size.is_multiple_of(2) { 1 } else { self.queens % 2 }
    }

    /// The first rows and the second rows of the shapes whose first line is in the `leader`.
    pub fn rows(&self, tier: usize, leader: usize) -> [Vec<LineSet>; 2] {
        [0, 1].map(|place| {
            let parity = place ^ if self.size % 2 == 1 { 1 - self.upright() } else { leader };
            let arms = self.arms(parity, tier).map(|it| it.0).filter(|&arm| {
                let has_first_line = arm >> parity & 1 == 1;
                let is_in_place = match place == leader {
                    true => has_first_line,
                    false => parity == 1 || !has_first_line,
                };
                is_in_place && (place != self.upright() || pattern(arm) >= mirrored(arm))
            });
            arms.collect()
        })
    }

    /// How many times the count holds the solutions of a shape, in quarters. `columns_tie` says
    /// whether the first columns have the same tier as the second.
    pub fn weight(&self, tier: usize, rows: [LineSet; 2], columns_tie: bool) -> u32 {
        let ties = |arm: LineSet| self.tier_of[&pattern(arm)] == tier;
        let upright = rows[self.upright()];
        let flips =
            (1 + u32::from(tier > 0)) * (1 + u32::from(pattern(upright) != mirrored(upright)));
        if self.size % 2 == 1 {
            return 4 * flips * if ties(upright) { 1 } else { 2 };
        }
        // The four arms can each take the place of the second columns. Where three tie, one of
        // those three images stands for all four.
        let images = match (ties(rows[0]), ties(rows[1]), columns_tie) {
            (false, false, false) | (true, true, false) => 4,
            (true, true, true) => 1,
            (true, false, true) | (false, true, true) => 0,
            _ => 2,
        };
        // Either quadrant can be called the first. With half the queens on each colour, either
        // colour can be called the crowded one too.
        flips * images * if 2 * self.queens == self.size { 1 } else { 2 }
    }

    /// Whether only all the shapes of this tier together are sure to be worth a whole number.
    pub fn has_fractions(&self, tier: usize) -> bool {
        tier == 0 && self.size.is_multiple_of(2)
    }
}
