//! Rows that stand together, and the maps that they make. Each row becomes part of a map, proves to
//! be a title, a size or the names of the columns, or is an error.

use std::collections::VecDeque;

use super::row::{Row, are_coordinates};
use crate::Error;
use crate::rules::Map;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::ledger::Ledger;
use crate::words::counted;

/// The rows that are held while maps follow each other without a gap: enough to see past the largest.
const MOST_HELD: usize = 2 * Map::MAX_SIZE + 2;

#[derive(Default)]
pub struct Block {
    rows: VecDeque<Row>,
    /// The maps that have been made and not yet handed on, each with its first line.
    pub ready: VecDeque<(usize, Map)>,
    last: Option<Map>,
}

impl Block {
    pub fn push(&mut self, row: Row, ledger: &mut Ledger) -> Result<()> {
        self.rows.push_back(row);
        if self.rows.len() > MOST_HELD { self.settle_first(None, ledger) } else { Ok(()) }
    }

    /// Whether the last rows are enough for a map, so that no more are awaited.
    pub fn is_whole(&self) -> bool {
        self.rows.back().is_some_and(|last| {
            let alike = self.rows.iter().rev().take_while(|row| row.width() == last.width());
            alike.count() >= last.width()
        })
    }

    /// Settles every row. `ender` is the text that stands where another could have.
    pub fn close(&mut self, ender: Option<(usize, &str)>, ledger: &mut Ledger) -> Result<()> {
        while !self.rows.is_empty() {
            self.settle_first(ender, ledger)?;
        }
        Ok(())
    }

    /// How many rows from this one on are of its width and belong together. An empty line parts
    /// them, unless it stands above each, or they make just one map.
    fn alike(&self, first: usize) -> usize {
        let Some(width) = self.rows.get(first).map(Row::width) else { return 0 };
        let later = self.rows.iter().skip(first + 1).take_while(|row| row.width() == width);
        if later.clone().count() + 1 == width {
            return width;
        }
        let is_double_spaced = later.clone().take(2).filter(|row| row.after_gap).count() == 2;
        1 + later.take_while(|row| row.after_gap == is_double_spaced).count()
    }

    fn settle_first(&mut self, ender: Option<(usize, &str)>, ledger: &mut Ledger) -> Result<()> {
        let (first, alike) = (&self.rows[0], self.alike(0));
        let (line, width) = (first.line, first.width());
        let is_folded = |row: &Row| row.folded_size().is_some();
        // Sixteen squares on each of several lines are likelier a map that lacks rows.
        let are_folded = (alike == 1 || width > 16) && self.rows.iter().take(alike).all(is_folded);
        if let Some(word) = self.title(alike) {
            ledger.pass_over(line, word);
        } else if let Some(side) = first.sides().filter(|_| alike == 1) {
            ledger.number(line, side)?;
        } else if let Some(is_numbered) = self.heads_columns() {
            ledger.account.line(line, "the names of the columns");
            self.rows.pop_front();
            return self.make(width, usize::from(is_numbered), ledger);
        } else if alike + 1 == width && self.is_numbered(0, alike) && self.has_letters() {
            return self.make(alike, 1, ledger);
        } else if are_folded && (alike < width || self.map(width, 0).is_err()) {
            let row = self.rows.pop_front().expect("there is a first row");
            let labels: Vec<&str> = row.labels().collect();
            for labels in labels.chunks(width.isqrt()).rev() {
                let mut row = Row::separated(labels.iter().copied());
                row.line = line;
                self.rows.push_front(row);
            }
            return self.make(width.isqrt(), 0, ledger);
        } else if width > Map::MAX_SIZE {
            return Err(too_wide(line, width));
        } else if alike % width == 0 || alike > MOST_HELD {
            return self.make(width, 0, ledger);
        } else {
            return Err(self.not_square(alike, ender));
        }
        self.rows.pop_front();
        Ok(())
    }

    /// The first row as a word, if it stands alone or is one too many, and has labels of its own.
    fn title(&self, alike: usize) -> Option<&str> {
        let first = &self.rows[0];
        let is_in_last = |label| {
            let last = self.last.as_ref();
            last.is_some_and(|map| (0..map.size()).any(|region| map.label(region) == Some(label)))
        };
        let is_below =
            |label| self.rows.range(1..alike).any(|row| row.labels().any(|l| l == label));
        first.as_word.as_deref().filter(|_| match alike {
            1 => !first.labels().all(is_in_last),
            _ => alike == first.width() + 1 && !first.labels().any(is_below),
        })
    }

    /// If the first row names the columns of a map below it, whether that numbers its rows too.
    fn heads_columns(&self) -> Option<bool> {
        let (first, below) = (&self.rows[0], self.rows.get(1)?);
        let size = first.width();
        let is_header =
            first.is_separated && self.alike(1) == size && are_coordinates(first.labels());
        let is_numbered = is_header && below.width() == size + 1 && self.is_numbered(1, size);
        (is_header && below.width() == size || is_numbered).then_some(is_numbered)
    }

    fn is_numbered(&self, first: usize, count: usize) -> bool {
        are_coordinates(self.rows.range(first..first + count).filter_map(|row| row.labels().next()))
    }

    /// Whether the first row is a number and then letters, so that the number can be no label.
    fn has_letters(&self) -> bool {
        let mut are_numbers =
            self.rows[0].labels().map(|label| label.starts_with(char::is_numeric));
        are_numbers.next() == Some(true) && !are_numbers.any(|is_number| is_number)
    }

    /// The map in the first `size` rows, without the first `margin` labels of each.
    fn map(&self, size: usize, margin: usize) -> Result<Map> {
        Map::new(self.rows.range(..size).map(|row| row.labels().skip(margin))).map_err(|error| {
            let row = if let Error::Map(fault) = &error { fault.row() } else { 0 };
            ReadError::at(self.rows[row].line, error)
        })
    }

    fn make(&mut self, size: usize, margin: usize, ledger: &mut Ledger) -> Result<()> {
        let (map, line) = (self.map(size, margin)?, self.rows[0].line);
        if self.last.as_ref().is_some_and(|last| (last.size() == 1) != (size == 1)) {
            let cause = "a label by itself stands among larger maps: start a title with #";
            return Err(ReadError::ambiguous(line, cause));
        }
        ledger.map(line, self.rows[size - 1].line, size)?;
        self.rows.drain(..size);
        self.ready.push_back((line, self.last.insert(map).clone()));
        Ok(())
    }

    fn not_square(&self, alike: usize, ender: Option<(usize, &str)>) -> ReadError {
        let (first, last) = (&self.rows[0], &self.rows[alike - 1]);
        let differs = |row: &Row, other: &Row| {
            let (squares, width) = (counted(row.width(), "square"), other.width());
            let place = match other.line == row.line {
                true => "beside it".into(),
                false => format!("on line {}", other.line),
            };
            ReadError::at(row.line, format!("a row has {squares}, but the row {place} has {width}"))
        };
        match self.rows.get(alike).filter(|next| !next.after_gap && next.width() != last.width()) {
            Some(next) if alike == 1 && self.alike(1) > 1 => return differs(first, next),
            Some(next) if alike < first.width() => return differs(next, last),
            _ => {}
        }
        let (rows, squares) = (counted(alike, "row"), counted(first.width(), "square"));
        let mut cause =
            format!("the map from line {} has {rows} of {squares}, but must be square", first.line);
        if let Some((line, text)) =
            ender.filter(|_| alike == self.rows.len() && alike < first.width())
        {
            cause += &format!(
                ": {} on line {line} is no row of letters, numbers or emoji",
                excerpt(text)
            );
        }
        ReadError::at(last.line, cause)
    }
}

pub fn too_wide(line: usize, width: usize) -> ReadError {
    ReadError::at(
        line,
        format!("a row has {width} squares, but a map may be {} wide at most", Map::MAX_SIZE),
    )
}
