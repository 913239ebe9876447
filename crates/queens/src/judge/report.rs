//! What a test came to, for people and for programs.

use std::fmt;
use std::ops::RangeBounds;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};

use super::failure::Example;
use super::{Expect, Failure, diagram};
use crate::Error;
use crate::board::Base;
use crate::check::Cause;

/// The kind of failure of a program, among several, that could not be tested.
const NOT_TESTED: &str = "not-tested";

/// What a [`Judge`](super::Judge) found. It is displayed with rows and columns counted from 1.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(super) path: Option<PathBuf>,
    pub(super) function: Option<String>,
    pub(super) expect: Option<Expect>,
    /// The kind of answer that a wrong program gave, at the sizes for evidence too.
    pub(super) shown: Option<Expect>,
    /// Whether it would be right if the task were to find one solution.
    pub(super) gives_one: bool,
    pub(super) times: Vec<(usize, Duration)>,
    /// The time for all the sizes that were tried.
    pub(super) seconds: f64,
    pub(super) failures: Vec<Failure>,
    pub(super) cause: Option<Cause>,
    pub(super) possible_causes: Vec<Cause>,
}

impl Report {
    /// Whether every size was answered rightly.
    pub fn is_ok(&self) -> bool {
        self.failures.is_empty()
    }

    /// Whether the program could be tested. If not, its failure says why, and is no fault of its own.
    pub fn is_tested(&self) -> bool {
        self.failure().is_none_or(|failure| failure.kind != NOT_TESTED)
    }

    /// The file that was tested.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The function of that file that was called. `None` if it was run as a whole program.
    pub fn function(&self) -> Option<&str> {
        self.function.as_deref()
    }

    /// Each size that was answered rightly, with the time that the program took for it.
    pub fn times(&self) -> &[(usize, Duration)] {
        &self.times
    }

    /// The number of sizes that were tried.
    pub fn tried(&self) -> usize {
        self.times.len() + self.failures.iter().filter_map(Failure::size).count()
    }

    /// The first thing that went wrong.
    pub fn failure(&self) -> Option<&Failure> {
        self.failures.first()
    }

    /// All that went wrong, if the test [kept going](super::Judge::keep_going). Only the first has
    /// the program's output.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// The one known mistake that would give the program's answers, if there is one.
    pub fn likely_cause(&self) -> Option<Cause> {
        self.cause
    }

    /// The known mistakes that would give its answers, if those are not enough for a likely cause.
    pub fn possible_causes(&self) -> &[Cause] {
        &self.possible_causes
    }

    /// The report in lines of words, with rows and columns counted from `base`.
    pub fn describe(&self, base: Base) -> String {
        let Some(failure) = self.failure() else {
            return self
                .size_lines(..)
                .chain([self.describe_success()])
                .collect::<Vec<_>>()
                .join("\n");
        };
        if !self.is_tested() {
            return format!("not tested: {}", failure.got);
        }
        let (indented, size) =
            (|line: &str| format!("    {line}").trim_end().to_owned(), failure.size);
        let mut lines: Vec<String> = self.size_lines(..size.unwrap_or(0)).collect();
        lines.extend(size.map(|size| format!("size {size:>2}: failed")));
        lines.push(format!("expected: {}", failure.expected));
        lines.push(format!("got:      {}", failure.got));
        lines.extend(failure.output.lines().map(indented));
        if let Some(Example { heading, board, faults }) = failure.example.as_deref() {
            lines.push(format!("{heading}:"));
            lines.extend(diagram::draw(board, faults).iter().map(|row| indented(row)));
            lines.extend(faults.iter().map(|fault| fault.describe(base)));
        }
        lines.extend(self.size_lines(size.unwrap_or(0) + 1..));
        lines.extend(self.cause.map(|cause| format!("likely cause: {cause}")));
        lines.extend(self.possible_causes.iter().map(|cause| format!("possible cause: {cause}")));
        lines.push(match size {
            Some(size) if self.tried() > self.size_lines(..=size).count() => {
                let (passed, tried) = (self.times.len(), self.tried());
                format!("wrong: the program passes {passed} of {tried} sizes, and first fails at size {size}")
            }
            Some(size) => format!("wrong: the program fails at size {size}"),
            None => "wrong: the program fails before the first size".into(),
        });
        lines.join("\n")
    }

    /// The report as the object that `queens test --json` prints.
    pub fn to_json(&self, base: Base) -> String {
        let time =
            |(size, time): &(usize, Duration)| json!({"size": size, "seconds": time.as_secs_f64()});
        let failure = self.failure().map(|failure| {
            let Failure { kind, expected, got, output, example, .. } = failure;
            let board = example.as_ref().map(|example| board_json(example, base));
            json!({"kind": kind, "expected": expected, "got": got, "output": output, "board": board})
        });
        let failed = self.failures.iter().filter(|failure| failure.size.is_some());
        json!({
            "path": self.path().map(Path::to_string_lossy),
            "function": self.function,
            "ok": self.is_ok(),
            "expect": self.expect.map(|expect| expect.to_string()),
            "passed": self.times.iter().map(time).collect::<Value>(),
            "failed": failed.map(|it| json!({"size": it.size, "kind": it.kind})).collect::<Value>(),
            "failed_size": self.failure().and_then(Failure::size),
            "failure": failure,
            "likely_cause": self.cause.map(Cause::to_json),
            "possible_causes": self.possible_causes.iter().map(|it| it.to_json()).collect::<Value>(),
        })
        .to_string()
    }

    pub(super) fn new(expect: Option<Expect>) -> Self {
        Self { expect, ..Self::default() }
    }

    /// For a file that failed before it was asked for any size.
    pub(super) fn unstarted(expect: Option<Expect>, failure: Failure) -> Self {
        let expected = "a solution that compiles and loads".into();
        Self { failures: vec![Failure { expected, ..failure }], ..Self::new(expect) }
    }

    pub(super) fn untested(error: &Error) -> Self {
        Self { failures: vec![Failure::new(NOT_TESTED, error.to_string())], ..Self::default() }
    }

    /// Whether it was right at a size that cannot be got right by chance.
    pub(super) fn has_solved(&self) -> bool {
        self.times.iter().any(|&(size, _)| size > 3)
    }

    /// Whether its answers, right or wrong, are those of a search for queens.
    pub(super) fn is_on_topic(&self) -> bool {
        self.has_solved() || self.cause.is_some() || self.gives_one
    }

    /// A line for each size within the range that was tried.
    fn size_lines(&self, sizes: impl RangeBounds<usize>) -> impl Iterator<Item = String> {
        let right = self
            .times
            .iter()
            .map(|&(size, time)| (size, format!("right in {:.3} ms", time.as_secs_f64() * 1e3)));
        let wrong = self.failures.iter().filter_map(|Failure { size, expected, got, .. }| {
            Some(((*size)?, format!("failed: expected {expected}, got {got}")))
        });
        let mut lines: Vec<_> = right.chain(wrong).filter(|it| sizes.contains(&it.0)).collect();
        lines.sort();
        lines.into_iter().map(|(size, words)| format!("size {size:>2}: {words}"))
    }

    fn describe_success(&self) -> String {
        let what = match self.expect {
            Some(Expect::Boards) => "the boards are",
            Some(Expect::Count) => "the count is",
            Some(Expect::One) | None => "the answer is",
        };
        let sizes = match self.times[..] {
            [(size, _)] => format!("size {size}"),
            [(first, _), .., (last, _)] if last - first < self.times.len() => {
                format!("sizes {first} to {last}")
            }
            _ => format!("all {} sizes", self.times.len()),
        };
        format!("ok: {what} right for {sizes}")
    }
}

fn board_json(Example { heading, board, faults }: &Example, base: Base) -> Value {
    let first = base as usize;
    let queens = board.queens().map(|queen| json!([queen.row + first, queen.column + first]));
    json!({
        "message": heading,
        "size": board.size(),
        "queens": queens.collect::<Value>(),
        "faults": faults.iter().map(|fault| fault.describe(base)).collect::<Value>(),
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Base::One))
    }
}
