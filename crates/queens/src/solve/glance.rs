//! A short look at a board with the solver's proofs, so that a count or a listing does not spend
//! years on one that has no solution.

use std::ops::ControlFlow::{Break, Continue};

use super::matching;
use super::pace::Pace;
use crate::cover::{self, Cover, Layout, Rest};
use crate::{Board, Control, Error, Method};

/// Enough turns of the search for about a second. It nearly always finds a solution in its first.
const TURNS: u32 = 4000;
/// With so few rows to fill, any method is through in milliseconds.
const FEW_ROWS: usize = 10;

/// Whether `method` can be spared the board, which is proved to have no solution. The same board
/// gives the same answer on any machine.
pub(crate) fn is_hopeless(board: &Board, method: Method, control: &Control) -> Result<bool, Error> {
    // These are there to be watched, and to check the others.
    if let Method::Textbook(_) = method {
        return Ok(false);
    }
    if board.conflict().is_some() {
        return Ok(true);
    }
    if board.is_open() || board.size() - board.queens().len() <= FEW_ROWS {
        return Ok(false);
    }
    let rest = Rest::new(board);
    let mut heed = || if control.is_cancelled() { Break(()) } else { Continue(()) };
    let mut hopeless = matching::is_overcrowded(&rest, &mut Pace::new(&mut heed)) == Continue(true);
    // The cover method begins with the same search.
    if !hopeless
        && method != Method::Cover
        && let Some(cover) = Cover::new(&rest)
        && let Some(layout) = Layout::new(&cover)
    {
        let mut turns = 0..TURNS;
        let mut pause = || turns.next().map_or(Break(()), |_| heed());
        hopeless = cover::find(&layout, &mut pause) == Continue(None);
    }
    control.check().map(|()| hopeless)
}
