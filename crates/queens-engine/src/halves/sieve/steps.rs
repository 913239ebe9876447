//! The placements of some sets of rows on many sets of columns, as steps that keys can follow.
//!
//! Queens go in the rows one at a time, depth first. The last four rows are filled all at once.

use super::super::geometry::{Geometry, Key, LineSet};
use super::endings::{Columns, Finder, Queens, UNWANTED};
use crate::Error;
use crate::bits::members;
use crate::kernel::fits::Endings;

/// The rows of an ending. With three, filtering would take most of the time.
const LAST_ROWS: usize = 4;

pub(super) trait Follower {
    /// Filters the keys by a queen, which gives those at this depth. At depth 0 there is no queen.
    /// Returns whether it is worth going on from there.
    fn step(&mut self, depth: usize, queen: Key) -> Result<bool, Error>;

    /// Counts the keys of the last step that go with each of some endings of a numbered set of rows.
    fn end(&mut self, row_set: usize, endings: Endings);
}

pub(super) struct Planner<'a> {
    geometry: &'a Geometry,
    parity: usize,
    /// For each set of columns, those that can be added to it on the way to a set with a group.
    further: Vec<Columns>,
    finder: Finder,
}

impl<'a> Planner<'a> {
    /// The column sets have one parity and equally many columns, and each comes with its group.
    pub fn new(geometry: &'a Geometry, column_sets: &[(LineSet, u16)]) -> Self {
        let parity = column_sets.first().map_or(0, |it| it.0.trailing_zeros() as usize % 2);
        let sets = 1 << geometry.lines(parity).count_ones();
        let (mut groups, mut further) = (vec![UNWANTED; sets], vec![0; sets]);
        for &(columns, group) in column_sets {
            groups[members(columns.into()).map(|column| 1 << (column / 2)).sum::<usize>()] = group;
        }
        for set in (0..sets).rev() {
            if groups[set] != UNWANTED || further[set] != 0 {
                members(set as u64).for_each(|column| further[set ^ 1 << column] |= 1 << column);
            }
        }
        Self { geometry, parity, further, finder: Finder::new(groups) }
    }

    /// Leads the follower through these numbered sets of rows, of which there is at least one.
    pub fn lead(
        &mut self,
        row_sets: &[(usize, LineSet)],
        follower: &mut dyn Follower,
    ) -> Result<(), Error> {
        let ordered = |&(number, rows)| (self.geometry.centre_first(rows), number);
        let mut row_sets = Vec::from_iter(row_sets.iter().map(ordered));
        row_sets.sort();
        self.descend(&row_sets, 0, 0, Queens::default(), follower)
    }

    /// Goes on from `depth` queens, of which `queen` is the last. The row sets agree so far.
    fn descend(
        &mut self,
        row_sets: &[(Vec<usize>, usize)],
        depth: usize,
        queen: Key,
        placed: Queens,
        follower: &mut dyn Follower,
    ) -> Result<(), Error> {
        if !follower.step(depth, queen)? {
            return Ok(());
        }
        if row_sets[0].0.len() <= depth + LAST_ROWS {
            for (rows, number) in row_sets {
                let endings = self.endings(&rows[depth..], placed);
                if !endings.all.is_empty() {
                    follower.end(*number, endings);
                }
            }
            return Ok(());
        }
        for alike in row_sets.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
            for queen in self.queens(alike[0].0[depth], placed) {
                self.descend(alike, depth + 1, queen.key, placed.with(queen), follower)?;
            }
        }
        Ok(())
    }

    /// The queens that this row can add.
    fn queens(&self, row: usize, placed: Queens) -> impl Iterator<Item = Queens> + use<'a> {
        let Self { geometry, parity, .. } = *self;
        let columns = members(self.further[usize::from(placed.columns)].into());
        let queen =
            move |at: usize| Queens { key: geometry.key(row, 2 * at + parity), columns: 1 << at };
        columns.map(queen).filter(move |queen| queen.key & placed.key == 0)
    }

    fn endings(&mut self, rows: &[usize], placed: Queens) -> Endings<'_> {
        // Rows that lie close together clash most, so they make the fewest pairs.
        let mut sorted = [usize::MAX; LAST_ROWS];
        sorted[..rows.len()].copy_from_slice(rows);
        sorted.sort_unstable();
        for (queens, row) in (0..LAST_ROWS).zip(sorted) {
            let choices = (row != usize::MAX).then(|| self.queens(row, placed));
            let queens = &mut self.finder.queens[queens];
            queens.clear();
            match choices {
                Some(choices) => queens.extend(choices),
                None => queens.push(Queens::default()),
            }
        }
        self.finder.find(placed.columns)
    }
}
