//! What is known of one text as it is read, and the checks that every board of it must pass.

use std::collections::VecDeque;

use super::account::Account;
use super::headings::{Heading, Headings, require_size};
use super::strays::Strays;
use super::totals::Totals;
use crate::board::Base;
use crate::check::Placement;
use crate::rules::Puzzle;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::settings::{InputFormat, Purpose, Settings};

/// What the ledger knows of the shape whose boards it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub name: &'static str,
    /// The format that passes over other shapes.
    pub format: Option<InputFormat>,
    /// Whether a board is given a square at a time, so that one could be lost from it unseen.
    pub by_square: bool,
    /// Whether it can tell blocked squares from queens.
    pub has_blocks: bool,
}

impl Form {
    pub fn whole(name: &'static str, format: impl Into<Option<InputFormat>>) -> Self {
        Self { name, format: format.into(), by_square: false, has_blocks: true }
    }

    pub fn by_square(name: &'static str, format: impl Into<Option<InputFormat>>) -> Self {
        Self { by_square: true, ..Self::whole(name, format) }
    }

    pub fn of_queens(self) -> Self {
        Self { has_blocks: false, ..self }
    }
}

/// The lines that were passed over before the first board, to show if no board is found.
#[derive(Default)]
pub struct Prose {
    pub first: Option<(usize, String)>,
    /// The width of the last lines, and how many had it.
    block: (usize, usize),
}

impl Prose {
    pub fn add(&mut self, line: usize, text: &str, width: usize) {
        self.first.get_or_insert_with(|| (line, excerpt(text)));
        if !self.is_square() {
            self.block = (width, if width == self.block.0 { self.block.1 + 1 } else { 1 });
        }
    }

    /// Whether some of the lines may be a grid of unknown characters.
    pub fn is_square(&self) -> bool {
        self.block.1 >= self.block.0.max(2)
    }
}

pub struct Ledger {
    pub settings: Settings,
    pub purpose: Purpose,
    pub form: Form,
    /// The size of the puzzle that the answers are to.
    pub expected_size: Option<usize>,
    /// Whether turning or shifting a board would change the outcome.
    exact: bool,
    /// The base that was given, or that an earlier board showed.
    pub base: Option<Base>,
    /// A reading that was chosen because it could not change the outcome.
    pub assumption: Option<&'static str>,
    /// Whether the text says that there is no solution.
    pub says_none: bool,
    /// Whether a board had a list of excluded diagonals.
    pub has_diagonals: bool,
    /// The last line, if the text stops in the middle of it.
    pub broken_off: Option<usize>,
    /// The boards that have been entered and not yet handed on.
    pub ready: VecDeque<Placement>,
    pub account: Account,
    pub(super) headings: Headings,
    pub(super) strays: Strays,
    pub(super) totals: Totals,
    /// A line that states a size and no more, and that nothing has made use of; and how many such
    /// lines have stated it.
    pub(super) idle_size: Option<Heading>,
    pub(super) idle_repeats: usize,
    /// The last number after a word such as `Output`: the count, if there is nothing else.
    pub(super) reply: Option<Heading>,
    pub(super) prose: Prose,
    /// The line and the character of each bracket that is still open.
    pub(super) brackets: Vec<(usize, u8)>,
}

impl Ledger {
    pub fn new(settings: &Settings, purpose: Purpose, puzzle: Option<&Puzzle>) -> Self {
        Self {
            settings: settings.clone(),
            purpose,
            form: Form::whole("words", None),
            expected_size: puzzle.map(Puzzle::size),
            exact: settings.strict
                || purpose == Purpose::Puzzle
                || puzzle.is_some_and(|puzzle| !puzzle.is_symmetric()),
            base: settings.base,
            assumption: None,
            says_none: false,
            has_diagonals: false,
            broken_off: None,
            ready: VecDeque::new(),
            account: Account::new(settings.explain.clone()),
            headings: Headings::default(),
            strays: Strays::default(),
            totals: Totals::default(),
            idle_size: None,
            idle_repeats: 0,
            reply: None,
            prose: Prose::default(),
            brackets: Vec::new(),
        }
    }

    /// The boards entered so far.
    pub fn boards(&self) -> usize {
        self.headings.boards
    }

    /// The size of the last board, or 0.
    pub fn last_size(&self) -> usize {
        self.headings.last_size
    }

    /// The size that was given, or else stated in the text.
    pub fn size(&self) -> Option<usize> {
        self.settings.size.or(self.headings.stated.map(Heading::size))
    }

    /// The number that stands before the board being read.
    pub fn pending(&self) -> Option<usize> {
        self.headings.pending.map(Heading::size)
    }

    /// Takes that number and its line, for a shape that gives it a meaning of its own.
    pub fn take_pending(&mut self) -> Option<(usize, usize)> {
        let pending = self.headings.pending.take()?;
        self.account.line(
            pending.line,
            format_args!("the size or the number of queens, {}", pending.value),
        );
        Some((pending.line, pending.size()))
    }

    /// Holds that number to be the number of boards.
    pub fn pending_is_count(&mut self) {
        self.headings.leading = self.headings.pending.take().or(self.headings.leading);
    }

    /// Whether a board of this size is smaller than the last, with nothing above it to say so.
    pub fn shrinks_to(&self, size: usize) -> bool {
        self.headings.shrinks_to(size)
    }

    /// How many square brackets were open at the start of this line.
    pub fn depth(&self) -> usize {
        self.brackets.iter().filter(|&&(_, bracket)| bracket == b'[').count()
    }

    pub fn is_in_brackets(&self) -> bool {
        !self.brackets.is_empty()
    }

    /// Whether the caller checks totals.
    pub fn has_totals(&self) -> bool {
        self.settings.totals && self.purpose == Purpose::Answer
    }

    /// Settles a doubt by `assumption` if that cannot change the outcome, and otherwise fails.
    pub fn assume(&mut self, line: usize, assumption: &'static str, doubt: &str) -> Result<()> {
        if self.exact {
            return Err(ReadError::ambiguous(line, doubt));
        }
        self.assumption.get_or_insert(assumption);
        Ok(())
    }

    /// Enters a number that stands alone.
    pub fn number(&mut self, line: usize, value: u128) -> Result<()> {
        self.headings.number(Heading { line, value }, &mut self.account)
    }

    /// Enters a board.
    pub fn board(&mut self, placement: Placement) -> Result<()> {
        let (line, size) = (placement.line().unwrap_or(1), placement.size());
        self.require_given_size(line, size)?;
        // The start of a row or of a list may be a whole board of a smaller size.
        if self.broken_off == Some(line) && self.shrinks_to(size) {
            let cause = "the last board is smaller than the one before, and its line has no end: \
                         the file looks cut off";
            return Err(ReadError::at(line, cause));
        }
        self.strays.board(&placement)?;
        self.headings.board(line, size, &mut self.account)?;
        self.account.board(line, self.headings.boards, size);
        self.idle_size = None;
        self.ready.push_back(placement);
        Ok(())
    }

    /// Enters a map of regions that stands on these lines. The caller keeps the map itself.
    pub fn map(&mut self, line: usize, last_line: usize, size: usize) -> Result<()> {
        self.require_given_size(line, size)?;
        self.strays.board(&Placement::empty(size, line))?;
        self.headings.board(line, size, &mut self.account)?;
        self.account.board(line, self.headings.boards, size);
        self.account.data(line, last_line);
        self.idle_size = None;
        Ok(())
    }

    /// Lets go of text that has proved to be words.
    pub fn pass_over(&mut self, line: usize, text: &str) {
        self.prose.add(line, text, 0);
        if self.account.is_heard() {
            self.account.line(line, format_args!("passed over {}", excerpt(text)));
        }
    }

    fn require_given_size(&self, line: usize, size: usize) -> Result<()> {
        require_size(line, size)?;
        self.settings.size.filter(|&given| given != size).map_or(Ok(()), |given| {
            Err(ReadError::at(line, format!("this board has size {size}, but --size says {given}")))
        })
    }
}
