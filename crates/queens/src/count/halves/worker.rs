//! Counts units on one thread, within a budget of memory.

use std::ops::Range;

use super::arms::{BLOCK_ARMS, EVEN_COLUMNS, EVEN_ROWS, ODD_COLUMNS, ODD_ROWS};
use super::geometry::{Colour, Geometry, Key, LineSet};
use super::join::{Budget, Group, Join};
use super::tally::Tallies;
use super::units::{Unit, Units};
use crate::count::worker::Worker;
use crate::kernel::{Simd, Word};
use crate::{Control, Error};

/// The cells of a tile that share an arm of even rows and one of even columns fill this many lanes.
const TILE_LANES: usize = BLOCK_ARMS * BLOCK_ARMS;
const TILE_LIMBS: usize = TILE_LANES / Key::BITS as usize;

pub(super) struct HalvesWorker<'a, S: Simd> {
    geometry: &'a Geometry,
    units: &'a Units,
    join: Join<'a, S>,
    tallies: [Tallies<S>; 2],
}

impl<S: Simd> Worker for HalvesWorker<'_, S> {
    fn count(&mut self, numbers: Range<u64>, control: &Control) -> Result<u128, Error> {
        let mut units = numbers.map(|number| self.units.get(number)).peekable();
        let mut total = 0;
        while let Some(first) = units.next() {
            // A word that is wider than a tile takes neighbouring units abreast.
            let mut abreast = vec![first];
            while (abreast.len() as u64) < self.abreast()
                && let Some(next) = units.next_if(|next| next.shares_plans_with(&abreast[0]))
            {
                abreast.push(next);
            }
            total += self.count_abreast(&abreast, control)?;
        }
        Ok(total)
    }

    fn abreast(&self) -> u64 {
        (S::Word::LIMBS / TILE_LIMBS) as u64
    }
}

impl<'a, S: Simd> HalvesWorker<'a, S> {
    pub fn new(simd: S, geometry: &'a Geometry, units: &'a Units, budget: Budget) -> Self {
        let join = Join::new(simd, geometry, budget);
        Self { geometry, units, join, tallies: Colour::BOTH.map(|_| Tallies::new(simd)) }
    }

    fn count_abreast(&mut self, units: &[Unit], control: &Control) -> Result<u128, Error> {
        let (geometry, unit) = (self.geometry, &units[0]);
        let class = &self.units.classes[unit.class];
        let weights = |unit: &Unit| unit.tiles().map(|tile| class.needed_weight(tile)).collect();
        let weights: Vec<Vec<u32>> = units.iter().map(weights).collect();
        let last_needed = weights.iter().filter_map(|strip| strip.iter().rposition(|&w| w > 0));
        let Some(tiles) = last_needed.max().map(|last| last + 1) else { return Ok(0) };

        // The pairs of arms of one quadrant, numbered by block, arm of rows and arm of columns.
        let groups = |colour: Colour,
                      rows: usize,
                      blocks: &[usize],
                      (columns, block): (usize, usize)| {
            let lines = |family: usize, arm: LineSet| geometry.of_colour(colour, family % 2, arm);
            let mut groups = Vec::new();
            for (position, &row_block) in blocks.iter().enumerate() {
                for (i, &row_arm) in class.families[rows][row_block].arms.iter().enumerate() {
                    for (j, &column_arm) in class.families[columns][block].arms.iter().enumerate() {
                        groups.push(Group {
                            number: position * TILE_LANES + i * BLOCK_ARMS + j,
                            rows: lines(rows, row_arm),
                            columns: lines(columns, column_arm),
                        });
                    }
                }
            }
            groups
        };
        let odd_rows: Vec<usize> = units.iter().map(|unit| unit.odd_rows).collect();
        // Each family of columns with its block.
        let (even, odd) = ((EVEN_COLUMNS, unit.even_columns), (ODD_COLUMNS, unit.odd_columns));
        for colour in Colour::BOTH {
            let (plan_columns, sheet_columns) = match colour {
                Colour::Light => (even, odd),
                Colour::Dark => (odd, even),
            };
            let tallies = &mut self.tallies[colour as usize];
            tallies.clear(tiles * TILE_LANES);
            self.join.run(
                (colour, [unit.class, unit.strip.start, unit.strip.end, plan_columns.1]),
                || groups(colour, EVEN_ROWS, &Vec::from_iter(unit.strip.clone()), plan_columns),
                &groups(colour, ODD_ROWS, &odd_rows, sheet_columns),
                tallies,
                control,
            )?;
            if tallies.is_zero() {
                return Ok(0);
            }
        }

        let ([light, dark], mut total) = (&self.tallies, 0);
        light.multiply(dark, |arm, limbs| {
            for (weights, limbs) in weights.iter().zip(limbs.chunks(TILE_LIMBS)) {
                total += u128::from(weights[arm / BLOCK_ARMS]) * limbs.iter().sum::<u128>();
            }
        });
        Ok(total)
    }
}
