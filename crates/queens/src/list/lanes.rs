//! The last rows of a listing, searched many states to a vector and without a branch.
//!
//! Plain backtracking spends its time on mispredicted branches. Here each row has a pile of states.
//! One step tries the next square of many states at once, keeps on the pile those with more to try,
//! and drops their children on the next pile. A child is dropped only if every row and column still
//! to fill has a free square, which spares two fifths of the search. The solutions come out in no
//! order, and are sorted.

use super::limits::TAIL_ROWS;
use super::paths::Paths;
use super::prefixes::Prefix;
use crate::bits::low;
use crate::kernel::piles::{CAPACITY, Field, load, push};
use crate::kernel::{KernelTask, Lanes, Number, Simd};

/// With more rows than this to go, nearly every child has room, and only the next row is looked at.
const LOOKAHEAD_ROWS: usize = 8;

/// The fields of a state: the empty columns, the attacks along each diagonal, the squares still to
/// try, and then the path from the top down. Only those that the path has reached are in use.
const FIELDS: usize = 7;
const UNTRIED: usize = 3;
const PATH: usize = 4;

/// With room past the end for the rest of a vector.
type Fields<L> = [Field<<L as Lanes>::Number>; FIELDS];

struct Pile<L: Lanes> {
    len: usize,
    fields: Fields<L>,
}

impl<L: Lanes> Pile<L> {
    const COLUMN_BITS: usize = L::Number::BITS.ilog2() as usize;
    const ROWS_PER_FIELD: usize = L::Number::BITS / Self::COLUMN_BITS;
    const FIELD_BITS: usize = Self::ROWS_PER_FIELD * Self::COLUMN_BITS;

    /// The field for the queen of a row with so many below it.
    const fn path_field(rows_below: usize) -> usize {
        PATH + (TAIL_ROWS - 1 - rows_below) / Self::ROWS_PER_FIELD
    }
}

/// Completes prefixes.
pub(super) trait Tail: Send {
    /// Replaces `paths` with every completion.
    fn complete(&mut self, prefix: &Prefix, paths: &mut Paths);
}

/// Makes a [`Tail`] for a board with these allowed columns in each row.
#[derive(Clone)]
pub(super) struct NewTail<'a>(pub &'a [u64]);

impl KernelTask for NewTail<'_> {
    type Output = Box<dyn Tail>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        if self.0.len() <= <S::Narrow as Lanes>::Number::BITS {
            Box::new(LaneSearch::new(simd, simd.narrow(), self.0))
        } else {
            Box::new(LaneSearch::new(simd, simd.wide(), self.0))
        }
    }
}

struct LaneSearch<S, L: Lanes> {
    simd: S,
    zero: L,
    size: usize,
    /// For each row of the tail.
    allowed: Vec<L::Number>,
    /// One for each row of the tail, and one for solutions.
    piles: Vec<Pile<L>>,
}

impl<S: Simd, L: Lanes> Tail for LaneSearch<S, L> {
    fn complete(&mut self, &Prefix { attacks, .. }: &Prefix, paths: &mut Paths) {
        let empty = low(self.size) & !attacks.columns;
        let untried = u64::from(self.allowed[0].into()) & !attacks.any();
        let state = [empty, attacks.falling, attacks.rising, untried, 0, 0, 0];
        for (field, value) in self.piles[0].fields.iter_mut().zip(state) {
            field[0] = Number::low_bits(value);
        }
        self.piles[0].len = 1;
        paths.packed.clear();
        paths.column_bits = Pile::<L>::COLUMN_BITS;
        (0..self.piles.len()).for_each(|row| self.drain(row, &mut paths.packed));
        paths.packed.sort_unstable();
    }
}

impl<S: Simd, L: Lanes> LaneSearch<S, L> {
    fn new(simd: S, zero: L, allowed: &[u64]) -> Self {
        let size = allowed.len();
        let tail = allowed[size.saturating_sub(TAIL_ROWS)..].iter();
        let allowed: Vec<_> = tail.map(|&columns| Number::low_bits(columns)).collect();
        let pile = |_| Pile { len: 0, fields: [[L::Number::default(); _]; _] };
        let piles = (0..=allowed.len()).map(pile).collect();
        Self { simd, zero, size, allowed, piles }
    }

    /// Empties the pile of a row. Every pile below is left less than half full.
    fn drain(&mut self, row: usize, paths: &mut Vec<u64>) {
        if row == self.allowed.len() {
            let Pile { len, fields } = &mut self.piles[row];
            let (path, bits) = (&fields[PATH..=Pile::<L>::path_field(0)], Pile::<L>::FIELD_BITS);
            paths.extend((0..std::mem::take(len)).map(|index| {
                let parts = path.iter().map(|field| u64::from(field[index].into()) & low(bits));
                parts.fold(0, |path, part| path << bits | part)
            }));
        }
        while self.piles[row].len > 0 {
            let piles = self.piles.get_disjoint_mut([row, row + 1]).expect("two rows of the tail");
            let below = &self.allowed[row + 1..];
            // A loop for each number of rows to look at, so that it is unrolled.
            macro_rules! by_rows {
                ($($rows:literal)*) => {
                    match below.len() {
                        $($rows => step::<S, L, $rows>(self.simd, self.zero, piles, below),)*
                        _ => step::<S, L, { LOOKAHEAD_ROWS + 1 }>(self.simd, self.zero, piles, below),
                    }
                };
            }
            by_rows!(0 1 2 3 4 5 6 7 8);
            if self.piles[row + 1].len >= CAPACITY / 2 {
                self.drain(row + 1, paths);
            }
        }
    }
}

/// Tries one more square for as many of the parents as there is room for children. There are `ROWS`
/// rows `below` theirs, or more if that is past [`LOOKAHEAD_ROWS`].
fn step<S: Simd, L: Lanes, const ROWS: usize>(
    simd: S,
    zero: L,
    [parents, children]: [&mut Pile<L>; 2],
    below: &[L::Number],
) {
    simd.run(
        #[inline(always)]
        move || {
            let zero = zero.splat(L::Number::default());
            let mut allowed = [zero; ROWS];
            for (lanes, &columns) in allowed.iter_mut().zip(&below[..ROWS]) {
                *lanes = zero.splat(columns);
            }
            let allowed = &allowed[..if ROWS > LOOKAHEAD_ROWS { 1 } else { ROWS }];
            let path = Pile::<L>::path_field(ROWS);
            let (end, mut born) = (parents.len, children.len);
            let mut kept = end.saturating_sub(CAPACITY - born);
            // The lanes past the end have nothing to try, so they leave no trace.
            parents.fields[UNTRIED][end..end + L::COUNT].fill(L::Number::default());
            let mut ahead = load::<_, FIELDS>(zero, &parents.fields[..=path], kept);
            for index in (kept..end).step_by(L::COUNT) {
                // Read before the writes below, whose places are known late.
                let mut state = ahead;
                ahead = load(zero, &parents.fields[..=path], index + L::COUNT);
                let [empty, falling, rising, untried, ..] = state;
                let rest = untried.without_lowest();
                state[UNTRIED] = rest;
                kept += push(&mut parents.fields, kept, &state[..=path], rest.choose(zero));

                let queen = untried ^ rest;
                let empty = empty ^ queen;
                let falling = (falling | queen).shift_left(1);
                let rising = (rising | queen).shift_right(1);
                let (mut next, mut fewest, mut bare) = (queen, queen, empty);
                for (distance, &allowed) in (0..).zip(allowed) {
                    let attacked = falling.shift_left(distance) | rising.shift_right(distance);
                    let free = (empty & allowed).without(attacked);
                    next = if distance == 0 { free } else { next };
                    (fewest, bare) = (fewest.min(free), bare.without(free));
                }
                let choice = fewest.choose(if ROWS > LOOKAHEAD_ROWS { zero } else { bare });
                [state[0], state[1], state[2], state[UNTRIED]] = [empty, falling, rising, next];
                // Whatever a field held before its first row is shifted out by its last.
                state[path] =
                    state[path].shift_left(Pile::<L>::COLUMN_BITS as u32) | queen.position();
                born += push(&mut children.fields, born, &state[..=path], choice);
            }
            (parents.len, children.len) = (kept, born);
        },
    );
}
