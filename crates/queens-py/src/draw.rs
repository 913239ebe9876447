//! Pictures of boards and answers, as SVG and PNG.
//!
//! A PNG is slow to make, so it waits until it is asked for. By then the answers may have changed
//! or been used up, and the picture may have been pickled. So the answers are first reduced to a
//! [`Scene`] of plain Python values, which the picture keeps.

use pyo3::prelude::*;
use queens::picture::{Gallery, Picture, can_letter, shows_title};
use queens::text::Reader;

use crate::arguments::{Object, named, optional, text_bytes};
use crate::board::{Board, board_argument};
use crate::exceptions::{exception, value_error, warn};
use crate::placement::{is_text, placement};
use crate::solution::Solution;

/// All that a picture shows: a `dict` to Python. Pickles hold it, so its keys must stay.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Scene {
    subjects: Vec<Subject>,
    puzzle: Option<Py<Board>>,
    title: Option<String>,
    coordinates: String,
    columns: Option<usize>,
    width: Option<u32>,
}

/// One of the boards in a picture.
#[derive(FromPyObject, IntoPyObject)]
enum Subject {
    Board(Py<Board>),
    Solution(Py<Solution>),
    /// The size, and the row and the column of each queen in four little-endian bytes apiece.
    Queens(usize, Vec<u8>),
}

#[pyfunction]
pub fn scene(
    py: Python,
    answers: Vec<Object>,
    board: Option<&Object>,
    title: Option<String>,
    coordinates: String,
    columns: Option<&Object>,
    width: Option<&Object>,
) -> PyResult<Scene> {
    let puzzle = board.map(board_argument).transpose()?;
    let subjects = answers.iter().map(|answer| Subject::new(answer, puzzle.as_deref()));
    let subjects = subjects.collect::<PyResult<_>>()?;
    if let Some(title) = title.as_deref().filter(|title| !title.split_whitespace().all(can_letter))
    {
        let effect = if shows_title(title) { "has boxes in it" } else { "is not drawn" };
        let cause = "pictures have letters only for ASCII and common accents";
        warn(py, format_args!("the title {effect}: {cause}"))?;
    }
    let puzzle = puzzle.map(|puzzle| Py::new(py, Board(puzzle.into_owned()))).transpose()?;
    let (columns, width) = (optional(columns, "columns")?, optional(width, "width")?);
    Ok(Scene { subjects, puzzle, title, coordinates, columns, width })
}

#[pyfunction]
pub fn svg(py: Python, scene: Scene) -> PyResult<String> {
    py.detach(|| Ok(scene.gallery()?.to_svg()))
}

#[pyfunction]
pub fn png(py: Python, scene: Scene) -> PyResult<Vec<u8>> {
    py.detach(|| scene.gallery()?.to_png().map_err(exception))
}

impl Scene {
    fn gallery(&self) -> PyResult<Gallery> {
        let puzzle = self.puzzle.as_ref().map(|puzzle| &puzzle.get().0);
        // One board past the gallery's own limit is enough to be refused.
        let subjects = self.subjects.iter().take(Gallery::MAX_BOARDS + 1);
        let pictures: Result<Vec<_>, _> = subjects.map(|subject| subject.picture(puzzle)).collect();
        let gallery = pictures.and_then(Gallery::new).map_err(exception)?;
        let gallery = gallery.coordinates(named(&self.coordinates)?);
        let gallery = self.title.iter().fold(gallery, Gallery::title);
        Ok(gallery.columns(self.columns.unwrap_or(0)).width(self.width.unwrap_or(0)))
    }
}

impl Subject {
    fn new(answer: &Object, puzzle: Option<&queens::Board>) -> PyResult<Self> {
        match (puzzle, answer.cast::<Board>(), answer.cast::<Solution>()) {
            (None, Ok(board), _) => return Ok(Self::Board(board.clone().unbind())),
            (None, _, Ok(solution)) => return Ok(Self::Solution(solution.clone().unbind())),
            _ => {}
        }
        let placement = placement(answer, puzzle)?;
        let size = placement.size();
        if let Some(expected) = puzzle.map(queens::Board::size).filter(|&other| other != size) {
            return Err(value_error(format_args!("the board has size {size}, not {expected}")));
        }
        if puzzle.is_none()
            && size <= queens::Board::MAX_SIZE_WITH_BLOCKS
            && is_text(answer)
            && let Some(board) = with_blocked_squares(text_bytes(answer)?)
        {
            return Py::new(answer.py(), Board(board)).map(Self::Board);
        }
        let numbers = placement.queens().flat_map(|queen| [queen.row as u32, queen.column as u32]);
        Ok(Self::Queens(size, numbers.flat_map(u32::to_le_bytes).collect()))
    }

    fn picture(&self, puzzle: Option<&queens::Board>) -> Result<Picture, queens::Error> {
        match self {
            Self::Board(board) => Ok(Picture::new(&board.get().0)),
            Self::Solution(solution) => Ok(Picture::from(&solution.get().0)),
            Self::Queens(size, bytes) => {
                let open = queens::Board::new(*size)?;
                let number = |bytes| u32::from_le_bytes(bytes) as usize;
                let (squares, _) = bytes.as_chunks().0.as_chunks();
                let queens = squares.iter().map(|&[row, column]| (number(row), number(column)));
                Picture::with_queens(puzzle.unwrap_or(&open), queens)
            }
        }
    }
}

/// The board of a text that blocks squares. Read as an answer, it would lose them.
fn with_blocked_squares(text: &[u8]) -> Option<queens::Board> {
    let board = Reader::new().positions(text).ok()?.next()?.ok();
    board.filter(|board| board.blocked().next().is_some())
}
