//! Reads what a program printed, or returned in a shape of its own: boards, a count, or both.

use super::failure::excerpt;
use super::prose::{self, Said};
use super::reply::{Given, has_none};
use super::{Expect, Failure};
use crate::check::{Checker, Placement, TotalVerdict};
use crate::text::{ReadErrorKind, Reader};
use crate::{Board, Control, Error};

/// Some exercises ask for so many boards, and then for the count.
const MOST_EXAMPLES: u128 = 3;
const NO_BOARDS: Given = Given::Boards { flaw: None };

/// Gives each board to `add`. The inner error says what came instead of an answer.
pub fn read(
    text: &[u8],
    size: usize,
    expect: Option<Expect>,
    control: &Control,
    mut add: impl FnMut(Placement),
) -> Result<Result<Given, Failure>, Error> {
    let wants_count = expect == Some(Expect::Count);
    let said = prose::read(text, size);
    // Rows of 0 may look like lists of columns.
    let digits = || text.iter().filter(|byte| byte.is_ascii_digit());
    let is_bare = || digits().count() == size * size && digits().all(|&digit| digit == b'0');
    Ok(match said {
        _ if has_none(size) && is_bare() => Ok(NO_BOARDS),
        Some(Said::Error) => Err(Failure::wrong("an error message")),
        // The one board, as a column counted from either base.
        Some(Said::Count(count @ (0 | 1)))
            if size == 1 && !wants_count && (count == 1 || text.trim_ascii() == b"0") =>
        {
            add(Placement::of_columns(vec![0], 1));
            Ok(NO_BOARDS)
        }
        Some(Said::NoSolution | Said::Count(0)) if wants_count => Ok(Given::Count(0)),
        Some(Said::NoSolution) => Ok(NO_BOARDS),
        Some(Said::Count(0)) if expect.is_some() => Ok(NO_BOARDS),
        Some(Said::Count(count)) if wants_count || expect.is_none() => Ok(Given::Count(count)),
        Some(Said::Words) if text.trim_ascii().is_empty() && !wants_count => Ok(NO_BOARDS),
        // Where there are no solutions, programs say so in any words.
        Some(Said::Words) if has_none(size) && !text.trim_ascii().is_empty() => Ok(NO_BOARDS),
        Some(Said::Count(count)) if has_none(size) && count == size as u128 => Ok(NO_BOARDS),
        _ => return read_boards(text, &Board::new(size)?, expect, control, add),
    })
}

/// Reads the JSON of a value that need not be what LeetCode takes.
pub fn read_value(
    json: &[u8],
    size: usize,
    expect: Option<Expect>,
    control: &Control,
    add: impl FnMut(Placement),
) -> Result<Result<Given, Failure>, Error> {
    let may_be_none = has_none(size) || expect == Some(Expect::One);
    match json {
        b"null" | b"false" | b"[-1]" | b"[[-1]]" | b"[[]]" if may_be_none => Ok(Ok(NO_BOARDS)),
        b"null" | b"false" | b"true" => {
            Ok(Err(Failure::doubtful("a value that is neither boards nor a count")))
        }
        b"0" if size == 1 && matches!(expect, None | Some(Expect::Count)) => {
            Ok(Ok(Given::Count(0)))
        }
        b"0" if size == 1 => Ok(Ok(NO_BOARDS)),
        _ => match serde_json::from_slice::<String>(json) {
            Ok(text) => read(text.as_bytes(), size, expect, control, add),
            Err(_) => read(json, size, expect, control, add),
        },
    }
}

fn read_boards(
    text: &[u8],
    board: &Board,
    expect: Option<Expect>,
    control: &Control,
    mut add: impl FnMut(Placement),
) -> Result<Result<Given, Failure>, Error> {
    let (wants_count, wants_one) = (expect == Some(Expect::Count), expect == Some(Expect::One));
    let (mut totals, mut boards) = (Vec::new(), 0);
    let read = Reader::new().totals(true).answers(text, Some(board)).and_then(|mut answers| {
        // Where there is no solution, many programs show their board all the same, with no queen.
        let is_bare = |found: &Placement| has_none(board.size()) && found.queens().next().is_none();
        let heeded = answers.by_ref().take_while(|_| !control.is_cancelled());
        let mut heeded = heeded.filter(|found| !found.as_ref().is_ok_and(is_bare));
        heeded.try_for_each(|found| found.map(&mut add).map(|()| boards += 1))?;
        totals = answers.totals().to_vec();
        Ok(())
    });
    control.check()?;
    if let Err(error) = read {
        let got = format!("output that cannot be read: {}", excerpt(&error.to_string()));
        return Ok(Err(match error.kind() {
            ReadErrorKind::Empty => Failure::unread("output that holds no answer"),
            // A flag of the reader's would settle any other error, so the output may be right.
            ReadErrorKind::Malformed if !got.contains(" --") => Failure::unread(got),
            _ => Failure::doubtful(got),
        }));
    }
    // A claim of no solution is an empty listing. Beside one solution, a number may mean anything.
    totals.retain(|total| if boards > 0 { !wants_one } else { wants_count || total.value() > 0 });
    let mut wrong_total = None;
    for total in totals.iter().filter(|total| total.size() == board.size() && !wants_one) {
        if Checker::new(board).total(total, control)? != TotalVerdict::Right {
            wrong_total = Some(total.value());
            break;
        }
    }
    // Of right totals, the smaller is the count up to symmetry.
    let total = wrong_total.or(totals.iter().map(|total| total.value()).max());
    Ok(match total {
        Some(total) if boards == 0 && expect.is_some() && !wants_count => {
            Err(Failure::wrong(format!("the count {total}, and no boards")))
        }
        Some(total) if boards == 0 => Ok(Given::Count(total)),
        _ if wants_count => Ok(Given::Count(wrong_total.unwrap_or(boards.max(total.unwrap_or(0))))),
        Some(total) if expect.is_none() && wrong_total.is_none() && boards <= MOST_EXAMPLES => {
            Ok(Given::Examples(total))
        }
        _ => Ok(Given::Boards { flaw: wrong_total.map(|total| format!("a total of {total}")) }),
    })
}
