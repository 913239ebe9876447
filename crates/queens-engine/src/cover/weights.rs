//! A weighted count, which bounds the number of solutions from above.
//!
//! Give each line a positive *factor*, of at most 1 if the line may stay empty. A square weighs the
//! product of its four, so a solution weighs at least the product of all the factors. If each row's
//! squares weigh 1 together, then so do all the ways to take a square from each row. The solutions
//! are among those, and so number at most 1 over that product.
//!
//! That holds for any factors. Scaling only looks for good ones, so its rounding does not matter.
//! The bound is worked out afresh from the factors, and [`MARGIN`] allows for the rounding of that.
//! Only the four basic operations are used, which give the same bits on every platform.

use super::problem::{Cover, FreeSquare};
use super::wide_float::WideFloat;

/// The bound is taken to be this much higher than computed. It rests on under a million roundings,
/// of at most 2^-53 each, and so is wrong by less than 10^-9.
const MARGIN: f64 = 1.0 + 1e-6;
/// The most that one step of scaling multiplies or divides by. It keeps every weight a normal number.
const LONGEST_STEP: f64 = 1e30;
/// A square is taken to weigh at least 2 to this power. Too much only makes the bound higher.
const LEAST_POWER: i64 = -500;

/// The factors of a cover's lines, and the weights of its squares.
#[derive(Clone)]
pub(super) struct Weights {
    factors: Vec<WideFloat>,
    /// The factors a round earlier.
    earlier: Vec<WideFloat>,
    /// For each direction, the lines that have squares, and whether each may stay empty.
    lines: [Vec<(usize, bool)>; 4],
    /// For each square, its weight: roughly, the share of the solutions that have a queen on it.
    pub squares: Vec<f64>,
    bound: Option<WideFloat>,
}

impl Weights {
    pub fn new(cover: &Cover) -> Self {
        let (factors, lines) = (vec![WideFloat::ONE; cover.lines], Default::default());
        Self { factors, earlier: Vec::new(), lines, squares: Vec::new(), bound: None }
    }

    /// Turns to what is left of the cover. False if a line that needs a queen has no square.
    pub fn fit(&mut self, cover: &Cover) -> bool {
        let needy = || cover.open.iter().flatten().chain(&cover.exact).map(|&it| usize::from(it));
        let (mut is_optional, mut is_seen) = (vec![true; cover.lines], vec![false; cover.lines]);
        needy().for_each(|line| is_optional[line] = false);
        for (direction, lines) in self.lines.iter_mut().enumerate() {
            let all = cover.squares.iter().map(|square| usize::from(square[direction]));
            let new = all.filter(|&line| !std::mem::replace(&mut is_seen[line], true));
            *lines = new.map(|line| (line, is_optional[line])).collect();
        }
        self.earlier.clone_from(&self.factors);
        self.bound = None;
        needy().all(|line| is_seen[line])
    }

    /// One round of scaling. Gives about log2 of the bound, which is negative only if there is no
    /// solution.
    pub fn scale(&mut self, squares: &[FreeSquare]) -> f64 {
        // Each factor first moves again as it did in the last round. Where there is barely no
        // solution, this momentum takes a tenth to a thirtieth of the rounds.
        for &(line, is_optional) in self.lines[1..].iter().flatten() {
            let factor = self.factors[line];
            let step = factor / std::mem::replace(&mut self.earlier[line], factor);
            self.factors[line] = moved(factor, step, is_optional);
        }
        self.weigh(squares);
        for direction in [2, 3, 1] {
            self.balance(squares, direction);
        }
        let bound = self.weigh(squares);
        if self.bound.replace(bound).is_some_and(|before| before.log() < bound.log()) {
            // The momentum has carried them too far.
            self.earlier.clone_from(&self.factors);
        }
        bound.log()
    }

    /// The weight below which the bound leaves no solution with a queen on the square.
    pub fn least_weight(&self) -> f64 {
        let least = self.bound.map(|bound| WideFloat::ONE / bound);
        least.filter(|least| least.power > LEAST_POWER).map_or(0.0, |it| it.over(0, LEAST_POWER))
    }

    /// Weighs the squares, with the factors for the rows that make each weigh 1. Gives the bound.
    fn weigh(&mut self, squares: &[FreeSquare]) -> WideFloat {
        let (factors, mut bound) = (&self.factors, WideFloat::new(MARGIN));
        let product = |square: &FreeSquare| {
            WideFloat::product([1, 2, 3].map(|direction| factors[usize::from(square[direction])]))
        };
        self.squares.clear();
        for row in squares.chunk_by(|a, b| a[0] == b[0]) {
            let power = row.iter().map(|square| product(square).power).fold(i64::MIN, i64::max);
            let start = self.squares.len();
            self.squares.extend(row.iter().map(|square| product(square).over(power, LEAST_POWER)));
            let sum: f64 = self.squares[start..].iter().sum();
            self.squares[start..].iter_mut().for_each(|weight| *weight /= sum);
            bound = bound * WideFloat::new(sum);
            bound.power += power;
        }
        self.lines[1..].iter().flatten().fold(bound, |bound, &(line, _)| bound / factors[line])
    }

    /// Makes each line of a direction weigh 1, or as near as its factor may get.
    fn balance(&mut self, squares: &[FreeSquare], direction: usize) {
        let (mut sums, line_of) = (vec![0.0; self.factors.len()], |it: &FreeSquare| it[direction]);
        for (line, weight) in squares.iter().map(line_of).zip(&self.squares) {
            sums[usize::from(line)] += weight;
        }
        for &(line, is_optional) in &self.lines[direction] {
            let step = WideFloat::new((1.0 / sums[line]).clamp(1.0 / LONGEST_STEP, LONGEST_STEP));
            let before = self.factors[line];
            self.factors[line] = moved(before, step, is_optional);
            sums[line] = (self.factors[line] / before).over(0, LEAST_POWER);
        }
        for (line, weight) in squares.iter().map(line_of).zip(&mut self.squares) {
            *weight *= sums[usize::from(line)];
        }
    }
}

/// A factor after a step, which takes that of a line that may stay empty no higher than 1.
fn moved(factor: WideFloat, step: WideFloat, is_optional: bool) -> WideFloat {
    let factor = factor * step;
    if is_optional && factor.power >= 0 { WideFloat::ONE } else { factor }
}
