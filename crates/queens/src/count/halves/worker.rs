//! Counts units on one thread, within a budget of memory.

use std::ops::Range;

use super::arms::{BLOCK_ARMS, EVEN_ROWS, ODD_ROWS, TILE_LANES, TILE_LIMBS};
use super::cell::CellReader;
use super::geometry::{Colour, Geometry};
use super::join::{Budget, Join, groups};
use super::tally::Tallies;
use super::units::{Unit, Units};
use crate::count::cell::Cell;
use crate::count::witness::Witness;
use crate::count::worker::Worker;
use crate::kernel::{Simd, Word};
use crate::{Control, Error};

pub(super) struct HalvesWorker<'a, S: Simd> {
    geometry: &'a Geometry,
    units: &'a Units,
    join: Join<'a, S>,
    tallies: [Tallies<S>; 2],
}

impl<S: Simd> Worker for HalvesWorker<'_, S> {
    fn count(&mut self, numbers: Range<u64>, control: &Control) -> Result<u128, Error> {
        self.total(numbers, None, control)
    }

    fn count_before(
        &mut self,
        witness: &mut Witness,
        numbers: Range<u64>,
        control: &Control,
    ) -> Result<u128, Error> {
        self.total(numbers, Some(witness), control)
    }

    fn abreast(&self) -> u64 {
        (S::Word::LIMBS / TILE_LIMBS) as u64
    }
}

impl<S: Simd> CellReader for HalvesWorker<'_, S> {
    fn read(
        &mut self,
        numbers: Range<u64>,
        control: &Control,
        wanted: &mut dyn FnMut(Range<u128>) -> bool,
        visit: &mut dyn FnMut(u128, Cell) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut before = 0;
        for units in self.runs(numbers) {
            for (side, values) in self.count_abreast(&units, None, control)?.iter().enumerate() {
                for (arm, &value) in values.iter().enumerate().filter(|&(_, &value)| value > 0) {
                    if wanted(before..before + value) {
                        let mut before = before;
                        let (len, cell) = self.cells(&units[side], side, arm / BLOCK_ARMS);
                        let cells = (0..len).map(|index| cell(arm % BLOCK_ARMS, index));
                        for cell in cells.filter(|cell| cell.solutions() > 0) {
                            visit(before, cell)?;
                            before += cell.value();
                        }
                    }
                    before += value;
                }
            }
        }
        Ok(())
    }
}

impl<'a, S: Simd> HalvesWorker<'a, S> {
    pub fn new(simd: S, geometry: &'a Geometry, units: &'a Units, budget: Budget) -> Self {
        let join = Join::new(simd, geometry, budget);
        Self { geometry, units, join, tallies: Colour::BOTH.map(|_| Tallies::new(simd)) }
    }

    fn total(
        &mut self,
        numbers: Range<u64>,
        mut witness: Option<&mut Witness>,
        control: &Control,
    ) -> Result<u128, Error> {
        let mut total = 0;
        for units in self.runs(numbers) {
            let values = self.count_abreast(&units, witness.as_deref_mut(), control)?;
            total += values.iter().flatten().sum::<u128>();
        }
        Ok(total)
    }

    /// A word that is wider than a tile takes neighbouring units abreast.
    fn runs(&self, numbers: Range<u64>) -> impl Iterator<Item = Vec<Unit>> + use<'a, S> {
        let (all, most) = (self.units, self.abreast() as usize);
        let mut units = numbers.map(|number| all.get(number)).peekable();
        std::iter::from_fn(move || {
            let mut abreast = vec![units.next()?];
            while abreast.len() < most
                && let Some(next) = units.next_if(|next| next.shares_plans_with(&abreast[0]))
            {
                abreast.push(next);
            }
            Some(abreast)
        })
    }

    /// For each unit, the value of each arm of even rows. Zeros at the end may be left out.
    fn count_abreast(
        &mut self,
        units: &[Unit],
        witness: Option<&mut Witness>,
        control: &Control,
    ) -> Result<Vec<Vec<u128>>, Error> {
        let (geometry, unit) = (self.geometry, &units[0]);
        let class = &self.units.classes[unit.class];
        let weights = |unit: &Unit| unit.tiles().map(|tile| class.needed_weight(tile)).collect();
        let weights: Vec<Vec<u32>> = units.iter().map(weights).collect();
        let last_needed = weights.iter().filter_map(|strip| strip.iter().rposition(|&w| w > 0));
        let Some(tiles) = last_needed.max().map(|last| last + 1) else { return Ok(Vec::new()) };

        let odd_rows: Vec<usize> = units.iter().map(|unit| unit.odd_rows).collect();
        let columns = [unit.even_columns, unit.odd_columns];
        for colour in Colour::BOTH {
            let groups =
                |rows, blocks: &[usize]| groups(geometry, class, (colour, rows), blocks, columns);
            let tallies = &mut self.tallies[colour as usize];
            tallies.clear(tiles * TILE_LANES);
            self.join.run(
                (colour, [unit.class, unit.strip.start, unit.strip.end, columns[colour as usize]]),
                || groups(EVEN_ROWS, &Vec::from_iter(unit.strip.clone())),
                &groups(ODD_ROWS, &odd_rows),
                tallies,
                control,
            )?;
            if witness.is_none() && tallies.is_zero() {
                return Ok(Vec::new());
            }
        }
        if let Some(witness) = witness {
            for (side, unit) in units.iter().enumerate() {
                let tile = witness.choose(tiles);
                let arms = class.families[EVEN_ROWS][unit.strip.start + tile].arms.len();
                let (len, cell) = self.cells(unit, side, tile);
                witness.examine(arms * len, &|index| cell(index / len, index % len))?;
            }
        }

        let [light, dark] = &self.tallies;
        let mut values = vec![vec![0; tiles * BLOCK_ARMS]; units.len()];
        light.multiply(dark, |arm, limbs| {
            for (side, limbs) in limbs.chunks(TILE_LIMBS).take(units.len()).enumerate() {
                let weight = u128::from(weights[side][arm / BLOCK_ARMS]);
                values[side][arm] = weight * limbs.iter().sum::<u128>();
            }
        });
        Ok(values)
    }

    /// The cells of the tile at this `position` in the unit that was just counted at this `side` of
    /// the word: how many share an arm of even rows, and each by that arm and its index among them.
    fn cells(
        &self,
        unit: &Unit,
        side: usize,
        position: usize,
    ) -> (usize, impl Fn(usize, usize) -> Cell) {
        let class = &self.units.classes[unit.class];
        let tile = unit.tiles().nth(position).expect("the tile is one of the unit's");
        let [even_rows, odd_rows, even_columns, odd_columns] =
            std::array::from_fn(|family| &class.families[family][tile[family]].arms);
        let ([light, dark], weight) = (&self.tallies, class.weight(tile));
        let pairs = odd_columns.len() * even_columns.len();
        (odd_rows.len() * pairs, move |arm: usize, index: usize| {
            let (row, even, odd) =
                (index / pairs, index % pairs / odd_columns.len(), index % odd_columns.len());
            let group = position * TILE_LANES + arm * BLOCK_ARMS;
            let lane = side * TILE_LANES + row * BLOCK_ARMS;
            Cell {
                light_rows: even_rows[arm] | odd_rows[row],
                light_columns: even_columns[even] | odd_columns[odd],
                weight,
                ways: [light.get(group + even, lane + odd), dark.get(group + odd, lane + even)],
            }
        })
    }
}
