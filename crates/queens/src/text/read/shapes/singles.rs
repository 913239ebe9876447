//! One number to a line: the sizes of open boards, the columns of one board, or a count.

use super::columns::{List, not_a_number};
use super::shape::Shape;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::ledger::{Form, Ledger, require_size};
use crate::text::read::settings::{InputFormat, Purpose};
use crate::text::read::tokens::{At, CLAMPED, Kind, Line};

#[derive(Default)]
pub struct Singles {
    /// The numbers since the last empty line or heading.
    list: List,
    /// The first of them in full, which may be a count too large for a list.
    first: u128,
    /// Whether the number of cases has been read.
    counted: bool,
}

impl Shape for Singles {
    fn form(&self) -> Form {
        Form::by_square("single numbers", None).of_queens()
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        let (number, format) = (line.number, ledger.settings.format);
        let are_sizes = matches!(format, Some(InputFormat::Sizes | InputFormat::CountedSizes));
        let is_figure = |at: At| matches!(at.kind(), Kind::Figure(_));
        // In `8 queens`, the number is the data and the word a remark.
        let leading = Some(line.at(0))
            .filter(|&at| is_figure(at) && (are_sizes || !self.list.values.is_empty()));
        let Some(at) = line.lone_number().filter(|_| line.size().is_none()).or(leading) else {
            // A title may end with a number, but a label has a sign.
            let last = line.at(line.len()).prev();
            let is_labelled =
                is_figure(last) && (ledger.boards() > 0 || last.prev().is(Kind::Dress));
            if are_sizes && (is_labelled || !line.runs().is_empty() || !line.pairs().is_empty()) {
                return Err(ReadError::at(number, "one size is expected here, alone on its line"));
            }
            return if line.is_comment() { Ok(()) } else { self.end(ledger) };
        };
        let (token, whole) = (at.index..at.index + 1, at.whole());
        if let Some(spoiler) = line.spoiler(token.clone()) {
            return Err(not_a_number(number, spoiler));
        }
        line.take(token);
        let value = whole.min(CLAMPED.into()) as u32;
        if format == Some(InputFormat::CountedSizes) && !std::mem::replace(&mut self.counted, true)
        {
            ledger.number(number, whole)?;
            ledger.pending_is_count();
            return Ok(());
        } else if are_sizes {
            return open_board(number, value as usize, ledger);
        } else if self.list.values.is_empty() {
            (self.list.line, self.first) = (number, whole);
        }
        self.list.extend([value].into_iter(), 1, ledger)
    }

    fn end(&mut self, ledger: &mut Ledger) -> Result<()> {
        let mut list = std::mem::take(&mut self.list);
        let Some((&first, rest)) = list.values.split_first() else { return Ok(()) };
        let (line, first, size) =
            (list.line, first as usize, ledger.size().or(ledger.expected_size));
        let may_be_sizes = ledger.settings.format.is_none() && ledger.purpose != Purpose::Answer;
        if rest.is_empty() {
            // A 0 or a 1 is the list of the smallest board.
            let is_larger = size.is_some_and(|size| size > 1);
            if may_be_sizes && (first > 1 || is_larger || ledger.last_size() > 1) {
                return open_board(line, first, ledger);
            } else if first > 1 && ledger.size().is_none() || is_larger && ledger.has_totals() {
                return ledger.number(line, self.first);
            }
        } else if may_be_sizes {
            let counted = if first == rest.len() {
                ", --input-format counted-sizes if the first is how many,"
            } else {
                ""
            };
            let doubt = format!(
                "these numbers may be sizes, or the columns of one board: \
                 say which with --input-format sizes{counted} or --input-format columns"
            );
            ledger.assume(line, "the numbers were read as the columns of one board", &doubt)?;
        }
        let is_size = match size {
            _ if first != rest.len() || first == 0 => false,
            Some(size) => size == first,
            // Counting from 0, the greatest column is the number of the others.
            None if rest.contains(&0) && !rest.contains(&list.values[0]) => {
                let cause = format!(
                    "{first} may be the size or the first column: give the size with --size"
                );
                return Err(ReadError::ambiguous(line, cause));
            }
            None => true,
        };
        list.values.drain(..usize::from(is_size));
        list.enter(ledger)
    }
}

fn open_board(line: usize, size: usize, ledger: &mut Ledger) -> Result<()> {
    // A judge's input ends with a size of 0.
    if size == 0 && ledger.boards() > 0 {
        return Ok(());
    }
    require_size(line, size)?;
    ledger.board(Placement::empty(size, line))
}
