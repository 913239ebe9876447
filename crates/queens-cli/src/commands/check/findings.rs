//! What a check finds, and what a report of it must do.

use std::io;

use queens::check::{Cause, Coverage, Placement, Total, TotalVerdict, Verdict};

use crate::outcome::Status;

/// What the whole file came to.
#[derive(Default)]
pub struct Findings {
    pub boards: u64,
    pub wrong: u64,
    /// The least and the greatest size of a board.
    pub sizes: Option<(usize, usize)>,
    /// With `--all`.
    pub coverage: Option<Coverage>,
    /// The totals in the file that are not the number of its boards.
    pub totals: Vec<(Total, TotalVerdict)>,
    pub likely_cause: Option<Cause>,
    /// A choice that the reader made, which bears on the squares named.
    pub assumption: Option<String>,
}

/// Tells the findings as they are made, to people or to programs.
pub trait Report {
    /// Boards are numbered from 1.
    fn wrong(&mut self, number: u64, answer: &Placement, verdict: &Verdict) -> io::Result<()>;
    fn finish(&mut self, findings: &Findings) -> io::Result<()>;
    /// Ends a report that an error has cut short.
    fn abandon(&mut self, error: &anyhow::Error) -> io::Result<()>;
}

impl Findings {
    /// Whether the file gives a count and no board.
    pub fn is_count(&self) -> bool {
        self.boards == 0 && !self.totals.is_empty()
    }

    pub fn status(&self) -> Status {
        let verdicts = || self.totals.iter().map(|&(_, verdict)| verdict);
        let is_covered = self.coverage.as_ref().is_none_or(Coverage::is_exact);
        if self.wrong > 0 || !is_covered || verdicts().any(|verdict| true_count(verdict).is_some())
        {
            Status::No
        } else if self.is_count() && verdicts().any(|verdict| verdict == TotalVerdict::Unchecked) {
            Status::Unfinished
        } else {
            Status::Done
        }
    }
}

/// The count that a wrong total should have been.
pub fn true_count(verdict: TotalVerdict) -> Option<u128> {
    if let TotalVerdict::Wrong { count, .. } = verdict { Some(count) } else { None }
}
