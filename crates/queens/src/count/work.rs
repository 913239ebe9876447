//! A count as numbered units, whose values add up to the number of solutions.

use std::ops::Range;

use super::halves::{Halves, Slides};
use super::numbering::Numbering;
use super::worker::{Worker, WorkerMemory};
use crate::cover::CoverUnits;
use crate::openings::Openings;
use crate::{Board, Control, Error, Kernel, Method};

/// A board and a method. Together they fix the units and the value of each, whatever the kernel,
/// the threads and the memory.
pub(crate) enum Work {
    Halves(Halves),
    Slides(Slides),
    Cover(CoverUnits),
    Textbook(Openings),
}

/// A search expected to take less is not worth weighing against counting by halves.
const NEGLIGIBLE_SECONDS: f64 = 0.005;
/// Below this size every method is done before a thread could start.
const LEAST_SIZE_FOR_THREADS: usize = 10;
/// The same for counting by halves.
const LEAST_SIZE_FOR_THREADS_BY_HALVES: usize = 14;
/// Sliding wins from these sizes, even and odd. Below, too many necklaces are short or symmetric.
const LEAST_SIZE_FOR_SLIDES: [usize; 2] = [24, 25];
/// What a worker of either search takes, with room to spare.
const SEARCH_BYTES: usize = 2 << 20;

impl Work {
    pub fn new(board: &Board, method: Method) -> Result<Self, Error> {
        if board.is_open() {
            board.require_size(Board::MAX_SIZE_TO_ENUMERATE, "counting an open board")?;
        }
        match method {
            Method::Auto | Method::Halves if board.is_open() => {
                let slides = board.size() >= LEAST_SIZE_FOR_SLIDES[board.size() % 2];
                Self::numbered(board, if slides { Numbering::Halves2 } else { Numbering::Halves1 })
            }
            Method::Halves => Halves::new(board).map(Self::Halves),
            Method::Cover => CoverUnits::new(board).map(Self::Cover),
            Method::Textbook(method) => Openings::new(board, method).map(Self::Textbook),
            Method::Lanes => Err(method.unfit_for("count")),
            Method::Auto => Self::quickest(board),
        }
    }

    /// The units of a numbering, by the fastest method that counts them.
    pub fn numbered(board: &Board, numbering: Numbering) -> Result<Self, Error> {
        if board.is_open() {
            board.require_size(Board::MAX_SIZE_TO_ENUMERATE, "counting an open board")?;
        }
        match numbering {
            Numbering::Halves1 => Halves::new(board).map(Self::Halves),
            Numbering::Halves2 if board.is_open() => Ok(Self::Slides(Slides::new(board.size()))),
            Numbering::Halves2 => Err(Error::Setting(format!(
                "the numbering {numbering} is for open boards: with given queens or blocked \
                 squares, counting by halves takes {}",
                Numbering::Halves1
            ))),
            Numbering::Cover1 | Numbering::Openings1 => Self::new(board, numbering.method()),
        }
    }

    /// The units of a method, in this numbering if one is given.
    pub fn chosen(
        board: &Board,
        method: Method,
        numbering: Option<Numbering>,
    ) -> Result<Self, Error> {
        match (numbering, method) {
            (Some(numbering), _) if !numbering.suits(method) => Err(Error::Setting(format!(
                "the numbering {numbering} is for {}, not for the {method} method",
                numbering.description()
            ))),
            (None, _) | (_, Method::Textbook(_)) => Self::new(board, method),
            (Some(numbering), _) => Self::numbered(board, numbering),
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
            Self::Halves(_) | Self::Slides(_) => Method::Halves,
            Self::Cover(_) => Method::Cover,
            Self::Textbook(openings) => openings.method.into(),
        }
    }

    pub fn numbering(&self) -> Numbering {
        match self {
            Self::Halves(_) => Numbering::Halves1,
            Self::Slides(_) => Numbering::Halves2,
            Self::Cover(_) => Numbering::Cover1,
            Self::Textbook(_) => Numbering::Openings1,
        }
    }

    pub fn units(&self) -> u64 {
        match self {
            Self::Halves(halves) => halves.units(),
            Self::Slides(slides) => slides.units(),
            Self::Cover(cover) => cover.units(),
            Self::Textbook(openings) => openings.units(),
        }
    }

    /// The units in ranges, within each of which a unit's time is a steady multiple of its cost.
    pub fn strata(&self) -> Vec<Range<u64>> {
        match self {
            Self::Slides(slides) => slides.classes(),
            _ => std::iter::once(0..self.units()).collect(),
        }
    }

    /// Whether what neighbouring units share is shared by the threads, which should then keep together.
    pub fn has_shared_plans(&self) -> bool {
        matches!(self, Self::Slides(_))
    }

    /// Whether every unit is done before a thread could start.
    pub fn is_brief(&self, size: usize) -> bool {
        match self {
            Self::Halves(_) | Self::Slides(_) => size < LEAST_SIZE_FOR_THREADS_BY_HALVES,
            Self::Cover(_) | Self::Textbook(_) => size < LEAST_SIZE_FOR_THREADS,
        }
    }

    /// Roughly what each unit costs beside the others. It is always more than nothing.
    pub fn unit_costs(&self) -> Box<dyn Fn(u64) -> f64 + '_> {
        match self {
            Self::Halves(halves) => Box::new(halves.unit_seconds()),
            Self::Slides(slides) => Box::new(|unit| slides.unit_seconds(unit)),
            Self::Cover(_) => Box::new(|_| 1.0),
            Self::Textbook(openings) => {
                Box::new(|unit| if openings.is_allowed(unit) { 1.0 } else { f64::EPSILON })
            }
        }
    }

    /// The least memory that a worker can do with, in bytes, and the most that it will use.
    pub fn worker_memory(&self) -> (usize, WorkerMemory) {
        let alone = |own| WorkerMemory { own, shared: 0 };
        match self {
            Self::Halves(halves) => (Halves::LEAST_MEMORY, alone(halves.most_memory())),
            Self::Slides(slides) => (Halves::LEAST_MEMORY, slides.most_memory()),
            Self::Cover(_) | Self::Textbook(_) => (SEARCH_BYTES, alone(SEARCH_BYTES)),
        }
    }

    /// A worker that stays within `memory`, if its own part is at least the least.
    pub fn worker(
        &self,
        kernel: Kernel,
        memory: WorkerMemory,
    ) -> Result<Box<dyn Worker + '_>, Error> {
        Ok(match self {
            Self::Halves(halves) => halves.worker(kernel, memory.own)?,
            Self::Slides(slides) => slides.worker(kernel, memory)?,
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
