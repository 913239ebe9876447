//! Cuts the lines of a file of maps at their brackets and keys. The rows between them go to the
//! block, and all else to the ledger.

use std::io::Read;

use super::block::{Block, too_wide};
use super::row::Row;
use super::split::{holds_row, pieces, rows};
use crate::rules::Map;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::ledger::{Form, Ledger};
use crate::text::read::lines::{BareLine, Lines};
use crate::text::read::settings::{Purpose, Settings};
use crate::text::read::tokens::{is_among, tokenise};

const OPENERS: [char; 3] = ['[', '(', '{'];
const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
/// Between two brackets. The largest map takes a tenth of this on one line.
const LONGEST: usize = 1 << 18;
/// Levels of brackets. A list of objects that hold maps needs four.
const DEEPEST: usize = 16;
/// What follows these keys is about the map beside it.
const ANSWER_KEYS: &str = "solution solutions answer";

/// The maps in a text, read as they are needed. It ends after an error.
pub struct Maps<'a> {
    lines: Lines<'a>,
    scan: Scan,
    /// An error waits here until the maps before it are out.
    end: Option<Result<()>>,
}

pub struct Scan {
    ledger: Ledger,
    pub block: Block,
    /// The line of each bracket that is still open.
    open: Vec<usize>,
    /// The labels since the last bracket, which may run over several lines.
    listed: Option<Row>,
    /// The rows since the last bracket, if that was an opening one.
    enclosed: Option<usize>,
    /// The depth of a key whose value is passed over, while that lasts.
    answer: Option<usize>,
    after_gap: bool,
}

impl<'a> Maps<'a> {
    pub fn new(bytes: impl Read + 'a, settings: &Settings) -> Result<Self> {
        let (size, explain) = (settings.size, settings.explain.clone());
        let scan = Scan::new(&Settings { size, explain, ..Settings::default() });
        Ok(Self { lines: Lines::new(bytes, Purpose::Map)?, scan, end: None })
    }

    /// Reads on by a line, and gives something if that was the end.
    fn advance(&mut self) -> Result<Option<()>> {
        match self.lines.next(&self.scan.ledger.settings)? {
            Some(line) => self.scan.line(line.number, &line.text, &line.comment).map(|()| None),
            None => self.scan.finish().map(Some),
        }
    }
}

impl Iterator for Maps<'_> {
    type Item = Result<Map>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.scan.block.ready.is_empty() && self.end.is_none() {
            self.end = self.advance().transpose();
        }
        if let Some((_, map)) = self.scan.block.ready.pop_front() {
            self.lines.decoder.unspent = 0;
            return Some(Ok(map));
        }
        self.scan.ledger.account.flush();
        self.end.replace(Ok(()))?.err().map(Err)
    }
}

impl Scan {
    pub fn new(settings: &Settings) -> Self {
        let mut ledger = Ledger::new(settings, Purpose::Map, None);
        ledger.form = Form::whole("maps of regions", None);
        ledger.account.say(format_args!("read as {}", ledger.form.name));
        let (block, open) = (Block::default(), Vec::new());
        Self { ledger, block, open, listed: None, enclosed: None, answer: None, after_gap: false }
    }

    pub fn line(&mut self, number: usize, text: &str, comment: &str) -> Result<()> {
        // The emoji of a digit is that digit and a mark for its key.
        let text = &*text.replace('\u{20e3}', "");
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
        self.answer.take_if(|depth| self.open.len() <= *depth);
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
        } else if self.answer.is_some_and(|depth| self.open.len() > depth) {
            self.ledger.pass_over(line, text);
            return Ok(());
        }
        let (key, value) = keyed(text);
        let is_answer = pieces(key).any(|word| is_among(word, ANSWER_KEYS));
        self.answer = (is_answer && !self.open.is_empty()).then_some(self.open.len());
        let is_plain = key.is_empty() || names_row(key);
        match rows(value, !self.open.is_empty())
            .filter(|_| is_plain || !is_answer && holds_row(value))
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
        if self.answer.is_none() && holds_row(text) {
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

/// What leads the text, as `Row 1:`, `grid =` and `1.` do, and the rest. A bullet is dropped.
fn keyed(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let text =
        ["- ", "* ", "• "].iter().find_map(|bullet| text.strip_prefix(bullet)).unwrap_or(text);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    // In `1. 1. 2. 2.` the dots are those of whole numbers.
    let unnumbered =
        rest.strip_prefix(") ").or(rest.strip_prefix(". ")).filter(|rest| !rest.contains('.'));
    let rest = unnumbered.map(|value| (&text[..text.len() - rest.len()], value));
    text.rsplit_once([':', '=']).or(rest).unwrap_or(("", text))
}

/// `Row 1`, `r1` or `1`.
fn names_row(key: &str) -> bool {
    let key = key.trim();
    let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
    word.len() < key.len() && (word.is_empty() || is_among(word.trim_end(), "row r"))
}
