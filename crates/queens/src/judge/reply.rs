//! What a program is asked for, and what comes of asking.

use std::time::Duration;

use super::Failure;
use crate::choices::choices;

/// The longest answer, in bytes. All the boards of size 13 take half of it.
pub const MAX_ANSWER: usize = 32 << 20;

choices! {
    /// What a program must give for each size.
    pub enum Expect as "kind of answer" {
        /// Every solution once, in any order, as LeetCode 51 asks.
        Boards = "boards",
        /// The number of solutions, as LeetCode 52 asks.
        Count = "count",
        /// Any one solution, or a claim that there is none. Of several boards, the last counts.
        One = "one",
    }
}

/// What came of calling a function for one size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// JSON of what LeetCode takes: a whole number, or a list of boards that are lists of strings.
    Value(String),
    /// Boards or a count, in any shape that a [`Reader`](crate::text::Reader) reads.
    Text(String),
    /// It failed, with this error of its own.
    Crashed(String),
    /// It used up the time allowed.
    TimedOut,
}

/// An answer that is yet to be read.
pub enum Answer {
    /// JSON, which must be just what LeetCode takes.
    Value(Vec<u8>),
    /// JSON in any shape.
    Loose(Vec<u8>),
    Text(Vec<u8>),
}

/// An answer that could be read.
pub enum Given {
    Count(u128),
    /// A count, after a few boards that were handed on as examples.
    Examples(u128),
    /// The boards have been handed on. A flaw makes the answer wrong even if they are right.
    Boards {
        flaw: Option<String>,
    },
}

/// An answer, or why there is none.
pub type Response = Result<Answer, Failure>;

impl Reply {
    pub(super) fn into_response(self, timeout: Duration) -> Response {
        match self {
            Self::Value(text) | Self::Text(text) if text.len() > MAX_ANSWER => {
                Err(Failure::flood(MAX_ANSWER))
            }
            Self::Value(json) => Ok(Answer::Value(json.into())),
            Self::Text(text) => Ok(Answer::Text(text.into())),
            Self::Crashed(error) => Err(Failure::new("crash", "a crash").ending_with(&error)),
            Self::TimedOut => Err(Failure::timeout(timeout)),
        }
    }
}

/// Whether the board of this size has no solution.
pub fn has_none(size: usize) -> bool {
    matches!(size, 2 | 3)
}
