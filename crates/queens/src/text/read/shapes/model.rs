//! A SAT solver's model of the formula that `cnf` writes: every variable in order, with a minus sign
//! if it is false, and then 0.

use super::shape::Shape;
use crate::check::{Checker, Placement};
use crate::rules::Puzzle;
use crate::text::cnf;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::ledger::{Form, Ledger};
use crate::text::read::room;
use crate::text::read::tokens::{Kind, Line};
use crate::{Board, Square};

pub struct Model {
    checker: Checker,
    /// The line where the model starts.
    line: usize,
    variables: usize,
    /// The variables that are true, from 0.
    set: Vec<usize>,
}

/// Whether a model starts on the line. No list has two negative numbers other than -1.
pub fn starts(line: &Line) -> bool {
    let literals = line.tokens.iter().filter_map(|token| literal(token.kind)).take(8);
    literals.clone().zip(1..).all(|((variable, _), place)| variable == place)
        && literals.filter(|&(variable, is_true)| variable > 1 && !is_true).count() > 1
}

fn literal(kind: Kind) -> Option<(usize, bool)> {
    match kind {
        Kind::Number(variable) => Some((variable as usize, true)),
        Kind::Negative(variable) => Some((variable as usize, false)),
        _ => None,
    }
}

impl Model {
    pub fn new(checker: &Checker) -> Self {
        Self { checker: checker.clone(), line: 0, variables: 0, set: Vec::new() }
    }

    /// The size of the board, and the square of each variable that has one.
    fn squares(&self, size: Option<usize>) -> Option<(usize, Vec<Square>)> {
        // Some solvers and other programs' formulas have only the squares' variables.
        let fitting = |puzzle: &Puzzle| {
            let (squares, variables) = cnf::puzzle_variables(puzzle).ok()?;
            [variables, squares.len()].contains(&self.variables).then_some((puzzle.size(), squares))
        };
        let puzzle = self.checker.puzzle();
        let open = |size| match puzzle.and_then(Puzzle::map) {
            Some(map) => fitting(&map.clone().into()),
            None => fitting(&Puzzle::new(Board::new(size).ok()?, self.checker.rules()).ok()?),
        };
        let likely = || {
            (1..=self.variables.isqrt())
                .rev()
                .find(|&size| cnf::open_variables(size) == self.variables)
        };
        let size = puzzle.map(Puzzle::size).or(size).or_else(likely);
        puzzle.and_then(fitting).or_else(|| open(size.unwrap_or(self.variables.isqrt())))
    }
}

impl Shape for Model {
    fn form(&self) -> Form {
        Form::by_square("a SAT solver's models", None)
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        let is_valued = line.at(0).text() == "v";
        if !is_valued && (line.worded || self.variables == 0 && !starts(line)) {
            return Ok(());
        }
        line.take(0..usize::from(is_valued));
        for at in 0..line.len() {
            let Some((variable, is_true)) = literal(line.tokens[at].kind) else { continue };
            line.take(at..at + 1);
            if variable == 0 {
                let Some((size, squares)) = self.squares(ledger.size()) else {
                    let cause = format!(
                        "{} variables are not those of this board's formula: \
                         give --board the puzzle that cnf was given",
                        self.variables
                    );
                    return Err(ReadError::at(self.line, cause));
                };
                let mut placement = Placement::empty(size, self.line);
                self.set
                    .drain(..)
                    .filter_map(|set| squares.get(set))
                    .for_each(|&queen| placement.add(queen));
                self.variables = 0;
                ledger.board(placement)?;
                continue;
            } else if variable != self.variables + 1 {
                let cause =
                    format!("variable {} is expected here, not {variable}", self.variables + 1);
                return Err(ReadError::at(line.number, cause));
            } else if self.variables == 0 {
                self.line = line.number;
            }
            room::reserve(&mut self.set, 1, self.line)?;
            self.set.extend(is_true.then_some(self.variables));
            self.variables += 1;
        }
        Ok(())
    }

    fn end(&mut self, _: &mut Ledger) -> Result<()> {
        match self.variables {
            0 => Ok(()),
            _ => Err(ReadError::at(
                self.line,
                "the model that starts here has no 0 at its end: is it cut off?",
            )),
        }
    }
}
