//! A random solution of a roomy board, in linear time and with a few bits to a row beyond the
//! answer itself. The idea is Sosič and Gu's: deal the columns to the rows at random, skipping
//! those that are attacked, and mend the last few rows by swapping columns with earlier ones.

use super::Watch;
use crate::remainder::{Random, Rest, given_columns};
use crate::{Board, Error, Square};

/// The columns that a row tries before it waits to be mended. Even at the end about one in ten
/// is free, so this is reached only where the board is cramped.
const TRIES: usize = 256;
/// The swaps that all the mending may try, beyond one for each open row. An open board of any size
/// needs a few thousand.
const SWAPS: usize = 200_000;
/// The rows between looks at the clock: about a millisecond.
const ROWS_PER_LOOK: usize = 1 << 15;

/// The columns of a solution, or `None` if the board is too cramped for this method.
pub(super) fn scatter(
    board: &Board,
    random: &mut Random,
    watch: &Watch<'_>,
) -> Result<Option<Vec<u32>>, Error> {
    let start = Rest::new(board);
    let open = board.size() - board.queens().len();
    let look = |done: usize| match done % ROWS_PER_LOOK {
        0 => watch.report(done, 3 * open),
        _ => Ok(()),
    };

    let (mut dealt, mut columns) = (Vec::with_capacity(open), start.open(1));
    for index in 0..open {
        look(index)?;
        dealt.extend(columns.next().map(|column| column as u32));
        random.stir(&mut dealt, index);
    }

    // The rows that are stuck hold a column, but no queen yet.
    let (mut rest, mut stuck) = (start.clone(), Vec::new());
    for (index, row) in start.open(0).enumerate() {
        look(open + 2 * index)?;
        let fits = |&column: &u32| rest.is_free(Square::new(row, column as usize));
        match dealt[index..].iter().take(TRIES).position(fits) {
            Some(offset) => {
                dealt.swap(index, index + offset);
                rest.toggle(Square::new(row, dealt[index] as usize));
            }
            None => stuck.push(row),
        }
    }
    let mut columns = dealt;
    if open < board.size() {
        let mut all = given_columns(board);
        start.open(0).zip(columns).for_each(|(row, column)| all[row] = column);
        columns = all;
    }

    // Without given queens every row may move, and the board may be too large to list them.
    let movable: Option<Vec<usize>> = (open < board.size()).then(|| start.open(0).collect());
    for swap in 0..SWAPS + open {
        let Some(row) = stuck.last_mut() else { break };
        if swap % ROWS_PER_LOOK == 0 {
            watch.check()?;
        }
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
