//! A pair of numbers for each queen. A number above the pairs may be the size, the number of
//! queens, or the number of cases, each with one queen.

use super::tokens::{Item, Items, List};
use crate::Square;
use crate::check::Placement;
use crate::text::Base;
use crate::text::read::headings::require_size;
use crate::text::read::prose::{self, counted};
use crate::text::read::source::{Purpose, Source};
use crate::text::read::spots::{self, Spot};
use crate::text::read::{InputFormat, ReadError, Result, Shape};

/// The judge that gives cases of one queen means a chessboard.
const SIZE_OF_CASES: usize = 8;

pub struct Pairs {
    items: Items,
    /// Whether a table's header puts the column first, if there is a header.
    column_first: Option<bool>,
}

impl Shape for Pairs {
    fn next(&mut self, source: &mut Source) -> Result<Option<Placement>> {
        let format = source.settings.format;
        // Whether an empty line follows the number above, as it does before cases.
        let mut spaced = false;
        while let Some(item) = self.items.next(source)? {
            match item {
                Item::Gap => spaced = true,
                Item::Prose(line) => {
                    self.column_first = column_first(&line.text).or(self.column_first);
                    super::pass_over(source, &line)?;
                }
                Item::List(List { line, values, bracketed: false, .. }) if values.len() == 1 => {
                    source.headings.number(line, values[0] as usize)?;
                    spaced = false;
                }
                Item::List(list) if format == Some(InputFormat::Cases) => {
                    let size = source.size().unwrap_or(SIZE_OF_CASES);
                    let mut placement = Placement::empty(size, list.line);
                    placement.add(spot(&list)?.square(size, source.base.unwrap_or(Base::One))?);
                    source.headings.pending_is_count();
                    return Ok(Some(placement));
                }
                Item::List(list) => {
                    let spots = self.gather(source, &list)?;
                    let size = size(source, &spots, spaced)?;
                    return self.place(source, &spots, size, list.bracketed).map(Some);
                }
            }
        }
        Ok(None)
    }
}

impl Pairs {
    pub fn new(items: Items) -> Self {
        Self { items, column_first: None }
    }

    /// The pairs of one board. They end at a gap, unless the number above promises more.
    fn gather(&mut self, source: &mut Source, first: &List) -> Result<Vec<Spot>> {
        let mut spots = vec![spot(first)?];
        loop {
            let is_pair = |list: &List| list.values.len() > 1 || list.bracketed;
            while let Some(list) = self.items.list_if(source, is_pair)? {
                spots.push(spot(&list)?);
            }
            let promised = !first.bracketed
                && source.headings.pending().is_some_and(|count| count > spots.len());
            if !promised || !matches!(self.items.peek(source, 0)?, Some(Item::Gap)) {
                return Ok(spots);
            }
            self.items.next(source)?;
        }
    }

    fn place(
        &self,
        source: &mut Source,
        spots: &[Spot],
        size: usize,
        bracketed: bool,
    ) -> Result<Placement> {
        let (line, format) = (spots[0].line, source.settings.format);
        let base = spots::base(source, line, spots::span(spots), size)?;
        // This is how one judge writes x and y, and how others write the row and the column.
        let like_xy = !bracketed && base == Base::Zero && spots.len() == size && size > 1;
        if like_xy && format.is_none() && self.column_first.is_none() {
            source.assume(
                line,
                "pairs were read as row and column from the top left; \
                 --input-format xy reads x and y from the bottom left",
                "these pairs may be row and column from the top left, or x and y from the bottom \
                 left: say which with --input-format pairs or --input-format xy",
            )?;
        }
        let mut placement = Placement::empty(size, line);
        for spot in spots {
            let Square { row: first, column: second } = spot.square(size, base)?;
            placement.add(match format {
                Some(InputFormat::Xy) => Square::new(size - 1 - second, first),
                None if self.column_first == Some(true) => Square::new(second, first),
                _ => Square::new(first, second),
            });
        }
        Ok(placement)
    }
}

/// The order in a header such as `row,column`.
fn column_first(text: &str) -> Option<bool> {
    let words: Vec<String> = prose::tokens(text).take(3).map(str::to_lowercase).collect();
    let is_column = |word: &str| matches!(word, "col" | "column");
    match &words[..] {
        [first, second] if first == "row" && is_column(second) => Some(false),
        [first, second] if is_column(first) && second == "row" => Some(true),
        _ => None,
    }
}

fn spot(list: &List) -> Result<Spot> {
    match list.values[..] {
        [row, column] => Ok(Spot { line: list.line, row: row as usize, column: column as usize }),
        _ => {
            let numbers = counted(list.values.len(), "number");
            Err(ReadError::at(list.line, format!("a pair is expected here, not {numbers}")))
        }
    }
}

/// The size of the board, which the number above the pairs may or may not be.
fn size(source: &mut Source, spots: &[Spot], spaced: bool) -> Result<usize> {
    let (line, queens, (least, most)) = (spots[0].line, spots.len(), spots::span(spots));
    let from_zero = source.base.map_or(least == 0, |base| base == Base::Zero);
    let extent = most.saturating_add(usize::from(from_zero));
    let (is_puzzle, unsettled) =
        (source.purpose == Purpose::Puzzle, source.settings.format.is_none());
    let Some((above, number)) = source.headings.take() else {
        let Spot { row, column, .. } = spots[0];
        if is_puzzle
            && unsettled
            && row == most
            && column == queens - 1
            && source.size().is_none_or(|size| size == row)
        {
            let cause = "this pair may be a queen, or the size and the number of queens: \
                         put the size alone on the line, or give --input-format pairs with --size";
            return Err(ReadError::ambiguous(line, cause));
        }
        return spots::size(source, line, queens, extent);
    };
    let given = source.size();
    if number == queens && is_puzzle && unsettled && (given.is_none() || spaced && queens > 1) {
        let cause = format!(
            "{number} may be the size, the number of queens, or the number of cases of one queen: \
             give --input-format pairs with --size, or --input-format cases"
        );
        return Err(ReadError::ambiguous(above, cause));
    }
    match given {
        Some(size) if number == size || number == queens => Ok(size),
        Some(size) => {
            let cause =
                format!("{number} is neither the size, {size}, nor the number of pairs, {queens}");
            Err(ReadError::at(above, cause))
        }
        None if number == queens && extent > number => {
            let cause = format!(
                "the pairs do not fit a board of size {number}: \
                 if that is the number of queens, give the size with --size"
            );
            Err(ReadError::ambiguous(above, cause))
        }
        None => require_size(above, number).map(|()| number),
    }
}
