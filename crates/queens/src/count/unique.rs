//! The number of solutions up to the eight symmetries of the board, from the number of all.
//!
//! By Burnside's lemma it is the mean number of solutions that a symmetry keeps. Past size 1 no
//! reflection keeps any, so it is (Q + P + 2R) / 8, where Q counts all solutions, P those that a
//! half turn keeps and R those that a quarter turn keeps. P and R are few, and are searched for.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Pool;
use super::tasks::Tasks;
use crate::bits::{low, members};
use crate::error::Fault;
use crate::{Control, Error, threads};

/// A search of fewer rows than this is too short to need a look at the control.
const ROWS_UNWATCHED: usize = 6;

/// The unique solutions of the open board that has `total` in all.
pub(crate) fn from_total(
    size: usize,
    total: u128,
    pool: Pool,
    control: &Control,
) -> Result<u128, Error> {
    if size == 1 {
        return Ok(total);
    }
    let half = kept_by_half_turn(size, pool.threads, &control.muted())?;
    let quarter = kept_by_quarter_turn(size, control)?;
    let kept = total.checked_add(u128::from(half + 2 * quarter));
    let cause = "it does not fit the number of symmetric solutions";
    Ok(kept.filter(|kept| kept % 8 == 0).ok_or(Fault::Impossible(cause))? / 8)
}

/// Fills the upper rows from the middle up, since those rule out the most. A task is a choice for
/// the first two. The mirror image accounts for a first queen in the right half.
pub(crate) fn kept_by_half_turn(
    size: usize,
    threads: usize,
    control: &Control,
) -> Result<u64, Error> {
    let (rows, empty) = (size / 2, PairedQueens::new(size));
    if rows < 2 {
        return Ok((size == 1).into());
    }
    let firsts = members(empty.free(rows - 1) & low(rows)).map(|c| empty.with(rows - 1, c));
    let seconds =
        |pairs: PairedQueens| members(pairs.free(rows - 2)).map(move |c| pairs.with(rows - 2, c));
    let starts: Vec<PairedQueens> = firsts.flat_map(seconds).collect();
    let (tasks, found) = (Tasks::new(starts.len() as u64), AtomicU64::new(0));
    threads::spread(tasks.threads(threads), control, &|control| {
        tasks.take(control, &mut |task| {
            found.fetch_add(starts[task as usize].half_turns(rows - 2, control), Relaxed);
            Ok(())
        })
    })?;
    Ok(2 * found.into_inner())
}

/// It takes a fraction of a second at every size, on one thread.
pub(crate) fn kept_by_quarter_turn(size: usize, control: &Control) -> Result<u64, Error> {
    PairedQueens::new(size).quarter_turns(control)
}

/// The lines held by queens that come in pairs, each the other's image under a half turn.
#[derive(Clone, Copy)]
struct PairedQueens {
    /// The index of the last row and column.
    last: usize,
    free_columns: u64,
    /// A bit for each row + column that is taken.
    sums: u64,
    /// A bit for each column + last - row that is taken.
    differences: u64,
}

impl PairedQueens {
    /// A pair on a long diagonal or in a middle line would attack itself. On an odd board those
    /// lines belong to the queen on the centre.
    fn new(size: usize) -> Self {
        let (last, middle) = (size - 1, (size as u64 % 2) << (size / 2));
        Self { last, free_columns: low(size) & !middle, sums: 1 << last, differences: 1 << last }
    }

    fn free(self, row: usize) -> u64 {
        self.free_columns & !(self.sums >> row | self.differences >> (self.last - row))
    }

    fn with(self, row: usize, column: usize) -> Self {
        let both = |line: usize, last: usize| 1 << line | 1 << (last - line);
        Self {
            last: self.last,
            free_columns: self.free_columns & !both(column, self.last),
            sums: self.sums | both(row + column, 2 * self.last),
            differences: self.differences | both(column + self.last - row, 2 * self.last),
        }
    }

    /// The ways to fill the top `rows` rows. Too few, if the control is cancelled.
    fn half_turns(self, rows: usize, control: &Control) -> u64 {
        match rows {
            0 => 1,
            1 => self.free(0).count_ones().into(),
            ROWS_UNWATCHED.. if control.is_cancelled() => 0,
            _ => {
                let next = members(self.free(rows - 1)).map(|column| self.with(rows - 1, column));
                next.map(|pairs| pairs.half_turns(rows - 1, control)).sum()
            }
        }
    }

    /// The ways to finish with queens in fours. A four is two pairs, and takes the same rows as
    /// columns, so the free columns are the free rows too.
    fn quarter_turns(self, control: &Control) -> Result<u64, Error> {
        control.check()?;
        if !self.free_columns.count_ones().is_multiple_of(4) {
            return Ok(0);
        }
        let Some(row) = members(self.free_columns).next() else { return Ok(1) };
        let mut found = 0;
        for column in members(self.free(row)) {
            let pairs = self.with(row, column);
            if pairs.free(column) >> (self.last - row) & 1 == 1 {
                found += pairs.with(column, self.last - row).quarter_turns(control)?;
            }
        }
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kernel;

    /// OEIS A032522, A033148, A000170 and A002562, from size 1.
    const HALF: [u64; 21] = [
        1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620,
        375664,
    ];
    const QUARTER: [u64; 25] =
        [1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480, 704, 0, 0, 3328, 3264];
    const ALL: [u128; 20] = [
        1,
        0,
        0,
        2,
        10,
        4,
        40,
        92,
        352,
        724,
        2680,
        14200,
        73712,
        365596,
        2279184,
        14772512,
        95815104,
        666090624,
        4968057848,
        39029188884,
    ];
    const UNIQUE: [u128; 20] = [
        1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939,
        83263591, 621012754, 4878666808,
    ];

    fn pool(size: usize) -> Pool {
        Pool {
            kernel: Kernel::Portable,
            threads: [1, 2, 3, 7][size % 4],
            memory: Default::default(),
        }
    }

    #[test]
    fn symmetric_solutions_are_the_published_ones() {
        let control = Control::new();
        for (size, &half) in (1..).zip(&HALF) {
            assert_eq!(
                kept_by_half_turn(size, pool(size).threads, &control).unwrap(),
                half,
                "{size}"
            );
        }
        for (size, quarter) in (1..).zip(QUARTER) {
            assert_eq!(kept_by_quarter_turn(size, &control).unwrap(), quarter, "{size}");
        }
    }

    #[test]
    fn unique_counts_follow_from_the_totals() {
        for (size, (all, unique)) in (1..).zip(ALL.into_iter().zip(UNIQUE)) {
            assert_eq!(from_total(size, all, pool(size), &Control::new()).unwrap(), unique);
        }
    }

    #[test]
    fn a_total_that_does_not_fit_is_refused() {
        let outcome = from_total(12, 14204, pool(12), &Control::new());
        assert!(matches!(outcome, Err(Error::Job(Fault::Impossible(_)))));
    }

    #[test]
    fn the_largest_search_can_be_cancelled() {
        let control = Control::new();
        std::thread::scope(|scope| {
            let search = scope.spawn(|| from_total(32, 0, pool(1), &control));
            std::thread::sleep(std::time::Duration::from_millis(20));
            control.cancel();
            assert!(matches!(search.join().unwrap(), Err(Error::Cancelled)));
        });
    }
}
