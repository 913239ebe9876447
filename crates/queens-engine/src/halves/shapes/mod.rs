//! Counting an open board by halves, with each shape of the crowded colour counted once.
//!
//! Queens that move together stay apart. So the count of a colour depends only on the *shape* of its
//! rows and columns, and not on where that shape lies. The colour with more queens takes most of the
//! time. So its count is made once for each shape, and multiplied by the other colour's count at each
//! position of that shape. `docs/algorithms.md` tells the whole story.

mod class;
mod columns;
mod cost;
mod spread;
#[cfg(test)]
mod tests;
mod units;
mod worker;

use std::ops::Range;

use cost::Budget;
use units::Units;
use worker::ShapesWorker;

use super::LEAST_SIZE_FOR_THREADS;
use super::cost::LEAST_MEMORY;
use super::geometry::Geometry;
use crate::kernel::{KernelTask, Simd};
use crate::worker::{Preparation, WorkUnits, Worker, WorkerMemory};
use crate::{Error, Kernel, rough};

/// Enough to cost a whole count within a tenth.
const SAMPLED_UNITS: u64 = 499;

/// An open board of at most [`Halves::MAX_SIZE`](super::Halves::MAX_SIZE) rows, cut into units.
pub struct Shapes {
    geometry: Geometry,
    units: Units,
}

impl Shapes {
    pub fn new(size: usize) -> Self {
        let geometry = Geometry::open(size);
        Self { units: Units::new(&geometry), geometry }
    }
}

impl WorkUnits for Shapes {
    fn units(&self) -> u64 {
        self.units.segments.units()
    }

    fn worker(&self, kernel: Kernel, memory: WorkerMemory) -> Result<Box<dyn Worker + '_>, Error> {
        kernel.run(NewWorker { shapes: self, budget: Budget::new(memory.own) })
    }

    fn seconds(&self, kernel: Kernel) -> f64 {
        let step = self.units().div_ceil(SAMPLED_UNITS);
        let samples = (step / 2..self.units()).step_by(step as usize);
        let all = samples.clone().map(self.unit_costs()).sum::<f64>();
        all * self.units() as f64 / samples.count() as f64 * rough::slowdown(kernel)
    }

    fn unit_costs(&self) -> Box<dyn Fn(u64) -> f64 + '_> {
        Box::new(cost::unit_seconds(&self.geometry, &self.units))
    }

    fn strata(&self) -> Vec<Range<u64>> {
        self.units.segments.by_class()
    }

    fn preparation(&self) -> Preparation {
        Preparation::None
    }

    fn is_brief(&self, size: usize) -> bool {
        size < LEAST_SIZE_FOR_THREADS
    }

    fn worker_memory(&self) -> (usize, WorkerMemory) {
        (LEAST_MEMORY, WorkerMemory { own: cost::MOST_MEMORY, shared: 0 })
    }
}

#[derive(Clone)]
struct NewWorker<'a> {
    shapes: &'a Shapes,
    budget: Budget,
}

impl<'a> KernelTask for NewWorker<'a> {
    type Output = Box<dyn Worker + 'a>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Shapes { geometry, units } = self.shapes;
        Box::new(ShapesWorker::new(simd, geometry, units, self.budget))
    }
}
