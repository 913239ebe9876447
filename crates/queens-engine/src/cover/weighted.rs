//! A search that prunes by the [weighted count](super::weights), and tries the heaviest square first.
//!
//! A node costs as much as a thousand of the packed search. So this one only takes turns beside
//! that, and its turns are short unless the weights have something to say about the board.

use std::ops::ControlFlow::{self, Continue};

use super::Pause;
use super::problem::{Cover, FreeSquare};
use super::weights::Weights;
use crate::random::Random;

/// The squares that a whole turn weighs. It takes about as long as a slice of the packed search.
const TURN: i64 = 1 << 15;
/// This takes about a hundredth of the time on CSPLib's random boards.
const SHORT_TURN: i64 = TURN / 256;
/// A board is *lopsided* if one square in so many has under a tenth of the mean weight. Random
/// boards seldom are, and there the packed search is the faster by far.
const LOPSIDED: usize = 8;
/// Scaling goes on while the bound, at the pace of so many last rounds, would fall below 1 within so
/// many more. Of the boards to size 64 that were tried, none took 250 rounds to refute at the root.
const ROOT_PATIENCE: (usize, usize) = (8, 2000);
const PATIENCE: (usize, usize) = (3, 100);
/// The search starts afresh after so many failures, times 1, 2, 1, 4, 1, 2, 1, 8 and so on.
const SHORTEST_RUN: u64 = 30;
/// So that the runs differ, a weight counts as up to this much more, at random.
const NOISE: f64 = 0.3;

/// It can be stopped after any turn, and goes on from there.
pub struct WeightedSearch {
    /// From the root down.
    nodes: Vec<Node>,
    /// The queen by which each node leads to the next.
    queens: Vec<FreeSquare>,
    random: Random,
    turn: i64,
    /// The squares still to be weighed in this turn. What a round overdraws comes out of the next.
    credit: i64,
    run: u64,
    failures: u64,
}

struct Node {
    cover: Cover,
    weights: Weights,
    /// The least bound so far after each round, since the cover last changed.
    bounds: Vec<f64>,
}

enum Scaling {
    Refuted,
    Falling,
    Stalled,
}

/// Whether the weighted count rules the cover out without any search.
pub fn is_outweighed(cover: Cover, pause: Pause<'_>) -> ControlFlow<(), bool> {
    let mut root = Node::new(Weights::new(&cover), cover);
    loop {
        match root.scale(ROOT_PATIENCE) {
            Scaling::Falling => pause()?,
            end => return Continue(matches!(end, Scaling::Refuted)),
        }
    }
}

impl WeightedSearch {
    pub fn new(cover: Cover, seed: u64) -> Self {
        let (nodes, random) = (vec![Node::new(Weights::new(&cover), cover)], Random::new(seed));
        Self { nodes, queens: Vec::new(), random, turn: TURN, credit: 0, run: 1, failures: 0 }
    }

    /// Once the search has ended, gives the queens of a solution, or `None` if there is none.
    pub fn take_turn(&mut self) -> Option<Option<Vec<FreeSquare>>> {
        self.credit += self.turn;
        while self.credit > 0 {
            let Some(node) = self.nodes.last_mut() else { return Some(None) };
            if node.cover.open[0].is_empty() {
                return Some(Some(self.queens.clone()));
            }
            self.credit -= (node.cover.squares.len() + node.cover.lines) as i64;
            match node.scale(if self.queens.is_empty() { ROOT_PATIENCE } else { PATIENCE }) {
                Scaling::Refuted => self.go_back(),
                Scaling::Falling => {}
                Scaling::Stalled => self.branch(),
            }
        }
        None
    }

    fn branch(&mut self) {
        let Node { cover, weights, bounds } = self.nodes.last_mut().expect("a node has stalled");
        if self.queens.is_empty() {
            let slight = 0.1 * cover.open[0].len() as f64 / cover.squares.len() as f64;
            let slight = weights.squares.iter().filter(|&&weight| weight < slight).count();
            self.turn = if LOPSIDED * slight >= cover.squares.len() { TURN } else { SHORT_TURN };
        }
        let mut noise = || 1.0 + NOISE * self.random.below(1000) as f64 / 1000.0;
        let noisy = weights.squares.iter().map(|weight| weight * noise()).zip(&cover.squares);
        let (_, &queen) = noisy.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a row has squares");
        let least = weights.least_weight();
        let mut is_kept = weights.squares.iter().map(|&weight| weight >= least);
        cover.squares.retain(|_| is_kept.next() == Some(true));
        bounds.clear();
        let child = Node::new(weights.clone(), cover.after(&[queen]));
        self.nodes.push(child);
        self.queens.push(queen);
    }

    /// Leaves a node that has no solution, and blocks the square that led to it.
    fn go_back(&mut self) {
        self.nodes.pop();
        if let Some((node, queen)) = self.nodes.last_mut().zip(self.queens.pop()) {
            node.cover.squares.retain(|&square| square != queen);
        }
        self.failures += 1;
        if self.failures > SHORTEST_RUN << self.run.trailing_zeros() {
            (self.run, self.failures) = (self.run + 1, 0);
            self.nodes.truncate(1);
            self.queens.clear();
        }
    }
}

impl Node {
    fn new(weights: Weights, cover: Cover) -> Self {
        Self { cover, weights, bounds: Vec::new() }
    }

    /// One round.
    fn scale(&mut self, (last, more): (usize, usize)) -> Scaling {
        if self.bounds.is_empty() && !self.weights.fit(&self.cover) {
            return Scaling::Refuted;
        }
        let bound = self.weights.scale(&self.cover.squares);
        let least = self.bounds.last().map_or(bound, |least| least.min(bound));
        let before = self.bounds.len().checked_sub(last).map(|round| self.bounds[round]);
        let is_falling = before.is_none_or(|it| (it - least) * more as f64 > least * last as f64);
        self.bounds.push(least);
        match is_falling && self.bounds.len() < more {
            _ if bound < 0.0 => Scaling::Refuted,
            true => Scaling::Falling,
            false => Scaling::Stalled,
        }
    }
}
