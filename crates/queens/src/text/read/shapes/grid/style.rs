//! The rows on a line of a grid file. They stand in the stretches between its words, and depend on
//! habits that only several lines together show, such as numbers beside the rows: the `Style`.

use std::ops::Range;

use super::cells::Cells;
use super::frame::{Frame, RULES, is_coordinates};
use super::row::Row;
use crate::text::read::settings::{Mark, Settings};
use crate::text::read::symbols::{self, BLANK, Sort, is_drawn_queen, is_written_free};
use crate::text::read::tokens::{At, Kind, Line, Sense};

/// The label of a row is within so many tokens of the start.
const LABEL: usize = 8;

#[derive(Default)]
pub struct Style {
    pub settings: Settings,
    frame: Frame,
    /// Whether empty squares have a symbol, so that blank cells are only padding.
    writes_free: bool,
    /// Whether most rows are digits, so that a number alone on a line may be a row.
    digits: bool,
    /// The widths of the rows that are surely rows.
    widths: Vec<usize>,
    /// Whether each line holds all the cells of a board.
    pub flat: bool,
}

/// What a line holds of a grid.
#[derive(Default)]
pub struct Found {
    pub cells: Cells,
    /// The tokens of the rows and of the frame.
    pub tokens: Vec<Range<usize>>,
    /// The first character that is no symbol, and whether it stands in what is otherwise a row.
    pub unknown: Option<(char, bool)>,
    /// The width of a board that still lacks rows.
    amid: Option<usize>,
}

impl Style {
    pub fn of(sample: &[Line], settings: &Settings) -> Self {
        let mut style = Self { settings: settings.clone(), digits: true, ..Self::default() };
        // Rows are numbered if several lines become rows only without their numbers.
        let (mut best, mut most) = ([false; 2], 0);
        for numbered in [[false, false], [true, false], [false, true], [true, true]] {
            style.frame.numbered = numbered;
            let rows = style.rows(sample).iter().filter(|row| row.width() > 2).count();
            if rows >= most + 2 || numbered == best {
                (best, most) = (numbered, rows);
            }
        }
        style.frame.numbered = best;

        let rows = style.rows(sample);
        let bare = Some(style.rows(sample.iter().filter(|line| !line.worded)));
        let symbols = || rows.iter().flat_map(Row::symbols);
        style.widths = bare
            .as_ref()
            .filter(|bare| !bare.is_empty())
            .unwrap_or(&rows)
            .iter()
            .map(Row::width)
            .collect();
        style.writes_free = symbols().any(|symbol| is_written_free(symbol, settings));
        // With no other rows, rules are all that a board could be drawn with.
        let is_cell = |&rule: &char| {
            rows.is_empty() && "-_".contains(rule) || symbols().any(|symbol| symbol == rule)
        };
        style.frame.ruled_cells = RULES.chars().filter(is_cell).collect();
        style.frame.barred = !rows.is_empty() && rows.iter().all(|row| row.framed);
        style.digits = 2 * rows.iter().filter(|row| row.is_digits()).count() > rows.len();

        let is_queen = |symbol| symbols::sort(symbol, settings) == Some(Sort::Certain(Mark::Queen));
        let holds_board =
            |row: &&Row| row.width() >= 16 && row.count(is_queen).pow(2) == row.width();
        style.flat =
            settings.size.is_none() && 2 * rows.iter().filter(holds_board).count() > rows.len();
        style
    }

    /// The rows in some lines.
    pub fn rows<'l>(&self, lines: impl IntoIterator<Item = &'l Line>) -> Vec<Row> {
        let lines = lines.into_iter().filter(|line| self.heading(line).is_none());
        lines.flat_map(|line| self.find(line, 0, None).cells.rows).collect()
    }

    /// The number on a line that may head a board: `8`, or `8 8` for its rows and columns.
    pub fn heading(&self, line: &Line) -> Option<Range<usize>> {
        let mut data = line.all().filter(|&at| !is_dress(at));
        let first = data.next().filter(|at| at.text().bytes().all(|byte| byte.is_ascii_digit()))?;
        let (text, is_field) =
            (first.text(), !line.worded && line.text.contains([',', ';', '|', '\t']));
        let is_row = is_binary(text) || text.len() > 1 && text.starts_with('0') || is_field;
        let is_twice =
            |second: At| second.text() == text && second.gap() == " " && first.number() > Some(1);
        match (data.next(), data.next()) {
            (None, _) if !(self.digits && is_row) => Some(first.index..first.index + 1),
            (Some(second), None) if is_twice(second) => Some(first.index..first.index + 2),
            _ => None,
        }
    }

    /// Finds the rows of a line. `depth` square brackets are open.
    pub fn find(&self, line: &Line, depth: usize, amid: Option<usize>) -> Found {
        let mut found =
            Found { cells: Cells { depth, ..Cells::default() }, amid, ..Found::default() };
        if is_coordinates(&line.text, &self.settings) {
            found.tokens.push(0..line.len());
            return found;
        }
        let mut start = 0;
        for end in line.all().filter(|&at| is_dress(at)).chain([line.at(line.len())]) {
            self.add(line, start..end.index, stretch(line, start..end.index), &mut found);
            // Among words, `0100` looks like a figure.
            let digits = end.text().rsplit([' ', ':', '=']).next().unwrap_or("");
            if matches!(end.kind(), Kind::Figure(_) | Kind::Pair(..)) && is_binary(digits) {
                self.add(line, end.index..end.index + 1, digits, &mut found);
            }
            start = end.index + 1;
        }
        found
    }

    /// Adds the rows of a stretch, unless it is likelier part of the words beside it.
    fn add(&self, line: &Line, tokens: Range<usize>, text: &str, found: &mut Found) {
        let (settings, is_whole) = (&self.settings, tokens.len() == line.len());
        if line.at(0).says("col cols column columns") && is_coordinates(text, settings) {
            return found.tokens.push(tokens);
        }
        let (before, beside) = (found.cells.rows.len(), found.cells.beside);
        let text = self.frame.without_numbers(text);
        if !self.frame.is_rule(text, settings) {
            found.cells.split(text, settings);
        }
        let mut rows = found.cells.rows.split_off(before);
        for row in rows.iter_mut().filter(|row| row.from_sheet) {
            let is_padded = row.symbols().any(|symbol| is_written_free(symbol, settings));
            if is_padded || self.writes_free && row.uniform() == Some(BLANK) {
                row.trim(true);
                row.from_sheet = false;
            }
        }
        rows.retain(|row| row.width() > 0);
        let is_known = |symbol: char| symbols::sort(symbol, settings).is_some();
        let count = |wanted: &dyn Fn(char) -> bool| {
            rows.iter().map(|row| row.count(|c| c != BLANK && wanted(c))).sum::<usize>()
        };
        let unknown = rows.iter().flat_map(Row::symbols).find(|&symbol| !is_known(symbol));
        if let Some(unknown) = unknown {
            // Digits would make rows of dates and times.
            let known = count(&|symbol| !symbol.is_ascii_digit() && is_known(symbol));
            let is_damaged = 2 * known >= count(&|_| true) && (!line.worded || known >= 3);
            found.unknown =
                found.unknown.filter(|&(_, earlier)| earlier).or(Some((unknown, is_damaged)));
        }
        let is_row = |row: &Row| is_whole || self.is_row(line.at(tokens.start), row, found.amid);
        if unknown.is_none() && rows.iter().all(is_row) && (!rows.is_empty() || !line.worded) {
            found.tokens.push(tokens);
            found.cells.rows.append(&mut rows);
        } else {
            found.cells.beside = beside;
        }
    }

    /// Whether what stands beside words or a label, from the token `first` on, is a row, and no
    /// banner, figure or trail of dots.
    fn is_row(&self, first: At, row: &Row, amid: Option<usize>) -> bool {
        let (width, line) = (row.width(), first.line);
        let fits = amid == Some(width)
            || self.widths.contains(&width)
            || self.widths.is_empty() && width >= 4;
        let names_row = line.all().take(LABEL).any(|at| at.means(Sense::Row));
        let is_expected = fits && (amid.is_some() || names_row);
        let has_queen = row.symbols().any(|symbol| is_drawn_queen(symbol, &self.settings));
        match row.uniform() {
            _ if first.is(Kind::Open) && first.prev().is(Kind::Dress) => true,
            Some(BLANK) => width > 2 && (first.index == 0 || fits && names_row),
            _ if is_dress(first) => is_expected || row.symbols().next() == Some('0'),
            Some('-' | '_' | '*' | '#' | '+') => is_expected,
            Some(_) if width == 1 => {
                has_queen && !line.worded && self.widths.iter().all(|&width| width == 1)
            }
            Some(_) => {
                is_expected || fits && matches!(first.prev().kind(), Kind::Dress | Kind::Edge)
            }
            None => fits || width >= 3 && (has_queen || !line.worded || self.widths.is_empty()),
        }
    }
}

/// Whether a token is no part of a row.
fn is_dress(at: At) -> bool {
    !at.is_number()
        && !matches!(at.kind(), Kind::Cells | Kind::Open | Kind::Close | Kind::Sign | Kind::Odd)
}

fn is_binary(text: &str) -> bool {
    text.len() >= 4 && text.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

/// The text of some tokens with the separators round them, less one that parts them from a word.
fn stretch(line: &Line, tokens: Range<usize>) -> &str {
    let before = line.tokens.get(tokens.start.wrapping_sub(1)).map(|token| token.end as usize);
    let after = line.tokens.get(tokens.end).map(|token| token.start as usize);
    let mut text = &line.text[before.unwrap_or(0)..after.unwrap_or(line.text.len())];
    let parting =
        if text.matches('|').count() == 1 { [',', ';', '\t', '|'] } else { [',', ';', '\t', ','] };
    if before.is_some() {
        text = text.trim_start_matches([' ', '"']).strip_prefix(parting).unwrap_or(text);
    }
    if after.is_some() {
        text = text.trim_end_matches([' ', '"']).strip_suffix(parting).unwrap_or(text);
    }
    text
}
