//! Drives the stages over one text, and hands on its boards one at a time.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;

use super::election::{elect, is_telling};
use super::error::{ReadError, ReadErrorKind, Result};
use super::ledger::Ledger;
use super::lines::Lines;
use super::maps::Likeness;
use super::settings::{Purpose, Settings};
use super::shapes::{Passed, Shape};
use super::tokens::{At, Line, tokenise};
use crate::Board;
use crate::check::{Checker, Placement, Total};

/// Lines looked at to find the shape, from the first that tells of it: several boards' worth.
const SAMPLE_LINES: usize = 100;
/// The sample ends early once those lines have this many tokens.
const SAMPLE_TOKENS: usize = 1 << 13;
/// A log may run on for long before its first board. So many of its lines, or bytes, are held at once.
const LOG_LINES: usize = 1 << 15;
const LOG_BYTES: usize = 1 << 21;

/// The answers in a text, read as they are needed. It ends after the first error.
///
/// Made by [`Reader::answers`](super::Reader::answers).
pub struct Answers<'a> {
    lines: Lines<'a>,
    /// The lines that were read to find the shape.
    sample: VecDeque<Line>,
    shape: Box<dyn Shape>,
    ledger: Ledger,
    /// The map of regions that the text may start with.
    likeness: Option<Likeness>,
    /// How the text ended, once it has. An error waits here until the boards before it are out.
    end: Option<Result<Vec<Total>>>,
}

impl<'a> Answers<'a> {
    pub(super) fn new(
        bytes: impl Read + 'a,
        settings: &Settings,
        purpose: Purpose,
        checker: &Checker,
    ) -> Result<Self> {
        if let Some(size) = settings.size {
            Board::new(size).map_err(|error| ReadError::whole(ReadErrorKind::Malformed, error))?;
        }
        let (mut lines, mut ledger) =
            (Lines::new(bytes, purpose)?, Ledger::new(settings, purpose, checker.puzzle()));
        let mut likeness = None;
        let sample = loop {
            let (sample, is_log) = sample(&mut lines, settings)?;
            likeness = likeness.or_else(|| Likeness::of(&sample, settings, purpose));
            if let Some(likeness) = likeness.filter(|likeness| likeness.is_sure) {
                return Err(likeness.error());
            }
            if !is_log || sample.iter().any(|line| line.all().any(At::is_data)) {
                break sample;
            }
            for line in &sample {
                ledger.enter_size(line)?;
                ledger.enter_remains(line)?;
            }
        };
        let shape = elect(&sample, checker, &ledger);
        ledger.form = shape.form();
        ledger.account.say(format_args!("read as {}", ledger.form.name));
        Ok(Self { lines, sample: sample.into(), shape, ledger, likeness, end: None })
    }

    /// A choice that was made between readings, if any was. It cannot change whether an answer is
    /// right, but it does change which squares a fault names.
    pub fn assumption(&self) -> Option<&str> {
        self.ledger.assumption
    }

    /// The totals in the text that are not the number of its boards, once the last board has been
    /// read. A right answer has none but the true count. See [`Reader::totals`](super::Reader::totals).
    pub fn totals(&self) -> &[Total] {
        self.end.as_ref().and_then(|end| end.as_deref().ok()).unwrap_or_default()
    }

    /// Reads on by a line or a board, and gives the totals if that was the end.
    fn advance(&mut self) -> Result<Option<Vec<Total>>> {
        let Self { lines, shape, ledger, .. } = self;
        if self.sample.is_empty() && lines.is_idle() {
            let (bytes, first) = lines.decoder.buffered();
            if let Some(Passed { bytes, endings }) = shape.read_plain(bytes, first, ledger)? {
                ledger.account.data(first, first + endings.saturating_sub(1));
                lines.decoder.skip(bytes, endings);
                return Ok(None);
            }
        }
        let mut line = match self.sample.pop_front() {
            Some(line) => line,
            None => match lines.next(&ledger.settings)? {
                Some(text) => tokenise(text, &ledger.settings)?,
                None => return shape.end(ledger).and_then(|()| ledger.finish()).map(Some),
            },
        };
        ledger.broken_off = lines.decoder.broken_off;
        if line.size().is_some() {
            shape.end_for_size(&line, ledger)?;
        }
        ledger.enter_size(&line)?;
        shape.read(&mut line, ledger)?;
        if line.parts_boards() {
            shape.end(ledger)?;
        }
        ledger.enter_remains(&line).map(|()| None)
    }
}

/// The first lines, up to a little past the first that tells of the shape; and whether they ended
/// only because no more can be held.
fn sample(lines: &mut Lines, settings: &Settings) -> Result<(Vec<Line>, bool)> {
    let (mut sample, mut telling, mut tokens, mut bytes) = (Vec::new(), 0, 0, 0);
    while telling < SAMPLE_LINES && tokens < SAMPLE_TOKENS {
        if sample.len() == LOG_LINES || bytes >= LOG_BYTES {
            return Ok((sample, telling == 0));
        }
        let Some(text) = lines.next(settings)? else { break };
        let line = tokenise(text, settings)?;
        if telling > 0 || is_telling(&line) {
            telling += 1;
            tokens += line.len();
        }
        bytes += line.text.len() + line.comment.len();
        sample.push(line);
    }
    Ok((sample, false))
}

impl Iterator for Answers<'_> {
    type Item = std::result::Result<Placement, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ledger.ready.is_empty() && self.end.is_none() {
            self.end = self.advance().transpose();
        }
        if let Some(board) = self.ledger.ready.pop_front() {
            self.lines.decoder.unspent = 0;
            return Some(Ok(board));
        }
        self.ledger.account.flush();
        let failure = self.end.take_if(|end| end.is_err())?;
        self.end = Some(Ok(Vec::new()));
        let explained = |error| match self.likeness {
            Some(likeness) => likeness.explain(error),
            None => error,
        };
        failure.err().map(explained).map(Err)
    }
}

impl std::iter::FusedIterator for Answers<'_> {}

impl fmt::Debug for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answers").field("read", &self.ledger.boards()).finish_non_exhaustive()
    }
}
