//! Boards so small that cutting them into units would take longer than the whole count. They are
//! counted by the bitmask method, in one go.

use crate::Board;
use crate::backtrack::Attacks;
use crate::bits::members;

/// The cover search takes about 50 µs to start, and is the quicker from 10 rows without a queen.
const MOST_OPEN_ROWS: usize = 9;
/// On a larger board the rows of the given queens cost more to walk through than to drop.
const MOST_ROWS: usize = 16;

/// Open boards are left to counting by halves, whatever their size.
pub(super) fn is_small(board: &Board) -> bool {
    let size = board.size();
    size <= MOST_ROWS && size <= MOST_OPEN_ROWS + board.queens().len() && !board.is_open()
}

pub(super) fn count(board: &Board) -> u64 {
    complete(&board.allowed_columns(), Attacks::default())
}

/// The ways to fill these rows, given as their allowed columns. It looks a row ahead, which spares
/// the call for each queen that leads nowhere.
fn complete(rows: &[u64], attacks: Attacks) -> u64 {
    let [row, below @ ..] = rows else { return 1 };
    let onward = members(row & !attacks.any()).map(|column| attacks.after(column));
    let has_room = |attacks: &Attacks| below.first().is_none_or(|next| next & !attacks.any() != 0);
    onward.filter(has_room).map(|attacks| complete(below, attacks)).sum()
}
