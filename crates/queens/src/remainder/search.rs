//! The complete search on packed words: it finds one solution, counts them all, or lists them.
//!
//! All three place forced queens first. Finding and counting then branch on a row *or column* with
//! few squares. Listing must take the rows from the top, so it asks the finder before each step.

use std::ops::ControlFlow::{self, Continue};

use super::Random;
use super::cover::Cell;
use super::packed::{Layout, Packed, first, with_packed};
use crate::bits::members;

/// Called after each small slice of work. If it breaks, so does the search.
pub(crate) type Pause<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// The branchings between pauses, times the words searched: a few tenths of a millisecond.
const SLICE: usize = 1 << 14;
/// With this few rows left, listing walks a dead subtree faster than the finder refutes it.
const UNGUARDED_ROWS: usize = 12;

/// The queens of one solution, or `None` if there is none.
pub(crate) fn find(layout: &Layout<'_>, pause: Pause<'_>) -> ControlFlow<(), Option<Vec<Cell>>> {
    with_packed!(layout, |packed| {
        let mut search = Search::new(packed, pause);
        let found = search.find(packed.start, 0)?;
        let cell = |&square: &u16| layout.cover.cells[usize::from(square)];
        Continue(found.then(|| search.queens.iter().map(cell).collect()))
    })
}

/// The number of solutions.
pub(super) fn count(layout: &Layout<'_>, pause: Pause<'_>) -> ControlFlow<(), u128> {
    with_packed!(layout, |packed| {
        let mut total = 0;
        Search::new(packed, pause).count(packed.start, &mut total)?;
        Continue(total)
    })
}

/// Shows `visit` the queens of each solution, as indices of the cover's cells and in any order.
/// The solutions come in lexicographic order.
pub(super) fn list(
    layout: &Layout<'_>,
    pause: Pause<'_>,
    visit: &mut dyn FnMut(&[u16]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    with_packed!(layout, |packed| Search::new(packed, pause).list(packed.start, 0, &[], visit))
}

/// Knuth's estimate of how many queens counting would place, from so many random paths down its tree.
pub(super) fn probe(layout: &Layout<'_>, paths: u32, random: &mut Random) -> f64 {
    with_packed!(layout, |packed| {
        (0..paths).map(|_| probe_path(packed, random)).sum::<f64>() / f64::from(paths)
    })
}

fn probe_path<const W: usize>(packed: &Packed<'_, W>, random: &mut Random) -> f64 {
    let (mut free, mut paths, mut queens) = (packed.start, 1.0, 1.0);
    while packed.settle(&mut free, |_| queens += paths).is_ok() {
        let Some(line) = shortest_line(packed, &free) else { break };
        let squares: Vec<u16> = packed.squares(&free, line).collect();
        paths *= squares.len() as f64;
        queens += paths;
        packed.place(&mut free, squares[random.below(squares.len())]);
    }
    queens
}

/// An open line with the fewest squares, when each has at least two.
#[inline(always)]
fn shortest_line<const W: usize>(packed: &Packed<'_, W>, free: &[u64; W]) -> Option<usize> {
    let open: [u64; W] = std::array::from_fn(|word| free[word] & packed.guards[word]);
    if open.iter().fold(0, |any, lines| any | lines) == 0 {
        return None;
    }
    let less_one = |bits: [u64; W]| std::array::from_fn(|word| packed.less_one(word, bits[word]));
    let mut left = less_one(less_one(*free));
    loop {
        left = less_one(left);
        if let Some(line) = first::<W>(&std::array::from_fn(|word| open[word] & !left[word])) {
            return Some(line);
        }
    }
}

struct Search<'a, const W: usize> {
    packed: &'a Packed<'a, W>,
    /// The queens in the order of their placing, with a slot for each open row.
    queens: Vec<u16>,
    /// For each line, one more than the times that it has run out of squares.
    failures: [[f32; 64]; W],
    until_pause: usize,
    pause: Pause<'a>,
}

impl<'a, const W: usize> Search<'a, W> {
    fn new(packed: &'a Packed<'a, W>, pause: Pause<'a>) -> Self {
        let queens = vec![0; packed.layout.cover.open[0].len()];
        Self { packed, queens, failures: [[1.0; 64]; W], until_pause: SLICE / W, pause }
    }

    #[inline(always)]
    fn step(&mut self) -> ControlFlow<()> {
        self.until_pause -= 1;
        if self.until_pause == 0 {
            self.until_pause = SLICE / W;
            (self.pause)()?;
        }
        Continue(())
    }

    /// Places and records the forced queens. False if a line runs out of squares.
    #[inline(always)]
    fn settle(&mut self, free: &mut [u64; W], placed: &mut usize) -> bool {
        let settled = self.packed.settle(free, |square| {
            self.queens[*placed] = square;
            *placed += 1;
        });
        settled.map_err(|line| self.failures[line / 64][line % 64] += 1.0).is_ok()
    }

    /// The open line with the fewest squares for each time that it has run empty.
    #[inline(always)]
    fn tightest_line(&self, free: &[u64; W]) -> usize {
        let (mut best, mut best_score) = (0, 0.0);
        for word in 0..W {
            for guard in members(free[word] & self.packed.guards[word]) {
                let line = 64 * word + guard;
                let squares = self.packed.squares(free, line).count();
                let score = self.failures[word][guard] / squares as f32;
                if score > best_score {
                    (best, best_score) = (line, score);
                }
            }
        }
        best
    }

    /// Whether the first `placed` queens can be completed. If so, `queens` holds a solution.
    fn find(&mut self, mut free: [u64; W], mut placed: usize) -> ControlFlow<(), bool> {
        let packed = self.packed;
        while self.settle(&mut free, &mut placed) {
            if placed == self.queens.len() {
                return Continue(true);
            }
            self.step()?;
            let squares = packed.squares(&free, self.tightest_line(&free));
            let square = squares.max_by_key(|&square| packed.loss(&free, square));
            let square = square.expect("a settled line has squares");
            let mut with_queen = free;
            packed.place(&mut with_queen, square);
            self.queens[placed] = square;
            if self.find(with_queen, placed + 1)? {
                return Continue(true);
            }
            packed.block(&mut free, square);
        }
        Continue(false)
    }

    fn count(&mut self, mut free: [u64; W], total: &mut u128) -> ControlFlow<()> {
        let packed = self.packed;
        if packed.settle(&mut free, |_| ()).is_err() {
            return Continue(());
        }
        let Some(line) = shortest_line(packed, &free) else {
            *total += 1;
            return Continue(());
        };
        self.step()?;
        for square in packed.squares(&free, line) {
            let mut with_queen = free;
            packed.place(&mut with_queen, square);
            self.count(with_queen, total)?;
        }
        Continue(())
    }

    /// `witness` is a solution that is known to hold the first `placed` queens, or else empty.
    fn list(
        &mut self,
        mut free: [u64; W],
        mut placed: usize,
        witness: &[u16],
        visit: &mut dyn FnMut(&[u16]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let packed = self.packed;
        if !self.settle(&mut free, &mut placed) {
            return Continue(());
        }
        let Some(row) = packed.first_open_row(&free) else { return visit(&self.queens) };
        self.step()?;
        let found;
        let witness = if self.queens.len() - placed <= UNGUARDED_ROWS {
            &[]
        } else if !witness.is_empty() {
            witness
        } else if self.find(free, placed)? {
            found = self.queens.clone();
            &found
        } else {
            return Continue(());
        };
        for square in packed.squares(&free, row) {
            let mut with_queen = free;
            packed.place(&mut with_queen, square);
            self.queens[placed] = square;
            let witness = if witness.contains(&square) { witness } else { &[] };
            self.list(with_queen, placed + 1, witness, visit)?;
        }
        Continue(())
    }
}
