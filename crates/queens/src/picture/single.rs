//! A picture of one board.

use super::heat::Heat;
use super::layout::PictureLayout;
use super::regions;
use super::scene::{Queen, Scene};
use super::settings::PictureSettings;
use crate::ask::HeatMap;
use crate::hint::{Hinter, Hints, Moves, Sign};
use crate::rules::Puzzle;
use crate::{Board, Error, Solution, Square};

/// A picture of one board: its queens, its blocked squares, and a line for each attack.
///
/// A board of more than 40 rows is a scatter of dots. However large the board, the picture stays
/// under a megabyte or so: it shows an even sample of at most 5,000 queens and the first 500
/// attacks, and its caption then says so.
///
/// For other coordinates or another width, make it a [`Gallery`](super::Gallery) of one.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) scene: Scene,
}

impl Picture {
    /// A board or a map by itself. Its queens are drawn as given ones, unless it has at least as many
    /// as it has rows: it is then an answer rather than a puzzle, and they are drawn as placed. Lines
    /// join the queens that clash under the puzzle's rule.
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        let board = &puzzle.into();
        let is_puzzle = board.queens().len() < board.size();
        let queens = board.queens().map(|square| Queen { square, given: is_puzzle });
        Self { scene: Scene::of_board(board, &queens.collect::<Vec<_>>()) }
    }

    /// A puzzle with queens placed on it, such as those of [`Solution::queens`]. They need not be a
    /// solution, and may include the given ones. Fails if one is off the board.
    pub fn with_queens(
        puzzle: impl Into<Puzzle>,
        placed: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        let puzzle = &puzzle.into();
        let size = puzzle.size();
        let mut queens: Vec<_> =
            puzzle.queens().map(|square| Queen { square, given: true }).collect();
        for square in placed.into_iter().map(Into::into) {
            if square.row >= size || square.column >= size {
                return Err(Error::OffBoard { square, size });
            }
            queens.push(Queen { square, given: false });
        }
        // The sort is stable, so a given queen outlasts a placed one on its square.
        queens.sort_by_key(|queen| queen.square);
        queens.dedup_by_key(|queen| queen.square);
        Ok(Self { scene: Scene::of_board(puzzle, &queens) })
    }

    /// The heat map of a puzzle, with a key. A square is darker the more solutions use it; one that
    /// all use has a queen, and one that none uses has a dot. Fails unless the sizes agree.
    pub fn of_heat_map(heat: &HeatMap, puzzle: &Puzzle) -> Result<Self, Error> {
        if heat.size() != puzzle.size() {
            let (size, expected) = (heat.size(), puzzle.size());
            return Err(Error::Setting(format!(
                "the heat map has size {size}, but the puzzle {expected}"
            )));
        }
        let heat = Heat::new(heat);
        let mut picture = Self::with_queens(puzzle, heat.always.iter().copied())?;
        picture.scene.heat = Some(heat);
        Ok(picture)
    }

    /// A puzzle with its solution, for a sheet of answers, or else with the words that it has none.
    pub fn solved(puzzle: &Puzzle, solution: Option<&Solution>) -> Result<Self, Error> {
        let mut picture =
            Self::with_queens(puzzle, solution.into_iter().flat_map(Solution::queens))?;
        picture.scene.sentence.extend(solution.is_none().then_some("no solution"));
        Ok(picture)
    }

    /// A picture of each step of the `hints` that were given for this puzzle and these moves, with its
    /// sentence. Wrong moves share one picture. `colours` are those of a screenshot's regions; with
    /// none, the usual ones are used.
    pub fn of_hints(
        puzzle: &Puzzle,
        moves: &Moves,
        hints: &Hints,
        colours: &[[u8; 3]],
    ) -> Result<Vec<Self>, Error> {
        puzzle.require_size(Hinter::MAX_SIZE, "a hint")?;
        let (mut moves, mut pictures) = (moves.clone(), Vec::new());
        for steps in hints.steps.chunks(if hints.is_wrong() { usize::MAX } else { 1 }) {
            let step = &steps[0];
            let mut scene =
                Self::with_queens(puzzle, moves.queens.iter().copied().chain(step.queen))?.scene;
            let signs = Square::all(scene.size).zip(moves.signs(puzzle, steps));
            scene.signs = signs
                .filter(|&(at, sign)| sign != Sign::RuledOut || !puzzle.is_blocked(at))
                .collect();
            scene
                .colours
                .iter_mut()
                .zip(colours)
                .for_each(|(usual, &own)| *usual = regions::pale(own));
            scene.sentence =
                steps.iter().map(|it| it.sentence.as_str()).collect::<Vec<_>>().join(" ");
            if let Some(map) = puzzle.map() {
                // The longest come first, since one label may be part of another.
                let mut labels =
                    Vec::from_iter((0..map.size()).filter_map(|it| Some((it, map.label(it)?))));
                labels.sort_by_key(|it| std::cmp::Reverse(it.1.len()));
                for (region, label) in labels {
                    scene.sentence = scene.sentence.replace(label, &regions::name(map, region));
                }
            }
            pictures.push(Self { scene });
            moves.play(step);
        }
        Ok(pictures)
    }

    /// Sets the title, which stands above the board if [`shows_title`](super::shows_title) allows.
    #[must_use]
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.scene.title = Some(title.into());
        self
    }

    /// The picture as an SVG document, which can also stand inline in HTML.
    pub fn to_svg(&self) -> String {
        self.layout().to_svg()
    }

    /// The picture as a PNG file, at twice the size of the SVG.
    #[cfg(feature = "png")]
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        super::png::render(&self.layout(), None)
    }

    fn layout(&self) -> PictureLayout<'_> {
        PictureLayout::new(std::slice::from_ref(&self.scene), &PictureSettings::DEFAULT)
    }
}

impl From<&Board> for Picture {
    fn from(board: &Board) -> Self {
        Self::new(board)
    }
}

impl From<&Puzzle> for Picture {
    fn from(puzzle: &Puzzle) -> Self {
        Self::new(puzzle)
    }
}

impl From<&Solution> for Picture {
    fn from(solution: &Solution) -> Self {
        Self { scene: Scene::of_solution(solution) }
    }
}
