//! Checking answers, one by one or as a whole listing.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyList;
use queens::check::{Checker, Placement, Total, TotalVerdict, Verdict};
use queens::rules::Puzzle;
use queens::text::{Base, Reader};

use crate::arguments::{Object, is_text, text_bytes, whole};
use crate::board::explaining;
use crate::display::pair;
use crate::exceptions::{exception, value_error};
use crate::long_call;
use crate::placement::{placement, read_one};
use crate::puzzle::{checker, puzzle_argument};
use crate::solution::Solution;

/// The kind, the words and the squares of each of the first faults; how many there are in all; and
/// the attacking pairs.
type VerdictFields = (Vec<(&'static str, String, Vec<(usize, usize)>)>, u64, u64);

type PlacedFields = (usize, VerdictFields);

/// The line, the size and the value of a total, and the true count unless that is too costly.
type TotalFields = (usize, usize, u128, Option<u128>);

/// The kind and the words of a likely cause.
type CauseFields = (&'static str, String);

/// The distinct solutions; the first missing and their number; the first repeated and theirs.
type CoverageFields = (u64, Vec<Solution>, Option<u128>, Vec<(Solution, Vec<u64>)>, u64);

fn verdict_fields(checker: &Checker, placement: &Placement, verdict: &Verdict) -> VerdictFields {
    let faults = verdict.faults().iter().map(|fault| {
        (fault.kind(), fault.describe(Base::Zero), fault.squares().into_iter().map(pair).collect())
    });
    let pairs = if verdict.is_solution() { 0 } else { checker.attacking_pairs(placement) };
    (faults.collect(), verdict.fault_count(), pairs)
}

fn likely_cause(py: Python, clues: &queens::check::Clues) -> Option<CauseFields> {
    py.detach(|| clues.likely_cause()).map(|cause| (cause.kind(), cause.to_string()))
}

/// The totals that are not known to be right.
fn doubted(
    py: Python,
    totals: &[Total],
    checker: &Checker,
    clues: &mut queens::check::Clues,
) -> PyResult<Vec<TotalFields>> {
    let mut doubted = Vec::new();
    for total in totals {
        let verdict = long_call::run(py, None, |control| checker.total(total, &control))?;
        clues.add_total(total, verdict);
        let count = match verdict {
            TotalVerdict::Right => continue,
            TotalVerdict::Wrong { count, .. } => Some(count),
            _ => None,
        };
        doubted.push((total.line(), total.size(), total.value(), count));
    }
    Ok(doubted)
}

/// What the calls of `check` on one list of answers have found. The first brings the puzzle.
#[pyclass(module = "n_queens._native")]
pub struct Clues(Option<queens::check::Clues>);

#[pymethods]
impl Clues {
    #[new]
    fn new() -> Self {
        Self(None)
    }

    fn likely_cause(&self, py: Python) -> Option<CauseFields> {
        likely_cause(py, self.0.as_ref()?)
    }
}

/// The verdict on the board, unless the answer is only a count; and its doubted totals.
#[pyfunction]
pub fn check<'py>(
    answer: &Object<'py>,
    board: Option<&Object<'py>>,
    rules: Option<&str>,
    explain: bool,
    clues: &mut Clues,
) -> PyResult<(Option<VerdictFields>, Vec<TotalFields>)> {
    let (py, checker) = (answer.py(), &checker(answer, board, rules)?);
    let (placement, totals) = match is_text(answer) {
        true => read_one(py, &reader(explain), text_bytes(answer)?, checker)?,
        false => (Some(placement(answer, checker)?), Vec::new()),
    };
    let clues = clues.0.get_or_insert_with(|| checker.clues());
    let judge = |one: Placement| {
        let verdict = checker.check(&one);
        clues.add(&one, &verdict);
        verdict_fields(checker, &one, &verdict)
    };
    let verdict = py.detach(|| placement.map(judge));
    Ok((verdict, doubted(py, &totals, checker, clues)?))
}

fn reader(explain: bool) -> Reader {
    explaining(Reader::new().totals(true), explain)
}

/// Gathers answers, to tell which solutions are missing and which are repeated.
#[pyclass(module = "n_queens._native")]
pub struct Census {
    puzzle: Arc<Puzzle>,
    checker: Checker,
    /// `None` once finished.
    census: Option<queens::check::Census>,
    clues: queens::check::Clues,
}

#[pymethods]
impl Census {
    #[new]
    fn new(board: &Object, rules: Option<&str>) -> PyResult<Self> {
        let puzzle = Arc::new(puzzle_argument(board, rules)?);
        let checker = Checker::new(&puzzle);
        let census = Some(checker.census(puzzle.size()).map_err(exception)?);
        Ok(Self { census, clues: checker.clues().all(true), checker, puzzle })
    }

    fn add(&mut self, answer: &Object) -> PyResult<VerdictFields> {
        let census = self.census.as_mut().ok_or_else(already_finished)?;
        // A list of columns that was stored without a copy is empty by the end of the search.
        let placement = if answer.cast::<PyList>().is_ok_and(|list| list.is_empty()) {
            Placement::from_squares(self.puzzle.size(), [(0, 0); 0]).map_err(exception)?
        } else {
            placement(answer, &self.checker)?
        };
        let verdict = census.add(&placement);
        self.clues.add(&placement, &verdict);
        Ok(verdict_fields(&self.checker, &placement, &verdict))
    }

    /// Adds every board in a text, and gives the faults of the wrong ones with their places, and
    /// the doubted totals.
    fn add_text(
        &mut self,
        text: &Object,
        explain: bool,
    ) -> PyResult<(Vec<PlacedFields>, Vec<TotalFields>)> {
        let (census, bytes) =
            (self.census.as_mut().ok_or_else(already_finished)?, text_bytes(text)?);
        let (checker, clues) = (&self.checker, &mut self.clues);
        let found = long_call::run(text.py(), None, |control| {
            let mut read = || {
                let (mut wrong, mut answers) =
                    (Vec::new(), reader(explain).answers_for(bytes, checker)?);
                for (index, answer) in
                    answers.by_ref().take_while(|_| !control.is_cancelled()).enumerate()
                {
                    let answer = answer?;
                    let verdict = census.add(&answer);
                    clues.add(&answer, &verdict);
                    if !verdict.is_solution() {
                        wrong.push((index, verdict_fields(checker, &answer, &verdict)));
                    }
                }
                Ok::<_, queens::text::ReadError>((wrong, answers.totals().to_vec()))
            };
            Ok(read())
        })?;
        let (wrong, totals) = found.map_err(value_error)?;
        Ok((wrong, doubted(text.py(), &totals, checker, clues)?))
    }

    fn likely_cause(&self, py: Python) -> Option<CauseFields> {
        likely_cause(py, &self.clues)
    }

    fn finish(&mut self, show: &Object) -> PyResult<CoverageFields> {
        let (census, shown) =
            (self.census.take().ok_or_else(already_finished)?, whole(show, "show")?);
        let coverage = long_call::run(show.py(), None, |control| census.finish(shown, &control))?;
        let wrap = |solution| Solution::of(solution, &self.puzzle);
        let missing = coverage.missing().iter().cloned().map(wrap);
        let repeated = coverage.repeated().iter().cloned();
        Ok((
            coverage.distinct(),
            missing.collect(),
            coverage.missing_count(),
            repeated.map(|repeat| (wrap(repeat.solution), repeat.answers)).collect(),
            coverage.repeated_count(),
        ))
    }
}

fn already_finished() -> PyErr {
    value_error("the census is finished")
}
