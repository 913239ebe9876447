//! How boards and solutions show themselves to Python.

use queens::Square;

/// The largest board that is written as a grid unless one is asked for, as by the command.
pub const LARGEST_GRID: usize = 100;

/// A square as Python has it.
pub fn pair(square: Square) -> (usize, usize) {
    (square.row, square.column)
}

/// The given queens and the blocked squares, if any, as the end of a call's arguments.
pub fn keywords(
    queens: impl Iterator<Item = Square>,
    blocked: impl Iterator<Item = Square>,
) -> String {
    let lists = [("queens", abridged(queens.map(pair))), ("blocked", abridged(blocked.map(pair)))];
    let given = lists.iter().filter(|(_, list)| list != "[]");
    given.map(|(name, list)| format!(", {name}={list}")).collect()
}

/// The start of a long list, for a `repr`. A cut one ends in `...`.
pub fn abridged(items: impl Iterator<Item = impl std::fmt::Debug>) -> String {
    /// Enough for any board that fits on a screen.
    const SHOWN: usize = 100;
    let mut words: Vec<_> = items.take(SHOWN + 1).map(|item| format!("{item:?}")).collect();
    if let Some(extra) = words.get_mut(SHOWN) {
        *extra = "...".into();
    }
    format!("[{}]", words.join(", "))
}
