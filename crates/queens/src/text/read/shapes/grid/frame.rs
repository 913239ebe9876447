//! What stands round the cells of a grid: rules, the numbers of rows and the names of columns.

use super::cells::is_bracket;
use crate::text::read::settings::Settings;
use crate::text::read::square::file_name;

/// Characters that draw rules, and that some grids use for cells as well.
pub const RULES: &str = "-_+=~";

#[derive(Default)]
pub struct Frame {
    /// Whether rows have numbers to their left, and to their right.
    pub numbered: [bool; 2],
    /// The characters of `RULES` that are cells here.
    pub ruled_cells: String,
    /// Whether every row has bars, so that a line without any is not one.
    pub barred: bool,
}

impl Frame {
    pub fn is_rule(&self, text: &str, settings: &Settings) -> bool {
        let mut drawn = text.chars().filter(|&character| !is_separator(character));
        let may_be_cell = |character| {
            self.ruled_cells.contains(character) || settings.meaning(character).is_some()
        };
        // Underscores between bars are wide empty cells, while dashes are a table's rule.
        let is_no_row = text.contains("--|--") || self.barred && !text.contains('|');
        drawn.clone().all(|character| RULES.contains(character) || character == ':')
            && !text.contains("|___|")
            && drawn.any(|character| is_no_row || !may_be_cell(character))
    }

    pub fn without_numbers<'t>(&self, mut text: &'t str) -> &'t str {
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

fn is_separator(character: char) -> bool {
    " \t,;|\"'`".contains(character) || is_bracket(character)
}

/// Whether the line names the columns: `a b c d`, `ABCD`, `1 2 3 4` or `0 1 2 3`, once or for
/// each of several boards.
pub fn is_coordinates(text: &str, settings: &Settings) -> bool {
    let mut names = text
        .trim_start_matches([' ', '*'])
        .chars()
        .filter(|&c| !is_separator(c) && !RULES.contains(c) && !"#/\\".contains(c))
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
