//! Grids in all their dresses: plain, spaced, framed, quoted, from a spreadsheet, or as a matrix.
//!
//! `style` says what each line is, `cells` splits it into rows, this file gathers rows into
//! boards, and `symbols` says what the cells mean.

mod cells;
mod draft;
mod plain;
mod row;
mod style;
mod symbols;

use std::collections::VecDeque;

use super::decode::Line;
use super::sniff::Family;
use super::source::{Purpose, Source};
use super::{ReadError, Reader, Result, Shape, prose};
use crate::Board;
use crate::check::Placement;
use cells::Cells;
use draft::Draft;
use row::{BLANK, Row};
use style::{Kind, Style};
use symbols::Legend;

#[derive(Default)]
pub struct Grid {
    style: Style,
    legend: Legend,
    cells: Cells,
    /// The boards being read: several if they stand side by side.
    drafts: Vec<Draft>,
    ready: VecDeque<Placement>,
    /// Whether anything came between the last row and this line.
    after_gap: bool,
    /// The error to give if another row follows the last board at once.
    suspicion: Option<ReadError>,
    /// Whether the last board started with an empty row of a spreadsheet.
    started_blank: bool,
}

/// Whether a line by itself holds a row, and not just a banner or a spreadsheet's empty line.
pub fn recognises(text: &str, settings: &Reader) -> bool {
    let rows = Style::default().rows(&[text.into()], settings);
    rows.iter().any(|row| row.uniform().is_none_or(|symbol| !"*# ".contains(symbol)))
}

/// For each line of the sample, whether it holds rows. One short row of 0 and 1 alone is likelier
/// a list, and rows of two are likelier pairs.
pub fn holds_rows(sample: &[String], settings: &Reader) -> Vec<bool> {
    let style = Style::of(sample, settings);
    let lines: Vec<Vec<Row>> = sample.chunks(1).map(|line| style.rows(line, settings)).collect();
    let is_alone = lines.iter().flatten().count() == 1;
    let is_flat = |row: &Row| {
        style.flat || settings.size.is_some_and(|size| size > 3 && is_square_of(row, size))
    };
    let is_sure = |row: &Row| match row.uniform() {
        Some('-' | '_' | '*' | '#' | BLANK) => false,
        _ => !row.is_digits() || is_flat(row) || row.width() > 2 && !is_alone,
    };
    lines.iter().map(|rows| rows.iter().any(is_sure)).collect()
}

/// Whether a sample with no sure data has anything like a row.
pub fn is_hinted(sample: &[String], settings: &Reader) -> bool {
    let (style, mut cells) = (Style::of(sample, settings), Cells::default());
    sample.iter().any(|text| {
        !text.contains(|character: char| character.is_ascii_digit())
            && matches!(style.read(text, settings, &mut cells), Kind::Rows(_) | Kind::Damaged(_))
    })
}

fn is_square_of(row: &Row, size: usize) -> bool {
    size > 1 && size.checked_mul(size) == Some(row.width()) && row.widths().end() == &row.width()
}

impl Shape for Grid {
    fn next(&mut self, source: &mut Source) -> Result<Option<Placement>> {
        // Each board is handed on before the next line is read, so that headings meet their boards.
        while self.ready.is_empty() || self.suspicion.is_some() {
            if self.is_at_rest(source)
                && let Some(lines) = source.unread()
                && let Some(board) = plain::lined(lines.buffered())
            {
                let first = lines.skip(board.length, board.skipped + board.columns.len());
                self.after_gap = false;
                return Ok(Some(Placement::of_columns(board.columns, first + board.skipped)));
            }
            let Some(line) = source.next()? else {
                self.suspicion = None;
                self.end(source)?;
                break;
            };
            self.line(source, line)?;
        }
        Ok(self.ready.pop_front())
    }
}

impl Grid {
    pub fn new(sample: &[String], settings: &Reader) -> Self {
        Self { style: Style::of(sample, settings), ..Self::default() }
    }

    /// Whether a plain board could come next, and would mean just what it shows.
    fn is_at_rest(&self, source: &Source) -> bool {
        self.drafts.is_empty() && self.suspicion.is_none() && self.legend.is_plain(&source.settings)
    }

    fn line(&mut self, source: &mut Source, line: Line) -> Result<()> {
        let (at, text) = (line.number, line.text.as_str());
        if self.is_at_rest(source)
            && let Some((boards, around)) = plain::array(text)
        {
            self.ready.extend(boards.into_iter().map(|columns| Placement::of_columns(columns, at)));
            return around.iter().try_for_each(|text| source.follow_brackets(at, text));
        }
        let is_between_boards = self.drafts.iter().all(Draft::is_banner);
        let heading = self
            .style
            .heading(text)
            .filter(|_| is_between_boards && source.settings.size != Some(1));
        let kind = match heading {
            Some(_) => Kind::Gap(""),
            None => self.style.read(text, &source.settings, &mut self.cells),
        };
        if let Some(suspicion) = self.suspicion.take() {
            if matches!(kind, Kind::Rows(_)) {
                return Err(suspicion);
            }
            source.put_back(line);
            return Ok(());
        }
        match kind {
            Kind::Rows(data) => {
                source.follow_brackets(at, data)?;
                return self.rows(source, at);
            }
            Kind::Gap(data) => {
                source.follow_brackets(at, data)?;
                source.says_none |= data.contains("[]");
                if heading.is_some() || data.contains(prose::CLOSERS) {
                    self.end(source)?;
                }
                heading.map_or(Ok(()), |number| source.headings.number(at, number))?;
            }
            Kind::Damaged(unknown) => return Err(ReadError::unknown_character(at, unknown)),
            Kind::Prose(unknown) => self.prose(source, line, unknown)?,
        }
        self.after_gap = true;
        Ok(())
    }

    /// Words end a board, unless they are a comment.
    fn prose(&mut self, source: &mut Source, line: Line, unknown: char) -> Result<()> {
        let text = line.text.trim();
        if text.starts_with("# ") && prose::has_word(text) {
            return source.note(&line);
        }
        // Amid a board, anything but a phrase or the next board's size is a row gone wrong.
        let is_amid = self.drafts.iter().any(|draft| !draft.is_banner() && !draft.is_square());
        let is_phrase = prose::has_word(text) && text.contains(' ');
        let is_size = text.len() <= 2 && prose::lone_number(text).is_some();
        if is_amid && !is_phrase && !is_size {
            return Err(ReadError::unknown_character(line.number, unknown));
        }
        self.end(source)?;
        if self.ready.is_empty() {
            return source.pass_over(&line, Family::Grid);
        }
        source.put_back(line);
        Ok(())
    }

    /// Adds the rows of a line to the boards that they belong to.
    fn rows(&mut self, source: &mut Source, line: usize) -> Result<()> {
        let mut rows = std::mem::take(&mut self.cells.rows);
        if self.cells.beside || self.drafts.len() > 1 {
            self.drafts.retain(|draft| !draft.is_banner());
            if self.drafts.is_empty() {
                self.drafts.extend(rows.drain(..).map(|row| Draft::new(line, row)));
            } else if self.drafts.len() != rows.len() {
                let (boards, rows) =
                    (prose::counted(self.drafts.len(), "board"), prose::counted(rows.len(), "row"));
                return Err(ReadError::at(
                    line,
                    format!("this line has {rows} side by side, for {boards}"),
                ));
            }
            for (draft, row) in self.drafts.iter_mut().zip(rows.drain(..)) {
                draft.push(line, row, self.after_gap)?;
            }
            if self.drafts.iter().any(Draft::is_full) {
                self.end(source)?;
            }
        }
        for row in rows.drain(..) {
            let size = source.size().or(self.style.flat.then(|| row.width().isqrt()));
            match size.filter(|&size| self.drafts.is_empty() && is_square_of(&row, size)) {
                Some(size) => {
                    row.fold(size).into_iter().try_for_each(|row| self.row(source, line, row))?
                }
                None => self.row(source, line, row)?,
            }
            self.after_gap = false;
        }
        self.after_gap = false;
        self.cells.rows = rows;
        Ok(())
    }

    fn row(&mut self, source: &mut Source, line: usize, mut row: Row) -> Result<()> {
        if row.from_sheet
            && let Some(size) = source.size().filter(|&size| size <= Board::MAX_SIZE_WITH_QUEENS)
        {
            row.trim(false);
            row.push(BLANK, size.saturating_sub(row.width()));
        }
        let closes = row.closes;
        self.drafts.retain(|draft| draft.fits(&row) || !draft.is_banner());
        match self.drafts.first_mut() {
            Some(draft) => draft.push(line, row, self.after_gap)?,
            None => {
                let draft = Draft::new(line, row);
                let is_later = source.headings.boards() + self.ready.len() > 0;
                let is_tiny =
                    draft.is_full() && source.size().or(source.headings.pending()) != Some(1);
                // An answer has no empty row, and a lone `#` or `-` is no board.
                if draft.is_blank() && is_later && source.purpose == Purpose::Answer
                    || draft.is_banner() && is_tiny
                {
                    return Ok(());
                }
                if is_tiny && is_later && !self.after_gap && !closes {
                    let cause = "this row has one cell: draw empty squares with dots, not spaces";
                    return Err(ReadError::at(line, cause));
                }
                self.drafts.push(draft);
            }
        }
        if closes || self.drafts[0].is_full() {
            self.end(source)?;
        }
        Ok(())
    }

    /// Ends the boards being read, which must be whole.
    fn end(&mut self, source: &Source) -> Result<()> {
        for mut draft in self.drafts.drain(..) {
            if !draft.is_square() {
                let is_first = source.headings.boards() + self.ready.len() == 0;
                let is_sized = source.size().is_some();
                // Empty rows after a board are spare, unless as many before it could be instead.
                let is_spare = draft.is_blank() && !is_first && (is_sized || !self.started_blank);
                if is_spare || draft.is_banner() && source.headings.pending().is_none() {
                    continue;
                }
                if !(is_first && is_sized && draft.rows.iter().all(|row| row.from_sheet))
                    || draft.rows[0].width() > Board::MAX_SIZE_WITH_QUEENS
                {
                    return Err(draft.too_short());
                }
                draft.pad();
            }
            self.suspicion = draft.suspicion();
            self.started_blank = draft.rows[0].uniform() == Some(BLANK);
            let line = draft.line;
            self.ready.push_back(self.legend.board(source, line, &draft.into_rows()?)?);
        }
        Ok(())
    }
}
