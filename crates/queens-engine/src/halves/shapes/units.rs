//! The numbering `halves-3`. Journals depend on it, so it can never change: add another beside it.
//!
//! A *unit* has one tier of second columns, a few first rows and second rows, and all the first columns
//! that go with them. Units run by class, tier, leader, first rows and second rows.

use super::super::geometry::{Geometry, LineSet};
use super::super::segments::{Segment, Segments};
use super::class::Class;

/// The most first rows and second rows in a unit. More would save a few hundredths of the time, but
/// thousands of shards of size 26 would no longer be even.
const UNIT_ARMS: [usize; 2] = [16, 24];

pub(super) struct Unit<'a> {
    pub class: &'a Class,
    pub tier: usize,
    /// Every pair of first and second rows is a shape: it cannot slide towards line 0.
    pub rows: Vec<[Vec<LineSet>; 2]>,
}

/// What the units of a segment share: a tier, and the arm that has the first row.
pub(super) struct Common {
    pub tier: usize,
    pub leader: usize,
}

pub(super) struct Units {
    pub classes: Vec<Class>,
    pub segments: Segments<Common>,
}

impl Units {
    pub fn new(geometry: &Geometry) -> Self {
        let (classes, mut segments) = (Class::all(geometry), Segments::new());
        for (index, class) in classes.iter().enumerate() {
            for (tier, leader) in (0..class.tiers.len()).flat_map(|tier| [(tier, 0), (tier, 1)]) {
                let units = match class.has_fractions(tier) {
                    true => leader,
                    false => parts(&class.rows(tier, leader)).iter().product(),
                };
                segments.push(units, index, Common { tier, leader });
            }
        }
        Self { classes, segments }
    }

    pub fn get(&self, number: u64) -> Unit<'_> {
        let (&Segment { class, common: Common { tier, leader }, .. }, index) =
            self.segments.find(number);
        let class = &self.classes[class];
        let rows = match class.has_fractions(tier) {
            true => vec![class.rows(tier, 0), class.rows(tier, 1)],
            false => vec![rows_of(&class.rows(tier, leader), index).map(Vec::from)],
        };
        Unit { class, tier, rows }
    }
}

/// Of the rows of a segment, those of its unit with this index.
pub(super) fn rows_of(rows: &[Vec<LineSet>; 2], index: usize) -> [&[LineSet]; 2] {
    let parts = parts(rows);
    [(0, index / parts[1]), (1, index % parts[1])].map(|(place, part)| {
        let cut = |part: usize| part * rows[place].len() / parts[place];
        &rows[place][cut(part)..cut(part + 1)]
    })
}

fn parts(rows: &[Vec<LineSet>; 2]) -> [usize; 2] {
    [0, 1].map(|place| rows[place].len().div_ceil(UNIT_ARMS[place]))
}
