//! What counts units on one thread, whatever the engine.

use std::ops::Range;
use std::time::Duration;

use super::witness::Witness;
use crate::{Control, Error};

/// The bytes that workers may use.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WorkerMemory {
    /// For each by itself.
    pub own: usize,
    /// For what they all share.
    pub shared: usize,
}

/// Counts units on one thread. It keeps what neighbouring units share, so take them in order:
/// a unit on its own can cost several times as much.
pub(crate) trait Worker {
    /// The sum of the values of these units.
    fn count(&mut self, units: Range<u64>, control: &Control) -> Result<u128, Error>;

    /// The same, while a witness is shown some cells of each unit, if this engine has cells.
    fn count_before(
        &mut self,
        _witness: &mut Witness,
        units: Range<u64>,
        control: &Control,
    ) -> Result<u128, Error> {
        self.count(units, control)
    }

    /// The time so far spent on preparation that a whole count would spread thin over many units.
    fn preparation(&self) -> Duration {
        Duration::ZERO
    }
}

impl<F: FnMut(u64, &Control) -> Result<u128, Error>> Worker for F {
    fn count(&mut self, units: Range<u64>, control: &Control) -> Result<u128, Error> {
        units.map(|unit| self(unit, control)).sum()
    }
}
