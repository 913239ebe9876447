//! The lines of one file as the reader of a shape sees them, with all that the shapes share: the
//! settings, what is known of the size and the base, and the handling of lines that hold no board.

use std::collections::VecDeque;
use std::io::Read;

use super::decode::{Line, Lines};
use super::headings::Headings;
use super::prose;
use super::sniff::{self, Family};
use super::{ReadError, ReadErrorKind, Reader, Result};
use crate::text::Base;

/// Lines looked at to find the shape, from the first that holds data: several boards' worth.
const SAMPLE_LINES: usize = 100;
/// The sample ends early once it has this many bytes: the starts of four long lines.
const SAMPLE_BYTES: usize = 1 << 14;
/// No format needs more than four levels of brackets.
const DEEPEST: usize = 8;

/// What the boards are wanted for, which decides what can be left unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Puzzle,
    Answer,
    /// Either, to be looked at.
    Position,
}

pub struct Source<'a> {
    lines: Lines<'a>,
    ahead: VecDeque<Line>,
    /// A line that was read to see whether it continues the one before.
    held: Option<Line>,
    pub settings: Reader,
    pub purpose: Purpose,
    /// The size of the puzzle that the answers are to.
    pub expected_size: Option<usize>,
    /// Whether turning or shifting a board would change the outcome.
    pub exact: bool,
    /// The base that was given, or that an earlier board showed.
    pub base: Option<Base>,
    pub headings: Headings,
    /// A reading that was chosen because it could not change the outcome.
    pub assumption: Option<&'static str>,
    /// Whether the text says that there is no solution.
    pub says_none: bool,
    /// The first line that was passed over, to show if no board is found.
    first_prose: Option<(usize, String)>,
    /// The line of each bracket that is still open.
    open_brackets: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(bytes: impl Read + 'a, settings: &Reader, purpose: Purpose) -> Result<Self> {
        Ok(Self {
            lines: Lines::new(bytes)?,
            ahead: VecDeque::new(),
            held: None,
            settings: settings.clone(),
            purpose,
            expected_size: None,
            exact: purpose == Purpose::Puzzle,
            base: settings.base,
            headings: Headings::default(),
            assumption: None,
            says_none: false,
            first_prose: None,
            open_brackets: Vec::new(),
        })
    }

    /// The starts of the first lines that hold data. They are still to come from `next`.
    pub fn sample(&mut self) -> Result<Vec<String>> {
        let (mut sample, mut bytes) = (Vec::new(), 0);
        while sample.len() < SAMPLE_LINES && bytes < SAMPLE_BYTES {
            let Some(line) = self.read()? else { break };
            let start = sniff::start(&line.text);
            if !sample.is_empty() || !sniff::is_prose(start, &self.settings) {
                bytes += start.len();
                sample.push(start.to_owned());
            } else if self.ahead.len() == SAMPLE_LINES {
                // A log may run on for long before its first board.
                let early = self.ahead.pop_front().expect("the queue is full");
                self.note(&early)?;
            }
            self.ahead.push_back(line);
        }
        Ok(sample)
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        self.ahead.pop_front().map_or_else(|| self.read(), |line| Ok(Some(line)))
    }

    /// The lines themselves, for a reader that takes bytes from them, unless some were read ahead.
    pub fn unread(&mut self) -> Option<&mut Lines<'a>> {
        (self.ahead.is_empty() && self.held.is_none()).then_some(&mut self.lines)
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    /// A line, or the lines of a list that is printed with one number or cell to a line.
    fn read(&mut self) -> Result<Option<Line>> {
        let line = self.held.take().map_or_else(|| self.lines.next(), |line| Ok(Some(line)))?;
        let Some(mut line) = line else { return Ok(None) };
        let mut goes_on = line.text.trim_end().ends_with('[');
        while goes_on && let Some(next) = self.lines.next()? {
            let text = next.text.trim();
            let item = text.trim_end_matches(',').trim_matches(prose::QUOTES);
            let is_item = !text.is_empty() && item.len() <= 1 && !item.contains(prose::is_bracket)
                || super::square::number(item).is_some();
            if !is_item && !matches!(text, "]" | "],") {
                self.held = Some(next);
                break;
            }
            goes_on = is_item;
            line.text.extend([" ", text]);
        }
        Ok(Some(line))
    }

    /// Passes over a line that the reader of `family` finds no board in, unless another would.
    pub fn pass_over(&mut self, line: &Line, family: Family) -> Result<()> {
        let text = sniff::start(&line.text);
        let labelled = prose::split_label(text).is_some() && prose::has_word(text);
        if self.settings.format.is_none()
            && !labelled
            && let Some(other) = sniff::family(text, &self.settings).filter(|&f| f != family)
        {
            let (other, name, flag) = (other.name(), family.name(), family.format());
            let cause = format!(
                "{} looks like {other}, in a file of {name}: \
                 keep to one form, or pass over the others with --input-format {flag}",
                prose::excerpt(text),
            );
            return Err(ReadError::ambiguous(line.number, cause));
        }
        self.note(line)
    }

    /// Takes from a line without a board whatever it says of the boards.
    pub fn note(&mut self, line: &Line) -> Result<()> {
        let text = sniff::start(&line.text);
        if let Some(size) = prose::stated_size(text) {
            return self.headings.state_size(line.number, size);
        }
        if self.headings.boards() == 0 && prose::tokens(text).next().is_some() {
            self.says_none |= prose::says_none(text);
            self.first_prose.get_or_insert_with(|| (line.number, prose::excerpt(text)));
        }
        Ok(())
    }

    /// Follows the brackets in some data, so that a file that is cut off between boards is caught.
    pub fn follow_brackets(&mut self, line: usize, text: &str) -> Result<()> {
        for character in text.bytes().map(char::from) {
            match character {
                '[' | '(' | '{' => self.open_bracket(line)?,
                ']' | ')' | '}' => self.close_bracket(),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn open_bracket(&mut self, line: usize) -> Result<()> {
        if self.open_brackets.len() == DEEPEST {
            return Err(ReadError::at(line, "brackets are nested too deep for a list of boards"));
        }
        self.open_brackets.push(line);
        Ok(())
    }

    pub fn close_bracket(&mut self) {
        self.open_brackets.pop();
    }

    pub fn depth(&self) -> usize {
        self.open_brackets.len()
    }

    /// Fails if a bracket is still open.
    pub fn require_closed(&self) -> Result<()> {
        self.open_brackets.last().map_or(Ok(()), |&line| {
            Err(ReadError::at(line, "a bracket opened here is never closed: the file is cut off"))
        })
    }

    /// Whether the text stops in the middle of this line, or at least does not end it.
    pub fn breaks_off_in(&self, line: usize) -> bool {
        self.lines.broken_off == Some(line)
    }

    /// The size that was given, or else stated in the text.
    pub fn size(&self) -> Option<usize> {
        self.settings.size.or(self.headings.stated_size())
    }

    /// Settles a doubt by `assumption` if that cannot change the outcome, and otherwise fails.
    pub fn assume(&mut self, line: usize, assumption: &'static str, doubt: &str) -> Result<()> {
        if self.exact {
            return Err(ReadError::ambiguous(line, doubt));
        }
        self.assumption.get_or_insert(assumption);
        Ok(())
    }

    /// Fails if the first lines speak of blocked squares. For shapes that hold only queens.
    pub fn require_no_blocks(&self) -> Result<()> {
        let speaks = |line: &&Line| {
            let text = sniff::start(&line.text).to_lowercase();
            ["block", "forbid", "obstacle", "exclude"].iter().any(|word| text.contains(word))
        };
        self.ahead.iter().find(speaks).map_or(Ok(()), |line| {
            let cause = "this speaks of blocked squares, but listed squares are read as queens: \
                         write blocks = [[ROW, COLUMN], ...] from 1, \
                         or name the shape with --input-format if they are queens";
            Err(ReadError::ambiguous(line.number, cause))
        })
    }

    /// Whether any words were passed over before the first board.
    pub fn has_prose(&self) -> bool {
        self.first_prose.is_some()
    }

    /// The error for a text in which no board was found.
    pub fn no_board(&self) -> ReadError {
        match &self.first_prose {
            _ if self.says_none => {
                ReadError::whole(ReadErrorKind::Empty, "there is no board in it")
            }
            None => ReadError::whole(ReadErrorKind::Empty, "it is empty: there is no board in it"),
            Some((line, text)) => {
                let advice = match self.settings.format {
                    Some(format) => format!(" as --input-format {format} asks"),
                    None => ": if it is a grid, say what its characters mean with --mark".into(),
                };
                ReadError::at(*line, format!("no board was found in {text} or after it{advice}"))
            }
        }
    }
}
