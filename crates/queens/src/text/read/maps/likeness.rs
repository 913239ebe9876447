//! Notices a map of regions in a text that is read for boards. Its letters would pass for words,
//! and its numbers for lists of columns.

use super::scan::{LONGEST, Scan};
use crate::rules::Map;
use crate::text::read::error::ReadError;
use crate::text::read::settings::{Purpose, Settings};
use crate::text::read::symbols;
use crate::text::read::tokens::Line;

/// Smaller squares of letters or numbers are maps by chance.
const SMALLEST: usize = 4;

/// A text starts with what could be a map.
#[derive(Clone, Copy)]
pub struct Likeness {
    line: usize,
    purpose: Purpose,
    has_numbers: bool,
    /// Whether it should be refused even if it can be read as boards.
    pub is_sure: bool,
}

impl Likeness {
    pub fn of(sample: &[Line], settings: &Settings, purpose: Purpose) -> Option<Self> {
        let (line, map) = settings.format.is_none().then(|| first_map(sample))??;
        let labels = || (0..map.size()).filter_map(|region| map.label(region));
        let is_drawn = |symbol| symbols::sort(symbol, settings).is_some();
        if map.size() < SMALLEST || labels().flat_map(str::chars).all(is_drawn) {
            return None;
        }
        let has_numbers = labels().all(|label| label.starts_with(char::is_numeric));
        let is_sure = match purpose {
            // A program may print its map above its answer, and wrong answers may look like anything.
            Purpose::Answer => false,
            _ if !has_numbers => settings.marks.is_empty(),
            // As puzzles most would have two given queens in a column. A 0 may be a row without one.
            Purpose::Puzzle => 2 * rows_with_repeats(&map) > map.size(),
            _ => 3 * like_neighbours(&map) > map.size().pow(2),
        };
        Some(Self { line, purpose, has_numbers, is_sure })
    }

    pub fn error(self) -> ReadError {
        let mut cause = String::from("this looks like a map of regions: ");
        cause += match self.purpose {
            Purpose::Answer => {
                "to check answers to it, name it with --board, and give --rules regions"
            }
            _ => "give --rules regions",
        };
        if self.has_numbers && self.is_sure {
            cause += ", or --input-format columns if each row is a board";
        }
        ReadError::ambiguous(self.line, cause)
    }

    /// The error to give for a text that could not be read as boards. Numbers may have been meant
    /// for boards, so what is wrong with them is kept.
    pub fn explain(self, error: ReadError) -> ReadError {
        match self.has_numbers {
            true => error.adding("if this is a map of regions, it needs --rules regions"),
            false => self.error(),
        }
    }
}

fn first_map(sample: &[Line]) -> Option<(usize, Map)> {
    let mut scan = Scan::new(&Settings::default());
    // A fault after the first map takes nothing from the likeness.
    let is_sound = sample.iter().all(|line| {
        line.text.len() <= LONGEST
            && scan.line(line.number, &line.text, "").is_ok()
            && scan.block.ready.is_empty()
    });
    if is_sound {
        scan.finish().ok();
    }
    scan.block.ready.pop_front()
}

/// The regions of a row, but for one that is labelled 0.
fn numbered(map: &Map, row: usize) -> impl Iterator<Item = Option<usize>> + Clone {
    (0..map.size())
        .map(move |column| map.region((row, column)).filter(|&r| map.label(r) != Some("0")))
}

fn rows_with_repeats(map: &Map) -> usize {
    let has_repeat = |&row: &usize| {
        let regions = numbered(map, row).flatten();
        regions
            .clone()
            .enumerate()
            .any(|(place, region)| regions.clone().take(place).any(|r| r == region))
    };
    (0..map.size()).filter(has_repeat).count()
}

/// How many squares are in the region of the square to their left.
fn like_neighbours(map: &Map) -> usize {
    let pairs = (0..map.size()).flat_map(|row| numbered(map, row).zip(numbered(map, row).skip(1)));
    pairs.filter(|(left, right)| left.is_some() && left == right).count()
}
