//! One solution, at any size. The quick methods go first: the construction, then a random scatter
//! on a large board. What they leave is a race between repair and the cover search.

mod construction;
pub(crate) mod glance;
mod matching;
mod pace;
mod race;
mod repair;
mod scatter;
#[cfg(test)]
mod tests;
mod wide;

use std::ops::ControlFlow::Continue;
use std::time::Duration;

use crate::clock::Instant;
use crate::cover::{Groups, Rest};
use crate::random::Random;
use crate::{Board, Control, Error, Solution, Square};
use pace::{Pace, Watch};

/// With more open rows than this, scattering is tried. Below it repair is as quick, and surer.
const SCATTER_ROWS: usize = 256;
/// With more open rows than this, the searches take seconds to solve a torus, so even a seed gets
/// the construction.
const TIGHT_ROWS: usize = 40;

/// One solution of the board, or `None` if it is proved to have none.
///
/// The same board always gives the same solution. For a random one, or to give up on a hard board
/// after a while, use a [`Solver`].
///
/// ```
/// let mut board = queens::Board::new(1000)?;
/// board.add_queen((0, 500))?;
/// assert_eq!(queens::solve(&board)?.unwrap().columns()[0], 500);
/// assert_eq!(queens::solve(&queens::Board::new(3)?)?, None);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solve(board: &Board) -> Result<Option<Solution>, Error> {
    Solver::new().solve(board)
}

/// Finds one solution, with settings.
///
/// ```
/// use std::time::Duration;
///
/// let solver = queens::Solver::new().seed(7).timeout(Duration::from_secs(60));
/// let board = queens::Board::new(100)?;
/// assert_eq!(solver.solve(&board)?, solver.solve(&board)?);
/// assert_ne!(solver.solve(&board)?, solver.seed(8).solve(&board)?);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) seed: Option<u64>,
    timeout: Option<Duration>,
    pub(crate) control: Control,
}

impl Solver {
    /// A solver that takes as long as the board needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for a random solution. A seed gives the same one on every platform, though not every
    /// solution is equally likely.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Gives up on a board after so long, with [`Error::TimedOut`].
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Lets the search be cancelled. Progress is reported only while queens are scattered over a
    /// large board: nobody can tell how long the other searches will take.
    #[must_use]
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    /// One solution of the board, or `None` if it is proved to have none.
    pub fn solve(&self, board: &Board) -> Result<Option<Solution>, Error> {
        self.control.check()?;
        if board.conflict().is_some() {
            return Ok(None);
        }
        let columns = self.search(board, None, &|| construction::construct(board))?;
        Ok(columns.map(|columns| {
            assert!(solves(board, &columns), "a fault in queens: it found a wrong solution");
            Solution::new(columns)
        }))
    }

    /// The searches, under the classic rule or with the `groups` of another, which the given queens
    /// must not break. `construct` is that rule's construction.
    pub(crate) fn search(
        &self,
        board: &Board,
        groups: Option<&dyn Groups>,
        construct: &dyn Fn() -> Option<Vec<u32>>,
    ) -> Result<Option<Vec<u32>>, Error> {
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let watch = &Watch { control: &self.control, deadline };
        let open_rows = board.size() - board.queens().len();
        // Where more than the rows and columns must be filled, no slack is left to scatter in.
        let is_tight = groups.is_some_and(|groups| groups.exact().contains(&true));
        if (self.seed.is_none() || is_tight && open_rows > TIGHT_ROWS)
            && let Some(columns) = construct()
        {
            return Ok(Some(columns));
        }
        let (rest, mut found) = (Rest::under(board, groups), None);
        if open_rows > SCATTER_ROWS && !is_tight {
            found = scatter::scatter(&rest, &mut Random::new(self.seed.unwrap_or(0)), watch)?;
        }
        if found.is_some() { Ok(found) } else { race::race(&rest, construct, self.seed, watch) }
    }
}

/// Whether the pigeonhole proofs rule the board out. It never pauses, so few rows should be open.
pub(crate) fn is_overcrowded(rest: &Rest<'_>) -> bool {
    matching::is_overcrowded(rest, &mut Pace::new(&mut || Continue(()))) == Continue(true)
}

/// The last check on an answer. It shares no state or shortcut with the searches.
fn solves(board: &Board, columns: &[u32]) -> bool {
    let size = board.size();
    let mut seen = [(); 3].map(|()| vec![0u64; (2 * size).div_ceil(64)]);
    let mut is_alone = |queen: Square| {
        seen.iter_mut().zip(&queen.lines(size)[1..]).all(|(seen, line)| {
            seen[line / 64] ^= 1 << (line % 64);
            seen[line / 64] >> (line % 64) & 1 == 1
        })
    };
    let mut queens = (0..).zip(columns).map(|(row, &column)| Square::new(row, column as usize));
    columns.len() == size
        && board.queens().all(|given| columns[given.row] as usize == given.column)
        && queens.all(|queen| queen.column < size && !board.is_blocked(queen) && is_alone(queen))
}
