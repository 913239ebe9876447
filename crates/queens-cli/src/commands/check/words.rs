//! The report of `queens check` for people: each fault on a line, then a summary.

use std::io::{self, Write};

use queens::Solution;
use queens::check::{Coverage, Placement, Verdict};
use queens::text::Base;

use super::{Report, Totals};

/// Of the boards that repeat one solution, this many are named.
const REPEATS_NAMED: usize = 5;

pub struct Words<W> {
    out: W,
    base: Base,
}

impl<W: Write> Words<W> {
    pub fn new(out: W, base: Base) -> Self {
        Self { out, base }
    }

    fn coverage(&mut self, coverage: &Coverage) -> io::Result<()> {
        let columns = |solution: &Solution| {
            let columns = solution.columns().iter().map(|column| column + self.base as u32);
            columns.map(|column| column.to_string()).collect::<Vec<_>>().join(" ")
        };
        for solution in coverage.missing() {
            writeln!(self.out, "missing: {}", columns(solution))?;
        }
        match coverage.missing_count().map(|count| count - coverage.missing().len() as u128) {
            Some(0) => {}
            Some(more) => writeln!(self.out, "missing: {more} not shown")?,
            None => {
                writeln!(self.out, "missing: more, on a board too large to count them quickly")?
            }
        }
        for repeat in coverage.repeated() {
            let named = repeat.answers.iter().take(REPEATS_NAMED);
            let mut boards: Vec<String> = named.map(|index| (index + 1).to_string()).collect();
            let last = match repeat.answers.len() - boards.len() {
                0 => boards.pop().unwrap_or_default(),
                more => format!("{more} more"),
            };
            let (solution, boards) = (columns(&repeat.solution), boards.join(", "));
            writeln!(self.out, "repeated: {solution} (boards {boards} and {last})")?;
        }
        match coverage.repeated_count() - coverage.repeated().len() as u64 {
            0 => Ok(()),
            more => writeln!(self.out, "repeated: {more} not shown"),
        }
    }
}

impl<W: Write> Report for Words<W> {
    fn wrong(&mut self, number: u64, answer: &Placement, verdict: &Verdict) -> io::Result<()> {
        let line = answer.line().map(|line| format!(" (line {line})")).unwrap_or_default();
        for fault in verdict.faults() {
            writeln!(self.out, "board {number}{line}: {}", fault.describe(self.base))?;
        }
        match verdict.fault_count() - verdict.faults().len() as u64 {
            0 => Ok(()),
            more => writeln!(self.out, "board {number}{line}: {more} more not shown"),
        }
    }

    fn finish(&mut self, totals: &Totals) -> io::Result<()> {
        let mut summary = summary(totals);
        if let Some(coverage) = &totals.coverage {
            self.coverage(coverage)?;
            let repeated = coverage.repeated_count();
            summary += &match coverage.missing_count() {
                Some(0) if coverage.distinct() == 0 => "; the board has no solution".into(),
                Some(0) if repeated == 0 => "; every solution is there exactly once".into(),
                Some(missing) => {
                    let all = missing + u128::from(coverage.distinct());
                    format!("; of {all} in all, {missing} missing and {repeated} repeated")
                }
                None => {
                    format!("; over {} missing and {repeated} repeated", coverage.missing().len())
                }
            };
        }
        writeln!(self.out, "{}: {summary}", if totals.is_right() { "ok" } else { "wrong" })?;
        self.out.flush()
    }

    fn abandon(&mut self, _error: &anyhow::Error) -> io::Result<()> {
        self.out.flush()
    }
}

fn summary(&Totals { boards, wrong, sizes, .. }: &Totals) -> String {
    let size = match sizes {
        None => return "the file holds no boards".into(),
        Some((least, most)) if least == most => format!("size {least}"),
        Some((least, most)) => format!("sizes {least} to {most}"),
    };
    match (boards, wrong) {
        (1, 0) => format!("the board of {size} is a solution"),
        (1, _) => format!("the board of {size} is not a solution"),
        (_, 0) => format!("all {boards} boards of {size} are solutions"),
        (_, 1) => format!("1 of {boards} boards of {size} is not a solution"),
        _ => format!("{wrong} of {boards} boards of {size} are not solutions"),
    }
}
