//! The work that separate runs have counted twice.
//!
//! A run counts no unit twice, and a [`RecordSet`] holds no copies. So wherever two of its records
//! overlap, they are from separate runs.

use std::ops::Range;

use super::format::Record;
use super::links::Links;
use super::record_set::{RecordSet, boundaries};
use crate::Progress;
use crate::count::{CostCurve, Work};
use crate::parallel::units_in;

/// The share of the work that was counted twice, and the share on which the runs can be compared.
pub(super) fn shares(record_set: &RecordSet, work: &Work) -> [Progress; 2] {
    let (mut twice, mut compared) = (Vec::new(), Vec::new());
    for knot in record_set.knots().filter(|knot| knot.len() > 1) {
        twice.extend(covered_twice(knot));
        compared.extend(within_cycles(knot));
    }
    if twice.is_empty() {
        return [Progress::new(0, work.units().max(1)); 2];
    }
    let (curve, units) = (CostCurve::new(work), work.units());
    [twice, compared].map(|ranges| {
        let cost = ranges.iter().map(|range| curve.of(range)).sum::<f64>();
        Progress::weighted(units_in(&ranges), units, cost / curve.of(&(0..units)))
    })
}

fn covered_twice(knot: &[Record]) -> impl Iterator<Item = Range<u64>> {
    // How far one of the records so far reaches, and how far two do.
    let (mut once, mut twice) = (0, 0);
    let new = move |Record { units, .. }: &Record| {
        let new = units.start.max(twice)..units.end.min(once);
        (once, twice) = (once.max(units.end), twice.max(new.end));
        new
    };
    knot.iter().map(new).filter(|units| !units.is_empty())
}

/// A record is checked only if other records form a second chain between its ends, and so close a
/// cycle. A cycle passes over the step between two boundaries if the knot has more cycles than its
/// records before the step and those after it have together.
fn within_cycles(knot: &[Record]) -> Vec<Range<u64>> {
    let (bounds, mut spans) = boundaries(knot);
    // For each boundary, how many of the spans that have this side there close a cycle.
    let cycles = |spans: &mut dyn Iterator<Item = &[usize; 2]>, side: usize| {
        let (mut links, mut closed) = (Links::new(bounds.len()), vec![0; bounds.len()]);
        for span @ &[start, end] in spans {
            closed[span[side]] += usize::from(links.difference(start, end).is_some());
            links.join(start, end, 0);
        }
        closed
    };
    let by_start = cycles(&mut spans.iter().rev(), 0);
    spans.sort_unstable_by_key(|span| span[1]);
    let by_end = cycles(&mut spans.iter(), 1);
    let mut across = 0;
    let is_passed = |&step: &usize| {
        across = across + by_start[step] - by_end[step];
        across > 0
    };
    (0..bounds.len() - 1).filter(is_passed).map(|step| bounds[step]..bounds[step + 1]).collect()
}
