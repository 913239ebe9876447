//! The course of a test: the sizes that were asked for, and after a wrong answer a few more to find
//! its cause.

use std::time::Duration;

use super::grading::{Graded, expected, grade};
use super::prose::{self, Said};
use super::reply::{Answer, Response};
use super::{Expect, Failure, Report};
use crate::check::{Evidence, likely_cause, possible_causes};
use crate::{Control, Error};

/// The last size that is asked for only as evidence. Some mistakes give the same answers below it,
/// and a wrong search grows slow beyond it.
const LAST_EVIDENCE: usize = 8;
/// The smallest size above 1 that has solutions.
const PROBE_SIZE: usize = 4;
/// The time for a run that does not decide the verdict, for which nobody should wait long.
const SHORT_TIMEOUT: Duration = Duration::from_secs(2);

/// The settings of a test.
#[derive(Clone, Debug)]
pub struct Trial {
    /// In rising order.
    pub sizes: Vec<usize>,
    pub expect: Option<Expect>,
    pub function: Option<String>,
    pub timeout: Duration,
    pub keep_going: bool,
    pub control: Control,
}

impl Trial {
    /// Sizes 1 to 9, with ten seconds for each.
    pub fn new(control: Control) -> Self {
        let (sizes, timeout) = ((1..=9).collect(), Duration::from_secs(10));
        Self { sizes, expect: None, function: None, timeout, keep_going: false, control }
    }

    /// Every size that may be asked for, in the order of asking.
    pub fn possible_sizes(&self) -> Vec<usize> {
        let evidence = (self.sizes[0]..=LAST_EVIDENCE).filter(|size| !self.sizes.contains(size));
        self.sizes.iter().copied().chain(evidence).collect()
    }

    pub fn short_timeout(&self) -> Duration {
        self.timeout.min(SHORT_TIMEOUT)
    }

    /// `ask` takes a size and the time allowed, and gives the response and the time taken.
    pub fn run(
        &self,
        mut ask: impl FnMut(usize, Duration) -> Result<(Response, Duration), Error>,
    ) -> Result<Report, Error> {
        let mut report = Report::new(self.expect);
        // After a size without an answer, a program may have lost its state, or be slow.
        let (mut answers, mut is_gathering) = (Vec::new(), self.expect != Some(Expect::One));
        for (index, size) in self.possible_sizes().into_iter().enumerate() {
            self.control.check()?;
            let failed = report.failure().and_then(Failure::size);
            let is_tested = index < self.sizes.len() && (self.keep_going || failed.is_none());
            let is_evidence = failed.is_some_and(|failed| (failed..=LAST_EVIDENCE).contains(&size));
            if !(is_tested || is_gathering && is_evidence) {
                continue;
            }
            let timeout = if is_tested { self.timeout } else { self.short_timeout() };
            let (mut response, time) = ask(size, timeout)?;
            // For size 1, `0` is the right board or a wrong count. A larger size shows which is meant.
            if size == 1
                && matches!(&response, Ok(Answer::Text(text)) if prose::read(text, 1) == Some(Said::Count(0)))
                && !has_columns_from_0(&ask(PROBE_SIZE, timeout)?.0)
            {
                response = Ok(Answer::Loose("0".into()));
            }
            let (graded, mut failure) = match response {
                Ok(answer) => grade(&answer, size, self.expect, &self.control)?,
                Err(failure) => (None, Some(failure)),
            };
            if is_tested {
                let switch =
                    graded.as_ref().and_then(|graded| note_kind(&mut report, graded, self));
                failure = failure.or(switch);
                report.seconds += time.as_secs_f64();
                match failure {
                    None => report.times.push((size, time)),
                    Some(failure) => self.add_failure(&mut report, size, failure)?,
                }
            }
            is_gathering &= graded.is_some();
            answers.extend(graded.filter(|_| is_gathering));
        }
        if !report.is_ok() {
            // Output for the smallest sizes reads as boards or as a count alike, so the larger decide.
            let kind = answers.iter().rev().find_map(Graded::kind);
            let evidence: Vec<Evidence> = answers.iter().map(|it| it.evidence(kind)).collect();
            report.cause = likely_cause(&evidence);
            if report.cause.is_none() {
                report.possible_causes = possible_causes(&evidence);
            }
            report.shown = kind;
            // A local search may show wrong boards on its way to the one solution.
            report.gives_one = match report.cause {
                Some(cause) => cause.kind() == "first-only" && kind == Some(Expect::Boards),
                None => {
                    answers.iter().all(|answer| answer.solutions <= 1)
                        && answers.iter().filter(|answer| answer.solutions == 1).count() >= 3
                }
            };
        }
        Ok(report)
    }

    fn add_failure(&self, report: &mut Report, size: usize, failure: Failure) -> Result<(), Error> {
        if failure.is_doubtful && report.is_ok() && !report.has_solved() {
            return Err(failure.doubt(size));
        }
        let expected = expected(size, report.expect, &self.control)?;
        let failure = Failure { size: Some(size), expected, ..failure };
        report.failures.push(match report.is_ok() {
            true => failure,
            false => Failure { output: String::new(), example: None, ..failure },
        });
        Ok(())
    }
}

/// Whether an answer for [`PROBE_SIZE`] has the numbers 0 to 3.
fn has_columns_from_0(response: &Response) -> bool {
    matches!(response, Ok(Answer::Text(text)) if b"0123".iter().all(|digit| text.contains(digit)))
}

/// Notes whether the program lists or counts. It fails if it has done the other before.
fn note_kind(report: &mut Report, graded: &Graded, trial: &Trial) -> Option<Failure> {
    let kind = graded.kind().filter(|_| trial.expect.is_none())?;
    match report.expect {
        Some(Expect::Boards) if kind == Expect::Count && !graded.has_examples => {
            Some(Failure::wrong("a count, after boards for smaller sizes"))
        }
        Some(Expect::Count) if kind == Expect::Boards => {
            Some(Failure::wrong("boards, after counts for smaller sizes"))
        }
        _ => {
            report.expect = Some(kind);
            None
        }
    }
}
