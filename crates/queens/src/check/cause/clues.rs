//! Making evidence of the boards and totals in a file, as they are checked.

use super::diagnosis::likely_cause;
use super::evidence::{Evidence, LARGEST};
use super::mistake::Cause;
use crate::Board;
use crate::check::{Placement, Total, TotalVerdict, Verdict};

/// The wrong totals that are kept: enough for one of each size.
const MOST_TOTALS: usize = LARGEST;

/// Gathers what a check finds, to name its likely cause. Its memory is bounded.
///
/// ```
/// use queens::check::{Clues, Placement};
///
/// let (mut clues, board) = (Clues::new(None), Placement::from_columns([0, 4, 7, 5, 2, 6, 1, 3])?);
/// clues.add(&board, &board.check(None));
/// assert_eq!(clues.likely_cause(), None);
/// assert_eq!(clues.all(true).likely_cause().map(|cause| cause.kind()), Some("first-only"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Clues {
    /// The size of the puzzle. Without one, the boards of each size are an answer of their own.
    size: Option<usize>,
    /// The mistakes are worked out for open boards only.
    is_open: bool,
    all: bool,
    has_wrong_board: bool,
    listings: Vec<Evidence>,
    totals: Vec<Evidence>,
}

impl Clues {
    /// No clues yet, about answers to this puzzle if there is one. A puzzle with given queens or
    /// blocked squares never gets a cause.
    pub fn new(puzzle: Option<&Board>) -> Self {
        let (size, is_open) = (puzzle.map(Board::size), puzzle.is_none_or(Board::is_open));
        let (listings, totals) = (Vec::new(), Vec::new());
        Self { size, is_open, all: false, has_wrong_board: false, listings, totals }
    }

    /// For answers under another rule than the classic one.
    pub(crate) fn without_cause() -> Self {
        Self { is_open: false, ..Self::new(None) }
    }

    /// Whether the boards must be every solution exactly once, so that right ones may show a
    /// mistake too. By default they need not.
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// Adds the next board, right or wrong, with its verdict.
    pub fn add(&mut self, board: &Placement, verdict: &Verdict) {
        self.has_wrong_board |= !verdict.is_solution();
        let size = self.size.unwrap_or(board.size());
        if !self.is_open || size > LARGEST {
            return;
        }
        let place = self.listings.iter().rposition(|listing| listing.size == size);
        let place = place.unwrap_or_else(|| {
            self.listings.push(Evidence::listing(size));
            self.listings.len() - 1
        });
        self.listings[place].add(board);
    }

    /// Adds a total with its verdict, after the boards.
    pub fn add_total(&mut self, total: &Total, verdict: TotalVerdict) {
        let TotalVerdict::Wrong { count } = verdict else { return };
        // Beside a full listing, a wrong total is no fault of the search.
        let is_listed = |listing: &Evidence| listing.size == total.size() && listing.len() >= count;
        if self.is_open && self.totals.len() < MOST_TOTALS && !self.listings.iter().any(is_listed) {
            self.totals.push(Evidence::count(total.size(), total.value()));
        }
    }

    /// The one mistake that would have produced the boards, or else the wrong totals.
    pub fn likely_cause(&self) -> Option<Cause> {
        let may_be_wrong = self.has_wrong_board || self.all && self.totals.is_empty();
        let of_boards = may_be_wrong.then(|| likely_cause(&self.listings)).flatten();
        of_boards.or_else(|| likely_cause(&self.totals))
    }
}
