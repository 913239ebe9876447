//! The placements of some sets of rows on many sets of columns, as steps that keys can follow.
//!
//! Queens go in the rows one at a time, depth first. The last four rows are filled all at once.

use super::super::geometry::{Geometry, Key, LineSet};
use super::endings::{Choices, Columns, Finder, LAST_ROWS, UNWANTED};
use crate::Error;
use crate::bits::members;
use crate::kernel::Simd;
use crate::kernel::fits::Endings;

pub(super) trait Follower {
    /// Filters the keys by a queen, which gives those at this depth. At depth 0 there is no queen.
    /// Returns whether it is worth going on from there.
    fn step(&mut self, depth: usize, queen: Key) -> Result<bool, Error>;

    /// Counts the keys of the last step that go with each of some endings of a numbered set of rows.
    fn end(&mut self, row_set: usize, endings: Endings);
}

/// A numbered set of rows, in the order in which they are filled.
struct RowSet<'c> {
    rows: Vec<usize>,
    number: usize,
    choices: &'c mut Choices,
}

pub(super) struct Planner<'a, S> {
    simd: S,
    geometry: &'a Geometry,
    parity: usize,
    /// For each set of columns, those that can be added to it on the way to a set with a group.
    further: Vec<Columns>,
    finder: Finder<'a>,
}

impl<'a, S: Simd> Planner<'a, S> {
    /// There is at least one column set. They have one parity and equally many columns, and each comes
    /// with its group.
    pub fn new(simd: S, geometry: &'a Geometry, column_sets: &[(LineSet, u16)]) -> Self {
        let parity = column_sets[0].0.trailing_zeros() as usize % 2;
        let last_rows = column_sets[0].0.count_ones().min(LAST_ROWS as u32);
        let sets = 1 << geometry.lines(parity).count_ones();
        let (mut groups, mut further, mut last) = (vec![UNWANTED; sets], vec![0; sets], Vec::new());
        for &(columns, group) in column_sets {
            groups[members(columns.into()).map(|column| 1 << (column / 2)).sum::<usize>()] = group;
        }
        for set in (0..sets).rev() {
            if groups[set] != UNWANTED || further[set] != 0 {
                members(set as u64).for_each(|column| further[set ^ 1 << column] |= 1 << column);
                last.extend((set.count_ones() == last_rows).then_some(set as Columns));
            }
        }
        let finder = Finder::new(geometry, parity, groups, last.into_iter().rev());
        Self { simd, geometry, parity, further, finder }
    }

    /// Leads the follower through these numbered sets of rows, as many at once as there is `room` for.
    pub fn lead(
        &mut self,
        row_sets: &[(usize, LineSet)],
        room: &mut [Choices],
        follower: &mut dyn Follower,
    ) -> Result<(), Error> {
        let ordered = |&(number, rows)| (self.geometry.centre_first(rows), number);
        let mut row_sets = Vec::from_iter(row_sets.iter().map(ordered));
        row_sets.sort();
        for row_sets in row_sets.chunks(room.len()) {
            let listed =
                row_sets.iter().cloned().zip(&mut *room).map(|((rows, number), choices)| {
                    self.finder.list(&rows, choices);
                    RowSet { rows, number, choices }
                });
            let mut row_sets = Vec::from_iter(listed);
            if follower.step(0, 0)? {
                self.descend(&mut row_sets, 0, 0, follower)?;
            }
        }
        Ok(())
    }

    /// Goes on from queens with these diagonals and columns. The row sets agree so far.
    fn descend(
        &mut self,
        row_sets: &mut [RowSet],
        diagonals: Key,
        taken: Columns,
        follower: &mut dyn Follower,
    ) -> Result<(), Error> {
        let depth = taken.count_ones() as usize;
        if row_sets[0].rows.len() <= depth + LAST_ROWS {
            for row_set in row_sets {
                let endings = self.finder.find(row_set.choices, taken);
                if !endings.all.is_empty() {
                    follower.end(row_set.number, endings);
                }
            }
            return Ok(());
        }
        for alike in row_sets.chunk_by_mut(|a, b| a.rows[depth] == b.rows[depth]) {
            for column in members(self.further[usize::from(taken)].into()) {
                let queen = self.geometry.key(alike[0].rows[depth], 2 * column + self.parity);
                if queen & diagonals != 0 || !follower.step(depth + 1, queen)? {
                    continue;
                }
                let (simd, taken) = (self.simd, taken | 1 << column);
                let free = self.further[usize::from(taken)];
                simd.run(
                    #[inline(always)]
                    || {
                        for row_set in &mut *alike {
                            row_set.choices.filter(simd, depth, column, free);
                        }
                    },
                );
                self.descend(alike, diagonals | queen, taken, follower)?;
            }
        }
        Ok(())
    }
}
