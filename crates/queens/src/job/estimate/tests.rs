//! The statistics on made-up counts, whose true times are known.

use std::ops::Range;

use super::approximate::Approximate;
use super::survey::{Sample, Survey};
use crate::random::Random;

/// Four classes, each with a scale that the model does not know.
const STRATA: [Range<u64>; 4] = [0..400, 400..1300, 1300..1900, 1900..2000];
const SCALES: [f64; 4] = [1.0, 1.6, 0.7, 0.5];

/// It drifts within a class, and every third unit is barren.
fn cost(unit: u64) -> f64 {
    if unit.is_multiple_of(3) { 1e-4 } else { 1.0 + (unit % 500) as f64 / 100.0 }
}

/// Within `noise` of the model, by a share that neighbours have in common.
fn seconds(unit: u64, noise: f64) -> f64 {
    let class = STRATA.iter().position(|units| units.contains(&unit)).unwrap();
    let luck = Random::new(unit / 10).below(2001) as f64 / 1000.0 - 1.0;
    cost(unit) * SCALES[class] * (1.0 + noise * luck)
}

fn estimate(
    model: fn(u64) -> f64,
    times: &[f64],
    share: f64,
    samples: usize,
    seed: u64,
) -> Option<Approximate> {
    let mut survey = Survey::new(&STRATA, &model, share, &mut Random::new(seed));
    for _ in 0..samples {
        let stretch = survey.draw();
        let seconds = stretch.units.clone().map(|unit| times[unit as usize]).sum();
        survey.samples.push(Sample { stretch, seconds, value: 0.0 });
    }
    survey.total(|sample| sample.seconds)
}

/// The share of the estimates that hold the truth, their mean error, and their mean margin.
fn trial(model: fn(u64) -> f64, noise: f64, share: f64, samples: usize) -> [f64; 3] {
    const RUNS: u64 = 200;
    let times: Vec<f64> = (0..STRATA[3].end).map(|unit| seconds(unit, noise)).collect();
    let (truth, mut sums) = (times.iter().sum::<f64>(), [0.0; 3]);
    for seed in 0..RUNS {
        let Approximate { value, margin } = estimate(model, &times, share, samples, seed).unwrap();
        let figures =
            [f64::from((value - truth).abs() <= margin), value / truth - 1.0, margin / truth];
        sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure / RUNS as f64);
    }
    sums
}

#[test]
fn a_dozen_single_units_suffice_where_the_model_is_within_a_fifth() {
    let [held, error, margin] = trial(cost, 0.2, 0.0, 12);
    assert!(held > 0.9 && error.abs() < 0.01 && margin < 0.1, "{held} {error} {margin}");
}

#[test]
fn a_model_that_knows_nothing_widens_the_margin_and_shifts_nothing() {
    for share in [0.0, 0.004] {
        let [held, error, margin] = trial(|_| 1.0, 0.2, share, 40);
        assert!(held > 0.9 && error.abs() < 0.02 && margin > 0.1, "{held} {error} {margin}");
    }
}

#[test]
fn an_exact_model_gives_the_exact_time_but_not_from_too_few_samples() {
    let [_, error, margin] = trial(cost, 0.0, 0.01, 20);
    assert!(error.abs() < 1e-9 && margin < 1e-9, "{error} {margin}");
    assert_eq!(estimate(cost, &[1.0; 2000], 0.0, 2, 0), None);
}
