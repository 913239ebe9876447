//! Which units to time, and what their times say of the whole count. There is no clock here.
//!
//! Each *stratum* of the numbering is cut into *stretches* of neighbours. A sample is a stretch,
//! drawn in proportion to its cost by the model, and what it tells is the *ratio* of its time to
//! that cost. A stratum's time is its cost times the mean of its ratios. So a wrong model widens the
//! margin but does not shift the result, and a good one leaves few samples to take.

use std::ops::Range;

use super::approximate::{Approximate, student};
use crate::random::Random;

/// The most units of a stratum that are costed. That puts its cost within a hundredth or two.
const COSTED_UNITS: u64 = 1 << 15;
/// Longer stretches would leave too few to draw from, and even out no more than these.
const LONGEST_STRETCH: u64 = 64;
/// Steps of this part of 2^64, the golden ratio's, are evenly spread however many are taken.
const GOLDEN_STEP: u64 = 0x9e37_79b9_7f4a_7c15;
/// A stratum with no sample claims the next as if it had this part of one. So of a dozen samples,
/// one goes to each stratum that has a seventieth of the cost.
const FIRST_CLAIM: f64 = 0.15;
/// The scatter within all strata stands in for so many samples of each one's own.
const BORROWED_SAMPLES: f64 = 2.0;
/// With fewer samples beyond the first of each stratum, there is no telling how far they scatter.
const LEAST_FREEDOM: f64 = 2.0;

#[derive(Clone)]
pub(super) struct Stretch {
    pub units: Range<u64>,
    stratum: usize,
    cost: f64,
}

/// What a stretch took, and what it was worth.
pub(super) struct Sample {
    pub stretch: Stretch,
    pub seconds: f64,
    pub value: f64,
}

struct Stratum {
    /// Stretches from all over it, each with its cost and those before it together.
    stretches: Vec<(Stretch, f64)>,
    /// The cost of all its units.
    cost: f64,
    /// Where the next sample falls, in parts of 2^64, and how many have been drawn.
    place: u64,
    drawn: u32,
}

pub(super) struct Survey {
    strata: Vec<Stratum>,
    pub samples: Vec<Sample>,
}

impl Stratum {
    fn new(
        index: usize,
        units: &Range<u64>,
        length: u64,
        cost: &dyn Fn(u64) -> f64,
        random: &mut Random,
    ) -> Self {
        let all = (units.end - units.start).div_ceil(length);
        let (costed, mut sum) = (all.min(COSTED_UNITS / length), 0.0);
        // One from each of so many equal parts: a steady step could fall in with the numbering.
        let stretch = |part: u64| {
            let [first, end] = [part, part + 1].map(|part| part * all / costed);
            let start =
                units.start + length * (first + random.below((end - first) as usize) as u64);
            let units = start..units.end.min(start + length);
            let cost = units.clone().map(cost).sum();
            sum += cost * (end - first) as f64;
            (Stretch { units, stratum: index, cost }, sum)
        };
        let stretches = (0..costed).map(stretch).collect();
        Self { stretches, cost: sum, place: (random.below(1 << 30) as u64) << 34, drawn: 0 }
    }
}

impl Survey {
    /// A stretch has about `share` of the whole cost.
    pub fn new(
        strata: &[Range<u64>],
        cost: &dyn Fn(u64) -> f64,
        share: f64,
        random: &mut Random,
    ) -> Self {
        let strata: Vec<_> = strata.iter().filter(|units| !units.is_empty()).collect();
        let costs: Vec<f64> =
            strata.iter().map(|units| Stratum::new(0, units, 1, cost, random).cost).collect();
        let wanted = share * costs.iter().sum::<f64>();
        let stratum = |(index, units): (usize, &Range<u64>)| {
            let length = (wanted / costs[index] * (units.end - units.start) as f64) as u64;
            Stratum::new(index, units, length.clamp(1, LONGEST_STRETCH), cost, random)
        };
        Self { strata: strata.into_iter().enumerate().map(stratum).collect(), samples: Vec::new() }
    }

    /// The next stretch to time, from the stratum that has the fewest for its cost. To go by the
    /// times so far would starve a stratum whose first sample was quick, and so give too little.
    pub fn draw(&mut self) -> Stretch {
        let claim = |stratum: &Stratum| stratum.cost / (f64::from(stratum.drawn) + FIRST_CLAIM);
        let neediest = self.strata.iter_mut().max_by(|a, b| claim(a).total_cmp(&claim(b)));
        let stratum = neediest.expect("there are units");
        stratum.drawn += 1;
        stratum.place = stratum.place.wrapping_add(GOLDEN_STEP);
        let cost = stratum.place as f64 / u64::MAX as f64 * stratum.cost;
        let index = stratum.stretches.partition_point(|&(_, sum)| sum < cost);
        stratum.stretches[index].0.clone()
    }

    /// The sum of a figure over all units, or `None` if there are too few samples to tell.
    pub fn total(&self, figure: fn(&Sample) -> f64) -> Option<Approximate> {
        let ratios = self.ratios(figure);
        let usual = self.usual(&ratios)?;
        // Relative to each stratum's mean, so that strata can be pooled.
        let scatter = |ratios: &Vec<f64>| match mean(ratios) {
            Some(mean) if mean > 0.0 => {
                ratios.iter().map(|ratio| (ratio / mean - 1.0).powi(2)).sum()
            }
            _ => 0.0,
        };
        let freedom =
            ratios.iter().map(|ratios| ratios.len().saturating_sub(1)).sum::<usize>() as f64;
        if freedom < LEAST_FREEDOM {
            return None;
        }
        let pooled = ratios.iter().map(scatter).sum::<f64>() / freedom;
        let (mut value, mut variance, mut unseen) = (0.0, 0.0, 0.0);
        for (stratum, ratios) in self.strata.iter().zip(&ratios) {
            let Some(ratio) = mean(ratios) else {
                unseen += stratum.cost * usual;
                continue;
            };
            let (samples, total) = (ratios.len() as f64, stratum.cost * ratio);
            let each =
                (scatter(ratios) + BORROWED_SAMPLES * pooled) / (samples - 1.0 + BORROWED_SAMPLES);
            value += total;
            variance += total.powi(2) * each / samples;
        }
        // A stratum without a sample may be anything up to twice what the others suggest.
        let margin = (student(freedom) * variance.sqrt()).hypot(unseen);
        Some(Approximate { value: value + unseen, margin })
    }

    /// For each stratum, the figures of its samples for their costs.
    fn ratios(&self, figure: fn(&Sample) -> f64) -> Vec<Vec<f64>> {
        let mut ratios = vec![Vec::new(); self.strata.len()];
        for sample in &self.samples {
            ratios[sample.stretch.stratum].push(figure(sample) / sample.stretch.cost);
        }
        ratios
    }

    /// The ratio of all the strata that have samples.
    fn usual(&self, ratios: &[Vec<f64>]) -> Option<f64> {
        let seen =
            self.strata.iter().zip(ratios).filter_map(|(s, ratios)| Some((s.cost, mean(ratios)?)));
        let (cost, total) =
            seen.fold((0.0, 0.0), |sum, (cost, ratio)| (sum.0 + cost, sum.1 + cost * ratio));
        (cost > 0.0).then(|| total / cost)
    }
}

pub(super) fn mean(numbers: &[f64]) -> Option<f64> {
    (!numbers.is_empty()).then(|| numbers.iter().sum::<f64>() / numbers.len() as f64)
}
