//! Checking answers, one by one or as a whole listing.

use pyo3::prelude::*;
use queens::check::Verdict;
use queens::text::{Base, Reader};

use crate::arguments::{Object, text_bytes, whole};
use crate::board::{Board, board_argument};
use crate::display::pair;
use crate::exceptions::{exception, value_error};
use crate::long_call;
use crate::placement::placement;
use crate::solution::Solution;

/// The kind, the words and the squares of each of the first faults, and how many there are in all.
type VerdictFields = (Vec<(&'static str, String, Vec<(usize, usize)>)>, u64);

/// The distinct solutions; the first missing and their number; the first repeated and theirs.
type CoverageFields = (u64, Vec<Solution>, Option<u128>, Vec<(Solution, Vec<u64>)>, u64);

fn verdict_fields(verdict: &Verdict) -> VerdictFields {
    let faults = verdict.faults().iter().map(|fault| {
        (fault.kind(), fault.describe(Base::Zero), fault.squares().into_iter().map(pair).collect())
    });
    (faults.collect(), verdict.fault_count())
}

#[pyfunction]
pub fn check<'py>(answer: &Object<'py>, board: Option<&Object<'py>>) -> PyResult<VerdictFields> {
    // A `Board` as the answer brings its own blocked squares.
    let puzzle = board.or(answer.is_instance_of::<Board>().then_some(answer));
    let puzzle = puzzle.map(board_argument).transpose()?;
    let placement = placement(answer, puzzle.as_deref())?;
    Ok(verdict_fields(&answer.py().detach(|| placement.check(puzzle.as_deref()))))
}

/// Gathers answers, to tell which solutions are missing and which are repeated.
#[pyclass(module = "n_queens._native")]
pub struct Census {
    board: queens::Board,
    /// `None` once finished.
    census: Option<queens::check::Census>,
}

#[pymethods]
impl Census {
    #[new]
    fn new(board: &Object) -> PyResult<Self> {
        let board = board_argument(board)?.into_owned();
        Ok(Self { census: Some(queens::check::Census::new(&board).map_err(exception)?), board })
    }

    fn add(&mut self, answer: &Object) -> PyResult<VerdictFields> {
        let census = self.census.as_mut().ok_or_else(already_finished)?;
        Ok(verdict_fields(&census.add(&placement(answer, Some(&self.board))?)))
    }

    /// Adds every board in a text, and gives the faults of the wrong ones with their places.
    fn add_text(&mut self, text: &Object) -> PyResult<Vec<(usize, VerdictFields)>> {
        let (census, bytes) =
            (self.census.as_mut().ok_or_else(already_finished)?, text_bytes(text)?);
        let board = &self.board;
        let wrong = long_call::run(text.py(), None, |control| {
            let mut read = || {
                let mut wrong = Vec::new();
                let answers = Reader::new().answers(bytes, Some(board))?;
                for (index, answer) in answers.take_while(|_| !control.is_cancelled()).enumerate() {
                    let verdict = census.add(&answer?);
                    wrong.extend(
                        (!verdict.is_solution()).then(|| (index, verdict_fields(&verdict))),
                    );
                }
                Ok::<_, queens::text::ReadError>(wrong)
            };
            Ok(read())
        })?;
        wrong.map_err(value_error)
    }

    fn finish(&mut self, show: &Object) -> PyResult<CoverageFields> {
        let (census, shown) =
            (self.census.take().ok_or_else(already_finished)?, whole(show, "show")?);
        let coverage = long_call::run(show.py(), None, |control| census.finish(shown, &control))?;
        let missing = coverage.missing().iter().cloned().map(Solution);
        let repeated = coverage.repeated().iter().cloned();
        Ok((
            coverage.distinct(),
            missing.collect(),
            coverage.missing_count(),
            repeated.map(|repeat| (Solution(repeat.solution), repeat.answers)).collect(),
            coverage.repeated_count(),
        ))
    }
}

fn already_finished() -> PyErr {
    value_error("the census is finished")
}
