//! What counting by halves takes in memory and in time.

use super::Halves;
use super::arms::{BLOCK_ARMS, Block, EVEN_COLUMNS, EVEN_ROWS};
use super::class::Class;
use super::geometry::{Colour, Geometry};
use super::join::Budget;
use super::quadrant::Quadrants;
use super::units::strip_blocks;

/// The remembered placements, and the tallies of both colours at the widest word and 20 planes.
const FIXED_BYTES: usize = Quadrants::BYTES + (12 << 20);
pub(super) const LEAST_MEMORY: usize = FIXED_BYTES + (4 << 20);

/// Two copies while a plan is built, and the plan itself.
const BYTES_PER_PLACEMENT: usize = 34;
/// The percentages of what is not fixed for a plan being built, the plans kept, and the sheets.
const SHARES: [usize; 3] = [55, 30, 15];

/// The pairs of arms of each class whose placements are counted for an estimate.
const SAMPLES: usize = 12;
/// Fitted to counts on one core of a Zen 1.
const SECONDS_PER_UNIT: f64 = 4e-4;
const SECONDS_PER_CELL: f64 = 1.5e-9;
const SECONDS_PER_CELL_AND_PLACEMENT: f64 = 1.5e-10;

pub(super) fn budget(memory: usize) -> Budget {
    let spare = memory.max(LEAST_MEMORY) - FIXED_BYTES;
    let [building, plan_bytes, sheet_bytes] = SHARES.map(|share| spare / 100 * share);
    Budget { placements: building / BYTES_PER_PLACEMENT, plan_bytes, sheet_bytes }
}

/// Enough for the plan of a whole strip, if its groups are twice the usual size for their queens.
pub(super) fn most_memory(halves: &Halves) -> usize {
    let placements = |class: &Class| {
        let blocks = strip_blocks(class).min(class.families[EVEN_ROWS].len());
        // About half of the squares are lost to attacks with each queen.
        let usual = (1..=class.crowd).map(|queens| (0.4 * queens as f64).max(1.0));
        2.0 * (blocks * BLOCK_ARMS * BLOCK_ARMS) as f64 * 4.0 * usual.product::<f64>()
    };
    let most = halves.units.classes.iter().map(placements).fold(0.0, f64::max);
    let bytes = most * BYTES_PER_PLACEMENT as f64 * 100.0 / SHARES[0] as f64;
    LEAST_MEMORY.saturating_add(bytes as usize)
}

/// For a board without symmetry.
pub(super) fn seconds(halves: &Halves) -> f64 {
    let per_class = halves.units.classes.iter().map(|class| {
        let arms = |family: &Vec<Block>| family.iter().map(|b| b.arms.len() as f64).sum::<f64>();
        let cells: f64 = class.families.iter().map(arms).product();
        let pile: f64 = Colour::BOTH.map(|c| pile(&halves.geometry, class, c)).iter().sum();
        cells * (SECONDS_PER_CELL + SECONDS_PER_CELL_AND_PLACEMENT * pile)
    });
    per_class.sum::<f64>() + SECONDS_PER_UNIT * halves.units() as f64
}

/// The mean number of placements in a few groups of the even rows.
fn pile(geometry: &Geometry, class: &Class, colour: Colour) -> f64 {
    let (mut quadrants, mut placements) = (Quadrants::new(geometry), 0);
    for sample in 0..SAMPLES {
        let pick = |family: usize, step: usize| {
            let blocks = &class.families[family];
            let arms = &blocks[(sample * step % SAMPLES) * blocks.len() / SAMPLES].arms;
            geometry.of_colour(colour, family % 2, arms[sample % arms.len()])
        };
        let (rows, columns) = (pick(EVEN_ROWS, 1), pick(EVEN_COLUMNS + colour as usize, 5));
        quadrants.each(rows, columns, &mut |keys| placements += keys.len());
    }
    placements as f64 / SAMPLES as f64
}
