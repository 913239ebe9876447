//! Screenshots, and hints for a game in progress.

use std::time::Duration;

use pyo3::prelude::*;
use queens::hint::{Hinter, Hints, Moves};
use queens::picture::Picture;
use queens::rules::Puzzle;
use queens::screenshot::Screenshot;
use queens::text::Base;

use crate::arguments::{Object, duration};
use crate::board::constrained;
use crate::display::pair;
use crate::exceptions::{exception, value_error};
use crate::long_call;
use crate::map::Map;
use crate::puzzle::{board_or_map, puzzle_argument};

type Pairs = Vec<(usize, usize)>;
type Colours = Vec<(u8, u8, u8)>;

/// All that hints depend on: a `dict` to Python. A picture's scene holds it, so its keys must stay.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Game {
    /// A `Board` or a `Map`.
    puzzle: Py<PyAny>,
    rules: Option<String>,
    queens: Pairs,
    crosses: Pairs,
    /// The colours and the names of a screenshot's regions, and otherwise none.
    regions: (Colours, Vec<String>),
    to_the_end: bool,
}

/// The map, the queens, the crosses, and the regions' colours and names.
#[pyfunction]
pub fn screenshot(py: Python, file: &[u8]) -> PyResult<(Map, Pairs, Pairs, Colours, Vec<String>)> {
    let read = py.detach(|| Screenshot::from_bytes(file)).map_err(value_error)?;
    let names = read.region_names().collect();
    let [queens, crosses] =
        [read.moves.queens, read.moves.crosses].map(|all| all.into_iter().map(pair).collect());
    Ok((
        read.map.into(),
        queens,
        crosses,
        read.colours.into_iter().map(Into::into).collect(),
        names,
    ))
}

/// The hints as JSON, and the game, from which they can be drawn.
#[pyfunction]
pub fn hints(
    board: &Object,
    rules: Option<String>,
    queens: Vec<Object>,
    crosses: Vec<Object>,
    regions: (Colours, Vec<String>),
    to_the_end: bool,
    timeout: Option<f64>,
) -> PyResult<(String, Game)> {
    let size = puzzle_argument(board, rules.as_deref())?.size();
    let [queens, crosses] = [queens, crosses].map(|lists| squares(size, &lists));
    let game = Game {
        puzzle: board_or_map(board)?,
        rules,
        queens: queens?,
        crosses: crosses?,
        regions,
        to_the_end,
    };
    let (.., hints) = game.play(board.py(), duration(timeout, "timeout")?)?;
    Ok((hints.to_json(Base::Zero).to_string(), game))
}

/// The squares of several lists together.
fn squares(size: usize, lists: &[Object]) -> PyResult<Pairs> {
    let open = queens::Board::new(size).map_err(exception)?;
    let board = lists.iter().try_fold(open, |board, list| constrained(board, Some(list), None))?;
    Ok(board.queens().map(pair).collect())
}

impl Game {
    fn play(&self, py: Python, timeout: Option<Duration>) -> PyResult<(Puzzle, Moves, Hints)> {
        let puzzle = puzzle_argument(self.puzzle.bind(py), self.rules.as_deref())?;
        let [queens, crosses] =
            [&self.queens, &self.crosses].map(|all| all.iter().map(|&at| at.into()).collect());
        let moves = Moves { queens, crosses };
        let hinter =
            timeout.into_iter().fold(Hinter::new().region_names(&self.regions.1), Hinter::timeout);
        let ask = if self.to_the_end { Hinter::explain } else { Hinter::hint };
        let hints =
            long_call::run(py, None, |control| ask(&hinter.control(control), &puzzle, &moves))?;
        Ok((puzzle, moves, hints))
    }

    /// A picture of each step.
    pub fn pictures(&self, py: Python) -> PyResult<Vec<Picture>> {
        let (puzzle, moves, hints) = self.play(py, None)?;
        let colours: Vec<[u8; 3]> = self.regions.0.iter().map(|&colour| colour.into()).collect();
        Picture::of_hints(&puzzle, &moves, &hints, &colours).map_err(exception)
    }
}
