//! Proofs by pigeonhole. If the free squares of some twenty rows lie in only nineteen columns, or
//! on nineteen parallel diagonals, a search tries every order of them before it gives up. Matching
//! the rows to the columns sees it at once.

use std::ops::ControlFlow::{self, Continue};

use super::Pace;
use crate::cover::{Rest, square_on};

/// The lines that must each hold a queen (an axis), and those that they compete for (a direction).
const CONTESTS: [(usize, usize); 5] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)];
const NONE: u32 = u32::MAX;

/// Whether some open rows, or columns, have too few lines of another direction between them.
pub(super) fn is_overcrowded(rest: &Rest<'_>, pace: &mut Pace<'_>) -> ControlFlow<(), bool> {
    let open = [0, 1].map(|axis| rest.open(axis).collect::<Vec<_>>());
    for (axis, direction) in CONTESTS {
        if !can_match(rest, &open, axis, direction, pace)? {
            return Continue(true);
        }
    }
    Continue(false)
}

/// Gives each *suitor*, an open line of the axis, a *prize* of its own: a line of the direction
/// that crosses it on a free square. It makes room by the shortest chain of exchanges.
fn can_match(
    rest: &Rest<'_>,
    open: &[Vec<usize>; 2],
    axis: usize,
    direction: usize,
    pace: &mut Pace<'_>,
) -> ControlFlow<(), bool> {
    let (suitors, places) = (&open[axis], &open[1 - axis]);
    let mut winners = vec![NONE; 2 * rest.size()];
    let mut prizes = vec![NONE; suitors.len()];
    // For each suitor, the newcomer whose chain last reached it, and who wants its prize there.
    let mut reached = vec![(NONE, NONE); suitors.len()];
    let mut queue = Vec::new();
    for newcomer in 0..suitors.len() as u32 {
        queue.clear();
        queue.push(newcomer);
        let mut next = 0;
        let (mut suitor, mut prize) = 'chain: loop {
            let Some(&suitor) = queue.get(next) else { return Continue(false) };
            next += 1;
            // Each starts at a place of its own, so that on a roomy board few look far.
            let (before, after) = places.split_at(2 * suitor as usize % places.len());
            for &at in after.iter().chain(before) {
                pace.spend(1)?;
                let square = square_on(axis, suitors[suitor as usize], at);
                if !rest.is_free(square) {
                    continue;
                }
                let prize = rest.lines(square)[direction];
                let winner = winners[prize];
                if winner == NONE {
                    break 'chain (suitor, prize as u32);
                }
                if reached[winner as usize].0 != newcomer {
                    reached[winner as usize] = (newcomer, suitor);
                    queue.push(winner);
                }
            }
        };
        while prize != NONE {
            winners[prize as usize] = suitor;
            std::mem::swap(&mut prize, &mut prizes[suitor as usize]);
            suitor = reached[suitor as usize].1;
        }
    }
    Continue(true)
}
