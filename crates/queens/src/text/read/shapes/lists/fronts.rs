//! What may stand in front of a list: its size, after which it may wrap over lines, or a serial
//! number on the same line.

use crate::Solution;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::ledger::Ledger;
use crate::text::read::settings::Purpose;
use crate::text::read::shapes::columns::List;
use crate::text::read::tokens::{HOLE, Line};
use crate::words::counted;

#[derive(Default)]
pub struct Fronts {
    /// Whether the first two lists are solutions that follow the numbers 0 and 1, or 1 and 2.
    seems_numbered: bool,
    /// Whether an earlier list had a number in front.
    numbered: bool,
    /// Whether a `SOLN COLUMN` heading has announced serial numbers, and the row for each column.
    pub tabled: bool,
    /// A list that is shorter than the number above it, and how long its first line was.
    wrapped: Option<(List, usize)>,
}

impl Fronts {
    pub fn new(sample: &[Line]) -> Self {
        let lists =
            sample.iter().flat_map(|line| line.runs().into_iter().map(|run| line.values(run)));
        let lists = lists.map(Vec::from_iter).filter(|values| values.len() > 2).take(2);
        let serials: Vec<u32> =
            lists.filter(|list| is_solution(&list[1..])).map(|list| list[0]).collect();
        Self { seems_numbered: matches!(serials[..], [0, 1] | [1, 2]), ..Self::default() }
    }

    /// Whether these numbers go on with a list that wraps. If instead the number above is how many
    /// lists there are, none holds a number past its own length.
    pub fn wraps_to(&self, values: &[u32]) -> bool {
        let wraps = |(start, first): &(List, usize)| {
            overshoots(&start.values, *first) || overshoots(values, *first)
        };
        self.wrapped.as_ref().is_some_and(wraps)
    }

    /// Enters a list that stood without brackets, or holds it if more of it may follow.
    pub fn join(&mut self, mut list: List, ledger: &mut Ledger) -> Result<()> {
        let mut first = list.values.len();
        if self.wraps_to(&list.values)
            && let Some((mut start, length)) = self.wrapped.take()
        {
            start.extend(list.values.iter().copied(), first, ledger)?;
            (list, first) = (start, length);
        }
        self.end(ledger)?;
        let is_short = ledger.pending().is_some_and(|size| size > list.values.len());
        self.wrapped = Some((list, first));
        if is_short { Ok(()) } else { self.end(ledger) }
    }

    pub fn end(&mut self, ledger: &mut Ledger) -> Result<()> {
        let Some((list, first)) = self.wrapped.take() else { return Ok(()) };
        match ledger.pending().filter(|&size| size != list.values.len()) {
            Some(size) if size > first && overshoots(&list.values, first) => {
                let numbers = counted(list.values.len(), "number");
                let cause = format!("the list has {numbers}, but the size above it is {size}");
                Err(ReadError::at(list.line, cause))
            }
            _ => self.enter(list, false, ledger),
        }
    }

    /// Enters a list, less a serial number or the size at its front. `is_led` if a word leads it.
    pub fn enter(&mut self, mut list: List, is_led: bool, ledger: &mut Ledger) -> Result<()> {
        self.end(ledger)?;
        // Tables of first solutions give zeros for the two sizes that have none.
        if matches!(list.values[..], [0, 0] | [0, 0, 0]) && ledger.purpose == Purpose::Answer {
            ledger.says_none = true;
            return Ok(());
        }
        let (first, rest, boards) = (list.values[0] as usize, &list.values[1..], ledger.boards());
        let known = Some(ledger.last_size()).filter(|&size| size > 0 && (is_led || self.numbered));
        let leads = match ledger.size().or(ledger.expected_size).or(known) {
            _ if self.tabled => !rest.is_empty(),
            Some(size) => {
                rest.len() == size
                    && [1, boards, boards + 1, size].contains(&first)
                    && (self.numbered || is_led && boards > 0 || is_solution(rest))
            }
            None if is_led && self.seems_numbered => !rest.is_empty(),
            None if boards == 0 && first <= 1 && rest.len() > 1 && is_solution(rest) => {
                // One such line is likelier a wrong answer, unless it is from the judge's table.
                let is_from_table = first == 1 && rest.len() == 8 && !rest.contains(&0);
                if is_from_table || is_led || self.seems_numbered {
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
        list.of_rows |= self.tabled;
        list.enter(ledger)
    }
}

pub fn overshoots(values: &[u32], length: usize) -> bool {
    values.iter().any(|&value| value != HOLE && value as usize > length)
}

/// Whether the numbers are a solution, in either base.
pub fn is_solution(values: &[u32]) -> bool {
    let base = u32::from(!values.contains(&0));
    let columns = || values.iter().map(|value| value - base).collect::<Vec<u32>>();
    !overshoots(values, values.len()) && Solution::try_from(columns()).is_ok()
}
