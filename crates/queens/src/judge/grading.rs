//! Holds one answer against the truth, whether it was returned or printed.

use super::failure::Example;
use super::reply::{Answer, Given, has_none};
use super::{Expect, Failure, printed, prose, value};
use crate::check::{Census, Evidence, Placement};
use crate::words::counted;
use crate::{Board, Control, Counter, Error};

/// What is kept of an answer that could be read, right or wrong.
pub struct Graded {
    size: usize,
    /// The count that was given, or the number of boards.
    count: u128,
    listing: Option<Evidence>,
    /// Whether a count came with a few boards, which at the smallest sizes are all of them.
    pub has_examples: bool,
    /// How many different solutions it holds.
    pub solutions: u64,
}

impl Graded {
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

/// The answer if it can be read, and the failure if it is not right.
pub type Grade = (Option<Graded>, Option<Failure>);

pub fn grade(
    answer: &Answer,
    size: usize,
    expect: Option<Expect>,
    control: &Control,
) -> Result<Grade, Error> {
    let read = |answer: &Answer| match expect {
        Some(Expect::One) => grade_one(answer, size, control),
        _ => grade_all(answer, size, expect, control),
    };
    let unasked = match answer {
        Answer::Text(text) => prose::after_request(text).map(|rest| Answer::Text(rest.into())),
        _ => None,
    };
    // What looks like a request may be a label, so the whole text gets a second chance.
    let first = unasked.as_ref().map(read).transpose()?;
    if let Some(right @ (_, None)) = first {
        return Ok(right);
    }
    let mut grade = read(answer)?;
    if let (Answer::Text(text), Some(_)) = (answer, &grade.1)
        && let Some(rest) = prose::after_prompt(text)
        && let again @ (Some(_), _) = read(&Answer::Text(rest))?
        && (again.1.is_none() || grade.0.is_none())
    {
        grade = again;
    }
    Ok(first.filter(|first| first.0.is_some() && grade.1.is_some()).unwrap_or(grade))
}

/// What the right answer is, in words.
pub fn expected(size: usize, expect: Option<Expect>, control: &Control) -> Result<String, Error> {
    Ok(match expect {
        Some(Expect::One) if has_none(size) => "no solution".into(),
        Some(Expect::One) => "a solution".into(),
        Some(Expect::Count) => true_count(size, control)?.to_string(),
        Some(Expect::Boards) => counted(true_count(size, control)?, "board"),
        None => counted(true_count(size, control)?, "solution"),
    })
}

fn true_count(size: usize, control: &Control) -> Result<u128, Error> {
    Ok(Counter::new().control(control.clone()).count(Board::new(size)?)?.solutions)
}

/// Gives each board to `add`. The inner error says what came instead of an answer.
fn read(
    answer: &Answer,
    size: usize,
    expect: Option<Expect>,
    control: &Control,
    add: impl FnMut(Placement),
) -> Result<Result<Given, Failure>, Error> {
    let (Answer::Value(text) | Answer::Loose(text) | Answer::Text(text)) = answer;
    let given = match answer {
        Answer::Value(json) if expect != Some(Expect::One) => {
            value::read(json, size, expect, add).map_err(Failure::wrong)
        }
        Answer::Text(text) => printed::read(text, size, expect, control, add)?,
        _ => printed::read_value(text, size, expect, control, add)?,
    };
    Ok(given.map_err(|failure| failure.starting_with(&String::from_utf8_lossy(text))))
}

fn grade_all(
    answer: &Answer,
    size: usize,
    expect: Option<Expect>,
    control: &Control,
) -> Result<Grade, Error> {
    let (census, evidence) = (Census::new(&Board::new(size)?)?, Evidence::listing(size));
    let mut grader = Grader { size, census, evidence, boards: 0, wrong: 0, first_wrong: None };
    match read(answer, size, expect, control, |found| grader.add(found))? {
        Ok(Given::Examples(_)) if grader.wrong > 0 => grader.finish(None, control),
        Ok(ref given @ (Given::Count(count) | Given::Examples(count))) => {
            let is_right = count == true_count(size, control)?;
            let failure = (!is_right).then(|| Failure::wrong(count.to_string()));
            let has_examples = matches!(given, Given::Examples(_));
            Ok((Some(Graded { size, count, listing: None, has_examples, solutions: 0 }), failure))
        }
        Ok(Given::Boards { flaw }) => grader.finish(flaw, control),
        Err(failure) => Ok((None, Some(failure))),
    }
}

/// A local search may show where it started, so only the last board is its answer.
fn grade_one(answer: &Answer, size: usize, control: &Control) -> Result<Grade, Error> {
    let mut last = None;
    let given = read(answer, size, Some(Expect::One), control, |board| last = Some(board))?;
    let failure = match (given, last) {
        (Err(failure), _) => return Ok((None, Some(failure))),
        (_, None) => (!has_none(size)).then(|| Failure::wrong("no solution")),
        _ if has_none(size)
            && matches!(answer, Answer::Text(text) if prose::ends_in_denial(text, size)) =>
        {
            None
        }
        (_, Some(board)) => {
            let verdict = board.check(Some(&Board::new(size)?));
            let (heading, faults) = ("the board is not a solution".into(), verdict.faults().into());
            let example = Some(Box::new(Example { heading, board, faults }));
            (!verdict.is_solution()).then(|| Failure { example, ..Failure::wrong("a wrong board") })
        }
    };
    Ok((Some(Graded { size, count: 0, listing: None, has_examples: false, solutions: 0 }), failure))
}

/// Takes the boards of a listing one at a time.
struct Grader {
    size: usize,
    census: Census,
    evidence: Evidence,
    boards: u128,
    wrong: u128,
    first_wrong: Option<Example>,
}

impl Grader {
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

    fn finish(self, flaw: Option<String>, control: &Control) -> Result<Grade, Error> {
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
        let graded = Graded {
            size: self.size,
            count: self.boards,
            listing: Some(self.evidence),
            has_examples: false,
            solutions: coverage.distinct(),
        };
        Ok((Some(graded), failure))
    }
}
