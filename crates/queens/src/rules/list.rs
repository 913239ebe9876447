//! Listing the torus and superqueens in lanes. The first rows are walked in order, and below each
//! such prefix the solutions are found in no order and sorted.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;

use super::Puzzle;
use super::free::{Attacks, Free};
use super::lanes::{COLUMN_BITS, NewSweep, PATH_ROWS, Sweep};
use super::rule::LaneRule;
use crate::cover::Units;
use crate::{Control, Error, Kernel};

/// Past this size lanes take seconds to come to the first solution, and the cover search less.
pub(super) const MAX_SIZE: usize = 28;
/// The rows that are searched in lanes. More would delay the first solution, and fewer leave the
/// vectors half empty.
const TAIL_ROWS: usize = 14;
const _: () = assert!(TAIL_ROWS <= PATH_ROWS);
/// The units, at least, unless they would be shorter than the tail.
const ENOUGH_UNITS: usize = 2048;

pub(super) struct LaneUnits {
    attacks: Attacks,
    units: Vec<Free>,
    rule: LaneRule,
    kernel: Kernel,
    /// Sweeps that no thread is using. Making one costs as much as a small unit.
    idle: Mutex<Vec<Box<dyn Sweep>>>,
}

type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> ControlFlow<()>;

impl LaneUnits {
    pub fn new(puzzle: &Puzzle, rule: LaneRule, kernel: Kernel) -> Self {
        let attacks = Attacks::new(puzzle);
        let units = attacks.split(attacks.free_in(puzzle), ENOUGH_UNITS, TAIL_ROWS);
        Self { attacks, units, rule, kernel, idle: Mutex::default() }
    }

    /// Lists what is free, where each row above this one has one square.
    fn walk(
        &self,
        free: Free,
        row: usize,
        sweep: &mut dyn Sweep,
        control: &Control,
        visit: Visit<'_>,
    ) -> Result<ControlFlow<()>, Error> {
        if free.rows().len() - row > TAIL_ROWS {
            for free in self.attacks.choices(free, row) {
                if self.walk(free, row + 1, sweep, control, visit)?.is_break() {
                    return Ok(Break(()));
                }
            }
            return Ok(Continue(()));
        }
        let mut paths = Vec::new();
        sweep.run(&free, Some(&mut paths), control)?;
        paths.sort_unstable();
        let mut columns: Vec<u32> = free.rows().iter().map(|row| row.trailing_zeros()).collect();
        Ok(paths.into_iter().try_for_each(|mut path| {
            for column in columns[row..].iter_mut().rev() {
                (*column, path) = (path as u32 % (1 << COLUMN_BITS), path >> COLUMN_BITS);
            }
            visit(&columns)
        }))
    }
}

impl Units for LaneUnits {
    fn units(&self) -> u64 {
        self.units.len() as u64
    }

    fn list_unit(
        &self,
        unit: u64,
        control: &Control,
        visit: Visit<'_>,
    ) -> Result<ControlFlow<()>, Error> {
        let idle = || self.idle.lock().expect("no thread panics while it holds the lock");
        let sweep = idle().pop();
        let mut sweep = sweep.map_or_else(|| self.kernel.run(NewSweep(self.rule)), Ok)?;
        let flow = self.walk(self.units[unit as usize], 0, &mut *sweep, control, visit)?;
        idle().push(sweep);
        Ok(flow)
    }
}
