//! The lazy iterator `Solutions`.
//!
//! The next solution may be hours away, so a thread waits for it and feeds a short queue. Python
//! takes all that are waiting at once: giving up the interpreter for each would be slow.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use queens::{Control, Error, Lister};

use crate::exceptions::exception;
use crate::long_call;
use crate::solution::Solution;

/// The queue holds about this many queens: some thousands of small boards, or one large one.
const QUEUED_QUEENS: usize = 1 << 15;

/// `Ok(None)` marks the end, so that a feeder that dies cannot pass for one that has finished.
type NextSolution = Result<Option<queens::Solution>, Error>;

/// The solutions of a board in lexicographic order, found as they are asked for.
///
/// The search runs only a little ahead, and stops when the iterator is dropped. After Ctrl-C the
/// iterator goes on from where it was.
#[pyclass(module = "n_queens")]
pub struct Solutions {
    /// `None` after the end. The lock is never taken: it only makes the class `Sync`.
    queue: Option<Mutex<Receiver<NextSolution>>>,
    ready: VecDeque<NextSolution>,
    capacity: usize,
    control: Control,
    /// What is being listed, until the first solution is asked for.
    untouched: Option<(Lister, queens::Board)>,
}

impl Solutions {
    pub fn start(lister: Lister, board: queens::Board) -> Result<Self, Error> {
        let (control, capacity) = (Control::new(), QUEUED_QUEENS.div_ceil(board.size()));
        let mut solutions = lister.clone().control(control.clone()).solutions(&board)?;
        let (sender, queue) = sync_channel(capacity);
        thread::Builder::new().spawn(move || {
            loop {
                let found = solutions.try_next();
                let is_last = !matches!(found, Ok(Some(_)));
                if sender.send(found).is_err() || is_last {
                    return;
                }
            }
        })?;
        let (queue, untouched) = (Some(Mutex::new(queue)), Some((lister, board)));
        Ok(Self { queue, ready: VecDeque::new(), capacity, control, untouched })
    }

    /// Ends an iterator that has given nothing yet, and hands its listing over to be run in bulk.
    pub fn take_listing(&mut self) -> Option<(Lister, queens::Board)> {
        let listing = self.untouched.take()?;
        self.control.cancel();
        self.queue = None;
        Some(listing)
    }
}

#[pymethods]
impl Solutions {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Solution>> {
        self.untouched = None;
        let Some(queue) = &mut self.queue else { return Ok(None) };
        if self.ready.is_empty() {
            let queue = queue.get_mut().expect("it is never locked");
            self.ready.extend(long_call::receive(py, queue, || Ok(()))?);
            self.ready.extend(queue.try_iter().take(self.capacity));
        }
        let lost = || PyRuntimeError::new_err("a fault in queens: the search ended early");
        let found = self.ready.pop_front().ok_or_else(lost)?.map_err(exception)?;
        if found.is_none() {
            self.queue = None;
        }
        Ok(found.map(Solution))
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
