//! Judging one placement, in time and memory linear in its size.

use std::collections::BTreeSet;

use super::{Direction, Fault, Placement};
use crate::{Board, Solution, Square};

/// In the order of `Square::lines`.
const DIRECTIONS: [Direction; 4] =
    [Direction::Row, Direction::Column, Direction::Diagonal, Direction::Diagonal];

/// What is wrong with a [`Placement`], if anything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    faults: Vec<Fault>,
    count: u64,
}

impl Verdict {
    /// Faults kept. Naming the first queen of an attack takes a pass over the board.
    const KEPT: usize = 10;

    /// Whether there is no fault.
    pub fn is_solution(&self) -> bool {
        self.count == 0
    }

    /// The first few faults: at least one, unless the placement is a solution.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// How many faults there are in all. Three queens on one line make two attacks.
    pub fn fault_count(&self) -> u64 {
        self.count
    }

    fn add(&mut self, fault: impl FnOnce() -> Fault) {
        self.count += 1;
        if self.faults.len() < Self::KEPT {
            self.faults.push(fault());
        }
    }
}

impl Placement {
    /// Whether this is a solution, and if a puzzle is given, a solution to that puzzle.
    pub fn check(&self, puzzle: Option<&Board>) -> Verdict {
        judge(self, puzzle)
    }
}

/// The solution with its queens in these columns, counted from 0, or the first reason why not.
///
/// ```
/// use queens::Solution;
/// assert_eq!(Solution::try_from(vec![1, 3, 0, 2])?.size(), 4);
/// assert!(Solution::try_from(vec![0, 1, 2, 3]).is_err());
/// # Ok::<(), queens::check::Fault>(())
/// ```
impl TryFrom<Vec<u32>> for Solution {
    type Error = Fault;

    fn try_from(columns: Vec<u32>) -> Result<Self, Fault> {
        // No board is empty, so no columns are too few for the smallest.
        let placement = Placement::new(columns.len().max(1), columns, None);
        if let Some(square) = placement.queens().find(|queen| queen.column >= placement.size()) {
            return Err(Fault::OffBoard { square });
        }
        match placement.check(None).faults().first() {
            Some(&fault) => Err(fault),
            None => Ok(Self::new(placement.into_columns())),
        }
    }
}

fn judge(placement: &Placement, puzzle: Option<&Board>) -> Verdict {
    let (size, mut verdict) = (placement.size(), Verdict::default());
    if let Some(expected) = puzzle.map(Board::size).filter(|&expected| expected != size) {
        verdict.add(|| Fault::WrongSize { size, expected });
        return verdict;
    }
    if placement.spare_rows > 0 {
        verdict.add(|| Fault::TooManyRows { rows: size + placement.spare_rows, size });
        return verdict;
    }
    if placement.len() < size {
        verdict.add(|| too_few(placement));
    }
    if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.queens().len() > 0) {
        let mut absent: BTreeSet<Square> = puzzle.queens().collect();
        placement.queens().for_each(|queen| _ = absent.remove(&queen));
        absent.into_iter().for_each(|square| verdict.add(|| Fault::GivenAbsent { square }));
    }
    let boards = [puzzle, placement.blocked()].into_iter().flatten();
    if boards.clone().any(Board::has_blocks) {
        let is_blocked = |&queen: &Square| boards.clone().any(|board| board.is_blocked(queen));
        placement
            .queens()
            .filter(is_blocked)
            .for_each(|square| verdict.add(|| Fault::Blocked { square }));
    }
    attacks(placement, &mut verdict);
    verdict
}

fn too_few(placement: &Placement) -> Fault {
    // One of the first so many rows must be empty.
    let mut taken = vec![false; placement.len() + 1];
    for queen in placement.queens().filter(|queen| queen.row <= placement.len()) {
        taken[queen.row] = true;
    }
    let empty_row = taken.iter().take_while(|&&taken| taken).count();
    Fault::TooFew { queens: placement.len(), size: placement.size(), empty_row }
}

/// Adds a fault for each queen and each of its lines that an earlier queen holds.
fn attacks(placement: &Placement, verdict: &mut Verdict) {
    let size = placement.size();
    let words = (2 * size).div_ceil(64);
    let mut taken = vec![0u64; DIRECTIONS.len() * words];
    let mut last_doubled = None;
    placement.queens().enumerate().for_each(|(index, second)| {
        for (direction, line) in second.lines(size).into_iter().enumerate() {
            let (word, bit) = (&mut taken[direction * words + line / 64], 1 << (line % 64));
            if *word & bit != 0 && last_doubled != Some(index) {
                verdict.add(|| {
                    let earlier = placement.queens().rev().skip(placement.len() - index);
                    let mut sharing = earlier.filter(|first| first.lines(size)[direction] == line);
                    if sharing.clone().any(|first| first == second) {
                        last_doubled = Some(index);
                        return Fault::Doubled { square: second };
                    }
                    let first = sharing.next().expect("an earlier queen took the line");
                    Fault::Attack { first, second, along: DIRECTIONS[direction] }
                });
            }
            *word |= bit;
        }
    });
}
