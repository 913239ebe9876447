//! Pictures of boards and answers, as SVG and PNG.
//!
//! A PNG is slow to make, so it waits until it is asked for. By then the answers may have changed
//! or been used up, and the picture may have been pickled. So the answers are first reduced to a
//! [`Scene`] of plain Python values, which the picture keeps.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use queens::Solver;
use queens::picture::{Gallery, Picture, can_letter, shows_title};
use queens::rules::Puzzle;
use queens::text::Reader;

use crate::arguments::{Object, for_each, is_text, named, optional, text_bytes};
use crate::board::Board;
use crate::exceptions::{exception, value_error, warn};
use crate::heat_map::HeatMap;
use crate::hint::Game;
use crate::long_call;
use crate::map::Map;
use crate::placement::placement;
use crate::puzzle::{board_or_map, checker, puzzle_argument};
use crate::solution::Solution;

/// All that a picture shows: a `dict` to Python. Pickles hold it, so its keys must stay.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Scene {
    subjects: Vec<Subject>,
    /// A `Board` or a `Map`.
    puzzle: Option<Py<PyAny>>,
    #[pyo3(default)]
    rules: Option<String>,
    /// Whether each `Board` and `Map` is shown with its solution.
    #[pyo3(default)]
    solved: bool,
    /// Games whose hints are shown, after the subjects.
    #[pyo3(default)]
    games: Vec<Game>,
    title: Option<String>,
    coordinates: String,
    columns: Option<usize>,
    width: Option<u32>,
}

/// One of the boards in a picture.
#[derive(FromPyObject, IntoPyObject)]
enum Subject {
    Board(Py<Board>),
    Map(Py<Map>),
    HeatMap(Py<HeatMap>),
    Solution(Py<Solution>),
    /// The size, and the row and the column of each queen in four little-endian bytes apiece.
    Queens(usize, Vec<u8>),
}

#[pyfunction]
pub fn scene(
    answers: &Object,
    board: Option<&Object>,
    rules: Option<String>,
    title: Option<String>,
    coordinates: String,
    columns: Option<&Object>,
    width: Option<&Object>,
) -> PyResult<Scene> {
    let (py, mut subjects) = (answers.py(), Vec::new());
    for_each(answers, |answer| {
        Subject::new(answer, board, rules.as_deref()).map(|subject| subjects.push(subject))
    })?;
    if let Some(title) = title.as_deref().filter(|title| !title.split_whitespace().all(can_letter))
    {
        let effect = if shows_title(title) { "has boxes in it" } else { "is not drawn" };
        let cause = "pictures have letters only for ASCII and common accents";
        warn(py, format_args!("the title {effect}: {cause}"))?;
    }
    let puzzle = board.map(board_or_map).transpose()?;
    let (columns, width) = (optional(columns, "columns")?, optional(width, "width")?);
    Ok(Scene {
        subjects,
        puzzle,
        rules,
        solved: false,
        games: Vec::new(),
        title,
        coordinates,
        columns,
        width,
    })
}

#[pyfunction]
pub fn svg(py: Python, scene: Scene) -> PyResult<String> {
    let gallery = scene.gallery(py)?;
    Ok(py.detach(|| gallery.to_svg()))
}

#[pyfunction]
pub fn png(py: Python, scene: Scene) -> PyResult<Vec<u8>> {
    let gallery = scene.gallery(py)?;
    py.detach(|| gallery.to_png()).map_err(exception)
}

impl Scene {
    fn gallery(&self, py: Python) -> PyResult<Gallery> {
        let (board, rules) =
            (self.puzzle.as_ref().map(|board| board.bind(py)), self.rules.as_deref());
        // One board past the gallery's own limit is enough to be refused.
        let subjects = self.subjects.iter().take(Gallery::MAX_BOARDS + 1);
        let pictures = subjects.map(|subject| subject.picture(py, board, rules, self.solved));
        let mut pictures = pictures.collect::<PyResult<Vec<_>>>()?;
        self.games
            .iter()
            .try_for_each(|game| game.pictures(py).map(|more| pictures.extend(more)))?;
        let gallery = Gallery::new(pictures).map_err(exception)?;
        let gallery = gallery.coordinates(named(&self.coordinates)?);
        let gallery = self.title.iter().fold(gallery, Gallery::title);
        Ok(gallery.columns(self.columns.unwrap_or(0)).width(self.width.unwrap_or(0)))
    }
}

impl Subject {
    fn new(answer: &Object, board: Option<&Object>, rules: Option<&str>) -> PyResult<Self> {
        if let Ok(heat_map) = answer.cast::<HeatMap>() {
            return Ok(Self::HeatMap(heat_map.clone().unbind()));
        }
        let checker = checker(answer, board, rules)?;
        let is_as_solved = rules.is_none() || checker.puzzle().is_some();
        match (board, answer.cast::<Board>(), answer.cast::<Map>(), answer.cast::<Solution>()) {
            (None, Ok(board), ..) => return Ok(Self::Board(board.clone().unbind())),
            (None, _, Ok(map), _) => return Ok(Self::Map(map.clone().unbind())),
            (None, .., Ok(solution)) if is_as_solved => {
                return Ok(Self::Solution(solution.clone().unbind()));
            }
            _ => {}
        }
        let (placement, puzzle) = (placement(answer, &checker)?, checker.puzzle());
        let size = placement.size();
        if let Some(expected) = puzzle.map(Puzzle::size).filter(|&other| other != size) {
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

    fn picture(
        &self,
        py: Python,
        board: Option<&Object>,
        rules: Option<&str>,
        solved: bool,
    ) -> PyResult<Picture> {
        let of_puzzle = |puzzle: &Object| {
            let puzzle = puzzle_argument(puzzle, rules)?;
            if !solved {
                return Ok(py.detach(|| Picture::new(&puzzle)));
            }
            let found =
                long_call::run(py, None, |control| Solver::new().control(control).solve(&puzzle))?;
            Picture::solved(&puzzle, found.as_ref()).map_err(exception)
        };
        match self {
            Self::Board(board) => of_puzzle(board.bind(py)),
            Self::Map(map) => of_puzzle(map.bind(py)),
            Self::HeatMap(heat_map) => heat_map.get().picture(py, board, rules),
            Self::Solution(solution) => solution.get().picture().map_err(exception),
            Self::Queens(size, bytes) => {
                let puzzle = puzzle_argument(board.unwrap_or(&size.into_bound_py_any(py)?), rules)?;
                let number = |bytes| u32::from_le_bytes(bytes) as usize;
                let (squares, _) = bytes.as_chunks().0.as_chunks();
                let queens = squares.iter().map(|&[row, column]| (number(row), number(column)));
                py.detach(|| Picture::with_queens(&puzzle, queens)).map_err(exception)
            }
        }
    }
}

/// The board of a text that blocks squares. Read as an answer, it would lose them.
fn with_blocked_squares(text: &[u8]) -> Option<queens::Board> {
    let board = Reader::new().positions(text).ok()?.next()?.ok();
    board.filter(|board| board.blocked().next().is_some())
}
