//! The words around boards: titles, labels, logs and statements of the size.

use super::square::number;

pub const QUOTES: [char; 3] = ['"', '\'', '`'];
pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

/// Whether the character only sets things apart.
#[inline]
pub fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '`') || is_bracket(character)
}

#[inline]
pub fn is_bracket(character: char) -> bool {
    matches!(character, '[' | '(' | '{' | ']' | ')' | '}')
}

/// What stands between the separators.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// Whether the text holds a word: three letters together that are not a grid's, or any letter of
/// a script that writes words in fewer.
pub fn has_word(text: &str) -> bool {
    let is_word = |run: &str| {
        run.chars().any(|letter| letter >= '\u{3040}')
            || run.chars().count() >= 3
                && run.chars().filter(|c| !"QqXxOo".contains(*c)).count() > 1
    };
    text.split(|character: char| !character.is_alphabetic()).any(is_word)
}

/// The number that is all there is on the line.
pub fn lone_number(text: &str) -> Option<usize> {
    number(text.trim_matches(|character| is_separator(character) && !is_bracket(character)))
}

/// The size in a line such as `n = 8`, `Size: 8` or `Input: n = 8`.
pub fn stated_size(text: &str) -> Option<usize> {
    let is_gap = |character| is_separator(character) || matches!(character, '=' | ':' | '#');
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).take(4).collect();
    let is = |word: &str, names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let (name, value) = match words[..] {
        [name, value] => (name, value),
        [lead, name, value] if is(lead, &["input", "board", "for"]) => (name, value),
        _ => return None,
    };
    number(value).filter(|_| is(name, &["n", "size"]))
}

/// Whether the line is a program's way of saying that there is no solution.
pub fn says_none(text: &str) -> bool {
    let text = text.to_lowercase();
    let phrases = ["unsatisfiable", "no solution", "no answer", "solution does not exist"];
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// Splits `Solution 1: 2 4 1 3`, `q = [2, 4, 1, 3];` or `3) 2 4 1 3` into a label and the rest.
pub fn split_label(text: &str) -> Option<(&str, &str)> {
    let mut ends = text.match_indices([':', '=']).map(|(at, _)| at);
    let before_bracket = |&at: &usize| text[at + 1..].trim_start().starts_with(OPENERS);
    if let Some(at) = ends.clone().find(before_bracket) {
        // In a JSON object, other fields may follow the array.
        let rest = &text[at + 1..];
        let end = rest.find(':').and_then(|field| rest[..field].rfind(']'));
        let end = end.filter(|&end| !rest[end..].contains('['));
        return Some((&text[..at], end.map_or(rest, |end| &rest[..=end])));
    }
    if let Some(at) = ends.next_back() {
        return Some((&text[..at], &text[at + 1..]));
    }
    let digits = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = digits.strip_prefix(". ").or_else(|| digits.strip_prefix(')'));
    let rest = rest.filter(|_| digits.len() < text.trim_start().len())?;
    Some((&text[..text.len() - rest.len()], rest))
}

/// The start of some text, quoted for a message.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 24;
    let text = text.trim();
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
