//! The cover search, on what is left of a board once the rows and columns of its given queens
//! are dropped. It counts and lists in units, and is the last resort of `solve`.

mod renumber;
mod rest;
#[cfg(test)]
pub(crate) mod tests;
mod units;

use std::ops::ControlFlow::{Break, Continue};

pub(crate) use queens_engine::cover::{
    Cover, Groups, Layout, Leap, Pause, WeightedSearch, find, is_leap, is_outweighed, landings,
    leap_pairs, pause,
};
use queens_engine::cover::{FreeSquare, list, unit_layout};
use queens_engine::worker::{WorkUnits, Worker, WorkerMemory};
pub(crate) use rest::{Rest, given_columns, square_on};

use crate::random::Random;
use crate::{Board, Control, Error, Kernel};
use units::UnitTree;

/// The most rows without a queen for which solutions are counted and listed.
pub(crate) const MAX_OPEN_ROWS: usize = 64;
/// The pauses that a brief search may take: a second or so. Past that the units do the work
/// themselves, so that it is shared out and recorded.
const BRIEF_PAUSES: u32 = 4000;
/// The units that an estimate samples, and the paths in each: enough to tell seconds from minutes.
const PROBED_UNITS: u32 = 64;
const PATHS_PER_UNIT: u32 = 8;
/// Fitted to counts on one core of a Zen 1.
const SECONDS_PER_UNIT: f64 = 1e-5;

/// Takes the columns of one or more solutions, end to end.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> Result<(), Error>;

/// A board with at most 64 open rows, cut into the [`units`] that are counted and listed.
pub(crate) struct CoverUnits {
    /// `None` if the given queens conflict.
    work: Option<(Cover, UnitTree)>,
    given: Vec<u32>,
}

impl CoverUnits {
    pub fn new(board: &Board) -> Result<Self, Error> {
        if board.conflict().is_some() {
            return Ok(Self { work: None, given: Vec::new() });
        }
        Self::of(&Rest::new(board))
    }

    pub fn of(rest: &Rest<'_>) -> Result<Self, Error> {
        let cover = to_enumerate(rest)?;
        let units = UnitTree::new(&cover);
        Ok(Self { work: Some((cover, units)), given: given_columns(rest.board()) })
    }

    pub fn count_unit(&self, unit: u64, control: &Control) -> Result<u128, Error> {
        let Some((_, cover)) = self.open_unit(unit, control)? else { return Ok(0) };
        cover.count(control)
    }

    /// Shows `visit` all the columns of each solution of the unit in lexicographic order, until it fails.
    pub fn list_unit(&self, unit: u64, control: &Control, visit: Visit) -> Result<(), Error> {
        let Some((prefix, cover)) = self.open_unit(unit, control)? else { return Ok(()) };
        // On a large board the copy costs more than most units do, so it waits for a solution.
        let (mut columns, mut outcome) = (None, Ok(()));
        let listed = list(&unit_layout(&cover), &mut pause(control, None), &mut |queens| {
            let columns = columns.get_or_insert_with(|| {
                let mut columns = self.given.clone();
                cover.write(prefix.iter().copied(), &mut columns);
                columns
            });
            cover.write(queens.iter().map(|&square| cover.squares[usize::from(square)]), columns);
            outcome = control.check().and_then(|()| visit(columns));
            if outcome.is_ok() { Continue(()) } else { Break(()) }
        });
        outcome.and(listed.continue_value().ok_or(Error::Cancelled))
    }

    /// The queens of a unit and what they leave, unless it is known to have no solution.
    ///
    /// Units take the rows from the top, which is a poor order: where solutions are scarce, one
    /// search of a short prefix is far quicker than those of the units that it rules out.
    fn open_unit(
        &self,
        unit: u64,
        control: &Control,
    ) -> Result<Option<(Vec<FreeSquare>, Cover)>, Error> {
        control.check()?;
        let (cover, units) = self.work.as_ref().expect("the unit is one of the board's");
        let prefix = units.prefix(unit as usize);
        for (length, known) in units.dead_prefixes(unit as usize).enumerate() {
            let dead = match known.get() {
                Some(&dead) => dead,
                None => {
                    let dead = is_soon_refuted(&cover.after(&prefix[..length]), control);
                    control.check()?;
                    *known.get_or_init(|| dead)
                }
            };
            if dead {
                return Ok(None);
            }
        }
        let cover = cover.after(&prefix);
        Ok(Some((prefix, cover)))
    }
}

/// The cover of a board, unless too many rows are open for it to be counted or listed.
pub(crate) fn to_enumerate(rest: &Rest<'_>) -> Result<Cover, Error> {
    let rows = rest.size() - rest.board().queens().len();
    if rows > MAX_OPEN_ROWS {
        return Err(Error::TooManyOpenRows { rows, limit: MAX_OPEN_ROWS });
    }
    Ok(rest.cover().expect("a cover holds 64 whole rows"))
}

/// Whether a search of a second or so proves that there is no solution.
pub(crate) fn is_soon_refuted(cover: &Cover, control: &Control) -> bool {
    let (mut pause, mut weighted, mut answer) = (pause(control, Some(BRIEF_PAUSES)), None, None);
    let mut turn = || {
        answer = weighted.get_or_insert_with(|| WeightedSearch::new(cover.clone(), 0)).take_turn();
        if answer.is_some() { Break(()) } else { pause() }
    };
    let found = Layout::new(cover).and_then(|layout| find(&layout, &mut turn).continue_value());
    found.or(answer) == Some(None)
}

impl WorkUnits for CoverUnits {
    fn units(&self) -> u64 {
        self.work.as_ref().map_or(0, |(_, units)| units.len() as u64)
    }

    fn worker(&self, _: Kernel, _: WorkerMemory) -> Result<Box<dyn Worker + '_>, Error> {
        Ok(Box::new(|unit, control: &Control| self.count_unit(unit, control)))
    }

    /// Roughly how long one thread takes to count every unit. The same board gives the same figure.
    fn seconds(&self, _: Kernel) -> f64 {
        let Some((cover, units)) = self.work.as_ref().filter(|(_, units)| units.len() > 0) else {
            return 0.0;
        };
        let mut random = Random::new(0);
        let probed = PROBED_UNITS.min(units.len() as u32);
        let mut seconds = 0.0;
        for _ in 0..probed {
            let cover = cover.after(&units.prefix(random.below(units.len())));
            seconds += SECONDS_PER_UNIT;
            seconds += cover.seconds(PATHS_PER_UNIT, &mut random);
        }
        seconds / f64::from(probed) * units.len() as f64
    }
}
