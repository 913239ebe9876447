//! Counting an open board by halves, with each shape of a colour counted once wherever it slides to.
//!
//! Queens that move together stay apart. So the count of a colour depends only on the shape of its
//! rows and columns, and many cells share that shape. Turn the lines of the board round like a belt:
//! at each step one colour loses its first line to the far end, and the other merely slides. So the
//! cells of a few *necklaces* need each other's shapes and no more, on both colours at once. The
//! shapes are counted by the same join as ever. `docs/algorithms.md` tells the whole story.

mod class;
mod cost;
mod meeting;
mod necklace;
mod piece;
mod product;
mod shapes;
mod shelf;
#[cfg(test)]
mod tests;
mod units;
mod worker;

use std::ops::Range;
use std::sync::OnceLock;

use cost::ClassCost;
use shelf::Shelf;
use units::Units;
use worker::{Common, SlideWorker};

use super::cost::LEAST_MEMORY;
use super::geometry::{Geometry, LineSet};
use crate::bits::low;
use crate::count::worker::{Worker, WorkerMemory};
use crate::kernel::{KernelTask, Simd};
use crate::{Error, Kernel};

/// Enough to cost a whole count within a tenth, in a few milliseconds.
const SAMPLED_UNITS: u64 = 499;

/// An open board of at most [`Halves::MAX_SIZE`](super::Halves::MAX_SIZE) rows, cut into units.
pub(crate) struct Slides {
    geometry: Geometry,
    units: Units,
    /// For each class. Finding them takes a moment on the largest boards, and merging needs none.
    costs: OnceLock<Vec<ClassCost>>,
    shelf: Shelf,
}

impl Slides {
    pub fn new(size: usize) -> Self {
        let geometry = Geometry { size, allowed: vec![low(size) as LineSet; size] };
        let units = Units::new(&geometry);
        Self { geometry, units, costs: OnceLock::new(), shelf: Shelf::default() }
    }

    pub fn units(&self) -> u64 {
        self.units.len()
    }

    /// The units of each class.
    pub fn classes(&self) -> Vec<Range<u64>> {
        self.units.by_class()
    }

    /// The memory past which a worker gains nothing, and what the plans of one unit take.
    pub fn most_memory(&self) -> WorkerMemory {
        let most =
            |bytes: fn(&ClassCost) -> usize| self.costs().iter().map(bytes).max().unwrap_or(0);
        WorkerMemory {
            own: most(ClassCost::most_own).max(LEAST_MEMORY),
            shared: most(ClassCost::most_shared),
        }
    }

    /// Roughly how long one thread takes to count every unit.
    pub fn estimated_seconds(&self) -> f64 {
        let samples =
            (0..self.units()).step_by(self.units().div_ceil(SAMPLED_UNITS).max(1) as usize);
        let each = samples.clone().map(|unit| self.unit_seconds(unit)).sum::<f64>();
        each * self.units() as f64 / samples.count().max(1) as f64
    }

    /// Roughly how long a unit takes after its neighbour.
    pub fn unit_seconds(&self, number: u64) -> f64 {
        let unit = self.units.get(number);
        self.costs()[unit.class].seconds(&self.units.classes[unit.class], unit)
    }

    /// A worker that stays within `memory`, if its own part is at least
    /// [`Halves::LEAST_MEMORY`](super::Halves::LEAST_MEMORY).
    pub fn worker(
        &self,
        kernel: Kernel,
        memory: WorkerMemory,
    ) -> Result<Box<dyn Worker + '_>, Error> {
        kernel.run(NewWorker { slides: self, memory })
    }

    fn common(&self) -> Common<'_> {
        let Self { geometry, units, shelf, .. } = self;
        Common { geometry, units, costs: self.costs(), shelf }
    }

    fn costs(&self) -> &[ClassCost] {
        let of = |class| ClassCost::new(&self.geometry, class);
        self.costs.get_or_init(|| self.units.classes.iter().map(of).collect())
    }
}

#[derive(Clone)]
struct NewWorker<'a> {
    slides: &'a Slides,
    memory: WorkerMemory,
}

impl<'a> KernelTask for NewWorker<'a> {
    type Output = Box<dyn Worker + 'a>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        Box::new(SlideWorker::new(simd, self.slides.common(), self.memory))
    }
}
