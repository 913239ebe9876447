//! Lists of chess squares: `b4 d5`, `B4,D5`, `Qb4 Qd5` or `b4d5`. A line is a board, unless it
//! holds one square, or only part of an answer that the next lines complete.

use super::prose::{self, excerpt};
use super::sniff::Family;
use super::source::{Purpose, Source};
use super::spots::{self, Spot};
use super::square::{chess_square, file_name};
use super::{ReadError, Result, Shape};
use crate::Square;
use crate::check::Placement;

/// Two letters name 702 files. A token with more is a word, such as `utf8`.
const LAST_FILE: usize = 26 * 27;

pub struct Squares;

pub fn recognises(text: &str) -> bool {
    squares(0, text).is_some_and(|spots| !spots.is_empty())
}

/// The squares on a line, perhaps after a label, with the rank as the row.
fn squares(line: usize, text: &str) -> Option<Vec<Spot>> {
    let all = |text| {
        let mut spots = Vec::new();
        prose::tokens(text).try_for_each(|token| split(line, token, &mut spots)).map(|()| spots)
    };
    all(text).or_else(|| all(prose::split_label(text)?.1).filter(|spots| spots.len() > 1))
}

/// Adds the squares that are run together in a token.
fn split(line: usize, mut token: &str, spots: &mut Vec<Spot>) -> Option<()> {
    while !token.is_empty() {
        let after_piece = token.strip_prefix(['Q', '♛', '♕']);
        let bare = after_piece.filter(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()));
        let (column, row, rest) = chess_square(bare.unwrap_or(token))?;
        (column <= LAST_FILE).then(|| spots.push(Spot { line, row, column }))?;
        token = rest;
    }
    Some(())
}

impl Shape for Squares {
    fn next(&mut self, source: &mut Source) -> Result<Option<Placement>> {
        let mut board: Vec<Spot> = Vec::new();
        let mut single = true;
        while let Some(line) = source.next()? {
            let spots = squares(line.number, &line.text);
            if !board.is_empty() {
                let joins = spots.as_ref().is_some_and(|spots| match spots.len() {
                    0 => false,
                    1 if single => true,
                    _ => source.purpose != Purpose::Puzzle && completes(&board, spots),
                });
                if !joins {
                    source.put_back(line);
                    break;
                }
            }
            if let Some(spots) = spots {
                source.follow_brackets(line.number, &line.text)?;
                single &= spots.len() <= 1;
                board.extend(spots);
            } else if let Some(number) = prose::lone_number(&line.text) {
                source.headings.number(line.number, number)?;
            } else if let Some(token) = damaged(&line.text) {
                let cause = format!("{} is not a chess square such as b4", excerpt(token));
                return Err(ReadError::at(line.number, cause));
            } else {
                source.pass_over(&line, Family::Squares)?;
            }
        }
        if board.is_empty() { Ok(None) } else { place(source, &board).map(Some) }
    }
}

/// Whether the squares so far are too few for a board, and there is room for these as well.
fn completes(board: &[Spot], more: &[Spot]) -> bool {
    board.len() + more.len() <= spots::span(board).1.max(spots::span(more).1)
}

/// The token that spoils what is otherwise a line of squares.
fn damaged(text: &str) -> Option<&str> {
    let labelled = prose::split_label(text).map(|(_, rest)| rest);
    let is_square = |token: &&str| split(0, token, &mut Vec::new()).is_some();
    let (good, bad): (Vec<&str>, Vec<&str>) =
        prose::tokens(labelled.unwrap_or(text)).partition(is_square);
    // All that is left of a square in a cut-off file is its letter.
    let is_stub =
        matches!(bad[..], [stub] if stub.len() <= 2 && stub.starts_with(char::is_alphabetic));
    bad.first().copied().filter(|_| good.len() > bad.len() || is_stub && labelled.is_none())
}

fn place(source: &mut Source, board: &[Spot]) -> Result<Placement> {
    let (line, extent) = (board[0].line, spots::span(board).1);
    let heading = source.headings.pending();
    let size = match heading {
        // A number that counts the squares is no size.
        Some(count) if count == board.len() => {
            source.headings.take();
            spots::size(source, line, board.len(), extent)?
        }
        Some(size) if size >= extent && source.size().is_none() && board.len() < extent => size,
        _ => spots::size(source, line, board.len(), extent)?,
    };
    super::headings::require_size(line, size)?;
    let mut placement = Placement::empty(size, line);
    for &Spot { line, row: rank, column: file } in board {
        if !(1..=size).contains(&rank) || file > size {
            let (file, last) = (file_name(file), file_name(size));
            let cause =
                format!("{file}{rank} is off the board: squares run from a1 to {last}{size}");
            return Err(ReadError::at(line, cause));
        }
        placement.add(Square::new(size - rank, file - 1));
    }
    Ok(placement)
}
