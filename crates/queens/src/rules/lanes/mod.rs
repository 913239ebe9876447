//! Searching the torus and superqueens, many states to a vector and without a branch.
//!
//! As in the classical listing, each row has a pile of states, and a step tries the next square of
//! many at once. On the torus the diagonals rotate where they would shift, and for superqueens a
//! state also holds the queen of the row above.

mod step;

use super::Puzzle;
use super::free::{self, Free};
use super::rule::LaneRule;
use crate::bits::low;
use crate::kernel::piles::CAPACITY;
use crate::kernel::{KernelTask, Simd};
use crate::{Control, Error, Kernel, Method};
pub(super) use step::{COLUMN_BITS, PATH_ROWS};
use step::{PATH, Pile, step};

/// With more given queens than this below an open row, the cover search is as quick.
const MOST_STRAY_QUEENS: usize = 3;
/// With more open rows than this, or without vectors, the cover search is the quicker on a torus:
/// it sees when a diagonal has no square left.
const MOST_TORUS_ROWS: usize = 19;

/// The loop that the method means for this puzzle, or `None` for the cover search.
pub(super) fn choose(
    puzzle: &Puzzle,
    method: Method,
    kernel: Kernel,
) -> Result<Option<LaneRule>, Error> {
    let rule = puzzle.rule().lanes;
    if method == Method::Lanes {
        return puzzle.board.require_size(free::MAX_SIZE, "a search in lanes").map(|()| rule);
    }
    // Lanes take the rows from the top, and meet late whatever cramps those near the bottom.
    let strays = puzzle.queens().enumerate().filter(|&(index, queen)| queen.row != index);
    let is_roomy = puzzle.size() <= free::MAX_SIZE
        && strays.count() <= MOST_STRAY_QUEENS
        && puzzle.blocked().nth(puzzle.size()).is_none();
    let suits_torus =
        puzzle.open_rows() <= MOST_TORUS_ROWS && kernel.resolve()? != Kernel::Portable;
    Ok(rule.filter(|&rule| {
        method == Method::Auto && is_roomy && (rule != LaneRule::Torus || suits_torus)
    }))
}

/// Searches one piece of a puzzle after another. After a failure it is spoilt.
pub(super) trait Sweep: Send {
    /// The number of solutions. If there are `paths`, each solution adds one, in no order: the
    /// columns of its last [`PATH_ROWS`] rows, with the last in the lowest bits.
    fn run(
        &mut self,
        free: &Free,
        paths: Option<&mut Vec<u128>>,
        control: &Control,
    ) -> Result<u128, Error>;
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
    fn run(
        &mut self,
        free: &Free,
        mut paths: Option<&mut Vec<u128>>,
        control: &Control,
    ) -> Result<u128, Error> {
        let rows = free.rows();
        self.piles.resize(rows.len() + 1, Pile { len: 0, fields: [[0; _]; _] });
        let state = [low(rows.len()) as u32, 0, 0, rows[0], 0, 0, 0, 0];
        self.piles[0].fields.iter_mut().zip(state).for_each(|(field, value)| field[0] = value);
        self.piles[0].len = 1;
        (0..=rows.len()).map(|row| self.drain(row, rows, &mut paths, control)).sum()
    }
}

impl<S: Simd> Piles<S> {
    /// Empties the pile of a row, and returns the solutions that it met. Every pile below is left
    /// less than half full.
    fn drain(
        &mut self,
        row: usize,
        rows: &[u32],
        paths: &mut Option<&mut Vec<u128>>,
        control: &Control,
    ) -> Result<u128, Error> {
        if row == rows.len() {
            let Pile { len, fields } = &mut self.piles[row];
            if let Some(paths) = paths {
                paths.extend((0..*len).map(|index| {
                    let parts = fields[PATH..].iter().map(|field| u128::from(field[index]));
                    parts.fold(0, |path, part| path << u32::BITS | part)
                        % (1 << (PATH_ROWS * COLUMN_BITS))
                }));
            }
            return Ok(std::mem::take(len) as u128);
        }
        control.check()?;
        let step = match (self.rule, paths.is_some()) {
            (LaneRule::Torus, false) => step::<S, true, false>,
            (LaneRule::Torus, true) => step::<S, true, true>,
            (LaneRule::Knight, false) => step::<S, false, false>,
            (LaneRule::Knight, true) => step::<S, false, true>,
        };
        let mut solutions = 0;
        while self.piles[row].len > 0 {
            let piles = self.piles.get_disjoint_mut([row, row + 1]).expect("two rows of the board");
            step(self.simd, piles, rows.len(), &rows[row + 1..]);
            if self.piles[row + 1].len >= CAPACITY / 2 {
                solutions += self.drain(row + 1, rows, paths, control)?;
            }
        }
        Ok(solutions)
    }
}
