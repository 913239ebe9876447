//! A second opinion: records chosen at random are counted again by other code, and some cells of
//! each of their units by plain backtracking.

use std::collections::BTreeSet;

use super::format::{CountedBy, Record};
use super::record_set::RecordSet;
use crate::count::Work;
use crate::error::Fault;
use crate::random::Random;
use crate::{Counter, Error, Kernel, Method};

/// What an audit recounted. Every one of these records was found right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// The records of the sample: as many as were asked for, or all that there are. Those with the
    /// value 0 are taken only when no other is left, since their units may hold no work.
    pub records: usize,
    /// Further records with the value 0 that were recounted, in case that value is the fault.
    pub zeros: usize,
    /// How many of the sample had to be recounted by the very code that counted them, because the
    /// units have no other method, and this CPU no other kernel. That still catches a faulty machine.
    pub on_same_kernel: usize,
    /// The cells of those records' units that were checked against plain backtracking as well.
    /// Only counting by halves has cells.
    pub cells: u64,
}

pub(super) fn run(
    record_set: &RecordSet,
    work: &Work,
    counter: &Counter,
    records: usize,
    seed: Option<u64>,
) -> Result<Audit, Error> {
    let seed = seed.unwrap_or_else(Random::fresh_seed);
    let mut random = Random::new(seed);
    let mut waiting = Vec::new();
    for is_zero in [false, true].into_iter().filter(|_| records > 0) {
        let kind =
            Vec::from_iter(record_set.records.iter().filter(|it| (it.value == 0) == is_zero));
        waiting.extend(choose(kind.len(), records, &mut random).iter().map(|&index| kind[index]));
    }
    let mut audit = Audit { records: waiting.len().min(records), ..Audit::default() };
    audit.zeros = waiting.len() - audit.records;
    let can_count = |&method: &Method| {
        method != Method::Lanes || matches!(work.puzzle.lanes(method, Kernel::Auto), Ok(Some(_)))
    };
    let methods = Vec::from_iter(work.numbering.methods().iter().copied().filter(can_count));
    let kernels = Kernel::available();
    let auditor = |record: &Record| auditor(record.engine, &methods, &kernels);
    let is_hopeless = records > 0 && counter.is_hopeless(work)?;
    let engine = |(method, kernel)| match is_hopeless {
        true => CountedBy::Solver,
        false => CountedBy::of(method, kernel),
    };
    let is_same = |record: &&&Record| record.engine == engine(auditor(record));
    audit.on_same_kernel = waiting[..audit.records].iter().filter(is_same).count();
    while let Some((method, kernel)) = waiting.first().map(|record| auditor(record)) {
        let batch: Vec<&Record> =
            waiting.extract_if(.., |record| auditor(record) == (method, kernel)).collect();
        let counter = counter.clone().method(method).kernel(kernel).numbering(work.numbering);
        let (work, control) = (counter.work(&work.puzzle)?, &counter.settings.control);
        let ranges: Vec<_> = batch.iter().map(|record| record.units.clone()).collect();
        let engine = engine((method, kernel));
        let values = match is_hopeless {
            true => vec![Default::default(); ranges.len()],
            false => counter.pool(&work)?.count_each(&work, &ranges, Some(seed), control)?,
        };
        for (record, (recounted, testimony)) in batch.into_iter().zip(values) {
            if let Some(dispute) = testimony.dispute {
                let (units, cell) = (record.units.clone(), dispute.to_string());
                return Err(Fault::CellDisputed { units, engine: engine.to_string(), cell }.into());
            }
            audit.cells += testimony.cells;
            if recounted != record.value {
                let name = record_set.names[record.source as usize].clone();
                let (units, recorded, engine) =
                    (record.units.clone(), record.value, engine.to_string());
                return Err(Fault::AuditFailed { name, units, recorded, recounted, engine }.into());
            }
        }
    }
    Ok(audit)
}

/// The fastest code that shares least with the code `used`: another method, or else another kernel.
/// The methods and the kernels are given from the fastest on.
fn auditor(used: CountedBy, methods: &[Method], kernels: &[Kernel]) -> (Method, Kernel) {
    // The two kernels for x86-64 share most of what counting uses.
    let is_x86 = |kernel| matches!(kernel, Kernel::Avx512 | Kernel::Avx2);
    let is_alike = |&(method, kernel): &(Method, Kernel)| match used {
        CountedBy::Kernel(its) if method.has_kernels() => {
            [true, its == kernel || is_x86(its) && is_x86(kernel)]
        }
        _ => [used == CountedBy::Method(method), false],
    };
    let choices = methods.iter().flat_map(|&method| kernels.iter().map(move |&it| (method, it)));
    choices.min_by_key(is_alike).expect("there is a method and a kernel")
}

/// So many different numbers below `end`, or all of them, by Floyd's method.
fn choose(end: usize, wanted: usize, random: &mut Random) -> BTreeSet<usize> {
    let mut chosen = BTreeSet::new();
    for last in end.saturating_sub(wanted)..end {
        if !chosen.insert(random.below(last + 1)) {
            chosen.insert(last);
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use Kernel::{Avx2, Avx512, Portable};

    #[test]
    fn the_same_kernel_is_used_only_where_there_is_no_other() {
        let cases: [(Kernel, &[Kernel], Kernel); 5] = [
            (Avx512, &[Avx512, Avx2, Portable], Portable),
            (Avx2, &[Avx512, Avx2, Portable], Portable),
            (Portable, &[Avx2, Portable], Avx2),
            (Avx2, &[Portable], Portable),
            (Portable, &[Portable], Portable),
        ];
        for (used, here, expected) in cases {
            let chosen = auditor(CountedBy::Kernel(used), &[Method::Halves], here);
            assert_eq!(chosen, (Method::Halves, expected));
        }
    }

    #[test]
    fn another_method_comes_before_another_kernel() {
        let (methods, kernels) = ([Method::Lanes, Method::Cover], [Avx2, Portable]);
        assert_eq!(auditor(CountedBy::Kernel(Avx2), &methods, &kernels).0, Method::Cover);
        let by_cover = CountedBy::Method(Method::Cover);
        assert_eq!(auditor(by_cover, &methods, &kernels), (Method::Lanes, Avx2));
    }
}
