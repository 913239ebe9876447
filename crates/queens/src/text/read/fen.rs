//! FEN: rows from the top, set apart by slashes, with numbers for runs of empty squares. The
//! fields that follow the board in a chess position are passed over.

use std::collections::VecDeque;

use super::prose::{self, counted};
use super::sniff::Family;
use super::source::Source;
use super::{Mark, ReadError, Result, Shape, headings};
use crate::Square;
use crate::check::Placement;

#[derive(Default)]
pub struct Fen {
    ready: VecDeque<Placement>,
}

/// Whether the line holds a position, and not just a date or a fraction.
pub fn recognises(text: &str) -> bool {
    prose::tokens(text).any(|token| {
        let mut rows = token.split('/');
        let is_empty_board = token.split('/').count().to_string() == rows.next().unwrap_or("");
        has_slashes(token)
            && (token.contains(['Q', 'q'])
                || is_empty_board && rows.all(|row| token.starts_with(row)))
    })
}

/// Whether a token is rows with slashes between them, sound or damaged.
fn has_slashes(token: &str) -> bool {
    let start = super::sniff::start(token);
    let is_path = prose::has_word(start) && !start.contains("/8/");
    token.contains('/') && start.contains(|c: char| c.is_ascii_digit()) && !is_path
}

fn is_date(token: &str) -> bool {
    let numbers: Option<Vec<usize>> = token.split('/').take(4).map(super::square::number).collect();
    numbers.is_some_and(|n| n.len() <= 3 && n.iter().any(|&number| number != n[0]))
}

impl Shape for Fen {
    fn next(&mut self, source: &mut Source) -> Result<Option<Placement>> {
        while self.ready.is_empty() {
            let Some(line) = source.next()? else { break };
            let text = line.text.trim();
            // One row without a slash is the board of size 1, or what is left of a larger one.
            let is_bare = text.contains(['Q', 'q'])
                && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'Q' | b'q' | b'/'));
            if is_bare {
                return position(source, line.number, text).map(Some);
            }
            for token in prose::tokens(text).filter(|token| has_slashes(token) && !is_date(token)) {
                self.ready.push_back(position(source, line.number, token)?);
            }
            match prose::lone_number(text) {
                Some(number) => source.headings.number(line.number, number)?,
                None if self.ready.is_empty() => source.pass_over(&line, Family::Fen)?,
                None => {}
            }
        }
        Ok(self.ready.pop_front())
    }
}

fn position(source: &Source, line: usize, text: &str) -> Result<Placement> {
    let size = memchr::memchr_iter(b'/', text.as_bytes()).count() + 1;
    headings::require_size(line, size)?;
    let mut placement = Placement::empty(size, line);
    let (mut row, mut column, mut run) = (0, 0usize, 0usize);
    for character in text.chars().chain(['/']) {
        if let Some(digit) = character.to_digit(10) {
            run = run.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        column = column.saturating_add(std::mem::take(&mut run));
        let mark = match (source.settings.meaning(character), character) {
            (_, '/') if column == size => {
                (row, column) = (row + 1, 0);
                continue;
            }
            (_, '/') => {
                let (row, squares, rows) =
                    (row + 1, counted(column, "square"), counted(size, "row"));
                return Err(ReadError::at(
                    line,
                    format!("row {row} has {squares}, on a board of {rows}"),
                ));
            }
            (Some(mark), _) => mark,
            (None, 'Q' | 'q') => Mark::Queen,
            (None, '.') => Mark::Free,
            (None, '#') => Mark::Blocked,
            (None, unknown) => return Err(ReadError::unknown_character(line, unknown)),
        };
        // A row that runs over is reported at its end.
        if column < size {
            super::put(&mut placement, Square::new(row, column), mark)?;
        }
        column = column.saturating_add(1);
    }
    Ok(placement)
}
