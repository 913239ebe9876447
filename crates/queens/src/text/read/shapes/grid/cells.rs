//! Splits a line into rows of cells: first at brackets, then at a delimiter, then at spaces.
//!
//! A line may hold one row, several rows of one board (`[".Q..","...Q"]`), or a row of each of
//! several boards that stand side by side.

use super::row::Row;
use crate::text::read::settings::Settings;
use crate::text::read::symbols::{BLANK, ELLIPSIS, spelt};

const QUOTES: [char; 3] = ['"', '\'', '`'];
const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
/// From the loosest binding to the tightest.
const DELIMITERS: [char; 4] = ['|', ';', ',', '\t'];
/// What fills a wide cell in a frame.
const FILLS: &str = "#_:█▓▒░";

/// The rows on one line.
#[derive(Debug, Default)]
pub struct Cells {
    pub rows: Vec<Row>,
    /// Whether each row belongs to a board of its own.
    pub beside: bool,
    /// How many square brackets are open.
    pub depth: usize,
}

impl Cells {
    /// Adds the rows in some text. Any character that is no separator is taken for a cell.
    pub fn split(&mut self, text: &str, settings: &Settings) {
        if !text.contains(is_bracket) {
            let before = self.rows.len();
            self.fields(text, &DELIMITERS, settings);
            return self.rows[before..].iter_mut().for_each(|row| row.nested = self.depth > 1);
        }
        if let Some(row) = boxed(text) {
            return self.rows.push(row);
        }
        let mut opened = false;
        for segment in text.split_inclusive(is_bracket) {
            let closes = segment.ends_with(CLOSERS);
            let mut body = segment.strip_suffix(is_bracket).unwrap_or(segment);
            if !(opened && closes) {
                body = body.trim_matches([' ', '\t', ',', ';']);
            }
            let before = self.rows.len();
            self.fields(body, &DELIMITERS, settings);
            // A bracket around a single row says nothing of where the board ends.
            let is_one_row = opened && self.rows.len() == before + 1;
            let depth =
                self.depth.saturating_sub(usize::from(is_one_row && segment.ends_with(']')));
            self.rows[before..].iter_mut().for_each(|row| row.nested = depth > 1);
            self.depth = (self.depth + usize::from(segment.ends_with('[')))
                .saturating_sub(usize::from(segment.ends_with(']')));
            if let Some(last) = self.rows.last_mut().filter(|_| closes && !is_one_row) {
                last.closes = true;
            }
            opened = segment.ends_with(OPENERS);
        }
        self.beside = false;
    }

    fn fields(&mut self, text: &str, delimiters: &[char], settings: &Settings) {
        if let Some(row) = Row::plain(text) {
            return self.rows.push(row);
        }
        let is_used =
            |&delimiter: &char| text.contains(delimiter) && settings.meaning(delimiter).is_none();
        let Some(index) = delimiters.iter().position(is_used) else { return self.words(text) };
        let delimiter = delimiters[index];
        let framed = delimiter == '|' && !text.contains("||");
        let inner =
            text.trim_matches(is_space).strip_prefix('|').and_then(|text| text.strip_suffix('|'));
        let fields = inner.filter(|_| framed).unwrap_or(text).split(delimiter);
        let fields = fields.map(|field| field.trim_matches(is_space));
        if fields.clone().all(|field| cell(field, framed).is_some()) {
            let mut row: Row = fields.clone().filter_map(|field| cell(field, framed)).collect();
            row.wide = framed && fields.clone().any(|field| field.chars().nth(1).is_some());
            (row.framed, row.from_sheet) = (framed, !framed);
            return self.rows.push(row);
        }
        let before = self.rows.len();
        fields.for_each(|field| self.fields(field, &delimiters[index + 1..], settings));
        self.beside |= matches!(delimiter, '|' | '\t') && self.stand_apart(before);
    }

    fn words(&mut self, text: &str) {
        let words = text.split(is_space).filter(|word| !word.is_empty());
        let before = self.rows.len();
        if words.clone().all(|word| cell(word, false).is_some()) {
            return self.spaced(text);
        }
        self.rows.extend(words.clone().map(|word| word.chars().collect::<Row>()));
        let rows = &self.rows[before..];
        if text.contains(QUOTES) || text.contains(ELLIPSIS) {
            return;
        }
        if rows.iter().any(|row| row.width() != rows[0].width()) {
            // One row, unevenly spaced.
            self.rows.truncate(before);
            self.rows.push(words.flat_map(str::chars).collect());
        } else {
            self.beside |= self.stand_apart(before) || rows.len() > 1 && text.trim().contains("  ");
        }
    }

    /// Adds cells with spaces between them. Wider spaces set boards apart, if they part equals.
    fn spaced(&mut self, text: &str) {
        let row = |text: &str| -> Row {
            text.split(is_space)
                .filter(|word| !word.is_empty())
                .filter_map(|word| cell(word, false))
                .collect()
        };
        let text = text.trim_matches(is_space);
        let gaps = text.split(|character| character != ' ').map(str::len).filter(|&gap| gap > 0);
        let wider = " ".repeat(gaps.min().unwrap_or(0) + 1);
        let rows: Vec<Row> = text.split(&wider).map(row).filter(|row| row.width() > 0).collect();
        if rows.len() > 1 && rows.iter().all(|row| row.width() == rows[0].width().max(3)) {
            self.rows.extend(rows);
            self.beside = true;
        } else if !rows.is_empty() {
            self.rows.push(row(text));
        }
    }

    /// Whether there are several rows from here on, and they do not make a board by themselves.
    fn stand_apart(&self, first: usize) -> bool {
        let rows = &self.rows[first..];
        rows.len() > 1 && rows.len() != rows[0].width()
    }
}

fn is_space(character: char) -> bool {
    character == ' ' || character == '\t' || QUOTES.contains(&character)
}

/// The symbol of a field that is a single cell.
fn cell(field: &str, framed: bool) -> Option<char> {
    let mut characters = field.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(BLANK),
        (Some(only), None) => Some(only).filter(|&only| only != ELLIPSIS),
        (Some('.' | 'Q'), Some('.' | 'Q')) => None,
        (Some(fill), _) if framed && FILLS.contains(fill) && field.chars().count() <= 3 => {
            let middle = field.trim_matches(fill).trim();
            if middle.is_empty() {
                Some(if fill == ':' { '.' } else { fill })
            } else {
                cell(middle, false)
            }
        }
        _ => spelt(field),
    }
}

pub fn is_bracket(character: char) -> bool {
    OPENERS.contains(&character) || CLOSERS.contains(&character)
}

/// A row such as `[ ][Q][ ][ ]`.
fn boxed(text: &str) -> Option<Row> {
    let boxes = text.trim().strip_suffix(']')?.split(']');
    let cells = boxes.map(|text| cell(text.trim_start().strip_prefix('[')?.trim(), false));
    cells
        .map(|cell| cell.filter(|&cell| !is_bracket(cell)))
        .collect::<Option<Row>>()
        .filter(|row| row.width() > 1)
}
