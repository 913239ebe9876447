//! Splits lines into lists of numbers. A list is what stands in an innermost bracket, over any
//! number of lines, or else on one line.

use std::collections::VecDeque;

use crate::text::read::decode::Line;
use crate::text::read::prose::{self, excerpt};
use crate::text::read::sniff::{self, Family};
use crate::text::read::source::Source;
use crate::text::read::square::number;
use crate::text::read::{ReadError, Result};

/// Stands in a list for a row that has no queen.
pub const HOLE: u32 = u32::MAX;
const HOLES: [&str; 8] = ["-1", "-", "_", ".", "?", "null", "none", "nil"];

#[derive(Debug, Default)]
pub struct List {
    pub line: usize,
    /// Numbers too large to hold are clamped to just below `HOLE`.
    pub values: Vec<u32>,
    pub bracketed: bool,
    /// Whether it is written `[1 3 5 2 4 ]`, without commas and with a space at the end.
    pub padded: bool,
    /// Whether empty fields come before the first number.
    pub indented: bool,
}

#[derive(Debug)]
pub enum Item {
    List(List),
    /// An empty line, or the end of a list of lists.
    Gap,
    Prose(Line),
}

/// The items of a file, with as much look-ahead as is asked for.
#[derive(Default)]
pub struct Items {
    queue: VecDeque<Item>,
    open: List,
    has_commas: bool,
    /// Whether each digit is a number of its own, as in `3142`.
    pub run_together: bool,
}

/// The number in a token. Spreadsheets and NumPy write whole numbers as `3.0` and `3.`
fn value(token: &str) -> Option<u32> {
    let whole = token.split_once('.').filter(|(_, decimals)| decimals.bytes().all(|b| b == b'0'));
    let number = number(whole.map_or(token, |(whole, _)| whole).trim_start_matches('+'));
    let hole = || HOLES.iter().any(|hole| token.eq_ignore_ascii_case(hole)).then_some(HOLE);
    number.map(|number| number.min(HOLE as usize - 1) as u32).or_else(hole)
}

/// Whether the text is digits and separators alone, as nearly all lists are.
fn is_plain(text: &str) -> bool {
    let plain = |byte: u8| {
        byte.is_ascii_digit() | (byte == b' ') | (byte == b',') | (byte == b'[') | (byte == b']')
    };
    text.bytes().fold(true, |all, byte| all & plain(byte))
}

/// The part of a line that is numbers and separators, without its label, if there is one.
pub fn data(text: &str) -> Option<&str> {
    let is_data = |text: &str| {
        let mut values = prose::tokens(text).map(value);
        is_plain(text)
            || values.clone().all(|value| value.is_some())
                && (values.clone().next().is_none() || values.any(|value| value != Some(HOLE)))
    };
    if is_plain(text) {
        return Some(text);
    }
    let labelled = prose::split_label(text).filter(|&(label, rest)| {
        // A log's `conflicts: 12` is no list, and in `[2. 4. 1. 3.]` the first number is no label.
        let is_list = rest.contains(prose::OPENERS) || prose::tokens(rest).nth(2).is_some();
        is_list && is_data(rest) && !(label.ends_with(". ") && rest.contains('.'))
    });
    labelled.map(|(_, rest)| rest).or_else(|| is_data(text).then_some(text))
}

/// The token that spoils what is otherwise a list.
fn damaged(text: &str) -> Option<&str> {
    if text.trim_start().starts_with(['#', '%']) {
        return None;
    }
    let labelled = prose::split_label(text).map(|(_, rest)| rest);
    let text = labelled.unwrap_or(text);
    let good = prose::tokens(text).filter_map(number).count();
    let mut bad = prose::tokens(text).filter(|token| value(token).is_none());
    let needed = if labelled.is_some() || prose::has_word(text) { 3 } else { 1 };
    let enough = good >= needed * bad.clone().count();
    bad.next().filter(|_| enough)
}

pub fn empty_field(line: usize) -> ReadError {
    ReadError::at(line, "a field is empty: write _ or -1 for a row without a queen")
}

impl Items {
    pub fn next(&mut self, source: &mut Source) -> Result<Option<Item>> {
        self.peek(source, 0)?;
        Ok(self.queue.pop_front())
    }

    /// The item that `next` will give after `index` others.
    pub fn peek(&mut self, source: &mut Source, index: usize) -> Result<Option<&Item>> {
        while self.queue.len() <= index {
            let Some(line) = source.next()? else {
                source.require_closed()?;
                break;
            };
            if let Some(text) = data(&line.text) {
                self.split(source, line.number, text)?;
            } else if let Some(token) =
                damaged(sniff::start(&line.text)).or_else(|| self.spoiler(&line.text))
            {
                let cause = format!("{} is not the number of a row or a column", excerpt(token));
                return Err(ReadError::at(line.number, cause));
            } else {
                self.queue.push_back(Item::Prose(line));
            }
        }
        Ok(self.queue.get(index))
    }

    pub fn peek_list(&mut self, source: &mut Source, index: usize) -> Result<Option<&List>> {
        Ok(match self.peek(source, index)? {
            Some(Item::List(list)) => Some(list),
            _ => None,
        })
    }

    /// The next item, if it is a list that is wanted.
    pub fn list_if(
        &mut self,
        source: &mut Source,
        wanted: impl Fn(&List) -> bool,
    ) -> Result<Option<List>> {
        if !self.peek_list(source, 0)?.is_some_and(wanted) {
            return Ok(None);
        }
        Ok(match self.queue.pop_front() {
            Some(Item::List(list)) => Some(list),
            _ => None,
        })
    }

    /// The first token that is no number, in a line that must be data: it is inside a list, or its
    /// start is a long list.
    fn spoiler<'t>(&self, text: &'t str) -> Option<&'t str> {
        let start = sniff::start(text);
        let is_long_list = start.len() < text.len()
            && sniff::family(start, &Default::default()) == Some(Family::Numbers);
        let bad = || prose::tokens(text).find(|token| value(token).is_none());
        (is_long_list || !self.open.values.is_empty()).then(bad).flatten()
    }

    fn split(&mut self, source: &mut Source, line: usize, text: &str) -> Result<()> {
        let (bytes, mut at, queued) = (text.as_bytes(), 0, self.queue.len());
        // The commas and semicolons since the last number or bracket.
        let mut delimiters = 0;
        while let Some(&byte) = bytes.get(at) {
            if !prose::is_separator(char::from(byte)) {
                if self.open.values.is_empty() {
                    (self.open.line, self.open.indented) = (line, delimiters > 0);
                } else if delimiters > 1 {
                    return Err(empty_field(line));
                }
                delimiters = 0;
                at = self.token(text, at);
                continue;
            }
            match byte {
                b'[' | b'(' | b'{' => {
                    self.close();
                    source.open_bracket(line)?;
                    (self.open.bracketed, self.has_commas) = (true, false);
                    delimiters = 0;
                }
                b']' | b')' | b'}' => {
                    source.close_bracket();
                    self.open.padded = !self.has_commas && at > 0 && bytes[at - 1] == b' ';
                    if self.open.values.is_empty() {
                        source.says_none |= self.open.bracketed;
                        self.queue.push_back(Item::Gap);
                    }
                    self.close();
                }
                b',' | b';' => (self.has_commas, delimiters) = (true, delimiters + 1),
                _ => {}
            }
            at += 1;
        }
        if !self.open.bracketed {
            self.close();
            // A line of several pairs, outside any bracket, is a board.
            if source.depth() == 0 && self.queue.len() != queued + 1 {
                self.queue.push_back(Item::Gap);
            }
        }
        Ok(())
    }

    /// Adds the token that starts here, and says where it ends.
    fn token(&mut self, text: &str, start: usize) -> usize {
        /// Nine digits cannot overflow.
        const SAFE_DIGITS: usize = 9;
        let bytes = text.as_bytes();
        let (mut end, mut sum) = (start, 0u32);
        while let Some(digit) = bytes.get(end).filter(|byte| byte.is_ascii_digit()) {
            sum = sum.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
            end += 1;
        }
        let digits = end - start;
        end +=
            bytes[end..].iter().take_while(|&&byte| !prose::is_separator(char::from(byte))).count();
        if self.run_together && digits >= super::SHORTEST_RUN && digits == end - start {
            let values = bytes[start..end].iter().map(|digit| u32::from(digit - b'0')).collect();
            self.queue.push_back(Item::List(List {
                line: self.open.line,
                values,
                ..List::default()
            }));
        } else if digits == end - start && digits <= SAFE_DIGITS {
            self.open.values.push(sum);
        } else {
            self.open.values.push(value(&text[start..end]).expect("the line was checked"));
        }
        end
    }

    fn close(&mut self) {
        // The next list is likely to be as long, but a huge one is likely to be the last.
        let next =
            List { values: Vec::with_capacity(self.open.values.len().min(64)), ..List::default() };
        if self.open.values.is_empty() {
            self.open.bracketed = false;
        } else {
            self.queue.push_back(Item::List(std::mem::replace(&mut self.open, next)));
        }
    }
}
