//! Finds the rows of a map in a stretch of text without brackets, and tells them from words.

use std::borrow::Cow;

use super::drawn::QUEEN;
use super::row::Row;
use crate::text::read::{Mark, SMALLEST, Sense, Settings, is_among};

const QUOTES: [char; 3] = ['"', '\'', '`'];
/// Words that head a map, beside those that head any board.
const HEADINGS: &str = "map maps region regions grid rows colors colours";

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '|') || QUOTES.contains(&character)
}

/// What stands between the separators.
fn pieces(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|piece| !piece.is_empty())
}

/// A letter, a digit, or anything from the blocks and shapes of Unicode to its emoji.
fn is_symbol(character: char) -> bool {
    character.is_alphanumeric() || character >= '\u{2580}'
}

fn is_digits(piece: &str) -> bool {
    !piece.is_empty() && piece.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_one_case(piece: &str) -> bool {
    !piece.contains(char::is_lowercase) || !piece.contains(char::is_uppercase)
}

/// The label of one square, if the piece can be that: `A`, `12`, `AB` or `R3`. A number has one
/// spelling, so that `03`, `3.0` and NumPy's `3.0e+00` are region 3.
pub fn label(piece: &str) -> Option<Cow<'_, str>> {
    if piece.contains('+') {
        let value: f64 = piece.parse().ok()?;
        return (f64::from(value as u32) == value).then(|| (value as u32).to_string().into());
    }
    let whole = piece.split_once('.').filter(|(_, decimals)| decimals.bytes().all(|b| b == b'0'));
    let number = whole.map_or(piece, |(whole, _)| whole);
    if is_digits(number) {
        let zeros = number.bytes().take_while(|&digit| digit == b'0').count();
        return Some(number[zeros.min(number.len() - 1)..].into());
    }
    let stem = piece.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_label = match stem.chars().count() {
        1 => stem.chars().all(is_symbol),
        2 => piece.bytes().all(|byte| byte.is_ascii_alphabetic()) && is_one_case(piece),
        _ => false,
    };
    is_label.then_some(piece.into())
}

/// Whether a piece is spelt as words are. A row of n letters seldom goes past the nth.
fn may_be_word(piece: &str) -> bool {
    let letters = piece.to_ascii_lowercase().into_bytes();
    if !piece.is_ascii() {
        return piece.chars().all(char::is_alphanumeric);
    } else if letters.iter().any(u8::is_ascii_digit) {
        // A map needs letters beside its digits only from the tenth region on.
        return !is_digits(piece) && letters.len() < 10;
    }
    letters.iter().any(|letter| b"aeiouy".contains(letter))
        && letters.iter().any(|&letter| usize::from(letter) >= usize::from(b'a') + letters.len())
        && letters.first() != letters.get(1)
        && !letters.windows(3).any(|three| three[0] == three[1] && three[1] == three[2])
}

/// Whether a piece is a word wherever it stands: `Friday`, `QUEENS` or `level12`.
fn is_word(piece: &str) -> bool {
    let stem = piece.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_capitalised = matches!(stem.as_bytes(), [b'A'..=b'Z', rest @ ..]
        if rest.len() > 1 && rest.iter().all(u8::is_ascii_lowercase));
    is_capitalised && may_be_word(stem)
        || stem.len() >= SMALLEST && Sense::of(stem) != Sense::Plain
        || is_among(stem, HEADINGS)
}

fn run_together(piece: &str) -> Option<Row> {
    (piece.chars().all(is_symbol) && !is_word(piece)).then(|| {
        let mut row = Row::run_together(piece);
        row.as_word = may_be_word(piece).then(|| piece.into());
        row
    })
}

/// The rows that are all of the text, unless it is words or a number alone.
pub fn rows(text: &str, in_brackets: bool, settings: &Settings) -> Option<Vec<Row>> {
    let is_queen =
        |c: char| settings.meaning(c).map_or("♕👑👸".contains(c), |it| it == Mark::Queen);
    let text = &text.replace(is_queen, QUEEN);
    let all: Vec<&str> = pieces(text).collect();
    let is_quoted = text.contains(QUOTES);
    let row_from = if is_quoted { 2 } else { SMALLEST };
    match all[..] {
        [] => return None,
        [one] if one.contains('/') => {
            let rows: Vec<Row> = one.split('/').map(run_together).collect::<Option<_>>()?;
            let is_date = rows.len() < SMALLEST || rows.iter().all(|row| row.as_word.is_some());
            return (!is_date && rows.iter().all(|row| row.width() > 0)).then_some(rows);
        }
        [one] if is_digits(one) && one.len() <= 2 => {
            return in_brackets.then(|| vec![Row::separated(label(one))]);
        }
        // An array may have its labels one to a line.
        [one] if in_brackets && label(one).is_some() && one.chars().count() < row_from => {
            return Some(vec![Row::separated(label(one))]);
        }
        [one] => return Some(vec![run_together(one)?]),
        _ => {}
    }
    // `AB AB` and `1122 1122 3344 3344` are whole maps, but `10 11` and `100 101 102` are rows.
    let is_square = all.iter().all(|piece| piece.chars().count() == all.len());
    let is_long = |piece: &&str| piece.len() >= SMALLEST - usize::from(is_square && is_quoted);
    let are_rows = match all.iter().all(|piece| is_digits(piece)) {
        true => all.iter().all(is_long) && (is_square || is_quoted && in_brackets),
        false => is_square && !text.contains(['.', '+']),
    };
    if !are_rows
        && let Some(labels) = all.iter().map(|piece| label(piece)).collect::<Option<Vec<_>>>()
    {
        let mut row = Row::separated(labels);
        // `n 8`, `8 x 8`
        let is_mixed = text.contains(char::is_alphabetic) && text.contains(char::is_numeric);
        row.as_word = (is_mixed && all.len() < SMALLEST).then(|| text.trim().into());
        return Some(vec![row]);
    }
    let rows: Vec<Row> = all.into_iter().map(run_together).collect::<Option<_>>()?;
    let are_words = rows.iter().all(|row| row.as_word.is_some());
    (are_rows || in_brackets && is_quoted && !are_words).then_some(rows)
}

/// Whether text that gave no rows has what could hardly be anything else: letters of one case with
/// one doubled, that make no word, or words that repeat as in `red red pink pink`.
pub fn holds_row(text: &str) -> bool {
    let words = Vec::from_iter(pieces(text).filter(|piece| piece.chars().all(char::is_alphabetic)));
    let repeats = words.windows(2).filter(|two| two[0] == two[1]).count();
    repeats > 1 && words.len() == pieces(text).count()
        || pieces(text).any(|piece| {
            let is_doubled = piece.chars().zip(piece.chars().skip(1)).any(|(a, b)| a == b);
            let is_plain = piece.chars().count() >= SMALLEST && !piece.contains(char::is_numeric);
            is_plain
                && is_doubled
                && is_one_case(piece)
                && run_together(piece).is_some_and(|row| row.as_word.is_none())
        })
}
