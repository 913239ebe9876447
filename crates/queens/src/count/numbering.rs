//! The ways to cut a count into numbered units, by the names that journals know them under.
//!
//! To add one, implement [`WorkUnits`] for its units, and give it a variant and a row in
//! `definition` here. `Work::fastest` says which puzzles take it by default.

use super::halves::{Halves, Shapes, Slides};
use super::openings::Openings;
use super::parts::{Branching, Parts};
use super::worker::WorkUnits;
use crate::choices::choices;
use crate::cover::CoverUnits;
use crate::rules::Puzzle;
use crate::{Board, Error, Method, Textbook};

choices! {
    /// How a count is cut into units. All the shards of a count must have the same numbering.
    ///
    /// Once released, a numbering never changes. A better one is added beside it under a new name.
    ///
    /// ```
    /// use queens::{Board, Counter, Numbering};
    ///
    /// let counter = Counter::new().numbering("halves-1".parse::<Numbering>()?);
    /// assert_eq!(counter.count(&Board::new(8)?)?.solutions, 92);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub enum Numbering as "numbering" {
        /// `halves-1`: counting by halves, on any classic board.
        Halves1 = "halves-1",
        /// `halves-2`: counting by halves, on open classic boards. It is the fastest at size 24.
        Halves2 = "halves-2",
        /// `halves-3`: counting by halves, on open classic boards. It is the fastest from size 25.
        Halves3 = "halves-3",
        /// `cover-1`: the cover search, under the classic rule.
        Cover1 = "cover-1",
        /// `openings-1`: shared by all the textbook methods.
        Openings1 = "openings-1",
        /// `lanes-1`: under another rule, with queens placed from the top, which suits the lanes method.
        Lanes1 = "lanes-1",
        /// `cover-2`: under another rule, with queens placed on the lines that have the fewest free
        /// squares, which suits the cover search.
        Cover2 = "cover-2",
    }
}

type Cut = Result<Box<dyn WorkUnits>, Error>;

/// How a numbering cuts a puzzle into units for one of its methods.
enum Cutter {
    Classic(fn(&Board, Method) -> Cut),
    OtherRules(Branching),
}

impl Numbering {
    /// The methods that can count the units, from the fastest on, and how the units are made.
    fn definition(self) -> (&'static [Method], Cutter) {
        use Cutter::{Classic, OtherRules};
        use Method::{Cover, Halves, Lanes};
        const TEXTBOOK: &[Method] = &[
            Method::Textbook(Textbook::Bitmask),
            Method::Textbook(Textbook::Flags),
            Method::Textbook(Textbook::Scan),
            Method::Textbook(Textbook::Pairwise),
        ];
        match self {
            Self::Halves1 => (&[Halves], Classic(halves)),
            Self::Halves2 => (&[Halves], Classic(slides)),
            Self::Halves3 => (&[Halves], Classic(shapes)),
            Self::Cover1 => (&[Cover], Classic(cover)),
            Self::Openings1 => (TEXTBOOK, Classic(openings)),
            Self::Lanes1 => (&[Lanes, Cover], OtherRules(Branching::TopRow)),
            Self::Cover2 => (&[Cover, Lanes], OtherRules(Branching::ShortestLine)),
        }
    }

    /// The methods that can count these units, from the fastest on.
    pub(crate) fn methods(self) -> &'static [Method] {
        self.definition().0
    }

    /// Whether this method can count these units.
    pub(crate) fn suits(self, method: Method) -> bool {
        method == Method::Auto || self.methods().contains(&method)
    }

    /// Completes "a count by".
    pub(crate) fn description(self) -> String {
        match self.methods()[0] {
            Method::Textbook(_) => "a textbook method".into(),
            method => format!("the {method} method"),
        }
    }

    /// The units of the puzzle, to be counted by one of [`methods`](Self::methods).
    pub(super) fn cut(self, puzzle: &Puzzle, method: Method) -> Cut {
        match self.definition().1 {
            Cutter::Classic(cut) => {
                cut(puzzle.require_classic(&format!("the numbering {self}"))?, method)
            }
            Cutter::OtherRules(_) if puzzle.classic().is_some() => Err(Error::Setting(format!(
                "the numbering {self} is for other rules than the classic one"
            ))),
            Cutter::OtherRules(branching) => Ok(Box::new(Parts::new(puzzle, branching, method)?)),
        }
    }
}

fn halves(board: &Board, _: Method) -> Cut {
    Ok(Box::new(halves_of(board)?))
}

fn slides(board: &Board, _: Method) -> Cut {
    Ok(Box::new(Slides::new(size_if_open(board, Numbering::Halves2)?)))
}

fn shapes(board: &Board, _: Method) -> Cut {
    Ok(Box::new(Shapes::new(size_if_open(board, Numbering::Halves3)?)))
}

fn size_if_open(board: &Board, numbering: Numbering) -> Result<usize, Error> {
    board.is_open().then(|| board.size()).ok_or_else(|| {
        Error::Setting(format!(
            "the numbering {numbering} is for open boards: with given queens or blocked squares, \
             counting by halves takes halves-1"
        ))
    })
}

fn cover(board: &Board, _: Method) -> Cut {
    Ok(Box::new(CoverUnits::new(board)?))
}

fn openings(board: &Board, method: Method) -> Cut {
    let Method::Textbook(method) = method else { unreachable!("the method suits the numbering") };
    Ok(Box::new(Openings::new(board, method)?))
}

/// The board cut into units for counting by halves, unless it is too large.
pub(crate) fn halves_of(board: &Board) -> Result<Halves, Error> {
    board.require_size(Halves::MAX_SIZE, "counting by halves")?;
    Ok(Halves::new(&board.allowed_columns()))
}
