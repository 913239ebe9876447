//! A quick attempt to prove that a puzzle has no solution, so that a count or a listing does not
//! spend years on it.

use std::ops::ControlFlow::Continue;

use super::matching;
use super::pace::Pace;
use crate::cover::{self, MAX_OPEN_ROWS};
use crate::rules::Puzzle;
use crate::{Control, Error, Method};

/// With so few rows to fill, any method is through in milliseconds.
const FEW_ROWS: usize = 10;
/// With so few, the weighted count would add much to the time of a file of boards, and save little.
const UNWEIGHED_ROWS: usize = 16;

/// Whether `method` can be spared the puzzle, which is proved to have no solution. The same puzzle
/// gives the same answer on any machine.
pub(crate) fn is_hopeless(
    puzzle: &Puzzle,
    method: Method,
    control: &Control,
) -> Result<bool, Error> {
    // These are there to be watched, and to check the others.
    if let Method::Textbook(_) = method {
        return Ok(false);
    }
    if puzzle.is_excluded() {
        return Ok(true);
    }
    let is_unconstrained = puzzle.is_open() && puzzle.map().is_none();
    if is_unconstrained || !(FEW_ROWS + 1..=MAX_OPEN_ROWS).contains(&puzzle.open_rows()) {
        return Ok(false);
    }
    let rest = puzzle.rest();
    let mut heed = cover::pause(control, None);
    // The cover method begins with the same search. Under other rules it may cost more than the job.
    let is_searched = method != Method::Cover && puzzle.classic().is_some();
    let is_weighed = puzzle.open_rows() > UNWEIGHED_ROWS;
    let hopeless = matching::is_overcrowded(&rest, &mut Pace::new(&mut heed)) == Continue(true)
        || (is_weighed || is_searched).then(|| rest.cover()).flatten().is_some_and(|cover| {
            is_weighed && cover::is_outweighed(cover.clone(), &mut heed) == Continue(true)
                || is_searched && cover::is_soon_refuted(&cover, control)
        });
    control.check().map(|()| hopeless)
}
