//! The choices that settle what a file leaves open.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::str::FromStr;
use std::sync::Arc;

use crate::Error;
use crate::board::Base;
use crate::error::by_name;

/// What a [`Reader`](super::Reader) has been told.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub marks: Vec<(char, Mark)>,
    pub format: Option<InputFormat>,
    pub size: Option<usize>,
    pub base: Option<Base>,
    pub first: Option<usize>,
    pub totals: bool,
    pub strict: bool,
    pub explain: Option<Listener>,
}

/// Hears what became of each line. The reader keeps nothing that a panic in it could leave broken.
#[derive(Clone)]
pub struct Listener(pub Arc<AssertUnwindSafe<Hear>>);

type Hear = Box<dyn Fn(&str) + Send + Sync>;

/// What the boards are wanted for, which decides what can be left unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Puzzle,
    Answer,
    /// Either, to be looked at.
    Position,
    /// Maps of regions, in place of boards.
    Map,
}

impl Settings {
    /// The meaning that was given to a character. The last word on it holds.
    pub fn meaning(&self, character: char) -> Option<Mark> {
        let marks = || self.marks.iter().rev();
        let exact = marks().find(|(marked, _)| *marked == character);
        let either_case = || marks().find(|(marked, _)| marked.eq_ignore_ascii_case(&character));
        exact.or_else(either_case).map(|&(_, mark)| mark)
    }
}

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Listener")
    }
}

/// What a character in a grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A queen.
    Queen,
    /// A square where no queen may stand.
    Blocked,
    /// An empty square.
    Free,
}

/// A way of writing boards. The examples show the first solution for n=4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// Rows of cells, on lines of their own or as quoted strings.
    Grid,
    /// The column of the queen in each row: `2 4 1 3`.
    Columns,
    /// The row of the queen in each column: `3 1 4 2`.
    Rows,
    /// The row and the column of each queen, from the top left: `1 2`, `2 4`, and so on.
    Pairs,
    /// The column and the row of each queen, from the bottom left.
    Xy,
    /// The number of cases, then for each the row and the column of its one given queen.
    Cases,
    /// The sizes of open boards, one to a line.
    Sizes,
    /// Chess squares: `b4 d3 a2 c1`.
    Squares,
    /// `1Q2/3Q/Q3/2Q1`
    Fen,
    /// A parameter file: `letting n = 4`, with `init`, `blocks` or `diags`.
    Param,
    /// Logic facts: `queen(1,2).`, `block(3,3).`
    Facts,
    /// The number of cases, then the size of an open board for each.
    CountedSizes,
    /// For each case a size and a number of blocked squares, then their rows and columns from 0.
    /// `0 0` ends the file.
    Holes,
}

impl Mark {
    /// Every meaning.
    pub const ALL: &'static [Self] = &[Self::Queen, Self::Blocked, Self::Free];
}

impl InputFormat {
    /// Every input format.
    pub const ALL: &'static [Self] = &[
        Self::Grid,
        Self::Columns,
        Self::Rows,
        Self::Pairs,
        Self::Xy,
        Self::Cases,
        Self::Sizes,
        Self::Squares,
        Self::Fen,
        Self::Param,
        Self::Facts,
        Self::CountedSizes,
        Self::Holes,
    ];
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Queen => "queen",
            Self::Blocked => "blocked",
            Self::Free => "free",
        })
    }
}

impl FromStr for Mark {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name("meaning", name, Self::ALL)
    }
}

impl fmt::Display for InputFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Grid => "grid",
            Self::Columns => "columns",
            Self::Rows => "rows",
            Self::Pairs => "pairs",
            Self::Xy => "xy",
            Self::Cases => "cases",
            Self::Sizes => "sizes",
            Self::Squares => "squares",
            Self::Fen => "fen",
            Self::Param => "param",
            Self::Facts => "facts",
            Self::CountedSizes => "counted-sizes",
            Self::Holes => "holes",
        })
    }
}

/// Takes the names of the output formats too: `leetcode` is a grid, and `jsonl` a list of columns.
impl FromStr for InputFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "leetcode" => Ok(Self::Grid),
            "jsonl" => Ok(Self::Columns),
            _ => by_name("input format", name, Self::ALL),
        }
    }
}
