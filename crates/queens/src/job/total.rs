//! Refuses a total that cannot be right. Nothing here uses the code that counted it.

use rustc_hash::FxHashSet;

use super::estimate::Approximate;
use crate::count::{Pool, Work, rough, symmetric};
use crate::error::Fault;
use crate::rules::Puzzle;
use crate::{Board, Control, Count, Counter, Error, Square, backtrack};

/// The batches of random paths in an estimate. Their seeds are fixed, so that a total which passes
/// once always does.
const BATCHES: u64 = 256;
/// A batch has one path up to so many open rows, and twice as many for each further row.
const ROWS_FOR_ONE_PATH: usize = 11;
/// It doubles at most so often: about a second on an open board, and 50 ms on any other.
const MOST_DOUBLINGS: [usize; 2] = [12, 8];
/// A total is far from the estimate if it is off by so many margins: eight standard errors.
const FAR: f64 = 4.0;
/// A right total is refused as too low with a chance of at most 1 in so many.
const ODDS: f64 = 1e12;
/// The share of its winnings that the bet against a low total stakes on each batch.
const STAKE: f64 = 0.9;

/// What the total of all solutions was checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checks {
    /// That total, even where the unique count was asked for.
    pub total: u128,
    /// Symmetry fixes its remainder when divided by this number, and it has that remainder. This is
    /// 1 for a board without symmetry.
    pub modulus: u128,
    /// An estimate from random paths down the backtracking search, and the margin that the truth is
    /// within about 19 times in 20. There is one for a classic board of up to 64 rows, if any path
    /// meets a solution.
    pub estimate: Option<[u128; 2]>,
}

impl Checks {
    /// Whether the total is far from the estimate. An open board's is then refused. Given queens and
    /// blocked squares can hide most solutions from random paths, so there it is only a warning.
    pub fn is_doubtful(&self) -> bool {
        self.estimate
            .is_some_and(|[value, margin]| value.abs_diff(self.total) as f64 > FAR * margin as f64)
    }
}

/// The answer, once the units are known to add up to `total`. The quick checks come first.
pub(super) fn conclude(
    counter: &Counter,
    work: &Work,
    pool: Pool,
    total: u128,
) -> Result<(Count, Checks), Error> {
    let (puzzle, control) = (&work.puzzle, &counter.settings.control);
    let wrong = |cause: String| Error::from(Fault::WrongTotal { total, cause });
    let rows = puzzle.open_rows();
    if (1..=rows as u128).try_fold(1, u128::checked_mul).is_some_and(|most| total > most) {
        return Err(wrong(format!("it is more than the ways to put rooks in {rows} rows")));
    }
    let mut checks = Checks { total, modulus: divisor(puzzle), estimate: None };
    if !total.is_multiple_of(checks.modulus) {
        return Err(wrong(format!("by symmetry it must be a multiple of {}", checks.modulus)));
    }
    if let Some(board) = puzzle.classic().filter(|board| board.size() <= backtrack::MAX_SIZE) {
        let batches = batches(board, control)?;
        let Approximate { value, margin } = Approximate::mean_of(&batches);
        checks.estimate = (value > 0.0).then_some([value.round() as u128, margin.ceil() as u128]);
        if board.is_open() && checks.is_doubtful() || is_too_low(total, &batches) {
            return Err(wrong(format!("an independent estimate is {value:.0} ± {margin:.0}")));
        }
    }
    // Burnside's lemma, by which the unique count is found, fixes the remainder modulo 8.
    let has_unique = puzzle.size() > 1 && symmetric::require_fit(puzzle).is_ok();
    let count = counter.clone().unique(counter.unique || has_unique).conclude(work, pool, total);
    let mut count = count.map_err(|error| match error {
        Error::Job(Fault::Impossible(cause)) => wrong(cause.into()),
        other => other,
    })?;
    if has_unique {
        checks.modulus *= 8 >> checks.modulus.trailing_zeros().min(3);
    }
    if !counter.unique {
        count.solutions = total;
    }
    Ok((count, checks))
}

/// A number that divides the count, and takes no search to find.
fn divisor(puzzle: &Puzzle) -> u128 {
    // A row's squares share the solutions equally.
    let shifts = if puzzle.is_uniform() { puzzle.size() as u128 } else { 1 };
    // Past size 1 no solution is its own mirror image, so a mirror that keeps the puzzle pairs them.
    let last = puzzle.size() - 1;
    let mirrors: [&dyn Fn(Square) -> Square; 4] = [
        &|at| Square::new(at.row, last - at.column),
        &|at| Square::new(last - at.row, at.column),
        &|at| Square::new(at.column, at.row),
        &|at| Square::new(last - at.column, last - at.row),
    ];
    let queens = FxHashSet::from_iter(puzzle.queens());
    let is_paired = mirrors.iter().any(|mirror| {
        queens.iter().all(|&queen| queens.contains(&mirror(queen)))
            && puzzle.blocked().all(|square| puzzle.is_blocked(mirror(square)))
    });
    let is_even = is_paired && last > 0 && puzzle.rule().symmetric;
    if is_even && shifts % 2 == 1 { 2 * shifts } else { shifts }
}

/// Knuth's estimates of the count. The mean of each is the true count, on any board.
fn batches(board: &Board, control: &Control) -> Result<Vec<f64>, Error> {
    let doublings = board.size().saturating_sub(board.queens().len() + ROWS_FOR_ONE_PATH);
    let paths = 1 << doublings.min(MOST_DOUBLINGS[usize::from(!board.is_open())]);
    let rows = board.allowed_columns();
    let batch =
        |seed| control.check().map(|()| rough::backtracking_tree(&rows, paths, seed).solutions);
    (0..BATCHES).map(batch).collect()
}

/// A bet that each batch comes out above the total is fair if the total is right. So by Markov's
/// inequality it seldom wins much, however the estimates are spread. A total that is too high has no
/// such test: the paths may have missed the solutions.
fn is_too_low(total: u128, batches: &[f64]) -> bool {
    let total = (total as f64).max(f64::MIN_POSITIVE);
    batches.iter().map(|batch| (1.0 - STAKE + STAKE * batch / total).ln()).sum::<f64>() > ODDS.ln()
}
