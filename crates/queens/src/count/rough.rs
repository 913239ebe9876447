//! How long a count takes, by models and without a clock: good to a factor of two or three.
//! The constants are fitted to one core of a Zen 1.

use super::knuth;
use super::work::Work;
use crate::backtrack::Attacks;
use crate::random::Random;
use crate::{Board, Kernel, Textbook};

/// An open board of this size takes so long by halves, on a vector kernel.
const FITTED_SIZE: usize = 20;
const FITTED_SECONDS: f64 = 16.0;
/// Going up to size n multiplies the time by n times this.
const GROWTH: f64 = 0.36;
const PORTABLE_SLOWDOWN: f64 = 2.0;
/// Enough paths to size a textbook search, in about a millisecond.
const PATHS: u32 = 1000;

/// The seconds that one thread takes.
pub(crate) fn seconds(board: &Board, work: &Work, kernel: Kernel) -> f64 {
    match work {
        Work::Slides(slides) => slides.estimated_seconds() * slowdown(kernel),
        Work::Halves(_) if board.is_open() => open_board(board.size(), kernel),
        Work::Halves(halves) => halves.estimated_seconds(),
        Work::Cover(cover) => cover.estimated_seconds(),
        Work::Textbook(openings) => textbook(board, openings.method),
    }
}

/// The seconds that one thread takes by halves.
pub(crate) fn open_board(size: usize, kernel: Kernel) -> f64 {
    let work = |size: usize| (1..=size).map(|n| (GROWTH * n as f64).max(1.0)).product::<f64>();
    FITTED_SECONDS * slowdown(kernel) * work(size) / work(FITTED_SIZE)
}

fn slowdown(kernel: Kernel) -> f64 {
    if kernel == Kernel::Portable { PORTABLE_SLOWDOWN } else { 1.0 }
}

fn textbook(board: &Board, method: Textbook) -> f64 {
    let rows = board.allowed_columns();
    let mut random = Random::new(0);
    let nodes: f64 =
        (0..PATHS).map(|_| knuth::follow(&rows, Attacks::default(), &mut random).nodes).sum();
    let size = board.size() as f64;
    let nanoseconds_per_node = match method {
        Textbook::Pairwise => 0.8 * size * size,
        Textbook::Scan => 1.3 * size * size,
        Textbook::Flags => 4.5 * size,
        Textbook::Bitmask => 12.0,
    };
    nodes / f64::from(PATHS) * nanoseconds_per_node * 1e-9
}
