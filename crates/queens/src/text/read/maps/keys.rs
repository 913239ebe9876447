//! What may lead a row or an array: a bullet, the number of a row, or a key.

use super::split::pieces;
use crate::text::read::tokens::is_among;

/// What a key says of its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// There is no key, or it numbers a row.
    Plain,
    /// The value is about the map beside it.
    Aside,
    /// The value is squares, which would change the puzzle.
    Squares,
    /// The value is a row only if it could hardly be anything else.
    Other,
}

impl Key {
    pub fn of(key: &str) -> Self {
        let has = |words| pieces(key).any(|word| is_among(word, words));
        if key.is_empty() || names_row(key) {
            Self::Plain
        } else if has("solution solutions answer name title author id tags") {
            Self::Aside
        } else if has("queens given givens init blocked blocks") {
            Self::Squares
        } else {
            Self::Other
        }
    }
}

/// What leads the text, as `Row 1:`, `grid =` and `1.` do, and the rest. A bullet is dropped.
pub fn keyed(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let text =
        ["- ", "* ", "• "].iter().find_map(|bullet| text.strip_prefix(bullet)).unwrap_or(text);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    // In `1. 1. 2. 2.` the dots are those of whole numbers.
    let unnumbered =
        rest.strip_prefix(") ").or(rest.strip_prefix(". ")).filter(|rest| !rest.contains('.'));
    let rest = unnumbered.map(|value| (&text[..text.len() - rest.len()], value));
    text.rsplit_once([':', '=']).or(rest).unwrap_or(("", text))
}

/// `Row 1`, `r1` or `1`.
fn names_row(key: &str) -> bool {
    let key = key.trim();
    let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
    word.len() < key.len() && (word.is_empty() || is_among(word.trim_end(), "row r"))
}
