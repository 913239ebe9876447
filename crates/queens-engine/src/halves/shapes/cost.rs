//! What counting by shapes takes in memory and in time.

use std::cell::RefCell;

use super::super::cost::LEAST_MEMORY;
use super::super::geometry::{Geometry, LineSet};
use super::super::quadrant::Quadrants;
use super::super::sieve::{self, BYTES_PER_GROUP, BYTES_PER_KEY, MOST_SHEETS};
use super::columns::{Columns, Position, starts};
use super::spread::{least_spread, spread};
use super::units::{Segment, Units, rows_of};
use crate::kernel::fields::FIELDS;

/// More would gain little, even at size 28.
pub(super) const MOST_MEMORY: usize = 300 << 20;
/// The remembered placements, the sieve's buffers, and the columns of a tier.
const FIXED_BYTES: usize = Quadrants::BYTES + sieve::BYTES + (2 << 20);
/// The percentage of the rest that the tables may take. Keys have what is left.
const TABLE_SHARE: usize = 65;

/// The sparse sieve is the faster under a looseness of the first of these, plus the second for each
/// queen, plus the third if their number is odd. Fitted to sizes 25 to 27.
const SPARSE: [f64; 3] = [0.79, 0.035, 0.14];
/// Fields without columns save time only in the sparse sieve. So the looseness is first multiplied by
/// this power of the share of fields that have some.
const POWER_OF_FIELDS: f64 = 0.14;

/// A shape of `FITTED_QUEENS` with the least spread would take so long, with the other colour's share.
/// That grows with each further queen, and as a power of the looseness: a steep one up to `TIGHT`,
/// and then a gentle one. Fitted to sizes 25 and 26 on one core of a Zen 3.
const SECONDS_PER_SHAPE: f64 = 7.5e-9;
const FITTED_QUEENS: i32 = 13;
const GROWTH: f64 = 1.9;
const TIGHT: f64 = 1.45;
const POWERS: [f64; 2] = [5.0, 1.5];
/// A unit that is usually tighter than this has hardly any shape that is wide enough to be counted.
const BARREN: f64 = 0.9;
const SECONDS_PER_UNIT: f64 = 1e-3;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub keys: usize,
    /// For the two tables together.
    pub groups: usize,
    /// Of the columns. Sixteen bits must number their groups.
    pub positions: usize,
}

impl Budget {
    pub fn new(memory: usize) -> Self {
        let spare = (memory.clamp(LEAST_MEMORY, MOST_MEMORY) - FIXED_BYTES) / 100;
        let keys = spare * (100 - TABLE_SHARE) / BYTES_PER_KEY;
        Self { keys, groups: spare * TABLE_SHARE / BYTES_PER_GROUP, positions: 30_000 }
    }

    /// The most first and second rows, of so many, for the table of the crowded colour. It leaves room
    /// for a quarter of the other table.
    pub fn arms(&self, columns: &Columns, mut arms: [usize; 2]) -> [usize; 2] {
        let groups = columns.groups[0] + columns.groups[1] / 4;
        arms = arms.map(|arms| arms.div_ceil(arms.div_ceil(MOST_SHEETS)));
        while arms[0] * arms[1] > (self.groups / groups).max(1) {
            // Second rows share the endings of the crowded colour, so they are the last to be cut.
            let place = usize::from(arms[0] == 1 || arms[1] > 4 * arms[0]);
            arms[place] = arms[place].div_ceil(2);
        }
        arms
    }
}

/// The usual spread of a colour with these rows and columns, as a multiple of the least.
fn looseness([firsts, seconds]: [&[LineSet]; 2], of_columns: f64) -> f64 {
    let shapes = firsts.iter().zip(seconds.iter().cycle()).map(|(first, second)| first | second);
    let of_rows = shapes.map(spread).sum::<u32>() as f64 / firsts.len() as f64;
    let queens = (firsts[0] | seconds[0]).count_ones() as usize;
    (of_rows + of_columns) / f64::from(least_spread(queens).max(1))
}

/// Whether so few keys of the crowded colour will fit that the sparse sieve is the faster.
pub(super) fn is_tight(rows: [&[LineSet]; 2], columns: &Columns, position: &Position) -> bool {
    let queens = (rows[0][0] | rows[1][0]).count_ones() as i32;
    let limit = SPARSE[0] + SPARSE[1] * f64::from(queens) + SPARSE[2] * f64::from(queens % 2);
    let filled = position.fields.iter().flatten().count() as f64 / FIELDS as f64;
    looseness(rows, columns.spread) * filled.powf(POWER_OF_FIELDS) < limit
}

/// What the units of a segment have in common.
#[derive(Default)]
struct Sketch {
    end: u64,
    rows: [Vec<LineSet>; 2],
    /// The shapes of columns, and their usual spread.
    columns: f64,
    spread: f64,
}

impl Sketch {
    fn new(geometry: &Geometry, units: &Units, segment: &Segment) -> Self {
        let (class, tier) = (&units.classes[segment.class], segment.tier);
        let patterns = &class.tiers[tier];
        let firsts = Vec::from_iter(class.arms(0, tier));
        let shapes = firsts.iter().zip(patterns.iter().cycle()).map(|(a, b)| a.0 | b << 1);
        let slides = starts(geometry, class, patterns).count() as f64;
        Self {
            end: segment.units.end,
            rows: class.rows(tier, segment.leader),
            columns: (firsts.len() * patterns.len()) as f64 * (1.0 + slides) / 2.0,
            spread: shapes.map(|it| f64::from(spread(it))).sum::<f64>() / firsts.len() as f64,
        }
    }
}

/// Roughly how long each unit takes. It is quick for units in order.
pub(super) fn unit_seconds(geometry: &Geometry, units: &Units) -> impl Fn(u64) -> f64 {
    let sketch = RefCell::new(Sketch::default());
    move |number| {
        let (segment, sketch) = (units.segment(number), &mut *sketch.borrow_mut());
        if sketch.end != segment.units.end {
            *sketch = Sketch::new(geometry, units, segment);
        }
        if sketch.rows.iter().any(Vec::is_empty) || sketch.columns == 0.0 {
            return SECONDS_PER_UNIT;
        }
        let rows = match units.classes[segment.class].has_fractions(segment.tier) {
            true => sketch.rows.each_ref().map(|it| &it[..]),
            false => rows_of(&sketch.rows, number - segment.units.start),
        };
        let (looseness, queens) =
            (looseness(rows, sketch.spread), units.classes[segment.class].queens);
        let shapes = (rows[0].len() * rows[1].len()) as f64 * sketch.columns;
        let each = SECONDS_PER_SHAPE
            * GROWTH.powi(queens as i32 - FITTED_QUEENS)
            * looseness.min(TIGHT).powf(POWERS[0])
            * (looseness / TIGHT).max(1.0).powf(POWERS[1]);
        SECONDS_PER_UNIT + if looseness < BARREN { 0.0 } else { shapes * each }
    }
}
