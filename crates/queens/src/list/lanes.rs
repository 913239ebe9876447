//! The last rows of a listing, searched many states to a vector and without a branch.
//!
//! Plain backtracking spends its time on mispredicted branches. Here each row has a pile of states.
//! One step tries the next square of many states at once, keeps on the pile those with more to try,
//! and drops their children on the next pile. A child is dropped only if every row and column still
//! to fill has a free square, which spares two thirds of the search. The solutions come out in no
//! order, and are sorted.

use super::prefixes::Prefix;
use crate::bits::low;
use crate::kernel::{Lanes, MOST_LANES, Simd, Task};

pub(super) const MAX_SIZE: usize = u32::BITS as usize;
const COLUMN_BITS: usize = MAX_SIZE.ilog2() as usize;
/// The rows whose columns fit one number of a path.
const ROWS_PER_FIELD: usize = MAX_SIZE / COLUMN_BITS;
/// The rows that are searched in lanes.
pub(super) const TAIL_ROWS: usize = 2 * ROWS_PER_FIELD;
/// The most states on a pile. Two neighbouring piles fit the first-level cache.
const CAPACITY: usize = 512;
/// With more rows than this to go, nearly every child has room, and only the next row is looked at.
const LOOKAHEAD_ROWS: usize = 8;

/// The fields of a state: the empty columns, the attacks along each diagonal, the squares still to
/// try, and two numbers that hold the path.
const FIELDS: usize = 6;
const UNTRIED: usize = 3;

struct Pile {
    len: usize,
    /// With room past the end for the rest of a vector.
    fields: [[u32; CAPACITY + MOST_LANES]; FIELDS],
}

/// Completes prefixes.
pub(super) trait Tail: Send {
    /// Every completion, in lexicographic order. Read them with [`unpack`].
    fn complete(&mut self, prefix: &Prefix) -> &[u64];
}

/// Writes the columns of a completion.
#[inline]
pub(super) fn unpack(path: u64, columns: &mut [u32]) {
    for (rows_below, column) in columns.iter_mut().rev().enumerate() {
        *column = (path >> (COLUMN_BITS * rows_below)) as u32 % MAX_SIZE as u32;
    }
}

/// Makes a [`Tail`] for a board with these allowed columns in each row.
pub(super) struct NewTail<'a>(pub &'a [u64]);

impl Task for NewTail<'_> {
    type Output = Box<dyn Tail>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let size = self.0.len();
        let tail = self.0[size.saturating_sub(TAIL_ROWS)..].iter();
        let allowed: Vec<u32> = tail.map(|&columns| columns as u32).collect();
        let piles = (0..=allowed.len()).map(|_| Pile { len: 0, fields: [[0; _]; _] }).collect();
        Box::new(Search { simd, columns: low(size) as u32, allowed, piles, paths: Vec::new() })
    }
}

struct Search<S> {
    simd: S,
    columns: u32,
    /// For each row of the tail.
    allowed: Vec<u32>,
    /// One for each row of the tail, and one for solutions.
    piles: Vec<Pile>,
    paths: Vec<u64>,
}

impl<S: Simd> Tail for Search<S> {
    fn complete(&mut self, prefix: &Prefix) -> &[u64] {
        let attacks = prefix.attacks;
        let empty = self.columns & !attacks.columns as u32;
        let untried = self.allowed[0] & !attacks.any() as u32;
        let state = [empty, attacks.falling as u32, attacks.rising as u32, untried, 0, 0];
        self.piles[0].len = push(&mut self.piles[0].fields, 0, state, 1);
        self.paths.clear();
        (0..self.piles.len()).for_each(|row| self.drain(row));
        self.paths.sort_unstable();
        &self.paths
    }
}

impl<S: Simd> Search<S> {
    /// Empties the pile of a row. Every pile below is left less than half full.
    fn drain(&mut self, row: usize) {
        if row == self.allowed.len() {
            let Pile { len, fields: [.., upper, lower] } = &mut self.piles[row];
            let path = |(&upper, &lower)| {
                u64::from(upper) << (COLUMN_BITS * ROWS_PER_FIELD) | u64::from(lower)
            };
            self.paths.extend(upper.iter().zip(&*lower).take(std::mem::take(len)).map(path));
        }
        while self.piles[row].len > 0 {
            let [parents, children] =
                self.piles.get_disjoint_mut([row, row + 1]).expect("two rows");
            let (simd, below) = (self.simd, &self.allowed[row + 1..]);
            // A loop for each number of rows to look at, so that it is unrolled.
            macro_rules! by_rows {
                ($($rows:literal)*) => {
                    match below.len() {
                        $($rows => step::<S, $rows>(simd, parents, children, below),)*
                        _ => step::<S, { LOOKAHEAD_ROWS + 1 }>(simd, parents, children, below),
                    }
                };
            }
            by_rows!(0 1 2 3 4 5 6 7 8);
            if children.len >= CAPACITY / 2 {
                self.drain(row + 1);
            }
        }
    }
}

/// Tries one more square for as many of the parents as there is room for children. There are `ROWS`
/// rows `below` theirs, or more if that is past [`LOOKAHEAD_ROWS`].
fn step<S: Simd, const ROWS: usize>(
    simd: S,
    parents: &mut Pile,
    children: &mut Pile,
    below: &[u32],
) {
    simd.run(
        #[inline(always)]
        move || {
            let below = &below[..if ROWS > LOOKAHEAD_ROWS { 1 } else { ROWS }];
            let (end, mut born) = (parents.len, children.len);
            let mut kept = end.saturating_sub(CAPACITY - born);
            // The lanes past the end have nothing to try, so they leave no trace.
            simd.lanes(0).store(&mut parents.fields[UNTRIED][end..]);
            for index in (kept..end).step_by(S::Lanes::COUNT) {
                let mut state = [simd.lanes(0); FIELDS];
                for (lanes, field) in state.iter_mut().zip(&parents.fields) {
                    *lanes = simd.load(&field[index % CAPACITY..]);
                }
                let [empty, falling, rising, untried, upper, lower] = state;
                state[UNTRIED] = untried.without_lowest();
                kept += push(&mut parents.fields, kept, state, state[UNTRIED].nonzero());

                let queen = untried ^ state[UNTRIED];
                let empty = empty ^ queen;
                let falling = (falling | queen).shift_left(1);
                let rising = (rising | queen).shift_right(1);
                let (mut next, mut fewest, mut bare) = (queen, queen, empty);
                for (distance, &allowed) in below.iter().enumerate() {
                    let distance = distance as u32;
                    let attacked = falling.shift_left(distance) | rising.shift_right(distance);
                    let free = (empty & simd.lanes(allowed)).without(attacked);
                    next = if distance == 0 { free } else { next };
                    (fewest, bare) = (fewest.min(free), bare.without(free));
                }
                let cramped = if ROWS > LOOKAHEAD_ROWS { 0 } else { bare.nonzero() };
                let (upper, lower) = match ROWS < ROWS_PER_FIELD {
                    true => (upper, lower.shift_left(COLUMN_BITS as u32) | queen.position()),
                    false => (upper.shift_left(COLUMN_BITS as u32) | queen.position(), lower),
                };
                let child = [empty, falling, rising, next, upper, lower];
                born += push(&mut children.fields, born, child, fewest.nonzero() & !cramped);
            }
            (parents.len, children.len) = (kept, born);
        },
    );
}

/// Writes the chosen lanes of a state at `index`, and returns how many they are. An index stays
/// below the capacity, since no more is written than was read: the remainder only proves it.
#[inline(always)]
fn push<L: Lanes>(
    fields: &mut [[u32; CAPACITY + MOST_LANES]; FIELDS],
    index: usize,
    state: [L; FIELDS],
    chosen: u32,
) -> usize {
    debug_assert!(index < CAPACITY);
    for (field, lanes) in fields.iter_mut().zip(state) {
        lanes.compress(chosen).store(&mut field[index % CAPACITY..]);
    }
    if L::COUNT == 1 { chosen as usize } else { chosen.count_ones() as usize }
}
