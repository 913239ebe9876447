//! A second opinion: records chosen at random are counted again by other code, and some cells of
//! each of their units by plain backtracking.

use std::collections::BTreeSet;

use super::record_set::RecordSet;
use crate::count::{Numbering, Work};
use crate::error::Fault;
use crate::random::Random;
use crate::shard::{CountedBy, Header, Record};
use crate::{Counter, Error, Kernel, Method, Textbook};

/// What an audit recounted. Every one of these records was found right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// The records recounted: as many as were asked for, or all that there are.
    pub records: usize,
    /// How many of them had to be recounted by the very code that counted them, because this CPU
    /// has no other kernel or the method has only one. That still catches a faulty machine.
    pub on_same_kernel: usize,
    /// The cells of those records' units that were checked against plain backtracking as well.
    /// Only counting by halves has cells.
    pub cells: u64,
}

pub(super) fn run(
    record_set: &RecordSet,
    header: &Header,
    counter: &Counter,
    records: usize,
    seed: Option<u64>,
) -> Result<Audit, Error> {
    let seed = seed.unwrap_or_else(Random::fresh_seed);
    let chosen = choose(record_set.records.len(), records, Random::new(seed));
    let mut waiting: Vec<&Record> =
        chosen.iter().map(|&index| &record_set.records[index]).collect();
    let mut audit = Audit { records: waiting.len(), ..Audit::default() };
    let (board, kernels) = (header.shard.board(), Kernel::available());
    let auditor = |record: &Record| auditor(header.numbering, record.engine, &kernels);
    while let Some(engine) = waiting.first().map(|record| auditor(record)) {
        let batch: Vec<&Record> =
            waiting.extract_if(.., |record| auditor(record) == engine).collect();
        let (method, kernel) = match engine {
            CountedBy::Halves(kernel) => (Method::Halves, kernel),
            CountedBy::Textbook(method) => (method.into(), Kernel::Portable),
            _ => (Method::Cover, Kernel::Portable),
        };
        let work = Work::chosen(board, method, Some(header.numbering))?;
        let pool = counter.clone().kernel(kernel).pool(board, &work)?;
        let ranges: Vec<_> = batch.iter().map(|record| record.units.clone()).collect();
        let (values, engine) = match counter.is_hopeless(board, &work)? {
            true => (vec![Default::default(); ranges.len()], CountedBy::Solver),
            false => (
                pool.count_each_before_witness((board, &work), &ranges, seed, &counter.control)?,
                engine,
            ),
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
            audit.on_same_kernel += usize::from(record.engine == engine);
        }
    }
    Ok(audit)
}

/// The fastest code for these units that is not the code `used`, if there is any.
fn auditor(numbering: Numbering, used: CountedBy, kernels: &[Kernel]) -> CountedBy {
    let choices: Vec<CountedBy> = match numbering {
        Numbering::Halves1 | Numbering::Halves2 => {
            // The two kernels for x86-64 share most of what counting uses.
            let is_x86 = |kernel| matches!(kernel, Kernel::Avx512 | Kernel::Avx2);
            let was_x86 = matches!(used, CountedBy::Halves(kernel) if is_x86(kernel));
            let apart = kernels.iter().copied().filter(|&kernel| !(was_x86 && is_x86(kernel)));
            apart.map(CountedBy::Halves).collect()
        }
        Numbering::Openings1 => {
            [Textbook::Bitmask, Textbook::Flags].map(CountedBy::Textbook).into()
        }
        Numbering::Cover1 => vec![CountedBy::Cover],
    };
    choices.iter().copied().find(|&engine| engine != used).unwrap_or(choices[0])
}

/// So many different numbers below `end`, or all of them, by Floyd's method.
fn choose(end: usize, wanted: usize, mut random: Random) -> BTreeSet<usize> {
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
            assert_eq!(
                auditor(Numbering::Halves1, CountedBy::Halves(used), here),
                CountedBy::Halves(expected)
            );
        }
    }
}
