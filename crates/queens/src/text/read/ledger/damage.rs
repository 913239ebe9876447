//! What may not be left on a line: the remains of a number, a square or a row, whole boards of
//! another shape, and words that would change the meaning of what was taken.

use super::book::Ledger;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::settings::{InputFormat, Purpose};
use crate::text::read::symbols::{self, is_drawn_queen, spelt};
use crate::text::read::tokens::{At, Kind, Line, Sense, is_among, is_near};

impl Ledger {
    pub(super) fn refuse_damage(&self, line: &Line) -> Result<()> {
        let is_free = self.settings.format.is_none();
        let may_block = is_free && self.purpose == Purpose::Puzzle && !self.form.has_blocks;
        let is_fen = |at: At| at.is(Kind::Fen) && (!line.worded || at.text().contains(['Q', 'q']));
        if may_block && speaks_of_blocks(line) {
            let cause = "this speaks of blocked squares, but listed squares are read as queens: \
                         write blocks = [[ROW, COLUMN], ...] from 1, \
                         or name the shape with --input-format if they are queens";
            Err(ReadError::ambiguous(line.number, cause))
        } else if self.may_be_commented(line) {
            let cause = "this data may be in a comment: start a comment with # or //";
            Err(ReadError::ambiguous(line.number, cause))
        } else if is_free && self.has_row(line) {
            Err(self.foreign(line, "a row of a grid"))
        } else if is_free && line.left().any(is_fen) {
            Err(self.foreign(line, "FEN"))
        } else if is_free && line.left().any(At::is_sure_fact) {
            Err(self.foreign(line, "logic facts"))
        } else if may_block && self.form.by_square && !line.is_taken() && spells_square(line) {
            Err(self.foreign(line, "a square"))
        } else if let Some(scrap) = line.left().find(|&at| self.is_scrap(at)) {
            Err(ReadError::at(
                line.number,
                format!("{} is not a number or a square", excerpt(scrap.text())),
            ))
        } else {
            Ok(())
        }
    }

    /// The error for data that is not in the file's shape.
    pub(super) fn foreign(&self, line: &Line, what: &str) -> ReadError {
        let (text, name) = (excerpt(&line.text), self.form.name);
        let mut cause = format!("{text} looks like {what}, in a file of {name}: keep to one form");
        if let Some(format) = self.form.format {
            cause += &format!(", or pass over the others with --input-format {format}");
        }
        ReadError::ambiguous(line.number, cause)
    }

    /// Whether data was taken after `--` or `;`, which start a comment in some languages only.
    fn may_be_commented(&self, line: &Line) -> bool {
        let is_sign = |at: &At| at.text() == "--" && (at.index == 0 || at.prev().is_taken());
        let is_grid = self.form.format == Some(InputFormat::Grid);
        !is_grid
            && line.is_taken()
            && line.at(0).gap().trim_start_matches(';') == " "
            && line.text.starts_with(';')
            || line.left().find(is_sign).is_some_and(|sign| sign.every(1).any(At::is_taken))
    }

    /// Whether the symbols that are left make a row, and not a banner or a trail of dots.
    fn has_row(&self, line: &Line) -> bool {
        let drawn = line.left().filter(|at| at.is(Kind::Cells) || at.is(Kind::Odd));
        let cells = drawn
            .flat_map(|at| at.text().chars())
            .filter(|&c| symbols::sort(c, &self.settings).is_some());
        let queens = cells.clone().filter(|&cell| is_drawn_queen(cell, &self.settings)).count();
        let is_bare = !line.worded && !line.is_taken() && !line.has(Kind::Dress);
        match cells.clone().count() {
            width @ 4.. if (1..width).contains(&queens) => true,
            3.. => {
                is_bare
                    && line.has(Kind::Cells)
                    && !cells.into_iter().all(|cell| "-_*#+".contains(cell))
            }
            _ => false,
        }
    }

    /// Whether a token is what a slip has left of a number or a square.
    fn is_scrap(&self, at: At) -> bool {
        let (line, text, by_square) = (at.line, at.text(), self.form.by_square);
        let is_own = self.settings.format.is_none() || by_square || line.is_taken();
        match at.kind() {
            Kind::Odd | Kind::Cells if is_own && spelt(text).is_none() => {
                let is_piece = at.says("q") && at.next().is_taken();
                let is_near_data = !line.worded || at.prev().is_taken() || at.next().is_taken();
                is_near_data
                    && !is_piece
                    && text.contains(|c: char| c.is_ascii_digit() || by_square && c.is_alphabetic())
            }
            // The two numbers of a pair, run into one.
            Kind::Dress if by_square && self.purpose == Purpose::Puzzle && line.len() == 1 => {
                text.split(|c: char| !c.is_ascii_digit()).map(str::is_empty).eq([false, false])
            }
            Kind::Negative(_) => is_own && line.len() == 1 && self.boards() > 0,
            _ => false,
        }
    }
}

fn speaks_of_blocks(line: &Line) -> bool {
    line.words().map(str::to_lowercase).any(|word| {
        ["block", "forbid", "obstacle", "exclude"].iter().any(|stem| word.contains(stem))
            || line.is_taken()
                && (is_among(&word, "hole holes wall walls banned not")
                    || is_near(&word, "blocks")
                    || is_near(&word, "block"))
    })
}

/// Whether a line gives a square in words, as `d=5` and `column d, row 5` do.
fn spells_square(line: &Line) -> bool {
    let is_named = line.mentions(Sense::Row) && line.mentions(Sense::Column);
    line.all().any(|at| matches!(at.kind(), Kind::Figure(_)))
        && (is_named || line.words().all(|word| word.len() == 1))
}
