//! The textbook search: fill the rows from the top, try the columns from the left, and step back
//! when a row has no safe square. The four methods differ only in how they tell that a square is safe.

mod bitmask;
mod flags;
mod pairwise;
pub(crate) mod record;
mod scan;

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

pub(crate) use bitmask::Attacks;

use crate::bits::members;
use crate::{Control, Error, Square};

/// The largest board that the textbook methods take: a row's squares must fit a word.
pub(crate) const MAX_SIZE: usize = 64;

/// The four textbook ways to tell whether a square is safe, from the plainest to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Textbook {
    /// Compare the square with each earlier queen.
    Pairwise,
    /// Walk up the column and both upper diagonals of the board.
    Scan,
    /// Look up a flag for the column and one for each diagonal.
    Flags,
    /// Keep the attacked squares of the row in three words.
    Bitmask,
}

impl Textbook {
    /// Every textbook method.
    pub const ALL: &'static [Self] = &[Self::Pairwise, Self::Scan, Self::Flags, Self::Bitmask];
}

impl fmt::Display for Textbook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pairwise => "pairwise",
            Self::Scan => "scan",
            Self::Flags => "flags",
            Self::Bitmask => "bitmask",
        })
    }
}

impl FromStr for Textbook {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::error::by_name("method", name, Self::ALL)
    }
}

/// What a method remembers of the queens in the rows above.
trait Safety {
    fn new(size: usize) -> Self;
    /// Tells `look` of each cell of its memory that it reads, so that the test can be replayed.
    fn is_safe(&self, row: usize, column: usize, look: impl FnMut(Cell)) -> bool;
    fn place(&mut self, row: usize, column: usize);
    fn remove(&mut self, row: usize, column: usize);

    /// The squares of a row that are worth trying. Only `bitmask` can rule any out at a glance.
    fn worth_trying(&self, _row: usize, allowed: u64) -> u64 {
        allowed
    }

    /// A copy of the memory that the test of `row` goes by, for a recording.
    fn memory(&self, row: usize) -> Vec<u64>;
}

/// A place in a method's memory: which of its arrays, and where in that array.
pub(crate) type Cell = (usize, usize);

/// What the search has just done on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Refuted,
    Safe,
    Placed,
    Removed,
}

/// Whoever follows a search, and may break it off. What the plain search ignores compiles to nothing.
trait Watcher {
    fn solved(&mut self, queens: &[u8]) -> ControlFlow<()>;

    fn looked(&mut self, _cell: Cell) {}

    fn moved(&mut self, what: Move, square: Square, state: &impl Safety) -> ControlFlow<()>;
}

/// Shows `visit` the columns of each solution, in lexicographic order, until it breaks or `control`
/// is cancelled. `allowed` holds, for each row, the columns where its queen may stand.
pub(crate) fn search(
    method: Textbook,
    allowed: &[u64],
    control: &Control,
    visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    struct Heedful<'a, F>(&'a Control, F);

    impl<F: FnMut(&[u8]) -> ControlFlow<()>> Watcher for Heedful<'_, F> {
        fn solved(&mut self, queens: &[u8]) -> ControlFlow<()> {
            self.1(queens)
        }

        fn moved(&mut self, what: Move, _square: Square, _state: &impl Safety) -> ControlFlow<()> {
            let stop = what == Move::Removed && self.0.is_cancelled();
            if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }
    watch(method, allowed, &mut Heedful(control, visit))
}

fn watch(method: Textbook, allowed: &[u64], watcher: &mut impl Watcher) -> ControlFlow<()> {
    let (size, queens) = (allowed.len(), &mut Vec::new());
    match method {
        Textbook::Pairwise => extend(&mut pairwise::Pairwise::new(size), allowed, queens, watcher),
        Textbook::Scan => extend(&mut scan::Scan::new(size), allowed, queens, watcher),
        Textbook::Flags => extend(&mut flags::Flags::new(size), allowed, queens, watcher),
        Textbook::Bitmask => extend(&mut bitmask::Bitmask::new(size), allowed, queens, watcher),
    }
}

fn extend(
    state: &mut impl Safety,
    allowed: &[u64],
    queens: &mut Vec<u8>,
    watcher: &mut impl Watcher,
) -> ControlFlow<()> {
    let row = queens.len();
    if row == allowed.len() {
        return watcher.solved(queens);
    }
    for column in members(state.worth_trying(row, allowed[row])) {
        let square = Square::new(row, column);
        if !state.is_safe(row, column, |cell| watcher.looked(cell)) {
            watcher.moved(Move::Refuted, square, state)?;
            continue;
        }
        watcher.moved(Move::Safe, square, state)?;

        state.place(row, column);
        queens.push(column as u8);
        watcher.moved(Move::Placed, square, state)?;

        extend(state, allowed, queens, watcher)?;

        queens.pop();
        state.remove(row, column);
        watcher.moved(Move::Removed, square, state)?;
    }
    ControlFlow::Continue(())
}
