//! The few words that tell what the data beside them is.

/// The names of the logic facts that say something of a board.
pub const QUEEN: &str = "queen queens q";
pub const BLOCK: &str = "block blocked";
pub const INDEX: &str = "num number row col column d";
pub const SIZE: &str = "board size dim n";

/// What a word says of the data near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// Heads one board, often with its serial number.
    Answer,
    /// Follows a number of solutions, or heads it.
    Answers,
    Total,
    /// Heads a puzzle.
    Title,
    /// Follows a time.
    Time,
    /// Follows a measure of work, or heads it.
    Work,
    Month,
    Row,
    Column,
    Queen,
    /// A word too short to be told from damage, but for being common.
    Short,
    Plain,
}

impl Sense {
    pub fn of(word: &str) -> Self {
        let mut lower = [0; 16];
        let Some(lower) = lower.get_mut(..word.len()) else { return Self::Plain };
        lower.copy_from_slice(word.as_bytes());
        lower.make_ascii_lowercase();
        match str::from_utf8(lower).unwrap_or("") {
            "solution" | "sol" | "soln" | "answer" | "ans" | "case" | "board" | "result"
            | "output" => Self::Answer,
            "solutions" | "ways" | "boards" | "models" | "answers" | "arrangements"
            | "placements" | "configurations" => Self::Answers,
            "total" | "count" => Self::Total,
            "puzzle" | "problem" | "exercise" | "instance" | "example" | "test" | "level"
            | "version" => Self::Title,
            "s" | "ms" | "us" | "µs" | "μs" | "ns" | "sec" | "secs" | "seconds" | "minutes"
            | "millis" | "milliseconds" | "microseconds" => Self::Time,
            "steps" | "nodes" | "iterations" | "moves" | "tries" | "attempts" | "backtracks"
            | "conflicts" | "calls" | "generations" | "restarts" | "attacks" => Self::Work,
            "january" | "february" | "march" | "april" | "may" | "june" | "july" | "august"
            | "september" | "october" | "november" | "december" | "jan" | "feb" | "mar" | "apr"
            | "jun" | "jul" | "aug" | "sep" | "oct" | "nov" | "dec" => Self::Month,
            "row" | "rank" | "r" => Self::Row,
            "col" | "column" | "c" => Self::Column,
            "queen" | "queens" => Self::Queen,
            "ok" | "no" | "is" | "at" | "in" | "of" | "to" | "by" | "on" | "be" | "id" | "nr"
            | "or" | "it" => Self::Short,
            _ => Self::Plain,
        }
    }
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

/// Whether a word is one of these, in either case.
pub fn is_among(word: &str, words: &str) -> bool {
    words
        .as_bytes()
        .split(|&byte| byte == b' ')
        .any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether a word is `wanted`, or a slip for it.
pub fn is_near(word: &str, wanted: &str) -> bool {
    word.len() <= 2 * wanted.len() && strsim::osa_distance(&word.to_lowercase(), wanted) <= 1
}
