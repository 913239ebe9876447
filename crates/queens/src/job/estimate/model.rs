//! How long a count takes, by models and without a clock: good to a factor of two or three.
//! The constants are fitted to one core of a Zen 1.

use std::time::Duration;

use super::paths;
use crate::backtrack::Attacks;
use crate::count::Work;
use crate::random::Random;
use crate::{Board, Counter, Error, Kernel, Textbook};

/// An open board of this size takes so long by halves, on a vector kernel.
const FITTED_SIZE: usize = 20;
const FITTED_SECONDS: f64 = 16.0;
/// Going up to size n multiplies the time by n times this.
const GROWTH: f64 = 0.36;
const PORTABLE_SLOWDOWN: f64 = 2.0;
/// Enough paths to size a textbook search, in about a millisecond.
const PATHS: u32 = 1000;

impl Counter {
    /// Roughly how long counting this board would take, within a factor of two or three on a recent
    /// CPU. It takes milliseconds, where an [`Estimator`](crate::job::Estimator) takes seconds.
    pub fn rough_time(&self, board: &Board) -> Result<Duration, Error> {
        let work = Work::new(board, self.method)?;
        let crew = self.crew(board, &work)?;
        let seconds = match &work {
            Work::Halves(_) if board.is_open() => open_board(board.size(), crew.kernel),
            Work::Halves(halves) => halves.estimated_seconds(),
            Work::Cover(remainder) => remainder.estimated_seconds(),
            Work::Textbook(openings) => textbook(board, openings.method),
        };
        Ok(Duration::try_from_secs_f64(seconds / crew.threads as f64).unwrap_or(Duration::MAX))
    }
}

/// The seconds that one thread takes by halves.
pub(super) fn open_board(size: usize, kernel: Kernel) -> f64 {
    let work = |size: usize| (1..=size).map(|n| (GROWTH * n as f64).max(1.0)).product::<f64>();
    let slowdown = if kernel == Kernel::Portable { PORTABLE_SLOWDOWN } else { 1.0 };
    FITTED_SECONDS * slowdown * work(size) / work(FITTED_SIZE)
}

fn textbook(board: &Board, method: Textbook) -> f64 {
    let rows = board.allowed_columns();
    let mut random = Random::new(0);
    let nodes: f64 =
        (0..PATHS).map(|_| paths::follow(&rows, Attacks::default(), &mut random).nodes).sum();
    let size = board.size() as f64;
    let nanoseconds_per_node = match method {
        Textbook::Pairwise => 0.8 * size * size,
        Textbook::Scan => 1.3 * size * size,
        Textbook::Flags => 4.5 * size,
        Textbook::Bitmask => 12.0,
    };
    nodes / f64::from(PATHS) * nanoseconds_per_node * 1e-9
}
