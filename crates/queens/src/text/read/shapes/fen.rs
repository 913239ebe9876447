//! FEN: rows from the top, set apart by slashes, with numbers for runs of empty squares.

use super::shape::{Passed, Shape};
use crate::Square;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::ledger::{Form, Ledger, put, require_size};
use crate::text::read::room;
use crate::text::read::settings::{InputFormat, Mark};
use crate::text::read::tokens::{At, Kind, Line};
use crate::words::{counted, ordinal};

/// Whose turn it is, castling, en passant and two counts of moves.
const FIELDS: usize = 5;

pub struct Fen;

/// How many positions are on the line, and not just dates or fractions.
pub fn votes(line: &Line) -> usize {
    let is_empty = |text: &str| text.split('/').all(|row| text.starts_with(row));
    let is_sure =
        |at: &At| at.is(Kind::Fen) && (at.text().contains(['Q', 'q', '#']) || is_empty(at.text()));
    line.all().filter(is_sure).count() + usize::from(line.text.trim() == "2/2")
}

impl Shape for Fen {
    fn form(&self) -> Form {
        Form::whole("FEN", InputFormat::Fen)
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        for index in 0..line.len() {
            let (at, text) = (line.at(index), line.at(index).text());
            // With few slashes or none, it is a small board or what is left of a larger one.
            let is_small = !line.worded
                && (text.contains(['Q', 'q']) || line.len() == 1 && text.split('/').count() == 2)
                && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'Q' | b'q' | b'/'));
            if at.is(Kind::Fen) || is_small {
                ledger.board(position(ledger, line.number, text)?)?;
                let fields = if matches!(at.next().text(), "w" | "b" | "-") { FIELDS } else { 0 };
                let is_field = |at: &At| !at.is(Kind::Fen) && !at.is(Kind::Close);
                line.take(
                    index..index + 1 + at.next().every(1).take(fields).take_while(is_field).count(),
                );
            }
        }
        Ok(())
    }

    fn end(&mut self, _: &mut Ledger) -> Result<()> {
        Ok(())
    }

    fn read_plain(
        &mut self,
        bytes: &[u8],
        line: usize,
        ledger: &mut Ledger,
    ) -> Result<Option<Passed>> {
        let length = bytes.iter().take_while(|byte| matches!(byte, b'/'..=b'9' | b'Q')).count();
        let text = str::from_utf8(&bytes[..length]).unwrap_or("");
        if bytes.get(length) != Some(&b'\n')
            || !text.contains('Q')
            || !text.contains('/')
            || text.starts_with('/')
        {
            return Ok(None);
        }
        ledger.board(position(ledger, line, text)?)?;
        Ok(Some(Passed { bytes: length + 1, endings: 1 }))
    }
}

fn position(ledger: &Ledger, line: usize, text: &str) -> Result<Placement> {
    let size = memchr::memchr_iter(b'/', text.as_bytes()).count() + 1;
    require_size(line, size)?;
    room::require(size * size_of::<[u32; 2]>(), line)?;
    let mut placement = Placement::empty(size, line);
    let (mut row, mut column, mut run) = (0, 0usize, 0usize);
    for character in text.chars().chain(['/']) {
        if let Some(digit) = character.to_digit(10) {
            run = run.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        column = column.saturating_add(std::mem::take(&mut run));
        let mark = match (ledger.settings.meaning(character), character) {
            (_, '/') if column == size => {
                (row, column) = (row + 1, 0);
                continue;
            }
            (_, '/') => {
                let (squares, rows) = (counted(column, "square"), counted(size, "row"));
                let row = ordinal(row + 1);
                return Err(ReadError::at(
                    line,
                    format!("the {row} row has {squares}, on a board of {rows}"),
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
            put(&mut placement, Square::new(row, column), mark)?;
        }
        column = column.saturating_add(1);
    }
    Ok(placement)
}
