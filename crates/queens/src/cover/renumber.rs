//! The rest of a board as a covering problem, in which lines have small numbers.

use rustc_hash::FxHashMap;

use super::rest::Rest;
use crate::Square;
use queens_engine::cover::Cover;

/// The most open rows, and so the deepest recursion: well within the stack of any thread.
const MAX_ROWS: usize = 256;
/// The most free squares: those of 64 whole rows.
const MAX_SQUARES: usize = 4096;
/// The same for the weighted count: so many that their lines still have numbers of 16 bits.
const MAX_WEIGHED_SQUARES: usize = 32_000;

impl Rest<'_> {
    /// What is left, as the cover search takes it. `None` if too much of the board is left.
    pub fn cover(&self) -> Option<Cover> {
        self.cover_within(MAX_SQUARES)
    }

    /// The same for the weighted count, which takes larger boards.
    pub fn cover_to_weigh(&self) -> Option<Cover> {
        self.cover_within(MAX_WEIGHED_SQUARES)
    }

    fn cover_within(&self, most_squares: usize) -> Option<Cover> {
        if self.size() - self.board().queens().len() > MAX_ROWS {
            return None;
        }
        let free: Vec<Square> = self.free_squares().collect();
        if free.len() > most_squares {
            return None;
        }
        let mut numbers = FxHashMap::default();
        let mut number = |direction: usize, line: usize| {
            let next = u16::try_from(numbers.len()).expect("the free squares are few");
            *numbers.entry((direction, line)).or_insert(next)
        };
        let open = [0, 1].map(|axis| self.open(axis).map(|line| number(axis, line)).collect());
        let mut exact = Vec::new();
        for (direction, _) in self.exact().iter().enumerate().skip(2).filter(|(_, exact)| **exact) {
            exact.extend(self.open(direction).map(|line| number(direction, line)));
        }
        let numbered = |square: Square| {
            let lines = self.lines(square);
            std::array::from_fn(|direction| number(direction, lines[direction]))
        };
        let squares = free.into_iter().map(numbered).collect();
        let places = self.open(0).chain(self.open(1)).map(|line| line as u32).collect();
        Some(Cover { squares, open, exact, leaps: self.leaps(), places, lines: numbers.len() })
    }
}
