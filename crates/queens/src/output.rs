//! Solutions as text, in each output format. It lies below `list`, whose threads format what they
//! find, and is public as part of `text`.

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use crate::board::Base;
use crate::{Error, Solution};

/// How solutions are written. The examples show the first solution for n=4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rows of `Q` and `.`, with an empty line after every board.
    #[default]
    Grid,
    /// All boards as one JSON array on one line: `[[".Q..","...Q","Q...","..Q."]]`.
    Leetcode,
    /// `2 4 1 3`
    Columns,
    /// `[2,4,1,3]`
    Jsonl,
    /// `1Q2/3Q/Q3/2Q1`
    Fen,
    /// `3 1 4 2`: the row of the queen in each column.
    Rows,
}

/// The text that a format puts around and between things.
pub(crate) struct Punctuation {
    pub before_all: &'static [u8],
    pub between_boards: &'static [u8],
    pub before_board: &'static [u8],
    pub between_rows: &'static [u8],
    pub after_board: &'static [u8],
    pub after_all: &'static [u8],
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] =
        &[Self::Grid, Self::Leetcode, Self::Columns, Self::Jsonl, Self::Fen, Self::Rows];

    pub(crate) fn punctuation(self) -> Punctuation {
        let [before_all, between_boards, before_board, between_rows, after_board, after_all] =
            match self {
                Self::Grid => ["", "", "", "\n", "\n\n", ""],
                Self::Leetcode => ["[", ",", "[\"", "\",\"", "\"]", "]\n"],
                Self::Columns | Self::Rows => ["", "", "", " ", "\n", ""],
                Self::Jsonl => ["", "", "[", ",", "]\n", ""],
                Self::Fen => ["", "", "", "/", "\n", ""],
            }
            .map(str::as_bytes);
        Punctuation {
            before_all,
            between_boards,
            before_board,
            between_rows,
            after_board,
            after_all,
        }
    }

    /// Appends one row of a board, without punctuation. For [`Rows`](Self::Rows) the caller
    /// transposes the board.
    pub(crate) fn push_row(self, base: Base, size: usize, column: usize, text: &mut Vec<u8>) {
        let number = |value: usize, text: &mut Vec<u8>| {
            text.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
        };
        let empty_squares = |count: usize, text: &mut Vec<u8>| match self {
            Self::Fen if count > 0 => number(count, text),
            _ => text.resize(text.len() + count, b'.'),
        };
        match self {
            Self::Columns | Self::Jsonl | Self::Rows => number(column + base as usize, text),
            Self::Grid | Self::Leetcode | Self::Fen => {
                empty_squares(column, text);
                text.push(b'Q');
                empty_squares(size - 1 - column, text);
            }
        }
    }
}

/// Writes solutions one at a time. It buffers by itself, and holds little more than a row at once.
///
/// Call [`finish`](Self::finish) at the end: it closes the text and reports a failed write.
#[derive(Debug)]
pub struct Writer<W: Write> {
    out: W,
    format: Format,
    base: Base,
    text: Vec<u8>,
    started: bool,
}

impl<W: Write> Writer<W> {
    /// Text is handed on once there is this much of it.
    const BUFFER: usize = 1 << 16;

    /// A writer to `out`. Only the formats that hold numbers of columns or rows use `base`.
    pub fn new(out: W, format: Format, base: Base) -> Self {
        Self { out, format, base, text: format.punctuation().before_all.to_vec(), started: false }
    }

    /// Adds a solution.
    pub fn write(&mut self, solution: &Solution) -> io::Result<()> {
        let punctuation = self.format.punctuation();
        if std::mem::replace(&mut self.started, true) {
            self.text.extend_from_slice(punctuation.between_boards);
        }
        let transposed = (self.format == Format::Rows).then(|| solution.transposed());
        for queen in transposed.as_ref().unwrap_or(solution).queens() {
            let first = queen.row == 0;
            let lead = if first { punctuation.before_board } else { punctuation.between_rows };
            self.text.extend_from_slice(lead);
            self.format.push_row(self.base, solution.size(), queen.column, &mut self.text);
            if self.text.len() >= Self::BUFFER {
                self.out.write_all(&self.text)?;
                self.text.clear();
            }
        }
        self.text.extend_from_slice(punctuation.after_board);
        Ok(())
    }

    /// Closes the text, flushes it, and gives the destination back.
    pub fn finish(mut self) -> io::Result<W> {
        self.text.extend_from_slice(self.format.punctuation().after_all);
        self.out.write_all(&self.text)?;
        self.out.flush()?;
        Ok(self.out)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Grid => "grid",
            Self::Leetcode => "leetcode",
            Self::Columns => "columns",
            Self::Jsonl => "jsonl",
            Self::Fen => "fen",
            Self::Rows => "rows",
        })
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::error::by_name("format", name, Self::ALL)
    }
}
