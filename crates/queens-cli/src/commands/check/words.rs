//! The report of `queens check` for people: each fault on a line, then a summary.

use std::io::{self, Write};

use queens::Solution;
use queens::check::{Coverage, Placement, TotalVerdict, Verdict};
use queens::text::Base;

use super::findings::{Findings, Report, true_count};
use crate::outcome::Status;

/// Of the boards that repeat one solution, this many are named.
const REPEATS_NAMED: usize = 5;
/// The wrong boards shown, unless all are asked for. One mistake may make thousands.
const WRONG_SHOWN: u64 = 10;

pub struct Words<W> {
    out: W,
    base: Base,
    /// How many wrong boards may be shown, and how many have come.
    most_wrong: u64,
    wrong: u64,
}

impl<W: Write> Words<W> {
    pub fn new(out: W, base: Base, show_all: bool) -> Self {
        Self { out, base, most_wrong: if show_all { u64::MAX } else { WRONG_SHOWN }, wrong: 0 }
    }

    fn count_unshown(&mut self) -> io::Result<()> {
        match self.wrong.saturating_sub(self.most_wrong) {
            0 => Ok(()),
            1 => writeln!(self.out, "1 more wrong board not shown; --show-all shows it"),
            more => writeln!(self.out, "{more} more wrong boards not shown; --show-all shows them"),
        }
    }

    /// Tells of each total that is not known to be right, and gives what the summary should add.
    fn totals(&mut self, findings: &Findings) -> io::Result<&'static str> {
        let mut summary = "";
        for &(total, verdict) in &findings.totals {
            let (line, value, size) = (total.line(), total.value(), total.size());
            if let Some(count) = true_count(verdict) {
                let held = match findings.boards {
                    0 => String::new(),
                    boards => format!(", and the file holds {boards}"),
                };
                let solutions = if count == 1 { "solution" } else { "solutions" };
                writeln!(
                    self.out,
                    "line {line}: the total {value} is wrong: \
                     the board of size {size} has {count} {solutions}{held}"
                )?;
                summary = "; a total is wrong";
            } else if verdict == TotalVerdict::Unchecked {
                let why = format!("counting the board of size {size} could take hours");
                writeln!(self.out, "line {line}: the total {value} is unchecked: {why}")?;
            }
        }
        Ok(summary)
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
        self.wrong += 1;
        if self.wrong > self.most_wrong {
            return Ok(());
        }
        let line = answer.line().map(|line| format!(" (line {line})")).unwrap_or_default();
        for fault in verdict.faults() {
            writeln!(self.out, "board {number}{line}: {}", fault.describe(self.base))?;
        }
        match verdict.fault_count() - verdict.faults().len() as u64 {
            0 => Ok(()),
            more => writeln!(self.out, "board {number}{line}: {more} more not shown"),
        }
    }

    fn finish(&mut self, findings: &Findings) -> io::Result<()> {
        self.count_unshown()?;
        let (of_totals, mut summary) = (self.totals(findings)?, summary(findings));
        if let Some(coverage) = &findings.coverage {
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
        if let Some(cause) = findings.likely_cause {
            writeln!(self.out, "likely cause: {cause}")?;
        }
        let (verdict, of_count) = match findings.status() {
            Status::Done => ("ok", "the count is right"),
            Status::No => ("wrong", "the count is not the number of solutions"),
            _ => ("unchecked", "the count may be right or wrong"),
        };
        match findings.is_count() {
            true => writeln!(self.out, "{verdict}: {of_count}")?,
            false => writeln!(self.out, "{verdict}: {summary}{of_totals}")?,
        }
        self.out.flush()
    }

    fn abandon(&mut self, _error: &anyhow::Error) -> io::Result<()> {
        self.count_unshown()?;
        self.out.flush()
    }
}

fn summary(&Findings { boards, wrong, sizes, .. }: &Findings) -> String {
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
