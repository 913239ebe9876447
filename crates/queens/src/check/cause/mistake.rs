//! The mistakes that are known, in each of their forms, and what to say of them.

use std::fmt;

use super::search::Reach::{AllRows, Never, RowAbove};
use super::search::Tests;
use super::slip::{COLUMN, FALLING, RISING, Slip};

/// A mistake in a program that would explain its wrong answers.
///
/// It is displayed as a sentence that says what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    kind: &'static str,
    message: &'static str,
}

impl Cause {
    /// A name for programs: `one-diagonal`, `no-diagonals`, `no-columns`, `adjacent-rows`,
    /// `shared-board`, `kept-state`, `mirror`, `first-only`, `unique-only`, `short-loop`,
    /// `never-undone`, `undone-too-much`, `no-base-case` or `wrong-distance`. More may come.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    pub(crate) fn to_json(self) -> serde_json::Value {
        serde_json::json!({ "kind": self.kind, "message": self.message })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message)
    }
}

/// One form of a mistake, which settles what the program answers.
#[derive(Clone, Copy, Debug)]
pub enum Mistake {
    /// The search goes row by row with only these tests.
    ByRows(Tests),
    /// The same, with rows and columns swapped.
    ByColumns(Tests),
    Slipped(Slip),
    SharedBoard,
    KeptState,
    /// Only so many columns of the first row are searched.
    Mirror(Half, OtherHalf),
    FirstOnly,
    UniqueOnly,
}

/// Where a search stops in the first row.
#[derive(Clone, Copy, Debug)]
pub enum Half {
    /// After n / 2 columns, rounded down.
    Down,
    /// After n / 2 columns, rounded up.
    Up,
    /// After n / 2 + 1 columns.
    OneMore,
}

/// What stands for the columns that were not searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherHalf {
    Nothing,
    /// The mirror image of every solution found.
    Reflected,
    /// A plain copy of every solution found, but for those that start in the middle column.
    Copied,
}

/// The forms of one mistake.
pub struct Kind {
    pub name: &'static str,
    /// What is said if the forms that fit have different words.
    pub general: &'static str,
    /// Each form, with its own words if it has any.
    pub forms: &'static [(Mistake, Option<&'static str>)],
}

impl Kind {
    /// The cause, given the words of the forms that fit. `None` if none does.
    pub fn cause(&self, mut words: impl Iterator<Item = Option<&'static str>>) -> Option<Cause> {
        let first = words.next()?;
        let agreed = first.filter(|_| words.all(|other| other == first));
        Some(Cause { kind: self.name, message: agreed.unwrap_or(self.general) })
    }
}

const NO_FALLING: &str = "the diagonal from top left to bottom right is never tested: also refuse \
    a square if an earlier queen has the same row - column";
const NO_RISING: &str = "the diagonal from top right to bottom left is never tested: also refuse a \
    square if an earlier queen has the same row + column";
const NO_ROWS: &str = "queens are placed column by column, and rows are never tested: also refuse \
    a square if an earlier queen stands in the same row";
const ROW_ABOVE: &str = "a new queen is tested only against the queen in the row above: test its \
    column and its diagonals against the queens in all earlier rows";
const COLUMN_BEFORE: &str = "a new queen is tested only against the queen in the column before: \
    test its row and its diagonals against the queens in all earlier columns";
const NO_OTHER_HALF: &str = "only half of the first row is searched: search all of it, or add the \
    mirror image of each solution that does not start in the middle column";
const NO_MIDDLE: &str = "half of the first row is searched and mirrored, which leaves out the \
    middle column when n is odd: search that column too, and count its solutions once";
const MIDDLE_TWICE: &str = "half of the first row is searched and mirrored, which counts the \
    middle twice: mirror only the first n / 2 columns, rounded down, and count the middle column \
    of an odd board once";
const UNREFLECTED: &str = "half of the first row is searched, and each solution is copied without \
    being mirrored: in the copy, move each queen from column c to column n - 1 - c, counting from 0";
const NO_EDGE_COLUMN: &str = "the loop over the columns starts late or stops early: try every \
    column from 0 to n - 1";
const NO_CORNER: &str = "the loop over the first row leaves out a corner: try every column from 0 \
    to n - 1 there too";
const NO_LAST_ROW: &str = "the search covers one row too few: start at row 0, and count a board \
    only when all n rows have a queen";
const SHORT_TEST: &str = "the loop that tests a square starts late or stops early: test it against \
    the queens in all earlier rows, and follow each diagonal right to the edge";
const ABSOLUTE: &str = "a diagonal is numbered abs(row - column), which two diagonals share: use \
    row - column + n for one direction, and row + column for the other";

pub const KINDS: &[Kind] = &[
    Kind {
        name: "one-diagonal",
        general: "only one of the two diagonals is tested: refuse a square if an earlier queen has \
            the same row - column, and also if one has the same row + column",
        // Swapping rows with columns leaves these as they are.
        forms: &[
            (Mistake::ByRows(Tests::new(AllRows, Never, AllRows)), Some(NO_FALLING)),
            (Mistake::ByRows(Tests::new(AllRows, AllRows, Never)), Some(NO_RISING)),
        ],
    },
    Kind {
        name: "no-diagonals",
        general: "the diagonals are never tested: also refuse a square if an earlier queen is as \
            many columns away from it as rows",
        forms: &[(Mistake::ByRows(Tests::new(AllRows, Never, Never)), None)],
    },
    Kind {
        name: "no-columns",
        general: "columns are never tested: also refuse a square if an earlier queen stands in the \
            same column",
        forms: &[
            (Mistake::ByRows(Tests::new(Never, AllRows, AllRows)), None),
            (Mistake::ByColumns(Tests::new(Never, AllRows, AllRows)), Some(NO_ROWS)),
        ],
    },
    Kind {
        name: "adjacent-rows",
        general: "a new queen's diagonals are tested only against the queen placed just before it: \
            test it against the queens in all earlier rows",
        // The first form gives the same boards column by column.
        forms: &[
            (Mistake::ByRows(Tests::new(AllRows, RowAbove, RowAbove)), None),
            (Mistake::ByRows(Tests::new(RowAbove, RowAbove, RowAbove)), Some(ROW_ABOVE)),
            (Mistake::ByColumns(Tests::new(RowAbove, RowAbove, RowAbove)), Some(COLUMN_BEFORE)),
        ],
    },
    Kind {
        name: "shared-board",
        general: "the boards are all alike, because the search goes on changing the one board that \
            was stored: store a copy of the board, and of each of its rows, at every solution",
        forms: &[(Mistake::SharedBoard, None)],
    },
    Kind {
        name: "kept-state",
        general: "results pile up from one call to the next: start the list or the counter afresh \
            in each call, and keep it in no global, static or class variable or default argument",
        forms: &[(Mistake::KeptState, None)],
    },
    Kind {
        name: "mirror",
        general: "half of the first row is searched, and the rest is mishandled: add the mirror \
            image of each solution in the first n / 2 columns, rounded down, and count the middle \
            column of an odd board once",
        forms: &[
            (Mistake::Mirror(Half::Down, OtherHalf::Nothing), Some(NO_OTHER_HALF)),
            (Mistake::Mirror(Half::Up, OtherHalf::Nothing), Some(NO_OTHER_HALF)),
            (Mistake::Mirror(Half::Down, OtherHalf::Reflected), Some(NO_MIDDLE)),
            (Mistake::Mirror(Half::Up, OtherHalf::Reflected), Some(MIDDLE_TWICE)),
            (Mistake::Mirror(Half::OneMore, OtherHalf::Reflected), Some(MIDDLE_TWICE)),
            (Mistake::Mirror(Half::Up, OtherHalf::Copied), Some(UNREFLECTED)),
        ],
    },
    Kind {
        name: "first-only",
        general: "the search stops at its first solution: record that one, take the last queen \
            back, and go on instead of returning",
        forms: &[(Mistake::FirstOnly, None)],
    },
    Kind {
        name: "unique-only",
        general: "solutions that are turns or mirror images of one another are given only once: \
            keep them all, since each counts as a solution of its own",
        forms: &[(Mistake::UniqueOnly, None)],
    },
    Kind {
        name: "short-loop",
        general: "a loop over rows or columns starts late or stops early: check that each one \
            covers 0 to n - 1",
        forms: &[
            (Mistake::Slipped(Slip::SkipsColumn), Some(NO_EDGE_COLUMN)),
            (Mistake::Slipped(Slip::SkipsCorner), Some(NO_CORNER)),
            (Mistake::Slipped(Slip::SkipsLastRow), Some(NO_LAST_ROW)),
            (Mistake::Slipped(Slip::IgnoresFirstRow), Some(SHORT_TEST)),
            (Mistake::Slipped(Slip::IgnoresRowAbove), Some(SHORT_TEST)),
            (Mistake::Slipped(Slip::IgnoresEdges), Some(SHORT_TEST)),
        ],
    },
    Kind {
        name: "never-undone",
        general: "a queen's marks stay when it is taken back: clear every one of them after the \
            recursive call, or give that call a real copy and not the same object",
        forms: &[
            (Mistake::Slipped(Slip::KeepsSquares), None),
            (Mistake::Slipped(Slip::KeepsLines(COLUMN | FALLING | RISING)), None),
            (Mistake::Slipped(Slip::KeepsLines(FALLING | RISING)), None),
            (Mistake::Slipped(Slip::KeepsLines(COLUMN)), None),
            (Mistake::Slipped(Slip::KeepsLines(FALLING)), None),
            (Mistake::Slipped(Slip::KeepsLines(RISING)), None),
        ],
    },
    Kind {
        name: "undone-too-much",
        general: "taking a queen back frees squares that another queen still attacks: count the \
            attackers of each square, or clear only the marks that this queen was the first to set",
        forms: &[(Mistake::Slipped(Slip::FreesSquares), None)],
    },
    Kind {
        name: "no-base-case",
        general: "a full board is never recognised: when all n rows have a queen, count or store \
            the board, and return",
        forms: &[(Mistake::Slipped(Slip::NoBaseCase), None)],
    },
    Kind {
        name: "wrong-distance",
        general: "the diagonals are worked out wrongly: two queens share one if \
            abs(row1 - row2) == abs(column1 - column2)",
        forms: &[
            (Mistake::Slipped(Slip::AbsoluteDifference), Some(ABSOLUTE)),
            (Mistake::Slipped(Slip::OnlyAbsoluteDifference), Some(ABSOLUTE)),
            (Mistake::Slipped(Slip::DistanceFromTop(0)), None),
            (Mistake::Slipped(Slip::DistanceFromTop(1)), None),
            (Mistake::Slipped(Slip::DistanceOff(-1)), None),
            (Mistake::Slipped(Slip::DistanceOff(1)), None),
        ],
    },
];
