//! The lines as the later stages see them: undressed, split where a tag stood for a line break,
//! and joined where a program has wrapped one array over several.

use std::collections::VecDeque;
use std::io::Read;

use super::comments::Comments;
use super::decode::{BareLine, Decoder};
use super::undress::{is_bare, undress};
use crate::text::read::error::Result;
use crate::text::read::room;
use crate::text::read::settings::{Purpose, Settings};
use crate::text::read::symbols::spelt;

/// An array of more lines than this is left as it is. Lists are read over any number.
const MOST_JOINED: usize = 1 << 14;

pub struct Lines<'a> {
    pub decoder: Decoder<'a>,
    comments: Comments,
    ahead: VecDeque<BareLine>,
}

impl<'a> Lines<'a> {
    pub fn new(bytes: impl Read + 'a, purpose: Purpose) -> Result<Self> {
        let decoder = Decoder::new(bytes, purpose)?;
        Ok(Self { decoder, comments: Comments::new(purpose), ahead: VecDeque::new() })
    }

    /// Whether the decoder's next bytes are the next line, and mean what they show.
    pub fn is_idle(&self) -> bool {
        self.ahead.is_empty() && self.comments.is_idle()
    }

    pub fn next(&mut self, settings: &Settings) -> Result<Option<BareLine>> {
        self.peek(0, settings)?;
        let Some(mut line) = self.ahead.pop_front() else {
            return self.comments.finish().map(|()| None);
        };
        if line.text.trim_end().ends_with('[') {
            for part in self.wrapped(settings).map(|lines| self.ahead.drain(..lines))? {
                line.text.extend([" ", part.text.trim()]);
                line.comment += &part.comment;
            }
        }
        // A pair may be wrapped between its numbers.
        while line.text.len() < MOST_JOINED
            && is_amid_pair(&line.text)
            && self.peek(0, settings)?.is_some_and(|next| {
                next.text.trim_start_matches(is_in_pair).starts_with([']', ')'])
            })
            && let Some(next) = self.ahead.pop_front()
        {
            line.text.extend([" ", &next.text]);
            line.goes_on = next.goes_on;
        }
        Ok(Some(line))
    }

    /// How many of the next lines hold the items of the array just opened, and its end.
    fn wrapped(&mut self, settings: &Settings) -> Result<usize> {
        let (mut items, mut queens, mut lines) = (0, 0, 0);
        while lines < MOST_JOINED
            && let Some(next) = self.peek(lines, settings)?
        {
            let text = next.text.trim();
            if matches!(text, "]" | "]," | "];") {
                // Rows that make a board are no single row, though Node wraps 16 cells as 4 by 4.
                let is_board = lines >= 4 && items == lines * lines && queens != 1;
                return Ok(if is_board { 0 } else { lines + 1 });
            }
            for item in text.trim_end_matches(',').split(',') {
                let item = item.trim().trim_matches(['"', '\'']);
                let is_cell = item.chars().count() == 1 && !item.contains(['[', ']']);
                if !is_cell && spelt(item).is_none() && item.parse::<i32>().is_err() {
                    return Ok(0);
                }
                items += 1;
                queens += usize::from(matches!(item, "Q" | "q" | "1" | "true"));
            }
            lines += 1;
        }
        Ok(0)
    }

    fn peek(&mut self, index: usize, settings: &Settings) -> Result<Option<&BareLine>> {
        while self.ahead.len() <= index
            && let Some(mut line) = self.decoder.next()?
        {
            if is_bare(&line.text) {
                if !self.comments.is_idle() {
                    self.comments.strip(&mut line, settings);
                }
                self.ahead.push_back(line);
                continue;
            }
            room::require(line.text.len().saturating_mul(2), line.number)?;
            line.text = undress(&line.text, settings);
            self.comments.strip(&mut line, settings);
            if !line.text.contains('\n') {
                self.ahead.push_back(line);
                continue;
            }
            // Tags at either end of a line break it no further.
            let text = std::mem::take(&mut line.text);
            let text = text.trim_matches(['\n', ' ']);
            room::require(
                text.matches('\n').count().saturating_mul(size_of::<BareLine>()),
                line.number,
            )?;
            let mut parts = text.split('\n').peekable();
            while let Some(part) = parts.next() {
                let goes_on = line.goes_on && parts.peek().is_none();
                self.ahead.push_back(BareLine { text: part.into(), goes_on, ..line.clone() });
                (line.resumes, line.comment) = (false, String::new());
            }
        }
        Ok(self.ahead.get(index))
    }
}

fn is_in_pair(character: char) -> bool {
    character.is_ascii_digit() || character == ' '
}

fn is_amid_pair(text: &str) -> bool {
    text.trim_end_matches([' ', ',']).trim_end_matches(is_in_pair).ends_with(['[', '('])
        && text.trim_end_matches([' ', ',']).ends_with(|last: char| last.is_ascii_digit())
}
