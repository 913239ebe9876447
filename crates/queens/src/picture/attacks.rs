//! The pairs of queens that get a line in a picture, and where that line runs.

use crate::Square;
use crate::rules::{Clash, Puzzle};

/// A place on a board, across and down, in squares from its top left corner.
pub(super) type Point = (f64, f64);

#[derive(Clone, Copy, Debug)]
pub(super) struct Attack {
    /// The first in reading order.
    pub from: Square,
    pub to: Square,
    pub clash: Clash,
}

impl Attack {
    /// Whether the queens clash in a way that has nothing to do with the squares between them.
    pub fn is_dashed(self) -> bool {
        self.clash == Clash::Region
    }

    /// The line from centre to centre, in two parts if it leaves by one side and comes back by the other.
    pub fn strokes(self, size: usize) -> Vec<(Point, Point)> {
        let centre = |at: Square| (at.column as f64 + 0.5, at.row as f64 + 0.5);
        let (from, to, side) = (centre(self.from), centre(self.to), size as f64);
        if self.clash != Clash::WrappedDiagonal || (to.0 - from.0).abs() == to.1 - from.1 {
            return vec![(from, to)];
        }
        let (exit, entry) = if to.0 < from.0 { (side, 0.0) } else { (0.0, side) };
        let down = from.1 + (exit - from.0).abs();
        vec![(from, (exit, down)), ((entry, down), to)]
    }
}

/// Visits the attacks among distinct queens in reading order. Those of any line then come in their
/// order along it, so each needs comparing only with the last one seen there.
pub(super) fn find(puzzle: &Puzzle, queens: &[Square], mut visit: impl FnMut(Attack)) {
    if queens.len() < 2 {
        return;
    }
    for (direction, clash) in puzzle.families().enumerate() {
        // For each line, 1 more than the index of its last queen.
        let mut last = vec![0; 2 * puzzle.size()];
        for (index, &to) in queens.iter().enumerate() {
            let seen = std::mem::replace(&mut last[puzzle.lines(to)[direction]], index + 1);
            if seen > 0 {
                visit(Attack { from: queens[seen - 1], to, clash });
            }
        }
    }
    for &to in queens {
        let held =
            puzzle.leaps(to).filter(|(from, _)| *from < to && queens.binary_search(from).is_ok());
        held.for_each(|(from, clash)| visit(Attack { from, to, clash }));
    }
}
