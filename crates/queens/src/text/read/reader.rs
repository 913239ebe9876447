//! The reader as its callers see it: settings, and a call for each purpose.

use std::io::Read;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use super::answers::Answers;
use super::error::{ReadError, ReadErrorKind, Result};
use super::lines;
use super::maps::Maps;
use super::settings::{InputFormat, Listener, Mark, Purpose, Settings};
use crate::Board;
use crate::board::Base;
use crate::check::{Checker, Placement};
use crate::rules::{Map, Puzzle, Rules};

/// Reads boards from text, finding its encoding and its shape by itself: grids, LeetCode arrays,
/// lists of columns, pairs, chess squares, FEN, CSPLib parameters and logic facts.
///
/// Labels, times and remarks may stand beside the data. Whatever else could be a board, a square, a
/// size or a total is used, or is an error. Where two readings would give different answers it
/// fails, and a setting settles the matter.
///
/// ```
/// use queens::text::{Mark, ReadErrorKind, Reader};
///
/// let text = "..*.\n....\n....\n....\n";
/// let error = Reader::new().puzzle(text.as_bytes()).unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::Ambiguous);
///
/// let board = Reader::new().mark('*', Mark::Blocked).puzzle(text.as_bytes())?;
/// assert!(board.is_blocked((0, 2)));
/// # Ok::<(), queens::text::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    settings: Settings,
}

impl Reader {
    /// A reader with nothing settled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says what a character means in a grid. A letter's meaning holds for its other case too,
    /// unless that has its own.
    #[must_use]
    pub fn mark(mut self, character: char, meaning: Mark) -> Self {
        self.settings.marks.extend(lines::plain(character).map(|character| (character, meaning)));
        self
    }

    /// Says how the boards are written.
    #[must_use]
    pub fn format(mut self, format: impl Into<Option<InputFormat>>) -> Self {
        self.settings.format = format.into();
        self
    }

    /// Says how large the boards are.
    #[must_use]
    pub fn size(mut self, size: impl Into<Option<usize>>) -> Self {
        self.settings.size = size.into();
        self
    }

    /// Says where the numbers of rows and columns start.
    #[must_use]
    pub fn base(mut self, base: impl Into<Option<Base>>) -> Self {
        self.settings.base = base.into();
        self
    }

    /// Of a list of excluded diagonals, uses only the first so many.
    #[must_use]
    pub fn first(mut self, diagonals: impl Into<Option<usize>>) -> Self {
        self.settings.first = diagonals.into();
        self
    }

    /// Says that the caller will check [`Answers::totals`]. A number that is plainly not the number
    /// of boards is then a total to be judged instead of an error, and a number alone is an answer
    /// to "how many?".
    #[must_use]
    pub fn totals(mut self, checked: bool) -> Self {
        self.settings.totals = checked;
        self
    }

    /// Says that it matters which way up an answer is, even on an open board, as it does for its
    /// rank. A doubt is then an error, and there is no [`Answers::assumption`].
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.settings.strict = strict;
        self
    }

    /// Tells `listener`, a sentence at a time, what shape was found and what became of each line.
    /// The wording is for people, and may change.
    #[must_use]
    pub fn explain(mut self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.settings.explain = Some(Listener(Arc::new(AssertUnwindSafe(Box::new(listener)))));
        self
    }

    /// Reads every board as a puzzle: its queens are given, and the rest are to be found.
    pub fn puzzles(&self, source: impl Read) -> Result<Vec<Board>, ReadError> {
        self.each_puzzle(source)?.collect()
    }

    /// Reads the same puzzles one at a time, so that the text may be larger than memory. It ends
    /// after the first error, which may come after some puzzles.
    pub fn each_puzzle<'a, R: Read + 'a>(
        &self,
        source: R,
    ) -> Result<impl Iterator<Item = Result<Board, ReadError>> + use<'a, R>, ReadError> {
        self.boards(source, Purpose::Puzzle)
    }

    /// Reads the one puzzle that the text holds.
    pub fn puzzle(&self, source: impl Read) -> Result<Board, ReadError> {
        only(self.puzzles(source)?, "boards")
    }

    /// Reads [maps of regions](Map) one at a time. A square is a letter, a number or an emoji, and
    /// they may be run together, separated, or in arrays. Of the settings, only
    /// [`size`](Self::size) and [`explain`](Self::explain) bear on maps.
    pub fn maps<'a, R: Read + 'a>(
        &self,
        source: R,
    ) -> Result<impl Iterator<Item = Result<Map, ReadError>> + use<'a, R>, ReadError> {
        let maps: Maps<'a> = Maps::new(source, &self.settings)?;
        Ok(maps)
    }

    /// Reads puzzles under a rule, one at a time: [`maps`](Self::maps) for the rule of regions, and
    /// for any other what [`each_puzzle`](Self::each_puzzle) reads.
    pub fn puzzles_under<'a, R: Read + 'a>(
        &self,
        rules: Rules,
        source: R,
    ) -> Result<impl Iterator<Item = Result<Puzzle, ReadError>> + use<'a, R>, ReadError> {
        let under = move |board: Result<Board>| {
            Puzzle::new(board?, rules)
                .map_err(|error| ReadError::whole(ReadErrorKind::Malformed, error))
        };
        let puzzles: Box<dyn Iterator<Item = Result<Puzzle>> + 'a> = match rules {
            Rules::Regions => Box::new(self.maps(source)?.map(|map| map.map(Puzzle::from))),
            _ => Box::new(self.each_puzzle(source)?.map(under)),
        };
        Ok(puzzles)
    }

    /// Reads boards one at a time as things to look at: answers, right or wrong, or puzzles. Each
    /// queen becomes a given queen.
    pub fn positions<'a, R: Read + 'a>(
        &self,
        source: R,
    ) -> Result<impl Iterator<Item = Result<Board, ReadError>> + use<'a, R>, ReadError> {
        self.boards(source, Purpose::Position)
    }

    /// Reads boards one at a time as answers, right or wrong, to be [checked](crate::check).
    ///
    /// `puzzle` is what they answer, if that is known. It gives the size where the text does not,
    /// and if it is not open, the text must leave no doubt about which way up its boards are.
    /// There are no items if the text says that there is no solution, as `[]` does.
    ///
    /// ```
    /// let text = "2 4 1 3\n1 2 3 4\n";
    /// let mut right = Vec::new();
    /// for answer in queens::text::Reader::new().answers(text.as_bytes(), None)? {
    ///     right.push(answer?.check(None).is_solution());
    /// }
    /// assert_eq!(right, [true, false]);
    /// # Ok::<(), queens::text::ReadError>(())
    /// ```
    pub fn answers<'a>(
        &self,
        source: impl Read + 'a,
        puzzle: Option<&Board>,
    ) -> Result<Answers<'a>, ReadError> {
        self.answers_for(source, &Checker::classic(puzzle))
    }

    /// Reads [`answers`](Self::answers) that this checker is to judge, under any rule.
    pub fn answers_for<'a>(
        &self,
        source: impl Read + 'a,
        checker: &Checker,
    ) -> Result<Answers<'a>, ReadError> {
        Answers::new(source, &self.settings, Purpose::Answer, checker)
    }

    fn boards<'a, R: Read + 'a>(
        &self,
        source: R,
        purpose: Purpose,
    ) -> Result<impl Iterator<Item = Result<Board>> + use<'a, R>> {
        let board = |placement: Result<Placement>| {
            let placement = placement?;
            let line = placement.line().unwrap_or(1);
            Board::try_from(placement).map_err(|error| ReadError::at(line, error))
        };
        let answers: Answers<'a> =
            Answers::new(source, &self.settings, purpose, &Checker::classic(None))?;
        Ok(answers.map(board))
    }
}

pub(super) fn only<T>(mut all: Vec<T>, things: &str) -> Result<T> {
    let many = all.len();
    all.pop().filter(|_| many == 1).ok_or_else(|| {
        let cause = format!("there are {many} {things} where one is expected");
        ReadError::whole(ReadErrorKind::Malformed, cause)
    })
}
