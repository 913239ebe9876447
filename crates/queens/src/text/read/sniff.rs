//! Finds the family of shapes that a file belongs to, from a sample of its lines.

use super::prose::{self, is_separator};
use super::{InputFormat, Reader, chess, facts, fen, grid, numbers, param};

/// Shapes that one reader takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Grid,
    Numbers,
    Squares,
    Fen,
    Param,
    Facts,
}

impl Family {
    pub fn of(format: InputFormat) -> Self {
        use InputFormat::{Cases, Columns, Pairs, Rows, Sizes, Xy};
        match format {
            InputFormat::Grid => Self::Grid,
            Columns | Rows | Pairs | Xy | Cases | Sizes => Self::Numbers,
            InputFormat::Squares => Self::Squares,
            InputFormat::Fen => Self::Fen,
            InputFormat::Param => Self::Param,
            InputFormat::Facts => Self::Facts,
        }
    }

    /// The usual format of the family.
    pub fn format(self) -> InputFormat {
        let mut formats = InputFormat::ALL.iter().copied();
        formats.find(|&format| Self::of(format) == self).expect("each family has a format")
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid rows",
            Self::Numbers => "lists of numbers",
            Self::Squares => "chess squares",
            Self::Fen => "FEN",
            Self::Param => "parameters",
            Self::Facts => "logic facts",
        }
    }
}

/// Enough of a line to tell its shape, cut between tokens where there are any.
pub fn start(text: &str) -> &str {
    const LENGTH: usize = 1 << 12;
    if text.len() <= LENGTH {
        return text;
    }
    let end = (0..=LENGTH).rev().find(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let text = &text[..end];
    text.rfind(is_separator).filter(|&at| at > LENGTH / 2).map_or(text, |at| &text[..=at])
}

/// The family of a line by itself, if it surely holds data.
pub fn family(text: &str, settings: &Reader) -> Option<Family> {
    if param::recognises(text) {
        Some(Family::Param)
    } else if facts::recognises(text) {
        Some(Family::Facts)
    } else if fen::recognises(text) {
        Some(Family::Fen)
    } else if numbers::recognises(text) {
        Some(Family::Numbers)
    } else if grid::recognises(text, settings) {
        Some(Family::Grid)
    } else {
        chess::recognises(text).then_some(Family::Squares)
    }
}

/// Whether a line is words, or nothing, and so says nothing of the shape.
pub fn is_prose(text: &str, settings: &Reader) -> bool {
    text.trim_matches(' ').is_empty() || prose::has_word(text) && family(text, settings).is_none()
}

/// The family that most of the sample belongs to. Statements outweigh the lists inside them.
pub fn elect(sample: &[String], settings: &Reader) -> Family {
    let alone: Vec<Option<Family>> = sample.iter().map(|text| family(text, settings)).collect();
    let mut statements = [Family::Param, Family::Facts].into_iter();
    if let Some(family) = statements.find(|&family| alone.contains(&Some(family))) {
        return family;
    }
    // Some rows show what they are only in company: digits, numbered rows, empty cells.
    let votes = alone.into_iter().zip(grid::holds_rows(sample, settings));
    let votes: Vec<Family> = votes
        .filter_map(|(alone, is_row)| if is_row { Some(Family::Grid) } else { alone })
        .collect();
    if votes.is_empty() {
        return if grid::is_hinted(sample, settings) { Family::Grid } else { Family::Numbers };
    }
    // Of equals, the last wins.
    let families = [Family::Squares, Family::Grid, Family::Numbers, Family::Fen].into_iter();
    let count = |family: &Family| votes.iter().filter(|&vote| vote == family).count();
    families.max_by_key(count).expect("there are families")
}
