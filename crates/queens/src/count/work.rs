//! A count as numbered units, whose values add up to the number of solutions.

use super::halves::Halves;
use super::numbering::Numbering;
use super::worker::Worker;
use crate::cover::CoverUnits;
use crate::openings::Openings;
use crate::{Board, Control, Error, Kernel, Method};

/// A board and a method. Together they fix the units and the value of each, whatever the kernel,
/// the threads and the memory.
pub(crate) enum Work {
    Halves(Halves),
    Cover(CoverUnits),
    Textbook(Openings),
}

/// A search expected to take less is not worth weighing against counting by halves.
const NEGLIGIBLE_SECONDS: f64 = 0.005;
/// Below this size every method is done before a thread could start.
const LEAST_SIZE_FOR_THREADS: usize = 10;
/// The same for counting by halves.
const LEAST_SIZE_FOR_THREADS_BY_HALVES: usize = 14;
/// What a worker of either search takes, with room to spare.
const SEARCH_BYTES: usize = 2 << 20;

impl Work {
    pub fn new(board: &Board, method: Method) -> Result<Self, Error> {
        if board.is_open() {
            board.require_size(Board::MAX_SIZE_TO_ENUMERATE, "counting an open board")?;
        }
        match method {
            Method::Halves => Halves::new(board).map(Self::Halves),
            Method::Cover => CoverUnits::new(board).map(Self::Cover),
            Method::Textbook(method) => Openings::new(board, method).map(Self::Textbook),
            Method::Lanes => Err(method.unfit_for("count")),
            Method::Auto if board.is_open() => Halves::new(board).map(Self::Halves),
            Method::Auto => Self::quickest(board),
        }
    }

    /// Goes by models of the two engines, not by a clock, so that every machine chooses alike.
    fn quickest(board: &Board) -> Result<Self, Error> {
        let cover = CoverUnits::new(board)?;
        if board.size() <= Halves::MAX_SIZE {
            let seconds = cover.estimated_seconds();
            if seconds > NEGLIGIBLE_SECONDS {
                let halves = Halves::new(board)?;
                if halves.estimated_seconds() < seconds {
                    return Ok(Self::Halves(halves));
                }
            }
        }
        Ok(Self::Cover(cover))
    }

    /// The method in use, which is never `Auto`.
    pub fn method(&self) -> Method {
        match self {
            Self::Halves(_) => Method::Halves,
            Self::Cover(_) => Method::Cover,
            Self::Textbook(openings) => openings.method.into(),
        }
    }

    pub fn numbering(&self) -> Numbering {
        match self {
            Self::Halves(_) => Numbering::Halves,
            Self::Cover(_) => Numbering::Cover,
            Self::Textbook(_) => Numbering::Openings,
        }
    }

    pub fn units(&self) -> u64 {
        match self {
            Self::Halves(halves) => halves.units(),
            Self::Cover(cover) => cover.units(),
            Self::Textbook(openings) => openings.units(),
        }
    }

    /// Whether every unit is done before a thread could start.
    pub fn is_brief(&self, size: usize) -> bool {
        match self {
            Self::Halves(_) => size < LEAST_SIZE_FOR_THREADS_BY_HALVES,
            Self::Cover(_) | Self::Textbook(_) => size < LEAST_SIZE_FOR_THREADS,
        }
    }

    /// Roughly what each unit costs beside the others. It is always more than nothing.
    pub fn unit_costs(&self) -> Box<dyn Fn(u64) -> f64 + '_> {
        match self {
            Self::Halves(halves) => Box::new(halves.unit_seconds()),
            Self::Cover(_) => Box::new(|_| 1.0),
            Self::Textbook(openings) => {
                Box::new(|unit| if openings.is_allowed(unit) { 1.0 } else { f64::EPSILON })
            }
        }
    }

    /// The least memory that a worker can do with, and the most that it will use, in bytes.
    pub fn worker_memory(&self) -> [usize; 2] {
        match self {
            Self::Halves(halves) => [Halves::LEAST_MEMORY, halves.most_memory()],
            Self::Cover(_) | Self::Textbook(_) => [SEARCH_BYTES; 2],
        }
    }

    /// A worker that stays within `memory` bytes, if that is at least the least.
    pub fn worker(&self, kernel: Kernel, memory: usize) -> Result<Box<dyn Worker + '_>, Error> {
        Ok(match self {
            Self::Halves(halves) => halves.worker(kernel, memory)?,
            Self::Cover(cover) => {
                Box::new(|unit, control: &Control| cover.count_unit(unit, control))
            }
            Self::Textbook(openings) => Box::new(|unit, control: &Control| {
                let mut count = 0;
                openings.search(unit, control, |_| {
                    count += 1;
                    Ok(())
                })?;
                Ok(count)
            }),
        })
    }
}
