//! The cover search for boards with too many free squares to pack into words. It keeps only a
//! count of the free squares on each line, so its memory is linear in the size of the board.
//!
//! Like the packed search, it branches on the row or column with the fewest squares for each time
//! that it has run empty. It starts afresh now and then, to put those lines first, and allows each
//! run twice the failures of the last, so one of them gets to the end.

use std::ops::ControlFlow::{self, Continue};

use super::Pace;
use crate::Square;
use crate::cover::{Rest, given_columns, square_on};
use crate::random::Random;

/// The failures allowed to the first run. It matters little.
const FIRST_RUN: u64 = 100;

/// A line being branched on, whose places are tried from `start` round the end.
struct Branch {
    axis: usize,
    line: usize,
    start: usize,
    tried: usize,
    queen: Option<Square>,
}

struct WideSearch<'a> {
    rest: Rest<'a>,
    /// The rows and the columns without a given queen.
    open: [Vec<usize>; 2],
    /// For each of them that lacks a queen, its free squares.
    squares: [Vec<u32>; 2],
    /// For each of them, one more than the times that it has run out of squares.
    failures: [Vec<u64>; 2],
}

/// The columns of a solution, or `None` if there is none.
pub(super) fn find(
    rest: &Rest<'_>,
    random: &mut Random,
    pace: &mut Pace<'_>,
) -> ControlFlow<(), Option<Vec<u32>>> {
    let mut wide = WideSearch::new(rest, pace)?;
    let open = wide.open[0].len();
    // The squares that a recount looks at, roughly.
    let recount = if rest.is_classic() { 4 * open } else { open.saturating_mul(open) };
    let mut branches: Vec<Branch> = Vec::new();
    let (mut failures, mut allowed) = (0, FIRST_RUN);
    while let Some((axis, line)) = wide.tightest_line() {
        if wide.squares[axis][line] == 0 {
            wide.failures[axis][line] += 1;
            failures += 1;
        }
        if failures > allowed {
            (failures, allowed) = (0, allowed.saturating_mul(2));
            for queen in branches.drain(..).rev().filter_map(|branch| branch.queen) {
                pace.spend(recount)?;
                wide.lift(queen);
            }
            continue;
        }
        branches.push(Branch { axis, line, start: random.below(open), tried: 0, queen: None });
        loop {
            pace.spend(recount.saturating_mul(2))?;
            let Some(branch) = branches.last_mut() else { return Continue(None) };
            if wide.move_on(branch) {
                break;
            }
            branches.pop();
        }
    }
    let mut columns = given_columns(rest.board());
    for queen in branches.iter().filter_map(|branch| branch.queen) {
        columns[queen.row] = queen.column as u32;
    }
    Continue(Some(columns))
}

impl<'a> WideSearch<'a> {
    fn new(rest: &Rest<'a>, pace: &mut Pace<'_>) -> ControlFlow<(), Self> {
        let open = [0, 1].map(|axis| rest.open(axis).collect::<Vec<_>>());
        let mut squares = [0, 1].map(|_| vec![0; rest.size()]);
        for &row in &open[0] {
            pace.spend(open[1].len())?;
            for &column in &open[1] {
                let free = u32::from(rest.is_free(Square::new(row, column)));
                squares[0][row] += free;
                squares[1][column] += free;
            }
        }
        let failures = [0, 1].map(|_| vec![1; rest.size()]);
        Continue(Self { rest: rest.clone(), open, squares, failures })
    }

    /// The line to branch on, or `None` if each has its queen. One with no choice comes first.
    fn tightest_line(&self) -> Option<(usize, usize)> {
        let score = |&(axis, line): &(usize, usize)| match self.squares[axis][line] {
            squares @ (0 | 1) => f64::from(squares) - 2.0,
            squares => f64::from(squares) / self.failures[axis][line] as f64,
        };
        let lines = (0..2).flat_map(|axis| self.open[axis].iter().map(move |&line| (axis, line)));
        let lacking = lines.filter(|&(axis, line)| !self.rest.is_taken(axis, line));
        let scored = lacking.map(|line| (score(&line), line));
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, line)| line)
    }

    /// Moves the branch's queen to its next free square. False if there is none.
    fn move_on(&mut self, branch: &mut Branch) -> bool {
        if let Some(queen) = branch.queen.take() {
            self.lift(queen);
        }
        let places = &self.open[1 - branch.axis];
        while branch.tried < places.len() {
            let at = places[(branch.start + branch.tried) % places.len()];
            branch.tried += 1;
            let square = square_on(branch.axis, branch.line, at);
            if !self.rest.is_taken(1 - branch.axis, at) && self.rest.is_free(square) {
                self.recount(square, -1);
                self.rest.toggle(square);
                branch.queen = Some(square);
                return true;
            }
        }
        false
    }

    fn lift(&mut self, queen: Square) {
        self.rest.toggle(queen);
        self.recount(queen, 1);
    }

    /// Adds `change` to the counts for each free square that a queen here would attack.
    fn recount(&mut self, queen: Square, change: i32) {
        let Self { rest, open, squares, .. } = self;
        let mut count = |row: usize, column: usize| {
            let is_open = column < rest.size() && !rest.is_taken(1, column);
            if is_open && rest.is_free(Square::new(row, column)) {
                squares[0][row] = squares[0][row].wrapping_add_signed(change);
                squares[1][column] = squares[1][column].wrapping_add_signed(change);
            }
        };
        open[1].iter().for_each(|&column| count(queen.row, column));
        for &row in open[0].iter().filter(|&&row| row != queen.row && !rest.is_taken(0, row)) {
            if rest.is_classic() {
                let distance = row.abs_diff(queen.row);
                count(row, queen.column.wrapping_sub(distance));
                count(row, queen.column);
                count(row, queen.column + distance);
            } else {
                let attacked = |&&column: &&usize| rest.attack(queen, Square::new(row, column));
                open[1].iter().filter(attacked).for_each(|&column| count(row, column));
            }
        }
    }
}
