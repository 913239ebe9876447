//! Answers, right or wrong, in the shapes that Python programs have them: checking and drawing.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use queens::check::{Placement, Verdict};
use queens::picture::{Gallery, Picture};
use queens::text::{Base, Reader};

use crate::board::{self, Board};
use crate::convert::{self, Object, exception, named, optional, pair, value_error, whole};
use crate::solution::Solution;
use crate::watch;

/// The kind, the words and the squares of each of the first faults, and how many there are in all.
type Faults = (Vec<(&'static str, String, Vec<(usize, usize)>)>, u64);

/// The distinct solutions; the first missing and their number; the first repeated and theirs.
type Coverage = (u64, Vec<Solution>, Option<u128>, Vec<(Solution, Vec<u64>)>, u64);

fn faults(verdict: &Verdict) -> Faults {
    let faults = verdict.faults().iter().map(|fault| {
        (fault.kind(), fault.describe(Base::Zero), fault.squares().into_iter().map(pair).collect())
    });
    (faults.collect(), verdict.fault_count())
}

fn is_text(value: &Object) -> bool {
    value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>()
}

/// A `Solution`, a `Board`, text, or a sequence of columns.
fn placement(answer: &Object, puzzle: Option<&queens::Board>) -> PyResult<Placement> {
    if let Ok(solution) = answer.cast::<Solution>() {
        return Ok(solution.get().0.clone().into());
    }
    if let Ok(board) = answer.cast::<Board>() {
        return Placement::from_squares(board.get().0.size(), board.get().0.queens())
            .map_err(exception);
    }
    if !is_text(answer) {
        return Placement::from_columns(convert::columns(answer)?).map_err(exception);
    }
    let text = board::bytes(answer)?;
    let read = || Reader::new().answers(text, puzzle)?.take(2).collect::<Result<Vec<_>, _>>();
    match <[_; 1]>::try_from(answer.py().detach(read).map_err(value_error)?) {
        Ok([placement]) => Ok(placement),
        Err(_) => Err(value_error("the text must hold one board: check_all takes any number")),
    }
}

#[pyfunction]
pub fn check<'py>(answer: &Object<'py>, board: Option<&Object<'py>>) -> PyResult<Faults> {
    // A `Board` as the answer brings its own blocked squares.
    let puzzle = board.or(answer.is_instance_of::<Board>().then_some(answer));
    let puzzle = puzzle.map(board::of).transpose()?;
    let placement = placement(answer, puzzle.as_deref())?;
    Ok(faults(&answer.py().detach(|| placement.check(puzzle.as_deref()))))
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
        let board = board::of(board)?.into_owned();
        Ok(Self { census: Some(queens::check::Census::new(&board).map_err(exception)?), board })
    }

    fn add(&mut self, answer: &Object) -> PyResult<Faults> {
        let census = self.census.as_mut().ok_or_else(finished)?;
        Ok(faults(&census.add(&placement(answer, Some(&self.board))?)))
    }

    /// Adds every board in a text, and gives the faults of the wrong ones with their places.
    fn add_text(&mut self, text: &Object) -> PyResult<Vec<(usize, Faults)>> {
        let (census, bytes) = (self.census.as_mut().ok_or_else(finished)?, board::bytes(text)?);
        let board = &self.board;
        let wrong = watch::run(text.py(), None, |control| {
            let mut read = || {
                let mut wrong = Vec::new();
                let answers = Reader::new().answers(bytes, Some(board))?;
                for (index, answer) in answers.take_while(|_| !control.is_cancelled()).enumerate() {
                    let verdict = census.add(&answer?);
                    wrong.extend((!verdict.is_solution()).then(|| (index, faults(&verdict))));
                }
                Ok::<_, queens::text::ReadError>(wrong)
            };
            Ok(read())
        })?;
        wrong.map_err(value_error)
    }

    fn finish(&mut self, show: &Object) -> PyResult<Coverage> {
        let (census, shown) = (self.census.take().ok_or_else(finished)?, whole(show, "show")?);
        let coverage = watch::run(show.py(), None, |control| census.finish(shown, &control))?;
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

fn finished() -> PyErr {
    value_error("the census is finished")
}

#[pyfunction]
pub fn draw(
    py: Python,
    answers: Vec<Object>,
    board: Option<&Object>,
    title: Option<&str>,
    coordinates: &str,
    columns: Option<&Object>,
    width: Option<&Object>,
) -> PyResult<String> {
    let puzzle = board.map(board::of).transpose()?;
    let pictures = answers.iter().map(|answer| picture(answer, puzzle.as_deref()));
    let gallery = Gallery::new(pictures.collect::<PyResult<Vec<_>>>()?).map_err(exception)?;
    let gallery = title.into_iter().fold(gallery.coordinates(named(coordinates)?), Gallery::title);
    let gallery = optional(columns, "columns")?.into_iter().fold(gallery, Gallery::columns);
    let gallery = optional(width, "width")?.into_iter().fold(gallery, Gallery::width);
    Ok(py.detach(|| gallery.to_svg()))
}

fn picture(answer: &Object, puzzle: Option<&queens::Board>) -> PyResult<Picture> {
    match (puzzle, answer.cast::<Board>(), answer.cast::<Solution>()) {
        (None, Ok(board), _) => return Ok(Picture::new(&board.get().0)),
        (None, _, Ok(solution)) => return Ok(Picture::from(&solution.get().0)),
        _ => {}
    }
    let placement = placement(answer, puzzle)?;
    let (size, queens) = (placement.size(), placement.queens());
    let picture = match puzzle {
        Some(puzzle) if puzzle.size() != size => {
            let expected = puzzle.size();
            return Err(value_error(format_args!("the board has size {size}, not {expected}")));
        }
        Some(puzzle) => Picture::with_queens(puzzle, queens),
        None => queens::Board::new(size).and_then(|open| Picture::with_queens(&open, queens)),
    };
    picture.map_err(exception)
}
