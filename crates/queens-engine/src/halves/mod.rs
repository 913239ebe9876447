//! Counting by halves: the light squares and the dark squares.
//!
//! Queens on different colours share no diagonal. So once it is settled which rows and which columns
//! have their queens on light squares, the two colours are filled independently, and the number of
//! solutions is a product. The count is the sum of these products, and no solution is ever visited.
//! Each colour in turn is two *quadrants*, its even rows and its odd rows, which share diagonals and
//! nothing else. `docs/algorithms.md` tells the whole story.

mod arms;
mod cell;
mod class;
mod cost;
mod filling;
mod geometry;
mod heat;
mod join;
mod packing;
mod plan;
mod quadrant;
mod segments;
mod shapes;
mod sheet;
mod sieve;
mod slide;
mod tally;
#[cfg(test)]
mod tests;
mod units;
mod weigh;
mod worker;

pub(crate) use cell::CellReader;
use geometry::{Geometry, LineSet};
pub(crate) use heat::HeatWorker;
use join::Budget;
pub use shapes::Shapes;
pub use slide::Slides;
use units::Units;
use worker::HalvesWorker;

use crate::cell::Cell;
use crate::kernel::{KernelTask, Simd};
use crate::rough;
use crate::worker::{WorkUnits, Worker, WorkerMemory};
use crate::{Error, Kernel};

/// Below this size a count is done before a thread could start.
const LEAST_SIZE_FOR_THREADS: usize = 14;

/// A board of at most [`MAX_SIZE`](Self::MAX_SIZE) rows, cut into units.
pub struct Halves {
    geometry: Geometry,
    units: Units,
}

impl Halves {
    pub const MAX_SIZE: usize = Geometry::MAX_SIZE;

    /// Takes the allowed columns of each row.
    pub fn new(allowed: &[u64]) -> Self {
        let size = allowed.len();
        assert!((1..=Self::MAX_SIZE).contains(&size));
        let geometry =
            Geometry { size, allowed: allowed.iter().map(|&set| set as LineSet).collect() };
        Self { units: Units::new(&geometry), geometry }
    }

    /// A worker that can also show the cells of a unit, within `memory` bytes.
    pub fn cell_reader(
        &self,
        kernel: Kernel,
        memory: usize,
    ) -> Result<Box<dyn CellReader + '_>, Error> {
        kernel.run(NewWorker { halves: self, budget: cost::budget(memory) })
    }

    /// The columns of one of a cell's solutions, whose `number` is below [`Cell::solutions`].
    pub fn solution(&self, cell: &Cell, number: u128) -> Vec<u32> {
        cell.solution(&self.geometry, number)
    }

    /// The tasks of a heat map are numbered from 0 up to this.
    pub fn heat_tasks(&self) -> u64 {
        self.units.classes.iter().map(heat::tasks_in).sum()
    }

    /// A worker for those tasks, within `memory` bytes as for a count.
    pub fn heat_worker(
        &self,
        kernel: Kernel,
        memory: usize,
    ) -> Result<Box<dyn HeatWorker + '_>, Error> {
        let Self { geometry, units, .. } = self;
        kernel.run(heat::NewWorker {
            geometry,
            classes: &units.classes,
            budget: cost::budget(memory),
        })
    }
}

impl WorkUnits for Halves {
    fn units(&self) -> u64 {
        self.units.segments.units()
    }

    fn worker(&self, kernel: Kernel, memory: WorkerMemory) -> Result<Box<dyn Worker + '_>, Error> {
        Ok(self.cell_reader(kernel, memory.own)?)
    }

    fn seconds(&self, kernel: Kernel) -> f64 {
        match self.geometry.is_open() {
            true => rough::open_board(self.geometry.size, kernel),
            false => cost::seconds(&self.geometry, &self.units),
        }
    }

    fn unit_costs(&self) -> Box<dyn Fn(u64) -> f64 + '_> {
        Box::new(cost::unit_seconds(&self.geometry, &self.units))
    }

    fn is_brief(&self, size: usize) -> bool {
        size < LEAST_SIZE_FOR_THREADS
    }

    fn worker_memory(&self) -> (usize, WorkerMemory) {
        (cost::LEAST_MEMORY, WorkerMemory { own: cost::most_memory(&self.units), shared: 0 })
    }
}

#[derive(Clone)]
struct NewWorker<'a> {
    halves: &'a Halves,
    budget: Budget,
}

impl<'a> KernelTask for NewWorker<'a> {
    type Output = Box<dyn CellReader + 'a>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Halves { geometry, units, .. } = self.halves;
        Box::new(HalvesWorker::new(simd, geometry, units, self.budget))
    }
}
