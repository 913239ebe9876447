//! Unique solutions, by Burnside's lemma: the mean of those that each symmetry keeps.
//!
//! No reflection keeps a solution of more than one queen, under a rule with diagonals. Those that a
//! turn keeps are few, so a plain search finds them in a small fraction of the whole count's time.

use crate::rules::Puzzle;
use crate::rules::free::{Attacks, Free};
use crate::{Control, Error, Square};

/// The classes among the `total` solutions of an open puzzle.
pub(super) fn unique(puzzle: &Puzzle, total: u128, control: &Control) -> Result<u128, Error> {
    let size = puzzle.size();
    if total == 0 || size == 1 {
        return Ok(total);
    }
    let attacks = &Attacks::new(puzzle);
    let kept =
        |quarters| Turned { attacks, size, quarters, control }.count(attacks.free_in(puzzle), 0);
    Ok((total + kept(2)? + 2 * kept(1)?) / 8)
}

struct Turned<'a> {
    attacks: &'a Attacks,
    size: usize,
    /// The turn, in quarters.
    quarters: usize,
    control: &'a Control,
}

impl Turned<'_> {
    /// The solutions that the turn keeps. Placing a queen places its images too, so the upper half
    /// of the rows settles the lower.
    fn count(&self, free: Free, row: usize) -> Result<u128, Error> {
        if free.is_dead() {
            return Ok(0);
        }
        if 2 * row >= self.size {
            return Ok(1);
        }
        self.control.check()?;
        let turn = |at: &Square| Some(Square::new(at.column, self.size - 1 - at.row));
        let with_images = |queen: Square| {
            let images = std::iter::successors(Some(queen), turn).take(4).step_by(self.quarters);
            images.fold(free, |free, at| self.attacks.after(free, at))
        };
        free.squares(row).map(|queen| self.count(with_images(queen), row + 1)).sum()
    }
}
