//! Gathers the rows of a grid file into boards.

use super::cells::Cells;
use super::draft::{Draft, adrift};
use super::legend::Legend;
use super::plain;
use super::row::Row;
use super::style::Style;
use crate::Board;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::ledger::{Form, Ledger};
use crate::text::read::settings::{InputFormat, Purpose, Settings};
use crate::text::read::shapes::shape::{Passed, Shape};
use crate::text::read::symbols::BLANK;
use crate::text::read::tokens::{At, Kind, Line, Sense};
use crate::words::counted;

#[derive(Default)]
pub struct Grid {
    style: Style,
    legend: Legend,
    /// The boards being read: several if they stand side by side.
    drafts: Vec<Draft>,
    /// Whether anything came between the last row and this line.
    after_gap: bool,
    /// Whether the last line was words.
    after_title: bool,
    /// A board that may have taken the next one's rows, and the error to give if more follow at once.
    suspect: Option<(Placement, ReadError)>,
    /// The first line of the last board, if it started with an empty row of a spreadsheet; and
    /// whether it was adrift.
    started_blank: Option<(usize, bool)>,
}

impl Grid {
    pub fn new(sample: &[Line], settings: &Settings) -> Self {
        Self { style: Style::of(sample, settings), ..Self::default() }
    }

    /// How many rows each line of the sample holds. One short row of 0 and 1 alone is likelier a
    /// list, and so is one of mostly 1 among lists. Rows of two are likelier pairs.
    pub fn votes(&self, sample: &[Line]) -> Vec<usize> {
        let lines: Vec<Vec<Row>> = sample.iter().map(|line| self.style.rows([line])).collect();
        let is_alone = lines.iter().flatten().count() == 1;
        let has_list = |line: &Line| {
            line.runs()
                .into_iter()
                .any(|run| run.len() > 2 && line.values(run).any(|value| value > 1))
        };
        let has_lists = sample.iter().any(has_list);
        let is_flat = |row: &Row| {
            self.style.flat
                || self.style.settings.size.is_some_and(|size| size > 3 && is_square_of(row, size))
        };
        let is_list =
            |row: &Row| is_alone || has_lists && 2 * row.count(|cell| cell == '1') > row.width();
        let is_sure = |row: &&Row| match row.uniform() {
            Some('-' | '_' | '*' | '#' | BLANK) => false,
            _ if row.is_digits() => is_flat(row) || row.width() > 2 && !is_list(row),
            _ => row.width() > 2 || row.count(|cell| cell.is_ascii_digit()) == 0,
        };
        lines.iter().map(|rows| rows.iter().filter(is_sure).count()).collect()
    }

    /// Whether a sample with no sure data has anything like a row.
    pub fn is_hinted(&self, sample: &[Line]) -> bool {
        sample.iter().filter(|line| !line.all().any(At::is_number)).any(|line| {
            let found = self.style.find(line, 0, None);
            !found.cells.rows.is_empty() || matches!(found.unknown, Some((_, true)))
        })
    }
}

fn is_square_of(row: &Row, size: usize) -> bool {
    size > 1 && size.checked_mul(size) == Some(row.width()) && row.widths().end() == &row.width()
}

/// Fails on a row with an `unknown` character. Where a board `lacks_row`, anything but a phrase or
/// the next board's size is a row gone wrong.
fn require_known(line: &Line, unknown: Option<(char, bool)>, lacks_row: bool) -> Result<()> {
    let is_size = line.lone_number().is_some_and(|at| at.text().len() <= 2);
    let is_row = lacks_row && !is_size && (!line.worded || line.len() == 1);
    let of_word =
        || line.at(0).text().chars().next().filter(|_| line.worded).map(|first| (first, false));
    match unknown.or_else(of_word).filter(|&(_, is_damaged)| is_damaged || is_row) {
        // A digit is likelier part of a list than a symbol that wants a meaning.
        Some((digit @ '0'..='9', _)) => {
            let cause = format!("'{digit}' is no cell of a grid: a matrix has only 0 and 1");
            Err(ReadError::at(line.number, cause))
        }
        Some((unknown, _)) => Err(ReadError::unknown_character(line.number, unknown)),
        None => Ok(()),
    }
}

impl Shape for Grid {
    fn form(&self) -> Form {
        Form::whole("grid rows", InputFormat::Grid)
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        let is_between =
            self.drafts.iter().all(Draft::is_banner) && ledger.settings.size != Some(1);
        if let Some(heading) = self.style.heading(line).filter(|_| is_between) {
            self.after_gap = true;
            // A number alone is the ledger's.
            if heading.len() == 2 {
                self.end(ledger)?;
                ledger.number(line.number, line.at(heading.start).whole())?;
                line.take(heading);
            }
            return Ok(());
        }
        let amid = self.drafts.iter().find(|draft| !draft.is_banner() && !draft.is_square());
        let found = self.style.find(line, ledger.depth(), amid.map(|draft| draft.rows[0].width()));
        let has_rows = !found.cells.rows.is_empty();
        require_known(line, found.unknown, amid.is_some() && !has_rows)?;
        match self.suspect.take() {
            Some((_, error)) if has_rows => return Err(error),
            Some((board, _)) => ledger.board(board)?,
            None => {}
        }
        // So are brackets without rows.
        for token in found.tokens.into_iter().flatten() {
            if has_rows || !matches!(line.at(token).kind(), Kind::Open | Kind::Close) {
                line.take(token..token + 1);
            }
        }
        let is_parting = line.worded || line.has(Kind::Close) || line.has(Kind::Dress);
        if has_rows {
            self.rows(found.cells, line, ledger)?;
        } else if is_parting && !line.at(0).means(Sense::Row) {
            self.end(ledger)?;
        }
        if has_rows || !line.is_comment() {
            self.after_gap = !has_rows;
        }
        self.after_title = !has_rows
            && (line.worded || line.size().is_some() || self.after_title && line.len() == 0);
        Ok(())
    }

    fn end(&mut self, ledger: &mut Ledger) -> Result<()> {
        self.close(ledger)?;
        self.suspect.take().map_or(Ok(()), |(board, _)| ledger.board(board))
    }

    fn read_plain(
        &mut self,
        bytes: &[u8],
        line: usize,
        ledger: &mut Ledger,
    ) -> Result<Option<Passed>> {
        if !self.drafts.is_empty() || self.suspect.is_some() {
            return Ok(None);
        }
        let (is_plain, is_lined) =
            (self.legend.is_plain(&ledger.settings), !ledger.is_in_brackets());
        let may_draw = is_lined && ledger.purpose == Purpose::Puzzle && !self.style.flat;
        let is_unfolded = |size: usize| ledger.size().is_none_or(|stated| stated == size);
        let (board, passed) = if is_plain
            && is_lined
            && let Some(board) = plain::lined(bytes)
        {
            let passed = board.passed();
            (Placement::of_columns(board.rows, line + board.skipped), passed)
        } else if is_plain && let Some((columns, bytes)) = plain::listed(bytes) {
            (Placement::of_columns(columns, line), Passed { bytes, endings: 0 })
        } else if may_draw
            && let Some(board) = plain::drawn(bytes)
            && is_unfolded(board.rows.len())
        {
            self.started_blank = None;
            (self.legend.board(ledger, line + board.skipped, &board.rows)?, board.passed())
        } else {
            return Ok(None);
        };
        (self.after_gap, self.after_title) = (false, false);
        ledger.board(board).map(|()| Some(passed))
    }
}

impl Grid {
    /// Adds the rows of a line to the boards that they belong to.
    fn rows(&mut self, cells: Cells, line: &Line, ledger: &mut Ledger) -> Result<()> {
        let (at, rows) = (line.number, cells.rows);
        if !cells.beside && self.drafts.len() <= 1 {
            for row in rows {
                let size = ledger.size().or(self.style.flat.then(|| row.width().isqrt()));
                match size.filter(|&size| self.drafts.is_empty() && is_square_of(&row, size)) {
                    Some(size) => row
                        .fold(size)
                        .into_iter()
                        .try_for_each(|row| self.row(line, row, ledger))?,
                    None => self.row(line, row, ledger)?,
                }
                self.after_gap = false;
            }
            return Ok(());
        }
        self.drafts.retain(|draft| !draft.is_banner());
        if self.drafts.is_empty() {
            self.drafts.extend(rows.into_iter().map(|row| Draft::new(at, row)));
        } else if self.drafts.len() != rows.len() {
            let (boards, rows) = (counted(self.drafts.len(), "board"), counted(rows.len(), "row"));
            return Err(ReadError::at(
                at,
                format!("this line has {rows} side by side, for {boards}"),
            ));
        } else {
            for (draft, row) in self.drafts.iter_mut().zip(rows) {
                draft.push(at, row, self.after_gap)?;
            }
        }
        if self.drafts.iter().any(Draft::is_full) { self.close(ledger) } else { Ok(()) }
    }

    fn row(&mut self, line: &Line, mut row: Row, ledger: &mut Ledger) -> Result<()> {
        if row.from_sheet
            && let Some(size) = ledger.size().filter(|&size| size <= Board::MAX_SIZE_WITH_QUEENS)
        {
            row.trim(false);
            row.push(BLANK, size.saturating_sub(row.width()));
        }
        let (at, closes, nested) = (line.number, row.closes, row.nested);
        self.drafts.retain(|draft| draft.fits(&row) || !draft.is_banner());
        match self.drafts.first_mut() {
            Some(draft) => draft.push(at, row, self.after_gap)?,
            None => {
                let mut draft = Draft::new(at, row);
                let is_later = ledger.boards() > 0;
                let is_tiny = draft.is_full() && ledger.size().or(ledger.pending()) != Some(1);
                // An answer has no empty row, and a lone `#` or `-` is no board.
                if draft.is_blank() && is_later && ledger.purpose == Purpose::Answer
                    || draft.is_banner() && is_tiny
                {
                    return Ok(());
                }
                if is_tiny && is_later && !self.after_gap && !closes {
                    let cause = "this row has one cell: draw empty squares with dots, not spaces";
                    return Err(ReadError::at(at, cause));
                }
                draft.is_adrift = self.after_title && draft.is_blank();
                self.drafts.push(draft);
            }
        }
        self.drafts[0].is_adrift |= line.worded;
        if closes || self.drafts[0].is_full() && !nested { self.close(ledger) } else { Ok(()) }
    }

    /// Ends the boards being read, which must be whole.
    fn close(&mut self, ledger: &mut Ledger) -> Result<()> {
        let is_single = self.drafts.len() == 1;
        for mut draft in self.drafts.drain(..) {
            let (line, rows, width) = (draft.line, draft.rows.len(), *draft.rows[0].widths().end());
            if rows > width && ledger.purpose == Purpose::Answer {
                ledger.board(Placement::overlong(width, rows, line))?;
                continue;
            } else if !draft.is_square() {
                let (is_first, is_sized) = (ledger.boards() == 0, ledger.size().is_some());
                // Empty rows after a board are spare, unless as many before it could be instead.
                match self.started_blank {
                    Some((top, true)) if draft.rows[0].from_sheet => return Err(adrift(top)),
                    Some(_) if draft.is_blank() && !is_sized => return Err(draft.too_short(true)),
                    _ if draft.is_blank() && !is_first => continue,
                    _ if draft.is_banner() && ledger.pending().is_none() => continue,
                    _ => {}
                }
                let is_sheet = draft.rows.iter().all(|row| row.from_sheet) && !draft.is_adrift;
                if !(is_first && is_sized && is_sheet)
                    || rows > width
                    || width > Board::MAX_SIZE_WITH_QUEENS
                {
                    return Err(draft.too_short(is_first && is_sheet && !is_sized));
                }
                draft.pad();
            }
            let suspicion = draft.suspicion().filter(|_| is_single);
            self.started_blank =
                (draft.rows[0].uniform() == Some(BLANK)).then_some((line, draft.is_adrift));
            let board = self.legend.board(ledger, line, &draft.into_rows()?)?;
            match suspicion {
                Some(error) => self.suspect = Some((board, error)),
                None => ledger.board(board)?,
            }
        }
        Ok(())
    }
}
