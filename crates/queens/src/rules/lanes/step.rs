//! One step of the search in lanes: from the pile of a row to that of the next.

use crate::bits::low;
use crate::kernel::piles::{CAPACITY, Field, load, push};
use crate::kernel::{Lanes, Simd};

/// With so many rows to go or fewer, a child is kept only if each of them, and each empty column,
/// has a free square. Higher up nearly every child has room.
const LOOKAHEAD_ROWS: usize = 11;

/// The fields of a state: the empty columns, the attacks along each diagonal, the squares still to
/// try, the queen above, and the path, highest word first. A count leaves out the path.
const FIELDS: usize = 8;
const UNTRIED: usize = 3;
const ABOVE: usize = 4;
pub(super) const PATH: usize = 5;
/// A path has so many bits for each of so many rows.
pub(crate) const COLUMN_BITS: usize = 5;
pub(crate) const PATH_ROWS: usize = (FIELDS - PATH) * u32::BITS as usize / COLUMN_BITS;

/// With room past the end for the rest of a vector.
type Fields = [Field<u32>; FIELDS];

#[derive(Clone)]
pub(super) struct Pile {
    pub len: usize,
    pub fields: Fields,
}

/// Tries one more square for as many of the parents as there is room for children.
pub(super) fn step<S: Simd, const TORUS: bool, const PATHS: bool>(
    simd: S,
    [parents, children]: [&mut Pile; 2],
    size: usize,
    below: &[u32],
) {
    simd.run(
        #[inline(always)]
        move || {
            let zero = simd.wide().splat(0);
            let used = match (PATHS, TORUS) {
                (true, _) => FIELDS,
                (false, false) => PATH,
                (false, true) => ABOVE,
            };
            let (all, across) = (zero.splat(low(size) as u32), size as u32 - 1);
            let sees_all = below.len() <= LOOKAHEAD_ROWS;
            let (end, mut born) = (parents.len, children.len);
            let mut kept = end.saturating_sub(CAPACITY - born);
            // The lanes past the end have nothing to try, so they leave no trace.
            parents.fields[UNTRIED][end..end + S::Wide::COUNT].fill(0);
            let mut ahead = load::<_, FIELDS>(zero, &parents.fields[..used], kept);
            for index in (kept..end).step_by(S::Wide::COUNT) {
                // Read before the writes below, whose places are known late.
                let [empty, falling, rising, untried, above, high, middle, last] = ahead;
                ahead = load(zero, &parents.fields[..used], index + S::Wide::COUNT);
                let rest = untried.without_lowest();
                let parent = [empty, falling, rising, rest, above, high, middle, last];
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
                let [high, middle] = [carry(high, middle), carry(middle, last)];
                let last = last.shift_left(COLUMN_BITS as u32) | queen.position();
                let child = [empty, falling, rising, next, queen, high, middle, last];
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

/// A word of a path, with the oldest bits of the `lower` word shifted into it.
#[inline(always)]
fn carry<L: Lanes>(word: L, lower: L) -> L {
    word.shift_left(COLUMN_BITS as u32) | lower.shift_right(u32::BITS - COLUMN_BITS as u32)
}

/// The squares so many columns to either side.
#[inline(always)]
fn beside<L: Lanes>(queen: L, columns: u32) -> L {
    queen.shift_left(columns) | queen.shift_right(columns)
}
