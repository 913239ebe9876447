//! Conflict repair for cramped boards. It keeps a set of queens that do not attack each other, and
//! gives a row or column that lacks one the square that drives out the fewest others. It often
//! finds a solution where the cover search would wander for ages, but can never rule one out.

use rustc_hash::FxHashMap;

use crate::Square;
use crate::cover::{Rest, given_columns, square_on};
use crate::random::Random;

/// Marks a line without a queen.
const NOBODY: u32 = u32::MAX;
/// A line with no more free squares than this keeps a list of them, once it has been scanned.
const LISTED: usize = 128;
/// The lines that lack a queen are tried first, but only so many: about one in ten suits.
const TRIES: usize = 64;
/// The moves without gain, for each open row, before one that loses a queen is allowed. Chosen on
/// random boards of 150 to 1,000 rows with about 15 free squares in each.
const PATIENCE: usize = 2;

pub(super) struct Repair<'a> {
    /// The board with only its given queens, which never move.
    rest: &'a Rest<'a>,
    random: Random,
    /// The rows and the columns without a given queen.
    open: [Vec<u32>; 2],
    /// Those of them that lack a queen just now, and where each stands in that list.
    lacking: [Vec<u32>; 2],
    slots: [Vec<u32>; 2],
    /// For each direction and line, the row of the queen on it.
    holders: [Vec<u32>; 4],
    columns: Vec<u32>,
    /// For an axis and a line with few free squares, their places along it.
    listed: FxHashMap<(usize, usize), Vec<u32>>,
    moves_without_gain: usize,
    /// The squares looked at so far.
    work: usize,
}

impl<'a> Repair<'a> {
    pub fn new(rest: &'a Rest<'a>, seed: u64) -> Self {
        let size = rest.size();
        let open = [0, 1].map(|axis| rest.open(axis).map(|line| line as u32).collect::<Vec<_>>());
        let slots = [0, 1].map(|axis| {
            let mut slots = vec![0; size];
            (0..).zip(&open[axis]).for_each(|(slot, &line)| slots[line as usize] = slot);
            slots
        });
        Self {
            rest,
            random: Random::new(seed),
            lacking: open.clone(),
            open,
            slots,
            holders: [1, 1, 2, 2].map(|lines| vec![NOBODY; lines * size]),
            columns: given_columns(rest.board()),
            listed: FxHashMap::default(),
            moves_without_gain: 0,
            work: 0,
        }
    }

    /// Goes on until it has looked at about so many more squares. `Some` once the board is settled:
    /// with the columns of a solution, or with `None` if a line has no free square at all.
    pub fn advance(&mut self, squares: usize) -> Option<Option<Vec<u32>>> {
        self.work = 0;
        while !self.lacking[0].is_empty() {
            if self.work >= squares {
                return None;
            }
            let axis = self.random.below(2);
            let line = self.lacking[axis][self.random.below(self.lacking[axis].len())];
            let Some((square, rivals)) = self.best_square(axis, line as usize) else {
                return Some(None);
            };
            let impatient = self.moves_without_gain > PATIENCE * self.open[0].len();
            self.moves_without_gain += 1;
            if rivals <= 1 || impatient {
                self.place(square);
            }
            if rivals == 0 || (impatient && rivals > 1) {
                self.moves_without_gain = 0;
            }
        }
        Some(Some(std::mem::take(&mut self.columns)))
    }

    /// A free square of the line that few queens attack, with their number.
    fn best_square(&mut self, axis: usize, line: usize) -> Option<(Square, usize)> {
        let on_line = |&at: &u32| square_on(axis, line, at as usize);
        let listed = self.listed.get(&(axis, line));
        if listed.is_none() {
            for square in self.random.round(&self.lacking[1 - axis]).take(TRIES).map(on_line) {
                self.work += 1;
                if self.rest.is_free(square) && self.rivals(square) == 0 {
                    return Some((square, 0));
                }
            }
        }
        // Long without gain, any square will do: the good ones may lead round in a circle.
        let impatient = self.moves_without_gain > PATIENCE * self.open[0].len();
        let (mut best, mut ties, mut free) = (None, 0, Vec::new());
        for at in self.random.round(listed.unwrap_or(&self.open[1 - axis])) {
            self.work += 1;
            let square = on_line(at);
            if listed.is_none() {
                if !self.rest.is_free(square) {
                    continue;
                }
                free.push(*at);
            }
            let rivals = self.rivals(square);
            let fewest = best.map_or(usize::MAX, |(_, fewest)| fewest);
            ties = if rivals < fewest { 1 } else { ties + usize::from(rivals == fewest) };
            if rivals < fewest || (rivals == fewest && self.random.below(ties) == 0) {
                best = Some((square, rivals));
            }
            if impatient || (free.len() > LISTED && fewest <= 1) {
                return best;
            }
        }
        if listed.is_none() && free.len() <= LISTED {
            self.listed.insert((axis, line), free);
        }
        best
    }

    /// How many queens attack a square. One that shares two groups with it counts twice, which
    /// under the classic rule none does.
    fn rivals(&self, square: Square) -> usize {
        let lines = self.holders.iter().zip(self.rest.lines(square));
        let on_lines = lines.filter(|(holders, line)| holders[*line] != NOBODY).count();
        on_lines + self.rest.landings(square).filter(|&at| self.has_queen(at)).count()
    }

    fn has_queen(&self, at: Square) -> bool {
        self.holders[0][at.row] != NOBODY && self.columns[at.row] as usize == at.column
    }

    /// Puts a queen on the square, and takes off those that attack it.
    fn place(&mut self, square: Square) {
        for at in self.rest.landings(square) {
            if self.has_queen(at) {
                self.lift(at);
            }
        }
        let lines = self.rest.lines(square);
        for (direction, line) in lines.into_iter().enumerate() {
            let row = self.holders[direction][line];
            if row != NOBODY {
                self.lift(Square::new(row as usize, self.columns[row as usize] as usize));
            }
        }
        self.hold(square, square.row as u32);
        self.columns[square.row] = square.column as u32;
        for ((lacking, slots), line) in self.lacking.iter_mut().zip(&mut self.slots).zip(lines) {
            let slot = slots[line];
            lacking.swap_remove(slot as usize);
            if let Some(&moved) = lacking.get(slot as usize) {
                slots[moved as usize] = slot;
            }
        }
    }

    fn lift(&mut self, queen: Square) {
        self.hold(queen, NOBODY);
        for (axis, line) in [queen.row, queen.column].into_iter().enumerate() {
            self.slots[axis][line] = self.lacking[axis].len() as u32;
            self.lacking[axis].push(line as u32);
        }
    }

    fn hold(&mut self, square: Square, holder: u32) {
        let lines = self.rest.lines(square);
        self.holders.iter_mut().zip(lines).for_each(|(holders, line)| holders[line] = holder);
    }
}
