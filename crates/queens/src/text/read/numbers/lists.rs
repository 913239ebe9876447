//! Lists with one number for each row: the column of its queen. Some judges list the row for each
//! column instead. A list may follow its size and then wrap, or follow a serial number.

use super::tokens::{HOLE, Item, Items, List, empty_field};
use crate::Square;
use crate::check::Placement;
use crate::text::Base;
use crate::text::read::headings::require_size;
use crate::text::read::source::{Purpose, Source};
use crate::text::read::{InputFormat, ReadError, Result, Shape, prose, spots};

pub struct Lists {
    items: Items,
    /// Whether each line holds a single number.
    all_alone: bool,
    /// Whether a `SOLN COLUMN` heading has announced serial numbers, and the row for each column.
    tabled: bool,
    /// Whether an earlier list had a number in front.
    numbered: bool,
}

impl Shape for Lists {
    fn next(&mut self, source: &mut Source) -> Result<Option<Placement>> {
        while let Some(item) = self.items.next(source)? {
            let mut list = match item {
                Item::List(list) => list,
                Item::Gap => continue,
                Item::Prose(line) => {
                    let words: Vec<&str> = prose::tokens(&line.text).take(3).collect();
                    self.tabled |= words.join(" ").eq_ignore_ascii_case("soln column");
                    super::pass_over(source, &line)?;
                    continue;
                }
            };
            if is_alone(&list) {
                let (line, value) = (list.line, list.values[0] as usize);
                if !self.all_alone {
                    source.headings.number(line, value)?;
                    continue;
                }
                if self.is_size(source, &list)? {
                    // A judge's input ends with a size of 0.
                    if value == 0 && source.headings.boards() > 0 {
                        continue;
                    }
                    require_size(line, value)?;
                    return Ok(Some(Placement::empty(value, line)));
                }
                self.gather(source, &mut list)?;
            } else if !list.bracketed {
                self.unwrap(source, &mut list)?;
            }
            // Tables of first solutions give zeros for the two sizes that have none.
            if matches!(list.values[..], [0, 0] | [0, 0, 0]) && source.purpose == Purpose::Answer {
                source.says_none = true;
                continue;
            }
            self.drop_serial(source, &mut list)?;
            return self.place(source, list).map(Some);
        }
        Ok(None)
    }
}

fn is_alone(list: &List) -> bool {
    list.values.len() == 1 && !list.bracketed
}

impl Lists {
    pub fn new(items: Items, all_alone: bool) -> Self {
        Self { items, all_alone, tabled: false, numbered: false }
    }

    /// Whether a number in a file of single numbers is the size of an open board.
    fn is_size(&mut self, source: &mut Source, list: &List) -> Result<bool> {
        if source.settings.format.is_some() || source.purpose == Purpose::Answer {
            return Ok(source.settings.format == Some(InputFormat::Sizes));
        }
        if self.items.peek_list(source, 0)?.is_none() {
            // A 0 or a 1 is the list of the smallest board.
            return Ok(list.values[0] > 1 || source.size().is_some_and(|size| size > 1));
        }
        let doubt = "these numbers may be sizes, or the columns of one board: \
                     say which with --input-format sizes or --input-format columns";
        source.assume(list.line, "the numbers were read as the columns of one board", doubt)?;
        Ok(false)
    }

    /// Joins single numbers, down to the next gap, into one list. The first may be the size.
    fn gather(&mut self, source: &mut Source, list: &mut List) -> Result<()> {
        while let Some(next) = self.items.list_if(source, is_alone)? {
            list.values.extend(next.values);
        }
        let (first, rest) = (list.values[0] as usize, &list.values[1..]);
        if rest.is_empty() && first > 1 && source.size().is_none() {
            require_size(list.line, first)?;
            return Err(ReadError::at(
                list.line,
                format!("no board follows the number {first}: is the file cut off?"),
            ));
        }
        let is_size = match source.size().or(source.expected_size) {
            _ if first != rest.len() || first == 0 => false,
            Some(size) => size == first,
            // Counting from 0, the greatest column is the number of the others.
            None if rest.contains(&0) && !rest.contains(&list.values[0]) => {
                let cause = format!(
                    "{first} may be the size or the first column: give the size with --size"
                );
                return Err(ReadError::ambiguous(list.line, cause));
            }
            None => true,
        };
        list.values.drain(..usize::from(is_size));
        Ok(())
    }

    /// Joins the lines of a list that follows its size and wraps. If instead the number above is
    /// how many lists there are, none holds a number past its own length.
    fn unwrap(&mut self, source: &mut Source, list: &mut List) -> Result<()> {
        let length = list.values.len();
        let Some(size) = source.headings.pending().filter(|&size| size > length) else {
            return Ok(());
        };
        let overshoots =
            |list: &List| list.values.iter().any(|&value| value != HOLE && value as usize > length);
        if !overshoots(list) && !self.items.peek_list(source, 0)?.is_some_and(overshoots) {
            return Ok(());
        }
        while list.values.len() < size
            && let Some(next) = self.items.list_if(source, |next| !next.bracketed)?
        {
            list.values.extend(next.values);
        }
        if list.values.len() != size {
            let numbers = prose::counted(list.values.len(), "number");
            return Err(ReadError::at(
                list.line,
                format!("the list has {numbers}, but the size above it is {size}"),
            ));
        }
        Ok(())
    }

    /// Drops a serial number, or the size, from the front of a list.
    fn drop_serial(&mut self, source: &mut Source, list: &mut List) -> Result<()> {
        let (first, rest) = (list.values[0] as usize, &list.values[1..]);
        let boards = source.headings.boards();
        let leads = match source.size().or(source.expected_size) {
            _ if self.tabled => !rest.is_empty(),
            Some(size) => {
                rest.len() == size
                    && [1, boards, boards + 1, size].contains(&first)
                    && (self.numbered || is_solution(rest))
            }
            None if boards == 0 && first <= 1 && rest.len() > 1 && is_solution(rest) => {
                // One such line is likelier a wrong answer, unless it is from the judge's table.
                let is_from_table = first == 1 && rest.len() == 8 && !rest.contains(&0);
                let goes_on = |next: &List| {
                    next.values[0] as usize == first + 1 && is_solution(&next.values[1..])
                };
                if is_from_table || self.items.peek_list(source, 0)?.is_some_and(goes_on) {
                    let cause = "the first number may be a serial number or a column: \
                                 give the size with --size";
                    return Err(ReadError::ambiguous(list.line, cause));
                }
                false
            }
            None => false,
        };
        self.numbered |= leads;
        list.values.drain(..usize::from(leads));
        Ok(())
    }

    /// Whether the list gives the row for each column.
    fn lists_rows(&self, source: &mut Source, list: &List) -> Result<bool> {
        if let Some(format) = source.settings.format {
            return Ok(format == InputFormat::Rows);
        }
        if list.padded {
            source.assume(
                list.line,
                "lists like [2 4 1 3 ] were read as the row for each column; \
                 --input-format columns reads the column for each row",
                "this list may give the row for each column, or the column for each row: \
                 say which with --input-format rows or --input-format columns",
            )?;
        }
        Ok(list.padded || self.tabled)
    }

    fn place(&self, source: &mut Source, mut list: List) -> Result<Placement> {
        let (line, length) = (list.line, list.values.len());
        let numbers = list.values.iter().filter(|&&value| value != HOLE);
        let span = numbers
            .clone()
            .fold((HOLE, 0), |(least, most), &value| (least.min(value), most.max(value)));
        let (least, most) = (span.0 as usize, span.1 as usize);
        // A list that is too short for the puzzle, and reaches past its own length, lacks queens.
        let size = source
            .size()
            .or(source.expected_size.filter(|&size| most > length && size > length))
            .unwrap_or(length);
        require_size(line, size)?;
        if length > size {
            let cause = format!("the list has {length} numbers, but the size is {size}");
            return Err(ReadError::at(line, cause));
        }
        if length < size && list.indented {
            return Err(empty_field(line));
        }
        // In a puzzle that counts from 1, a 0 stands for a row without a queen.
        let may_have_holes = least == 0 && source.purpose != Purpose::Answer;
        if may_have_holes && source.base.is_none() {
            if most == size {
                source.base = Some(Base::One);
            } else if numbers.filter(|&&value| value == 0).nth(1).is_some() {
                let cause = "0 may be the first column or a row without a queen: \
                             say which with --input-base 0 or --input-base 1";
                return Err(ReadError::ambiguous(line, cause));
            }
        }
        let base = spots::base(source, line, (least, most), size)?;
        let mut whole = length == size;
        for value in &mut list.values {
            if *value == HOLE || may_have_holes && base == Base::One && *value == 0 {
                (*value, whole) = (HOLE, false);
            } else {
                *value = spots::index(line, *value as usize, size, base)? as u32;
            }
        }
        let lists_rows = self.lists_rows(source, &list)?;
        if whole && !lists_rows {
            return Ok(Placement::of_columns(list.values, line));
        }
        let mut placement = Placement::empty(size, line);
        for (index, &value) in list.values.iter().enumerate().filter(|&(_, &value)| value != HOLE) {
            let value = value as usize;
            placement.add(if lists_rows {
                Square::new(value, index)
            } else {
                Square::new(index, value)
            });
        }
        Ok(placement)
    }
}

/// Whether the numbers are a solution, in either base.
fn is_solution(values: &[u32]) -> bool {
    let base = u32::from(!values.contains(&0));
    crate::Solution::try_from(values.iter().map(|value| value - base).collect::<Vec<u32>>()).is_ok()
}
