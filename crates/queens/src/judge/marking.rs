//! Holds one answer against the truth, whether it was returned or printed.

use super::failure::{Example, excerpt};
use super::reply::{Answer, lone_number};
use super::value::{self, Returned};
use super::{Expect, Failure};
use crate::check::{Census, Evidence, Placement, TotalVerdict};
use crate::text::{ReadErrorKind, Reader};
use crate::{Board, Control, Error};

/// What is kept of an answer that could be read, right or wrong.
pub struct Marked {
    size: usize,
    /// The count that was given, or the number of boards.
    count: u128,
    listing: Option<Evidence>,
}

impl Marked {
    /// Whether the program lists or counts, if this answer shows it.
    pub fn kind(&self) -> Option<Expect> {
        let kind = if self.listing.is_some() { Expect::Boards } else { Expect::Count };
        (self.count > u128::from(self.size == 1)).then_some(kind)
    }

    /// The answer as a program of this kind would mean it.
    pub fn evidence(&self, kind: Option<Expect>) -> Evidence {
        match (&self.listing, kind) {
            (Some(listing), Some(Expect::Boards) | None) => listing.clone(),
            (None, Some(Expect::Boards)) if self.kind().is_none() => {
                let mut listing = Evidence::listing(self.size);
                if self.count == 1 {
                    listing.add(&Placement::of_columns(vec![0], 1));
                }
                listing
            }
            _ => Evidence::count(self.size, self.count),
        }
    }
}

/// Gives the answer if it can be read, and the failure if it is not right.
pub fn mark(
    answer: &Answer,
    board: &Board,
    true_count: u128,
    expect: Option<Expect>,
    control: &Control,
) -> Result<(Option<Marked>, Option<Failure>), Error> {
    let mut marker = Marker::new(board)?;
    let read = match answer {
        Answer::Value(json) => value::read(json, board.size(), expect, |found| marker.add(found)),
        Answer::Text(text) => read_text(text, board, expect, &mut marker, control)?,
    };
    match read {
        Ok(Returned::Count(count)) => {
            let failure = (count != true_count).then(|| Failure::wrong(count.to_string()));
            Ok((Some(Marked { size: board.size(), count, listing: None }), failure))
        }
        Ok(Returned::Boards { flaw }) => marker.finish(flaw, control),
        Err(got) => {
            let (Answer::Value(text) | Answer::Text(text)) = answer;
            Ok((None, Some(Failure::wrong(got).starting_with(&String::from_utf8_lossy(text)))))
        }
    }
}

/// The inner error says what came instead of an answer.
fn read_text(
    text: &[u8],
    board: &Board,
    expect: Option<Expect>,
    marker: &mut Marker,
    control: &Control,
) -> Result<Result<Returned, String>, Error> {
    let (wants_count, wants_boards) =
        (expect == Some(Expect::Count), expect == Some(Expect::Boards));
    match lone_number(text) {
        Some(0 | 1) if board.size() == 1 && !wants_count => {
            marker.add(Placement::of_columns(vec![0], 1));
            return Ok(Ok(Returned::Boards { flaw: None }));
        }
        Some(count) if !wants_boards => return Ok(Ok(Returned::Count(count))),
        _ => {}
    }
    let mut totals = Vec::new();
    let read = Reader::new().totals(true).answers(text, Some(board)).and_then(|mut answers| {
        let mut heeded = answers.by_ref().take_while(|_| !control.is_cancelled());
        heeded.try_for_each(|found| found.map(|found| marker.add(found)))?;
        totals = answers.totals().to_vec();
        Ok(())
    });
    control.check()?;
    match read {
        Err(error) if error.kind() != ReadErrorKind::Empty => {
            return Ok(Err(format!("output that cannot be read: {}", excerpt(&error.to_string()))));
        }
        // Nothing at all is the right listing of a board without solutions.
        Err(_)
            if wants_count || !matches!(board.size(), 2 | 3) && !text.trim_ascii().is_empty() =>
        {
            return Ok(Err("output that holds no answer".into()));
        }
        _ => {}
    }
    let mut wrong_total = None;
    for total in totals.iter().filter(|total| total.size() == board.size()) {
        if total.check(Some(board), control)? != TotalVerdict::Right {
            wrong_total = Some(total.value());
            break;
        }
    }
    // Of right totals, the smaller is the count up to symmetry.
    let total = wrong_total.or(totals.iter().map(|total| total.value()).max());
    Ok(match total {
        Some(total) if marker.boards == 0 && wants_boards => {
            Err(format!("the count {total}, and no boards"))
        }
        Some(total) if marker.boards == 0 => Ok(Returned::Count(total)),
        _ if wants_count => {
            Ok(Returned::Count(wrong_total.unwrap_or(marker.boards.max(total.unwrap_or(0)))))
        }
        _ => Ok(Returned::Boards { flaw: wrong_total.map(|total| format!("a total of {total}")) }),
    })
}

/// Takes the boards of a listing one at a time.
struct Marker {
    size: usize,
    census: Census,
    evidence: Evidence,
    boards: u128,
    wrong: u128,
    first_wrong: Option<Example>,
}

impl Marker {
    fn new(board: &Board) -> Result<Self, Error> {
        let (size, census) = (board.size(), Census::new(board)?);
        let evidence = Evidence::listing(size);
        Ok(Self { size, census, evidence, boards: 0, wrong: 0, first_wrong: None })
    }

    fn add(&mut self, board: Placement) {
        self.boards += 1;
        self.evidence.add(&board);
        let verdict = self.census.add(&board);
        if !verdict.is_solution() {
            self.wrong += 1;
            self.first_wrong.get_or_insert_with(|| {
                let heading = format!("board {} is not a solution", self.boards);
                Example { heading, board, faults: verdict.faults().to_vec() }
            });
        }
    }

    fn finish(
        self,
        flaw: Option<String>,
        control: &Control,
    ) -> Result<(Option<Marked>, Option<Failure>), Error> {
        let coverage = self.census.finish(1, control)?;
        let tallies = [
            (self.wrong, "wrong"),
            (coverage.missing_count().unwrap_or_default(), "missing"),
            (coverage.repeated_count().into(), "repeated"),
        ];
        let tallies = tallies.iter().filter(|&&(number, _)| number > 0);
        let flaws: Vec<String> =
            tallies.map(|(number, what)| format!("{number} {what}")).chain(flaw).collect();
        let repeated = coverage.repeated().first().map(|repeat| ("repeated", &repeat.solution));
        let missing = coverage.missing().first().map(|solution| ("missing", solution));
        let example = self.first_wrong.or(missing.or(repeated).map(|(what, solution)| Example {
            heading: format!("this solution is {what}"),
            board: solution.clone().into(),
            faults: Vec::new(),
        }));
        let got = format!("{} ({})", counted(self.boards, "board"), flaws.join(", "));
        let failure = (!flaws.is_empty())
            .then(|| Failure { example: example.map(Box::new), ..Failure::wrong(got) });
        let marked = Marked { size: self.size, count: self.boards, listing: Some(self.evidence) };
        Ok((Some(marked), failure))
    }
}

/// `1 board`, `2 boards`.
pub fn counted(number: u128, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
