//! Counting an open board by halves, with each shape of a colour counted once wherever it slides to.
//!
//! Queens that move together stay apart. So the count of a colour depends only on the shape of its
//! rows and columns, and many cells share that shape. Turn the lines of the board round like a belt:
//! at each step one colour loses its first line to the far end, and the other merely slides. So the
//! cells of a few *necklaces* need each other's shapes and no more, on both colours at once. The
//! shapes are counted by the same join as ever. `docs/algorithms.md` tells the whole story.

mod class;
mod cost;
mod necklace;
mod piece;
mod product;
mod shape_join;
mod shapes;
mod shared_plans;
#[cfg(test)]
mod tests;
mod units;
mod worker;

use std::ops::Range;
use std::sync::OnceLock;

use cost::ClassCost;
use shared_plans::SharedPlans;
use units::Units;
use worker::{Common, SlideWorker};

use super::LEAST_SIZE_FOR_THREADS;
use super::cost::LEAST_MEMORY;
use super::geometry::{Geometry, LineSet};
use crate::bits::low;
use crate::kernel::{KernelTask, Simd};
use crate::rough;
use crate::worker::{Preparation, WorkUnits, Worker, WorkerMemory};
use crate::{Error, Kernel};

/// Enough to cost a whole count within a tenth, in a few milliseconds.
const SAMPLED_UNITS: u64 = 499;

/// An open board of at most [`Halves::MAX_SIZE`](super::Halves::MAX_SIZE) rows, cut into units.
pub struct Slides {
    geometry: Geometry,
    units: Units,
    /// For each class. Finding them takes a moment on the largest boards, and merging needs none.
    costs: OnceLock<Vec<ClassCost>>,
    shared_plans: SharedPlans,
}

impl Slides {
    pub fn new(size: usize) -> Self {
        let geometry = Geometry { size, allowed: vec![low(size) as LineSet; size] };
        let units = Units::new(&geometry);
        Self { geometry, units, costs: OnceLock::new(), shared_plans: SharedPlans::default() }
    }

    /// Roughly how long a unit takes after its neighbour.
    fn unit_seconds(&self, number: u64) -> f64 {
        let unit = self.units.get(number);
        self.costs()[unit.class].seconds(&self.units.classes[unit.class], unit)
    }

    fn common(&self) -> Common<'_> {
        let Self { geometry, units, shared_plans, .. } = self;
        Common { geometry, units, costs: self.costs(), shared_plans }
    }

    fn costs(&self) -> &[ClassCost] {
        let of = |class| ClassCost::new(&self.geometry, class);
        self.costs.get_or_init(|| self.units.classes.iter().map(of).collect())
    }
}

impl WorkUnits for Slides {
    fn units(&self) -> u64 {
        self.units.segments.units()
    }

    fn worker(&self, kernel: Kernel, memory: WorkerMemory) -> Result<Box<dyn Worker + '_>, Error> {
        kernel.run(NewWorker { slides: self, memory })
    }

    fn seconds(&self, kernel: Kernel) -> f64 {
        let samples =
            (0..self.units()).step_by(self.units().div_ceil(SAMPLED_UNITS).max(1) as usize);
        let each = samples.clone().map(|unit| self.unit_seconds(unit)).sum::<f64>();
        each * self.units() as f64 / samples.count().max(1) as f64 * rough::slowdown(kernel)
    }

    fn unit_costs(&self) -> Box<dyn Fn(u64) -> f64 + '_> {
        Box::new(|unit| self.unit_seconds(unit))
    }

    fn strata(&self) -> Vec<Range<u64>> {
        self.units.segments.by_class()
    }

    fn preparation(&self) -> Preparation {
        Preparation::Shared
    }

    fn is_brief(&self, size: usize) -> bool {
        size < LEAST_SIZE_FOR_THREADS
    }

    /// What is shared is the plans of one unit.
    fn worker_memory(&self) -> (usize, WorkerMemory) {
        let most =
            |bytes: fn(&ClassCost) -> usize| self.costs().iter().map(bytes).max().unwrap_or(0);
        let own = most(ClassCost::most_own).max(LEAST_MEMORY);
        (LEAST_MEMORY, WorkerMemory { own, shared: most(ClassCost::most_shared) })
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
