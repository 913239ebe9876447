//! What counting by shapes takes in memory and in time.

use std::cell::RefCell;

use super::super::cost::LEAST_MEMORY;
use super::super::geometry::{Geometry, LineSet};
use super::super::quadrant::Quadrants;
use super::super::segments::Segment;
use super::super::sieve::{self, BYTES_PER_GROUP, BYTES_PER_KEY, MOST_SHEETS};
use super::columns::{Columns, Position, slid, starts};
use super::spread::{least_spread, spread};
use super::units::{Common, Units, rows_of};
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

/// A shape of `FITTED_QUEENS` with the least spread would take so long. That grows with each further
/// queen, and as a power of the looseness: a steep one up to `TIGHT`, and then a gentler one. Fitted to
/// sizes 25 to 28 on one core of a Zen 3.
const SECONDS_PER_SHAPE: f64 = 1.7e-9;
const FITTED_QUEENS: i32 = 13;
const GROWTH: f64 = 2.5;
const TIGHT: f64 = 1.45;
const POWERS: [f64; 2] = [7.0, 3.0];
/// The other colour is always loose. A cell takes the first of these, plus the second if it has
/// `FITTED_QUEENS`.
const SECONDS_PER_OTHER: [f64; 2] = [2e-9, 26e-9];
/// Its steps and keys cost as much as so many more arms of each kind.
const SET_UP_ARMS: usize = 3;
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
    /// The columns of the other colour. A field without any counts as half of one.
    others: f64,
}

impl Sketch {
    fn new(geometry: &Geometry, units: &Units, segment: &Segment<Common>) -> Self {
        let (class, tier) = (&units.classes[segment.class], segment.common.tier);
        let patterns = &class.tiers[tier];
        let firsts = Vec::from_iter(class.arms(0, tier));
        let shapes = firsts.iter().zip(patterns.iter().cycle()).map(|(a, b)| a.0 | b << 1);
        let fitting = |start| patterns.iter().filter_map(|&it| slid(geometry, it, start)).count();
        let fields = Vec::from_iter(starts(geometry, class, patterns).map(fitting));
        let words = fields.iter().map(|&it| (it + it.next_multiple_of(FIELDS)) as f64 / 2.0);
        // A few first columns share their steps less than many do.
        let sets = (4 * firsts.len() + class.arms(0, class.tiers.len()).count()) as f64 / 5.0;
        let others = sets * words.sum::<f64>();
        Self {
            end: segment.units.end,
            rows: class.rows(tier, segment.common.leader),
            columns: (sets * patterns.len() as f64 + others) / 2.0,
            others,
            spread: shapes.map(|it| f64::from(spread(it))).sum::<f64>() / firsts.len() as f64,
        }
    }
}

/// Roughly how long each unit takes. It is quick for units in order.
pub(super) fn unit_seconds(geometry: &Geometry, units: &Units) -> impl Fn(u64) -> f64 {
    let sketch = RefCell::new(Sketch::default());
    move |number| {
        let ((segment, index), sketch) = (units.segments.find(number), &mut *sketch.borrow_mut());
        if sketch.end != segment.units.end {
            *sketch = Sketch::new(geometry, units, segment);
        }
        if sketch.rows.iter().any(Vec::is_empty) || sketch.columns == 0.0 {
            return SECONDS_PER_UNIT;
        }
        let rows = match units.classes[segment.class].has_fractions(segment.common.tier) {
            true => sketch.rows.each_ref().map(|it| &it[..]),
            false => rows_of(&sketch.rows, index),
        };
        let (looseness, queens) =
            (looseness(rows, sketch.spread), units.classes[segment.class].queens);
        let shapes = (rows[0].len() * rows[1].len()) as f64 * sketch.columns;
        let each = SECONDS_PER_SHAPE
            * GROWTH.powi(queens as i32 - FITTED_QUEENS)
            * looseness.min(TIGHT).powf(POWERS[0])
            * (looseness / TIGHT).max(1.0).powf(POWERS[1]);
        let fitting =
            |by| rows.map(|arms| arms.iter().filter_map(|&it| slid(geometry, it, by)).count());
        let slides = (0..geometry.size).step_by(units.classes[segment.class].step());
        let slides = slides.map(fitting).take_while(|it| !it.contains(&0));
        let slid_rows: usize = slides.map(|it| (it[0] + SET_UP_ARMS) * (it[1] + SET_UP_ARMS)).sum();
        let growth = GROWTH.powi((geometry.size - queens) as i32 - FITTED_QUEENS);
        let others = slid_rows as f64
            * sketch.others
            * (SECONDS_PER_OTHER[0] + SECONDS_PER_OTHER[1] * growth);
        SECONDS_PER_UNIT + if looseness < BARREN { 0.0 } else { shapes * each + others }
    }
}
