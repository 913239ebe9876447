//! The ways in which a text says that there is no solution.

use super::tokens::Line;

const PHRASES: [&str; 4] = ["unsat", "no solution", "no answer", "solution does not exist"];

impl Line {
    pub fn says_none(&self) -> bool {
        self.worded && PHRASES.iter().any(|phrase| self.text.to_lowercase().contains(phrase))
    }
}

/// Whether a text that cannot be read stands for no boards of this size. Where there are no solutions,
/// programs say so in any words, or with `-1`.
pub fn says_none(text: &[u8], size: usize) -> bool {
    let text = text.trim_ascii();
    let words = text.strip_suffix(b"-1").unwrap_or(text);
    let is_queens = |run: &[u8]| !run.is_empty() && run.iter().all(|&letter| letter == b'Q');
    let is_remark = !words.iter().any(|&byte| byte.is_ascii_digit() || byte == b'\n')
        && !words.split(|byte| !byte.is_ascii_alphabetic()).any(is_queens);
    text.is_empty() || matches!(size, 2 | 3) && is_remark
}
