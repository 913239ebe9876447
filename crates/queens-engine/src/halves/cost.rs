//! What counting by halves takes in memory and in time.

use super::arms::{BLOCK_ARMS, Block, EVEN_COLUMNS, EVEN_ROWS, ODD_COLUMNS, ODD_ROWS};
use super::class::Class;
use super::geometry::{Colour, Geometry};
use super::join::Budget;
use super::quadrant::Quadrants;
use super::units::{Units, strip_blocks};

/// The remembered placements, and ample room for the tallies of both colours.
const FIXED_BYTES: usize = Quadrants::BYTES + (12 << 20);
pub(super) const LEAST_MEMORY: usize = FIXED_BYTES + (4 << 20);

/// Two copies while a plan is built, and the plan itself.
pub(super) const BYTES_PER_PLACEMENT: usize = 34;
/// The percentages of what is not fixed for a plan being built, the plans kept, and the sheets.
const SHARES: [usize; 3] = [55, 30, 15];

/// The share of a queen's squares that the queens before it leave safe, on average.
const SAFE_SHARE: f64 = 0.4;
/// The first few queens meet almost no attacks, which multiplies a group's placements by about this.
const FIRST_QUEENS: f64 = 4.0;
/// A strip whose groups are so many times their usual size still fits one plan.
const HEADROOM: f64 = 2.0;

/// The pairs of arms of each class whose placements are counted for an estimate.
const SAMPLES: usize = 12;
/// Fitted to counts on one core of a Zen 1.
const SECONDS_PER_UNIT: f64 = 4e-4;
const SECONDS_PER_CELL: f64 = 1.5e-9;
const SECONDS_PER_CELL_AND_PLACEMENT: f64 = 1.5e-10;
/// For each placement. Fitted to the time of every unit of sizes 19 to 21, and to that of each class
/// of the even sizes up to 28. Only their ratio matters much.
const SECONDS_IN_SHEET: f64 = 3.4e-7;
const SECONDS_IN_PLAN: f64 = 6e-8;

pub(super) fn budget(memory: usize) -> Budget {
    let spare = memory.max(LEAST_MEMORY) - FIXED_BYTES;
    let [building, plan_bytes, sheet_bytes] = SHARES.map(|share| spare / 100 * share);
    Budget { placements: building / BYTES_PER_PLACEMENT, plan_bytes, sheet_bytes }
}

/// Enough for the plan of a whole strip, with [`HEADROOM`].
pub(super) fn most_memory(units: &Units) -> usize {
    let placements = |class: &Class| {
        let blocks = strip_blocks(class).min(class.families[EVEN_ROWS].len());
        // A queen has a column to choose from for each queen that is still to be placed.
        let choices = (1..=class.crowd).map(|columns| (SAFE_SHARE * columns as f64).max(1.0));
        let usual_group = FIRST_QUEENS * choices.product::<f64>();
        HEADROOM * (blocks * BLOCK_ARMS * BLOCK_ARMS) as f64 * usual_group
    };
    let most = units.classes.iter().map(placements).fold(0.0, f64::max);
    let bytes = most * BYTES_PER_PLACEMENT as f64 * 100.0 / SHARES[0] as f64;
    LEAST_MEMORY.saturating_add(bytes as usize)
}

/// For a board without symmetry.
pub(super) fn seconds(geometry: &Geometry, units: &Units) -> f64 {
    let per_class = units.classes.iter().map(|class| {
        let arms = |family: &Vec<Block>| family.iter().map(|b| b.arms.len() as f64).sum::<f64>();
        let cells: f64 = class.families.iter().map(arms).product();
        let pile: f64 = Colour::BOTH.map(|c| pile(geometry, class, c, EVEN_ROWS)).iter().sum();
        cells * (SECONDS_PER_CELL + SECONDS_PER_CELL_AND_PLACEMENT * pile)
    });
    per_class.sum::<f64>() + SECONDS_PER_UNIT * units.segments.units() as f64
}

/// The time of each unit by its number, on any board. It goes to the placements that the unit puts
/// into its sheets, and to those of its plans.
pub(super) fn unit_seconds<'a>(
    geometry: &Geometry,
    units: &'a Units,
) -> impl Fn(u64) -> f64 + use<'a> {
    let piles = |class| {
        Colour::BOTH.map(|c| [EVEN_ROWS, ODD_ROWS].map(|rows| pile(geometry, class, c, rows)))
    };
    let piles: Vec<_> = units.classes.iter().map(piles).collect();
    move |number| {
        let unit = units.get(number);
        let class = &units.classes[unit.class];
        if !unit.tiles().any(|tile| class.needed_weight(tile) > 0) {
            return SECONDS_PER_UNIT;
        }
        let arms = |family: usize, block: usize| class.families[family][block].arms.len() as f64;
        let even_rows: f64 = unit.strip.clone().map(|block| arms(EVEN_ROWS, block)).sum();
        let [even, odd] =
            [arms(EVEN_COLUMNS, unit.even_columns), arms(ODD_COLUMNS, unit.odd_columns)];
        let [[light_plan, light_sheet], [dark_plan, dark_sheet]] = piles[unit.class];
        let in_sheets = arms(ODD_ROWS, unit.odd_rows) * (odd * light_sheet + even * dark_sheet);
        let in_plans = even_rows * (even * light_plan + odd * dark_plan);
        SECONDS_PER_UNIT + SECONDS_IN_SHEET * in_sheets + SECONDS_IN_PLAN * in_plans
    }
}

/// The mean number of placements in a few groups of one family of rows.
fn pile(geometry: &Geometry, class: &Class, colour: Colour, rows: usize) -> f64 {
    let (mut quadrants, mut placements) = (Quadrants::new(geometry), 0);
    for sample in 0..SAMPLES {
        let pick = |family: usize, step: usize| {
            let blocks = &class.families[family];
            let arms = &blocks[(sample * step % SAMPLES) * blocks.len() / SAMPLES].arms;
            geometry.of_colour(colour, family % 2, arms[sample % arms.len()])
        };
        let (rows, columns) = (pick(rows, 1), pick(EVEN_COLUMNS + (rows + colour as usize) % 2, 5));
        quadrants.each(rows, columns, &mut |keys| placements += keys.len());
    }
    placements as f64 / SAMPLES as f64
}
