//! Data that is not in the shape of the file's boards. Programs often print a board twice, as a list
//! and as a grid, so it is no error if it says again what the board before or after it says.

use std::collections::HashSet;

use crate::Square;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result};

/// More than this cannot all restate one board that anyone would print twice.
const MOST_WAITING: usize = 1 << 12;

pub enum Data {
    List(Vec<u32>),
    /// Rows and columns, in either order and base.
    Pairs(Vec<(usize, usize)>),
    /// Ranks and files.
    Chess(Vec<(usize, usize)>),
}

pub struct Stray {
    pub data: Data,
    /// Whether it may be a word or a name, and so passes if it could not be on the board.
    pub is_doubtful: bool,
    /// In a puzzle that is given a square at a time, one that seems to repeat another may be new.
    pub may_restate: bool,
    /// Whether it may have rows for columns. A bare list that matches only so is another board.
    pub may_turn: bool,
    pub error: ReadError,
}

#[derive(Default)]
pub struct Strays {
    waiting: Vec<Stray>,
    /// The last board, kept only while strays are likely: a listing has no time to copy each.
    last: Option<Placement>,
    unneeded: usize,
}

impl Strays {
    pub fn add(&mut self, stray: Stray) -> Result<()> {
        self.unneeded = 0;
        if !self.last.as_ref().is_some_and(|last| stray.restates(last)) {
            self.waiting.push(stray);
        }
        if self.waiting.len() > MOST_WAITING { self.finish() } else { Ok(()) }
    }

    pub fn board(&mut self, board: &Placement) -> Result<()> {
        /// Boards that are kept after the last stray, or the start.
        const KEPT: usize = 4;
        self.waiting.retain(|stray| !stray.restates(board));
        self.unneeded += 1;
        self.last = (self.unneeded <= KEPT && board.len() <= MOST_WAITING).then(|| board.clone());
        self.finish()
    }

    /// Fails if anything is still waiting for its board.
    pub fn finish(&mut self) -> Result<()> {
        self.waiting.drain(..).next().map_or(Ok(()), |stray| Err(stray.error))
    }
}

impl Stray {
    fn restates(&self, board: &Placement) -> bool {
        let (size, queens) = (board.size(), board.queens().collect::<HashSet<_>>());
        let holds = |row: usize, column: usize| {
            let is_blocked = board
                .blocked()
                .is_some_and(|b| row.max(column) < size && b.is_blocked((row, column)));
            is_blocked || queens.contains(&Square::new(row, column))
        };
        let in_any_reading = |pairs: &dyn Fn(usize) -> Vec<(usize, usize)>| {
            [0, 1].into_iter().any(|base: usize| {
                let pairs = pairs(base);
                let from = |number: usize| number.wrapping_sub(base);
                pairs.iter().all(|&(a, b)| holds(from(a), from(b)))
                    || self.may_turn && pairs.iter().all(|&(a, b)| holds(from(b), from(a)))
            })
        };
        match &self.data {
            Data::Pairs(pairs) | Data::Chess(pairs)
                if self.is_doubtful && pairs.iter().all(|&(a, b)| a.max(b) > size) =>
            {
                true
            }
            _ if !self.may_restate => false,
            Data::Pairs(pairs) => in_any_reading(&|_| pairs.clone()),
            // Some programs number the ranks from the top.
            Data::Chess(squares) => {
                squares.iter().all(|&(rank, file)| holds(size.wrapping_sub(rank), file - 1))
                    || squares.iter().all(|&(rank, file)| holds(rank.wrapping_sub(1), file - 1))
            }
            Data::List(values) => {
                let numbered =
                    |base| (base..).zip(values.iter().map(|&value| value as usize)).collect();
                values.len() == size && in_any_reading(&numbered)
            }
        }
    }
}
