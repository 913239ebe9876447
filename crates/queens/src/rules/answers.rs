//! Counting, listing and solving a puzzle. A classic one goes to the classical engines; any other
//! has its settings checked here, and goes to the searches that know only its groups.

use std::io::Write;
use std::time::Duration;

use super::list::{self, LaneUnits};
use super::{Puzzle, count, lanes};
use crate::board::Base;
use crate::cover::{CoverUnits, Units};
use crate::list::Subject;
use crate::output::Format;
use crate::{Board, Count, Counter, Error, Lister, Method, Solution, Solutions, Solver, method};

impl Puzzle {
    /// Counts the solutions, within the limits of [`Counter::count`]. A map may have any size.
    ///
    /// Under another rule than the classic one, the methods are [`Method::Cover`] and, for the torus
    /// and superqueens, [`Method::Lanes`]. Only superqueens have
    /// [`unique`](Counter::unique) solutions.
    pub fn count(&self, counter: &Counter) -> Result<Count, Error> {
        if let Some(board) = self.classic() {
            return counter.count(board);
        }
        self.require_countable(counter)?;
        count::count(self, counter)
    }

    /// Roughly how long [`count`](Self::count) would take, as [`Counter::rough_time`].
    pub fn rough_time(&self, counter: &Counter) -> Result<Duration, Error> {
        if let Some(board) = self.classic() {
            return counter.rough_time(board);
        }
        self.require_countable(counter)?;
        let seconds = count::rough_seconds(self, counter)?;
        Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }

    /// The solutions, as a lazy iterator in lexicographic order: see [`Lister::solutions`]. The
    /// methods are those of [`count`](Self::count).
    pub fn solutions(&self, lister: &Lister) -> Result<Solutions, Error> {
        lister.solutions_of(self.subject(lister)?)
    }

    /// As [`Lister::for_each`].
    pub fn for_each(&self, lister: &Lister, visit: impl FnMut(&[u32])) -> Result<u64, Error> {
        lister.for_each_of(self.subject(lister)?, visit)
    }

    /// As [`Lister::write`].
    pub fn write(
        &self,
        lister: &Lister,
        out: impl Write,
        format: Format,
        base: Base,
    ) -> Result<u64, Error> {
        lister.write_of(self.subject(lister)?, out, format, base)
    }

    /// One solution, or `None` if there is proved to be none.
    ///
    /// A large torus is solved only by queens on a straight line, which a seed chooses. If its given
    /// queens and blocked squares allow no such line, the search may not end: set a
    /// [`timeout`](Solver::timeout).
    pub fn solve(&self, solver: &Solver) -> Result<Option<Solution>, Error> {
        if let Some(board) = self.classic() {
            return solver.solve(board);
        }
        solver.control.check()?;
        if self.is_excluded() {
            return Ok(None);
        }
        let construct = || (self.rule().construct)(&self.board, solver.seed);
        Ok(solver.search(&self.board, Some(self), &construct)?.map(|columns| {
            assert!(self.is_solution(&columns), "a fault in queens: it found a wrong solution");
            Solution::new(columns)
        }))
    }

    fn subject(&self, lister: &Lister) -> Result<Subject<'_>, Error> {
        if let Some(board) = self.classic() {
            return Ok(Subject::Board(board));
        }
        self.require_fit(lister.method, lister.unique, "listing an open board")?;
        let lanes = lanes::choose(self, lister.method, lister.kernel)?
            .filter(|_| lister.method == Method::Lanes || self.size() <= list::MAX_SIZE);
        let units: Box<dyn Units> = match lanes {
            _ if self.is_hopeless() => Box::new(CoverUnits::none()),
            Some(rule) => Box::new(LaneUnits::new(self, rule, lister.kernel)),
            None => Box::new(CoverUnits::of(&self.rest())?),
        };
        Ok(Subject::Units(self.size(), units))
    }

    fn require_countable(&self, counter: &Counter) -> Result<(), Error> {
        if counter.numbering.is_some() {
            self.require_classic("a numbering")?;
        }
        self.require_fit(counter.method, counter.unique, "counting an open board")
    }

    /// Refuses what cannot be done under this rule.
    fn require_fit(&self, method: Method, unique: bool, job: &'static str) -> Result<(), Error> {
        let lanes = self.rule().lanes.map(|_| Method::Lanes);
        let methods = [Some(Method::Auto), lanes, Some(Method::Cover)].into_iter().flatten();
        if !methods.clone().any(|known| known == method) {
            let names: Vec<String> = methods.map(|known| known.to_string()).collect();
            let advice = format!("choose from {}", names.join(", "));
            return Err(self.rules().refuse(&format!("the {method} method"), &advice));
        }
        if unique {
            let rule = self.rule();
            match (rule.symmetric, rule.uniform) {
                (false, _) => Err(self.rules().refuse("unique", "it lacks a board's symmetries")),
                (_, true) => {
                    Err(self.rules().refuse("unique", "it has more symmetries than a board"))
                }
                _ => method::require_open_for_unique(&self.board),
            }?;
        }
        if self.is_open() && self.map().is_none() && !self.is_excluded() {
            self.board.require_size(Board::MAX_SIZE_TO_ENUMERATE, job)?;
        }
        Ok(())
    }
}
