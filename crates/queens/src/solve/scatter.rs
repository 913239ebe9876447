//! A random solution of a roomy board, in linear time and memory.
//!
//! The idea is Sosič and Gu's: deal the columns to the rows at random, skipping those that are
//! attacked, and mend the last few rows by swapping columns with earlier ones.

use super::Watch;
use crate::cover::{Rest, given_columns};
use crate::random::Random;
use crate::{Error, Square};

/// The columns that a row tries before it waits to be mended. Even at the end about one in ten
/// is free, so this is reached only by the last few rows, or where the board is cramped.
const TRIES: usize = 1024;
/// The swaps that the mending may try. An open board of any size needs a few thousand.
const SWAPS: usize = 1 << 20;
/// With this many rows stuck the swaps would not suffice, so it gives up at once.
const HOPELESS: usize = SWAPS / 100;
/// Columns are offered in runs that come from one band of the board, so that their diagonals share
/// cache lines. That makes n=10,000,000 twice as fast, and the time linear.
const RUN: usize = 64;
const BAND: usize = 2048;
/// Up to this many open rows everything fits the cache, and the whole board is one band.
const ONE_BAND: usize = 1 << 17;
/// The steps between looks at the clock: about a millisecond.
const STEPS_PER_LOOK: usize = 1 << 16;

/// The columns of a solution, or `None` if the board is too cramped for this method.
pub(super) fn scatter(
    start: &Rest<'_>,
    random: &mut Random,
    watch: &Watch<'_>,
) -> Result<Option<Vec<u32>>, Error> {
    let board = start.board();
    let open = board.size() - board.queens().len();
    let mut steps = 0;
    let mut step = |rows_done: usize| {
        steps += 1;
        if steps % STEPS_PER_LOOK == 0 { watch.report(rows_done, open) } else { Ok(()) }
    };

    let band = if open <= ONE_BAND { open } else { BAND };
    let mut left = Vec::with_capacity(open);
    left.extend(start.open(1).map(|column| column as u32));
    for band in left.chunks_mut(band) {
        watch.check()?;
        random.shuffle(band);
    }

    // The rows that are stuck hold a column, but no queen yet.
    let (mut rest, mut columns, mut stuck) = (start.clone(), given_columns(board), Vec::new());
    let (mut rows, mut done, mut tries) = (start.open(0).peekable(), 0, 0);
    while !left.is_empty() {
        // Each column is offered once before any is offered again. Otherwise the crowded middle of
        // the board, which refuses most often, would get the most offers.
        let mut runs: Vec<&mut [u32]> = left.chunks_mut(RUN).collect();
        random.shuffle(&mut runs);
        for column in runs.into_iter().flatten() {
            step(done)?;
            let row = *rows.peek().expect("as many rows are left as columns");
            let square = Square::new(row, *column as usize);
            if rest.is_free(square) {
                rest.toggle(square);
            } else if tries < TRIES {
                tries += 1;
                continue;
            } else if stuck.len() < HOPELESS {
                stuck.push(row);
            } else {
                return Ok(None);
            }
            columns[row] = std::mem::replace(column, u32::MAX);
            (done, tries) = (done + 1, 0);
            rows.next();
        }
        left.retain(|&column| column != u32::MAX);
    }

    // Without given queens every row may move, and the board may be too large to list them.
    let movable: Option<Vec<usize>> = (open < board.size()).then(|| start.open(0).collect());
    for _ in 0..SWAPS {
        let Some(row) = stuck.last_mut() else { break };
        step(done)?;
        let other = random.below(open);
        let other = movable.as_ref().map_or(other, |rows| rows[other]);
        if rest.is_taken(0, other) && hand_over(&mut rest, &mut columns, row, other) {
            stuck.pop();
        }
    }
    Ok(stuck.is_empty().then_some(columns))
}

/// Lets the `stuck` row take the column of the `other` row's queen, if it can. The other row is then
/// the stuck one, unless it can take the column that is left: that is success.
fn hand_over(rest: &mut Rest<'_>, columns: &mut [u32], stuck: &mut usize, other: usize) -> bool {
    let taken = Square::new(*stuck, columns[other] as usize);
    if !rest.is_free(taken) {
        return false;
    }
    rest.toggle(Square::new(other, taken.column));
    rest.toggle(taken);
    columns.swap(*stuck, other);
    *stuck = other;
    let left = Square::new(other, columns[other] as usize);
    let fits = rest.is_free(left);
    if fits {
        rest.toggle(left);
    }
    fits
}
