//! Keeping a search within its time. Searches take turns by the work done and never by the clock,
//! so the same board and seed give the same solution on any machine.

use std::ops::ControlFlow::{self, Continue};

use crate::clock::Instant;
use crate::cover::Pause;
use crate::{Control, Error};

/// The two reasons to give up.
pub(super) struct Watch<'a> {
    pub control: &'a Control,
    pub deadline: Option<Instant>,
}

impl Watch<'_> {
    pub fn check(&self) -> Result<(), Error> {
        self.control.check()?;
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late { Err(Error::TimedOut) } else { Ok(()) }
    }

    pub fn report(&self, done: usize, total: usize) -> Result<(), Error> {
        self.control.report(done as u64, total as u64);
        self.check()
    }
}

/// Pauses a search after each slice of its work.
pub(super) struct Pace<'a> {
    pause: Pause<'a>,
    spent: usize,
}

impl<'a> Pace<'a> {
    /// The squares looked at in a slice: a few tenths of a millisecond.
    pub const SLICE: usize = 1 << 16;

    pub fn new(pause: Pause<'a>) -> Self {
        Self { pause, spent: 0 }
    }

    /// Counts so many squares as looked at. Breaks if the search is to stop.
    #[inline]
    pub fn spend(&mut self, squares: usize) -> ControlFlow<()> {
        self.spent += squares;
        while self.spent >= Self::SLICE {
            self.spent -= Self::SLICE;
            (self.pause)()?;
        }
        Continue(())
    }
}
