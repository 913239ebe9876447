//! How a program failed, with its own words made fit to show.

use std::time::Duration;

use crate::Error;
use crate::check::{Fault, Placement};

/// Enough of a program's own error for a traceback, and few enough to leave the verdict in view.
const SHOWN_LINES: usize = 20;
const SHOWN_WIDTH: usize = 200;

/// What a program got wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    pub(super) kind: &'static str,
    pub(super) size: Option<usize>,
    pub(super) expected: String,
    pub(super) got: String,
    pub(super) output: String,
    pub(super) example: Option<Box<Example>>,
    /// Whether the answer may be right, in a form that cannot be read.
    pub(super) is_doubtful: bool,
    /// Whether the output is no answer at all, be it right or wrong.
    pub(super) is_unread: bool,
}

/// A board that shows what is wrong with a listing.
#[derive(Clone, Debug)]
pub struct Example {
    pub heading: String,
    pub board: Placement,
    pub faults: Vec<Fault>,
}

impl Failure {
    /// A name for programs: `wrong-answer`, `crash`, `timeout`, `too-much-output`, `too-much-memory`
    /// or `compile-error`. Among several programs, one that could not be tested has `not-tested`.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// The size that failed. `None` if the program did not get as far as the first.
    pub fn size(&self) -> Option<usize> {
        self.size
    }

    /// What should have come, in words.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// What came, in words.
    pub fn got(&self) -> &str {
        &self.got
    }

    /// A few lines of the program's own error or output, or its compiler's. It may be empty.
    pub fn output(&self) -> &str {
        &self.output
    }

    pub(super) fn new(kind: &'static str, got: impl Into<String>) -> Self {
        let (expected, output) = (String::new(), String::new());
        Self {
            kind,
            size: None,
            expected,
            got: got.into(),
            output,
            example: None,
            is_doubtful: false,
            is_unread: false,
        }
    }

    pub(super) fn wrong(got: impl Into<String>) -> Self {
        Self::new("wrong-answer", got)
    }

    pub(super) fn doubtful(got: impl Into<String>) -> Self {
        Self { is_doubtful: true, ..Self::wrong(got) }
    }

    pub(super) fn unread(got: impl Into<String>) -> Self {
        Self { is_unread: true, ..Self::wrong(got) }
    }

    /// The refusal to give a verdict on this answer.
    pub(super) fn doubt(&self, size: usize) -> Error {
        let advice = if size < 4 { " (--sizes 4..9 leaves the smallest out)" } else { "" };
        Error::Setting(format!(
            "cannot judge the answer for size {size}{advice}: {}",
            self.in_full()
        ))
    }

    /// What came, with the program's own words below it.
    pub(super) fn in_full(&self) -> String {
        self.output.lines().fold(self.got.clone(), |text, line| text + "\n    " + line)
    }

    pub(super) fn timeout(allowed: Duration) -> Self {
        Self::new("timeout", format!("no answer in {} s", allowed.as_secs_f64()))
    }

    pub(super) fn flood(limit: usize) -> Self {
        Self::new("too-much-output", format!("more than {} MiB of output", limit >> 20))
    }

    /// For a compiler's errors, of which the first matters most.
    pub(super) fn starting_with(self, text: &str) -> Self {
        self.showing(text.trim_end().lines().take(SHOWN_LINES))
    }

    /// For a crash, which comes after whatever else was printed.
    pub(super) fn ending_with(self, text: &str) -> Self {
        let lines = text.trim_end().lines();
        self.showing(lines.clone().skip(lines.count().saturating_sub(SHOWN_LINES)))
    }

    fn showing<'t>(self, lines: impl Iterator<Item = &'t str>) -> Self {
        Self { output: lines.map(excerpt).collect::<Vec<_>>().join("\n"), ..self }
    }
}

/// Both ends of a long line, without the characters that would command a terminal.
pub fn excerpt(line: &str) -> String {
    let mut shown = line.chars().filter(|&c| c == '\t' || !c.is_control());
    let start: String = shown.by_ref().take(SHOWN_WIDTH / 2).collect();
    let end: Vec<char> = shown.by_ref().rev().take(SHOWN_WIDTH / 2).collect();
    let gap = if shown.next().is_some() { " ... " } else { "" };
    start + gap + &end.iter().rev().collect::<String>()
}
