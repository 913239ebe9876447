//! A number of solutions that a text claims, held against the true count.

use super::quick;
use crate::rules::Puzzle;
use crate::{Board, Control, Counter, Error};

/// A number of solutions that a text gives, other than the number of boards in it.
///
/// Made by [`Answers::totals`](crate::text::Answers::totals).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub(crate) value: u128,
    pub(crate) line: usize,
    pub(crate) size: usize,
    /// Whether the words beside it, such as "distinct", may mean up to symmetry.
    pub(crate) may_be_unique: bool,
}

/// What became of a [`Total`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TotalVerdict {
    /// It is the true count.
    Right,
    /// It is not.
    #[non_exhaustive]
    Wrong {
        /// The true count.
        count: u128,
    },
    /// Counting the board could take hours.
    Unchecked,
}

impl Total {
    /// The number that is claimed.
    pub fn value(&self) -> u128 {
        self.value
    }

    /// The line where it stands, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The size of the board that it speaks of.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Counts the puzzle, or the open board if there is no puzzle of this size.
    pub fn check(&self, puzzle: Option<&Board>, control: &Control) -> Result<TotalVerdict, Error> {
        let board = puzzle.filter(|puzzle| puzzle.size() == self.size).cloned();
        self.judge(&board.map_or_else(|| Board::new(self.size), Ok)?.into(), control)
    }

    /// The puzzle has the total's size.
    pub(super) fn judge(&self, puzzle: &Puzzle, control: &Control) -> Result<TotalVerdict, Error> {
        let counter = Counter::new().control(control.clone());
        let Some(count) = quick::count(puzzle, &counter)? else {
            return Ok(TotalVerdict::Unchecked);
        };
        let is_right = count == self.value
            || self.may_be_unique
                && puzzle.is_symmetric()
                && !puzzle.is_uniform()
                && quick::count(puzzle, &counter.unique(true))? == Some(self.value);
        Ok(if is_right { TotalVerdict::Right } else { TotalVerdict::Wrong { count } })
    }
}

impl TotalVerdict {
    /// A name for programs: `right`, `wrong` or `unchecked`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong { .. } => "wrong",
            Self::Unchecked => "unchecked",
        }
    }
}
