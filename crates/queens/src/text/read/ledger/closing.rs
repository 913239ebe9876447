//! What can be settled only when the boards of a size, or of the whole text, have ended: a size with
//! no board under it, the last number, and a text without boards.

use super::book::Ledger;
use super::headings::{Heading, require_size};
use crate::check::{Placement, Total};
use crate::text::read::error::{ReadError, ReadErrorKind, Result};
use crate::text::read::settings::Purpose;

impl Ledger {
    /// Enters a statement of the size. `is_bare` if the line says nothing else.
    pub fn state_size(&mut self, line: usize, size: usize, is_bare: bool) -> Result<()> {
        require_size(line, size)?;
        if self.headings.stated.map(Heading::size) != Some(size) {
            let has_count = self.has_totals() && (self.boards() > 0 || self.idle_size.is_some());
            if has_count && let Some(last) = self.headings.take_last(&mut self.account) {
                self.total(last, None, None)?;
            }
            self.use_idle_size()?;
            self.account.line(line, format_args!("the size, {size}"));
        }
        self.headings.stated = Some(Heading { line, value: size as u128 });
        if is_bare && size != self.last_size() {
            self.idle_repeats = if self.idle_size.is_some() { self.idle_repeats + 1 } else { 1 };
            self.idle_size = self.headings.stated;
        }
        Ok(())
    }

    /// Ends the reach of the last statement of the size, as the end of a JSON object does.
    pub fn forget_size(&mut self) {
        if self.idle_size.is_none() {
            self.headings.stated = None;
        }
    }

    /// A size with no board under it is an open board. Among answers a board has been lost, unless
    /// this is one of the small sizes that have none.
    fn use_idle_size(&mut self) -> Result<()> {
        let Some(idle) = self.idle_size.take() else { return Ok(()) };
        let is_alone = self.prose.first.is_none() && self.headings.pending.is_none();
        match self.purpose {
            Purpose::Puzzle | Purpose::Position if is_alone => (0..self.idle_repeats)
                .try_for_each(|_| self.board(Placement::empty(idle.size(), idle.line))),
            Purpose::Answer | Purpose::Position if idle.value <= 3 => Ok(()),
            _ if self.boards() == 0 && self.prose.first.is_some() => Err(self.no_board()),
            _ => Err(ReadError::at(idle.line, format!("no board follows the size {}", idle.value))),
        }
    }

    /// Enters a total. `size` is stated on its line. If it has words, `may_be_unique` tells of them.
    pub(super) fn total(
        &mut self,
        at: Heading,
        size: Option<usize>,
        may_be_unique: Option<bool>,
    ) -> Result<()> {
        let Heading { line, value } = at;
        let size = size.or(self.idle_size.take().map(Heading::size));
        // A table of counts may start at size 0, which is no board.
        if size.is_some_and(|size| require_size(line, size).is_err()) {
            return Ok(());
        }
        self.account.line(line, format_args!("a total, {value}"));
        let total = Total {
            value,
            line,
            size: size.unwrap_or(0),
            may_be_unique: may_be_unique == Some(true),
        };
        self.totals.add(total, may_be_unique.is_some(), &self.headings)
    }

    /// Ends the text, and gives the totals that are left to check.
    pub fn finish(&mut self) -> Result<Vec<Total>> {
        if let Some(&(line, _)) = self.brackets.last() {
            return Err(ReadError::unclosed(line));
        }
        self.strays.finish()?;
        let totals = self.last_totals()?;
        self.use_idle_size()?;
        let says_none = self.says_none && self.purpose == Purpose::Answer;
        if self.boards() == 0 && !says_none && (totals.is_empty() || !self.has_totals()) {
            return Err(self.no_board());
        }
        if self.settings.first.is_some() && !self.has_diagonals && self.expected_size.is_none() {
            let cause = "--first needs a file that lists excluded diagonals";
            return Err(ReadError::whole(ReadErrorKind::Malformed, cause));
        }
        Ok(totals)
    }

    /// Enters the numbers before the first board and after the last.
    fn last_totals(&mut self) -> Result<Vec<Total>> {
        let size =
            Some(self.last_size()).filter(|&size| size > 0).or(self.size()).or(self.expected_size);
        let (leading, last) = (self.headings.leading, self.headings.take_last(&mut self.account));
        let is_count = self.has_totals() && self.boards() == 0 && leading.is_none();
        if let Some(Heading { line, .. }) = last.filter(|_| is_count && size.is_none()) {
            let cause = "a number alone is no board: to check it as a count, give --board";
            return Err(ReadError::at(line, cause));
        } else if !is_count && (!self.has_totals() || self.boards() == 0) {
            let is_strict = self.form.by_square && self.purpose == Purpose::Puzzle
                || self.purpose == Purpose::Map;
            self.headings.require_likely(last, is_strict)?;
        }
        let reply = self.reply.filter(|_| is_count && !self.says_none && self.totals.is_empty());
        for total in [leading, last.or(reply)].into_iter().flatten() {
            self.total(total, None, None)?;
        }
        Ok(std::mem::take(&mut self.totals).finish(self.boards(), size))
    }

    /// The error for a text in which no board was found.
    fn no_board(&self) -> ReadError {
        match &self.prose.first {
            None if self.purpose == Purpose::Map => {
                ReadError::whole(ReadErrorKind::Empty, "it is empty: there is no map in it")
            }
            Some((line, text)) if self.purpose == Purpose::Map => {
                let advice = "a map has a letter, a number or an emoji for each square";
                ReadError::at(*line, format!("no map was found in {text} or after it: {advice}"))
            }
            _ if self.says_none => {
                ReadError::whole(ReadErrorKind::Empty, "there is no board in it")
            }
            None => ReadError::whole(ReadErrorKind::Empty, "it is empty: there is no board in it"),
            Some((line, text)) => {
                let advice = match self.settings.format {
                    Some(format) => &format!(" as --input-format {format} asks"),
                    None if self.prose.is_square() => {
                        ": if it is a grid, say what its characters mean with --mark, \
                         and if it is a map of regions, give --rules regions"
                    }
                    None => "",
                };
                ReadError::at(*line, format!("no board was found in {text} or after it{advice}"))
            }
        }
    }
}
