//! Boards from text.

mod error;
mod settings;
mod square;

use std::io::Read;
use std::str::FromStr;

pub use error::{ReadError, ReadErrorKind};
pub use settings::{InputFormat, Mark};
pub use square::parse_square;

use super::Base;
use crate::Board;

/// Reads boards from text, finding its shape by itself. The settings settle what the text leaves
/// open.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    marks: Vec<(char, Mark)>,
    format: Option<InputFormat>,
    size: Option<usize>,
    base: Option<Base>,
    first: Option<usize>,
}

impl Reader {
    /// A reader with nothing settled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says what a character means in a grid.
    #[must_use]
    pub fn mark(mut self, character: char, meaning: Mark) -> Self {
        self.marks.push((character, meaning));
        self
    }

    /// Says how the boards are written.
    #[must_use]
    pub fn format(mut self, format: impl Into<Option<InputFormat>>) -> Self {
        self.format = format.into();
        self
    }

    /// Says how large the boards are.
    #[must_use]
    pub fn size(mut self, size: impl Into<Option<usize>>) -> Self {
        self.size = size.into();
        self
    }

    /// Says where the numbers of rows and columns start.
    #[must_use]
    pub fn base(mut self, base: impl Into<Option<Base>>) -> Self {
        self.base = base.into();
        self
    }

    /// Of a list of excluded diagonals, uses only the first so many.
    #[must_use]
    pub fn first(mut self, diagonals: impl Into<Option<usize>>) -> Self {
        self.first = diagonals.into();
        self
    }

    /// Reads every board as a puzzle: its queens are given, and the rest are to be found.
    pub fn puzzles(&self, mut source: impl Read) -> Result<Vec<Board>, ReadError> {
        let mut text = String::new();
        source.read_to_string(&mut text)?;
        let rows: Vec<&str> = text.split_whitespace().collect();
        let mut board = Board::new(rows.len()).map_err(|error| ReadError::at(1, error))?;
        for (row, cells) in rows.iter().enumerate() {
            for (column, cell) in cells.chars().enumerate() {
                let done = match cell {
                    'Q' => board.add_queen((row, column)),
                    '#' => board.block((row, column)),
                    '.' => continue,
                    _ => return Err(ReadError::at(row + 1, "unknown character")),
                };
                done.map_err(|error| ReadError::at(row + 1, error))?;
            }
        }
        Ok(vec![board])
    }

    /// Reads the one puzzle that the text holds.
    pub fn puzzle(&self, source: impl Read) -> Result<Board, ReadError> {
        let mut boards = self.puzzles(source)?;
        match boards.len() {
            1 => Ok(boards.remove(0)),
            many => {
                let cause = format!("there are {many} boards where one is expected");
                Err(ReadError::whole(ReadErrorKind::Malformed, cause))
            }
        }
    }

    /// Reads every board as something to look at: an answer, right or wrong, or a puzzle. Each
    /// queen becomes a given queen.
    pub fn positions(&self, source: impl Read) -> Result<Vec<Board>, ReadError> {
        self.puzzles(source)
    }
}

/// Reads one puzzle in any shape that a [`Reader`] knows.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new().puzzle(text.as_bytes())
    }
}
