//! The lines of a journal: their checksums, and the records among them.

use std::fmt;
use std::ops::Range;

use super::run::{Run, Runs};
use crate::{Kernel, Method};

/// The value of a range of units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub units: Range<u64>,
    pub value: u128,
    pub engine: CountedBy,
    /// The number of the run that counted it, or 0 if it names none.
    pub run: u64,
    /// Which journal of a merge holds it.
    pub source: u32,
}

/// The code that counted a record, so that an audit can use other code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountedBy {
    /// The one method of the numbering that has kernels, on this one.
    Kernel(Kernel),
    Method(Method),
    /// Not counted: the solver proved that the board has no solution.
    Solver,
    /// A kernel or method of a later release.
    Unknown,
}

/// The name of [`CountedBy::Solver`].
const SOLVER: &str = "solve";

impl Record {
    /// Their lines in a journal whose header has this seed. A run's facts go on its first record.
    pub fn lines(records: &[Self], mut runs: Runs, seed: u32) -> String {
        let line = |Self { units, value, engine, run, .. }: &Self| {
            let number = if *run == 0 { String::new() } else { format!(",run={run:x}") };
            let facts = runs.remove(run).map(|facts| facts.to_string()).unwrap_or_default();
            seal(&format!("{} {} {value} {engine}{number}{facts}", units.start, units.end), seed)
        };
        records.iter().map(line).collect()
    }

    /// Reads a line of a journal with so many units, unless it is damaged. What it says of its run
    /// is added to `runs`.
    pub fn parse(line: &[u8], seed: u32, units: u64, runs: &mut Runs) -> Option<Self> {
        let mut words = unseal(line, seed)?.split(' ');
        let (start, end) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let (value, mut facts) = (words.next()?.parse().ok()?, words.next()?.split(','));
        let engine = CountedBy::named(facts.next()?);
        (start < end && end <= units && words.next().is_none()).then_some(())?;
        let fact = |key: &str| facts.clone().find_map(|fact| fact.strip_prefix(key));
        let run = fact("run=").and_then(|run| u64::from_str_radix(run, 16).ok()).unwrap_or(0);
        if let Some(facts) = Run::parse(fact).filter(|_| run != 0) {
            facts.add_to(runs, run);
        }
        Some(Self { units: start..end, value, engine, run, source: 0 })
    }
}

impl CountedBy {
    pub fn of(method: Method, kernel: Kernel) -> Self {
        if method.has_kernels() { Self::Kernel(kernel) } else { Self::Method(method) }
    }

    fn named(name: &str) -> Self {
        let other = if name == SOLVER { Self::Solver } else { Self::Unknown };
        name.parse().map(Self::Kernel).or_else(|_| name.parse().map(Self::Method)).unwrap_or(other)
    }
}

impl fmt::Display for CountedBy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kernel(kernel) => kernel.fmt(f),
            Self::Method(method) => method.fmt(f),
            Self::Solver => f.pad(SOLVER),
            Self::Unknown => f.pad("unknown"),
        }
    }
}

/// The CRC-32 of the text, carried on from that of some text before it.
pub(super) fn checksum(text: &str, seed: u32) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(seed);
    hasher.update(text.as_bytes());
    hasher.finalize()
}

/// Makes a whole line of the text, with its checksum.
pub(super) fn seal(text: &str, seed: u32) -> String {
    format!("{text} {:08x}\n", checksum(text, seed))
}

/// The text of a line whose checksum is right. A copy made through Windows may have gained a CR.
pub(super) fn unseal(line: &[u8], seed: u32) -> Option<&str> {
    let line = str::from_utf8(line).ok()?.strip_suffix('\n')?;
    let (text, sum) = line.strip_suffix('\r').unwrap_or(line).rsplit_once(' ')?;
    (sum == format!("{:08x}", checksum(text, seed))).then_some(text)
}
