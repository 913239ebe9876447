//! Counting the torus and superqueens, many states to a vector and without a branch.
//!
//! As in the classical listing, each row has a pile of states, and a step tries the next square of
//! many at once. No path is kept here. On the torus the diagonals rotate where they would shift, and
//! for superqueens a state also holds the queen of the row above.

use super::free::Free;
use crate::bits::low;
use crate::kernel::{KernelTask, Lanes, MOST_LANES, Simd};
use crate::rules::rule::LaneRule;
use crate::{Control, Error};

/// The most states on a pile. Two neighbouring piles fit the first-level cache.
const CAPACITY: usize = 512;
/// With so many rows to go or fewer, a child is kept only if each of them, and each empty column,
/// has a free square. Higher up nearly every child has room.
const LOOKAHEAD_ROWS: usize = 10;

/// The fields of a state: the empty columns, the attacks along each diagonal, the squares still to
/// try, and the queen above.
const FIELDS: usize = 5;
const UNTRIED: usize = 3;

/// With room past the end for the rest of a vector.
type Fields = [[u32; CAPACITY + MOST_LANES]; FIELDS];

#[derive(Clone)]
struct Pile {
    len: usize,
    fields: Fields,
}

/// Counts one unit after another.
pub(super) trait Sweep {
    fn count(&mut self, free: &Free, control: &Control) -> Result<u128, Error>;
}

/// Makes a [`Sweep`] for the rule.
pub(super) struct NewSweep(pub LaneRule);

impl KernelTask for NewSweep {
    type Output = Box<dyn Sweep>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        Box::new(Piles { simd, rule: self.0, piles: Vec::new() })
    }
}

struct Piles<S> {
    simd: S,
    rule: LaneRule,
    /// One for each row, and one for solutions.
    piles: Vec<Pile>,
}

impl<S: Simd> Sweep for Piles<S> {
    fn count(&mut self, free: &Free, control: &Control) -> Result<u128, Error> {
        let rows = free.rows();
        self.piles.resize(rows.len() + 1, Pile { len: 0, fields: [[0; _]; _] });
        let state = [low(rows.len()) as u32, 0, 0, rows[0], 0];
        self.piles[0].fields.iter_mut().zip(state).for_each(|(field, value)| field[0] = value);
        self.piles[0].len = 1;
        (0..=rows.len()).map(|row| self.drain(row, rows, control)).sum()
    }
}

impl<S: Simd> Piles<S> {
    /// Empties the pile of a row, and returns the solutions that it met. Every pile below is left
    /// less than half full.
    fn drain(&mut self, row: usize, rows: &[u32], control: &Control) -> Result<u128, Error> {
        if row == rows.len() {
            return Ok(std::mem::take(&mut self.piles[row].len) as u128);
        }
        control.check()?;
        let mut solutions = 0;
        while self.piles[row].len > 0 {
            let piles = self.piles.get_disjoint_mut([row, row + 1]).expect("two rows of the board");
            let (size, below) = (rows.len(), &rows[row + 1..]);
            match self.rule {
                LaneRule::Torus => step::<S, true>(self.simd, piles, size, below),
                LaneRule::Knight => step::<S, false>(self.simd, piles, size, below),
            }
            if self.piles[row + 1].len >= CAPACITY / 2 {
                solutions += self.drain(row + 1, rows, control)?;
            }
        }
        Ok(solutions)
    }
}

/// Tries one more square for as many of the parents as there is room for children.
fn step<S: Simd, const TORUS: bool>(
    simd: S,
    [parents, children]: [&mut Pile; 2],
    size: usize,
    below: &[u32],
) {
    simd.run(
        #[inline(always)]
        move || {
            let zero = simd.wide().splat(0);
            let used = if TORUS { FIELDS - 1 } else { FIELDS };
            let (all, across) = (zero.splat(low(size) as u32), size as u32 - 1);
            let sees_all = below.len() <= LOOKAHEAD_ROWS;
            let (end, mut born) = (parents.len, children.len);
            let mut kept = end.saturating_sub(CAPACITY - born);
            // The lanes past the end have nothing to try, so they leave no trace.
            parents.fields[UNTRIED][end..end + S::Wide::COUNT].fill(0);
            let mut ahead = load(zero, &parents.fields[..used], kept);
            for index in (kept..end).step_by(S::Wide::COUNT) {
                // Read before the writes below, whose places are known late.
                let [empty, falling, rising, untried, above] = ahead;
                ahead = load(zero, &parents.fields[..used], index + S::Wide::COUNT);
                let rest = untried.without_lowest();
                let parent = [empty, falling, rising, rest, above];
                kept += push(&mut parents.fields, kept, &parent[..used], rest.choose(zero));

                let queen = untried ^ rest;
                let empty = empty ^ queen;
                let mut attacks = down::<_, TORUS>([falling | queen, rising | queen], all, across);
                let [falling, rising] = attacks;
                let (mut next, mut fewest, mut bare) = (queen, queen, empty);
                if let Some((&first, further)) = below.split_first() {
                    let leaps = if TORUS { zero } else { beside(queen, 2) | beside(above, 1) };
                    next = (empty & zero.splat(first)).without(falling | rising | leaps);
                    (fewest, bare) = (fewest.min(next), bare.without(next));
                    let mut leaps = if TORUS { zero } else { beside(queen, 1) };
                    for &allowed in if sees_all { further } else { &[] } {
                        attacks = down::<_, TORUS>(attacks, all, across);
                        let attacked =
                            attacks[0] | attacks[1] | std::mem::replace(&mut leaps, zero);
                        let free = (empty & zero.splat(allowed)).without(attacked);
                        (fewest, bare) = (fewest.min(free), bare.without(free));
                    }
                }
                let choice = fewest.choose(if sees_all { bare } else { zero });
                let child = [empty, falling, rising, next, queen];
                born += push(&mut children.fields, born, &child[..used], choice);
            }
            (parents.len, children.len) = (kept, born);
        },
    );
}

/// The attacks along the two diagonals, a row further down. A row is `all`, and its last column is
/// so many `across` from its first.
#[inline(always)]
fn down<L: Lanes, const TORUS: bool>([falling, rising]: [L; 2], all: L, across: u32) -> [L; 2] {
    let (right, left) = (falling.shift_left(1), rising.shift_right(1));
    if TORUS {
        [(right | falling.shift_right(across)) & all, (left | rising.shift_left(across)) & all]
    } else {
        [right, left]
    }
}

/// The squares so many columns to either side.
#[inline(always)]
fn beside<L: Lanes>(queen: L, columns: u32) -> L {
    queen.shift_left(columns) | queen.shift_right(columns)
}

/// Reads the states from `index` on. Past the capacity there are none, and any numbers will do.
#[inline(always)]
fn load<L: Lanes<Number = u32>>(
    zero: L,
    fields: &[[u32; CAPACITY + MOST_LANES]],
    index: usize,
) -> [L; FIELDS] {
    let mut state = [zero; FIELDS];
    for (lanes, field) in state.iter_mut().zip(fields) {
        *lanes = zero.load(&field[index % CAPACITY..]);
    }
    state
}

/// Writes the chosen lanes of a state at `index`, which is below the capacity, and returns how many.
#[inline(always)]
fn push<L: Lanes<Number = u32>>(
    fields: &mut Fields,
    index: usize,
    state: &[L],
    (choice, chosen): (L::Choice, usize),
) -> usize {
    debug_assert!(index < CAPACITY);
    for (field, lanes) in fields.iter_mut().zip(state) {
        lanes.store_chosen(choice, &mut field[index % CAPACITY..]);
    }
    chosen
}
