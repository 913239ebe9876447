//! How long a count in lanes would take, by Knuth's estimate from random paths down its tree.

use crate::Kernel;
use crate::random::Random;
use crate::rules::Puzzle;
use crate::rules::free::Attacks;

/// The paths in each part: enough to tell minutes from hours.
const PATHS: u32 = 32;
/// Fitted to superqueens at sizes 16 to 20, on one core of a Skylake Xeon.
const SECONDS_PER_QUEEN: f64 = 4e-9;
const PORTABLE_SECONDS_PER_QUEEN: f64 = 3e-8;

/// On one thread. The same part gives the same figure.
pub(super) fn seconds_in_lanes(part: &Puzzle, kernel: Kernel) -> f64 {
    let attacks = Attacks::new(part);
    let (start, mut random, mut queens) = (attacks.free_in(part), Random::new(0), 0.0);
    for _ in 0..PATHS {
        let (mut free, mut paths) = (start, 1.0);
        for row in 0..part.size() {
            let squares: Vec<_> = free.squares(row).collect();
            if free.is_dead() {
                break;
            }
            paths *= squares.len() as f64;
            queens += paths;
            free = attacks.after(free, squares[random.below(squares.len())]);
        }
    }
    let each =
        if kernel == Kernel::Portable { PORTABLE_SECONDS_PER_QUEEN } else { SECONDS_PER_QUEEN };
    each * queens / f64::from(PATHS)
}
