//! Cuts the lines of a file of maps at their brackets and keys. The rows between them go to the
//! block, and all else to the ledger.

use super::block::{Block, too_wide};
use super::keys::{Key, keyed};
use super::row::Row;
use super::split::{holds_row, pieces, rows, unescaped};
use crate::rules::Map;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::ledger::{Form, Ledger};
use crate::text::read::lines::BareLine;
use crate::text::read::settings::{Purpose, Settings};
use crate::text::read::tokens::tokenise;

const OPENERS: [char; 3] = ['[', '(', '{'];
const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
/// Between two brackets. The largest map takes a tenth of this on one line.
pub const LONGEST: usize = 1 << 18;
/// Levels of brackets. A list of objects that hold maps needs four.
const DEEPEST: usize = 16;
/// So many lines of one length, one under another, are no remark.
const LIKE_LINES: usize = 4;

pub struct Scan {
    pub ledger: Ledger,
    pub block: Block,
    /// The line of each bracket that is still open.
    open: Vec<usize>,
    /// The labels since the last bracket, which may run over several lines.
    listed: Option<Row>,
    /// The rows since the last bracket, if that was an opening one.
    enclosed: Option<usize>,
    /// A key whose value holds no map, and its depth, while that value lasts.
    key: Option<(Key, usize)>,
    /// The length of the last lines of words, and how many had it.
    like_lines: (usize, usize),
    after_gap: bool,
}

impl Scan {
    pub fn new(settings: &Settings) -> Self {
        let mut ledger = Ledger::new(settings, Purpose::Map, None);
        ledger.form = Form::whole("maps of regions", None);
        ledger.account.say(format_args!("read as {}", ledger.form.name));
        let (block, open) = (Block::default(), Vec::new());
        Self {
            ledger,
            block,
            open,
            listed: None,
            enclosed: None,
            key: None,
            like_lines: (0, 0),
            after_gap: false,
        }
    }

    pub fn line(&mut self, number: usize, text: &str, comment: &str) -> Result<()> {
        let text = &*unescaped(text);
        // In `Level 4 (hard)` the brackets are part of the words.
        let has_brackets = !self.open.is_empty()
            || text.trim_start().starts_with('(')
            || ["[", "{", "((", "(\"", "('"].iter().any(|opener| text.contains(opener));
        if has_brackets {
            for part in text.split_inclusive(BRACKETS) {
                let between = part.strip_suffix(BRACKETS).unwrap_or(part);
                self.entries(number, between)?;
                part[between.len()..]
                    .chars()
                    .try_for_each(|bracket| self.bracket(number, bracket))?;
            }
        } else if pieces(text).flat_map(str::chars).all(|c| "-=+_~*#:".contains(c)) {
            // A rule with crossings is part of a frame.
            let is_frame = text.contains(['+', '|']) || text.contains('=') && text.contains(' ');
            self.after_gap |= !is_frame && (comment.is_empty() || !text.trim().is_empty());
            if (self.after_gap || !comment.is_empty()) && self.block.is_whole() {
                self.block.close(None, &mut self.ledger)?;
            }
        } else if text.starts_with("```") {
            self.words(number, text)?;
        } else {
            self.entry(number, text)?;
        }
        if comment.is_empty() {
            return Ok(());
        }
        let line = BareLine { number, comment: comment.into(), ..BareLine::default() };
        let line = tokenise(line, &self.ledger.settings)?;
        self.ledger.enter_size(&line)?;
        self.ledger.enter_remains(&line)
    }

    pub fn finish(&mut self) -> Result<()> {
        if let Some(&line) = self.open.last() {
            return Err(ReadError::unclosed(line));
        }
        self.block.close(None, &mut self.ledger)?;
        self.ledger.finish().map(drop)
    }

    fn bracket(&mut self, line: usize, bracket: char) -> Result<()> {
        self.end_list()?;
        if OPENERS.contains(&bracket) {
            if self.open.len() == DEEPEST {
                return Err(ReadError::at(line, "brackets are nested too deep for a list of maps"));
            }
            self.open.push(line);
            self.enclosed = Some(0);
            return Ok(());
        }
        self.open.pop();
        self.key.take_if(|(_, depth)| self.open.len() <= *depth);
        // Brackets round a single row say nothing of where the map ends.
        if self.enclosed.take() != Some(1) {
            self.block.close(None, &mut self.ledger)?;
            if bracket == '}' {
                self.ledger.forget_size();
            }
        }
        Ok(())
    }

    /// Reads what lies between two brackets: in an object, each key and its value in turn.
    fn entries(&mut self, line: usize, text: &str) -> Result<()> {
        let (is_listed, mut start, mut searched) = (!self.open.is_empty(), 0, 0);
        for (colon, _) in text.match_indices(':').filter(|_| is_listed) {
            if let Some(comma) = text[searched..colon].rfind(',') {
                self.entry(line, &text[start..searched + comma])?;
                start = searched + comma + 1;
            }
            searched = colon;
        }
        self.entry(line, &text[start..])
    }

    fn entry(&mut self, line: usize, text: &str) -> Result<()> {
        if text.len() > LONGEST {
            return Err(ReadError::at(line, "the line is too long to be part of a map"));
        } else if pieces(text).next().is_none() {
            return Ok(());
        }
        match self.key.filter(|&(_, depth)| self.open.len() > depth) {
            Some((Key::Aside, _)) => {
                self.ledger.pass_over(line, text);
                return Ok(());
            }
            Some(_) => {
                let cause =
                    "a file of maps cannot give queens or block squares: use --queen and --block";
                return Err(ReadError::at(line, cause));
            }
            None => {}
        }
        let (key, value) = keyed(text);
        let (sort, depth) = (Key::of(key), self.open.len());
        self.key =
            (matches!(sort, Key::Aside | Key::Squares) && depth > 0).then_some((sort, depth));
        let is_plain = sort == Key::Plain;
        match rows(value, depth > 0).filter(|_| is_plain || sort == Key::Other && holds_row(value))
        {
            Some(rows) => {
                if !is_plain {
                    self.words(line, key)?;
                }
                rows.into_iter().try_for_each(|row| self.row(line, row))
            }
            None => self.words(line, text),
        }
    }

    fn row(&mut self, line: usize, mut row: Row) -> Result<()> {
        (row.line, row.after_gap) = (line, std::mem::take(&mut self.after_gap));
        self.like_lines = (0, 0);
        match &mut self.listed {
            Some(listed) if row.is_separated => {
                row.labels().for_each(|label| listed.push(label));
                if listed.width() > Map::MAX_SIZE.pow(2) {
                    return Err(too_wide(listed.line, listed.width()));
                }
            }
            _ => {
                self.end_list()?;
                self.enclosed = self.enclosed.map(|rows| rows + 1);
                if !row.is_separated || self.open.is_empty() {
                    return self.block.push(row, &mut self.ledger);
                }
                self.listed = Some(row);
            }
        }
        Ok(())
    }

    fn end_list(&mut self) -> Result<()> {
        self.listed.take().map_or(Ok(()), |row| self.block.push(row, &mut self.ledger))
    }

    fn words(&mut self, number: usize, text: &str) -> Result<()> {
        self.end_list()?;
        let length = if self.open.is_empty() { text.trim().chars().count() } else { 0 };
        let is_like = length >= LIKE_LINES && length == self.like_lines.0;
        self.like_lines = (length, if is_like { self.like_lines.1 + 1 } else { 1 });
        if self.key.is_none() && holds_row(text) || self.like_lines.1 == LIKE_LINES {
            let cause = "looks like a row of a map, but holds more than a letter, a number or an \
                         emoji for each square: start a remark with #";
            return Err(ReadError::ambiguous(number, format!("{} {cause}", excerpt(text))));
        }
        self.block.close(Some((number, text)), &mut self.ledger)?;
        self.enclosed = None;
        let line = BareLine { number, text: text.into(), ..BareLine::default() };
        let line = tokenise(line, &self.ledger.settings)?;
        self.ledger.enter_size(&line)?;
        if self.open.is_empty() {
            return self.ledger.enter_remains(&line);
        } else if line.size().is_none() {
            self.ledger.pass_over(number, text);
        }
        Ok(())
    }
}
