//! Adds up records so that each unit counts once, however they overlap.
//!
//! Think of a running total at each boundary between units. A record fixes the difference between
//! the running totals at its two ends. Records that overlap form a *knot*, whose value is known when
//! they link its first boundary to its last, and they disagree when two chains of them give
//! different differences.

use std::ops::Range;

use super::format::{CountedBy, Record};
use super::links::Links;
use crate::count::{Pool, Work};
use crate::error::Fault;
use crate::{Control, Error};

/// Far above any count, and low enough that no difference within a knot overflows.
const MOST_IN_A_KNOT: u128 = 1 << 125;
const OVERFLOW: Fault = Fault::Impossible("the records add up to more than any board has");

pub(super) struct RecordSet {
    /// In order of their first units, and without copies.
    pub records: Vec<Record>,
    /// The journals, as the records' sources number them.
    pub names: Vec<String>,
}

/// What the records add up to, if `unsettled` is empty.
pub(super) struct Sum {
    pub value: u128,
    /// Parts of records whose own values are needed, because other records overlap them in part.
    pub unsettled: Vec<Range<u64>>,
}

impl RecordSet {
    pub fn new(mut records: Vec<Record>, names: Vec<String>) -> Self {
        records.sort_unstable_by_key(|it| (it.units.start, it.units.end, it.run, it.source));
        records.dedup_by(|copy, first| *first == Record { source: first.source, ..copy.clone() });
        Self { records, names }
    }

    /// The parts of these ranges, which are in order, that no record covers.
    pub fn gaps(&self, wanted: &[Range<u64>]) -> Vec<Range<u64>> {
        let (mut records, mut reach, mut gaps) = (self.records.iter().peekable(), 0, Vec::new());
        for range in wanted {
            while let Some(record) = records.next_if(|record| record.units.start < range.end) {
                gaps.extend(Some(reach.max(range.start)..record.units.start).filter(is_some));
                reach = reach.max(record.units.end);
            }
            gaps.extend(Some(reach.max(range.start)..range.end).filter(is_some));
        }
        gaps
    }

    /// The records in groups that overlap. Most are alone.
    pub fn knots(&self) -> impl Iterator<Item = &[Record]> {
        let mut reach = 0;
        self.records.chunk_by(move |record, next| {
            reach = reach.max(record.units.end);
            next.units.start < reach
        })
    }

    /// The value of all the units covered. Fails if records disagree.
    pub fn sum(&self) -> Result<Sum, Fault> {
        let mut sum = Sum { value: 0, unsettled: Vec::new() };
        for knot in self.knots() {
            let value = match knot {
                [alone] => alone.value,
                // However they overlap, no part of them is worth more.
                _ if knot.iter().all(|record| record.value == 0) => 0,
                _ => self.untie(knot, &mut sum.unsettled)?,
            };
            sum.value = sum.value.checked_add(value).ok_or(OVERFLOW)?;
        }
        Ok(sum)
    }

    /// The same, after counting whatever is unsettled. That is never more than parts of records.
    pub fn total(mut self, work: &Work, pool: Pool, control: &Control) -> Result<u128, Error> {
        let Sum { value, unsettled } = self.sum()?;
        if unsettled.is_empty() {
            return Ok(value);
        }
        let values = pool.count_each(work, &unsettled, None, control)?;
        let (engine, source) = (CountedBy::of(work.method, pool.kernel), self.names.len() as u32);
        self.names.push("a recount".into());
        let record = |(units, (value, _))| Record { units, value, engine, run: 0, source };
        self.records.extend(unsettled.into_iter().zip(values).map(record));
        Self::new(self.records, self.names).total(work, pool, control)
    }

    /// The value of a knot, or 0 with more that is unsettled.
    fn untie(&self, knot: &[Record], unsettled: &mut Vec<Range<u64>>) -> Result<u128, Fault> {
        let all = knot.iter().try_fold(0u128, |all, record| all.checked_add(record.value));
        all.filter(|&all| all <= MOST_IN_A_KNOT).ok_or(OVERFLOW)?;
        let (bounds, spans) = boundaries(knot);
        let mut links = Links::new(bounds.len());
        for (Record { units, value, .. }, [start, end]) in knot.iter().zip(spans) {
            if !links.join(start, end, *value as i128) {
                return Err(self.disagreement(knot, units.clone()));
            }
        }
        // Nor may a part be worth more than the whole: no running total falls.
        let mut latest = vec![(0, i128::MIN); bounds.len()];
        for (index, &bound) in bounds.iter().enumerate() {
            let (root, height) = links.find(index);
            let (earlier, lower) = std::mem::replace(&mut latest[root], (bound, height));
            if height < lower {
                return Err(self.disagreement(knot, earlier..bound));
            }
        }

        let last = bounds.len() - 1;
        if let Some(value) = links.difference(0, last) {
            return Ok(value as u128);
        }
        let mut steps: Vec<usize> = (0..last).collect();
        steps.sort_by_key(|&step| bounds[step + 1] - bounds[step]);
        for step in steps {
            if links.difference(0, last).is_none() && links.difference(step, step + 1).is_none() {
                links.join(step, step + 1, 0);
                unsettled.push(bounds[step]..bounds[step + 1]);
            }
        }
        Ok(0)
    }

    /// Any record of the knot may be the wrong one, so all their journals are named.
    fn disagreement(&self, knot: &[Record], units: Range<u64>) -> Fault {
        let mut sources: Vec<u32> = knot.iter().map(|record| record.source).collect();
        sources.sort_unstable();
        sources.dedup();
        let names = sources.iter().map(|&source| self.names[source as usize].clone()).collect();
        Fault::Disagreement { units, names }
    }
}

/// The boundaries of a knot in order, and for each record the places of its two among them.
pub(super) fn boundaries(knot: &[Record]) -> (Vec<u64>, Vec<[usize; 2]>) {
    let ends = knot.iter().map(|record| [record.units.start, record.units.end]);
    let mut bounds = Vec::from_iter(ends.clone().flatten());
    bounds.sort_unstable();
    bounds.dedup();
    let spans = ends.map(|ends| ends.map(|end| bounds.partition_point(|&it| it < end))).collect();
    (bounds, spans)
}

fn is_some(units: &Range<u64>) -> bool {
    !units.is_empty()
}
