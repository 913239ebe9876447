//! Counting a whole [`Cover`], where no journal fixes the units: it is cut on its
//! shortest lines, wherever they lie, and only if that is worth it.

use std::ops::ControlFlow::{Break, Continue};

use super::count;
use super::layout::{Layout, unit_layout};
use super::problem::{Cover, FreeSquare};
use crate::random::Random;
use crate::{Control, Error};

/// The pauses for which a count is tried in one piece: a few milliseconds.
const BRIEF_PAUSES: u32 = 16;
/// With so few open rows, a piece is counted about as soon as it is cut.
const ROWS_LEFT: usize = 10;

/// The paths that an estimate takes in each piece of one queen: enough to tell seconds from minutes.
const PATHS_PER_PIECE: u32 = 32;

/// The queens that a piece adds to its cover.
pub(crate) struct Piece(Vec<FreeSquare>);

impl Cover {
    /// The number of solutions, if it is soon found.
    pub fn count_briefly(&self) -> Option<u128> {
        let mut pauses = 0..BRIEF_PAUSES;
        let mut pause = || pauses.next().map_or(Break(()), |_| Continue(()));
        count::count(&Layout::new(self)?, &mut pause).continue_value()
    }

    /// Pieces that share out the solutions: `enough` of them, unless they would be small. There
    /// must be at most 64 open rows.
    pub fn split(&self, enough: usize) -> Vec<Piece> {
        let mut pieces = vec![Piece(Vec::new())];
        for rows_left in (0..self.open[0].len()).rev() {
            let mut longer = Vec::new();
            for Piece(queens) in &pieces {
                let cover = self.after(queens);
                let line = cover.shortest_line();
                let squares = cover.squares.iter().filter(|square| square.contains(&line));
                longer.extend(squares.map(|&square| Piece([queens, &[square][..]].concat())));
            }
            pieces = longer;
            if pieces.len() >= enough || rows_left <= ROWS_LEFT {
                break;
            }
        }
        pieces
    }

    pub fn count_piece(&self, piece: &Piece, control: &Control) -> Result<u128, Error> {
        let count = count::count(&unit_layout(&self.after(&piece.0)), &mut || {
            if control.is_cancelled() { Break(()) } else { Continue(()) }
        });
        count.continue_value().ok_or(Error::Cancelled)
    }

    /// Roughly how long one thread takes to count it. The same cover gives the same figure.
    pub fn estimated_seconds(&self) -> f64 {
        let mut random = Random::new(0);
        let seconds = |piece: &Piece| {
            count::probe_seconds(&unit_layout(&self.after(&piece.0)), PATHS_PER_PIECE, &mut random)
        };
        self.split(1).iter().map(seconds).sum()
    }

    /// Of the lines that must get a queen, one with the fewest free squares.
    fn shortest_line(&self) -> u16 {
        let squares = self.squares_on_lines();
        let lines = self.open.iter().flatten().chain(&self.exact).copied();
        lines.min_by_key(|&line| squares[usize::from(line)]).expect("a row is open")
    }
}
