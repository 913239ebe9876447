//! What a line of a grid file is: rows, a rule, coordinates or words. That depends on habits that
//! only several lines together show, such as numbers beside the rows, and those are the `Style`.

use super::cells::Cells;
use super::row::{BLANK, Row};
use super::symbols::{self, Sort};
use crate::text::read::square::{file_name, number};
use crate::text::read::{Mark, Reader, prose};

/// Characters that draw rules, and that some grids use for cells as well.
const RULES: &str = "-_+=~";

#[derive(Debug, PartialEq, Eq)]
pub enum Kind<'t> {
    /// The rows are in the `Cells`. This is the text that they came from.
    Rows(&'t str),
    /// Nothing but space, brackets, a rule or coordinates.
    Gap(&'t str),
    /// Like a row, but for this character.
    Damaged(char),
    /// Words, and their first character that is no symbol.
    Prose(char),
}

#[derive(Default)]
pub struct Style {
    /// Whether rows have numbers to their left, and to their right.
    numbered: [bool; 2],
    /// Whether empty squares have a symbol, so that blank cells are only padding.
    writes_free: bool,
    /// The characters of `RULES` that are cells here.
    ruled_cells: String,
    /// Whether every row has bars, so that a line without any is not one.
    framed: bool,
    /// Whether most rows are digits, so that a number alone on a line may be a row.
    digits: bool,
    /// Whether each line holds all the cells of a board.
    pub flat: bool,
}

impl Style {
    pub fn of(sample: &[String], settings: &Reader) -> Self {
        let mut style = Self { digits: true, ..Self::default() };
        // Rows are numbered if several lines become rows only without their numbers.
        let count = |numbered: [bool; 2]| {
            let rows = Self { numbered, digits: true, ..Self::default() }.rows(sample, settings);
            rows.iter().filter(|row| row.width() > 2).count()
        };
        let mut most = count(style.numbered);
        for numbered in [[true, false], [false, true], [true, true]] {
            let rows = count(numbered);
            if rows >= most + 2 {
                (style.numbered, most) = (numbered, rows);
            }
        }

        let rows = style.rows(sample, settings);
        let symbols = || rows.iter().flat_map(Row::symbols);
        style.writes_free = symbols().any(|symbol| symbols::is_written_free(symbol, settings));
        // With no other rows, rules are all that a board could be drawn with.
        let is_cell = |&rule: &char| {
            rows.is_empty() && "-_".contains(rule) || symbols().any(|symbol| symbol == rule)
        };
        style.framed = !rows.is_empty() && rows.iter().all(|row| row.framed);
        style.digits = 2 * rows.iter().filter(|row| row.is_digits()).count() > rows.len();
        style.ruled_cells = RULES.chars().filter(is_cell).collect();

        let is_queen = |symbol| symbols::sort(symbol, settings) == Some(Sort::Certain(Mark::Queen));
        let holds_board =
            |row: &&Row| row.width() >= 16 && row.count(is_queen).pow(2) == row.width();
        style.flat =
            settings.size.is_none() && 2 * rows.iter().filter(holds_board).count() > rows.len();
        style
    }

    /// The rows in some lines.
    pub fn rows(&self, lines: &[String], settings: &Reader) -> Vec<Row> {
        let (mut cells, mut rows) = (Cells::default(), Vec::new());
        for text in lines.iter().filter(|text| self.heading(text).is_none()) {
            if let Kind::Rows(_) = self.read(text, settings, &mut cells) {
                rows.append(&mut cells.rows);
            }
        }
        rows
    }

    /// Says what a line is, and leaves its rows in `cells`.
    pub fn read<'t>(&self, text: &'t str, settings: &Reader, cells: &mut Cells) -> Kind<'t> {
        cells.clear();
        if let Some(row) = Row::plain(text) {
            cells.rows.push(row);
            return Kind::Rows("");
        }
        let serial = text.trim_start().strip_prefix('#').and_then(|rest| number(rest.trim()));
        if serial.is_some() && text.trim().len() < 4 || is_coordinates(text, settings) {
            return Kind::Gap("");
        }
        let Some(unknown) = self.split(self.without_numbers(text), settings, cells) else {
            return if cells.rows.is_empty() { Kind::Gap(text) } else { Kind::Rows(text) };
        };
        let is_damaged = is_mostly_symbols(text, &cells.rows, settings);
        if let Some((label, rest)) = prose::split_label(text) {
            // A log's `time: 0.01` is no row, so a label needs more to vouch for it.
            let names_row =
                label.trim_start().get(..3).is_some_and(|word| word.eq_ignore_ascii_case("row"));
            let is_vouched = names_row
                || rest.trim_start().starts_with(prose::OPENERS)
                || rest.contains('Q') && rest.contains("..");
            match is_vouched.then(|| self.split(rest, settings, cells)) {
                Some(None) => {
                    return if cells.rows.is_empty() { Kind::Gap(rest) } else { Kind::Rows(rest) };
                }
                Some(Some(unknown)) if rest.contains("..") && !prose::has_word(rest) => {
                    return Kind::Damaged(unknown);
                }
                _ => {}
            }
        }
        if is_damaged { Kind::Damaged(unknown) } else { Kind::Prose(unknown) }
    }

    /// The number on a line that may head a board: `8`, or `8 8` for its rows and columns.
    pub fn heading(&self, text: &str) -> Option<usize> {
        let text = text.trim_matches(' ');
        if !text.starts_with(|character: char| character.is_ascii_digit()) {
            return None;
        }
        if let Some((rows, columns)) = text.split_once(' ') {
            return number(rows).filter(|&size| size > 1 && rows == columns);
        }
        let is_row = self.digits
            && text.bytes().all(|digit| digit <= b'1')
            && (text.len() >= 4 || text.len() > 1 && text.starts_with('0'));
        number(text).filter(|_| !is_row)
    }

    /// Splits a line, keeps the rows that are no rule or padding, and gives any unknown symbol.
    fn split(&self, text: &str, settings: &Reader, cells: &mut Cells) -> Option<char> {
        cells.clear();
        if self.is_rule(text, settings) {
            return None;
        }
        cells.split(text, settings);
        for row in cells.rows.iter_mut().filter(|row| row.from_sheet) {
            let is_padded = row.symbols().any(|symbol| symbols::is_written_free(symbol, settings));
            if is_padded || self.writes_free && row.uniform() == Some(BLANK) {
                row.trim(true);
                row.from_sheet = false;
            }
        }
        cells.rows.retain(|row| row.width() > 0);
        cells
            .rows
            .iter()
            .flat_map(Row::symbols)
            .find(|&symbol| symbols::sort(symbol, settings).is_none())
    }

    fn is_rule(&self, text: &str, settings: &Reader) -> bool {
        let mut drawn = text.chars().filter(|&character| !prose::is_separator(character));
        let may_be_cell = |character| {
            self.ruled_cells.contains(character) || settings.meaning(character).is_some()
        };
        // Underscores between bars are wide empty cells, while dashes are a table's rule.
        let is_no_row = text.contains("--|--") || self.framed && !text.contains('|');
        drawn.clone().all(|character| RULES.contains(character) || character == ':')
            && !text.contains("|___|")
            && drawn.any(|character| is_no_row || !may_be_cell(character))
    }

    fn without_numbers<'t>(&self, mut text: &'t str) -> &'t str {
        let is_digit = |character: char| character.is_ascii_digit();
        if self.numbered[0] {
            // In a table, the number stands inside the frame.
            let start = text.trim_start_matches([' ', '|', '"']);
            if start.starts_with(is_digit) {
                let rest = start.trim_start_matches(is_digit).trim_start_matches('"');
                let mut ends = [":", ")", ",", ";", "\t"].iter();
                text = ends.find_map(|end| rest.strip_prefix(end)).unwrap_or(rest);
            }
        }
        if self.numbered[1] {
            let end = text.trim_end_matches([' ', '|', '"']);
            if end.ends_with(is_digit) {
                let rest = end.trim_end_matches(is_digit).trim_end_matches('"');
                text = rest.strip_suffix([',', ';', '\t']).unwrap_or(rest);
            }
        }
        text
    }
}

/// Whether a line with an unknown character is likelier a damaged row than words.
fn is_mostly_symbols(text: &str, rows: &[Row], settings: &Reader) -> bool {
    /// Words among dots are a progress message, unless the line is this long and has a queen.
    const LONG: usize = 40;
    let count =
        |wanted: &dyn Fn(char) -> bool| rows.iter().map(|row| row.count(wanted)).sum::<usize>();
    // Digits would make rows of dates and times.
    let is_symbol = |symbol: char| {
        symbol != BLANK && !symbol.is_ascii_digit() && symbols::sort(symbol, settings).is_some()
    };
    let (known, all) = (count(&is_symbol), count(&|symbol| symbol != BLANK));
    if prose::has_word(text) {
        all >= LONG && 10 * known >= 9 * all && text.contains('Q')
    } else {
        // `#200` is a serial number.
        2 * known >= all && !(known == 1 && text.trim_start().starts_with('#'))
    }
}

/// Whether the line names the columns: `a b c d`, `ABCD`, `1 2 3 4` or `0 1 2 3`, once or for
/// each of several boards.
fn is_coordinates(text: &str, settings: &Reader) -> bool {
    let mut names = prose::tokens(text)
        .flat_map(str::chars)
        .filter(|&c| !RULES.contains(c) && c != '#')
        .peekable();
    let Some(&first) = names.peek().filter(|first| matches!(first, 'a' | 'A' | '0' | '1')) else {
        return false;
    };
    let name = |index: usize| match first {
        '0' => index.to_string(),
        '1' => (index + 1).to_string(),
        _ => file_name(index + 1),
    };
    let (mut index, mut most) = (0, 0);
    while let Some(&next) = names.peek() {
        if next == first && !name(index).starts_with(first.to_ascii_lowercase()) && index > 2 {
            index = 0;
        }
        if !name(index)
            .chars()
            .all(|wanted| names.next().is_some_and(|c| c.eq_ignore_ascii_case(&wanted)))
        {
            return false;
        }
        index += 1;
        most = most.max(index);
    }
    most >= if first == '0' { 3 } else { 2 }
        && (first.is_ascii_digit() || settings.meaning(first).is_none())
}
