//! The progress of a count. Its units differ widely in cost, and dear ones lie together, so the
//! share of the time that is gone comes from a model of their costs.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::queue::units_in;
use super::work::Work;
use crate::{Control, Progress};

/// The numbering is cut into at most so many stretches, each costed by so many of its units. That
/// takes a few milliseconds.
const STRETCHES: u64 = 1024;
const SAMPLES: u64 = 4;

/// What any range of units costs, in no particular unit.
pub(crate) struct CostCurve {
    /// The units in a stretch.
    length: u64,
    /// For each stretch, what those before it cost together and what each of its own units does.
    stretches: Vec<(f64, f64)>,
}

impl CostCurve {
    pub fn new(work: &Work) -> Self {
        let (units, cost) = (work.units(), work.unit_costs());
        let (length, mut before) = (units.div_ceil(STRETCHES).max(1), 0.0);
        let stretch = |start: u64| {
            let held = length.min(units - start);
            let samples = (start..start + held).step_by(held.div_ceil(SAMPLES) as usize);
            let each = samples.clone().map(&cost).sum::<f64>() / samples.count() as f64;
            let after = before + each * held as f64;
            (std::mem::replace(&mut before, after), each)
        };
        Self { length, stretches: (0..units).step_by(length as usize).map(stretch).collect() }
    }

    pub fn of(&self, units: &Range<u64>) -> f64 {
        let up_to = |unit: u64| {
            let Some(last) = unit.checked_sub(1) else { return 0.0 };
            let (before, each) = self.stretches[(last / self.length) as usize];
            before + each * (last % self.length + 1) as f64
        };
        up_to(units.end) - up_to(units.start)
    }
}

/// Reports progress under a lock, so that it never runs backwards.
pub(super) struct ProgressMeter<'a> {
    control: &'a Control,
    /// `None` if nobody is listening.
    curve: Option<CostCurve>,
    /// The units that earlier runs did, and those of this run with their cost.
    earlier: u64,
    whole: (u64, f64),
    done: Mutex<(u64, f64)>,
}

impl<'a> ProgressMeter<'a> {
    pub fn new(work: &Work, ranges: &[Range<u64>], earlier: u64, control: &'a Control) -> Self {
        let curve = (control.is_observed() && !ranges.is_empty()).then(|| CostCurve::new(work));
        let cost = curve.iter().flat_map(|curve| ranges.iter().map(|units| curve.of(units))).sum();
        Self { control, curve, earlier, whole: (units_in(ranges), cost), done: Mutex::default() }
    }

    pub fn advance(&self, units: &Range<u64>) {
        let Some(curve) = &self.curve else { return };
        // Only the observer can panic here, and that is the panic to pass on.
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done = (done.0 + (units.end - units.start), done.1 + curve.of(units));
        let (earlier, total) = (self.earlier, self.earlier + self.whole.0);
        let weighted = earlier as f64 + self.whole.0 as f64 * done.1 / self.whole.1;
        self.control.tell(Progress::weighted(earlier + done.0, total, weighted / total as f64));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Method};

    /// The units that one thread had done after each tenth of its time, measured with AVX-512.
    const TENTHS: [(usize, [u64; 9]); 3] = [
        (19, [65, 152, 238, 319, 392, 465, 543, 610, 674]),
        (20, [233, 466, 674, 908, 1171, 1363, 1528, 1655, 1926]),
        (21, [353, 762, 1550, 2262, 3117, 3910, 4698, 5529, 6267]),
    ];

    #[test]
    fn the_time_left_is_within_a_factor_of_two_of_recorded_counts() {
        for (size, tenths) in TENTHS {
            let work = Work::new(&Board::new(size).unwrap(), Method::Halves).unwrap();
            let curve = CostCurve::new(&work);
            for (gone, done) in (1..).map(f64::from).zip(tenths) {
                let left = gone * curve.of(&(done..work.units())) / curve.of(&(0..done));
                let error = left / (10.0 - gone);
                assert!((0.5..2.0).contains(&error), "size {size}, tenth {gone}: {error}");
            }
        }
    }
}
