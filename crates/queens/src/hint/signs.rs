//! What each square shows while a step is told, for whoever draws the board.

use super::moves::Moves;
use crate::Square;
use crate::rules::Puzzle;
use crate::rules::reasoning::Step;

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// Nothing.
    Free,
    /// A queen, given or placed.
    Queen,
    /// It is blocked, crossed out, or attacked by a queen.
    RuledOut,
    /// It is free, and one of the step's causes.
    Cause,
    /// The step puts a queen on it.
    NewQueen,
    /// The step rules it out.
    NewCross,
    /// It has a queen to take back.
    WrongQueen,
    /// It has a cross to take back.
    WrongCross,
}

impl Sign {
    /// A few words for a key.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Queen => "queen",
            Self::RuledOut => "already ruled out",
            Self::Cause => "look here",
            Self::NewQueen => "place a queen",
            Self::NewCross => "cross out",
            Self::WrongQueen => "wrong queen",
            Self::WrongCross => "wrong cross",
        }
    }
}

impl Moves {
    /// The sign of every square in reading order, when these moves are made and these steps are next.
    pub fn signs(&self, puzzle: &Puzzle, steps: &[Step]) -> Vec<Sign> {
        let is_wrong = |at: &Square| steps.iter().any(|step| step.wrong.contains(at));
        let queens: Vec<_> = puzzle.queens().chain(self.queens.iter().copied()).collect();
        let is_attacked =
            |at| queens.iter().any(|queen| !is_wrong(queen) && puzzle.clash(*queen, at).is_some());
        let sign = |at: Square| match () {
            () if is_wrong(&at) && self.queens.contains(&at) => Sign::WrongQueen,
            () if is_wrong(&at) => Sign::WrongCross,
            () if queens.contains(&at) => Sign::Queen,
            () if steps.iter().any(|step| step.queen == Some(at)) => Sign::NewQueen,
            () if steps.iter().any(|step| step.crosses.contains(&at)) => Sign::NewCross,
            () if puzzle.is_blocked(at) || self.crosses.contains(&at) || is_attacked(at) => {
                Sign::RuledOut
            }
            () if steps.iter().any(|step| step.causes.contains(&at)) => Sign::Cause,
            () => Sign::Free,
        };
        Square::all(puzzle.size()).map(sign).collect()
    }
}
