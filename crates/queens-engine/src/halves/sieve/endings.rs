//! The placements of the last four rows, each as a pair of upper queens and a pair of lower ones.

use super::super::geometry::Key;
use crate::kernel::fits::{Ending, Endings};

/// The group of a set of columns that has none.
pub(super) const UNWANTED: u16 = u16::MAX;

/// Columns of one parity: bit i stands for the i-th of them.
pub(super) type Columns = u16;

/// Some queens of one quadrant.
#[derive(Clone, Copy, Default)]
pub(super) struct Queens {
    pub key: Key,
    pub columns: Columns,
}

impl Queens {
    pub fn with(self, other: Self) -> Self {
        Self { key: self.key | other.key, columns: self.columns | other.columns }
    }

    fn suit(self, other: Self) -> bool {
        (self.key & other.key) | Key::from(self.columns & other.columns) == 0
    }

    /// The diagonals of one queen. For no queen it is bit 0, which every key lacks.
    fn diagonals(self) -> [u8; 2] {
        [self.key.trailing_zeros() % Key::BITS, (self.key | 1).ilog2()].map(|bit| bit as u8)
    }
}

pub(super) struct Finder {
    /// The choices in each of the four rows.
    pub queens: [Vec<Queens>; 4],
    /// The group of each set of columns.
    groups: Vec<u16>,
    pairs: [Vec<Queens>; 2],
    diagonals: [Vec<[u8; 4]>; 2],
    found: Vec<Ending>,
}

impl Finder {
    pub fn new(groups: Vec<u16>) -> Self {
        let (queens, pairs, diagonals, found) = Default::default();
        Self { queens, groups, pairs, diagonals, found }
    }

    /// Those of [`queens`](Self::queens), after others that have taken these columns. Which are
    /// possible is too random for the CPU to predict, so the loop writes first and then decides
    /// whether to move on.
    #[inline(never)]
    pub fn find(&mut self, taken: Columns) -> Endings<'_> {
        for (half, (pairs, diagonals)) in self.pairs.iter_mut().zip(&mut self.diagonals).enumerate()
        {
            pairs.clear();
            diagonals.clear();
            for &first in &self.queens[2 * half] {
                for &second in self.queens[2 * half + 1].iter().filter(|it| it.suit(first)) {
                    let ([a, b], [c, d]) = (first.diagonals(), second.diagonals());
                    diagonals.push([a, b, c, d]);
                    pairs.push(first.with(second));
                }
            }
        }
        let [upper, lower] = &self.pairs;
        if self.found.len() < upper.len() * lower.len() {
            self.found.resize(upper.len() * lower.len(), Ending::default());
        }
        let (groups, found, mut len) = (&self.groups[..], &mut self.found[..], 0);
        for (i, &first) in upper.iter().enumerate() {
            let taken = taken | first.columns;
            for (j, &second) in lower.iter().enumerate() {
                // Columns that clash are too few to have a group.
                let group = groups[usize::from(taken | second.columns)];
                found[len] = Ending { group, pairs: [i as u8, j as u8] };
                len += usize::from((first.key & second.key == 0) & (group != UNWANTED));
            }
        }
        Endings { pairs: self.diagonals.each_ref().map(|it| &it[..]), all: &found[..len] }
    }
}
