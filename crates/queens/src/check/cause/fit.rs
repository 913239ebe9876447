//! Whether a mistake would have produced an answer: as many boards, and such boards as were kept.

use std::cell::OnceCell;

use super::evidence::{Boards, Evidence, KeptBoard, LARGEST};
use super::mistake::{Half, Mistake, OtherHalf};
use super::search::Tests;
use crate::{Board, Counter};

/// The largest size whose solutions are counted here, which takes some hundredths of a second.
const LARGEST_COUNTED: usize = 14;

/// An answer, with the true counts for its size. They are `None` where they are too costly.
pub struct Comparison<'e> {
    pub given: &'e Evidence,
    all: Option<u128>,
    unique: OnceCell<Option<u128>>,
    /// The solutions whose first queen is in column n / 2, counted from 0.
    middle: OnceCell<Option<u128>>,
}

impl<'e> Comparison<'e> {
    pub fn new(given: &'e Evidence) -> Self {
        let all = count(given.size, Counter::new(), None);
        Self { given, all, unique: OnceCell::new(), middle: OnceCell::new() }
    }

    /// Whether it is right, as far as its count and the boards kept can show.
    pub fn is_right(&self) -> bool {
        self.given.others.count == 0 && self.has_every_solution()
    }

    /// Whether a program with this mistake answers so after its earlier answers, or `None` if that
    /// cannot be told.
    pub fn fits(&self, mistake: Mistake, earlier: &[Self]) -> Option<bool> {
        let Evidence { size, own, others, .. } = self.given;
        if *size > LARGEST {
            return None;
        }
        if own.has_misfit || others.has_misfit {
            return Some(false);
        }
        match mistake {
            Mistake::KeptState => self.piles_up(earlier),
            _ if others.count > 0 => Some(false),
            Mistake::ByRows(tests) => self.is_found_by(tests, 0),
            Mistake::ByColumns(tests) => self.is_found_by(tests, 1),
            Mistake::Slipped(slip) => slip.finds(*size, own),
            Mistake::SharedBoard => self.is_one_board(),
            _ if !are_solutions(own) => Some(false),
            Mistake::Mirror(half, other) => self.is_mirrored(half, other),
            Mistake::FirstOnly => Some(own.count == self.all.map_or(1, |all| all.min(1))),
            Mistake::UniqueOnly if !own.is_one_of_each_class() => Some(false),
            Mistake::UniqueOnly => {
                let unique =
                    self.unique.get_or_init(|| count(*size, Counter::new().unique(true), None));
                Some(own.count == (*unique)?)
            }
        }
    }

    fn has_every_solution(&self) -> bool {
        let own = &self.given.own;
        self.all == Some(own.count) && are_solutions(own) && own.most_copies() <= 1
    }

    fn is_found_by(&self, tests: Tests, symmetry: u8) -> Option<bool> {
        let own = &self.given.own;
        let are_accepted = own.boards.iter().all(|board| tests.accepts(&board.image(symmetry)));
        if are_accepted && own.most_copies() <= 1 {
            tests.finds(self.given.size, own.count)
        } else {
            Some(false)
        }
    }

    /// Every stored board shows the state in which the search left the one that they share.
    fn is_one_board(&self) -> Option<bool> {
        let own = &self.given.own;
        if !self.given.is_listing || own.most_copies() < own.boards.len() {
            Some(false)
        } else if own.boards.first().is_some_and(|board| board.queens.is_empty()) {
            // All the queens were taken back, so a second mistake may have set the number.
            (own.count > 1).then_some(true)
        } else {
            Some(own.count == self.all?)
        }
    }

    fn piles_up(&self, earlier: &[Self]) -> Option<bool> {
        let Evidence { size, own, others, .. } = self.given;
        if !are_solutions(own) || !are_solutions(others) {
            return Some(false);
        }
        let are_smaller = others.boards.iter().all(|board| board.size < *size);
        if others.count > 0 && are_smaller && self.has_every_solution() {
            return Some(true);
        }
        // The first answer may hold what calls before it left, and a size without solutions may
        // be answered at once, past the pile.
        let mut lengths = earlier.iter().rev().map(|answer| answer.given.len());
        let piles = [lengths.clone().next()?, lengths.find(|&length| length > 0).unwrap_or(0)];
        Some(self.given.len().checked_sub(self.all?).is_some_and(|pile| piles.contains(&pile)))
    }

    fn is_mirrored(&self, half: Half, other: OtherHalf) -> Option<bool> {
        let (size, own, all) = (self.given.size, &self.given.own, self.all?);
        let middle = (*self.middle.get_or_init(|| count(size, Counter::new(), Some(size / 2))))?;
        let width = match half {
            Half::Down => size / 2,
            Half::Up => size.div_ceil(2),
            Half::OneMore => size / 2 + 1,
        };
        let left = (all - middle * (size % 2) as u128) / 2;
        let found = if width > size / 2 { left + middle } else { left };
        let (count, copies) = match other {
            OtherHalf::Nothing => (found, 1),
            OtherHalf::Reflected => (2 * found, if 2 * width > size { 2 } else { 1 }),
            OtherHalf::Copied => (all, 2),
        };
        // The half may be of the first row or column, and at either end of it.
        let is_searched = |board: &KeptBoard, symmetry: u8| {
            let first = board.image(symmetry).queens[0].column;
            first < width || other == OtherHalf::Reflected && size - 1 - first < width
        };
        let are_searched = |symmetry| own.boards.iter().all(|board| is_searched(board, symmetry));
        Some(own.count == count && own.most_copies() <= copies && (0..4).any(are_searched))
    }
}

fn are_solutions(sample: &Boards) -> bool {
    !sample.has_misfit && sample.boards.iter().all(|board| Tests::ALL.accepts(board))
}

/// The solutions of an open board, or those with the first queen in one column.
fn count(size: usize, counter: Counter, first: Option<usize>) -> Option<u128> {
    let mut board = Board::new(size).ok().filter(|_| size <= LARGEST_COUNTED)?;
    if let Some(column) = first {
        board.add_queen((0, column)).ok()?;
    }
    Some(counter.threads(1).count(&board).ok()?.solutions)
}
