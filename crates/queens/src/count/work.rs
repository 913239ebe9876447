//! A count as numbered units, whose values add up to the number of solutions.

use std::ops::Range;

use super::halves::Halves;
use crate::openings::Openings;
use crate::remainder::Remainder;
use crate::{Board, Control, Error, Kernel, Method};

/// A board and a method. Together they fix the units and the value of each, whatever the kernel,
/// the threads and the memory.
pub(crate) enum Work {
    Halves(Halves),
    Cover(Remainder),
    Textbook(Openings),
}

/// Counts units on one thread. It keeps what neighbouring units share, so take them in order:
/// a unit on its own can cost several times as much.
pub(crate) trait Worker {
    /// The sum of the values of these units.
    fn count(&mut self, units: Range<u64>, control: &Control) -> Result<u128, Error>;

    /// How many neighbouring units it counts at once. Fewer take as long.
    fn abreast(&self) -> u64 {
        1
    }
}

impl<F: FnMut(u64, &Control) -> Result<u128, Error>> Worker for F {
    fn count(&mut self, units: Range<u64>, control: &Control) -> Result<u128, Error> {
        units.map(|unit| self(unit, control)).sum()
    }
}

/// A search expected to take less is not worth weighing against counting by halves.
const NEGLIGIBLE_SECONDS: f64 = 0.005;
/// What a worker of either search takes, with room to spare.
const SEARCH_BYTES: usize = 2 << 20;

impl Work {
    pub fn new(board: &Board, method: Method) -> Result<Self, Error> {
        if board.is_open() {
            board.require_size(Board::MAX_SIZE_TO_ENUMERATE, "counting an open board")?;
        }
        match method {
            Method::Halves => Halves::new(board).map(Self::Halves),
            Method::Cover => Remainder::new(board).map(Self::Cover),
            Method::Textbook(method) => Openings::new(board, method).map(Self::Textbook),
            Method::Lanes => Err(method.unfit_for("count")),
            Method::Auto if board.is_open() => Halves::new(board).map(Self::Halves),
            Method::Auto => Self::quickest(board),
        }
    }

    /// Goes by models of the two engines, not by a clock, so that every machine chooses alike.
    fn quickest(board: &Board) -> Result<Self, Error> {
        let remainder = Remainder::new(board)?;
        if board.size() <= Halves::MAX_SIZE {
            let seconds = remainder.estimated_seconds();
            if seconds > NEGLIGIBLE_SECONDS {
                let halves = Halves::new(board)?;
                if halves.estimated_seconds() < seconds {
                    return Ok(Self::Halves(halves));
                }
            }
        }
        Ok(Self::Cover(remainder))
    }

    /// The method in use, which is never `Auto`.
    pub fn method(&self) -> Method {
        match self {
            Self::Halves(_) => Method::Halves,
            Self::Cover(_) => Method::Cover,
            Self::Textbook(openings) => openings.method.into(),
        }
    }

    pub fn units(&self) -> u64 {
        match self {
            Self::Halves(halves) => halves.units(),
            Self::Cover(remainder) => remainder.units(),
            Self::Textbook(openings) => openings.units(),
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
            Self::Cover(remainder) => {
                Box::new(|unit, control: &Control| remainder.count_unit(unit, control))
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
