//! A count as numbered units, and the choice of its numbering and its method.

use std::any::Any;
use std::ops::{Deref, Range};

use super::halves::Halves;
use super::numbering::Numbering;
use super::worker::WorkUnits;
use crate::rules::Puzzle;
use crate::{Error, Kernel, Method};

/// A search expected to take less is not worth weighing against counting by halves.
const NEGLIGIBLE_SECONDS: f64 = 0.005;

/// A puzzle, its units, and the method that counts them. The puzzle and the numbering alone fix the
/// units and the value of each.
pub(crate) struct Work {
    pub puzzle: Puzzle,
    pub numbering: Numbering,
    /// Never `Auto`.
    pub method: Method,
    units: Box<dyn WorkUnits>,
}

impl Work {
    /// Takes the fastest numbering and method, where those are left open. The kernel may sway the
    /// method but never the numbering, so that shards on different machines agree.
    pub fn new(
        puzzle: &Puzzle,
        method: Method,
        numbering: Option<Numbering>,
        kernel: Kernel,
    ) -> Result<Self, Error> {
        puzzle.require_fit(method, false, "counting an open board")?;
        let Some(numbering) = numbering else { return Self::fastest(puzzle, method, kernel) };
        if !numbering.suits(method) {
            let own = numbering.description();
            let cause =
                format!("the numbering {numbering} is for {own}, not for the {method} method");
            return Err(Error::Setting(cause));
        }
        let method = match (method, numbering.methods()) {
            (Method::Auto, &[Method::Lanes, other]) if puzzle.lanes(method, kernel)?.is_none() => {
                other
            }
            (Method::Auto, methods) => methods[0],
            _ => method,
        };
        Ok(Self {
            puzzle: puzzle.clone(),
            numbering,
            method,
            units: numbering.cut(puzzle, method)?,
        })
    }

    /// Goes by models of the engines, not by a clock, so that every machine chooses alike.
    fn fastest(puzzle: &Puzzle, method: Method, kernel: Kernel) -> Result<Self, Error> {
        let numbered = |numbering| Self::new(puzzle, method, Some(numbering), kernel);
        let size = puzzle.size();
        if puzzle.classic().is_none() {
            let in_lanes =
                method == Method::Lanes || method == Method::Auto && puzzle.suits_lanes();
            return numbered(if in_lanes { Numbering::Lanes1 } else { Numbering::Cover2 });
        }
        match method {
            Method::Lanes => Err(method.unfit_for("count")),
            Method::Textbook(_) => numbered(Numbering::Openings1),
            Method::Cover => numbered(Numbering::Cover1),
            _ if puzzle.is_open() => numbered(match size {
                ..24 => Numbering::Halves1,
                24 => Numbering::Halves2,
                _ => Numbering::Halves3,
            }),
            Method::Halves => numbered(Numbering::Halves1),
            _ => {
                let (cover, seconds) =
                    (numbered(Numbering::Cover1)?, |it: &Self| it.seconds(Kernel::Auto));
                let by_cover = if size <= Halves::MAX_SIZE { seconds(&cover) } else { 0.0 };
                let halves = (by_cover > NEGLIGIBLE_SECONDS).then(|| numbered(Numbering::Halves1));
                Ok(halves.transpose()?.filter(|halves| seconds(halves) < by_cover).unwrap_or(cover))
            }
        }
    }

    /// Every unit, as a list of ranges.
    pub fn all(&self) -> [Range<u64>; 1] {
        std::array::from_fn(|_| 0..self.units())
    }

    /// The kernel that the method really runs on, where this one is chosen.
    pub fn kernel(&self, chosen: Kernel) -> Kernel {
        if self.method.has_kernels() { chosen } else { Kernel::Portable }
    }

    /// The units as their own type, which the caller knows from the numbering.
    pub fn units_as<T: WorkUnits>(&self) -> &T {
        (&*self.units as &dyn Any).downcast_ref().expect("the numbering has units of this type")
    }
}

impl Deref for Work {
    type Target = dyn WorkUnits;

    fn deref(&self) -> &Self::Target {
        &*self.units
    }
}
