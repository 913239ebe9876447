//! One solution, at any size. The quick methods go first: the construction, then a random scatter
//! on a large board. What they leave is a race between repair and two complete searches.

mod matching;
mod pace;
pub(crate) mod precheck;
mod race;
mod repair;
mod scatter;
#[cfg(test)]
mod tests;
mod wide;

use std::time::Duration;

use crate::clock::Instant;
use crate::cover::Groups;
use crate::random::Random;
use crate::rules::Puzzle;
use crate::{Control, Error, Solution};
use pace::{Pace, Watch};

/// With more open rows than this, scattering is tried. Below it repair is as quick, and surer.
const SCATTER_ROWS: usize = 256;
/// With more open rows than this, the searches take seconds to solve a torus, so even a seed gets
/// the construction.
const TIGHT_ROWS: usize = 40;

/// One solution of a board or puzzle, or `None` if it is proved to have none.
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
pub fn solve(puzzle: impl Into<Puzzle>) -> Result<Option<Solution>, Error> {
    Solver::new().solve(puzzle)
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
#[must_use]
pub struct Solver {
    seed: Option<u64>,
    timeout: Option<Duration>,
    control: Control,
}

impl Solver {
    /// A solver that takes as long as the board needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for a random solution. A seed gives the same one on every platform, though not every
    /// solution is equally likely.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Gives up on a board after so long, with [`Error::TimedOut`].
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Lets the search be cancelled. Progress is reported only while queens are scattered over a
    /// large board: nobody can tell how long the other searches will take.
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    /// One solution, or `None` if there is proved to be none.
    ///
    /// A large torus is solved only by queens on a straight line, which a seed chooses. If its given
    /// queens and blocked squares allow no such line, the search may not end: set a
    /// [`timeout`](Self::timeout).
    pub fn solve(&self, puzzle: impl Into<Puzzle>) -> Result<Option<Solution>, Error> {
        let puzzle = puzzle.into();
        let checked =
            |columns| puzzle.solution(columns).expect("a fault in queens: a wrong solution");
        Ok(self.search(&puzzle)?.map(checked))
    }

    fn search(&self, puzzle: &Puzzle) -> Result<Option<Vec<u32>>, Error> {
        self.control.check()?;
        if puzzle.is_excluded() {
            return Ok(None);
        }
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let (watch, open_rows) = (&Watch { control: &self.control, deadline }, puzzle.open_rows());
        let construct = &|| puzzle.construct(self.seed);
        // Where more than the rows and columns must be filled, no slack is left to scatter in.
        let is_tight = puzzle.exact().contains(&true);
        if (self.seed.is_none() || is_tight && open_rows > TIGHT_ROWS)
            && let Some(columns) = construct()
        {
            return Ok(Some(columns));
        }
        let (rest, mut found) = (puzzle.rest(), None);
        if open_rows > SCATTER_ROWS && !is_tight {
            found = scatter::scatter(&rest, &mut Random::new(self.seed.unwrap_or(0)), watch)?;
        }
        if found.is_some() { Ok(found) } else { race::race(&rest, construct, self.seed, watch) }
    }
}

impl Puzzle {
    /// Short for [`solver.solve(self)`](Solver::solve).
    pub fn solve(&self, solver: &Solver) -> Result<Option<Solution>, Error> {
        solver.solve(self)
    }
}
