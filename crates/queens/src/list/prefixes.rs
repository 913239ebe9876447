//! The first rows of a listing, walked in order by plain backtracking.

use super::limits::{MAX_SIZE, TAIL_ROWS};
use crate::backtrack::Attacks;
use crate::bits::low;

/// Queens in all rows but the last [`TAIL_ROWS`].
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    pub columns: [u8; MAX_SIZE - TAIL_ROWS],
    /// On the first row of the tail.
    pub attacks: Attacks,
}

/// The rows that a measure of progress goes by.
const PROGRESS_ROWS: usize = 4;

pub(super) struct Prefixes {
    /// For each row of the board, the columns where its queen may stand.
    allowed: Vec<u64>,
    /// For each row down to the current one, the attacks on it and the squares still to try.
    stack: Vec<(Attacks, u64)>,
    columns: [u8; MAX_SIZE - TAIL_ROWS],
}

impl Prefixes {
    pub fn new(allowed: &[u64]) -> Self {
        let stack = vec![(Attacks::default(), allowed[0])];
        Self { allowed: allowed.to_vec(), stack, columns: [0; _] }
    }

    /// Takes this many more steps, or fewer if it finds `wanted` prefixes or the end. Returns
    /// `None` if the end came before.
    pub fn advance(&mut self, steps: usize, wanted: usize) -> Option<Vec<Prefix>> {
        self.stack.first()?;
        let (rows, mut found) = (self.allowed.len().saturating_sub(TAIL_ROWS), Vec::new());
        for _ in 0..steps {
            let Some(row) = self.stack.len().checked_sub(1) else { break };
            let (attacks, untried) = self.stack[row];
            if row == rows {
                found.push(Prefix { columns: self.columns, attacks });
                self.stack.pop();
                if found.len() == wanted {
                    break;
                }
            } else if untried == 0 {
                self.stack.pop();
            } else {
                let column = untried.trailing_zeros() as usize;
                self.stack[row].1 ^= 1 << column;
                self.columns[row] = column as u8;
                let attacks = attacks.after(column);
                if self.has_room(row + 1, attacks) {
                    self.stack.push((attacks, self.allowed[row + 1] & !attacks.any()));
                }
            }
        }
        Some(found)
    }

    /// Whether every row from this one down, and every empty column, still has a free square.
    fn has_room(&self, row: usize, Attacks { columns, falling, rising }: Attacks) -> bool {
        let mut covered = columns;
        for (distance, allowed) in self.allowed[row..].iter().enumerate() {
            let free = allowed & !(columns | falling << distance | rising >> distance);
            if free == 0 {
                return false;
            }
            covered |= free;
        }
        covered == low(self.allowed.len())
    }

    /// How far the walk has got, and out of what.
    pub fn progress(&self) -> (u64, u64) {
        // A row counts only its allowed columns, or a listing of half the first row would end at 50%.
        let (mut done, mut total) = (0, 1);
        for (allowed, &column) in self.allowed.iter().zip(&self.columns[..PROGRESS_ROWS]) {
            let choices = u64::from(allowed.count_ones().max(1));
            done = done * choices + u64::from((allowed & low(column.into())).count_ones());
            total *= choices;
        }
        (if self.stack.is_empty() { total } else { done }, total)
    }
}
